"""Finding buckets: counting those of 64 guesses at once by sorting, and numbering those of one guess by hashing.

A sorting network makes the same comparisons whatever the data, so one vector instruction does a
step for all lanes. Rows are taken a group at a time, which keeps most steps in registers.
"""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, LaneMatrix, Uint32Matrix, Uint32s, matrix
from sussed._kernels.primitives import GROUP, Lanes, get, merge_groups, prefetch, put, slice_lanes, sort_group, splat
from sussed._kernels.signatures import step, wide


class Sorter(NamedTuple):
    """Scratch space for `count_distinct`."""

    rows: LaneMatrix  # the codes to sort, one member a row
    merges: Uint32Matrix  # the network: pairs of first rows of groups
    planned: Uint32s  # the number of groups that it is for, and its length
    packed: Uint32s  # a list of guesses, when not all are swept


def new_sorter(members: int, guesses: int, dtype: np.dtype[np.unsignedinteger]) -> Sorter:
    """Room for any set of up to this many members."""
    groups = -(-members // GROUP)
    stages = groups.bit_length() * (groups.bit_length() + 1) // 2
    merges = np.zeros((groups * stages // 2 + 1, 2), np.uint32)
    return Sorter(matrix(groups * GROUP, WIDTH, dtype), merges, np.zeros(2, np.uint32), np.zeros(guesses, np.uint32))


@step
def _plan_network(merges: Array, groups: int) -> int:
    """Write Batcher's merge-exchange network over the groups, and return its length."""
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
def count_distinct(sorter: Sorter, size: int, table: Array, members: Array, upcoming: int) -> Lanes:
    """Per lane, the number of different codes in the first `size` rows, which end up sorted.

    Meanwhile it fetches the members' vectors at the `upcoming` column of the table, a few at each step, so that
    waiting for memory and sorting overlap.
    """
    rows, merges = sorter.rows, sorter.merges
    groups, lanes = (size + GROUP - 1) // GROUP, slice_lanes(rows)
    if sorter.planned[0] != groups:
        sorter.planned[0], sorter.planned[1] = groups, _plan_network(merges, groups)
    planned = wide(sorter.planned[1])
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


@step
def longest_run(rows: Array, size: int) -> Lanes:
    """Per lane, the most of the first `size` sorted rows that have one code; or the most that a lane holds, if less."""
    one = splat(rows, 1)
    run = longest = one
    for row in range(1, size):
        run = run * (get(rows, row) == get(rows, row - 1)) + one
        longest = longest + (run > longest)
    return longest


class Labeller(NamedTuple):
    """Scratch space and results of `label_buckets`. A slot is a place in a hash table of codes."""

    keys: Uint32s  # per slot: the code that it last held
    counts: Uint32s  # per slot: zero between calls
    ends: Uint32s  # per slot: free for the caller
    labels: Uint32s  # per member: its bucket's slot
    homes: Uint32s  # per bucket: its slot
    sizes: Uint32s  # per bucket: its number of members


def new_labeller(members: int) -> Labeller:
    """Room for any set of up to this many members."""
    slots = max(1024, 1 << (2 * members).bit_length())
    return Labeller(*(np.zeros(size, np.uint32) for size in (slots, slots, slots, members, members + 1, members)))


@step
def label_buckets(table: Array, members: Array, guess: int, labeller: Labeller) -> int:
    """List the buckets in order of first appearance, and return how many there are."""
    keys, counts, labels, homes = labeller.keys, labeller.counts, labeller.labels, labeller.homes
    wrap = np.uint32(len(keys) - 1)
    count = np.uint64(0)
    for index in range(len(members)):  # a loop of their own lets these loads wait for memory side by side
        labels[index] = table[np.uint32(members[index]), np.uint32(guess)]
    for index in range(len(members)):
        code = labels[index]
        slot = np.uint32(code & wrap)
        # Keys outlive the call, so that short words, whose codes never collide, never branch here.
        while keys[slot] != code:
            if counts[slot]:
                slot = np.uint32((slot + 1) & wrap)
            else:
                keys[slot] = code
        labels[index] = homes[count] = slot
        count += np.uint64(counts[slot] == 0)
        counts[slot] += 1
    for bucket in range(wide(count)):
        labeller.sizes[bucket] = counts[homes[bucket]]
        counts[homes[bucket]] = 0
    return wide(count)


@step
def group_by_bucket(members: Array, labeller: Labeller, count: int, grouped: Array) -> None:
    """Write the members that were just labelled, bucket by bucket."""
    ends, labels, homes, sizes = labeller.ends, labeller.labels, labeller.homes, labeller.sizes
    start = 0
    for bucket in range(count):
        ends[homes[bucket]] = start
        start += sizes[bucket]
    for index in range(len(members)):
        slot = labels[index]
        place = ends[slot]
        grouped[place], ends[slot] = members[index], place + 1
