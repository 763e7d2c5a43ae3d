"""A kernel's code for this processor: from the cache folder, or else from the compiler.

Only the compiler needs Numba, whose import would take most of a short command's time. A saved file is a SHA-256 and
then an object file. One that fails its hash is compiled again. Files are replaced in one step, so processes need no
lock: at worst two of them compile the same kernel.
"""

import contextlib
import functools
import hashlib
import inspect
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import llvmlite
import numpy as np
import platformdirs
from llvmlite import binding

from sussed._errors import InputError
from sussed._files import require_writable, write_file
from sussed._kernels.signatures import ENTRY, ENTRY_TYPE, Kernel, MachineCode
from sussed._sentences import compiling as say

_PACKAGE = Path(__file__).parent.parent
_HASH_BYTES = 32

_log = logging.getLogger("sussed")
_compiling = threading.Lock()
_helpers: dict[str, subprocess.Popen[bytes]] = {}  # by the name of a file that each is to save


def load(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> MachineCode:
    name = _file_name(kernel, lane_type)
    if (helper := _helpers.get(name)) and helper.poll() is None:
        _announce(kept=True)
        helper.wait()  # if it fails, so will the attempt below, and say why
    if saved := _read(name):
        return _link(saved)
    with _compiling:
        return _link(_compile_and_save(kernel, lane_type, name))


def compile_ahead(kernels: Sequence[Kernel[..., Any]], lane_type: np.dtype[Any], *, niceness: int = 0) -> None:
    """Start a process that compiles and saves those of the kernels that are not saved yet. `load` waits for it.

    It ends by itself within seconds. If this process ends first, the next one gains by its work. With `niceness`, other
    processes go first.
    """
    names = {_file_name(kernel, lane_type): kernel for kernel in kernels}
    missing = [name for name in names if name not in _helpers and not _read(name) and _place_for(name)]
    if not missing or getattr(sys, "frozen", False):  # a frozen application's executable is no Python
        return
    functions = [f"{names[name].function.__module__}:{names[name].function.__name__}" for name in missing]
    command = [sys.executable, "-P", "-m", "sussed._kernels.helper", str(niceness), str(lane_type), *functions]
    nowhere = subprocess.DEVNULL
    with contextlib.suppress(OSError):
        helper = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
        _helpers.update(dict.fromkeys(missing, helper))


@functools.cache
def processor() -> tuple[str, str]:
    """This processor's name and features, as LLVM writes them."""
    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on some systems, and then goes by the name
        features = ""
    return binding.get_host_cpu_name(), features


def target_machine(triple: str, name: str, features: str) -> Any:
    """LLVM's code generator for a system and a processor, set up for code that is linked in memory."""
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    target = binding.Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, opt=3, reloc=relocation, codemodel="jitdefault", jit=True)


def _link(object_file: bytes) -> MachineCode:
    # An engine must start with a module. Taking that out again spares running LLVM's code generator on nothing.
    nothing = binding.parse_assembly("")
    engine = binding.create_mcjit_compiler(nothing, target_machine(binding.get_process_triple(), *processor()))
    engine.remove_module(nothing)
    engine.add_object_file(binding.ObjectFileRef.from_data(object_file))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY)
    engine.detach()  # so that it is never freed: a thread may still be running its code as Python exits
    return ENTRY_TYPE(address)


@functools.cache  # another thread may have been compiling this very kernel, with nowhere to save it
def _compile_and_save(kernel: Kernel[..., Any], lane_type: np.dtype[Any], name: str) -> bytes:
    path = _place_for(name)
    from sussed._kernels.compiler import object_file, require_jit

    require_jit()
    _announce(kept=path is not None)
    compiled = object_file(kernel, lane_type, target_machine(binding.get_process_triple(), *processor()))
    if path is not None:
        try:
            write_file(path, _hash(name, compiled) + compiled)
        except InputError as error:
            _log.warning(say.not_kept(cause=error))
    return compiled


@functools.cache
def _announce(*, kept: bool) -> None:
    """Once a process. Each kind of work has its own kernels, so the notice makes no promise about other work."""
    _log.info(say.compiling_once() if kept else say.compiling_every_run(variable="NUMBA_CACHE_DIR"))


def _read(name: str) -> bytes | None:
    for folder in _folders():
        with contextlib.suppress(OSError):
            content = (folder / name).read_bytes()
            digest, compiled = content[:_HASH_BYTES], content[_HASH_BYTES:]
            if _hash(name, compiled) == digest:
                return compiled
        if _is_writable(folder / name):  # this is where it belongs, and the other folders only stand in for it
            break
    return None


def _hash(name: str, compiled: bytes) -> bytes:
    """It covers the file's name and the build too: running another kernel's code would crash the process."""
    return hashlib.sha256(f"{build_hash()}/{name}".encode() + compiled).digest()


def _place_for(name: str) -> Path | None:
    return next((folder / name for folder in _folders() if _is_writable(folder / name)), None)


def _folders() -> list[Path]:
    """Where machine code may be kept, the preferred place first."""
    bases = [os.environ.get("NUMBA_CACHE_DIR"), platformdirs.user_cache_dir("sussed"), _PACKAGE / "__pycache__"]
    return [Path(base, f"kernels-{build_hash()}") for base in bases if base]


def _is_writable(path: Path) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        require_writable(path)
    except (OSError, InputError):
        return False
    return True


@functools.cache
def build_hash() -> str:
    """A hash of all that the machine code depends on: the source, LLVM, the processor and Numba's settings."""
    settings = sorted(pair for pair in os.environ.items() if pair[0].startswith("NUMBA_") and "CACHE" not in pair[0])
    digest = hashlib.sha256(ascii([llvmlite.__version__, binding.get_process_triple(), processor(), settings]).encode())
    for path in sorted([*_PACKAGE.glob("_kernels/**/*.py"), *_PACKAGE.glob("_*/**/kernels/*.py")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _file_name(kernel: Kernel[..., Any], lane_type: np.dtype[Any]) -> str:
    """It names the kernel's own source too, for a kernel outside the package, such as a test's."""
    source = hashlib.sha256(Path(inspect.getfile(kernel.function)).read_bytes()).hexdigest()[:8]
    return f"{kernel.name}-{lane_type}-{source}.bin"
