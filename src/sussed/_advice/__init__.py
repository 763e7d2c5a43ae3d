"""Choosing a guess: what a strategy is, and the strategies themselves."""
