"""Judging strategies and trees. Plain data comes out."""
