"""What any guess is worth, beside the word that `best` advises. Ratings and reviews both rest on this."""

import contextlib

from sussed._advice.adviser import Adviser
from sussed._advice.best import best
from sussed._advice.proving import Prover, can_be_proven
from sussed._advice.weighing import Weighing
from sussed._advice.worth import Comparison, Loss, Worth, exact_worth
from sussed._exact.engine import HaltedError
from sussed._game.problem import Problem
from sussed._game.restrictions import without_offence

_DOUBTFUL_RISK = 0.005  # below this, a risk that the search cannot confirm may be the look-ahead's own fault


def compare(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    """The guess must be legal, and some word must fit."""
    return adviser.grades.get((problem.key, guess), lambda: _compared(problem, guess, adviser))


def _compared(problem: Problem, guess: str, adviser: Adviser) -> Comparison:
    may_show = without_offence(problem)
    advice = next(each for each in best(problem, adviser) if may_show.has_guess(each.word) or each.score == 1)
    advised, played = problem.words.numbers[advice.word], problem.words.numbers[guess]
    if len(problem.possible) == 1:
        wasted = Worth(2.0, Loss(1, 1.0) if problem.turns == 1 else Loss(), is_exact=True)
        return Comparison(advice.word, exact_worth(1, 1), exact_worth(1, 1) if played == advised else wasted)

    prover, weighing = Prover(problem, adviser, [played]), Weighing(problem, adviser, [advised, played])
    if can_be_proven(problem) and not advice.estimated and not advice.losses and advice.score is not None:
        ours = Worth(advice.score, is_exact=True)
        theirs = ours if played == advised else _exactly(problem, played, prover, adviser)
        if theirs is None:
            beside, theirs = weighing.side_by_side(advised, played)
            theirs = theirs.slower_by(ours.guesses - min(beside.guesses, theirs.guesses))  # never below the optimum
    else:
        ours, theirs = weighing.worth(advised), weighing.worth(played)

    if theirs.of_targets.chance > ours.of_targets.chance:
        theirs = _given_a_fair_hearing(theirs, ours, _is_safe(problem, played, prover, adviser))
    return Comparison(advice.word, ours, theirs)


def _is_safe(problem: Problem, word: int, prover: Prover, adviser: Adviser) -> bool | None:
    """None if the search cannot tell in time."""
    if len(problem.targets) <= adviser.budgets.guarded_targets:
        with contextlib.suppress(HaltedError):
            return prover.is_safe(word, adviser.budgets.grade_work)
    return None


def _given_a_fair_hearing(theirs: Worth, ours: Worth, is_safe: bool | None) -> Worth:
    """The look-ahead may miss the safe way on from a guess, and no player should be blamed for that."""
    if is_safe:
        return theirs.with_every_target_won()
    if is_safe is None and theirs.of_targets.chance - ours.of_targets.chance < _DOUBTFUL_RISK:
        return theirs._replace(of_targets=ours.of_targets)
    return theirs


def _exactly(problem: Problem, word: int, prover: Prover, adviser: Adviser) -> Worth | None:
    """None if the word has no tree within the limit, or if the search takes too long."""
    booked = dict(adviser.books.proven_moves(problem)).get(problem.words.spelled[word])
    total = booked or prover.totals_of([word], adviser.budgets.grade_work).get(word)
    return None if total is None else exact_worth(total, len(problem.targets))
