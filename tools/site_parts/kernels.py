"""Compiling every kernel to WebAssembly, for every lane type."""

import importlib
import os
import subprocess
import tempfile
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import binding
from packages import DOWNLOADS

import sussed
from site_parts.folder import short_hash
from sussed._kernels.native import build_hash
from sussed._kernels.signatures import Kernel, library_path

PACKAGE = Path(sussed.__file__).parent
LANE_TYPES = ("uint8", "uint16", "uint32")  # for words of up to 5, 10 and 20 tiles

# Numba's optimiser would build in this machine's 64-bit pointers, and WebAssembly's have 32. So LLVM optimises later.
_NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic"}
# Any browser with SIMD has all of these. LLVM's default set is larger, and old linkers cannot read it.
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"


def every_kernel() -> dict[str, Kernel[..., Any]]:
    """By the name of its function."""
    kernels = {}
    for path in sorted(PACKAGE.glob("**/*kernels/*.py")):
        if "\n@kernel\n" in path.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
            kernels |= {each.function.__name__: each for each in vars(module).values() if isinstance(each, Kernel)}
    return kernels


def compile_all(pool: Executor, linker: str) -> dict[str, bytes]:
    """The shared libraries, by their paths in the package. The pool's processes must not have imported Numba yet."""
    jobs = {}
    for name, kernel in every_kernel().items():
        if ".checker." in kernel.function.__module__:
            continue  # the page checks no proof
        for lane_type in LANE_TYPES:
            path = library_path(kernel, np.dtype(lane_type)).relative_to(PACKAGE).as_posix()
            jobs[path] = pool.submit(_library, name, lane_type, linker)
    return {path: job.result() for path, job in jobs.items()}


def _library(name: str, lane_type: str, linker: str) -> bytes:
    """From an earlier build, if nothing that it depends on has changed."""
    os.environ.update(_NUMBA_SETTINGS)
    version = short_hash(build_hash().encode() + Path(__file__).read_bytes())
    saved = DOWNLOADS / f"webassembly-{version}" / f"{name}-{lane_type}.so"
    if not saved.exists():
        saved.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=saved.parent) as scratch:
            compiled, linked = Path(scratch, "kernel.o"), Path(scratch, "kernel.so")
            compiled.write_bytes(_object_file(every_kernel()[name], lane_type))
            # Some functions stay undefined, such as the logarithm. Pyodide supplies them when it loads the library.
            options = ["-shared", "--experimental-pic", "--allow-undefined", "--strip-debug"]
            subprocess.run([linker, *options, compiled, "-o", linked], check=True)
            linked.replace(saved)
    return saved.read_bytes()


def _object_file(kernel: Kernel[..., Any], lane_type: str) -> bytes:
    from sussed._kernels.compiler import object_file  # only now, since Numba reads its settings when it is imported

    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine("mvp", _FEATURES, opt=3, reloc="pic", codemodel="default")
    return object_file(kernel, np.dtype(lane_type), machine)
