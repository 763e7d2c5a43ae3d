"""Solving a whole game: openers raced on threads or a cluster, with checkpoints and proofs."""
