"""Sweeping 512 sets at once, a bit for each. Screening the openers needs the best gain of some 100,000 large buckets.

A sweep sorts one set's codes under 64 guesses. Here one guess meets many sets. Each answer has a vector that says
which sets hold it. OR those vectors together by the answers' codes, and a set's bit is set once for each of its
buckets. The cost depends on how many answers the sets hold between them, so similar sets should go together.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from sussed._exact.kernels import state
from sussed._exact.kernels.cache import MISSING, NO_GUESS, NO_ROW, find, key_in, peaks_of, record
from sussed._exact.kernels.legality import mark_legal
from sussed._exact.kernels.neighbours import lend_ceilings
from sussed._exact.kernels.objectives import TOTAL, bound_by_gain
from sussed._exact.kernels.passes import UNFINISHED, likely_bound, members_of, split
from sussed._exact.kernels.state import BOUND, COUNT, MEMBERS, Node, Search, Tables, write_key
from sussed._kernels.arrays import WIDTH, Array, ByteMatrix, Int32s, Int64Matrix, Int64s, matrix
from sussed._kernels.primitives import Lanes, get, lowest_bit, prefetch, put, splat, to_bits
from sussed._kernels.signatures import kernel, step, wide

_SETS = 8 * WIDTH  # a bit each in a vector of bytes
_DIGITS = 8  # of a gain, in binary
_CODES = 1 << _DIGITS  # rows for one guess's colour codes, and a spare: five tiles fit, and six do not
_TOGETHER = 8  # guesses that share one pass over the answers; their codes fill a 64-bit number
# Similar guesses give an answer the same code. Spare rows keep those from competing for one place in the processor's
# cache.
_ROWS_PER_GUESS = _CODES + 9
_FEWEST = 48  # a smaller bucket is as quickly swept by itself, with borrowed ceilings
_SETS_POWER = 0.25  # so that keeping sets counts for less than ruling answers out; tried on `en-original`
_TRAIT_TILES = 16  # a rarer tile tells little


class Batch(NamedTuple):
    """Scratch space. In each ByteMatrix, a row has a bit for each set."""

    packed_table: Int64Matrix  # the colour table, with the codes of eight guesses in each number
    answers: Int32s  # those that some set holds
    holders: ByteMatrix  # for each of those: the sets that hold it
    packed_codes: Int64Matrix  # the part of `packed_table` for one vector of guesses, with a column for each of those
    allowing: ByteMatrix  # per guess: the sets at which it is legal
    seen: ByteMatrix  # per code, for each of a few guesses: the sets that have that bucket; zero between calls
    gain: ByteMatrix  # per binary digit: one guess's gains
    best: ByteMatrix  # likewise, the greatest gains in one vector of guesses
    peaks: Int64Matrix  # per set and vector of guesses: that greatest gain


def sweep_together(
    search: Search, root: Node, budgets: Iterable[tuple[int, int]], should_stop: Callable[[], bool]
) -> None:
    """Sweep the large buckets of these openers, each given with its budget. Their searches then find the bounds."""
    tables, room = search.tables, np.zeros((_CODES, 2), np.int64)
    if tables.table.itemsize > 1:  # a batch reads eight one-byte codes as one 64-bit number
        return
    traits = _traits_of(tables.places[:, tables.columns].T)
    list_for = _list_unswept.given(search, root, traits, room)
    listed = np.concatenate([room[: list_for(opener, budget)].copy() for opener, budget in budgets])
    entries, first_places = np.unique(listed[:, 0], return_index=True)
    sweep = _sweep_batch.given(search, _new_batch(tables))
    for batch in _batches(_bits_of(listed[first_places, 1]), _bits_of(traits)):
        sweep(entries[batch])
        if should_stop():
            return


def _traits_of(answers: Array) -> Array:
    """For each answer, two bits for each common tile: that it has the tile, and that it lacks it."""
    traits = np.zeros(len(answers), np.int64)
    for tile in np.argsort(-np.bincount(answers.ravel()), kind="stable")[:_TRAIT_TILES]:
        traits = 4 * traits + np.where((answers == tile).any(axis=1), 2, 1)
    return traits


def _bits_of(traits: Array) -> Array:
    """One row for each trait."""
    return np.asarray(traits >> np.arange(2 * _TRAIT_TILES)[:, None] & 1, np.bool_)


def _batches(set_traits: Array, answer_traits: Array) -> Iterator[Array]:
    """The sets, in batches that hold few answers between them. Both arguments say who has each trait.

    A batch is narrowed trait by trait, for as long as it stays full. A good trait rules out many answers and few sets.
    """
    is_waiting = np.ones(set_traits.shape[1], np.bool_)
    while is_waiting.any():
        sets, answers = np.flatnonzero(is_waiting), np.arange(answer_traits.shape[1])
        while True:
            sets_kept = np.count_nonzero(set_traits.take(sets, axis=1), axis=1)
            share_ruled_out = 1 - answer_traits.take(answers, axis=1).mean(axis=1)
            merits = np.where(sets_kept >= _SETS, share_ruled_out * sets_kept**_SETS_POWER, 0)
            if not merits.any():
                break
            trait = merits.argmax()
            sets, answers = sets[set_traits[trait, sets]], answers[answer_traits[trait, answers]]
        is_waiting[sets[:_SETS]] = False
        yield sets[:_SETS]


def _new_batch(tables: Tables) -> Batch:
    answers, guesses = tables.table.shape
    holders, allowing, seen, gain, best = (
        matrix(rows, WIDTH, np.uint8) for rows in (answers, guesses, _TOGETHER * _ROWS_PER_GUESS, _DIGITS, _DIGITS)
    )
    peaks = np.zeros((_SETS, guesses // WIDTH), np.int64)
    packed_table, packed_codes = tables.table.view(np.int64), np.zeros((WIDTH // _TOGETHER, answers), np.int64)
    return Batch(packed_table, np.zeros(answers, np.int32), holders, packed_codes, allowing, seen, gain, best, peaks)


@kernel
def _list_unswept(search: Search, root: Node, traits: Int64s, listed: Int64Matrix, opener: int, budget: int) -> int:
    """List the opener's largest buckets, until their sweeps are likely to take it to the budget. Returns their number.

    Each is listed as its cache entry, and the `traits` that all its members share.
    """
    tables, cache, stack = search.tables, search.cache, search.stack
    grouped, buckets, key = stack.grouped[0], stack.buckets[0], stack.keys[1]
    count, bound = split(search, root, wide(TOTAL), opener, budget)
    if count == UNFINISHED:  # it has reached the budget already
        return 0
    shortfall, unswept = float(budget - bound), 0
    for bucket in range(count):
        inside = members_of(grouped, buckets, bucket)
        if shortfall <= 0 or len(inside) < _FEWEST:
            break
        shortfall -= likely_bound(tables.masses, inside, 1.0) - buckets[bucket, BOUND]
        length = write_key(tables, key, stack.path[:1], inside, wide(TOTAL), min(root.turns - 1, len(inside)))
        entry = find(cache, key[:length], True)
        if entry != MISSING and peaks_of(cache, entry) == NO_ROW:
            shared = wide(-1)
            for index in range(len(inside)):
                shared &= traits[inside[index]]
            listed[unswept, 0], listed[unswept, 1] = entry, shared
            unswept += 1
    return unswept


@kernel
def _sweep_batch(search: Search, batch: Batch, entries: Int64s) -> None:
    """Give each of these cache entries the ceilings of a sweep, and the bound that follows from them."""
    table, cache = search.tables.table, search.cache
    answers = batch.answers[: _load_sets(search, batch, entries)]
    for block in range(batch.peaks.shape[1]):
        for digit in range(_DIGITS):
            put(batch.best, digit, splat(batch.best, 0))
        _gather_codes(batch, answers, block)
        for group in range(len(batch.packed_codes)):
            first = block * WIDTH + group * _TOGETHER
            if _is_legal_somewhere(batch.allowing, first):
                _mark_buckets(batch, batch.packed_codes[group, : len(answers)])
                for offset in range(_TOGETHER):
                    _count_buckets(batch, offset * _ROWS_PER_GUESS, search.tables.winning)
                    _keep_greater(batch, first + offset)
        for number in range(len(entries)):
            peak = 0
            for digit in range(_DIGITS):
                peak |= (batch.best[digit, number >> 3] >> (number & 7) & 1) << digit
            batch.peaks[number, block] = peak
    search.meter[state.WORK] += table.shape[1] * (len(answers) + _CODES) // 16  # as timed beside a sweep

    for number in range(len(entries)):
        key, peaks, gain = key_in(cache, entries[number]), batch.peaks[number], wide(0)
        for block in range(len(peaks)):
            gain = max(gain, peaks[block])
        members = key[MEMBERS : MEMBERS + key[COUNT]]
        bound = bound_by_gain(wide(TOTAL), search.tables.masses, members, gain, wide(key[state.TURNS]))
        record(cache, entries[number], bound, wide(NO_GUESS), wide(state.NO_SWEEP))
        lend_ceilings(cache, search.sketch, key, entries[number], peaks)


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
def _is_legal_somewhere(allowing: Array, first: int) -> bool:
    sets = get(allowing, first)
    for offset in range(1, _TOGETHER):
        sets = sets | get(allowing, first + offset)
    return to_bits(sets) != 0


@step
def _gather_codes(batch: Batch, answers: Array, block: int) -> None:
    """Copy the answers' codes out of the table, so that each pass reads them in one run."""
    first = block * len(batch.packed_codes)
    for index in range(len(answers)):
        prefetch(batch.packed_table, answers[index], first + len(batch.packed_codes))
        packed = batch.packed_table[answers[index], first:]
        for group in range(WIDTH // _TOGETHER):
            batch.packed_codes[group, index] = packed[group]


@step
def _mark_buckets(batch: Batch, packed: Array) -> None:
    """Fill `seen` for the few guesses whose codes these are. The first has each number's lowest byte."""
    seen = batch.seen
    for index in range(len(packed)):
        sets, codes = get(batch.holders, index), packed[index]
        for offset in range(_TOGETHER):
            code = (codes >> (8 * offset)) & 255
            row = offset * _ROWS_PER_GUESS + code
            put(seen, row, get(seen, row) | sets)


@step
def _count_buckets(batch: Batch, first: int, winning: int) -> None:
    """Add up one guess's rows of `seen` into `gain`, as on paper: a column's sum is a digit, and its carries go on."""
    seen, zero = batch.seen, splat(batch.seen, 0)
    put(seen, first + _CODES - 1, get(seen, first + winning))  # a candidate gains one more, in a row that no code has
    for digit in range(_DIGITS):
        total = zero
        for pair in range(_CODES >> (digit + 1)):
            row = first + 2 * pair
            one, other = get(seen, row), get(seen, row + 1)
            put(seen, first + pair, (one & other) | (total & (one ^ other)))
            total = total ^ one ^ other
        put(batch.gain, digit, total)
    for code in range(_CODES):
        put(seen, first + code, zero)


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
