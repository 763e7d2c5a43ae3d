"""Grading a row's choice and luck, and finding the row that mattered. A remark says only what the figures show."""

import math
from collections.abc import Sequence
from dataclasses import field

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.best.guess_worth import Worth
from sussed._advice.best.comparison import compare
from sussed._advice.protocol import counts_all_alike
from sussed._advice.strategies import problem_for
from sussed._errors import percent
from sussed._game import Partition, Position, Problem, is_win
from sussed._kernels.arrays import Array
from sussed._results import HIDDEN, Result
from sussed._sentences import review as say

TOP_MARK = 99

_HALF_SKILL = 0.5  # the expected guesses lost that halve the skill
_MOST_AFTER_SURE_WIN = 70  # the skill of a guess that gives one up, however small the risk
_LEAST_LOST = 0.005  # guesses: estimates that differ by less cannot be told apart
_FEW_WORDS = 8

_FINE, _FAIR = 85, 60  # skill
_LUCKY, _UNLUCKY = 70, 30


class GradedRow(Result, kw_only=True):
    """One row. `before`, `after` and `expected` count words, and `lost` is in expected guesses, against `best`.

    `guesses` is the number still expected with this guess, itself included. It and `lost` are estimates
    unless `exact`. `buckets` and `best_buckets` are sizes, largest first.
    """

    guess: str
    colours: str
    before: int
    after: int
    expected: float
    chance: float  # that the guess was the answer
    words: tuple[str, ...]  # those left, if they are few
    best: str
    guesses: float
    lost: float
    risk: float  # the chance of losing after this guess, less that after the safest
    gave_up_sure_win: bool
    forced: bool  # it was the one word left, so it does not count in the game's skill
    exact: bool
    skill: int
    luck: int
    buckets: tuple[int, ...]
    best_buckets: tuple[int, ...]
    is_listed: bool = field(metadata=HIDDEN)  # whether the word list has the guess
    is_last_turn: bool = field(metadata=HIDDEN)

    @property
    def remark(self) -> str:
        """One kind sentence on the choice, and one on how the colours fell."""
        return f"{_on_choice(self)} {_on_colours(self)}".strip()


def grade_row(
    before: Position, after: Position, adviser: Adviser, *, counts_answers: bool, is_listed: bool
) -> GradedRow:
    """Counts are of listed answers, or without `counts_answers` of all legal words. `is_listed` is of the guess."""
    problem, (guess, colours) = problem_for(before, "best"), after.rows[-1]
    words = problem.candidates if counts_answers else problem.fitting
    partition = problem.partition(guess, words)
    masses = np.array([problem.weights[bucket].sum() for bucket in partition.buckets.values()])
    chances, sizes = masses / masses.sum(), np.array(list(partition.sizes.values()))
    happened = list(map(partition.colours, partition.sizes)).index(colours)

    advised, of_advised, of_guess, _ = compare(problem, guess, adviser)
    is_last_turn = problem.turns == 1
    lost = 0.0 if is_last_turn else _guesses_lost(problem, of_advised, of_guess)
    least_risk = _risk(problem, of_advised)
    risk = round(max(0.0, _risk(problem, of_guess) - least_risk), 8)
    best = advised if lost or risk else guess

    return GradedRow(
        guess=guess,
        colours=colours,
        before=len(words),
        after=int(sizes[happened]),
        expected=round(float(chances @ sizes), 9),
        chance=round(float(chances[-1]), 9) if partition.wins else 0.0,  # all green is the last bucket
        words=_words_left(after, counts_answers) if sizes[happened] <= _FEW_WORDS else (),
        best=best,
        guesses=of_guess.guesses,
        lost=lost,
        risk=risk,
        gave_up_sure_win=bool(risk) and not least_risk,
        forced=len(words) == 1 and partition.wins,
        exact=(of_advised.is_exact and of_guess.is_exact) or len(problem.possible) <= 2,
        skill=_skill(lost, risk, least_risk),
        luck=_luck(partition, chances, happened),
        buckets=tuple(sorted(sizes.tolist(), reverse=True)),
        best_buckets=tuple(sorted(problem.partition(best, words).sizes.values(), reverse=True)),
        is_listed=is_listed,
        is_last_turn=is_last_turn,
    )


def _words_left(after: Position, counts_answers: bool) -> tuple[str, ...]:
    counted = set(after.candidates if counts_answers else after.remaining)
    return () if after.won else tuple(word for word in after.presentable if word in counted)


def _guesses_lost(problem: Problem, of_advised: Worth, of_guess: Worth) -> float:
    """A guess that is slower, but safer by more than that, loses nothing."""
    lost = round(of_guess.guesses - of_advised.guesses, 9)
    # With weights, even exact figures differ by a hair over obscure words, for which nobody should be marked down.
    least = 0.0 if of_advised.is_exact and of_guess.is_exact and counts_all_alike(problem) else _LEAST_LOST
    return lost if lost > least and of_guess.cost > of_advised.cost else 0.0


def _risk(problem: Problem, worth: Worth) -> float:
    """The chance of losing if the answer is a target, as nobody should be marked down for an obscure word."""
    return min(1.0, worth.of_targets.chance / float(problem.chances[problem.targets].sum()))


def _skill(lost: float, risk: float, least_risk: float) -> int:
    """The top mark, lowered both for guesses that are lost and for games that are put at risk."""
    wins_kept = max(0.0, 1 - risk / (1 - least_risk)) if risk else 1.0  # of the games that the advised word wins
    skill = math.floor(TOP_MARK * 0.5 ** (lost / _HALF_SKILL) * wins_kept**2)
    return min(skill, _MOST_AFTER_SURE_WIN) if risk and not least_risk else skill


def _luck(partition: Partition, chances: Array, happened: int) -> int:
    """The chance of more words being left than were, and half the chance of as many. A win leaves none."""
    left = np.array([0 if is_win(partition.colours(code)) else size for code, size in partition.sizes.items()])
    luck = chances[left > left[happened]].sum() + chances[left == left[happened]].sum() / 2
    return round(TOP_MARK * float(luck.round(9)))


def _on_choice(row: GradedRow) -> str:
    guess, best = row.guess, row.best
    if row.forced:
        return say.only_word(guess=guess) if row.is_listed else say.unlisted(guess=guess)
    if row.gave_up_sure_win:
        return say.gave_up_sure_win(guess=guess, risk=percent(row.risk), best=best)
    if row.risk and row.is_last_turn:
        return say.not_likeliest(guess=guess, best=best) if row.chance else say.could_not_win(guess=guess, best=best)
    if row.risk:
        return say.added_risk(guess=guess, risk=percent(row.risk), best=best)
    if not row.lost:
        return say.as_good_as_any(guess=guess) if row.exact or row.is_last_turn else say.nothing_quicker(guess=guess)
    if len(row.buckets) == 1 and not row.chance:
        return say.nothing_new(guess=guess, best=best)
    if row.skill >= _FINE:
        return say.fine_choice(guess=guess, best=best)
    if row.skill >= _FAIR:
        return say.fair_try(guess=guess, best=best)
    cost = say.cost if row.exact else say.cost_about
    return cost(guess=guess, lost=f"{row.lost:.2f}", best=best)


def _on_colours(row: GradedRow) -> str:
    if is_win(row.colours):
        return "" if row.before == 1 else say.was_the_answer(guess=row.guess, words=row.before)
    expected = round(row.expected, 1)
    facts = {"guess": row.guess, "count": row.after, "expected": f"{expected:,.1f}"}
    if row.luck >= _LUCKY and row.after < expected:
        return say.lucky(**facts)
    if row.luck <= _UNLUCKY and row.after > expected:
        return say.unlucky(**facts)
    if row.luck <= _UNLUCKY and row.chance >= 0.1:
        return say.missed(guess=row.guess, chance=percent(row.chance))
    return say.left(guess=row.guess, count=row.after) if row.after == expected else say.left_and_expected(**facts)


def headline(rows: Sequence[GradedRow], first_row: int) -> str:
    """The worst choice if it was a poor one, and otherwise the row whose colours fell most unusually."""
    numbered = [(number, row) for number, row in enumerate(rows, first_row) if not row.forced]
    if not numbered:
        return say.no_choice(guess=rows[-1].guess)
    thrown = [(number, row) for number, row in numbered if row.gave_up_sure_win]
    number, row = min(thrown or numbered, key=lambda each: each[1].skill)
    if row.gave_up_sure_win:
        gave_up = say.key_row_gambled if is_win(row.colours) else say.key_row_gave_up
        return gave_up(row=number, guess=row.guess)
    if row.skill < _FINE and row.risk:
        return say.key_row_added_risk(row=number, guess=row.guess, risk=percent(row.risk))
    if row.skill < _FINE:
        cost = say.key_row_cost if row.exact else say.key_row_cost_about
        return cost(row=number, guess=row.guess, lost=f"{row.lost:.2f}")
    number, row = max(numbered, key=lambda each: abs(each[1].luck - 50))
    if is_win(row.colours):
        return say.key_row_won(row=number, guess=row.guess, words=row.before)
    return say.key_row_left(row=number, guess=row.guess, left=row.after, count=row.before)
