"""Sweeping 512 sets at once, a bit for each. Screening the openers needs the best gain of some 100,000 large buckets.

A sweep sorts one set's codes under 64 guesses. Here one guess meets many sets. Each answer has a vector that says
which sets hold it. OR those vectors together by the answers' codes, and a set's bit is set once for each of its
buckets. The cost depends on how many answers the sets hold between them, so similar sets should go together.
"""

from typing import NamedTuple

import numpy as np

from sussed._exact.kernels import state
from sussed._exact.kernels.cache import NO_GUESS, key_in, record
from sussed._exact.kernels.legality import mark_legal
from sussed._exact.kernels.neighbours import lend_ceilings
from sussed._exact.kernels.objectives import TOTAL, bound_by_gain
from sussed._exact.kernels.state import COUNT, MEMBERS, Search, Tables
from sussed._kernels.arrays import WIDTH, Array, ByteMatrix, Int32s, Int64Matrix, Int64s, LaneMatrix, matrix
from sussed._kernels.primitives import Lanes, cell_bits, get, lowest_bit, prefetch, put, splat, to_bits
from sussed._kernels.signatures import kernel, step

SETS = 8 * WIDTH  # a bit each in a vector of bytes
_DIGITS = 10  # of a gain, in binary
MOST_GAIN = (1 << _DIGITS) - 1
# Similar guesses give an answer the same code. Spare rows keep those from competing for one place in the processor's
# cache.
_SPARE_ROWS = 22


class Batch(NamedTuple):
    """Scratch space. In each ByteMatrix, a row has a bit for each set.

    A group is the few guesses whose codes fill a 64-bit number, the first in its lowest bits: eight, or four for words
    of more than five tiles. They share one pass over the answers.
    """

    packed_table: Int64Matrix  # the colour table, with a group's codes in each number
    codes: LaneMatrix  # per guess: the codes that it can get
    code_counts: Int64s  # per guess: their number
    answers: Int32s  # those that some set holds
    holders: ByteMatrix  # for each of those: the sets that hold it
    packed_codes: Int64Matrix  # the part of `packed_table` for one vector of guesses, with a column for each of those
    allowing: ByteMatrix  # per guess: the sets at which it is legal
    seen: ByteMatrix  # per code, for each guess of a group: the sets that have that bucket; zero between calls
    carries: ByteMatrix  # from one binary digit of a sum to the next
    gain: ByteMatrix  # per binary digit: one guess's gains
    best: ByteMatrix  # likewise, the greatest gains in one vector of guesses
    peaks: Int64Matrix  # per set and vector of guesses: that greatest gain


def new_batch(tables: Tables, most_buckets: int) -> Batch:
    (answers, guesses), codes, group = tables.table.shape, tables.winning + 1, 8 // tables.table.itemsize
    return Batch(
        packed_table=tables.table.view(np.int64),
        codes=np.zeros((guesses, most_buckets), tables.table.dtype),
        code_counts=np.zeros(guesses, np.int64),
        answers=np.zeros(answers, np.int32),
        holders=matrix(answers, WIDTH, np.uint8),
        packed_codes=np.zeros((WIDTH // group, answers), np.int64),
        allowing=matrix(guesses, WIDTH, np.uint8),
        seen=matrix(group * (codes + _SPARE_ROWS), WIDTH, np.uint8),
        carries=matrix(most_buckets // 2 + 2, WIDTH, np.uint8),
        gain=matrix(_DIGITS, WIDTH, np.uint8),
        best=matrix(_DIGITS, WIDTH, np.uint8),
        peaks=np.zeros((SETS, guesses // WIDTH), np.int64),
    )


@kernel
def sweep_batch(search: Search, batch: Batch, entries: Int64s) -> None:
    """Give each of these cache entries the ceilings of a sweep, and the bound that follows from them."""
    table, cache = search.tables.table, search.cache
    if not batch.code_counts[0]:
        _list_codes(table, batch)
    answers = batch.answers[: _load_sets(search, batch, entries)]
    for block in range(batch.peaks.shape[1]):
        _sweep_vector(search.tables, batch, answers, block)
        _write_peaks(batch, block)
    search.meter[state.WORK] += table.shape[1] * len(answers) // 16  # as timed beside a sweep

    for number in range(len(entries)):
        key, peaks, gain = key_in(cache, entries[number]), batch.peaks[number], 0
        for block in range(len(peaks)):
            gain = max(gain, peaks[block])
        members = key[MEMBERS : MEMBERS + key[COUNT]]
        bound = bound_by_gain(TOTAL, search.tables.masses, members, gain, key[state.TURNS])
        record(cache, entries[number], bound, NO_GUESS, state.NO_SWEEP)
        lend_ceilings(cache, search.sketch, key, entries[number], peaks)


@step
def _list_codes(table: Array, batch: Batch) -> None:
    """Fill `codes` and `code_counts`, a vector of guesses at a time. `seen` has a column for each of them meanwhile."""
    seen = batch.seen
    for first in range(0, table.shape[1], WIDTH):
        for answer in range(len(table)):
            codes = table[answer, first:]
            for lane in range(WIDTH):
                if not seen[codes[lane], lane]:
                    seen[codes[lane], lane] = 1
                    batch.codes[first + lane, batch.code_counts[first + lane]] = codes[lane]
                    batch.code_counts[first + lane] += 1
        for row in range(len(seen)):
            put(seen, row, splat(seen, 0))


@step
def _load_sets(search: Search, batch: Batch, entries: Array) -> int:
    """Fill `holders`, `answers` and `allowing`, and return the number of answers."""
    holders, allowing, legal = batch.holders, batch.allowing, search.blocks[1, state.LEGAL]
    for answer in range(len(holders)):
        put(holders, answer, splat(holders, 0))
    for guess in range(len(allowing)):
        put(allowing, guess, splat(allowing, 0 if search.tables.binding else 255))
    for number in range(len(entries)):
        key, byte, bit = key_in(search.cache, entries[number]), number >> 3, 1 << (number & 7)
        for index in range(key[COUNT]):
            holders[key[MEMBERS + index], byte] |= bit
        if search.tables.binding:
            mark_legal(legal, search.tables.facts, key[MEMBERS + key[COUNT] :])
            for block in range(len(legal)):
                lanes = legal[block]
                while lanes:
                    allowing[block * WIDTH + lowest_bit(lanes), byte] |= bit
                    lanes &= lanes - 1
    count = 0  # from here on, row i of `holders` belongs to answers[i], so that a pass reads them in order
    for answer in range(len(holders)):
        if to_bits(get(holders, answer)):
            batch.answers[count] = answer
            put(holders, count, get(holders, answer))
            count += 1
    return count


@step
def _sweep_vector(tables: Tables, batch: Batch, answers: Array, block: int) -> None:
    """Fill `best`."""
    together = 64 // cell_bits(tables.table)
    for digit in range(_DIGITS):
        put(batch.best, digit, splat(batch.best, 0))
    _gather_codes(batch, answers, block, WIDTH // together)
    for group in range(WIDTH // together):
        first, packed = block * WIDTH + group * together, batch.packed_codes[group, : len(answers)]
        if _is_legal_somewhere(batch.allowing[first : first + together]):
            _mark_buckets(tables, batch, packed)
            for place in range(together):
                _count_buckets(tables, batch, first + place, _first_row(tables, place))
                _keep_greater(batch, first + place)


@step
def _is_legal_somewhere(allowing: Array) -> bool:
    sets = get(allowing, 0)
    for guess in range(1, len(allowing)):
        sets = sets | get(allowing, guess)
    return to_bits(sets) != 0


@step
def _gather_codes(batch: Batch, answers: Array, block: int, groups: int) -> None:
    """Copy the answers' codes out of the table, so that each pass reads them in one run."""
    for index in range(len(answers)):
        for ahead in range(0, groups, 8):
            prefetch(batch.packed_table, answers[index], (block + 1) * groups + ahead)
        packed = batch.packed_table[answers[index], block * groups :]
        for group in range(groups):
            batch.packed_codes[group, index] = packed[group]


@step
def _first_row(tables: Tables, place: int) -> int:
    """Where the rows of `seen` start for the guess at this place of a group."""
    return place * (tables.winning + 1 + _SPARE_ROWS)


@step
def _mark_buckets(tables: Tables, batch: Batch, packed: Array) -> None:
    """Fill `seen` for the group whose codes these are."""
    seen, holders, bits = batch.seen, batch.holders, cell_bits(tables.table)
    for index in range(len(packed)):
        sets, codes = get(holders, index), packed[index]
        for place in range(64 // bits):
            row = _first_row(tables, place) + (codes >> (bits * place) & ((1 << bits) - 1))
            put(seen, row, get(seen, row) | sets)


@step
def _count_buckets(tables: Tables, batch: Batch, guess: int, first: int) -> None:
    """Add up one guess's rows of `seen` into `gain`, as on paper: a column's sum is a digit, and its carries go on."""
    seen, carries, codes = batch.seen, batch.carries, batch.codes[guess, : batch.code_counts[guess]]
    total = get(seen, first + tables.winning)  # a candidate gains one more
    count = (len(codes) + 1) // 2
    for pair in range(count):
        one, other = _take(seen, first + codes[pair]), _take(seen, first + codes[len(codes) - 1 - pair])
        total = _add_two(total, one, other, carries, pair)
    put(batch.gain, 0, total)
    for digit in range(1, _DIGITS):
        total = splat(seen, 0)
        put(carries, count, total)  # to pair with an odd one out
        count = (count + 1) // 2
        for pair in range(count):
            total = _add_two(total, get(carries, 2 * pair), get(carries, 2 * pair + 1), carries, pair)
        put(batch.gain, digit, total)


@step
def _take(seen: Array, row: int) -> Lanes:
    """The row is cleared, so the middle one of an odd number, which is taken twice, counts once."""
    sets = get(seen, row)
    put(seen, row, splat(seen, 0))
    return sets


@step
def _add_two(total: Lanes, one: Lanes, other: Lanes, carries: Array, row: int) -> Lanes:
    """Bit by bit, the low digit of the three's sum. The high one goes to this row of `carries`."""
    put(carries, row, (one & other) | (total & (one ^ other)))
    return total ^ one ^ other


@step
def _write_peaks(batch: Batch, block: int) -> None:
    """Turn `best` into a number for each set."""
    for bit in range(8):
        for byte in range(WIDTH):
            peak = 0
            for digit in range(_DIGITS):
                peak |= (batch.best[digit, byte] >> bit & 1) << digit
            batch.peaks[8 * byte + bit, block] = peak


@step
def _keep_greater(batch: Batch, guess: int) -> None:
    """Copy `gain` to `best` for the sets where it is greater, and the guess is legal."""
    gain, best = batch.gain, batch.best
    is_greater = splat(gain, 0)
    for digit in range(_DIGITS):  # where two digits differ, the one of `gain` decides, and a higher digit overrules it
        is_greater = _choose(get(gain, digit) ^ get(best, digit), get(gain, digit), is_greater)
    is_greater = is_greater & get(batch.allowing, guess)
    for digit in range(_DIGITS):
        put(best, digit, _choose(is_greater, get(gain, digit), get(best, digit)))


@step
def _choose(mask: Lanes, where_set: Lanes, where_clear: Lanes) -> Lanes:
    """Bit by bit."""
    return where_clear ^ (mask & (where_set ^ where_clear))
