"""Grading a finished game: how good each guess was, and how kind its colours were."""

import itertools
import math
from collections.abc import Iterable

import numpy as np

from sussed._advice.adviser import ADVISER, Adviser
from sussed._analysis.grades import TOP_MARK, Grade, Review
from sussed._analysis.grading import compare
from sussed._errors import InputError, counted, quote
from sussed._game.colours import Row, colours_of, is_win
from sussed._game.position import Position, require_position
from sussed._game.share import read_share

_HALF_SKILL = 0.5  # the expected guesses lost that halve the skill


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
    return review_by(ADVISER.using(threads), position, guesses, answer, share)


def review_by(
    adviser: Adviser, position: Position, guesses: Iterable[str], answer: str | None, share: str | None
) -> Review:
    require_position(position)
    if isinstance(guesses, str) or not isinstance(guesses, Iterable):
        raise InputError("guesses must be a list of words", "bad_argument", option="guesses")
    words = [_spelled(position, guess, row) for row, guess in enumerate(guesses, len(position.rows) + 1)]
    if not words:
        raise InputError("there is no guess to review", "bad_argument", option="guesses")
    if answer is not None:
        answer = position.lexicon.spell(answer)
    elif share is None:
        answer = words[-1]
    shown = _colours(position, words, answer, share)

    # A word that we lack was legal in the player's game.
    lexicon = position.lexicon.with_guesses(filter(None, [*words, answer]))
    steps = [position.with_rows(position.rows, lexicon=lexicon)]
    for guess, colours in zip(words, shown, strict=True):
        steps.append(steps[-1].after(guess, colours))
    end = steps[-1]
    if not end.remaining:
        raise InputError("no word fits these guesses and colours; check them, or give the answer", "no_word_fits")
    is_listed = answer in end.candidates if answer else bool(end.candidates)
    grades = (_grade(before, after.rows[-1], is_listed, adviser) for before, after in itertools.pairwise(steps))
    return Review(position=end, rows=tuple(grades))


def _spelled(position: Position, guess: str, row: int) -> str:
    try:
        return position.lexicon.spell(guess)
    except InputError as error:
        raise error.in_row(row) from None


def _colours(position: Position, guesses: list[str], answer: str | None, share: str | None) -> list[str]:
    lexicon = position.lexicon
    pasted = [] if share is None else read_share(share, lexicon.length).colours
    if share is not None and len(pasted) != len(guesses):
        raise InputError(
            f"the share text has {counted(len(pasted), 'row')}, for {counted(len(guesses), 'guess')}", "bad_share"
        )
    if answer is None and is_win(pasted[-1]):
        answer = guesses[-1]
    mirrored = [row[::-1] for row in pasted] if lexicon.words.right_to_left else pasted
    if answer is None:
        # Right-to-left games differ in which way they write their squares.
        return pasted if position.with_rows(zip(guesses, pasted, strict=True), mode="normal").remaining else mirrored
    actual = [colours_of(lexicon.tiles(guess), lexicon.tiles(answer)) for guess in guesses]
    for row, (guess, colours, given) in enumerate(zip(guesses, actual, pasted, strict=False), 1):
        if colours != given and actual != mirrored:
            raise InputError(
                f"row {row}: {quote(guess)} against {quote(answer)} gives {colours}, not {given} as shared",
                "bad_share",
                row=row,
            )
    return actual


def _grade(position: Position, row: Row, is_listed: bool, adviser: Adviser) -> Grade:
    """Counts are of listed answers if the answer is one, and otherwise of all legal words."""
    problem = position.problem
    words = problem.candidates if is_listed else problem.fitting
    partition = problem.partition(row.guess, words)
    mass = problem.weights[words].sum()
    chances = np.array([problem.weights[bucket].sum() / mass for bucket in partition.buckets.values()])
    sizes = np.array(list(partition.sizes.values()))
    colourings = list(map(partition.colours, partition.sizes))
    happened = colourings.index(row.colours)
    left = np.where(list(map(is_win, colourings)), 0, sizes)  # a win leaves none
    luck = chances[left > left[happened]].sum() + chances[left == left[happened]].sum() / 2

    compared = compare(position, row.guess, adviser)
    lost = round(compared.with_guess - compared.with_best, 9)
    return Grade(
        guess=row.guess,
        colours=row.colours,
        before=len(words),
        after=int(sizes[happened]),
        expected=round(float(chances @ sizes), 9),
        best=compared.best,
        guesses=compared.with_guess,
        lost=lost,
        exact=compared.exact,
        skill=math.floor(TOP_MARK * 0.5 ** (lost / _HALF_SKILL)),
        luck=round(TOP_MARK * float(luck.round(9))),
        buckets=tuple(sorted(sizes.tolist(), reverse=True)),
        best_buckets=tuple(sorted(problem.partition(compared.best, words).sizes.values(), reverse=True)),
    )
