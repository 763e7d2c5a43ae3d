"""The exact search: its kernels, the bounds on each opener, threads, checkpoints and the cluster."""
