"""The default strategy: the proven move where one can be had at once, else the best estimate.

Its score is the expected number of guesses still to make, this one included.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Suggestion
from sussed._advice.ranking import perfect_targets
from sussed._advice.weighing import by_estimate, weighed
from sussed._exact.engine import Engine, HaltedError
from sussed._exact.kernels.objectives import TOTAL, bound_by_gain
from sussed._exact.kernels.state import IMPOSSIBLE
from sussed._exact.tables import ADVICE_TABLE_BYTES, table_bytes
from sussed._game.problem import Problem
from sussed._game.restrictions import without_offence
from sussed._kernels.estimates import estimate_guesses
from sussed._kernels.targets import Targets

RUNNERS_UP = 12  # the words after the best that get exact totals, if the budget lasts

_MOST_TARGETS = 1000  # more never finish within the budget
_CACHE_BYTES = 16 << 20


def best(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Words with exact values first, then the rest by estimate."""
    # If no listed answer fits, the targets are other words, whose weights may differ even in an unweighted game.
    targets_are_equal = not np.ptp(problem.weights[problem.targets])
    if targets_are_equal and not problem.is_weighted:
        return _for_equal_targets(problem, adviser)
    if len(problem.fitting) == 1:
        return iter([Suggestion(problem.words.spelled[problem.fitting[0]], 1.0, proven=problem.turns != 0)])
    return weighed(problem, problem.fitting, adviser)


def is_searchable(problem: Problem) -> bool:
    """Whether the exact search has any hope while a player waits."""
    return len(problem.targets) <= _MOST_TARGETS and table_bytes(problem) <= ADVICE_TABLE_BYTES


def _for_equal_targets(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    size = len(problem.targets)
    optimum, last_score, seen = None, 0.0, set()
    for word, total in _exact_totals(problem, adviser):
        if total < IMPOSSIBLE and word not in seen:
            if optimum is None:
                optimum = total
            last_score = total / size
            yield Suggestion(word, last_score, proven=total == optimum and problem.turns != 0)
        seen.add(word)
    if size == 1:
        return
    if optimum is None:
        yield from (replace(each, estimated=True) for each in weighed(problem, problem.targets, adviser))
        return
    if is_searchable(problem):
        shortlist = adviser.shortlist(problem)
        words, estimates = shortlist.words, shortlist.estimates
    else:
        words = problem.playable
        sample = adviser.affordable(Targets(problem.targets), len(words))
        estimates = estimate_guesses(problem.tiles, sample, words, adviser.runner)
    estimated = by_estimate(problem, words, estimates, last_score)  # none is shown as better than an exact score
    yield from (each for each in estimated if each.word not in seen)


def _exact_totals(problem: Problem, adviser: Adviser) -> Iterator[tuple[str, int]]:
    """Words with their totals, an optimal one first, by the cheapest means that gives any."""
    size = len(problem.targets)
    if problem.turns != 1 or size == 1:
        yield from ((word, 2 * size - 1) for word in perfect_targets(problem))
    if size > 1:
        if booked := adviser.books.proven_moves(problem):
            yield from booked
        elif is_searchable(problem):
            yield from searched(problem, adviser)


def searched(problem: Problem, adviser: Adviser) -> Iterator[tuple[str, int]]:
    """The optimal word and then promising others, with exact totals. Nothing if there is no proof."""
    guesses, budgets = adviser.shortlist(problem), adviser.budgets
    engine = Engine(problem, guesses, adviser.runner, memory=_CACHE_BYTES)
    try:
        total, first = engine.search(engine.root, work=budgets.proof_work)
    except HaltedError:
        return
    if first is None:
        return
    yield engine.word(first), total

    may_show = without_offence(problem).is_guess[guesses.words]
    if not may_show[first]:  # it will be passed over, so look for its equal
        engine.work_limit = engine.work + budgets.proof_work
        could_tie = bound_by_gain(TOTAL, len(problem.targets), guesses.gains, engine.root.turns) <= total
        with contextlib.suppress(HaltedError):
            for guess in np.flatnonzero(may_show & could_tie).tolist():
                if engine.search(engine.root, total + 1, guess).guess is not None:
                    yield engine.word(guess), total
                    break

    engine.work_limit = engine.work + budgets.runner_up_work
    totals = {}
    with contextlib.suppress(HaltedError):
        for guess in range(min(RUNNERS_UP, len(guesses.words))):
            if guess != first:
                totals[guess] = engine.search(engine.root, opener=guess).bound
    for guess in sorted(totals, key=lambda guess: (totals[guess], -guesses.wins[guess])):
        yield engine.word(guess), totals[guess]
