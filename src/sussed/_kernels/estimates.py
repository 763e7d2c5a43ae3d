"""Estimating, from its buckets alone, how many guesses a guess leads to."""

import math
from typing import Any, NamedTuple

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, FloatMatrix, Floats, Int32s, LaneMatrix, Numbers, Uint32Matrix
from sussed._kernels.labels import Labeller, label_buckets, new_labeller
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import kernel, step, wide
from sussed._kernels.table import judge_in_blocks
from sussed._kernels.targets import Targets

# On the English lists, this solver's optimal trees spend about this many guesses a word on a bucket, times the square
# of the bucket's entropy in nats, over the least that a bucket can cost.
_EXCESS = 0.027
_MOST_DENSE = 729  # colour codes, for a tally of each to stay in the processor's cache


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
    judged = judge_in_blocks(tiles, words, guesses, judge_densely if is_dense else judge, runner)
    return Estimates(*judged.round(9).T)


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
