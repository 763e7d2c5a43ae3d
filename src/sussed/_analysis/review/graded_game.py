"""Reviewing a game: a grade for each row, its skill and luck as a whole, and the game that the bot would play."""

import datetime
import difflib
import itertools
import statistics
from collections.abc import Iterable
from dataclasses import field, replace
from functools import cached_property
from typing import overload

from sussed._advice.adviser import ADVISER, Adviser
from sussed._advice.bot import bot_game
from sussed._advice.strategies import ranking
from sussed._analysis.review import coach
from sussed._analysis.review.graded_row import GradedRow, grade_row
from sussed._analysis.review.grid import Grid, read_grid
from sussed._analysis.review.played import Played, opened, played_game
from sussed._errors import InputError, quote, word_list
from sussed._game import Boards, Lexicon, Mode, Position, as_boards
from sussed._game.colours import Row
from sussed._game.referee import Referee
from sussed._game.share import SQUARES, has_star_in_front
from sussed._results import HIDDEN, Result
from sussed._sentences import game as game_says, number, review as say
from sussed._session.finished_game import TOP_MARK, FinishedGame
from sussed._session.history import save_once
from sussed._words.past import parse_date

_ALIKE = 0.75  # the share of their letters that two words have in the same order
_USUAL_SPREAD = 0.7  # guesses: about the standard deviation of the bot's games, on one board or several


class Review(Result, kw_only=True):
    """A graded game. `bot` is the game that `best` plays, if the answers are known."""

    game: Boards = field(metadata=HIDDEN)  # as it ended
    answer: str | None  # if it is known; commas part those of several boards
    rows: tuple[GradedRow, ...]
    saved: float  # the guesses that chance saved; below 0 if it cost some
    bot: tuple[Row, ...]
    notes: tuple[str, ...]

    @cached_property
    def position(self) -> Position | Boards:
        """Where the game ended. It is no part of the plain data."""
        return self.game if len(self.game.positions) > 1 else self.game.positions[0]

    @property
    def mode(self) -> Mode:
        """The mode that the game was graded in."""
        return self.game.positions[0].mode

    @property
    def won(self) -> bool:
        """Whether every word was found within the limit."""
        return all(position.won_in_time for position in self.game.positions)

    @property
    def finished(self) -> bool:
        """Whether every word was found, or the turns ran out."""
        return self.game.is_over

    @property
    def skill(self) -> int | None:
        """The mean over the rows that left a choice. An opener alone shows no skill."""
        chosen = [row for row in self.rows if not row.forced]
        return round(statistics.fmean(row.skill for row in chosen)) if any(row.number > 1 for row in chosen) else None

    @property
    def luck(self) -> int:
        """About the share of games in which chance saves fewer guesses."""
        return round(TOP_MARK * statistics.NormalDist(sigma=_USUAL_SPREAD).cdf(self.saved))

    @property
    def headline(self) -> str:
        """The one thing to take away."""
        return coach.headline(self.rows)

    @property
    def share(self) -> str:
        """The squares and the counts, with no word given away."""
        first = self.game.positions[0]
        star, not_won = "" if first.mode == "normal" else "*", "X" if self.finished else "?"
        result = f"{len(self.game.guesses) if self.game.won else not_won}/{first.turns or '∞'}{star}"
        title = say.share_title_without_skill if self.skill is None else say.share_title
        lines = [f"{self._squares(row)} {number(row.before)} → {number(row.after)}" for row in self.rows]
        return "\n".join([title(result=result, skill=self.skill, luck=self.luck), *lines])

    @property
    def summary(self) -> str:
        marks = say.luck_alone if self.skill is None else say.marks
        return f"{self._ending} {self.headline} {marks(skill=self.skill, luck=self.luck, top=TOP_MARK)}"

    def save(self, date: datetime.date | str | None = None) -> None:
        """Keep the game in the history, once. It is the puzzle of that `date`, by default the position's."""
        save_once([self.to_save(date)])

    def to_save(self, date: datetime.date | str | None = None) -> FinishedGame:
        if not self.finished:
            raise InputError(say.cannot_save_unfinished(), "bad_argument", option="save")
        day = self.game.positions[0].day if date is None else parse_date(date)
        return self.as_finished().played_on(day) if day else self.as_finished()

    def as_finished(self) -> FinishedGame:
        return replace(
            FinishedGame.of(self.game),
            answer=self.answer,
            skill=self.skill,
            luck=self.luck,
            bot=self._bots_count if self.bot else None,
            slips=tuple(slip for row in self.rows for slip in row.slips),
        )

    @property
    def _ending(self) -> str:
        count = len(self.game.guesses)
        if not self.game.won:
            return say.got_away() if self.finished else say.unfinished(count=count)
        if not self.won:
            return say.solved_late(count=count, limit=self.game.positions[0].turns)
        bot = self._bots_count
        return say.solved_like_the_bot(count=count) if bot == count else say.solved(count=count, bot=bot)

    @property
    def _bots_count(self) -> int:
        """Its guesses, with any rows that came before the review's first."""
        return len(self.game.guesses) - len(self.rows) + len(self.bot)

    def _squares(self, row: GradedRow) -> str:
        """A solved board's are black."""
        words = self.game.lexicon.words
        boards = (colours or "b" * words.length for colours in row.colours.split(","))
        return " ".join(colours.translate(SQUARES)[:: -1 if words.right_to_left else 1] for colours in boards)


@overload
def review(position: Position, *, answer: str, share: str) -> Grid: ...
@overload
def review(
    position: Position | Boards,
    guesses: Iterable[Played],
    *,
    answer: str | None = None,
    share: str | None = None,
    threads: int | None = None,
) -> Review: ...
def review(
    position: Position | Boards,
    guesses: Iterable[Played] = (),
    *,
    answer: str | None = None,
    share: str | None = None,
    threads: int | None = None,
) -> Review | Grid:
    """Grade the guesses that were played from this position on.

    A guess may come with its colours, as a row or as "crane:bbybg". Otherwise they come from `answer`, or else from
    the game's `share` text, or else the last guess is the answer. Grades are remembered, so many games that begin
    alike cost little more than their endings. With no guesses, it says what each row of the share may have been.
    """
    start, guesses = as_boards(position), word_list("guesses", guesses)
    if not guesses and share is not None:
        return read_grid(start, share, answer)
    return review_by(ADVISER.using(threads), start, guesses, answer, share)


def review_by(
    adviser: Adviser, start: Boards, guesses: Iterable[Played], answer: str | None = None, share: str | None = None
) -> Review:
    guesses = list(guesses)
    start = opened(start, guesses)
    rows, answers = played_game(start, guesses, answer, share)
    lexicon = start.lexicon
    # A word that we lack was legal in the player's game.
    unknown = [word for word in dict.fromkeys([*(row.guess for row in rows), *answers]) if word and word not in lexicon]
    steps = [start.with_rows(start.rows, lexicon.with_guesses(unknown)) if unknown else start]
    for row in rows:
        steps.append(steps[-1].after(*row))
    end = steps[-1]
    boards = list(zip(end.positions, answers, strict=True))
    for position, word in boards:
        _require_fit(position, word)

    counts_answers = [word in position.candidates if word else bool(position.candidates) for position, word in boards]
    grades = [
        grade_row(before, after, adviser, counts_answers=counts_answers, listed=after.guesses[-1] not in unknown)
        for before, after in itertools.pairwise(steps)
    ]
    secrets = [word or _only_target(position) for position, word in boards]
    secret = ",".join(secrets) if all(secrets) else None
    notes = [_note_on_unknown(lexicon, word) for word in unknown]
    if has_star_in_front(share) and start.positions[0].mode == "normal":
        notes.append(say.star_sets_no_mode())
    return Review(
        game=end.with_rows(end.rows),  # a copy without the arrays of each step, as a file may have thousands of games
        answer=",".join(answers) if all(answers) else None,
        rows=tuple(grades),
        saved=_saved_by_chance(grades, end, adviser),
        bot=_bots_rows(steps[0], secret, adviser),
        notes=(*notes, *start.positions[0].used.notes()),
    )


def _bots_rows(start: Boards, secret: str | None, adviser: Adviser) -> tuple[Row, ...]:
    """Empty if the answer is not known. Against the adversary the bot needs none."""
    if not secret and not start.adversary:
        return ()
    referee = Referee(start, None if start.adversary else secret)
    return tuple(Row(row.guess, row.colours) for row in bot_game(referee, "best", None, adviser, lambda _: None).rows)


def _require_fit(end: Position, answer: str) -> None:
    if not len(end.problem.fitting):
        raise InputError(say.no_word_fits(), "no_word_fits")
    if answer and (reason := end.why_not(answer)):
        raise InputError(reason, "no_word_fits", word=answer)


def _only_target(position: Position) -> str:
    return position.presentable[0] if len(position.problem.targets) == 1 else ""


def _saved_by_chance(rows: list[GradedRow], end: Boards, adviser: Adviser) -> float:
    """Each guess should leave so many more to make. Its colours then left more or fewer, and that is chance."""
    if end.adversary:
        return 0.0
    still_needed = 0.0 if end.won else next(ranking(end, "best", adviser)).score or 1.0
    expected = sum(row.guesses - 1 for row in rows)
    return round(expected - sum(row.at_best for row in rows[1:]) - still_needed, 3)


def _note_on_unknown(lexicon: Lexicon, word: str) -> str:
    """It may well be a slip of the finger."""
    answers = list(filter(lexicon.problem.may_show, lexicon.answers))
    with_same_letters = [each for each in answers if sorted(each) == sorted(word)]  # two may have been swapped
    near = difflib.get_close_matches(word, with_same_letters, n=1, cutoff=_ALIKE)
    near = near or difflib.get_close_matches(word, answers, n=1, cutoff=_ALIKE)
    note = game_says.taken_as_typed(word=quote(word))
    return f"{note} {say.did_you_mean(word=near[0])}" if near else note
