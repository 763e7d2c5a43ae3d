"""Compiling the two large kernels before the tests. Otherwise each of the tests' processes would compile its own."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from sussed._advice.kernels.playout import play_out
from sussed._exact.kernels.search import least_cost
from sussed._kernels.signatures import machine_code

KERNELS = {"least_cost": least_cost, "play_out": play_out}


def compile_large_kernels(processes):
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        jobs = [pool.submit(_compile, name, lanes) for lanes in ("uint8", "uint16", "uint32") for name in KERNELS]
    for job in jobs:
        job.result()


def _compile(name, lanes):
    machine_code(KERNELS[name], np.dtype(lanes))
