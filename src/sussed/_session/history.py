"""The player's finished games. Each has a file of its own, so no two players or faults can spoil more than one."""

import contextlib
import datetime
import logging
import os
import statistics
from pathlib import Path
from typing import Any

from sussed._errors import InputError
from sussed._formats import damaged, member
from sussed._game import Boards, Row
from sussed._results import Result, plain
from sussed._sentences import memory as say
from sussed._stored import FINISHED_GAME, read_state, state_folder, write_state
from sussed._words.games import find_game

_log = logging.getLogger("sussed")


class FinishedGame(Result, kw_only=True):
    """It holds all that `history` shows, so it opens whatever becomes of the word lists."""

    ended: str  # the local date and time, in ISO form
    lang: str | None  # None for own lists
    mode: str
    turns: int
    rows: tuple[Row, ...]  # commas separate the boards' colours
    won: bool  # within the limit
    skill: int | None  # a game on several boards has none


class History(Result):
    played: tuple[FinishedGame, ...]  # oldest first

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def won(self) -> int:
        return sum(game.won for game in self.played)

    @property
    def streak(self) -> int:
        """The games won since the last loss."""
        return next((since for since, game in enumerate(reversed(self.played)) if not game.won), self.games)

    @property
    def mean(self) -> float | None:
        """Guesses per game that was won."""
        guesses = [len(game.rows) for game in self.played if game.won]
        return statistics.fmean(guesses) if guesses else None

    @property
    def skill(self) -> int | None:
        """The mean over the games that have one."""
        marks = [game.skill for game in self.played if game.skill is not None]
        return round(statistics.fmean(marks)) if marks else None


def history(lang: str | None = None) -> History:
    """The games finished in the assistant or in `sussed play`: all of them, or those of one bundled game."""
    code = None if lang is None else find_game(lang).code
    games = []
    for path in sorted(_folder().glob("*.json")):
        try:
            if (document := read_state(path, FINISHED_GAME)) is not None:
                games.append(_game_from(document))
        except InputError as error:
            _log.warning(say.left_out_of_history(file=path, cause=error))
    return History(tuple(game for game in games if lang is None or game.lang == code))


def keep_in_history(name: str, boards: Boards, skill: int | None) -> str:
    """Write a game's file, and return its name. `name` is empty the first time: a player may still correct the rows."""
    now = datetime.datetime.now(datetime.UTC)  # so that the names sort in order, wherever the player travels
    name = name or f"{now:%Y%m%d-%H%M%S-%f}-{os.urandom(3).hex()}"
    boards = within_limit(boards)
    first, lexicon = boards.positions[0], boards.lexicon
    game = FinishedGame(
        ended=now.astimezone().isoformat(timespec="seconds"),
        lang=lexicon.source.code if lexicon.is_bundled else None,
        mode=first.mode,
        turns=first.turns,
        rows=tuple(boards.joined_rows),
        won=all(position.won_in_time for position in boards.positions),
        skill=skill,
    )
    with contextlib.suppress(OSError):  # the write itself will say what is wrong
        _folder().mkdir(parents=True, exist_ok=True)
    write_state(_folder() / f"{name}.json", FINISHED_GAME.header() | plain(game))
    return name


def withdraw_from_history(name: str) -> None:
    """The game turned out not to be finished."""
    with contextlib.suppress(OSError):
        (_folder() / f"{name}.json").unlink()


def within_limit(boards: Boards) -> Boards:
    """The rows that count. Playing on after a loss changes nothing."""
    limit = boards.positions[0].turns
    return boards.with_rows(boards.rows[:limit]) if limit else boards


def _folder() -> Path:
    return state_folder() / "history"


def _game_from(document: dict[str, Any]) -> FinishedGame:
    rows = tuple(Row(member(row, "guess", str), member(row, "colours", str)) for row in member(document, "rows", list))
    skill = member(document, "skill", int, type(None))
    if not rows or not 0 <= (skill or 0) <= 99:
        raise damaged("skill" if rows else "rows")
    return FinishedGame(
        ended=member(document, "ended", str),
        lang=member(document, "lang", str, type(None)),
        mode=member(document, "mode", str),
        turns=member(document, "turns", int),
        rows=rows,
        won=member(document, "won", bool),
        skill=skill,
    )
