"""Judging every guess by its buckets, a block of guesses at a time, so that no full table is built."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sussed._game.position import Numbers, Position
from sussed._search.jit import kernel, ready
from sussed._search.labels import Labeller, label_buckets, new_labeller
from sussed._search.lanes import WIDTH, Array, matrix
from sussed._search.table import by_place, fill_table, lane_type
from sussed._search.threads import run_all

_CELLS_PER_TASK = 1 << 19


class Buckets(NamedTuple):
    """The buckets of some guesses: one guess a row, in no order, padded with empty buckets."""

    sizes: Array
    wins: Array  # per guess: 1 if it is a candidate, so that one of its buckets is all green


def survey(position: Position, guesses: Numbers, measure: Callable[[Buckets], Array], threads: int) -> Array:
    """The measure of each guess over the position's pool."""
    lexicon, pool = position.lexicon, position._pool
    dtype = lane_type(lexicon.length, len(lexicon._alphabet))
    answers, members = lexicon._grid[pool], np.arange(len(pool), dtype=np.int32)
    most_buckets = min(len(pool), 3**lexicon.length)
    # An odd number of vectors keeps a column of the table from falling into one set of the CPU cache.
    width = (_CELLS_PER_TASK // (len(pool) * WIDTH) | 1) * WIDTH
    starts = range(0, len(guesses), width)
    measured: dict[int, Array] = {}

    def judge(start: int) -> None:
        block = guesses[start : start + width]
        table = matrix(len(pool), len(block), dtype)
        fill_table(answers, by_place(lexicon._grid[block], dtype), table)
        buckets = Buckets(np.zeros((len(block), most_buckets), np.int32), np.zeros(len(block), np.int32))
        arguments = (table, members, 3**lexicon.length - 1, new_labeller(len(pool)), buckets)
        ready(_tally, dtype, *arguments)(*arguments)
        measured[start] = measure(buckets)

    run_all(judge, starts, min(threads, len(starts)))
    return np.concatenate([measured[start] for start in starts])


def parts(buckets: Buckets) -> Array:
    """The number of buckets."""
    return np.asarray(np.count_nonzero(buckets.sizes, axis=1))


def estimated_total(buckets: Buckets) -> Array:
    """A rough total for each guess: the floor of 2m - 1 for a bucket of m, and more the larger it is.

    The excess follows this solver's optimal totals on buckets of the English lists.
    """
    sizes = np.arange(buckets.sizes.max() + 1)
    cost = np.maximum(2 * sizes - 1, 0) + 0.027 * sizes * np.log(np.maximum(sizes, 1)) ** 2
    return np.asarray((sizes + cost)[buckets.sizes].sum(axis=1) - buckets.wins)


@kernel
def _tally(table: Array, members: Array, winning: int, labeller: Labeller, buckets: Buckets) -> None:
    for guess in range(len(buckets.sizes)):
        for bucket in range(label_buckets(table, members, guess, labeller)):
            buckets.sizes[guess, bucket] = labeller.sizes[bucket]
            buckets.wins[guess] += labeller.keys[labeller.homes[bucket]] == winning
