"""The sizes of every guess's buckets, for the strategies that score a guess by them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array, FloatMatrix, Floats, Int32Matrix, Int32s, LaneMatrix, Numbers
from sussed._kernels.labels import Labeller, label_buckets, new_labeller
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import kernel
from sussed._kernels.table import judge_in_blocks
from sussed._kernels.targets import Targets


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
        sizes, wins = np.zeros((count, most_buckets), np.int32), np.zeros(count, np.int32)
        masses = np.zeros((count, most_buckets if len(weights) else 0))
        used = _tally(table, members, weights, codes - 1, new_labeller(len(members)), sizes, wins, masses)
        return measure(Buckets(sizes[:, :used], wins, masses[:, :used] if len(weights) else None))

    return judge_in_blocks(tiles, targets.words, guesses, judge, runner)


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
