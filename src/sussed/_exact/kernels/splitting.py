"""Splitting a node into buckets that carry lower bounds."""

from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import TINY, bound_at_sight, bound_by_size, cost_of_guess
from sussed._exact.kernels.state import BOUND, IMPOSSIBLE, NO_SWEEP, SIZE, SPENT, START, TIGHTNESS, UNSEEN, Tables
from sussed._kernels.arrays import Array
from sussed._kernels.labels import Labeller, label_buckets
from sussed._kernels.signatures import step, wide


@step
def split(
    objective: int,
    tables: Tables,
    labeller: Labeller,
    meter: Array,
    members: Array,
    guess: int,
    branches: int,
    turns: int,
    grouped: Array,
    buckets: Array,
) -> tuple[int, int]:
    """List the buckets that need searching, largest first. Returns their number and a bound on the guess."""
    count = label_buckets(tables.table, members, guess, labeller)
    codes, _, ends, labels, homes, sizes = labeller
    start = wide(0)
    for bucket in range(count):
        ends[homes[bucket]] = start
        start += sizes[bucket]
    for index in range(len(members)):
        grouped[ends[labels[index]]] = members[index]
        ends[labels[index]] += 1

    total, listed, start = cost_of_guess(objective, tables.masses, members), 0, wide(0)
    for bucket in range(count):
        size, is_won = wide(sizes[bucket]), codes[homes[bucket]] == tables.winning
        inside = grouped[start : start + size]
        bound = 0 if is_won else bound_by_size(objective, tables.masses, inside, branches, turns - 1)
        is_settled = size <= 2  # play the heavier member
        if 2 < size <= TINY and bound < IMPOSSIBLE:  # this is much quicker here than through the recursion
            bound, reply = bound_at_sight(objective, tables, meter, inside, bound, turns - 1, wide(NO_SWEEP))
            is_settled = reply != NO_GUESS
        total += bound
        if not is_settled:
            at = listed
            while at and buckets[at - 1, SIZE] < size:
                for field in range(buckets.shape[1]):
                    buckets[at, field] = buckets[at - 1, field]
                at -= 1
            buckets[at, START], buckets[at, SIZE], buckets[at, BOUND] = start, size, bound
            buckets[at, SPENT] = NO_SWEEP if size <= TINY else UNSEEN
            buckets[at, TIGHTNESS] = _tightness(wide(codes[homes[bucket]])) if tables.binding else 0
            listed += 1
        start += size
    return listed, total


@step
def _tightness(code: int) -> int:
    """How tightly these colours bind later guesses: two for each green, and one for each yellow."""
    tightness = 0
    while code:
        tightness += code % 3
        code //= 3
    return tightness
