"""One game of the history. It holds all that is shown of it, so it opens whatever becomes of the word lists."""

import datetime
import re
from dataclasses import replace
from typing import Any, Self, get_args

from sussed._errors import InputError
from sussed._formats import damaged, member
from sussed._game import Boards, Lexicon, Mode, Row
from sussed._game.clues import SlipKind
from sussed._game.position import Rule, rule_of
from sussed._results import Result
from sussed._sentences import memory as say
from sussed._stored import HISTORY, fingerprint

TOP_MARK = 99  # of skill and luck

_NAME_LENGTH = 16
_MOST_GUESSES = 10_000
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_NONE = type(None)


class FinishedGame(Result, kw_only=True):
    """A grade is None if it was not worked out, as in the files of a release that had no such grade."""

    ended: str  # the local date and time, in ISO form
    date: str | None = None  # the day whose puzzle it was, if the player said so
    game: str | None = None  # its name, if it was played by one
    lang: str | None  # None for own lists
    own_list: str | None = None  # a name for those, made from their words
    mode: str
    rule: Rule | None = None
    turns: int
    rows: tuple[Row, ...]  # commas separate the boards' colours
    won: bool  # within the limit
    answer: str | None = None
    skill: int | None = None
    luck: int | None = None
    bot: int | None = None  # the guesses that the bot took
    slips: tuple[SlipKind, ...] | None = None

    @classmethod
    def of(cls, boards: Boards) -> Self:
        """A game that is over just now, with no grades yet."""
        boards = within_limit(boards)
        first, (lang, own_list) = boards.positions[0], names_of(boards.lexicon)
        return cls(
            ended=_now().isoformat(timespec="seconds"),
            date=first.day.isoformat() if first.day else None,
            game=first.game.name or None,
            lang=lang,
            own_list=own_list,
            mode=first.mode,
            rule=rule_of(first),
            turns=first.turns,
            rows=tuple(boards.joined_rows),
            won=boards.won,
            answer=answer_found(boards),
        )

    @classmethod
    def read(cls, document: Any) -> Self:
        rows = tuple(
            Row(member(row, "guess", str), member(row, "colours", str)) for row in member(document, "rows", list)
        )
        slips = member(document, "slips", list, _NONE)
        game = cls(
            ended=member(document, "ended", str),
            date=member(document, "date", str, _NONE),
            game=member(document, "game", str, _NONE),
            lang=member(document, "lang", str, _NONE),
            own_list=member(document, "own_list", str, _NONE),
            mode=member(document, "mode", str),
            rule=member(document, "rule", str, _NONE),
            turns=member(document, "turns", int),
            rows=rows,
            won=member(document, "won", bool),
            answer=member(document, "answer", str, _NONE),
            skill=member(document, "skill", int, _NONE),
            luck=member(document, "luck", int, _NONE),
            bot=member(document, "bot", int, _NONE),
            slips=None if slips is None else tuple(slips),
        )
        is_sound = {
            "rows": bool(rows)
            and all(re.fullmatch("[gyb,]+", row.colours) and row.guess.isprintable() for row in rows),
            "ended": _is_time(game.ended) and bool(_DAY.match(game.ended)),
            "date": game.date is None or (_is_time(game.date) and bool(_DAY.fullmatch(game.date))),
            "mode": game.mode in get_args(Mode),
            "rule": game.rule in (None, *get_args(Rule)),
            "skill": 0 <= (game.skill or 0) <= TOP_MARK,
            "luck": 0 <= (game.luck or 0) <= TOP_MARK,
            "bot": 0 <= (game.bot or 0) <= _MOST_GUESSES,
            "slips": all(slip in get_args(SlipKind) for slip in game.slips or ()),
        }
        if faulty := [key for key, is_fine in is_sound.items() if not is_fine]:
            raise damaged(faulty[0])
        return game

    @classmethod
    def read_all(cls, documents: list[Any]) -> list[Self]:
        games = []
        for number, document in enumerate(documents, 1):
            try:
                games.append(cls.read(document))
            except InputError as error:
                raise error.restated(say.in_game(game=number, cause=error.message.cause)) from None
        return games

    @classmethod
    def read_export(cls, text: str) -> list[Self]:
        if HISTORY.name not in text:
            raise InputError(say.not_an_export(), "bad_file")
        return cls.read_all(member(HISTORY.parse(text), "games", list))

    @property
    def length(self) -> int:
        """Tiles per word."""
        return max(map(len, self.rows[0].colours.split(",")))

    @property
    def boards(self) -> int:
        return self.rows[0].colours.count(",") + 1

    def day(self) -> str:
        """That of its puzzle, or else the one on which it ended."""
        return self.date or self.ended[:10]

    def identity(self) -> tuple[object, ...]:
        """Two that agree in this are taken for one game, kept twice."""
        return self.day(), self.lang, self.mode, self.rows

    def in_place_of(self, old: Self) -> Self:
        """If the rows are the same, the game keeps its day, and loses no grade or answer that it had."""
        if old.rows != self.rows:
            return self
        knows_less = (self.luck is None and old.luck is not None) or (old.answer and not self.answer)
        return replace(old if knows_less else self, ended=old.ended, date=old.date or self.date)

    def played_on(self, day: datetime.date) -> Self:
        """The game as that day's puzzle, which a player may enter on any later day."""
        ended = datetime.datetime.combine(day, _now().timetz())
        return replace(self, date=day.isoformat(), ended=ended.isoformat(timespec="seconds"))


def names_of(lexicon: Lexicon) -> tuple[str | None, str | None]:
    """Its `lang` and `own_list`, as a finished game has them."""
    return (lexicon.source.code, None) if lexicon.is_bundled else (None, fingerprint(lexicon.as_loaded)[:_NAME_LENGTH])


def answer_found(boards: Boards) -> str | None:
    """The winning word, or those of several boards with commas between. None until every board is won."""
    return ",".join(position.rows[-1].guess for position in boards.positions) if boards.won else None


def within_limit(boards: Boards) -> Boards:
    """The rows that count. Playing on after a loss changes nothing."""
    limit = boards.positions[0].turns
    return boards.with_rows(boards.rows[:limit]) if 0 < limit < len(boards.guesses) else boards


def _is_time(text: str) -> bool:
    try:
        datetime.datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()
