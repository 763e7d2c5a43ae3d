"""How compiled code is declared, and how Python calls it. Nothing here imports Numba.

A `@kernel` is a function that Python calls. Its annotations are its signature: `int`, `float`, the kinds of array in
arrays.py, and named tuples of those. A `@step` is a function that kernels call, and primitives.py has the machine
operations. All of them belong in a folder whose name ends in `kernels`, and take their constants from such folders,
because those are the files by which the loader knows that saved code is current.
"""

import ctypes
import inspect
import struct
import typing
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar, cast

import numpy as np

from sussed._kernels.arrays import Array, ArrayKind

Function = TypeVar("Function", bound=Callable[..., Any])
Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

# A call passes one block of 8-byte cells. It starts with room for the result, and for Numba's note of an exception.
RESULT_CELLS, EXCEPTION_CELLS = 2, 1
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
    """A step that is copied into its caller. Only such a step may return an array, or call its caller again."""
    INLINED_STEPS.add(function)
    return step(function)


class TupleKind(NamedTuple):
    """What a kernel's signature says of a named tuple."""

    container: type
    fields: "tuple[Kind, ...]"


Kind = type[int] | type[float] | ArrayKind | TupleKind


def kind_of(annotation: Any) -> Kind:
    if annotation in _CELL_FORMATS:
        return cast(Kind, annotation)
    if typing.get_origin(annotation) is typing.Annotated:
        return cast(ArrayKind, typing.get_args(annotation)[1])
    return TupleKind(annotation, tuple(map(kind_of, inspect.get_annotations(annotation).values())))


class Kernel(Generic[Parameters, Returned]):
    """A function that runs as machine code, without the GIL. The code is loaded, or compiled, on the first call."""

    def __init__(self, function: Callable[Parameters, Returned]) -> None:
        self.function, self.name = function, function.__name__.lstrip("_")
        annotations = inspect.get_annotations(function)
        returned = annotations.pop("return")
        self.parameters = tuple(map(kind_of, annotations.values()))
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
        from sussed._kernels.loader import machine_code

        self._leading = leading  # the block holds only the arrays' addresses, so this keeps them alive
        self._lanes: np.dtype[Any] | None = None
        fixed, self._missing = kernel.parameters[: len(leading)], kernel.parameters[len(leading) :]
        head = bytes(8 * (RESULT_CELLS + EXCEPTION_CELLS)) + struct.pack(_format(fixed), *self._cells(fixed, leading))
        self._tail, self._tail_at = struct.Struct(_format(self._missing)), len(head)
        self._only_numbers_are_missing = all(isinstance(kind, type) for kind in self._missing)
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
        for kind, value in zip(kinds, values, strict=True):
            if isinstance(kind, type):
                cells.append(value)
            elif isinstance(kind, TupleKind):
                cells += self._cells(kind.fields, value)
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
        if array.dtype != element or array.ndim != kind.dimensions or not array.flags.c_contiguous:
            raise TypeError(f"expected a contiguous array of {kind}, not {array.dtype} in the shape {array.shape}")


def _format(kinds: Iterable[Kind]) -> str:
    """Their cells, as `struct` describes them."""
    formats = []
    for kind in kinds:
        if isinstance(kind, type):
            formats.append(_CELL_FORMATS[kind])
        elif isinstance(kind, TupleKind):
            formats.append(_format(kind.fields))
        else:
            formats.append("Q" * (5 + 2 * kind.dimensions))
    return "".join(formats)
