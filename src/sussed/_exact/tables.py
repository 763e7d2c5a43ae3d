"""A problem's colour table, and how large one may be."""

import numpy as np

from sussed._exact.kernels import legality
from sussed._exact.kernels.families import family_table
from sussed._exact.kernels.state import Tables
from sussed._game.clues import BINDING, Kind
from sussed._game.colours import winning_code
from sussed._game.problem import Problem
from sussed._kernels.arrays import Array, Numbers, lane_type, padded
from sussed._kernels.runner import Runner
from sussed._kernels.table import by_place, table_of

# Beside MOST_TABLE_BYTES, which `solve` allows:
ADVICE_TABLE_BYTES = 100 << 20  # while a player waits
SERVED_TABLE_BYTES = 200 << 20  # on a server, which does several things at once
STRATEGY_TABLE_BYTES = 1 << 30  # for a classic strategy that cannot do without

_BITS = {
    Kind.AT: legality.AT,
    Kind.NOT_AT: legality.NOT_AT,
    Kind.AT_LEAST: legality.AT_LEAST,
    Kind.AT_MOST: legality.AT_MOST,
}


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
