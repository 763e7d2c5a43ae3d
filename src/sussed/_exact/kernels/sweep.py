"""Listing a node's guesses by falling gain, counting buckets only as far as the list is read.

A guess's gain is its number of buckets, plus one if it is a candidate. The less it gains, the more it
must cost: see `bound_by_gain` in objectives.py.
"""

import numpy as np

from sussed._exact.kernels import state
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.legality import add_clues, mark_legal
from sussed._exact.kernels.state import ALIKE, CANDIDATES, DROPPED, LEGAL, PEAK, SWEPT, WORK, Node, Search, Tables
from sussed._kernels.arrays import WIDTH, Array
from sussed._kernels.buckets import count_distinct, longest_run
from sussed._kernels.primitives import count_bits, keep, largest, load, lowest_bit, put, splat, store, to_bits
from sussed._kernels.signatures import step, wide

GATHER_COST = 9  # picking codes out one by one is about this much slower than loading vectors


@step
def inherit_peaks(search: Search, node: Node) -> None:
    """A guess gains no more on a subset, and no guess becomes legal again."""
    blocks, row = search.blocks, node.level + 1
    for block in range(blocks.shape[2]):
        blocks[row, PEAK, block] = blocks[row - 1, PEAK, block]


@step
def open_sweep(search: Search, node: Node, key: Array, least: int) -> None:
    """Prepare the rest of a node's row, for guesses that gain at least `least`. If few are legal, sweep them now."""
    tables, blocks, members, row = search.tables, search.blocks, node.members, node.level + 1
    for block in range(blocks.shape[2]):
        blocks[row, SWEPT, block] = blocks[row, CANDIDATES, block] = blocks[row, DROPPED, block] = 0
    for index in range(len(members)):
        guess = tables.columns[members[index]]
        blocks[row, CANDIDATES, guess // WIDTH] |= 1 << (guess % WIDTH)
    mark_legal(blocks[row, LEGAL], tables.facts, key[state.MEMBERS + len(members) :])
    if not tables.binding:
        return
    lanes = vectors = 0
    for block in range(blocks.shape[2]):
        legal = count_bits(blocks[row, LEGAL, block])
        if not legal:
            blocks[row, PEAK, block] = 0
        elif blocks[row, PEAK, block] >= max(1, least):
            lanes, vectors = lanes + legal, vectors + 1
    if lanes * GATHER_COST < vectors * WIDTH:
        _sweep_legal(search, members, row, least)


@step
def _sweep_legal(search: Search, members: Array, row: int, least: int) -> None:
    """Count the buckets of the legal guesses that may gain `least`, packed into as few vectors as hold them."""
    table, gains, blocks, sorter, meter = search.tables.table, search.gains, search.blocks, search.sorter, search.meter
    rows, packed = sorter.rows, sorter.packed
    filled = 0
    for block in range(blocks.shape[2]):
        if blocks[row, PEAK, block] < max(1, least):
            continue
        store(gains, row, block * WIDTH, splat(gains, 0))
        blocks[row, PEAK, block], blocks[row, SWEPT, block] = 0, 1
        bits = blocks[row, LEGAL, block]
        while bits:
            packed[filled] = block * WIDTH + lowest_bit(bits)
            filled += 1
            bits &= bits - 1
    for first in range(0, filled, WIDTH):
        # A slice, because Numba would test `first + lane` for a negative index, in the hottest loop of strict mode.
        guesses = packed[first : min(first + WIDTH, filled)]
        for index in range(len(members)):
            codes = table[members[index]]
            for lane in range(len(guesses)):
                rows[index, lane] = codes[guesses[lane]]
        counts = count_distinct(sorter, len(members), table, members[:0], 0)
        put(rows, 1, longest_run(rows, len(members)))
        put(rows, 0, counts)
        for lane in range(len(guesses)):
            guess = guesses[lane]
            gain = rows[0, lane] + _is_candidate(blocks, row, guess)
            gains[row, guess], search.largest_bucket[row, guess] = gain, rows[1, lane]
            blocks[row, PEAK, guess // WIDTH] = max(gain, blocks[row, PEAK, guess // WIDTH])
        meter[WORK] += GATHER_COST * len(members)


@step
def next_guess(search: Search, node: Node, after: int, least: int) -> tuple[int, int]:
    """The guess that follows `after`, by falling gain and then by column, and its gain.

    If none left gains at least `least`: NO_GUESS, and a ceiling on the gains of all that are left.
    The order depends on nothing else, which makes trees the same for any budget or thread count.
    """
    gains, blocks = search.gains, search.blocks
    table, sorter, meter, members = search.tables.table, search.sorter, search.meter, node.members
    size, rows, row = len(members), sorter.rows, node.level + 1
    gain = size + 1 if after == NO_GUESS else wide(gains[row, after])
    start = after + 1
    while gain >= least:
        for block in range(start // WIDTH, blocks.shape[2]):
            if blocks[row, PEAK, block] < gain:
                continue
            column = block * WIDTH
            if not blocks[row, SWEPT, block]:
                for index in range(size):
                    put(rows, index, load(table, members[index], column))
                upcoming = _next_unswept(blocks[row, PEAK], blocks[row, SWEPT], block, gain)
                counts = count_distinct(sorter, size, table, members, upcoming * WIDTH)
                counts = keep(counts + keep(splat(gains, 1), blocks[row, CANDIDATES, block]), blocks[row, LEGAL, block])
                store(gains, row, column, counts)
                blocks[row, PEAK, block], blocks[row, SWEPT, block] = largest(counts), 1
                if largest(counts) >= least:  # or none of it is read: a search for a total never lowers `least`
                    store(search.largest_bucket, row, column, longest_run(rows, size))
                meter[WORK] += size
            found = to_bits(load(gains, row, column) == splat(gains, gain)) & (-1 << max(0, start - column))
            found &= ~blocks[row, DROPPED, block]
            if found:
                return column + lowest_bit(found), gain
        peak = 0
        for block in range(blocks.shape[2]):
            peak = max(peak, blocks[row, PEAK, block])
        gain, start = min(gain - 1, peak), 0
    return NO_GUESS, gain


@step
def _next_unswept(peaks: Array, swept: Array, after: int, gain: int) -> int:
    """The next vector that must be swept to find all guesses of this gain, or else the last."""
    for block in range(np.uint32(after + 1), np.uint32(len(peaks))):
        if peaks[block] >= gain and not swept[block]:
            return wide(block)
    return len(peaks) - 1


@step
def drop_guesses_like(tables: Tables, blocks: Array, meter: Array, guess: int, stuck: Array, clues: Array) -> None:
    """The guess left the members in `stuck` without a tree. So does any that keeps them together and binds as much.

    A guess earns the clue "no e in place 2" by having e there, just as it earns "e in place 2". So another guess gives
    a clue if the clue's fact is true of that guess, whether the clue affirms or denies it. `clues` is scratch space.
    """
    table = tables.table
    count = add_clues(clues, 0, tables.places, guess, table[stuck[0], guess], tables.binding)
    binding_as_much = blocks[ALIKE]
    for block in range(len(binding_as_much)):
        binding_as_much[block] = blocks[LEGAL, block] & ~blocks[DROPPED, block]
    for clue in clues[:count]:
        fact = tables.facts[clue >> 1]
        for block in range(len(binding_as_much)):
            binding_as_much[block] &= fact[block]
    for block in range(len(binding_as_much)):
        alike, index = binding_as_much[block], 1
        while alike and index < len(stuck):
            alike &= to_bits(load(table, stuck[index], block * WIDTH) == load(table, stuck[0], block * WIDTH))
            index += 1
        blocks[DROPPED, block] |= alike
        meter[WORK] += index // 2  # nothing is sorted, so a vector costs about half as much


@step
def most_buckets(search: Search, node: Node) -> int:
    """The most buckets that a legal guess makes. A candidate makes one fewer than it gains."""
    most, guess = 1, NO_GUESS
    while True:
        guess, gain = next_guess(search, node, guess, most + 1)
        if guess == NO_GUESS:
            return most
        most = max(most, gain - _is_candidate(search.blocks, node.level + 1, guess))


@step
def _is_candidate(blocks: Array, row: int, guess: int) -> int:
    return wide(blocks[row, CANDIDATES, guess // WIDTH] >> (guess % WIDTH) & 1)
