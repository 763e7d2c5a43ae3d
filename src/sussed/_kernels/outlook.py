"""Estimating, from its buckets alone, how many guesses a guess leads to."""

import math
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, FloatMatrix, Floats, Int32s, LaneMatrix, Numbers, Uint32Matrix
from sussed._kernels.labels import Labeller, label_buckets, new_labeller
from sussed._kernels.signatures import kernel, wide
from sussed._kernels.survey import Pool, in_blocks
from sussed._words.lexicon import Lexicon

# A bucket takes at least two more guesses, less the chance of its likeliest word. Beyond that, this
# solver's optimal trees on the English lists take about this many times the square of its entropy in nats.
EXCESS = 0.027
_MOST_DENSE = 729  # colour codes, for a tally of each to stay in the CPU's cache


class Outlook(NamedTuple):
    """Per guess."""

    guesses: Array  # the expected number, this one included
    parts: Array  # its buckets
    now: Array  # the chance that it wins
    next: Array  # the chance of a win with it or with the next guess


def outlook(lexicon: Lexicon, pool: Pool, guesses: Numbers, threads: int) -> Outlook:
    """The outlook of each guess over the pool."""
    size = len(pool.words)
    order = np.arange(size) if pool.weights is None else np.argsort(-pool.weights, kind="stable")
    members = np.arange(size, dtype=np.int32)
    if pool.weights is None:
        sizes = np.arange(1, size + 1)
        shares, by_size = np.zeros(0), (2 * sizes - 1 + EXCESS * sizes * np.log(sizes) ** 2) / size
    else:
        shares, by_size = np.maximum(pool.weights[order] / pool.weights.sum(), 1e-300), np.zeros(0)
    terms = shares * np.log(shares)

    def judge(table: Array, count: int) -> Array:
        labeller, found = new_labeller(size), np.zeros((count, len(Outlook._fields)))
        sums = np.zeros((len(labeller.keys), 3))
        arguments = (table, members, by_size, shares, terms, 3**lexicon.length - 1, labeller, sums, found)
        _estimate(*arguments)
        return found

    def judge_densely(table: Array, count: int) -> Array:
        found = np.zeros((table.shape[1], len(Outlook._fields)))
        arguments = (table, np.append(0, by_size), np.zeros((WIDTH, 3**lexicon.length), np.uint32), found)
        _estimate_densely(*arguments)
        return found[:count]

    dense = pool.weights is None and 3**lexicon.length <= min(size, _MOST_DENSE)
    return Outlook(
        *in_blocks(lexicon, pool.words[order], guesses, judge_densely if dense else judge, threads).round(9).T
    )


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
                cost = 2 * mass - likeliest + EXCESS * mass * entropy * entropy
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
