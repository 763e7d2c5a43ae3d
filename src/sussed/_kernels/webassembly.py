"""A kernel's code for a browser. Nothing can be compiled there, so tools/build_site.py does it ahead."""

import ctypes
from pathlib import Path
from typing import Any

import numpy as np

from sussed._kernels.signatures import ENTRY, ENTRY_TYPE, Kernel, MachineCode


def library_path(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> Path:
    """Where the site's copy of the package has the kernel, as a shared library."""
    return Path(__file__).with_name("compiled") / f"{kernel.function.__name__.lstrip('_')}-{lane_type}.so"


def load(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> MachineCode:
    return ENTRY_TYPE((ENTRY, ctypes.CDLL(str(library_path(kernel, lane_type)))))
