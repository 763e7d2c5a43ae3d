"""Reviewing a game: a grade for each row, and the game that the bot would have played."""

import difflib
import itertools
from collections.abc import Iterable
from dataclasses import field

from sussed._advice.adviser import ADVISER, Adviser
from sussed._advice.bot import bot_game
from sussed._analysis.review.graded_row import TOP_MARK, GradedRow, grade_row, headline
from sussed._analysis.review.played_game import played_game
from sussed._errors import InputError, quote
from sussed._game import Lexicon, Position, Row, require_position
from sussed._game.referee import Referee
from sussed._game.share import SQUARES
from sussed._game.used import notes_on_date
from sussed._results import HIDDEN, Result
from sussed._sentences import game as game_says, review as say


class Review(Result, kw_only=True):
    """A graded game. `position` is where it ended. `bot` is the game that `best` plays, if the answer is known."""

    position: Position = field(metadata=HIDDEN)
    rows: tuple[GradedRow, ...]
    bot: tuple[Row, ...]
    notes: tuple[str, ...]

    @property
    def won(self) -> bool:
        """Whether the word was found within the limit."""
        return self.position.won_in_time

    @property
    def finished(self) -> bool:
        """Whether the word was found, or the turns ran out."""
        return self.position.won or self.position.turns_left == 0

    @property
    def skill(self) -> int:
        """The mean over the rows that left a choice."""
        chosen = [row for row in self.rows if not row.forced] or self.rows
        return round(sum(row.skill for row in chosen) / len(chosen))

    @property
    def luck(self) -> int:
        """The mean over the rows."""
        return round(sum(row.luck for row in self.rows) / len(self.rows))

    @property
    def headline(self) -> str:
        """The guess that mattered."""
        return headline(self.rows, first_row=len(self.position.rows) - len(self.rows) + 1)

    @property
    def share(self) -> str:
        """The squares and the counts, with no word given away."""
        position = self.position
        star = "" if position.mode == "normal" else "*"
        guesses = len(position.rows) if position.won else "X" if self.finished else "?"
        step = -1 if position.lexicon.words.right_to_left else 1
        lines = [f"{row.colours.translate(SQUARES)[::step]} {row.before:,} → {row.after:,}" for row in self.rows]
        result = f"{guesses}/{position.turns or '∞'}{star}"
        return "\n".join([say.share_title(result=result, skill=self.skill, luck=self.luck), *lines])

    @property
    def summary(self) -> str:
        count = len(self.position.rows)
        if self.won:
            ending = say.solved(count=count)
        elif self.position.won:
            ending = say.solved_late(count=count, limit=self.position.turns)
        else:
            ending = say.got_away() if self.finished else say.unfinished(count=count)
        return f"{ending} {self.headline} {say.marks(skill=self.skill, luck=self.luck, top=TOP_MARK)}"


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
        raise InputError(say.no_word_fits(), "no_word_fits")
    if answer and (reason := end.why_not(answer)):
        raise InputError(reason, "no_word_fits", word=answer)

    counts_answers = answer in end.candidates if answer else bool(end.candidates)
    grades = [
        grade_row(before, after, adviser, counts_answers=counts_answers, is_listed=after.rows[-1].guess not in unknown)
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
    note = game_says.taken_as_typed(word=quote(word))
    return f"{note} {say.did_you_mean(word=near[0])}" if near else note
