"""Solving a game, checking a tree, and judging strategies and players. Plain data comes out."""
