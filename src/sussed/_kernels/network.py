"""Counting distinct codes for 64 guesses at once, by sorting every lane with one network.

A sorting network makes the same comparisons whatever the data, so one vector instruction does a
step for all lanes. Rows are taken a group at a time, which keeps most steps in registers.
"""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, LaneMatrix, Uint32Matrix, Uint32s, matrix
from sussed._kernels.primitives import GROUP, Lanes, get, merge_groups, prefetch, put, slice_lanes, sort_group, splat
from sussed._kernels.signatures import step


class Sorter(NamedTuple):
    """Scratch space for `count_distinct`."""

    rows: LaneMatrix  # the codes to sort, one member a row
    merges: Uint32Matrix  # the network: pairs of first rows of groups
    packed: Uint32s  # a list of guesses, when not all are swept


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
def count_distinct(sorter: Sorter, size: int, planned: int, table: Array, members: Array, upcoming: int) -> Lanes:
    """Per lane, the number of different codes in the first `size` rows, which end up sorted.

    Meanwhile it fetches the members' vectors at the `upcoming` column of the table, a few at each step, so that
    waiting for memory and sorting overlap.
    """
    rows, merges = sorter.rows, sorter.merges
    groups, lanes = (size + GROUP - 1) // GROUP, slice_lanes(rows)
    for row in range(size, groups * GROUP):
        put(rows, row, splat(rows, -1))  # above every code, so it sorts past the real rows
    fetched, share = 0, len(members) // (groups + planned) + 1
    for stage in range(groups + planned):
        for index in range(fetched, min(fetched + share, len(members))):
            prefetch(table, members[index], upcoming)
        fetched += share
        for lane in range(0, WIDTH, lanes):
            if stage < groups:
                sort_group(rows, stage * GROUP, lane)
            else:
                merge_groups(rows, merges[stage - groups, 0], merges[stage - groups, 1], lane)
    distinct = splat(rows, 1)
    for row in range(1, size):
        distinct = distinct + (get(rows, row) != get(rows, row - 1))
    return distinct
