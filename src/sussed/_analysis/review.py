"""Reviewing a game: a grade for each row, and the game that the bot would have played."""

import difflib
import itertools
from collections.abc import Iterable

from sussed._advice.adviser import ADVISER, Adviser
from sussed._advice.bot import bot_game
from sussed._analysis.grades import Review
from sussed._analysis.grading import grade
from sussed._analysis.played_game import played_game
from sussed._errors import InputError, quote
from sussed._game.colours import Row
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position, require_position
from sussed._game.referee import Referee
from sussed._game.used import notes_on_date


def review(
    position: Position,
    guesses: Iterable[str | tuple[str, str]],
    *,
    answer: str | None = None,
    share: str | None = None,
    threads: int | None = None,
) -> Review:
    """Grade the guesses that were played from this position on.

    A guess may come with its colours, as a row or as "crane:bbybg". Otherwise they come from `answer`, or else from
    the game's `share` text, or else the last guess is the answer. Grades are remembered, so many games that begin
    alike cost little more than their endings.
    """
    return review_by(ADVISER.using(threads), position, guesses, answer, share)


def review_by(
    adviser: Adviser,
    position: Position,
    guesses: Iterable[str | tuple[str, str]],
    answer: str | None = None,
    share: str | None = None,
) -> Review:
    require_position(position)
    rows, answer = played_game(position, guesses, answer, share)
    # A word that we lack was legal in the player's game.
    named = dict.fromkeys(filter(None, [*(row.guess for row in rows), answer]))
    unknown = [word for word in named if word not in position.lexicon]
    steps = [position.with_rows(position.rows, lexicon=position.lexicon.with_guesses(unknown))]
    for row in rows:
        steps.append(steps[-1].after(*row))
    end = steps[-1]
    if not end.remaining:
        raise InputError("no word fits these guesses and colours; check them, or give the answer", "no_word_fits")
    if answer and (reason := end.why_not(answer)):
        raise InputError(reason, "no_word_fits", word=answer)

    counts_answers = answer in end.candidates if answer else bool(end.candidates)
    grades = [
        grade(before, after, adviser, counts_answers=counts_answers, is_listed=after.rows[-1].guess not in unknown)
        for before, after in itertools.pairwise(steps)
    ]
    secret = answer or (end.presentable[0] if len(end.problem.targets) == 1 else None)
    notes = [*(_note_on_unknown(position.lexicon, word) for word in unknown), *notes_on_date(position.day)]
    return Review(position=end, rows=tuple(grades), bot=_bots_rows(steps[0], secret, adviser), notes=tuple(notes))


def _bots_rows(start: Position, secret: str | None, adviser: Adviser) -> tuple[Row, ...]:
    if secret is None:
        return ()
    played = bot_game(Referee(start, secret), "best", None, adviser, lambda _: None)
    return tuple(Row(row.guess, row.colours) for row in played.rows)


def _note_on_unknown(lexicon: Lexicon, word: str) -> str:
    """It may well be a slip of the finger."""
    near = difflib.get_close_matches(word, list(filter(lexicon.problem.may_show, lexicon.answers)), n=1, cutoff=0.75)
    meant = f" Did you mean {near[0]}?" if near else ""
    return f"{quote(word)} is not in the word list; taking it as typed.{meant}"
