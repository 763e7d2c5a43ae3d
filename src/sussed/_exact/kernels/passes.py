"""Which of a guess's buckets gets how much effort next. These choices change the time taken, and never a result."""

import math

from sussed._exact.kernels import state
from sussed._exact.kernels.objectives import ANY_TREE, LOSSES, TOTAL
from sussed._exact.kernels.splitting import members_of
from sussed._exact.kernels.state import BOUND, IMPOSSIBLE, SIZE, SPENT, TIGHTNESS, Node, Question, Search
from sussed._exact.kernels.sweep import GATHER_COST
from sussed._kernels.arrays import Array
from sussed._kernels.signatures import step, wide

NO_BUCKET = -1
NO_PASS = state.FULL + 1

# These were fitted by timing all openers of `en`.
_HALF_SPLIT_SIZE = 100  # on a set of this size, the best guess makes about half as many buckets
_KEPT_PER_TIGHTNESS = 0.7  # the share of that size that each unit of a bucket's tightness leaves
_ROWS_PER_SWEEP, _DOUBLING_SIZE = 4, 400  # what any sweep costs, and the size at which sorting doubles its rows' cost
_RISE_OFFSET = 200  # a bound on m members can rise in proportion to m * (m + _RISE_OFFSET)
_MARGIN = 1.3  # a bucket is asked for this much more than its share, as some will fall short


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
