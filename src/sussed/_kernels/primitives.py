"""The machine operations that kernels are built from. They exist only in compiled code: see intrinsics.py.

`Lanes` is a vector of 64 unsigned integers, one for each of 64 guesses. On two of them `+ - * & | ^` work lane by
lane, and `== != >` give lanes of 0 and 1. Nothing checks bounds: matrices come from `matrix`, padded to whole
vectors.
"""

# mypy: disable-error-code="empty-body"

from typing import Any

from sussed._kernels.arrays import Array

Lanes = Any

GROUP = 8  # the rows that are sorted together in registers


def load(source: Array, row: int, column: int) -> Lanes:
    """The vector `source[row, column : column + WIDTH]`."""


def store(target: Array, row: int, column: int, lanes: Lanes) -> None:
    """Write a vector to `target[row, column : column + WIDTH]`."""


def get(rows: Array, row: int) -> Lanes:
    """A row of a matrix that is one vector wide. The fixed stride makes it cheaper than `load`."""


def put(rows: Array, row: int, lanes: Lanes) -> None:
    """Write a row of a matrix that is one vector wide."""


def prefetch(source: Array, row: int, column: int) -> None:
    """Ask for a vector that will be loaded soon. An address past the end is harmless."""


def splat(like: Array, value: int) -> Lanes:
    """`value` in every lane, with the element type of the array `like`."""


def largest(lanes: Lanes) -> int:
    """The greatest value in any lane."""


def to_bits(lanes: Lanes) -> int:
    """An integer whose bit i says whether lane i is not zero."""


def keep(lanes: Lanes, bits: int) -> Lanes:
    """The vector with every lane whose bit is clear set to zero."""


def lowest_bit(bits: int) -> int:
    """The index of the lowest set bit."""


def count_bits(bits: int) -> int:
    """The number of set bits."""


# A vector may take several machine registers, and a group of such vectors would not fit in them. So groups are sorted
# one slice of the lanes at a time, a register wide, and the caller loops over the slices.


def slice_lanes(rows: Array) -> int:
    """How many of these rows' lanes fit in one register."""


def sort_group(rows: Array, first: int, lane: int) -> None:
    """Sort the group of rows from `first`, every lane by itself, in the slice that starts at `lane`."""


def merge_groups(rows: Array, low: int, high: int, lane: int) -> None:
    """Likewise, merge two sorted groups, the lesser half into the first."""


# Atomic access to one cell of an integer array, for what threads share.


def read(array: Array, index: int) -> int:
    """`array[index]`, after which all that its writer did before `publish` is visible."""


def publish(array: Array, index: int, value: int) -> None:
    """Set `array[index]`, after every earlier write of this thread."""


def claim(array: Array, index: int, amount: int) -> int:
    """Add to `array[index]` and return what it held before."""


def lift(array: Array, index: int, value: int) -> None:
    """Raise `array[index]` to the value, unless it is higher."""


def call_back(address: int) -> None:
    """Call the C function at this address, which takes and returns nothing."""
