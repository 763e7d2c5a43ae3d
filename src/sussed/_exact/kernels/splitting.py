"""Splitting a node into buckets that carry lower bounds, and choosing which bound to raise next."""

import math

from sussed._exact.kernels.objectives import bound_by_gain, bound_by_size, cost_of_guess, next_effort
from sussed._exact.kernels.state import BOUND, NO_SWEEP, SIZE, SPENT, START, UNSEEN, Tables
from sussed._kernels.arrays import Array
from sussed._kernels.labels import Labeller, label_buckets
from sussed._kernels.signatures import step, wide

_CROWDED = 100  # on a set of this size, the best guess makes about half as many buckets


@step
def split(
    objective: int,
    tables: Tables,
    labeller: Labeller,
    members: Array,
    guess: int,
    branches: int,
    turns: int,
    grouped: Array,
    buckets: Array,
) -> tuple[int, int]:
    """List the buckets of three or more, largest first. Returns their number and a bound on the guess."""
    count = label_buckets(tables.table, members, guess, labeller)
    codes, _, ends, labels, homes, sizes = labeller
    total, listed, start = cost_of_guess(objective, len(members)), 0, 0
    for bucket in range(count):
        size, slot = wide(sizes[bucket]), homes[bucket]
        bound = 0 if codes[slot] == tables.winning else bound_by_size(objective, size, branches, turns - 1)
        total += bound
        if size > 2:  # smaller ones meet the bound: play either member
            at = listed
            while at and buckets[at - 1, SIZE] < size:
                for field in range(buckets.shape[1]):
                    buckets[at, field] = buckets[at - 1, field]
                at -= 1
            buckets[at, START], buckets[at, SIZE], buckets[at, BOUND], buckets[at, SPENT] = start, size, bound, UNSEEN
            listed += 1
        ends[slot] = start
        start += size
    for index in range(len(members)):
        grouped[ends[labels[index]]] = members[index]
        ends[labels[index]] += 1
    return listed, total


@step
def next_bucket(objective: int, buckets: Array, count: int, effort: int) -> int:
    """The listed bucket that most deserves this effort and has not had it, or -1.

    A first sweep goes where it is likely to raise the bound most for its cost. Other passes start with the smallest.
    """
    is_first_sweep = effort == next_effort(objective, wide(NO_SWEEP))
    chosen, most = -1, -math.inf
    for bucket in range(count - 1, -1, -1):
        if buckets[bucket, SPENT] < effort:
            if not is_first_sweep:
                return bucket
            size = buckets[bucket, SIZE]
            likely_gain = size * _CROWDED / (size + _CROWDED)
            likely = bound_by_gain(objective, size, wide(0), wide(2)) - likely_gain
            promise = (likely - buckets[bucket, BOUND]) / _sweep_cost(size)
            if promise > most:
                chosen, most = bucket, promise
    return chosen


@step
def _sweep_cost(size: int) -> float:
    """In rows of the table, as timed. Sorting takes a little more than linear time."""
    return 4 + size + size * size / 400
