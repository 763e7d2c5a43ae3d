"""`best` on several boards: solve a board when its word is known, and otherwise learn most about them all."""

import functools
from collections.abc import Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.leaders import welcome_words
from sussed._advice.look_ahead import likeliest, probes_of
from sussed._advice.protocol import Suggestion
from sussed._game.problem import Problem
from sussed._kernels.arrays import Array, Numbers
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
    offered = [_offered(board) for board in {board.key: board for board in boards}.values()]
    yield from _ranked(boards, turns, functools.reduce(np.union1d, offered), adviser)


def rated_for_boards(boards: list[Problem], turns: int | None, word: str, adviser: Adviser) -> Suggestion:
    words = np.append(functools.reduce(np.union1d, map(_offered, boards)), boards[0].words.numbers[word])
    rated = _ranked(boards, turns, np.unique(words), adviser, useless_too=True)
    return next(each for each in rated if each.word == word)


def _offered(board: Problem) -> Numbers:
    """The likeliest word is always among them, so that every board can be won."""
    words = probes_of(board, likeliest(board, board.possible, _TARGETS_AS_GUESSES).tolist())
    return np.union1d(words[welcome_words(board)[words]], likeliest(board, board.possible, 1))


def _ranked(
    boards: list[Problem], turns: int | None, words: Numbers, adviser: Adviser, *, useless_too: bool = False
) -> Iterator[Suggestion]:
    first, distinct = boards[0], {board.key: board for board in boards}
    sample = max(_LEAST_SAMPLE, _PAIRS // len(words) // len(distinct))
    by_key = {key: _estimates(board, words, sample, adviser) for key, board in distinct.items()}
    # Each of these has a row for a board, and a column for a word.
    further, parts, now, soon = np.array([by_key[board.key] for board in boards]).swapaxes(0, 1)
    wins = now.max(axis=0)
    winning_guesses = 1 + (1 - now).sum(axis=0)  # this one, and one for each board that it does not win
    probes = np.maximum(0, further - 2 + now)  # that each board would still need, were it alone
    scores = winning_guesses + _SHARED * probes.sum(axis=0)

    # That sum ranks words well, but runs high. So all scores move by what the quickest word's is out by.
    quickest = scores.argmin()
    scores += _probes_for_all(probes[:, quickest]) - _SHARED * probes[:, quickest].sum()
    # A word that must be played anyway costs nothing now, as the quickest can still follow it.
    is_sure = wins >= _SURE
    scores[is_sure] = scores.min()
    scores = np.maximum(scores, winning_guesses)

    # With few turns to spare, the chance of keeping the game in hand comes first.
    spare, in_hand = None if turns is None else turns - len(boards), None
    if spare == 0:
        in_hand = wins.round(6)
    elif spare == 1 and not is_sure.any():
        in_hand = (wins + (1 - wins) * soon.prod(axis=0)).round(6)  # a win, or else no doubt left anywhere
    priority = is_sure * 1.0 if in_hand is None else in_hand
    for index in np.lexsort((-first.weights[words], probes.sum(axis=0), -wins, scores.round(9), -priority)):
        if useless_too or wins[index] or parts[:, index].max() > 1:
            risk = None if in_hand is None else round(1 - float(in_hand[index]), 6)
            yield Suggestion(first.words.spelled[words[index]], float(scores[index]), estimated=True, risk=risk)


def _probes_for_all(probes: Array) -> float:
    """The probes that all the boards need together, given what each would need alone.

    The hardest boards decide, and each further board's winning guess serves the others as a probe. The constants were
    fitted to 300 games of `en-original` on 2 to 16 boards.
    """
    hardest = float((probes**3).sum() ** (1 / 3))
    return 1.24 * hardest / (1 + 0.13 * (len(probes) - 1))


def _estimates(board: Problem, words: Numbers, sample: int, adviser: Adviser) -> Estimates:
    targets = weighted_targets(board.possible, board.weights).sampled(sample)
    return estimate_guesses(board.tiles, targets, words, adviser.runner)
