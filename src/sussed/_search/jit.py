"""How kernels are compiled, and where their machine code is kept between runs."""

import contextlib
import functools
import hashlib
import logging
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from filelock import FileLock
from numba.core import event

from sussed._startup import uncollected

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counting, which would otherwise cost an
# atomic operation per array and call, and much of the compile time.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# Inside a kernel: the value as a plain 64-bit integer, whatever narrower or literal type it had.
wide = cast(Callable[[Any], int], np.int64)

_log = logging.getLogger("sussed")
_loading = threading.Lock()
_loaded: dict[object, object] = {}


def step(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, through `ready`, and keep its code on disk."""
    dispatcher: Any = numba.njit(**_OPTIONS)(function)
    if folder := _cache_folder():
        # Numba reads this setting once per function, so the user's own Numba code is unaffected.
        config: Any = numba.config
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            config.CACHE_DIR = theirs
    return cast(Function, dispatcher)


def ready(function: Function, lanes: np.dtype[Any], *arguments: object) -> Function:
    """The kernel's machine code for this lane type and arguments like these, loaded or compiled on first use.

    The result skips Numba's dispatch, which is slow on named tuples, so it checks no types: all calls
    with one lane type must pass arguments of exactly the same types.
    """
    if loaded := _loaded.get((function, lanes)):  # without waiting for some other kernel to compile
        return cast(Function, loaded)
    dispatcher: Any = function
    with _loading:
        if (function, lanes) not in _loaded:
            signature = tuple(numba.typeof(argument) for argument in arguments)
            with _sole_writer(), uncollected(), event.install_listener("numba:compile", _Notice()):
                try:
                    dispatcher.compile(signature)
                except OSError:
                    # A full disk fails only the save, which comes after the code is usable.
                    if signature not in dispatcher.overloads:
                        raise
            _loaded[function, lanes] = dispatcher.overloads[signature].entry_point
        return cast(Function, _loaded[function, lanes])


@contextlib.contextmanager
def _sole_writer() -> Iterator[None]:
    """Numba's cache index is not safe against two processes that compile at once (numba#4807)."""
    with contextlib.ExitStack() as stack:
        if folder := _cache_folder():
            with contextlib.suppress(OSError):
                stack.enter_context(FileLock(folder / "lock"))
        yield


@functools.cache
def _cache_folder() -> Path | None:
    """A writable folder for this exact kernel source, or None to compile in every process.

    Numba alone would miss an edit to a callee in another file (numba#8396).
    """
    source = hashlib.sha256(numba.__version__.encode("ascii"))
    for path in sorted(Path(__file__).parent.glob("*.py")):
        source.update(path.read_bytes())
    bases = [
        os.environ.get("NUMBA_CACHE_DIR"),
        platformdirs.user_cache_dir("sussed"),
        Path(__file__).parent / "__pycache__",
    ]
    for base in filter(None, bases):
        folder = Path(base) / f"kernels-{source.hexdigest()[:16]}"
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


class _Notice(event.Listener):
    """Logs one line when Numba really compiles, and nothing when it loads from disk."""

    def on_start(self, event: object) -> None:
        _announce()

    def on_end(self, event: object) -> None:
        pass


@functools.cache
def _announce() -> None:
    kept = "once only" if _cache_folder() else "set NUMBA_CACHE_DIR to a writable folder to keep them"
    _log.info("Compiling the kernels for this machine (about ten seconds, %s)...", kept)
