"""What any guess is worth, beside the word that `best` advises. Ratings and reviews both rest on this."""

import contextlib
from dataclasses import replace

from sussed._advice.adviser import Adviser
from sussed._advice.best.look_ahead import probes_of
from sussed._advice.best.proving import Prover
from sussed._advice.best.strategy import best
from sussed._advice.best.weighing import Weighing
from sussed._advice.best.weighted_proving import WeightedProver
from sussed._advice.best.worth import Comparison, Loss, Worth, exact_worth
from sussed._advice.scope import counts_all_alike
from sussed._exact.engine import HaltedError
from sussed._game.problem import Grade, Problem

_DOUBTFUL_RISK = 0.005  # below this, a risk that the search cannot confirm may be the look-ahead's own fault


def compare(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    """The guess must be legal, and some word must fit."""
    return adviser.comparisons.get((problem.key, guess), lambda: _compared(problem, guess, adviser))


def _compared(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    if len(problem.possible) == 1:
        [only_word], won = problem.words.spelling(problem.possible), exact_worth(1, 1)
        wasted = Worth(2.0, Loss(1, 1.0) if problem.turns == 1 else Loss(), is_exact=True)
        return Comparison(only_word, won, won if guess == only_word else wasted)

    advice = next(each for each in best(problem, adviser) if problem.may_show(each.word))
    advised, played = problem.words.numbers[advice.word], problem.words.numbers[guess]
    prover, weighing = Prover(problem, adviser, [played]), Weighing(problem, adviser, [advised, played])
    advice_is_exact = counts_all_alike(problem) and not advice.estimated and not advice.losses
    if advice_is_exact and advice.score is not None:
        of_advised = Worth(advice.score, is_exact=True)
        of_guess = of_advised if played == advised else _exactly(problem, played, prover, adviser)
        if of_guess is None:
            beside, of_guess = weighing.side_by_side(advised, played)
            behind_by = max(0.0, of_guess.guesses - beside.guesses)  # no word is quicker than the optimum
            of_guess = of_guess._replace(guesses=of_advised.guesses + behind_by)
    elif advice.proven and advice.score is not None:
        of_advised = of_guess = Worth(advice.score, is_exact=True)
        if played != advised:
            of_guess = _by_weights(problem, played, weighing.worth(played), of_advised, adviser)
    else:
        of_advised, of_guess = weighing.worth(advised), weighing.worth(played)

    # A sure win that the advice had no time to find is still one that the guess may have given up.
    if of_advised.of_targets.words and (safe := _safe_word(problem, adviser)) is not None:
        advised, of_advised = safe, Weighing(problem, adviser, [safe]).worth(safe).with_every_target_won()
    if of_guess.of_targets.chance > of_advised.of_targets.chance:
        of_guess = _without_unconfirmed_risk(of_guess, of_advised, _is_safe(problem, played, prover, adviser))
    return Comparison(problem.words.spelled[advised], of_advised, of_guess)


def _by_weights(problem: Problem, word: int, played_out: Worth, optimum: Worth, adviser: Adviser) -> Worth:
    """Beside a proven move. No everyday word may seem better than that, though a rare word may really be."""
    if problem.grades[word] == Grade.EVERYDAY:
        played_out = played_out.slower_by(max(0.0, optimum.cost - played_out.cost))
    prover = WeightedProver(problem, adviser, [word])
    [(_, worth)] = prover.made_exact([(word, played_out)], adviser.budgets.comparison_work)
    return worth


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
            return prover.is_safe(word, adviser.budgets.grade_work)
    return None


def _without_unconfirmed_risk(of_guess: Worth, of_advised: Worth, is_safe: bool | None) -> Worth:
    """The look-ahead may miss the safe way on from a guess, and no player should be blamed for that."""
    if is_safe:
        return of_guess.with_every_target_won()
    if is_safe is None and of_guess.of_targets.chance - of_advised.of_targets.chance < _DOUBTFUL_RISK:
        return of_guess._replace(of_targets=of_advised.of_targets)
    return of_guess


def _exactly(problem: Problem, word: int, prover: Prover, adviser: Adviser) -> Worth | None:
    """None if the word has no tree within the limit, or if the search takes too long."""
    booked = dict(adviser.books.proven_moves(problem)).get(problem.words.spelled[word])
    total = booked or prover.totals_of([word], adviser.budgets.grade_work).get(word)
    return None if total is None else exact_worth(total, len(problem.targets))
