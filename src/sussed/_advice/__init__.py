"""Choosing a guess: the strategies, the look-ahead, opening books, and a player's session."""
