"""Getting a kernel's machine code, for whichever target this Python runs on."""

import ctypes
import functools
import sys
from pathlib import Path
from typing import Any

import numpy as np

from sussed._errors import InputError
from sussed._kernels.signatures import ENTRY, ENTRY_TYPE, Kernel, MachineCode
from sussed._sentences import compiling as say


@functools.cache
def machine_code(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> MachineCode:
    """The kernel's code for this lane type. Calling it releases the GIL."""
    if sys.platform == "emscripten":
        return ENTRY_TYPE((ENTRY, ctypes.CDLL(str(library_path(kernel, lane_type)))))
    try:
        from sussed._kernels.native import load

        return load(kernel, lane_type)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # Numba and LLVM fail in many ways, and some on being imported
        first_line = str(error).strip().partition("\n")[0]
        cause = say.cannot_build(kernel=kernel.name, cause=first_line or type(error).__name__)
        raise InputError(cause, "setup", remedy=say.install_again) from error


def library_path(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> Path:
    """A browser can compile nothing. So tools/build_site.py puts the kernel here, as a shared library."""
    return Path(__file__).with_name("compiled") / f"{kernel.name}-{lane_type}.so"
