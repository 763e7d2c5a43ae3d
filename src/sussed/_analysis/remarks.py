"""A review in words. Each sentence names the word that was played, and says only what the row's figures show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sussed._errors import counted, percent
from sussed._game.colours import is_win

if TYPE_CHECKING:
    from sussed._analysis.grades import Grade

_FINE, _FAIR = 85, 60  # skill
_LUCKY, _UNLUCKY = 70, 30


def on_choice(row: "Grade") -> str:
    guess, best = row.guess, row.best
    if row.forced:
        return f"{guess} was the only word left." if row.is_listed else f"{guess} is not in the word list."
    if row.gave_up_sure_win:
        return (
            f"{guess} gave up a sure win: it loses {percent(row.risk)} of the time, where {best} wins for any answer."
        )
    if row.risk and row.is_last_turn and not row.chance:
        return f"{guess} could not win on the last turn; {best} could."
    if row.risk and row.is_last_turn:
        return f"{guess} was not the likeliest word; {best} was."
    if row.risk:
        return f"{guess} added {percent(row.risk)} to the chance of losing; {best} was safer."
    if not row.lost:
        is_certain = row.exact or row.is_last_turn
        return f"{guess} was as good as any word." if is_certain else f"We found nothing quicker than {guess}."
    if len(row.buckets) == 1 and not row.chance:
        return f"{guess} could tell you nothing new; {best} was the way on."
    if row.skill >= _FINE:
        return f"{guess} was a fine choice; {best} is only a shade better."
    if row.skill >= _FAIR:
        return f"{guess} was a fair try; {best} does a little more."
    return f"{guess} cost {_guesses_lost(row)}; {best} was the quicker way on."


def on_colours(row: "Grade") -> str:
    if is_win(row.colours):
        return "" if row.before == 1 else f"{row.guess} was the answer, out of {row.before:,}."
    left = f"{row.guess} left {counted(row.after, 'word')}"
    expected = round(row.expected, 1)
    if row.luck >= _LUCKY and row.after < expected:
        return f"Lucky: {left}, with {expected:,.1f} expected."
    if row.luck <= _UNLUCKY and row.after > expected:
        return f"Unlucky: {left}, with {expected:,.1f} expected."
    if row.luck <= _UNLUCKY and row.chance >= 0.1:
        return f"Unlucky: {row.guess} had a {percent(row.chance)} chance to be the answer, and missed."
    return f"{left}." if row.after == expected else f"{left}, with {expected:,.1f} expected."


def headline(rows: Sequence["Grade"], first_row: int) -> str:
    """The worst choice if it was a poor one, and otherwise the row whose colours fell most unusually."""
    numbered = [(number, row) for number, row in enumerate(rows, first_row) if not row.forced]
    if not numbered:
        return f"Only {rows[-1].guess} was left to play."
    thrown = [(number, row) for number, row in numbered if row.gave_up_sure_win]
    number, row = min(thrown or numbered, key=lambda each: each[1].skill)
    if row.gave_up_sure_win:
        what = "won, but it was a gamble" if is_win(row.colours) else "gave up a sure win"
    elif row.skill < _FINE:
        what = f"added {percent(row.risk)} to the chance of losing" if row.risk else f"cost {_guesses_lost(row)}"
    else:
        number, row = max(numbered, key=lambda each: abs(each[1].luck - 50))
        won = f"was the answer, out of {row.before:,}"
        what = won if is_win(row.colours) else f"left {row.after:,} of {counted(row.before, 'word')}"
    return f"Row {number} mattered most: {row.guess} {what}."


def _guesses_lost(row: "Grade") -> str:
    return f"{'' if row.exact else 'about '}{row.lost:.2f} guesses"
