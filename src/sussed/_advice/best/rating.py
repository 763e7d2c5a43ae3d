"""What any guess is worth, beside the word that `best` advises. Ratings and reviews both rest on this."""

import contextlib
import threading
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache, cached

from sussed._advice.adviser import Adviser
from sussed._advice.best.estimator import Estimator, suggestion_of
from sussed._advice.best.guess_worth import SURE_WIN, Loss, Worth
from sussed._advice.best.look_ahead import probes_of
from sussed._advice.best.prover import Prover
from sussed._advice.best.strategy import beside_optimum, best
from sussed._advice.protocol import Suggestion, counts_all_alike, scope_of
from sussed._exact.engine import HaltedError
from sussed._game import Grade, Problem

_UNSURE_RISK = 0.005  # below this, a risk that the search cannot confirm may be the look-ahead's own fault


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
        return beside_optimum(problem, word, of_guess, optimum=of_advised)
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
        of_guess = _without_unconfirmed_risk(of_guess, of_advised, _is_safe(problem, played, prover, adviser))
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
    if problem.turns != 1 and len(problem.targets) <= adviser.budgets.guarded_targets:
        with contextlib.suppress(HaltedError):
            prover = Prover(replace(problem, guesses=probes_of(problem)), adviser)
            word = prover.safe_guess(adviser.budgets.grade_rescue_work)
            return None if word is None or problem.grades[word] == Grade.OFFENSIVE else word
    return None


def _is_safe(problem: Problem, word: int, prover: Prover, adviser: Adviser) -> bool | None:
    """None if the search cannot tell in time."""
    if len(problem.targets) <= adviser.budgets.guarded_targets:
        with contextlib.suppress(HaltedError):
            return prover.safe_guess(adviser.budgets.grade_work, word) is not None
    return None


def _without_unconfirmed_risk(of_guess: Worth, of_advised: Worth, is_safe: bool | None) -> Worth:
    """The look-ahead may miss the safe way on from a guess, and no player should be blamed for that."""
    if is_safe:
        return of_guess.with_every_target_won()
    if is_safe is None and of_guess.of_targets.chance - of_advised.of_targets.chance < _UNSURE_RISK:
        return of_guess._replace(of_targets=of_advised.of_targets)
    return of_guess
