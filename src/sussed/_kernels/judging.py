"""Judging every guess by its buckets alone: by their sizes, or by an estimate of the guesses that they take."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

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
    Uint32Matrix,
    lane_type,
    matrix,
)
from sussed._kernels.buckets import Labeller, label_buckets, new_labeller
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import Kernel, kernel, step, wide
from sussed._kernels.table import by_place, fill_table

# On the English lists, this solver's optimal trees spend about this many guesses a word on a bucket, times the square
# of the bucket's entropy in nats, over the least that a bucket can cost.
_EXCESS = 0.027
_CELLS_PER_BLOCK = 1 << 19  # so that a block stays in the processor's cache
_MOST_DENSE = 729  # colour codes, for a tally of each to stay in the processor's cache


class Targets(NamedTuple):
    """The words to tell apart, and their weights unless they are equally likely."""

    words: Numbers
    weights: Array | None = None

    def sampled(self, size: int) -> "Targets":
        """At most `size` words that stand for these, the same on every run. A likely word is always kept."""
        if len(self.words) <= size:
            return self
        order = np.argsort(scrambled(self.words))
        if self.weights is None:
            return Targets(np.sort(self.words[order[:size]]))
        # Lay the weights end to end, and pick the words that lie under evenly spaced points.
        ends = self.weights[order].cumsum()
        points = (np.arange(size) + 0.5) * ends[-1] / size
        picks = np.bincount(np.searchsorted(ends, points))
        return Targets(self.words[order[np.flatnonzero(picks)]], picks[picks > 0] * (ends[-1] / size))


def weighted_targets(words: Numbers, weights: Array) -> Targets:
    """These words with their part of all words' `weights`, unless that makes them equally likely."""
    theirs = weights[words]
    return Targets(words, theirs if np.ptp(theirs) else None)


def scrambled(words: Numbers) -> Array:
    """A key for sorting words into a fixed but mixed order, as neighbours in a list are alike."""
    return words.astype(np.int64) * 0x9E3779B1 % (1 << 32)  # Fibonacci hashing


class Buckets(NamedTuple):
    """The buckets of some guesses: one guess a row, in no order, padded with empty buckets."""

    sizes: Array
    wins: Array  # per guess: 1 if it is a candidate, so that one of its buckets is all green
    masses: Array | None = None  # each bucket's weight, if the targets have weights


def measure_guesses(
    tiles: Array, targets: Targets, guesses: Numbers, measure: Callable[[Buckets], Array], runner: Runner
) -> Array:
    """What `measure` makes of each guess's buckets. `tiles` has all words, one a row."""
    members = np.arange(len(targets.words), dtype=np.int32)
    weights = np.zeros(0) if targets.weights is None else targets.weights
    codes = 3 ** tiles.shape[1]
    most_buckets = min(len(members), codes)

    def judge(table: Array, count: int) -> Array:
        sizes = np.zeros((count, most_buckets), np.int32)
        masses = np.zeros((count, most_buckets if len(weights) else 0))
        used = _tally(table, members, weights, new_labeller(len(members)), sizes, masses)
        wins = (table.max(axis=0)[:count] == codes - 1).astype(np.int32)  # all green is the greatest code
        return measure(Buckets(sizes[:, :used], wins, masses[:, :used] if len(weights) else None))

    return _judge_in_blocks(tiles, targets.words, guesses, judge, runner)


@kernel
def _tally(
    table: LaneMatrix, members: Int32s, weights: Floats, labeller: Labeller, sizes: Int32Matrix, masses: FloatMatrix
) -> int:
    """Fill the last two arguments, and return the most buckets of any guess."""
    most = 0
    for guess in range(len(sizes)):
        count = label_buckets(table, members, guess, labeller)
        most = max(most, count)
        for bucket in range(count):
            sizes[guess, bucket] = labeller.sizes[bucket]
            labeller.ends[labeller.homes[bucket]] = bucket
        for index in range(len(weights)):
            masses[guess, labeller.ends[labeller.labels[index]]] += weights[index]
    return most


class Estimates(NamedTuple):
    """Per guess."""

    guesses: Array  # the expected number, this one included
    parts: Array  # its buckets
    now: Array  # the chance that it wins
    next: Array  # the chance of a win with it or with the next guess


@step
def bucket_estimate(mass: Any, likeliest: Any, entropy: Any) -> Any:
    """About the weighted guesses that a bucket takes: at least one for its likeliest word, and two for each other."""
    return 2 * mass - likeliest + _EXCESS * mass * entropy * entropy


def estimate_guesses(tiles: Array, targets: Targets, guesses: Numbers, runner: Runner) -> Estimates:
    """`tiles` has all words, one a row."""
    words, size, codes = targets.words, len(targets.words), 3 ** tiles.shape[1]
    members = np.arange(size, dtype=np.int32)
    if targets.weights is None:
        sizes = np.arange(1, size + 1)
        shares, by_size = np.zeros(0), bucket_estimate(sizes, 1, np.log(sizes)) / size
    else:
        order = np.argsort(-targets.weights, kind="stable")
        words = words[order]
        shares, by_size = np.maximum(targets.weights[order] / targets.weights.sum(), 1e-300), np.zeros(0)
    terms = shares * np.log(shares)

    def judge(table: Array, count: int) -> Array:
        labeller, found = new_labeller(size), np.zeros((count, len(Estimates._fields)))
        sums = np.zeros((len(labeller.keys), 3))
        _estimate(table, members, by_size, shares, terms, codes - 1, labeller, sums, found)
        return found

    def judge_densely(table: Array, count: int) -> Array:
        found = np.zeros((table.shape[1], len(Estimates._fields)))
        _estimate_densely(table, np.append(0, by_size), np.zeros((WIDTH, codes), np.uint32), found)
        return found[:count]

    is_dense = targets.weights is None and codes <= min(size, _MOST_DENSE)
    judged = _judge_in_blocks(tiles, words, guesses, judge_densely if is_dense else judge, runner)
    return Estimates(*judged.round(9).T)


def _judge_in_blocks(
    tiles: Array, answers: Numbers, guesses: Numbers, judge: Callable[[Array, int], Array], runner: Runner
) -> Array:
    """What `judge` makes of each block of guesses, end to end. The whole table is never built.

    `tiles` has all words, one a row. `judge` is given a block's table and the number of guesses in it.
    """
    lanes = lane_type(tiles.shape[1], int(tiles.max()) + 1)
    answer_tiles = tiles[answers].astype(lanes)
    # An odd number of vectors keeps a column of the table from falling into one set of the processor's cache.
    vectors = _CELLS_PER_BLOCK // (len(answers) * WIDTH) | 1
    starts = range(0, len(guesses), vectors * WIDTH)
    judged: dict[int, Array] = {}

    def work(start: int) -> None:
        block = guesses[start : start + vectors * WIDTH]
        table = matrix(len(answers), len(block), lanes)
        fill_table(answer_tiles, by_place(tiles.take(block, axis=0), lanes), table)
        judged[start] = judge(table, len(block))

    runner.run(work, starts)
    return np.concatenate([judged[start] for start in starts])


@kernel
def _estimate(
    table: LaneMatrix,
    members: Int32s,
    by_size: Floats,
    shares: Floats,
    terms: Floats,
    winning: int,
    labeller: Labeller,
    sums: FloatMatrix,
    found: FloatMatrix,
) -> None:
    """Equally likely members have a bucket's cost in `by_size`; others have `shares`, likeliest first."""
    for guess in range(len(found)):
        count = label_buckets(table, members, guess, labeller)
        for index in range(len(shares) - 1, -1, -1):
            slot = labeller.labels[index]
            sums[slot, 0] += shares[index]
            sums[slot, 1] += terms[index]
            sums[slot, 2] = shares[index]
        expected, now, soon = 1.0, 0.0, 0.0
        for bucket in range(count):
            slot, size = labeller.homes[bucket], labeller.sizes[bucket]
            if len(by_size):
                cost, likeliest = by_size[size - 1], by_size[0]
            else:
                mass, likeliest = sums[slot, 0], sums[slot, 2]
                entropy = math.log(mass) - sums[slot, 1] / mass if size > 1 else 0.0
                cost = bucket_estimate(mass, likeliest, entropy)
                sums[slot, 0] = sums[slot, 1] = 0
            soon += likeliest
            if labeller.keys[slot] == winning:
                now = likeliest
            else:
                expected += cost
        found[guess, 0], found[guess, 1], found[guess, 2], found[guess, 3] = expected, count, now, soon


@kernel
def _estimate_densely(table: LaneMatrix, by_size: Floats, tallies: Uint32Matrix, found: FloatMatrix) -> None:
    """The same for equally likely members that outnumber the colour codes, by tallying every code."""
    winning = tallies.shape[1] - 1
    for start in range(0, table.shape[1], WIDTH):
        for member in range(len(table)):
            codes = table[member, start:]
            for lane in range(WIDTH):
                tallies[np.uint32(lane), codes[np.uint32(lane)]] += 1
        for lane in range(WIDTH):
            wins = tallies[lane, winning]
            expected, count = 1.0, wide(wins)
            for code in range(winning):
                expected += by_size[tallies[lane, code]]
                count += tallies[lane, code] > 0
                tallies[lane, code] = 0
            tallies[lane, winning] = 0
            row = found[start + lane]
            row[0], row[1], row[2], row[3] = expected, count, wins * by_size[1], count * by_size[1]


KERNELS: list[Kernel[..., Any]] = [_estimate, _estimate_densely, _tally]
