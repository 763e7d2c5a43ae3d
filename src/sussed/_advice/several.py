"""`best` on several boards: solve a board when its word is known, and otherwise learn most about them all."""

import functools
from collections.abc import Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Suggestion
from sussed._advice.weighing import likeliest, probes_of
from sussed._game.problem import Problem
from sussed._kernels.arrays import Numbers
from sussed._kernels.estimates import Estimates, estimate_guesses
from sussed._kernels.targets import weighted_targets

_PAIRS = 50_000_000  # of guess and word, over all boards
_TARGETS_AS_GUESSES = 500  # of each board, beside the probes
_LEAST_SAMPLE = 50  # words of a board
_SURE = 0.9
# Every board needs its own winning guess, but a probe serves them all, so only this much of each board's further
# guesses is counted.
_SHARED = 0.5


def for_boards(boards: list[Problem], turns: int | None, adviser: Adviser) -> Iterator[Suggestion]:
    """The boards share their words and their `turns`. The score estimates the guesses still needed for all."""
    first, distinct = boards[0], {board.key: board for board in boards}
    likely = (likeliest(board, board.possible, _TARGETS_AS_GUESSES) for board in distinct.values())
    words = functools.reduce(np.union1d, likely, probes_of(first))
    sample = max(_LEAST_SAMPLE, _PAIRS // len(words) // len(distinct))
    by_key = {key: _estimates(board, words, sample, adviser) for key, board in distinct.items()}
    # Each of these has a row for a board, and a column for a word.
    further, parts, now, soon = np.array([by_key[board.key] for board in boards]).swapaxes(0, 1)
    wins = now.max(axis=0)
    winning_guesses = 1 + (1 - now).sum(axis=0)  # this one, and one for each board that it does not win
    scores = winning_guesses + _SHARED * (further - 2 + now).sum(axis=0)

    # A word that must be played anyway costs nothing now, and may tell something about the other boards.
    priority = np.where(wins >= _SURE, 1.0, 0.0)
    spare = None if turns is None else turns - len(boards)
    if spare == 0:
        priority = wins.round(6)
    elif spare == 1 and not priority.any():
        priority = (wins + (1 - wins) * soon.prod(axis=0)).round(6)  # a win, or else no doubt left anywhere
    for index in np.lexsort((-first.weights[words], -wins, scores.round(9), -priority)):
        if wins[index] or parts[:, index].max() > 1:
            yield Suggestion(first.words.spelled[words[index]], float(scores[index]), estimated=True)


def _estimates(board: Problem, words: Numbers, sample: int, adviser: Adviser) -> Estimates:
    targets = weighted_targets(board.possible, board.weights).sampled(sample)
    return estimate_guesses(board.tiles, targets, words, adviser.runner)
