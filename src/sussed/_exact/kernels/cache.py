"""What the search has proved about each node, shared by all threads without locks.

An entry holds its whole key, and a hit compares all of it. Entries never move, and each field is
true by itself whenever it is read, so a race between threads can lose a fact but never make one up.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import CACHE_LINE, MIXER, Array, ByteMatrix, Int32s, Int64s
from sussed._kernels.primitives import claim, lift, prefetch, publish, read
from sussed._kernels.signatures import inlined_step, step, wide

# An entry starts with two 64-bit costs, which take four cells. Its other fields follow, and then its key.
_LOWER, _EXACT = range(2)
_EFFORT, _GUESS, _PEAKS, _KEY_LENGTH, _HEADER = range(4, 9)
_FIRST_ENTRY = 2  # entries start on even cells, and none on the cell that stands for MISSING
# Cache.used
_CELLS, _ENTRIES, _ROWS = range(3)

_PLACE_BITS = 40
_BYTES_PER_SLOT = 128
NO_GUESS = NO_ROW = -1
MISSING = 0
UNKNOWN = 255  # in `peaks`, it stands for any greater ceiling too


class Cache(NamedTuple):
    slots: Int64s  # open addressing: the top bits of a key's hash, over its entry's place
    cells: Int32s  # the entries, end to end
    costs: Int64s  # the same memory, two cells at a time
    used: Int64s
    similar: Int64s  # entries by a hash that similar sets tend to share; see neighbours.py
    peaks: ByteMatrix  # a row for some entries: a ceiling on the gains in each vector of guesses
    first_row: int  # rows are numbered on from those of earlier `peaks`, so that no entry's old row is taken for a new


def new_cache(size: int, vectors: int = 0) -> Cache:
    """An empty cache of at most about `size` bytes. It lends ceilings only if given the vectors of guesses."""
    slots = np.zeros(1 << max(3, (size // _BYTES_PER_SLOT).bit_length() - 1), np.int64)
    similar = np.zeros(len(slots) // 4 if vectors else 0, np.int64)
    peaks = np.empty((size // 6 // vectors if vectors else 0, vectors), np.uint8)
    costs = np.empty(max(1, (size - slots.nbytes - similar.nbytes - peaks.nbytes) // 8), np.int64)
    return Cache(slots, costs.view(np.int32), costs, np.array([_FIRST_ENTRY, 0, 0], np.int64), similar, peaks, 0)


def is_full(cache: Cache) -> bool:
    """Whether an entry has found no room."""
    used = cache.used.tolist()
    return used[_CELLS] > len(cache.cells) or 4 * (used[_ENTRIES] - 1) > 3 * len(cache.slots)


def has_no_rows_left(cache: Cache) -> bool:
    return 0 < len(cache.peaks) <= cache.used.item(_ROWS) - cache.first_row


def with_new_rows(cache: Cache) -> Cache:
    """The same entries, with all their ceilings forgotten. The latest ceilings are the ones worth borrowing.

    Threads may go on with the old cache, which has no rows left. Each cache may be renewed only once.
    """
    first_row = cache.used.item(_ROWS)
    return cache._replace(similar=np.zeros_like(cache.similar), peaks=np.empty_like(cache.peaks), first_row=first_row)


def entries(cache: Cache) -> Iterator[tuple[Array, int]]:
    """Each key with its lower bound, from a cache that is idle and not full. A key may come twice."""
    cells, entry = cache.cells, _FIRST_ENTRY
    while entry < cache.used[_CELLS]:
        key = key_in(cache, entry)
        cost = cache.costs[entry // 2 + (_LOWER if cells[entry + _GUESS] == NO_GUESS else _EXACT)]
        yield key, int(cost)
        entry += _entry_cells(len(key))


@step
def _entry_cells(key_length: int) -> int:
    return _HEADER + key_length + key_length % 2


@step
def find(cache: Cache, key: Array, create: bool) -> int:
    """The place of the key's entry. MISSING if there is none and either no wish or no room for one."""
    slots, cells, costs, used = cache.slots, cache.cells, cache.costs, cache.used
    mixed = 0
    for index in range(len(key)):  # no term waits for the one before
        term = ((index << 32) + key[index] + 1) * MIXER
        mixed += (term ^ term >> 29) * MIXER
    mixed ^= mixed >> 29
    tag = mixed >> _PLACE_BITS
    slot = mixed & (len(slots) - 1)
    for _ in range(len(slots)):
        held = read(slots, slot)
        if not held:
            break
        entry = held & ((1 << _PLACE_BITS) - 1)
        if held >> _PLACE_BITS == tag and cells[entry + _KEY_LENGTH] == len(key):
            same = 0
            while same < len(key) and cells[entry + _HEADER + same] == key[same]:
                same += 1
            if same == len(key):
                return entry
        slot = (slot + 1) & (len(slots) - 1)
    if not create or 4 * claim(used, _ENTRIES, 1) > 3 * len(slots):
        return MISSING
    entry = claim(used, _CELLS, _entry_cells(len(key)))
    if entry + _entry_cells(len(key)) > len(cells):
        return MISSING
    costs[entry // 2 + _LOWER] = cells[entry + _EFFORT] = 0
    cells[entry + _GUESS], cells[entry + _PEAKS], cells[entry + _KEY_LENGTH] = NO_GUESS, NO_ROW, len(key)
    for index in range(len(key)):
        cells[entry + _HEADER + index] = key[index]
    publish(slots, slot, tag << _PLACE_BITS | entry)
    return entry


@step
def recall(cache: Cache, entry: int) -> tuple[int, int, int]:
    """A lower bound, the guess that meets it or NO_GUESS, and the effort already spent."""
    if entry == MISSING:
        return 0, NO_GUESS, 0
    guess = read(cache.cells, entry + _GUESS)
    bound = read(cache.costs, entry // 2 + (_LOWER if guess == NO_GUESS else _EXACT))
    return bound, guess, read(cache.cells, entry + _EFFORT)


@step
def record(cache: Cache, entry: int, bound: int, guess: int, effort: int) -> None:
    """Store what `recall` returns."""
    if entry == MISSING:
        return
    if guess == NO_GUESS:
        lift(cache.costs, entry // 2 + _LOWER, bound)
        lift(cache.cells, entry + _EFFORT, effort)
    else:
        # Every thread that settles a node finds the same cost and guess.
        publish(cache.costs, entry // 2 + _EXACT, bound)
        publish(cache.cells, entry + _GUESS, guess)


@step
def keep_peaks(cache: Cache, entry: int, peaks: Array) -> bool:
    """Write them to the entry's row of `peaks`, or else to a free one. False if there is none."""
    row = peaks_of(cache, entry)
    if row == NO_ROW:
        row = claim(cache.used, _ROWS, 1) - cache.first_row
    if row >= len(cache.peaks):
        return False
    for block in range(len(peaks)):
        cache.peaks[row, block] = min(peaks[block], UNKNOWN)
    publish(cache.cells, entry + _PEAKS, cache.first_row + row)
    return True


@step
def peaks_of(cache: Cache, entry: int) -> int:
    row = NO_ROW if entry == MISSING else read(cache.cells, entry + _PEAKS) - cache.first_row
    return row if 0 <= row < len(cache.peaks) else NO_ROW


@step
def prefetch_peaks(cache: Cache, entry: int) -> None:
    row = peaks_of(cache, entry)
    for block in range(0, cache.peaks.shape[1], CACHE_LINE):
        prefetch(cache.peaks, row, block)


@inlined_step
def key_in(cache: Cache, entry: int) -> Array:
    start = entry + _HEADER
    return cache.cells[start : start + wide(cache.cells[entry + _KEY_LENGTH])]
