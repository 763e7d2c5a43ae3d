"""The process that `compile_ahead` starts: python -m sussed._kernels.helper NICENESS LANE_TYPE MODULE:KERNEL..."""

import gc
import os
import pkgutil
import sys

import numpy as np

from sussed._kernels.native import load

if __name__ == "__main__":
    gc.set_threshold(200_000)  # as the command does, for the same reason
    niceness, lane_type, *kernels = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(int(niceness))
    for name in kernels:
        load(pkgutil.resolve_name(name), np.dtype(lane_type))
