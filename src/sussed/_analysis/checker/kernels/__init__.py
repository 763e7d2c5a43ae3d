"""The compiled part of the checker of proofs. It is built like the search's kernels, and calls none of them."""
