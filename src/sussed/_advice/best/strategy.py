"""The default strategy: the proven move where one can be had at once, else the best that the look-ahead finds.

Its score is the expected number of guesses still to make, this one included.
"""

from collections.abc import Iterator
from dataclasses import replace

from sussed._advice.adviser import USUALLY_SHOWN, Adviser, Budgets
from sussed._advice.best.estimator import Estimator, suggestion_of
from sussed._advice.best.guess_worth import (
    AT_SIGHT,
    SURE_WIN,
    Ranked,
    Worth,
    is_as_quick,
    obscurity_cost,
    standing,
    worth_at_sight,
)
from sussed._advice.best.leaders import needs_no_probe
from sussed._advice.best.prover import Prover
from sussed._advice.protocol import Suggestion, counts_all_alike, scope_of
from sussed._game import Grade, Problem

RUNNERS_UP = 12  # the words after the best that get exact totals where all count alike, if the budget lasts


def best(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Each word is worked out only as it is drawn, so that the first costs no more than it must."""
    if len(problem.possible) == 1:
        yield _beside_optimum(problem, int(problem.possible[0]), SURE_WIN, optimum=SURE_WIN)
        return
    by_weight = not counts_all_alike(problem)
    prover, estimator = Prover(problem, adviser, by_weight=by_weight), Estimator(problem, adviser)

    # A search by weight is quick only with a word to beat, so there the look-ahead goes first.
    shown: dict[int, Worth] = {}
    optimum, leading = _by_weight(problem, prover, estimator) if by_weight else (None, prover.leading_words())
    for word, worth in leading:
        optimum = optimum or worth
        if word not in shown:
            shown[word] = worth
            yield _beside_optimum(problem, word, worth, optimum)
    if optimum is None:
        yield from estimator.suggestions()
        return

    # The look-ahead says which words come next, and the search gives the first of those their exact worths.
    played = _runners_up(problem, estimator, shown, optimum)
    count = USUALLY_SHOWN if by_weight else RUNNERS_UP
    closest = _made_exact(problem, dict(played[:count]), optimum, prover, adviser.budgets)
    yield from (_beside_optimum(problem, word, worth, optimum) for word, worth in closest)
    yield from estimator.others([*shown.items(), *closest], played[count:])


def first_word(problem: Problem, adviser: Adviser) -> Suggestion:
    """The word that a player is advised to play."""
    return next(each for each in best(problem, adviser) if problem.may_show(each.word))


def _by_weight(problem: Problem, prover: Prover, estimator: Estimator) -> tuple[Worth | None, Ranked]:
    """The proven optimum, if any, and its word. The look-ahead's leader goes first if it is better known."""
    if plainly_best := _plainly_best(problem):
        return plainly_best[0][1], plainly_best
    leader, played_out = estimator.leaders[0]
    if not (exact := prover.as_quick_as(leader, played_out)):
        return None, []
    quickest, of_leader = exact[0], (leader, dict(exact).get(leader, played_out))
    is_leader_first = standing(problem, *of_leader) < standing(problem, *quickest)
    return quickest[1], [of_leader, quickest] if is_leader_first else [quickest]


def _plainly_best(problem: Problem) -> Ranked:
    """The likeliest word, if it tells all the others apart and none nearly as likely is better known. None beats it."""
    if len(problem.possible) <= AT_SIGHT:
        chances = problem.chances
        word = min(problem.possible.tolist(), key=lambda word: obscurity_cost(problem, word) - chances[word])
        worth = worth_at_sight(problem, word)
        if worth and problem.grades[word] == Grade.EVERYDAY and is_as_quick(worth, 2 - chances.max()):
            return [(word, worth)]
    return []


def _beside_optimum(problem: Problem, word: int, worth: Worth, optimum: Worth) -> Suggestion:
    """The word is marked as proven if it is worth just as much as the proven best."""
    is_proven = is_as_quick(worth, optimum.guesses) and problem.turns != 0
    scope = scope_of(problem) if is_proven else None
    return replace(suggestion_of(problem, word, worth), score=worth.guesses, proven=is_proven, scope=scope)


def _runners_up(problem: Problem, estimator: Estimator, shown: dict[int, Worth], optimum: Worth) -> Ranked:
    if len(shown) > RUNNERS_UP:  # a book gave enough
        return []
    needs_probes = not needs_no_probe(problem, optimum)
    played = [
        (word, worth)
        for word, worth in estimator.leaders
        if word not in shown and (needs_probes or problem.chances[word])
    ]
    if counts_all_alike(problem):  # a risky word may be quicker than the optimum, but must not seem better
        return [(word, worth.slower_by(max(0.0, optimum.guesses - worth.guesses))) for word, worth in played]
    return played


def _made_exact(problem: Problem, played: dict[int, Worth], optimum: Worth, prover: Prover, budgets: Budgets) -> Ranked:
    """The words in their final order, each with its exact worth if the search finds it."""
    if counts_all_alike(problem):
        worths = played | prover.exact_worths(dict.fromkeys(played), budgets.runner_up_work)
        order = sorted(worths, key=lambda word: (worths[word].cost, not problem.chances[word]))
    else:
        # A word keeps the look-ahead's figures if those cost less.
        costs = {word: worth.cost for word, worth in played.items() if problem.grades[word] == Grade.EVERYDAY}
        worths = played | prover.exact_worths(costs, budgets.weighted_runner_up_work)
        order = sorted(worths, key=lambda word: standing(problem, word, worths[word]))
    return [(word, worths[word]) for word in order]
