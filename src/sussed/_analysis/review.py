"""Grading a finished game: how good each guess was, and how kind its colours were."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sussed._analysis.grading import compare
from sussed._errors import InputError, counted, quote
from sussed._game.buckets import codes_of
from sussed._game.colours import colours_of, is_win
from sussed._game.position import Position, require_position
from sussed._game.share import SQUARES, read_share
from sussed._kernels.runner import thread_count

_TOP_MARK = 99
_HALF_SKILL = 0.5  # expected guesses lost


@dataclass(frozen=True, kw_only=True)
class Grade:
    """One row. `before`, `after` and `expected` count words, and `lost` is in expected guesses, against `best`.

    `guesses` is the number still expected with this guess, itself included. It and `lost` are estimates
    unless `exact`. `buckets` and `best_buckets` are sizes, largest first.
    """

    guess: str
    colours: str
    before: int
    after: int
    expected: float
    best: str
    guesses: float
    lost: float
    exact: bool
    skill: int
    luck: int
    buckets: tuple[int, ...]
    best_buckets: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Review:
    """A graded game. `position` is where it ended."""

    position: Position
    rows: tuple[Grade, ...]

    @property
    def won(self) -> bool:
        """Whether the word was found within the limit."""
        return self.position.won and len(self.position.rows) <= (self.position.turns or math.inf)

    @property
    def skill(self) -> int:
        """The mean over the rows."""
        return round(sum(row.skill for row in self.rows) / len(self.rows))

    @property
    def luck(self) -> int:
        """The mean over the rows."""
        return round(sum(row.luck for row in self.rows) / len(self.rows))

    @property
    def share(self) -> str:
        """The squares and the counts, with no word given away."""
        position = self.position
        result = f"{len(position.rows) if self.won else 'X'}/{position.turns or '∞'}{'*' * (position.mode != 'normal')}"
        step = -1 if position.lexicon._right_to_left else 1
        lines = [f"{row.colours.translate(SQUARES)[::step]} {row.before:,} → {row.after:,}" for row in self.rows]
        return "\n".join([f"sussed {result}, skill {self.skill}, luck {self.luck}", *lines])


def review(
    position: Position,
    guesses: Iterable[str],
    *,
    answer: str | None = None,
    share: str | None = None,
    threads: int | None = None,
) -> Review:
    """Grade the guesses that were played from this position on.

    Their colours come from `answer`, or else from the game's `share` text, or else the last guess is the answer.
    Grades are remembered, so many games that begin alike cost little more than their endings.
    """
    require_position(position)
    if isinstance(guesses, str) or not isinstance(guesses, Iterable):
        raise InputError("guesses must be a list of words")
    words = [_spelled(position, guess, row) for row, guess in enumerate(guesses, len(position.rows) + 1)]
    if not words:
        raise InputError("there is no guess to review")
    answer = position.lexicon._spell(answer) if answer is not None else words[-1] if share is None else None
    shown = _colours(position, words, answer, share)

    # A word that we lack was legal in the player's game.
    lexicon = position.lexicon._changed(add=filter(None, [*words, answer]))
    steps = [Position(lexicon, mode=position.mode, turns=position.turns)._replayed(position.rows)]
    for guess, colours in zip(words, shown, strict=True):
        steps.append(steps[-1].after(guess, colours))
    if not steps[-1].remaining:
        raise InputError("no word fits these guesses and colours; check them, or give the answer")
    listed = answer in steps[-1].candidates if answer else bool(steps[-1].candidates)
    count = thread_count(threads)
    return Review(position=steps[-1], rows=tuple(_grade(after, listed, count) for after in steps[1:]))


def _spelled(position: Position, guess: str, row: int) -> str:
    try:
        return position.lexicon._spell(guess)
    except InputError as error:
        raise InputError(f"row {row}: {error}") from None


def _colours(position: Position, guesses: list[str], answer: str | None, share: str | None) -> list[str]:
    lexicon = position.lexicon
    pasted = [] if share is None else read_share(share, lexicon.length).colours
    if share is not None and len(pasted) != len(guesses):
        raise InputError(f"the share text has {counted(len(pasted), 'row')}, for {counted(len(guesses), 'guess')}")
    if answer is None and is_win(pasted[-1]):
        answer = guesses[-1]
    mirrored = [row[::-1] for row in pasted] if lexicon._right_to_left else pasted
    if answer is None:
        # Right-to-left games differ in which way they write their squares.
        return pasted if position._replayed(zip(guesses, pasted, strict=True), "normal").remaining else mirrored
    actual = [colours_of(lexicon.tiles(guess), lexicon.tiles(answer)) for guess in guesses]
    for row, (guess, colours, given) in enumerate(zip(guesses, actual, pasted, strict=False), 1):
        if colours != given and actual != mirrored:
            raise InputError(
                f"row {row}: {quote(guess)} against {quote(answer)} gives {colours}, not {given} as shared"
            )
    return actual


def _grade(after: Position, listed: bool, threads: int) -> Grade:
    """Counts are of listed answers if the answer is one, and otherwise of all legal words."""
    position, (guess, colours), lexicon = after._before, after.rows[-1], after.lexicon
    assert position is not None
    words, left = (each._candidates if listed else each._fitting for each in (position, after))
    codes = codes_of(lexicon, guess, words)
    _, bucket, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    chances = lexicon._weights[words] / lexicon._weights[words].sum()
    outcomes, outcome = sizes[bucket] * (codes != 3**lexicon.length - 1), 0 if after.won else len(left)
    luck = chances[outcomes > outcome].sum() + chances[outcomes == outcome].sum() / 2

    compared = compare(position, guess, threads)
    lost = round(compared.with_guess - compared.with_best, 9)
    best_sizes = np.unique(codes_of(lexicon, compared.best, words), return_counts=True)[1]
    return Grade(
        guess=guess,
        colours=colours,
        before=len(words),
        after=len(left),
        expected=round(float(chances @ sizes[bucket]), 9),
        best=compared.best,
        guesses=compared.with_guess,
        lost=lost,
        exact=compared.exact,
        skill=math.floor(_TOP_MARK * 0.5 ** (lost / _HALF_SKILL)),
        luck=round(_TOP_MARK * float(luck.round(9))),
        buckets=tuple(sorted(sizes.tolist(), reverse=True)),
        best_buckets=tuple(sorted(best_sizes.tolist(), reverse=True)),
    )
