"""Compiling and loading kernels, and the kernels that every other package shares. They know arrays, and no words."""
