"""Setting any guess beside the word that `best` advises, for a rating or a review."""

import contextlib
import itertools
import threading
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache, cached

from sussed._advice.adviser import Adviser
from sussed._advice.best.estimator import Estimator, suggestion_of
from sussed._advice.best.guess_worth import SURE_WIN, Loss, Worth, is_as_quick, worth_at_sight
from sussed._advice.best.look_ahead import over_all_words, probes_of
from sussed._advice.best.no_risk import with_risk_checked
from sussed._advice.best.prover import Prover
from sussed._advice.best.rescue import can_count_losses
from sussed._advice.best.strategy import best, first_word
from sussed._advice.protocol import Suggestion, counts_all_alike, scope_of
from sussed._exact.engine import HaltedError
from sussed._game import Grade, Problem


class Comparison(NamedTuple):
    advised: str
    of_advised: Worth
    of_guess: Worth
    always_wins: bool | None  # whether every target can be won after the guess; None if the search could not tell


def rated_by_best(problem: Problem, guess: str, adviser: Adviser) -> Suggestion:
    _, _, worth, always_wins = compare(problem, guess, adviser)
    word = problem.words.numbers[guess]
    if worth.covers == "some" and worth.of_targets.words:  # a risk that matters must be shown
        [(_, widened)] = over_all_words(problem, [(word, worth)], adviser.runner)
        worth = widened._replace(guesses=worth.guesses)
    rating = suggestion_of(problem, word, worth)

    # The proven word is first, or second to a better known one.
    proven = next((each for each in itertools.islice(best(problem, adviser), 2) if each.proven), None)
    is_in_scope = scope_of(problem).vocabulary == "all" or problem.grades[word] == Grade.EVERYDAY
    if proven and (proven.word == guess or (is_in_scope and is_as_quick(worth, proven.score or 0))):
        rating = replace(proven, word=guess)
    return with_risk_checked(problem, replace(rating, always_wins=always_wins), adviser, plays_on=True)


@cached(LRUCache(20_000), lambda problem, guess, adviser: (problem.key, guess, adviser.key), threading.Lock())
def compare(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    """The guess must be legal, and some word must fit."""
    if len(problem.possible) == 1:
        [only_word] = problem.words.spelling(problem.possible)
        wasted = Worth(2.0, Loss(1, 1.0) if problem.turns == 1 else Loss(), is_exact=True)
        of_guess = SURE_WIN if guess == only_word else wasted
        return Comparison(only_word, SURE_WIN, of_guess, not of_guess.losses)

    advice = first_word(problem, adviser)
    advised, played = problem.words.numbers[advice.word], problem.words.numbers[guess]
    prover, estimator = Prover(problem, adviser, [played]), Estimator(problem, adviser)
    is_sure_total = not advice.estimated and advice.losses == 0
    if advice.score is None or not is_sure_total:
        of_advised, of_guess = estimator.worth(advised), estimator.worth(played)
    else:
        of_advised = Worth(advice.score, is_exact=True)
        of_guess = of_advised if played == advised else _beside_exact(played, advised, of_advised, prover, estimator)

    # A sure win that the advice had no time to find is still one that the guess may have given up.
    if of_advised.of_targets.words and (safe := _safe_word(problem, adviser)) is not None:
        advised, of_advised = safe, estimator.worth(safe).with_every_target_won()
    return Comparison(problem.words.spelled[advised], of_advised, *_put_to_the_search(played, of_guess, prover))


def _beside_exact(word: int, advised: int, of_advised: Worth, prover: Prover, estimator: Estimator) -> Worth:
    """The word's exact worth if it can be had, and else an estimate. No word that a proof covers may seem better."""
    problem, adviser = estimator.problem, estimator.adviser
    if exact := worth_at_sight(problem, word):
        return exact
    if counts_all_alike(problem):
        booked = dict(adviser.books.proven_moves(problem))
        if exact := booked.get(word) or prover.exact_worths({word: None}, adviser.budgets.grade_work).get(word):
            return exact
        estimated, worth = estimator.side_by_side(advised, word)
        return worth._replace(guesses=of_advised.guesses + max(0.0, worth.guesses - estimated.guesses))
    worth = estimator.worth_alone(word)
    if problem.grades[word] == Grade.EVERYDAY:
        worth = worth.slower_by(max(0.0, of_advised.cost - worth.cost))
    by_weight = Prover(problem, adviser, [word], by_weight=True)
    return by_weight.exact_worths({word: worth.cost}, adviser.budgets.comparison_work).get(word, worth)


def _safe_word(problem: Problem, adviser: Adviser) -> int | None:
    """A word after which every target can be won. None if there is none, or the search cannot tell in time."""
    if problem.turns != 1:
        with contextlib.suppress(HaltedError):
            prover = Prover(replace(problem, guesses=probes_of(problem)), adviser)
            word = prover.safe_guess(adviser.budgets.sure_win_work)
            return None if word is None or problem.grades[word] > Grade.RARE else word
    return None


def _put_to_the_search(word: int, worth: Worth, prover: Prover) -> tuple[Worth, bool | None]:
    """The word's worth with the least loss that can be shown, and whether it always wins.

    The look-ahead plays a real strategy, so only its losses are in doubt: it may have missed a safer way on.
    """
    problem, budgets = prover.problem, prover.adviser.budgets
    has_played_every_target = worth.covers == "all" or len(problem.targets) <= budgets.planned_words_in(problem)
    if problem.turns == 0:  # the game is lost already
        return worth, False
    if problem.turns is None or (has_played_every_target and not worth.of_targets.words):
        return worth, True
    if problem.turns == 1:
        return worth, False
    always_wins = prover.always_wins(word, budgets.sure_win_work)
    if always_wins:
        return worth.with_every_target_won(), True
    if can_count_losses(problem) and len(problem.targets) <= budgets.guarded_targets:
        for _, count in prover.fewest_losses([word], budgets.guard_work):
            worth = worth.losing_targets(count)
    return worth, always_wins
