"""How compiled code is declared, and how Python loads and calls it. Nothing here imports Numba.

A `@kernel` is a function that Python calls. Its annotations are its signature: `int`, `float`, the kinds of array in
arrays.py, and named tuples of those. A `@step` is a function that kernels call, and primitives.py has the machine
operations. All of them belong in a folder whose name ends in `kernels`, and take their constants from such folders,
because those are the files by which the loader knows that saved code is current.
"""

import ctypes
import functools
import inspect
import struct
import sys
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numpy as np

from sussed._errors import InputError
from sussed._kernels.arrays import Array, ArrayKind
from sussed._sentences import compiling as say

Kind = type[int] | type[float] | ArrayKind
Function = TypeVar("Function", bound=Callable[..., Any])
Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

# A call passes one block of 8-byte cells. It starts with room for the result.
RESULT_CELLS = 2
_CELL_FORMATS = {int: "q", float: "d"}

# A compiled kernel exports one function. It takes the block, and returns 0 unless the kernel raised an exception.
ENTRY = "sussed_entry"
ENTRY_TYPE = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)
MachineCode = Callable[[Any], int]

STEPS: set[Callable[..., Any]] = set()
INLINED_STEPS: set[Callable[..., Any]] = set()

# Inside a kernel: the value as a plain 64-bit integer, whatever narrower or literal type it had.
wide = cast(Callable[[Any], int], np.int64)


def step(function: Function) -> Function:
    """Let kernels call this function. To Python it stays a plain function."""
    STEPS.add(function)
    return function


def inlined_step(function: Function) -> Function:
    """A step that is copied into its caller. Only such a step may return an array that is not in a tuple."""
    INLINED_STEPS.add(function)
    return step(function)


def kinds_in(annotations: Iterable[Any]) -> Iterator[Kind]:
    """The numbers and arrays that these stand for, with each named tuple opened up."""
    for annotation in annotations:
        if annotation in (int, float):
            yield annotation
        elif typing.get_origin(annotation) is typing.Annotated:
            yield typing.get_args(annotation)[1]
        else:
            yield from kinds_in(inspect.get_annotations(annotation).values())


def _values_in(arguments: Iterable[Any]) -> Iterator[Any]:
    for argument in arguments:
        yield from _values_in(argument) if isinstance(argument, tuple) else [argument]


class Kernel(Generic[Parameters, Returned]):
    """A function that runs as machine code, without the GIL. The code is loaded, or compiled, on the first call."""

    def __init__(self, function: Callable[Parameters, Returned]) -> None:
        self.function, self.name = function, function.__name__.lstrip("_")
        *self.annotations, returned = inspect.get_annotations(function).values()
        self.kinds = list(kinds_in(self.annotations))
        self.results: tuple[Any, ...] = () if returned is None else typing.get_args(returned) or (returned,)

    def __call__(self, *arguments: Parameters.args, **_: Parameters.kwargs) -> Returned:
        return self.given(*arguments)()

    def given(self, *leading: object) -> "Call[Returned]":
        """The kernel with its first arguments fixed. They are laid out once, which makes frequent calls cheaper."""
        return Call(self, leading)


kernel = Kernel


class Call(Generic[Returned]):
    """A kernel and its block of cells. One thread at a time may call it, with the arguments that are still missing."""

    def __init__(self, kernel: Kernel[..., Returned], leading: Sequence[object]) -> None:
        self._leading = list(_values_in(leading))  # the block holds only addresses, so this keeps the arrays alive
        self._lanes: np.dtype[Any] | None = None
        fixed, self._missing = kernel.kinds[: len(self._leading)], kernel.kinds[len(self._leading) :]
        head = bytes(8 * RESULT_CELLS) + struct.pack(_format(fixed), *self._cells(fixed, leading))
        self._tail, self._tail_at = struct.Struct(_format(self._missing)), len(head)
        self._only_numbers_are_missing = all(each in (int, float) for each in kernel.annotations[len(leading) :])
        self._block = ctypes.create_string_buffer(head, len(head) + self._tail.size)
        self._results = struct.Struct(_format(kernel.results))
        self._lanes = self._lanes or np.dtype(np.uint8)
        self._machine_code = machine_code(kernel, self._lanes)

    def __call__(self, *arguments: object) -> Returned:
        cells = arguments if self._only_numbers_are_missing else self._cells(self._missing, arguments)
        self._tail.pack_into(self._block, self._tail_at, *cells)
        if self._machine_code(self._block):
            raise RuntimeError("a kernel raised an exception")
        results = self._results.unpack_from(self._block)
        return cast(Returned, results if len(results) > 1 else next(iter(results), None))

    def _cells(self, kinds: Iterable[Kind], values: Iterable[Any]) -> list[Any]:
        cells = []
        for kind, value in zip(kinds, _values_in(values), strict=True):
            if isinstance(kind, type):
                cells.append(value)
            else:
                self._require_kind(kind, value)
                # This is Numba's layout. Its first two cells name the array's owners, which a kernel never asks for.
                cells += (0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides)
        return cells

    def _require_kind(self, kind: ArrayKind, array: Array) -> None:
        """The machine code trusts its arguments blindly. The first array of lanes decides the lane type."""
        if kind.element is None and self._lanes is None:
            self._lanes = array.dtype
        element = kind.element or self._lanes
        is_laid_out = array.flags.c_contiguous or kind.layout == "A"
        if array.dtype != element or array.ndim != kind.dimensions or not is_laid_out:
            raise TypeError(f"expected a contiguous array of {kind}, not {array.dtype} in the shape {array.shape}")


def _format(kinds: Iterable[Kind]) -> str:
    """Their cells, as `struct` describes them."""
    return "".join(_CELL_FORMATS[kind] if isinstance(kind, type) else "Q" * (5 + 2 * kind.dimensions) for kind in kinds)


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
