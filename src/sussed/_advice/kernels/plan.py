"""The arrays that the look-ahead works on, beside those of the exact search.

Members are numbered in the order in which they would be guessed: the likeliest first, and offensive ones last.
"""

from typing import NamedTuple

import numpy as np

from sussed._exact.kernels.state import Search
from sussed._game.problem import LIKELY_ANSWER
from sussed._kernels.arrays import WIDTH, Array, FloatMatrix, Floats, Int64Matrix, Int64s, LaneMatrix, matrix

LEVELS = 12  # past these, members are taken to be played one by one

# A rare word that is no likely answer must be safer than any familiar word, and better by this many guesses a game,
# fines included.
RARE_MARGIN = 0.1

# How freely a word is played. An offensive one is played only when no other member is left.
FAMILIAR, RARE, OFFENSIVE = range(3)
# The cells of an outcome, each summed over the members. COST is the guesses with the fines. RISK is the weight of the
# members that are lost, and LOSSES their number. The last two are the same for the targets alone.
COST, GUESSES, RISK, LOSSES, TARGET_RISK, TARGET_LOSSES, OUTCOME_CELLS = range(7)
# The cells of Plan.breadths: how many guesses each kind of sweep nominates, how many are played out, and how many
# while the best so far loses a word.
NOMINATED, PLAYED, PLAYED_AT_RISK = range(3)
# The rows of Plan.gains.
AMONG_LIKELY, AMONG_ALL = range(2)
# The columns of Plan.sums, for one bucket.
MASS, TERMS, FINES, LIGHT_FINES, FIRST, _SUMS = range(6)
# The columns of Plan.remembered, after those of an outcome.
IS_FOUND, MET_A_LOSS, _REMEMBERED_CELLS = range(OUTCOME_CELLS, OUTCOME_CELLS + 3)

MOST_NOMINATED = 200
_KINDS_OF_NOMINEE = 9  # three stages, of at most three sweeps or lists of members each
_SLOTS_PER_MEMBER, _MOST_SLOTS = 32, 1 << 16  # for remembered nodes


class Plan(NamedTuple):
    """The stakes and the scratch space of a look-ahead."""

    # Per member:
    weights: Floats
    terms: Floats  # w log w
    kinds: Int64s
    if_lost: FloatMatrix  # what losing it adds to an outcome
    light_fines: Floats  # its fine, were it no target
    tags: Int64s  # a random number; their sum names a set of members

    likely_answer: float  # passed in, as compiled code is not renewed when a constant outside the kernels changes
    guesses_of_kind: Int64Matrix  # for FAMILIAR and RARE, a bit for each guess
    breadths: Int64s
    gains: LaneMatrix  # per guess, its number of buckets
    sums: FloatMatrix  # per labeller slot: zero between calls
    hashes: Int64s  # per slot: of the node that it remembers
    remembered: FloatMatrix  # per slot: that node's outcome, or the budget within which none was found

    # Per level:
    nominees: Int64Matrix  # guesses, best first, ended by NO_GUESS where they are only listed
    scores: FloatMatrix  # theirs
    bounds: Int64Matrix  # where each bucket ends in Stack.grouped
    trying: FloatMatrix  # the outcome of the guess that is being played out
    best: FloatMatrix  # the best outcome so far


def new_plan(search: Search, weights: Array, if_lost: Array, light_fines: Array, kind_of_guess: Array) -> Plan:
    table = search.tables.table
    padded_kinds = np.pad(kind_of_guess, (0, table.shape[1] - len(kind_of_guess)), constant_values=OFFENSIVE)
    is_of_kind = padded_kinds == np.array([[FAMILIAR], [RARE]])
    room = (LEVELS, _KINDS_OF_NOMINEE * MOST_NOMINATED + 1)
    slots = min(_MOST_SLOTS, 1 << (_SLOTS_PER_MEMBER * len(weights)).bit_length())
    return Plan(
        weights=weights,
        terms=weights * np.log(weights),
        kinds=kind_of_guess[search.tables.columns],
        if_lost=if_lost,
        light_fines=light_fines,
        tags=_mixed(np.arange(1, len(weights) + 1, dtype=np.uint64)).view(np.int64),
        likely_answer=LIKELY_ANSWER,
        guesses_of_kind=np.packbits(is_of_kind, axis=1, bitorder="little").view(f"<i{WIDTH // 8}"),
        breadths=np.ones(3, np.int64),
        gains=matrix(2, table.shape[1], table.dtype),
        sums=np.zeros((len(search.labeller.keys), _SUMS)),
        hashes=np.zeros(slots, np.int64),
        remembered=np.zeros((slots, _REMEMBERED_CELLS)),
        nominees=np.zeros(room, np.int64),
        scores=np.zeros(room),
        bounds=np.zeros((LEVELS, len(weights) + 1), np.int64),
        trying=np.zeros((LEVELS, OUTCOME_CELLS)),
        best=np.zeros((LEVELS, OUTCOME_CELLS)),
    )


def _mixed(numbers: Array) -> Array:
    """Numbers that look random, and are the same with every version of NumPy."""
    for _ in range(3):
        numbers = numbers * np.uint64(0x9E3779B97F4A7C15)
        numbers ^= numbers >> np.uint64(29)
    return numbers
