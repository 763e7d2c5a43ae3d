"""The default strategy: the proven move where one can be had at once, else the best that the look-ahead finds.

Its score is the expected number of guesses still to make, this one included.
"""

from collections.abc import Iterator
from dataclasses import replace

from sussed._advice.adviser import Adviser
from sussed._advice.best.leaders import USUALLY_SHOWN, needs_no_probe
from sussed._advice.best.proving import Prover
from sussed._advice.best.weighing import Weighing, suggestion_of
from sussed._advice.best.weighted_proving import WeightedProver
from sussed._advice.best.worth import Ranked, Worth, exact_worth
from sussed._advice.protocol import Suggestion
from sussed._advice.scope import counts_all_alike, scope_of
from sussed._game.problem import Problem

RUNNERS_UP = 12  # the words after the best that get exact totals, if the budget lasts


def best(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Each word is worked out only as it is drawn, so that the first costs no more than it must."""
    if len(problem.possible) == 1:
        yield _beside_optimum(problem, int(problem.possible[0]), exact_worth(1, 1), exact_worth(1, 1))
    elif counts_all_alike(problem):
        yield from _by_totals(problem, adviser)
    else:
        yield from _by_weights(problem, adviser)


def _by_totals(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """The search comes first, and the look-ahead is for where it fails."""
    prover, exact = Prover(problem, adviser), dict[int, Worth]()
    for word, total in prover.leading_totals():
        if word not in exact:
            exact[word] = exact_worth(total, len(problem.targets))
            yield _beside_optimum(problem, word, exact[word], next(iter(exact.values())))
    if exact:
        yield from _runners_up(problem, adviser, prover, list(exact.items()))
    else:
        yield from Weighing(problem, adviser).suggestions()


def _runners_up(problem: Problem, adviser: Adviser, prover: Prover, shown: Ranked) -> Iterator[Suggestion]:
    """The look-ahead says which words come next, and the search gives the first of those their exact totals."""
    weighing, optimum = Weighing(problem, adviser), shown[0][1]
    if len(shown) > RUNNERS_UP:
        yield from weighing.others(shown, [])
        return
    could_win = set(problem.targets.tolist())
    played = [
        (word, worth.slower_by(max(0.0, optimum.guesses - worth.guesses)))  # a risky word may be quicker
        for word, worth in weighing.leaders
        if word not in dict(shown) and (word in could_win or not needs_no_probe(problem, optimum))
    ]
    totals = prover.totals_of([word for word, _ in played[:RUNNERS_UP]], adviser.budgets.runner_up_work)
    closest = [
        (word, exact_worth(totals[word], len(could_win)) if word in totals else worth)
        for word, worth in played[:RUNNERS_UP]
    ]
    closest.sort(key=lambda each: (each[1].cost, each[0] not in could_win))
    yield from (_beside_optimum(problem, word, worth, optimum) for word, worth in closest)
    yield from weighing.others(shown + closest, played[RUNNERS_UP:])


def _by_weights(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """The look-ahead comes first, and the search then proves its word or finds a better one."""
    weighing, prover = Weighing(problem, adviser), WeightedProver(problem, adviser)
    if (proven := prover.optimum(*weighing.leaders[0])) is None:
        yield from weighing.suggestions()
        return
    first, optimum = proven
    yield _beside_optimum(problem, first, optimum, optimum)

    played = [
        (word, worth)
        for word, worth in weighing.leaders
        if word != first and (problem.chances[word] or not needs_no_probe(problem, optimum))
    ]
    closest = prover.made_exact(played[:USUALLY_SHOWN], adviser.budgets.weighted_runner_up_work)
    closest.sort(key=lambda each: (each[1] != optimum, each[1].cost))
    yield from (_beside_optimum(problem, word, worth, optimum) for word, worth in closest)
    yield from weighing.others([proven, *closest], played[USUALLY_SHOWN:])


def _beside_optimum(problem: Problem, word: int, worth: Worth, optimum: Worth) -> Suggestion:
    is_proven = worth == optimum and problem.turns != 0
    scope = scope_of(problem) if is_proven else None
    return replace(suggestion_of(problem, word, worth), score=worth.guesses, proven=is_proven, scope=scope)
