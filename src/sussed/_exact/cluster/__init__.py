"""Searching on a Dask cluster: handing units out, the talk with the scheduler, and what a worker runs."""
