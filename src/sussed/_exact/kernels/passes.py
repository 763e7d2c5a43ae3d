"""Which of a guess's buckets gets how much effort next. These choices change the time taken, and never a result."""

import math

from sussed._exact.kernels.objectives import LOSSES, TOTAL
from sussed._exact.kernels.state import (
    BOUND,
    FAMILIES,
    FULL,
    HALFWAY,
    HAS_TREE,
    IMPOSSIBLE,
    NO_SWEEP,
    ONE_LEVEL,
    SIZE,
    SPENT,
    START,
    TIGHTNESS,
    TWO_LEVELS,
)
from sussed._exact.kernels.sweep import GATHER_COST
from sussed._kernels.arrays import Array
from sussed._kernels.signatures import step, wide

NO_BUCKET = -1
NO_PASS = FULL + 1

# These were fitted by timing all openers of `en`.
_HALF_SPLIT_SIZE = 100  # on a set of this size, the best guess makes about half as many buckets
_KEPT_PER_TIGHTNESS = 0.7  # the share of that size that each unit of a bucket's tightness leaves
_ROWS_PER_SWEEP, _DOUBLING_SIZE = 4, 400  # what any sweep costs, and the size at which sorting doubles its rows' cost
_RISE_OFFSET = 200  # a bound on m members can rise in proportion to m * (m + _RISE_OFFSET)
_MARGIN = 1.3  # a bucket is asked for this much more than its share, as some will fall short


@step
def next_pass(objective: int, after: int, effort: int, cutoff: int) -> int:
    """The next pass over the buckets, at a node that has this `effort`, or NO_PASS."""
    last = FULL if effort == FULL else ONE_LEVEL if effort == TWO_LEVELS else NO_SWEEP
    for candidate in range(after + 1, last + 1):
        if candidate == FAMILIES:
            is_wanted = objective != LOSSES
        elif candidate == HAS_TREE:  # with no total to beat, only a bucket that has no tree can end the work early
            is_wanted = objective == TOTAL and cutoff == IMPOSSIBLE
        elif candidate == FULL:
            is_wanted = True
        else:  # a mere bound serves to reach a cutoff, or is all that was asked for
            is_wanted = objective == TOTAL and (cutoff != IMPOSSIBLE or effort != FULL)
        if is_wanted:
            return candidate
    return NO_PASS


@step
def next_bucket(
    objective: int, masses: Array, grouped: Array, buckets: Array, count: int, this_pass: int, turns: int
) -> int:
    """The listed bucket that most deserves this pass and has not had it, or NO_BUCKET. `turns` is the buckets' own."""
    if this_pass == ONE_LEVEL or (objective == LOSSES and this_pass == FULL):
        return _most_promising(objective, masses, grouped, buckets, count, this_pass)
    if objective == TOTAL and (this_pass in (HALFWAY, TWO_LEVELS, FULL)):
        return _cheapest(buckets, count, this_pass)
    seeks_no_tree = this_pass in (FAMILIES, HAS_TREE)
    for bucket in range(count):  # the largest is likeliest to have no tree, or a high bound in the cache
        if seeks_no_tree and buckets[bucket, SIZE] <= turns:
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
            start, size, freedom = buckets[bucket, START], buckets[bucket, SIZE], _freedom(buckets[bucket, TIGHTNESS])
            if objective == TOTAL:
                likely = likely_bound(masses, grouped[start : start + size], freedom)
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
def share_of_shortfall(shortfall: int, buckets: Array, bucket: int, this_pass: int) -> int:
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
