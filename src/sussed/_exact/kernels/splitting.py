"""Splitting a node into buckets that carry lower bounds."""

import numpy as np

from sussed._exact.kernels import state
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import (
    TINY,
    bound_at_sight,
    bound_by_one_win,
    bound_by_size,
    cost_of_guess,
    prefetch_codes,
)
from sussed._exact.kernels.state import BOUND, CODE, IMPOSSIBLE, SIZE, SPENT, START, TIGHTNESS, Node, Search, Tables
from sussed._kernels.arrays import Array
from sussed._kernels.labels import Labeller, label_buckets
from sussed._kernels.signatures import inlined_step, step, wide

UNFINISHED = -1


@step
def split(search: Search, node: Node, objective: int, guess: int, cutoff: int) -> tuple[int, int]:
    """Put the guess on the stack, with its buckets that need searching. Returns their number and a bound on its cost.

    Once the bound reaches `cutoff` it may stop, and give UNFINISHED for the number.
    """
    tables, labeller, meter = search.tables, search.labeller, search.meter
    members, level, turns, branches = node
    grouped, buckets = search.stack.grouped[level], search.stack.buckets[level]
    search.stack.path[level] = guess
    count = label_buckets(tables.table, members, guess, labeller)
    _group(members, labeller, count, grouped)
    count, total = _list_unsettled(objective, tables, labeller, count, turns - 1, grouped, buckets)
    total += cost_of_guess(objective, tables.masses, members)
    for bucket in range(count):
        prefetch_codes(tables, members_of(grouped, buckets, bucket), wide(0))

    listed = 0  # the list is sorted in place, and loses the buckets that are settled on the way
    for bucket in range(count):
        start, size, code = buckets[bucket, START], buckets[bucket, SIZE], buckets[bucket, CODE]
        inside = grouped[start : start + size]
        bound, reply = bound_by_size(objective, tables.masses, inside, branches, turns - 1), wide(NO_GUESS)
        if size <= TINY and bound < IMPOSSIBLE:  # this is much quicker here than through the recursion
            bound, reply = bound_at_sight(objective, tables, meter, inside, bound, turns - 1, wide(state.NO_SWEEP))
        total += bound - buckets[bucket, BOUND]
        if total >= cutoff:
            return UNFINISHED, total
        if reply == NO_GUESS:
            at = _make_room(buckets, wide(listed), size)
            buckets[at, START], buckets[at, SIZE], buckets[at, BOUND], buckets[at, CODE] = start, size, bound, code
            buckets[at, SPENT] = state.NO_SWEEP if size <= TINY else state.UNSEEN
            buckets[at, TIGHTNESS] = _tightness(code) if tables.binding else 0
            listed += 1
    return listed, total


@inlined_step
def members_of(grouped: Array, buckets: Array, bucket: int) -> Array:
    start = buckets[bucket, START]
    return grouped[start : start + buckets[bucket, SIZE]]


@step
def _group(members: Array, labeller: Labeller, count: int, grouped: Array) -> None:
    """Write the members bucket by bucket."""
    _, _, ends, labels, homes, sizes = labeller
    start = wide(0)
    for bucket in range(count):
        ends[homes[bucket]] = start
        start += sizes[bucket]
    for index in range(len(members)):
        slot = labels[index]
        place = ends[slot]
        grouped[place], ends[slot] = members[index], place + 1


@step
def _list_unsettled(
    objective: int, tables: Tables, labeller: Labeller, count: int, turns: int, grouped: Array, buckets: Array
) -> tuple[int, int]:
    """Bound every bucket, and list those whose bound may be too low. Returns their number and the sum of all bounds.

    A single word needs one turn and a pair two; with those, the bound is exact. The processor would often mispredict a
    branch on this. So every bucket is written to the next free row, and `listed` advances only to keep it.
    """
    listed, total, start = 0, 0, wide(0)
    for bucket in range(count):
        size, code = wide(labeller.sizes[bucket]), labeller.keys[labeller.homes[bucket]]
        is_unsolved = code != tables.winning
        bound = is_unsolved * bound_by_one_win(objective, tables.masses, grouped[start : start + size])
        at = np.uint32(listed)  # an unsigned index spares Numba's test for a negative one
        buckets[at, START], buckets[at, SIZE], buckets[at, BOUND], buckets[at, CODE] = start, size, bound, code
        needs_search = is_unsolved & (size > min(2, turns))
        listed += needs_search
        total, start = total + bound, start + size
    return listed, total


@step
def _make_room(buckets: Array, listed: int, size: int) -> int:
    """Move the listed buckets that are smaller than this one down, and return the row that is left free."""
    at = listed
    while at and buckets[at - 1, SIZE] < size:
        for field in range(buckets.shape[1]):
            buckets[at, field] = buckets[at - 1, field]
        at -= 1
    return at


@step
def _tightness(code: int) -> int:
    """How tightly these colours bind later guesses: two for each green, and one for each yellow."""
    tightness = 0
    while code:
        tightness += code % 3
        code //= 3
    return tightness
