"""Vector kernels and the exact solver. This is the only package that imports Numba."""
