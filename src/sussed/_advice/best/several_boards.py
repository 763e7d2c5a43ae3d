"""`best` on several boards: solve a board when its word is known, and otherwise learn most about them all."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.best.guess_worth import Loss, Worth, obscurity_cost
from sussed._advice.best.look_ahead import likeliest, probes_of
from sussed._advice.protocol import Suggestion
from sussed._game import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.judging import Estimates, estimate_guesses, weighted_targets

_PAIRS = 50_000_000  # of guess and word, over all boards
_TARGETS_AS_GUESSES = 500  # of each board, beside the probes
_LEAST_SAMPLE = 50  # words of a board
_SURE = 0.9
# Every board needs its own winning guess, but a probe serves them all, so only this much of each board's further
# guesses is counted.
_SHARED = 0.5


def for_boards(boards: list[Problem], turns: int | None, adviser: Adviser) -> Iterator[Suggestion]:
    """The boards share their words and their `turns`. The score estimates the guesses still needed for all."""
    return (Suggestion(word, worth.guesses, estimated=True) for word, worth in _ranked(boards, turns, adviser, []))


def rated_for_boards(boards: list[Problem], turns: int | None, guess: str, adviser: Adviser) -> Suggestion:
    worths = dict(_ranked(boards, turns, adviser, [boards[0].words.numbers[guess]]))
    return Suggestion(guess, worths[guess].guesses, estimated=True)


def compare_on_boards(
    boards: list[Problem], turns: int | None, guess: str, adviser: Adviser
) -> tuple[str, Worth, Worth]:
    """The advised word, its worth and the guess's. A risk is only that of the game being lost at once."""
    number = boards[0].words.numbers[guess]
    advised = next(
        word for word, _ in _ranked(boards, turns, adviser, []) if any(each.may_show(word) for each in boards)
    )
    worths = dict(_ranked(boards, turns, adviser, [number]))
    return advised, worths[advised], worths[guess]


def _ranked(boards: list[Problem], turns: int | None, adviser: Adviser, also: list[int]) -> Iterator[tuple[str, Worth]]:
    """`also` are words to rank even if they are not worth offering."""
    first, distinct = boards[0], {board.key: board for board in boards}
    words = np.unique(np.concatenate([np.array(also, np.int64), *map(_offered, distinct.values())]))
    sample, by_key = max(_LEAST_SAMPLE, _PAIRS // len(words) // len(distinct)), {}
    for key, board in distinct.items():
        targets = weighted_targets(board.possible, board.weights).sampled(sample)
        by_key[key] = estimate_guesses(board.tiles, targets, words, adviser.runner)
    # Each field has a row for a board, and a column for a word.
    estimates = Estimates(*np.array([by_key[board.key] for board in boards]).swapaxes(0, 1))
    wins = estimates.now.max(axis=0)
    scores, is_sure = _scores(estimates), wins >= _SURE
    # A word that must be played anyway costs nothing now, as the quickest can still follow it.
    shown = np.maximum(np.where(is_sure, scores.min(), scores), _winning_guesses(estimates))

    spare_turns = None if turns is None else turns - len(boards)
    is_tight = spare_turns == 0 or (spare_turns == 1 and not is_sure.any())
    priority = _chance_of_staying_winnable(estimates, spare_turns == 1) if is_tight else is_sure * 1.0
    costs = shown + [obscurity_cost(first, word) for word in words.tolist()]
    keys = -priority, costs.round(9), -wins, scores.round(9), -first.weights[words]
    for index in np.lexsort(keys[::-1]):  # NumPy sorts by the last key first
        if wins[index] or estimates.parts[:, index].max() > 1 or words[index] in also:
            risk = 1 - float(priority[index]) if is_tight else 0.0
            yield first.words.spelled[words[index]], Worth(float(shown[index]), Loss(chance=risk))


def _offered(board: Problem) -> Numbers:
    """The likeliest word is always among them, so that every board can be won."""
    words = probes_of(board, likeliest(board, board.possible, _TARGETS_AS_GUESSES).tolist())
    return np.union1d(words[board.grades[words] < Grade.RARE], likeliest(board, board.possible, 1))


def _scores(estimates: Estimates) -> Array:
    """For each word, about how many guesses all the boards will take."""
    probes = np.maximum(0, estimates.guesses - 2 + estimates.now)  # that each board would still need, were it alone
    scores = _winning_guesses(estimates) + _SHARED * probes.sum(axis=0)
    # That sum ranks words well, but runs high. So all scores move until the least is a truer estimate.
    least = (_winning_guesses(estimates) + _probes_for_all(probes)).min()
    return np.asarray(scores - scores.min() + least)


def _winning_guesses(estimates: Estimates) -> Array:
    """This guess, and one for each board that it does not win."""
    return np.asarray(1 + (1 - estimates.now).sum(axis=0))


def _chance_of_staying_winnable(estimates: Estimates, has_a_spare_turn: bool) -> Array:
    """A word must win a board now. With a turn to spare, it may instead leave no doubt on any."""
    wins = estimates.now.max(axis=0)
    leaves_no_doubt = estimates.next.prod(axis=0) if has_a_spare_turn else 0
    return np.asarray(wins + (1 - wins) * leaves_no_doubt).round(6)


def _probes_for_all(probes: Array) -> Array:
    """For each word, the probes that all the boards then need together, given what each would need alone.

    The hardest boards decide, and each further board's winning guess serves the others as a probe. The constants were
    fitted to 276 games of `en-original` on 2 to 32 boards.
    """
    hardest = (probes**3).sum(axis=0) ** (1 / 3)
    return np.asarray(1.7 * hardest / (1 + 0.32 * (len(probes) - 1)))
