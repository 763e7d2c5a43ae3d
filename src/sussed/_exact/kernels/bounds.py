"""Lower bounds that need no sweep, and the split of a node into buckets that carry them."""

import math

from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.state import BOUND, IMPOSSIBLE, SIZE, SPENT, START, SWEEP, UNSEEN, Board
from sussed._kernels.arrays import Array
from sussed._kernels.labels import Labeller, label_buckets
from sussed._kernels.signatures import step, wide

_CROWDED = 100  # on a set of this size, the best guess makes about half as many buckets


@step
def capacity_bound(size: int, branches: int, turns: int) -> int:
    """The least total if no guess leaves more than `branches` buckets unsolved.

    Each node of a tree wins at most one game, and depth d has at most branches ** (d - 1) nodes.
    """
    total, nodes = 0, 1
    for _ in range(turns):
        total += size
        size -= nodes
        if size <= 0:
            return min(total, IMPOSSIBLE)
        nodes *= branches
    return IMPOSSIBLE


@step
def candidate_bound(table: Array, columns: Array, members: Array, turns: int) -> tuple[int, int]:
    """A lower bound from the candidates alone, and the candidate that meets it or NO_GUESS.

    Only a candidate that tells all n apart reaches 2n - 1. Failing that, one that confuses a single
    pair reaches 2n in three turns. Candidates are legal in every mode.
    """
    size = len(members)
    runner_up = NO_GUESS
    for candidate in range(size):
        guess = wide(columns[members[candidate]])
        tolerated = 1 if runner_up == NO_GUESS and turns > 2 else 0
        repeats = 0
        for index in range(1, size):
            code = table[members[index], guess]
            for earlier in range(index):
                repeats += table[members[earlier], guess] == code
            if repeats > tolerated:
                break
        if not repeats:
            return 2 * size - 1, guess
        if repeats <= tolerated:
            runner_up = guess
    return 2 * size, runner_up


@step
def split(
    board: Board,
    labeller: Labeller,
    members: Array,
    guess: int,
    branches: int,
    turns: int,
    grouped: Array,
    buckets: Array,
) -> tuple[int, int]:
    """List the buckets of three or more, largest first. Returns their number and a bound on the guess."""
    count = label_buckets(board.table, members, guess, labeller)
    codes, _, ends, labels, homes, sizes = labeller
    total, listed, start = len(members), 0, 0
    for bucket in range(count):
        size, slot = wide(sizes[bucket]), homes[bucket]
        bound = 0 if codes[slot] == board.winning else capacity_bound(size, branches, turns - 1)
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
def next_bucket(buckets: Array, count: int, effort: int, ceiling: int) -> int:
    """The listed bucket that most deserves this effort and has not had it, or -1.

    A sweep goes where it is likely to raise the bound most for its cost. Deeper search starts with the smallest.
    The bound that a sweep gives is `ceiling` for each member, less the best gain.
    """
    chosen, most = -1, -math.inf
    for bucket in range(count - 1, -1, -1):
        if buckets[bucket, SPENT] < effort:
            if effort != SWEEP:
                return bucket
            size = buckets[bucket, SIZE]
            likely = ceiling * size - size * _CROWDED / (size + _CROWDED)
            promise = (likely - buckets[bucket, BOUND]) / _sweep_cost(size)
            if promise > most:
                chosen, most = bucket, promise
    return chosen


@step
def _sweep_cost(size: int) -> float:
    """In rows. Sorting takes a little more than linear time."""
    return 4 + size + size * size / 400
