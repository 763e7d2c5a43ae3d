"""Judging every guess by its buckets, a block of guesses at a time, so that no full table is built."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import (
    WIDTH,
    Array,
    FloatMatrix,
    Floats,
    Int32Matrix,
    Int32s,
    LaneMatrix,
    Numbers,
    lane_type,
    matrix,
)
from sussed._kernels.labels import Labeller, label_buckets, new_labeller
from sussed._kernels.runner import run_all
from sussed._kernels.signatures import kernel
from sussed._kernels.table import by_place, fill_table
from sussed._words.lexicon import Lexicon

_CELLS_PER_TASK = 1 << 19


class Pool(NamedTuple):
    """The words to tell apart, and their weights unless they are equally likely."""

    words: Numbers
    weights: Array | None = None

    def sampled(self, size: int) -> "Pool":
        """At most `size` words that stand for the pool, the same on every run. A likely word is always kept."""
        if len(self.words) <= size:
            return self
        order = np.argsort(self.words * 0x9E3779B1 % (1 << 32))  # scrambled, as neighbours in a list are alike
        if self.weights is None:
            return Pool(np.sort(self.words[order[:size]]))
        ends = self.weights[order].cumsum()
        picks = np.bincount(np.searchsorted(ends, (np.arange(size) + 0.5) * ends[-1] / size))
        return Pool(self.words[order[np.flatnonzero(picks)]], picks[picks > 0] * (ends[-1] / size))


class Buckets(NamedTuple):
    """The buckets of some guesses: one guess a row, in no order, padded with empty buckets."""

    sizes: Array
    wins: Array  # per guess: 1 if it is a candidate, so that one of its buckets is all green
    masses: Array | None = None  # each bucket's weight, if the pool has weights


def survey(lexicon: Lexicon, pool: Pool, guesses: Numbers, measure: Callable[[Buckets], Array], threads: int) -> Array:
    """The measure of each guess over the pool."""
    members = np.arange(len(pool.words), dtype=np.int32)
    weights = np.zeros(0) if pool.weights is None else pool.weights
    most = min(len(members), 3**lexicon.length)

    def judge(table: Array, count: int) -> Array:
        sizes, wins = np.zeros((count, most), np.int32), np.zeros(count, np.int32)
        masses = np.zeros((count, most if len(weights) else 0))
        arguments = (table, members, weights, 3**lexicon.length - 1, new_labeller(len(members)), sizes, wins, masses)
        used = _tally(*arguments)
        return measure(Buckets(sizes[:, :used], wins, masses[:, :used] if len(weights) else None))

    return in_blocks(lexicon, pool.words, guesses, judge, threads)


def in_blocks(
    lexicon: Lexicon, answers: Numbers, guesses: Numbers, judge: Callable[[Array, int], Array], threads: int
) -> Array:
    """What `judge` makes of each block of the colour table, given with its number of guesses, end to end."""
    dtype, tiles = lane_type(lexicon.length, len(lexicon._alphabet)), lexicon._grid[answers]
    # An odd number of vectors keeps a column of the table from falling into one set of the CPU cache.
    width = (_CELLS_PER_TASK // (len(answers) * WIDTH) | 1) * WIDTH
    starts = range(0, len(guesses), width)
    judged: dict[int, Array] = {}

    def work(start: int) -> None:
        block = guesses[start : start + width]
        table = matrix(len(answers), len(block), dtype)
        fill_table(tiles, by_place(lexicon._grid[block], dtype), table)
        judged[start] = judge(table, len(block))

    run_all(work, starts, min(threads, len(starts)))
    return np.concatenate([judged[start] for start in starts])


def parts(buckets: Buckets) -> Array:
    """The number of buckets."""
    return np.asarray(np.count_nonzero(buckets.sizes, axis=1))


@kernel
def _tally(
    table: LaneMatrix,
    members: Int32s,
    weights: Floats,
    winning: int,
    labeller: Labeller,
    sizes: Int32Matrix,
    wins: Int32s,
    masses: FloatMatrix,
) -> int:
    """Fill the last three arguments, and return the most buckets of any guess."""
    most = 0
    for guess in range(len(sizes)):
        count = label_buckets(table, members, guess, labeller)
        most = max(most, count)
        for bucket in range(count):
            sizes[guess, bucket] = labeller.sizes[bucket]
            wins[guess] += labeller.keys[labeller.homes[bucket]] == winning
            labeller.ends[labeller.homes[bucket]] = bucket
        for index in range(len(weights)):
            masses[guess, labeller.ends[labeller.labels[index]]] += weights[index]
    return most
