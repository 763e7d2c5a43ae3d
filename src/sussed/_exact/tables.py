"""A problem as the search sees it: its answers with their masses, its guesses in order, and its colour table."""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sussed._exact.kernels import legality
from sussed._exact.kernels.families import family_table
from sussed._exact.kernels.objectives import bound_by_gain
from sussed._exact.kernels.state import Tables
from sussed._game import BINDING, Kind, Problem
from sussed._game.colours import winning_code
from sussed._kernels.arrays import Array, Numbers, lane_type, padded
from sussed._kernels.judging import Estimates, Targets, estimate_guesses
from sussed._kernels.runner import Runner
from sussed._kernels.table import by_place, table_of

ADVICE_TABLE_BYTES = 100 << 20  # a larger table takes too long to build while a player waits

_MOST_MASS = 10**10  # of all answers together: at 200 guesses each, the deepest tree still costs less than IMPOSSIBLE
_BITS = {
    Kind.AT: legality.AT,
    Kind.NOT_AT: legality.NOT_AT,
    Kind.AT_LEAST: legality.AT_LEAST,
    Kind.AT_MOST: legality.AT_MOST,
}


class Answers(NamedTuple):
    """The targets in the search's order, which is heaviest first."""

    words: Numbers
    masses: Array  # empty if they are equally likely

    @property
    def mass(self) -> int:
        return int(self.masses.sum()) or len(self.words)


def answers_of(problem: Problem, *, weighted: bool) -> Answers:
    """Masses are whole numbers, so that sums of them are exact and a proof has no rounding in it.

    Weights are scaled by a power of ten and rounded, so counts and short decimals keep their exact ratios.
    """
    weights = problem.weights[problem.targets]
    if not weighted or not np.ptp(weights):
        return Answers(problem.targets, np.zeros(0, np.int64))
    order = np.argsort(-weights, kind="stable")
    # Logarithms, because the weights may be near either end of the floats' range.
    digits, shares = math.log10(weights.max()), weights[order] / weights.max()
    power = math.floor(math.log10(_MOST_MASS / shares.sum()) - digits)
    masses = np.maximum(1, np.rint(shares * 10 ** (digits + power)).astype(np.int64))
    return Answers(problem.targets[order], masses // np.gcd.reduce(masses))


def table_bytes(problem: Problem) -> int:
    """The memory that the problem's Tables take."""
    length, alphabet = problem.words.length, len(problem.words.alphabet)
    codes = len(problem.targets) * lane_type(length, alphabet).itemsize
    facts = 2 * alphabet * length // 8 if BINDING[problem.mode] else 0  # a bit each
    return (codes + facts) * padded(len(problem.playable))


def new_tables(
    problem: Problem, answers: Numbers, guesses: Numbers, runner: Runner, masses: Array | None = None
) -> Tables:
    """The tables of these words, in the order given. Every answer must be among the guesses."""
    length, alphabet = problem.words.length, len(problem.words.alphabet)
    places = by_place(problem.tiles.take(guesses, axis=0), lane_type(length, alphabet))
    column_of = np.zeros(len(problem.words), np.int32)
    column_of[guesses] = np.arange(len(guesses))
    binding = sum(bit for kind, bit in _BITS.items() if kind in BINDING[problem.mode])
    table = table_of(problem.tiles[answers], places, runner)
    return Tables(
        table,
        table,
        column_of[answers],
        places,
        np.zeros(0, np.int64) if masses is None else masses,
        family_table(problem.tiles[answers]),
        legality.fact_table(places, alphabet) if binding else np.zeros((0, 0), np.int64),
        binding,
        winning_code(length),
    )


@dataclass(frozen=True)
class Shortlist:
    """The playable words that are targets or split them, most promising first."""

    words: Numbers
    estimates: Estimates

    @functools.cached_property
    def bucket_counts(self) -> Array:
        """Each one's number of buckets."""
        return self.estimates.parts.astype(np.int64)

    @functools.cached_property
    def wins(self) -> Array:
        """1 for a target."""
        return np.asarray(self.estimates.now > 0, np.int64)

    @property
    def gains(self) -> Array:
        return self.bucket_counts + self.wins

    def floors(self, objective: int, answers: Answers, turns: int) -> Array:
        """The least that each one can cost as an opener, by its gain alone."""
        members = np.arange(len(answers.words))
        gains, places = np.unique(self.gains, return_inverse=True)
        bounds = [bound_by_gain(objective, answers.masses, members, gain, turns) for gain in gains.tolist()]
        return np.maximum(0, bounds).astype(np.int64)[places]

    @property
    def branches(self) -> int:
        """The most buckets that any guess leaves unsolved."""
        return max(1, int((self.bucket_counts - self.wins).max()))


def estimate_playable(problem: Problem, runner: Runner) -> Estimates:
    """Of each playable word, all targets being equally likely."""
    return estimate_guesses(problem.tiles, Targets(problem.targets), problem.playable, runner)


def shortlist_of(problem: Problem, estimates: Estimates, also: Numbers | None = None) -> Shortlist:
    """`estimates` is from `estimate_playable`. The words in `also` are kept even if they split nothing."""
    words = problem.playable
    is_kept = (estimates.parts > 1) | (estimates.now > 0) | np.isin(words, [] if also is None else also)
    order = np.lexsort((-problem.weights[words], -estimates.now, estimates.guesses))
    order = order[is_kept[order]]
    return Shortlist(words[order], Estimates(*(column[order] for column in estimates)))


def order_by_letters(problem: Problem, words: Array) -> Array:
    """Places in `words`, such that words which share their commonest tiles come side by side."""
    counts = np.bincount(problem.tiles[problem.targets].ravel(), minlength=len(problem.words.alphabet))
    rank_of_tile = np.argsort(np.argsort(-counts, kind="stable"))
    commonest_first = [sorted(set(ranks)) for ranks in rank_of_tile[problem.tiles[words]].tolist()]
    return np.array(sorted(range(len(words)), key=commonest_first.__getitem__), np.int64)
