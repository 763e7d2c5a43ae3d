"""Counting distinct codes for 64 guesses at once, by sorting every lane with one network.

A sorting network makes the same comparisons whatever the data, so one vector instruction does a
step for all lanes. Rows are taken four at a time, which keeps most steps in registers.
"""

from typing import NamedTuple

import numpy as np

from sussed._search.jit import step
from sussed._search.lanes import WIDTH, Array, Lanes, get, in_order, matrix, put, splat

GROUP = 4


class Sorter(NamedTuple):
    """Scratch space for `count_distinct`."""

    rows: Array  # the codes to sort, one member a row
    merges: Array  # the network: pairs of first rows of groups
    packed: Array  # a list of guesses, when not all are swept


def new_sorter(members: int, guesses: int, dtype: np.dtype[np.unsignedinteger]) -> Sorter:
    """Room for any set of up to this many members."""
    groups = -(-members // GROUP)
    stages = groups.bit_length() * (groups.bit_length() + 1) // 2
    merges = np.zeros((groups * stages // 2 + 1, 2), np.uint32)
    return Sorter(matrix(groups * GROUP, WIDTH, dtype), merges, np.zeros(guesses, np.uint32))


@step
def plan_network(merges: Array, size: int) -> int:
    """Write Batcher's merge-exchange network over the groups, and return its length."""
    groups = (size + GROUP - 1) // GROUP
    top = 1
    while 2 * top < groups:
        top *= 2
    count = 0
    bit = top
    while bit:
        span, side, distance = top, 0, bit
        while distance:
            for group in range(groups - distance):
                if group & bit == side:
                    merges[count, 0], merges[count, 1] = group * GROUP, (group + distance) * GROUP
                    count += 1
            span, side, distance = span // 2, bit, span - bit
        bit //= 2
    return count


@step
def count_distinct(sorter: Sorter, size: int, planned: int) -> Lanes:
    """Per lane, the number of different codes in the first `size` rows, which end up sorted."""
    rows, merges = sorter.rows, sorter.merges
    for row in range(size, (size + GROUP - 1) // GROUP * GROUP):
        put(rows, row, splat(rows, -1))  # above every code, so it sorts past the real rows
    for first in range(0, size, GROUP):
        a0, a1 = in_order(get(rows, first), get(rows, first + 1))
        a2, a3 = in_order(get(rows, first + 2), get(rows, first + 3))
        a0, a2 = in_order(a0, a2)
        a1, a3 = in_order(a1, a3)
        a1, a2 = in_order(a1, a2)
        _store_group(rows, first, a0, a1, a2, a3)
    for merge in range(planned):
        # Merge two sorted groups, the lesser half into the first.
        low, high = merges[merge, 0], merges[merge, 1]
        a0, b0 = in_order(get(rows, low), get(rows, high))
        a1, b1 = in_order(get(rows, low + 1), get(rows, high + 1))
        a2, b2 = in_order(get(rows, low + 2), get(rows, high + 2))
        a3, b3 = in_order(get(rows, low + 3), get(rows, high + 3))
        a2, b0 = in_order(a2, b0)
        a3, b1 = in_order(a3, b1)
        a1, a2 = in_order(a1, a2)
        a3, b0 = in_order(a3, b0)
        b1, b2 = in_order(b1, b2)
        _store_group(rows, low, a0, a1, a2, a3)
        _store_group(rows, high, b0, b1, b2, b3)
    distinct = splat(rows, 1)
    for row in range(1, size):
        distinct = distinct + (get(rows, row) != get(rows, row - 1))
    return distinct


@step
def _store_group(rows: Array, first: int, a0: Lanes, a1: Lanes, a2: Lanes, a3: Lanes) -> None:
    put(rows, first, a0)
    put(rows, first + 1, a1)
    put(rows, first + 2, a2)
    put(rows, first + 3, a3)
