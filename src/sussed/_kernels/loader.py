"""Getting a kernel's machine code, for whichever target this Python runs on."""

import functools
import sys
from typing import Any

import numpy as np

from sussed._kernels.signatures import Kernel, MachineCode

if sys.platform == "emscripten":
    from sussed._kernels.webassembly import load
else:
    from sussed._kernels.native import load


@functools.cache
def machine_code(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> MachineCode:
    """The kernel's code for this lane type. Calling it releases the GIL."""
    return load(kernel, lane_type)
