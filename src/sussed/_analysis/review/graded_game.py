"""Reviewing a game: its rows from what the player gives, a grade for each, and the game that the bot would play."""

import difflib
import itertools
from collections.abc import Iterable
from dataclasses import field

from sussed._advice.adviser import ADVISER, Adviser
from sussed._advice.bot import bot_game
from sussed._analysis.review.graded_row import TOP_MARK, GradedRow, grade_row, headline
from sussed._errors import InputError, quote, word_list
from sussed._game import Lexicon, Position, require_position
from sussed._game.colours import Row, colours_of, is_win, parse_colours, split_row
from sussed._game.referee import Referee
from sussed._game.share import SQUARES, read_share
from sussed._results import HIDDEN, Result
from sussed._sentences import game as game_says, review as say

Played = str | tuple[str, str]  # a guess, alone or with its colours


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
        not_won = "X" if self.finished else "?"
        guesses = len(position.rows) if position.won else not_won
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
    guesses: Iterable[Played],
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
    adviser: Adviser, position: Position, guesses: Iterable[Played], answer: str | None = None, share: str | None = None
) -> Review:
    require_position(position)
    rows, answer = _played_game(position, guesses, answer, share)
    # A word that we lack was legal in the player's game.
    named = dict.fromkeys(filter(None, [*(row.guess for row in rows), answer]))
    unknown = [word for word in named if word not in position.lexicon]
    steps = [position.with_rows(position.rows, lexicon=position.lexicon.with_guesses(unknown))]
    for row in rows:
        steps.append(steps[-1].after(*row))
    end = steps[-1]
    if not len(end.problem.fitting):
        raise InputError(say.no_word_fits(), "no_word_fits")
    if answer and (reason := end.why_not(answer)):
        raise InputError(reason, "no_word_fits", word=answer)

    counts_answers = answer in end.candidates if answer else bool(end.candidates)
    grades = [
        grade_row(before, after, adviser, counts_answers=counts_answers, is_listed=after.rows[-1].guess not in unknown)
        for before, after in itertools.pairwise(steps)
    ]
    secret = answer or (end.presentable[0] if len(end.problem.targets) == 1 else None)
    notes = [*(_note_on_unknown(position.lexicon, word) for word in unknown), *position.used.notes()]
    bots_rows = bot_game(Referee(steps[0], secret), "best", None, adviser, lambda _: None).rows if secret else []
    bot = tuple(Row(row.guess, row.colours) for row in bots_rows)
    return Review(position=end, rows=tuple(grades), bot=bot, notes=tuple(notes))


def _note_on_unknown(lexicon: Lexicon, word: str) -> str:
    """It may well be a slip of the finger."""
    near = difflib.get_close_matches(word, list(filter(lexicon.problem.may_show, lexicon.answers)), n=1, cutoff=0.75)
    note = game_says.taken_as_typed(word=quote(word))
    return f"{note} {say.did_you_mean(word=near[0])}" if near else note


def _played_game(
    start: Position, played: Iterable[Played], answer: str | None, share: str | None
) -> tuple[list[Row], str | None]:
    """The rows, and the answer if anything tells it.

    Colours that are not given come from the answer, which is by default the last guess.
    """
    lexicon, first_row = start.lexicon, len(start.rows) + 1
    typed = [_row(lexicon, each, number) for number, each in enumerate(word_list("guesses", played), first_row)]
    if not typed:
        raise InputError(say.no_guesses(), "bad_argument", option="guesses")
    shared = [] if share is None else read_share(share, lexicon.length, len(typed))
    last_colours = shared[-1] if shared else typed[-1].colours
    if answer is not None:
        answer = lexicon.spell(answer)
    elif not last_colours or is_win(last_colours):
        answer = typed[-1].guess

    guesses = [row.guess for row in typed]
    if answer is not None:
        actual = [colours_of(lexicon.tiles(guess), lexicon.tiles(answer)) for guess in guesses]
    elif shared:
        fits = start.with_rows(zip(guesses, shared, strict=True), mode="normal").remaining
        actual = shared if fits else _other_way_round(lexicon, shared)
    else:
        actual = [row.colours for row in typed]
    if not shared or actual == _other_way_round(lexicon, shared):
        shared = actual  # the share text has nothing to contradict

    for index, row in enumerate(typed):
        try:
            _require_agreement(row, actual[index], shared[index], answer)
        except InputError as error:
            raise error.in_row(first_row + index) from None
    return list(map(Row, guesses, actual)), answer


def _other_way_round(lexicon: Lexicon, shared: list[str]) -> list[str]:
    """Right-to-left games differ in which way they write their squares. Other games have only the one way."""
    return [colours[::-1] for colours in shared] if lexicon.words.right_to_left else shared


def _require_agreement(typed: Row, actual: str, shared: str, answer: str | None) -> None:
    guess = quote(typed.guess)
    if not actual:
        raise InputError(say.no_colours(guess=guess), "bad_colours", remedy=say.give_colours)
    if typed.colours not in ("", actual):
        if answer is None:
            raise InputError(say.typed_against_share(guess=guess, actual=actual, typed=typed.colours), "bad_colours")
        cause = say.typed_against_answer(guess=guess, answer=quote(answer), actual=actual, typed=typed.colours)
        raise InputError(cause, "bad_colours")
    if shared != actual:  # without an answer, the actual colours are the shared ones
        cause = say.shared_against_answer(guess=guess, answer=quote(answer), actual=actual, shared=shared)
        raise InputError(cause, "bad_share")


def guess_in(text: str) -> str:
    """The word of a row that may have colours."""
    guess, colours = split_row(text)
    return guess if colours and len(guess.split()) <= 1 else text  # share text may have a colon too


def _row(lexicon: Lexicon, played: Played, number: int) -> Row:
    """Its colours are empty if none were given."""
    colours: str | None
    if isinstance(played, tuple) and len(played) == 2:
        guess, colours = played
    elif isinstance(played, str) and played not in lexicon:  # a word of an own list may have a colon
        guess, colours = split_row(played)
    else:
        guess, colours = played, None
    try:
        return Row(lexicon.spell(guess), parse_colours(colours, lexicon.length) if colours else "")
    except InputError as error:
        raise error.in_row(number) from None
