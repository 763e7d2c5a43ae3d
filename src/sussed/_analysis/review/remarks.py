"""A review in words. Each sentence names the word that was played, and says only what the row's figures show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sussed._errors import percent
from sussed._game.colours import is_win
from sussed._sentences import review as say

if TYPE_CHECKING:
    from sussed._analysis.review.graded_row import GradedRow

_FINE, _FAIR = 85, 60  # skill
_LUCKY, _UNLUCKY = 70, 30


def on_choice(row: "GradedRow") -> str:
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


def on_colours(row: "GradedRow") -> str:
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


def headline(rows: Sequence["GradedRow"], first_row: int) -> str:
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
