"""Compile every kernel for macOS and Windows, and see that it could be linked there: python tools/emit_kernels.py

Give any of the targets below as arguments, to try only those.

LLVM calls other library functions on each system, and adds some only as it writes the machine code. So this reads what
each object file needs, with llvm-nm. It runs on any system, and runs none of the code.
"""

import subprocess
import sys

import numpy as np
from llvmlite import binding
from site_parts.kernels import LANE_TYPES, every_kernel

from sussed._kernels.compiler import object_file, require_linkable
from sussed._kernels.native import target_machine

PROCESSORS = {"x86_64-apple-darwin": "skylake", "arm64-apple-darwin": "apple-m1", "x86_64-pc-windows-msvc": "skylake"}


def needed_by(compiled: bytes, triple: str) -> list[str]:
    listed = subprocess.check_output(["llvm-nm", "--undefined-only", "--just-symbol-name", "-"], input=compiled)
    prefix = "_" if "darwin" in triple else ""  # which its object files put before every name
    return [name.removeprefix(prefix) for name in listed.decode("ascii").split()]


if __name__ == "__main__":
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    targets = {triple: PROCESSORS[triple] for triple in sys.argv[1:]} or PROCESSORS
    for name, kernel in every_kernel().items():
        for lane_type in LANE_TYPES:
            for triple, processor in targets.items():
                try:
                    compiled = object_file(kernel, np.dtype(lane_type), target_machine(triple, processor, ""))
                    require_linkable(needed_by(compiled, triple), triple)
                except RuntimeError as error:
                    sys.exit(f"{name} on {lane_type} cannot be built for {triple}: {error}")
        print(f"{name} can be built for {', '.join(targets)}", flush=True)
