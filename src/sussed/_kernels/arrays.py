"""The kinds of array that kernels take, and how one is laid out for vectors."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

WIDTH = 64  # the lanes of a vector: one for each of 64 guesses
CACHE_LINE = 64  # bytes
MIXER = 0x2545F4914F6CDD1D  # for hashing; any large odd number would do

Array = NDArray[Any]
Numbers = Array  # words, each as its number in a list, ascending


class ArrayKind(NamedTuple):
    """What a kernel's signature says of an array. No `element` means the lane type, which the word length decides."""

    element: type[np.generic] | None
    dimensions: int
    layout: str = "C"  # in Numba's words: row by row, or "A" for any


Bytes = Annotated[Array, ArrayKind(np.uint8, 1)]
Int32s = Annotated[Array, ArrayKind(np.int32, 1)]
Uint32s = Annotated[Array, ArrayKind(np.uint32, 1)]
Int64s = Annotated[Array, ArrayKind(np.int64, 1)]
Floats = Annotated[Array, ArrayKind(np.float64, 1)]
ByteMatrix = Annotated[Array, ArrayKind(np.uint8, 2)]
Int32Matrix = Annotated[Array, ArrayKind(np.int32, 2)]
Uint32Matrix = Annotated[Array, ArrayKind(np.uint32, 2)]
Int64Matrix = Annotated[Array, ArrayKind(np.int64, 2)]
FloatMatrix = Annotated[Array, ArrayKind(np.float64, 2)]
LaneMatrix = Annotated[Array, ArrayKind(None, 2)]
LanesInAnyOrder = Annotated[Array, ArrayKind(None, 2, "A")]
ByteMatrices = Annotated[Array, ArrayKind(np.uint8, 3)]
Int64Matrices = Annotated[Array, ArrayKind(np.int64, 3)]


def lane_type(length: int, alphabet: int) -> np.dtype[np.unsignedinteger]:
    """The narrowest type for both colour codes and tiles, with its top value to spare for padding."""
    return np.min_scalar_type(max(3**length, alphabet))


def padded(columns: int) -> int:
    """The number of columns, rounded up to whole vectors."""
    return -(-columns // WIDTH) * WIDTH


def matrix(rows: int, columns: int, dtype: DTypeLike) -> Array:
    """A matrix of zeros whose rows are whole vectors that start on cache lines."""
    size = rows * padded(columns) * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(rows, padded(columns))
