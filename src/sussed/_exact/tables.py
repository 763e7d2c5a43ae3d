"""A problem as the search sees it: its answers with their masses, and its colour table."""

import math
from typing import NamedTuple

import numpy as np

from sussed._exact.kernels import legality
from sussed._exact.kernels.families import family_table
from sussed._exact.kernels.state import Tables
from sussed._game import BINDING, Kind, Problem
from sussed._game.colours import winning_code
from sussed._kernels.arrays import Array, Numbers, lane_type, padded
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
    places = by_place(problem.tiles[guesses], lane_type(length, alphabet))
    column_of = np.zeros(len(problem.words), np.int32)
    column_of[guesses] = np.arange(len(guesses))
    binding = sum(bit for kind, bit in _BITS.items() if kind in BINDING[problem.mode])
    return Tables(
        table_of(problem.tiles[answers], places, runner),
        column_of[answers],
        places,
        np.zeros(0, np.int64) if masses is None else masses,
        family_table(problem.tiles[answers]),
        legality.fact_table(places, alphabet) if binding else np.zeros((0, 0), np.int64),
        binding,
        winning_code(length),
    )
