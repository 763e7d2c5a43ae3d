"""Sorting a few rows of a matrix in registers, every lane by itself.

A vector of 64 guesses may take several machine registers, and a group of such vectors would not fit. So these
primitives work on one slice of the lanes, a register wide, and the caller loops over the slices.
"""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.extending import intrinsic

GROUP = 8

_FEATURES = binding.get_host_cpu_features()
SLICE_BYTES = 64 if _FEATURES.get("avx512bw") else 32 if _FEATURES.get("avx2") else 16

Network = Iterator[tuple[int, int]]  # pairs of places to put in order, one after another
_primitive: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def merging(left: list[int], right: list[int]) -> Network:
    """Batcher's odd-even merge of two sorted runs, which leaves `left + right` sorted."""
    if len(left) == len(right) == 1:
        yield left[0], right[0]
    elif left and right:
        yield from merging(left[::2], right[::2])
        yield from merging(left[1::2], right[1::2])
        evens, odds = left[::2] + right[::2], left[1::2] + right[1::2]
        yield from ((min(pair), max(pair)) for pair in zip(odds, evens[1:], strict=False))


def sorting(places: list[int]) -> Network:
    if half := len(places) // 2:
        yield from sorting(places[:half])
        yield from sorting(places[half:])
        yield from merging(places[:half], places[half:])


def _slice(context: Any, builder: Any, kind: Any, matrix: Any, row: Any, column: Any, stride: Any = None) -> Any:
    array, bits = context.make_array(kind)(context, builder, matrix), kind.dtype.bitwidth
    start = builder.add(builder.mul(row, stride or builder.extract_value(array.shape, 1)), column)
    vector = ir.VectorType(ir.IntType(bits), 8 * SLICE_BYTES // bits)
    return builder.bitcast(builder.gep(array.data, [start]), vector.as_pointer())


def _group(context: Any, builder: Any, kind: Any, rows: Any, first: Any, lane: Any) -> list[Any]:
    """The addresses of a group in a matrix that is one vector wide."""
    return [
        _slice(context, builder, kind, rows, builder.add(first, first.type(row)), lane, first.type(64))
        for row in range(GROUP)
    ]


def _apply(builder: Any, network: Network, sources: list[Any], targets: list[Any]) -> None:
    held = [builder.load(source, align=1) for source in sources]
    for low, high in network:
        first, second = held[low], held[high]
        ordered = builder.icmp_unsigned("<", first, second)
        held[low], held[high] = builder.select(ordered, first, second), builder.select(ordered, second, first)
        if SLICE_BYTES == 64:  # Intel cores have one port for 512-bit minima and maxima, and a second for this
            held[high] = builder.xor(builder.xor(first, second), held[low])
    for vector, target in zip(held, targets, strict=True):
        builder.store(vector, target, align=1)


@_primitive
def sort_group(_typing: Any, rows: Any, first: Any, lane: Any) -> Any:
    """Sort the group of rows from `first`, in the slice that starts at `lane`."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        group = _group(context, builder, rows, *values)
        _apply(builder, sorting(list(range(GROUP))), group, group)

    return types.void(rows, types.intp, types.intp), emit


@_primitive
def merge_groups(_typing: Any, rows: Any, low: Any, high: Any, lane: Any) -> Any:
    """Merge two sorted groups, the lesser half into the first."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        both = [at for first in values[1:3] for at in _group(context, builder, rows, values[0], first, values[3])]
        _apply(builder, merging(list(range(GROUP)), list(range(GROUP, 2 * GROUP))), both, both)

    return types.void(rows, types.intp, types.intp, types.intp), emit
