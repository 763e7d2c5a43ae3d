"""The default strategy: the proven move where one can be had at once, else the best that the look-ahead finds.

Its score is the expected number of guesses still to make, this one included. Ratings and reviews set any other guess
beside its word, by `compare`.
"""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache, cached

from sussed._advice.adviser import USUALLY_SHOWN, Adviser, Budgets
from sussed._advice.best.estimator import Estimator, needs_no_probe, suggestion_of
from sussed._advice.best.guess_worth import SURE_WIN, Loss, Ranked, Worth
from sussed._advice.best.look_ahead import probes_of
from sussed._advice.best.prover import Prover
from sussed._advice.protocol import Suggestion, counts_all_alike, scope_of
from sussed._exact.engine import HaltedError
from sussed._game import Grade, Problem

RUNNERS_UP = 12  # the words after the best that get exact totals where all count alike, if the budget lasts
_UNSURE_RISK = 0.005  # below this, a risk that the search cannot confirm may be the look-ahead's own fault


def best(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Each word is worked out only as it is drawn, so that the first costs no more than it must."""
    if len(problem.possible) == 1:
        yield _beside_optimum(problem, int(problem.possible[0]), SURE_WIN, optimum=SURE_WIN)
        return
    by_weight = not counts_all_alike(problem)
    prover, estimator = Prover(problem, adviser, by_weight=by_weight), Estimator(problem, adviser)

    # A search by weight is quick only with a word to beat, so there the look-ahead goes first.
    exact: dict[int, Worth] = {}
    optimum = None
    for word, worth in prover.as_quick_as(*estimator.leaders[0]) if by_weight else prover.leading_words():
        optimum = optimum or worth
        if word not in exact:
            exact[word] = worth
            yield _beside_optimum(problem, word, worth, optimum)
    if optimum is None:
        yield from estimator.suggestions()
        return

    # The look-ahead says which words come next, and the search gives the first of those their exact worths.
    played = _runners_up(problem, estimator, exact, optimum)
    count = USUALLY_SHOWN if by_weight else RUNNERS_UP
    closest = _made_exact(problem, dict(played[:count]), optimum, prover, adviser.budgets)
    yield from (_beside_optimum(problem, word, worth, optimum) for word, worth in closest)
    yield from estimator.others([*exact.items(), *closest], played[count:])


def _beside_optimum(problem: Problem, word: int, worth: Worth, optimum: Worth) -> Suggestion:
    """The word is marked as proven if it is worth just as much as the proven best."""
    is_proven = worth == optimum and problem.turns != 0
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
        # A word keeps the look-ahead's figures if those cost less. Even so, it follows the proven ones.
        costs = {word: worth.cost for word, worth in played.items() if problem.grades[word] == Grade.EVERYDAY}
        worths = played | prover.exact_worths(costs, budgets.weighted_runner_up_work)
        order = sorted(worths, key=lambda word: (worths[word] != optimum, worths[word].cost))
    return [(word, worths[word]) for word in order]


class Comparison(NamedTuple):
    """A guess beside the word that `best` advises."""

    advised: str
    of_advised: Worth
    of_guess: Worth


def rated_by_best(problem: Problem, guess: str, adviser: Adviser) -> Suggestion:
    _, of_advised, of_guess = compare(problem, guess, adviser)
    word = problem.words.numbers[guess]
    is_in_scope = scope_of(problem).vocabulary == "all" or problem.grades[word] == Grade.EVERYDAY
    if is_in_scope and of_guess.is_exact and of_guess == of_advised:
        return _beside_optimum(problem, word, of_guess, optimum=of_advised)
    return suggestion_of(problem, word, of_guess)


@cached(LRUCache(20_000), lambda problem, guess, adviser: (problem.key, guess, adviser.key), threading.Lock())
def compare(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    """The guess must be legal, and some word must fit."""
    if len(problem.possible) == 1:
        [only_word] = problem.words.spelling(problem.possible)
        wasted = Worth(2.0, Loss(1, 1.0) if problem.turns == 1 else Loss(), is_exact=True)
        return Comparison(only_word, SURE_WIN, SURE_WIN if guess == only_word else wasted)

    advice = next(each for each in best(problem, adviser) if problem.may_show(each.word))
    advised, played = problem.words.numbers[advice.word], problem.words.numbers[guess]
    prover, estimator = Prover(problem, adviser, [played]), Estimator(problem, adviser, [advised, played])
    is_sure_total = counts_all_alike(problem) and not advice.estimated and not advice.losses
    if advice.score is None or not (advice.proven or is_sure_total):
        of_advised, of_guess = estimator.worth(advised), estimator.worth(played)
    else:
        of_advised = Worth(advice.score, is_exact=True)
        of_guess = of_advised if played == advised else _beside_proven(played, advised, of_advised, prover, estimator)

    # A sure win that the advice had no time to find is still one that the guess may have given up.
    if of_advised.of_targets.words and (safe := _safe_word(problem, adviser)) is not None:
        advised, of_advised = safe, Estimator(problem, adviser, [safe]).worth(safe).with_every_target_won()
    if of_guess.of_targets.chance > of_advised.of_targets.chance:
        of_guess = _without_unconfirmed_risk(played, of_guess, of_advised, prover, adviser.budgets.grade_work)
    return Comparison(problem.words.spelled[advised], of_advised, of_guess)


def _beside_proven(word: int, advised: int, optimum: Worth, prover: Prover, estimator: Estimator) -> Worth:
    """The word's exact worth if it can be had, and else an estimate. No word that the proof covers may seem better."""
    problem, adviser = estimator.problem, estimator.adviser
    if counts_all_alike(problem):
        booked = dict(adviser.books.proven_moves(problem))
        if exact := booked.get(word) or prover.exact_worths({word: None}, adviser.budgets.grade_work).get(word):
            return exact
        of_advised, worth = estimator.side_by_side(advised, word)
        return worth._replace(guesses=optimum.guesses + max(0.0, worth.guesses - of_advised.guesses))
    worth = estimator.worth(word)
    if problem.grades[word] == Grade.EVERYDAY:
        worth = worth.slower_by(max(0.0, optimum.cost - worth.cost))
    by_weight = Prover(problem, adviser, [word], by_weight=True)
    return by_weight.exact_worths({word: worth.cost}, adviser.budgets.comparison_work).get(word, worth)


def _safe_word(problem: Problem, adviser: Adviser) -> int | None:
    """A word after which every target can be won. None if there is none, or the search cannot tell in time."""
    if problem.turns != 1:
        with contextlib.suppress(HaltedError):
            prover = Prover(replace(problem, guesses=probes_of(problem)), adviser)
            word = prover.safe_guess(adviser.budgets.grade_rescue_work)
            return None if word is None or problem.grades[word] == Grade.OFFENSIVE else word
    return None


def _without_unconfirmed_risk(word: int, of_word: Worth, of_advised: Worth, prover: Prover, work: int) -> Worth:
    """The look-ahead may miss the safe way on from a guess, and no player should be blamed for that."""
    try:
        return of_word if prover.safe_guess(work, word) is None else of_word.with_every_target_won()
    except HaltedError:
        is_slight = of_word.of_targets.chance - of_advised.of_targets.chance < _UNSURE_RISK
        return of_word._replace(of_targets=of_advised.of_targets) if is_slight else of_word
