"""Ceilings on gain, borrowed from similar sets that were swept before.

A guess gains no more on S than it does on T, plus the members of S outside T, plus one for
being such a member. Most openers leave buckets much like those of some other opener, so this spares most sweeps.
Similar sets are found by min-hashing. That only picks which to compare: the overlap is counted exactly.
"""

import numpy as np

from sussed._exact.kernels.cache import MISSING, NO_ROW, UNKNOWN, Cache, keep_peaks, key_in, peaks_of, prefetch_peaks
from sussed._exact.kernels.state import BINS_PER_BAND, COUNT, MEMBERS, Sketch
from sussed._kernels.arrays import MIXER, Array
from sussed._kernels.primitives import publish, read
from sussed._kernels.signatures import step, wide

FEWEST = 12  # a smaller set is as quickly swept
_MOST_OUTSIDE = 2 / 3  # of the members; even so loose a match spares more sweeps than it costs, as timed on `en`


@step
def borrow_ceilings(cache: Cache, sketch: Sketch, key: Array, entry: int, peaks: Array) -> int:
    """Lower `peaks`, the ceilings on gain of each vector of guesses at the key's node, and return the greatest.

    `entry` is the node's own, or MISSING. If it was swept before, other sets seldom have better ceilings.
    """
    size, ceilings = wide(key[COUNT]), sketch.ceilings
    if size < FEWEST or not len(cache.similar):
        return size + 1
    own_row = peaks_of(cache, entry)
    if own_row != NO_ROW:
        own = cache.peaks[own_row]
        for block in range(len(ceilings)):
            ceilings[block] = own[block]
    else:
        _ask_neighbours(cache, sketch, key)
    greatest = 0
    for block in range(len(ceilings)):
        peaks[block] = min(peaks[block], ceilings[block]) if ceilings[block] < UNKNOWN else peaks[block]
        greatest = max(greatest, peaks[block])
    return min(greatest, size + 1)


@step
def _ask_neighbours(cache: Cache, sketch: Sketch, key: Array) -> None:
    """Fill the sketch's ceilings with the lowest that similar sets lend."""
    size, ceilings = wide(key[COUNT]), sketch.ceilings
    _find_slots(cache, sketch, key)
    for band in range(len(sketch.slots)):
        sketch.slots[band] = read(cache.similar, sketch.slots[band])
    for band in range(len(sketch.slots)):  # a loop of their own lets these waits for memory overlap
        prefetch_peaks(cache, sketch.slots[band])
    for index in range(size):
        sketch.marks[key[MEMBERS + index]] = 1
    for block in range(len(ceilings)):
        ceilings[block] = UNKNOWN
    for band in range(len(sketch.slots)):
        entry, seen = sketch.slots[band], 0
        for earlier in range(band):
            seen += sketch.slots[earlier] == entry
        row = NO_ROW if seen else peaks_of(cache, entry)
        if row == NO_ROW:
            continue
        other, outside = key_in(cache, entry), size
        for member in other[MEMBERS : MEMBERS + other[COUNT]]:
            outside -= sketch.marks[np.uint32(member)]
        # Its ceilings cover only its own legal guesses, so its clues must all hold here.
        if outside < _MOST_OUTSIDE * size and _is_subset(other[MEMBERS + other[COUNT] :], key[MEMBERS + size :]):
            theirs, extra = cache.peaks[row], np.uint8(min(UNKNOWN, outside + (outside > 0)))
            for block in range(len(ceilings)):
                raised = min(theirs[block], np.uint8(UNKNOWN - extra)) + extra  # their sum, but at most UNKNOWN
                ceilings[block] = min(ceilings[block], np.uint8(raised))
    for index in range(size):
        sketch.marks[key[MEMBERS + index]] = 0


@step
def lend_ceilings(cache: Cache, sketch: Sketch, key: Array, entry: int, peaks: Array) -> None:
    """Keep a swept node's ceilings where similar sets will find them."""
    if entry != MISSING and key[COUNT] >= FEWEST and len(cache.similar) and keep_peaks(cache, entry, peaks):
        _find_slots(cache, sketch, key)
        for band in range(len(sketch.slots)):
            publish(cache.similar, sketch.slots[band], entry)


@step
def _find_slots(cache: Cache, sketch: Sketch, key: Array) -> None:
    """Deal the members into bins by a hash. Similar sets are likely to share the least of a band of bins."""
    least, bins = sketch.least, len(sketch.least)
    for index in range(bins):
        least[index] = 1 << 31
    for index in range(key[COUNT]):
        mixed = (key[MEMBERS + index] + 1) * MIXER
        mixed = (mixed ^ mixed >> 29) * MIXER >> 33 & 0x7FFFFFFF
        least[mixed & (bins - 1)] = min(least[mixed & (bins - 1)], mixed)
    for band in range(len(sketch.slots)):
        mixed = 0
        for offset in range(BINS_PER_BAND):
            mixed = (mixed + least[band * BINS_PER_BAND + offset]) * MIXER
        sketch.slots[band] = mixed >> 32 & (len(cache.similar) - 1)


@step
def _is_subset(some: Array, whole: Array) -> bool:
    """Both are sorted."""
    found = 0
    for index in range(len(whole)):
        found += found < len(some) and some[found] == whole[index]
    return found == len(some)
