"""Decision trees, and the files that hold them and their proofs."""
