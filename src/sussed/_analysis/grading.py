"""What a guess was worth, beside the best guess of its position."""

import contextlib
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import Adviser, Comparison
from sussed._advice.look_ahead import LookAhead
from sussed._advice.strategies import ranking
from sussed._advice.weighing import likeliest, probes_of
from sussed._exact.engine import Engine, HaltedError
from sussed._exact.tables import ADVICE_TABLE_BYTES, table_bytes
from sussed._game.boards import as_boards
from sussed._game.position import Position
from sussed._game.problem import Problem

_CACHE_BYTES = 32 << 20
_MOST_PLANNED = 3500  # words: enough for every listed answer of a bundled game


def compare(position: Position, guess: str, adviser: Adviser) -> Comparison:
    """Both values are exact, or both are estimates, so that their difference means something."""
    return adviser.grades.get((position.problem.key, guess), lambda: _compared(position, guess, adviser))


def _compared(position: Position, guess: str, adviser: Adviser) -> Comparison:
    problem, advice = position.problem, next(ranking(as_boards(position), "best", adviser))
    size = len(problem.possible)
    if advice.proven and advice.score is not None:
        if guess == advice.word:
            return Comparison(guess, advice.score, advice.score, True)
        if size == 1:
            return Comparison(advice.word, 1.0, 2.0, True)
        if (total := _exact_total(problem, guess, adviser)) is not None:
            is_as_good = total / size <= advice.score
            return Comparison(guess if is_as_good else advice.word, advice.score, total / size, True)

    advised, played = problem.words.numbers[advice.word], problem.words.numbers[guess]
    targets = likeliest(problem, problem.possible, _MOST_PLANNED)
    guesses = np.union1d(probes_of(problem), [advised, played])
    look_ahead = LookAhead(replace(problem, targets=targets, guesses=guesses), adviser.runner)
    ours, theirs = look_ahead.worth(advised), look_ahead.worth(played)
    # A guess may save a little on average by risking the limit. It loses no skill, but it is not called best.
    best = guess if theirs.cost <= ours.cost and theirs.guesses <= ours.guesses else advice.word
    is_forced = len(targets) <= 2 and problem.turns not in (0, 1)
    return Comparison(best, min(ours.guesses, theirs.guesses), theirs.guesses, is_forced)


def _exact_total(problem: Problem, guess: str, adviser: Adviser) -> int | None:
    """None if the search takes too long, or if the guess has no tree within the limit."""
    if table_bytes(problem) > ADVICE_TABLE_BYTES:
        return None
    number = problem.words.numbers[guess]
    guesses = adviser.shortlist(problem, also=np.array([number]))
    engine = Engine(problem, guesses, adviser.runner, memory=_CACHE_BYTES)
    with contextlib.suppress(HaltedError):
        opener = guesses.words.tolist().index(number)
        total, found = engine.search(engine.root, opener=opener, work=adviser.budgets.grade_work)
        return None if found is None else total
    return None
