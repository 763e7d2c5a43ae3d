"""Checking a tree or a proof, with no code of the search."""
