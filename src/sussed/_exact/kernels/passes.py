"""A guess's buckets: splitting a node into them with lower bounds, and choosing which gets how much effort next.

Those choices change the time taken, and never a result.
"""

import math

import numpy as np

from sussed._exact.kernels import state
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import (
    ANY_TREE,
    LOSSES,
    TINY,
    TOTAL,
    bound_at_sight,
    bound_by_one_win,
    bound_by_size,
    cost_of_guess,
    prefetch_codes,
)
from sussed._exact.kernels.state import (
    BOUND,
    CODE,
    IMPOSSIBLE,
    MET_BUDGET,
    SIZE,
    SPENT,
    START,
    TIGHTNESS,
    Node,
    Question,
    Search,
    Tables,
)
from sussed._exact.kernels.sweep import GATHER_COST
from sussed._kernels.arrays import Array
from sussed._kernels.buckets import Labeller, group_by_bucket, label_buckets
from sussed._kernels.signatures import inlined_step, step, wide

UNFINISHED = -1

_MANY_FOR_COLUMNS = 200  # the codes of fewer members are still in the processor's cache after their sweep

NO_BUCKET = -1
NO_PASS = state.FULL + 1

# These were fitted by timing all openers of `en`.
_HALF_SPLIT_SIZE = 100  # on a set of this size, the best guess makes about half as many buckets
_KEPT_PER_TIGHTNESS = 0.7  # the share of that size that each unit of a bucket's tightness leaves
_ROWS_PER_SWEEP, _DOUBLING_SIZE = 4, 400  # what any sweep costs, and the size at which sorting doubles its rows' cost
_RISE_OFFSET = 200  # a bound on m members can rise in proportion to m * (m + _RISE_OFFSET)
_MARGIN = 2.5  # a bucket is asked for this much more than its share, as some will fall short


@step
def split(search: Search, node: Node, objective: int, guess: int, cutoff: int) -> tuple[int, int]:
    """Put the guess on the stack, with its buckets that need searching. Returns their number and a bound on its cost.

    Once the bound reaches `cutoff` it may stop, and give UNFINISHED for the number.
    """
    tables, labeller, meter = search.tables, search.labeller, search.meter
    members, level, turns, branches = node
    grouped, buckets = search.stack.grouped[level], search.stack.buckets[level]
    search.stack.path[level] = guess
    table = tables.by_columns if len(members) > _MANY_FOR_COLUMNS else tables.table
    count = label_buckets(table, members, guess, labeller)
    group_by_bucket(members, labeller, count, grouped)
    count, total = _list_unsettled(objective, tables, labeller, count, turns - 1, grouped, buckets)
    total += cost_of_guess(objective, tables.masses, members)
    for bucket in range(count):
        prefetch_codes(tables, members_of(grouped, buckets, bucket), 0)

    listed = 0  # the list is sorted in place, and loses the buckets that are settled on the way
    for bucket in range(count):
        start, size, code = buckets[bucket, START], buckets[bucket, SIZE], buckets[bucket, CODE]
        inside = grouped[start : start + size]
        bound, reply = bound_by_size(objective, tables.masses, inside, branches, turns - 1), NO_GUESS
        if size <= TINY and bound < IMPOSSIBLE:  # this is much quicker here than through the recursion
            bound, reply = bound_at_sight(objective, tables, meter, inside, bound, turns - 1, state.NO_SWEEP)
        total += bound - buckets[bucket, BOUND]
        if total >= cutoff:
            return UNFINISHED, total
        if reply == NO_GUESS:
            at = _make_room(buckets, listed, size)
            buckets[at, START], buckets[at, SIZE], buckets[at, BOUND], buckets[at, CODE] = start, size, bound, code
            buckets[at, SPENT] = state.NO_SWEEP if size <= TINY else state.UNSEEN
            buckets[at, TIGHTNESS] = _tightness(code) if tables.binding else 0
            buckets[at, MET_BUDGET] = False
            listed += 1
    return listed, total


@inlined_step
def members_of(grouped: Array, buckets: Array, bucket: int) -> Array:
    start = buckets[bucket, START]
    return grouped[start : start + buckets[bucket, SIZE]]


@step
def _list_unsettled(
    objective: int, tables: Tables, labeller: Labeller, count: int, turns: int, grouped: Array, buckets: Array
) -> tuple[int, int]:
    """Bound every bucket, and list those whose bound may be too low. Returns their number and the sum of all bounds.

    A single word needs one turn and a pair two; with those, the bound is exact. The processor would often mispredict a
    branch on this. So every bucket is written to the next free row, and `listed` advances only to keep it.
    """
    listed, total, start = 0, 0, 0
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


@step
def next_pass(objective: int, after: int, effort: int, cutoff: int) -> int:
    """The next pass over the buckets, at a node that has this `effort`, or NO_PASS."""
    last = effort if effort == state.FULL else state.ONE_LEVEL if effort == state.TWO_LEVELS else state.NO_SWEEP
    for candidate in range(after + 1, last + 1):
        if candidate == state.FAMILIES:
            is_wanted = objective != LOSSES
        elif candidate == state.HAS_TREE:  # with no total to beat, only a bucket with no tree can end the work early
            is_wanted = objective == TOTAL and cutoff == IMPOSSIBLE
        elif candidate == state.FULL:
            is_wanted = True
        else:  # a mere bound serves to reach a cutoff, or is all that was asked for
            is_wanted = objective == TOTAL and (cutoff != IMPOSSIBLE or effort != state.FULL)
        if is_wanted:
            return candidate
    return NO_PASS


@step
def reopen(buckets: Array, count: int) -> bool:
    """Give the buckets that met all that the pass asked of them another turn in it. False if there is none."""
    has_reopened = False
    for bucket in range(count):
        if buckets[bucket, MET_BUDGET]:  # its search stopped there, so its bound may rise further
            buckets[bucket, SPENT] -= 1  # as if it had not had this pass
            buckets[bucket, MET_BUDGET], has_reopened = False, True
    return has_reopened


@step
def next_bucket(search: Search, node: Node, objective: int, count: int, this_pass: int) -> int:
    """The listed bucket that most deserves this pass and has not had it, or NO_BUCKET."""
    masses, grouped, buckets = search.tables.masses, search.stack.grouped[node.level], search.stack.buckets[node.level]
    if this_pass == state.ONE_LEVEL or (objective == LOSSES and this_pass == state.FULL):
        return _most_promising(objective, masses, grouped, buckets, count, this_pass)
    if objective == TOTAL and (this_pass in (state.HALFWAY, state.TWO_LEVELS, state.FULL)):
        return _cheapest(buckets, count, this_pass)
    seeks_no_tree = this_pass in (state.FAMILIES, state.HAS_TREE)
    for bucket in range(count):  # the largest is likeliest to have no tree, or a high bound in the cache
        if seeks_no_tree and buckets[bucket, SIZE] < node.turns:
            break  # its members can be tried one by one
        if buckets[bucket, SPENT] < this_pass:
            return bucket
    return NO_BUCKET


@step
def _cheapest(buckets: Array, count: int, this_pass: int) -> int:
    """A deep search goes first where there are few members and few legal guesses."""
    chosen, least = NO_BUCKET, math.inf
    for bucket in range(count - 1, -1, -1):
        if buckets[bucket, SPENT] < this_pass:
            cost = buckets[bucket, SIZE] * _freedom(buckets[bucket, TIGHTNESS])
            if cost < least:
                chosen, least = bucket, cost
    return chosen


@step
def _most_promising(objective: int, masses: Array, grouped: Array, buckets: Array, count: int, this_pass: int) -> int:
    """A first sweep goes where it is likely to raise the bound most for its cost."""
    chosen, most = NO_BUCKET, -math.inf
    for bucket in range(count - 1, -1, -1):
        if buckets[bucket, SPENT] < this_pass:
            size, freedom = buckets[bucket, SIZE], _freedom(buckets[bucket, TIGHTNESS])
            if objective == TOTAL:
                likely = likely_bound(masses, members_of(grouped, buckets, bucket), freedom)
            else:
                likely = size - _likely_gain(size, freedom)
            promise = (likely - buckets[bucket, BOUND]) / _sweep_cost(size, freedom)
            if promise > most:
                chosen, most = bucket, promise
    return chosen


@step
def _freedom(tightness: int) -> float:
    """1 where no clue binds, and less the tighter they do. The share of guesses that are legal is about its cube."""
    freedom = 1.0
    for _ in range(tightness):
        freedom *= _KEPT_PER_TIGHTNESS
    return freedom


@step
def likely_bound(masses: Array, members: Array, freedom: float) -> float:
    """What a sweep is likely to show of the total."""
    size = len(members)
    typical_mass = masses[members[size // 2]] if len(masses) else 1
    return float(typical_mass * (3 * size - _likely_gain(size, freedom)))


@step
def _likely_gain(size: int, freedom: float) -> float:
    return size * _HALF_SPLIT_SIZE * freedom / (size + _HALF_SPLIT_SIZE * freedom)


@step
def _sweep_cost(size: int, freedom: float) -> float:
    """In rows of the table, as timed. Sorting takes a little more than linear time."""
    share_swept = min(1.0, GATHER_COST * freedom * freedom * freedom)
    return _ROWS_PER_SWEEP + (size + size * size / _DOUBLING_SIZE) * share_swept


@step
def question_for_bucket(
    binding: int, buckets: Array, bucket: int, objective: int, this_pass: int, cost: int, cutoff: int
) -> Question:
    """What this pass asks of the bucket, when the guess's `cost` so far falls short of the cutoff."""
    if this_pass == state.HAS_TREE:
        return Question(ANY_TREE, state.FULL, IMPOSSIBLE)
    if cutoff == IMPOSSIBLE:
        return Question(objective, this_pass, IMPOSSIBLE)
    shortfall = cutoff - cost
    if this_pass in (state.HALFWAY, state.TWO_LEVELS) and not binding:  # where clues bind, small buckets rise most
        shortfall = _share_of_shortfall(shortfall, buckets, bucket, this_pass)
    return Question(objective, this_pass, buckets[bucket, BOUND] + shortfall)


@step
def _share_of_shortfall(shortfall: int, buckets: Array, bucket: int, this_pass: int) -> int:
    """The part of the shortfall that is asked of this bucket, when the larger ones are still to come.

    Each further unit that a bound rises costs more than the last, so many buckets should each rise a little.
    """
    waiting = 0
    for other in range(bucket + 1):
        if buckets[other, SPENT] < this_pass:
            waiting += _room_to_rise(buckets[other, SIZE])
    return min(shortfall, wide(_MARGIN * shortfall * _room_to_rise(buckets[bucket, SIZE]) / waiting) + 1)


@step
def _room_to_rise(size: int) -> int:
    return size * (size + _RISE_OFFSET)
