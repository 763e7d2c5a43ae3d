"""How compiled code is declared, and how Python calls it. Nothing here imports Numba.

A `@kernel` is a function that Python calls. Its annotations are its signature: `int`, `float`, the kinds of array in
arrays.py, and named tuples of those. A `@step` is a function that kernels call, and a `@primitive` is a machine
operation, which intrinsics.py writes out. All of them belong in a folder whose name ends in `kernels`, and take their
constants from such folders, because those are the files by which the loader knows that saved code is current.
"""

import functools
import inspect
import struct
import typing
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar, cast

import numpy as np

from sussed._kernels.arrays import Array, ArrayKind

Function = TypeVar("Function", bound=Callable[..., Any])
Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

# A call passes one block of 8-byte cells. It starts with room for the result, and for Numba's note of an exception.
RESULT_CELLS, EXCEPTION_CELLS = 2, 1
_CELL_FORMATS = {int: "q", float: "d"}

STEPS: set[Callable[..., Any]] = set()
PRIMITIVES: set[Callable[..., Any]] = set()

# Inside a kernel: the value as a plain 64-bit integer, whatever narrower or literal type it had.
wide = cast(Callable[[Any], int], np.int64)


def step(function: Function) -> Function:
    """Let kernels call this function. To Python it stays a plain function."""
    STEPS.add(function)
    return function


def primitive(function: Function) -> Function:
    """Let kernels call the intrinsic of this name."""
    PRIMITIVES.add(function)
    return function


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
        self.function = function
        annotations = inspect.get_annotations(function)
        returned = annotations.pop("return")
        self.parameters = tuple(map(kind_of, annotations.values()))
        self.results: tuple[type, ...] = () if returned is None else typing.get_args(returned) or (returned,)
        self._result_format = "".join(_CELL_FORMATS[kind] for kind in self.results)

    def __call__(self, *arguments: Parameters.args, **_: Parameters.kwargs) -> Returned:
        return self._run(_Cells(), arguments)

    def given(self, *leading: object) -> Callable[..., Returned]:
        """The kernel with its first arguments fixed. They are laid out once, which makes frequent calls cheaper."""
        cells = _Cells()
        cells.add(self.parameters[: len(leading)], leading)
        return functools.partial(self._run_after, cells, len(leading))

    def _run_after(self, leading: "_Cells", count: int, *arguments: object) -> Returned:
        return self._run(leading.copy(), arguments, count)

    def _run(self, cells: "_Cells", arguments: Iterable[object], already: int = 0) -> Returned:
        from sussed._kernels.loader import machine_code

        cells.add(self.parameters[already:], arguments)
        machine_code(self, cells.lanes or np.dtype(np.uint8))(cells.block)
        results = struct.unpack_from(self._result_format, cells.block)
        return cast(Returned, results if len(results) > 1 else next(iter(results), None))


kernel = Kernel


class _Cells:
    """Arguments as the machine code takes them. It trusts them blindly, so their types are checked here."""

    def __init__(self) -> None:
        self.block = bytearray(8 * (RESULT_CELLS + EXCEPTION_CELLS))
        self.lanes: np.dtype[Any] | None = None
        self.arrays: list[Array] = []  # the block holds only their addresses, so this keeps them alive

    def copy(self) -> "_Cells":
        """For one call, during which this one keeps its arrays alive."""
        other = _Cells()
        other.block, other.lanes = self.block.copy(), self.lanes
        return other

    def add(self, kinds: Iterable[Kind], values: Iterable[Any]) -> None:
        for kind, value in zip(kinds, values, strict=True):
            if isinstance(kind, ArrayKind):
                self._add_array(kind, value)
            elif isinstance(kind, TupleKind):
                self.add(kind.fields, value)
            else:
                self.block += struct.pack(_CELL_FORMATS[kind], value)

    def _add_array(self, kind: ArrayKind, array: Array) -> None:
        if kind.element is None and self.lanes is None:
            self.lanes = array.dtype
        element = kind.element or self.lanes
        if array.dtype != element or array.ndim != kind.dimensions or not array.flags.c_contiguous:
            raise TypeError(f"expected a contiguous array of {kind}, not {array.dtype} in the shape {array.shape}")
        self.arrays.append(array)
        # This is Numba's layout. Its first two cells name the array's owners, which a kernel never asks for.
        cells = (0, 0, array.size, array.itemsize, array.ctypes.data, *array.shape, *array.strides)
        self.block += struct.pack(f"{len(cells)}Q", *cells)
