"""Ceilings on gain, borrowed from similar sets that were swept before.

If no guess gains more than K on T, then none gains more on S than K plus the members of S outside T, plus one for
being such a member. Most openers leave buckets much like those of some other opener, so this spares most sweeps.
Similar sets are found by min-hashing. That only picks which to compare: the overlap is counted exactly.
"""

from sussed._search.atomics import publish, read
from sussed._search.cache import MISSING, Cache, key_span, peak_of
from sussed._search.jit import step, wide
from sussed._search.lanes import Array
from sussed._search.state import COUNT, MEMBERS, Sketch

_FEWEST = 24  # a smaller set is as quickly swept
_BINS_PER_BAND = 4


@step
def borrow_ceiling(cache: Cache, sketch: Sketch, key: Array) -> int:
    """A ceiling on the gain of every legal guess at the key's node."""
    size = wide(key[COUNT])
    ceiling = size + 1
    if size < _FEWEST or not len(cache.similar):
        return ceiling
    _find_slots(cache, sketch, key)
    for index in range(size):
        sketch.marks[key[MEMBERS + index]] = 1
    for band in range(len(sketch.slots)):
        entry = read(cache.similar, sketch.slots[band])
        if entry == MISSING or peak_of(cache, entry) >= ceiling:
            continue
        start, end = key_span(cache, entry)
        other = cache.cells[start:end]
        outside = size
        for index in range(other[COUNT]):
            outside -= sketch.marks[other[MEMBERS + index]]
        # Its ceiling covers only its own legal guesses, so its clues must all hold here.
        if _is_subset(other[MEMBERS + other[COUNT] :], key[MEMBERS + size :]):
            ceiling = min(ceiling, peak_of(cache, entry) + outside + (outside > 0))
    for index in range(size):
        sketch.marks[key[MEMBERS + index]] = 0
    return ceiling


@step
def lend_ceiling(cache: Cache, sketch: Sketch, key: Array, entry: int) -> None:
    """Let similar sets find this entry, whose peak is recorded."""
    if key[COUNT] >= _FEWEST and len(cache.similar):
        _find_slots(cache, sketch, key)
        for band in range(len(sketch.slots)):
            publish(cache.similar, sketch.slots[band], entry)


@step
def _find_slots(cache: Cache, sketch: Sketch, key: Array) -> None:
    """Deal the members into bins by a hash. Similar sets are likely to share the least of a few bins in a row."""
    least, bands = sketch.least, len(sketch.slots)
    for band in range(bands):
        least[band] = 1 << 31
    for index in range(key[COUNT]):
        mixed = (key[MEMBERS + index] + 1) * 0x2545F4914F6CDD1D
        mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D >> 33 & 0x7FFFFFFF
        least[mixed & (bands - 1)] = min(least[mixed & (bands - 1)], mixed)
    for band in range(bands):
        mixed = 0
        for offset in range(_BINS_PER_BAND):
            mixed = (mixed + least[(band + offset) & (bands - 1)]) * 0x2545F4914F6CDD1D
        sketch.slots[band] = mixed >> 32 & (len(cache.similar) - 1)


@step
def _is_subset(some: Array, whole: Array) -> bool:
    """Both are sorted."""
    found = 0
    for index in range(len(whole)):
        found += found < len(some) and some[found] == whole[index]
    return found == len(some)
