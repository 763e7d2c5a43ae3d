"""The arrays that the exact search works on.

Inside the search an answer is a row of the colour table, a guess is a column, and a node is a
sorted array of answers, its members. A node's level is the number of guesses played since the root.
"""

from typing import NamedTuple

import numpy as np

from sussed._exact.kernels.cache import Cache
from sussed._exact.kernels.legality import add_clues
from sussed._kernels.arrays import (
    WIDTH,
    Array,
    Bytes,
    Int32Matrix,
    Int32s,
    Int64Matrices,
    Int64Matrix,
    Int64s,
    LaneMatrix,
    LanesInAnyOrder,
    matrix,
)
from sussed._kernels.buckets import Labeller, Sorter, new_labeller, new_sorter
from sussed._kernels.signatures import step, wide

IMPOSSIBLE = 1 << 42  # the cost of a node that has no tree; one for each of 500,000 buckets still adds up in 64 bits
ENDLESS = 1 << 62  # no limit on work or tries
EXACT = 0  # the breadth of a search that tries every guess
_BANDS, BINS_PER_BAND = 4, 2  # powers of two; each band may find one similar set
_MOST_FAMILIES = 256  # that are tried in one set

# The cells of Search.meter: how to search, the work done and allowed, and the size of the last family with no tree.
BREADTH, CERTIFYING, HALTED, WORK, WORK_LIMIT, NODES, CALLBACK, CALLBACK_AT, FAMILY_SIZE, _METER_CELLS = range(10)
# Why a search halted.
RUNNING, STOPPED, TOO_DEEP = range(3)
# The columns of Stack.buckets.
START, SIZE, BOUND, CODE, SPENT, TIGHTNESS, MET_BUDGET, _BUCKET_FIELDS = range(8)
# The efforts that a bound may rest on, in rising order. passes.py says which of them a bucket gets.
UNSEEN = -1  # none: the bucket was not looked at yet
NO_SWEEP = 0  # its size, its candidates and the cache
FAMILIES = 1  # whether one of its families has no tree
ONE_LEVEL = 2  # a sweep; and on a small set, a look at the buckets of its best guesses
HALFWAY = 3  # on a large set, that look too; on a small one, TWO_LEVELS
TWO_LEVELS = 4  # sweeps of those buckets
HAS_TREE = 5  # whether it has any tree
FULL = 6
# The cells of a cache key. Its members and then its clues follow.
QUESTION, TURNS, COUNT, MEMBERS = range(4)
# The rows of Search.blocks.
PEAK, SWEPT, LEGAL, CANDIDATES, DROPPED, ALIKE, _BLOCK_FIELDS = range(7)


class Node(NamedTuple):
    """The guesses that led here are in `Stack.path`."""

    members: Int32s
    level: int
    turns: int
    branches: int  # no guess leaves more buckets unsolved


class Question(NamedTuple):
    """What is asked about a node."""

    objective: int  # see objectives.py
    effort: int
    budget: int  # from this cost up, a bound will do


class Tables(NamedTuple):
    """The problem as the search sees it. No thread changes it."""

    table: LaneMatrix  # the colour table
    by_columns: LanesInAnyOrder  # the same, or in a long search a copy from which one guess is quicker to read
    columns: Int32s  # per answer: the guess that is the same word
    places: LaneMatrix  # the guesses' tiles
    masses: Int64s  # per answer, falling; empty if all are equally likely
    families: Int32Matrix  # see families.py
    facts: Int64Matrix  # see legality.py; empty in normal mode
    binding: int  # the kinds of clue that guesses must obey; see legality.py
    winning: int  # the all-green code


class Stack(NamedTuple):
    """Per level, the node and the guess being tried."""

    path: Int64s  # the guess
    keys: Int32Matrix  # the node's cache key
    grouped: Int32Matrix  # the members, bucket by bucket
    buckets: Int64Matrices  # the buckets that need searching, largest first
    families: Int64Matrices  # the node's large families
    family: Int32Matrix  # the members of the one being searched
    tally: Int32s  # scratch space for listing them, shared by all levels


class Sketch(NamedTuple):
    """Scratch space for finding similar sets."""

    least: Int64s  # per bin: the least hash of a member
    slots: Int64s  # per band: where to look in Cache.similar
    marks: Bytes  # per answer: zero between calls
    ceilings: Bytes  # per vector of guesses


class Search(NamedTuple):
    """All that one thread needs. Threads share the tables, the cache and the stop flag."""

    tables: Tables
    cache: Cache
    stop: Int64s
    # What each level's sweep has found. Row 0 is the root's ceilings, so level n has row n + 1.
    gains: LaneMatrix  # per guess: its number of buckets, plus one for a candidate
    largest_bucket: LaneMatrix  # per guess: it has a bucket of at least this size
    blocks: Int64Matrices  # per vector of guesses: a ceiling on its gains, and which of its lanes are what
    stack: Stack
    sorter: Sorter
    labeller: Labeller
    sketch: Sketch
    meter: Int64s


def new_search(tables: Tables, cache: Cache, stop: Array, root_peaks: Array, levels: int) -> Search:
    """One thread's state, with room for this many levels."""
    answers, guesses = tables.table.shape
    most_clues = 2 * len(tables.places) * levels if tables.binding else 0
    gains, largest = (matrix(levels + 1, guesses, tables.table.dtype) for _ in range(2))
    blocks = np.zeros((levels + 1, _BLOCK_FIELDS, guesses // WIDTH), np.int64)
    blocks[0, PEAK] = root_peaks
    stack = Stack(
        np.zeros(levels, np.int64),
        np.zeros((levels, MEMBERS + answers + most_clues), np.int32),
        np.zeros((levels, answers), np.int32),
        np.zeros((levels, answers + 1, _BUCKET_FIELDS), np.int64),
        np.zeros((levels, _MOST_FAMILIES, 2), np.int64),
        np.zeros((levels, answers), np.int32),
        np.zeros(tables.families.size, np.int32),
    )
    sorter = new_sorter(answers, guesses, tables.table.dtype)
    least, slots = np.zeros(_BANDS * BINS_PER_BAND, np.int64), np.zeros(_BANDS, np.int64)
    sketch = Sketch(least, slots, np.zeros(answers, np.uint8), np.zeros(guesses // WIDTH, np.uint8))
    meter = np.zeros(_METER_CELLS, np.int64)
    return Search(tables, cache, stop, gains, largest, blocks, stack, sorter, new_labeller(answers), sketch, meter)


@step
def write_key(tables: Tables, key: Array, path: Array, members: Array, question: int, turns: int) -> int:
    """Write all that a node's cost depends on (the question, turns, members, clues), and return its length."""
    key[QUESTION], key[TURNS], key[COUNT] = question, turns, len(members)
    for index in range(len(members)):
        key[MEMBERS + index] = members[index]
    clues = 0
    if tables.binding:
        for level in range(len(path)):
            code = wide(tables.table[members[0], path[level]])
            clues = add_clues(key[MEMBERS + len(members) :], clues, tables.places, path[level], code, tables.binding)
    return MEMBERS + len(members) + clues
