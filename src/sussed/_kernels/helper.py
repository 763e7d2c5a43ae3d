"""The process that `compile_ahead` starts: python -m sussed._kernels.helper LANE_TYPE MODULE:KERNEL..."""

import gc
import os
import pkgutil
import sys

import numpy as np

from sussed._kernels.native import load

if __name__ == "__main__":
    gc.set_threshold(200_000)  # as the command does, for the same reason
    if sys.platform != "win32":
        os.nice(5)  # what the user is waiting for goes first
    lane_type, *kernels = sys.argv[1:]
    for name in kernels:
        load(pkgutil.resolve_name(name), np.dtype(lane_type))
