"""The player's finished games. Each has a file of its own, so no two players or faults can spoil more than one."""

import contextlib
import datetime
import itertools
import json
import logging
import os
from collections.abc import Iterable
from pathlib import Path

from sussed._errors import InputError
from sussed._files import PathLike, guarding_outputs, write_file
from sussed._game import Lexicon
from sussed._game.named_games import NamedGame, find_named
from sussed._game.position import rule_of
from sussed._results import plain
from sussed._sentences import memory as say
from sussed._session.finished_game import FinishedGame, names_of
from sussed._session.record import Record
from sussed._stored import FINISHED_GAME, HISTORY, read_state, state_folder, write_state
from sussed._words.languages import find_language
from sussed._words.readers.decoding import read_text

_log = logging.getLogger("sussed")
_files_named = itertools.count()  # a coarse clock gives many files the same time


class History(Record):
    def export(self, path: PathLike) -> None:
        """Write the games to one file, which `import_history` reads."""
        document = HISTORY.header() | {"games": plain(self.played)}
        with guarding_outputs(path):
            if lacking := self._lacks_games_of(path):  # as when --export is typed for --import
                cause = say.export_would_lose(file=path, count=lacking)
                raise InputError(cause, "cannot_write", remedy=say.import_it_first, file=str(path))
            write_file(path, json.dumps(document, ensure_ascii=False, indent=1) + "\n")

    def _lacks_games_of(self, path: PathLike) -> int:
        """How many games the file has that are not here, if it is an earlier export."""
        with contextlib.suppress(InputError):
            if Path(path).is_file():
                here = {game.identity() for game in self.played}
                return sum(game.identity() not in here for game in _exported(path, protect=False))
        return 0

    def past(self, lexicon: Lexicon) -> list[str]:
        """The daily answers that the player found in this game, as `past` takes them. A day's is its first game's."""
        names = names_of(lexicon)
        daily = [
            game for game in self.played if game.date and game.answer in lexicon and (game.lang, game.own_list) == names
        ]
        return sorted({game.date: f"{game.date}:{game.answer}" for game in reversed(daily)}.values())


def history(lang: str | None = None, *, game: PathLike | NamedGame | None = None) -> History:
    """The games that were finished or saved: all of them, or those of one bundled language or one named game."""
    played = list(_kept().values())
    if game is not None:
        named = find_named(game)
        played = [each for each in played if each.game == named.name or _has_rules_of(named, each)]
    if lang is not None:
        code = find_language(lang).code
        played = [each for each in played if each.lang == code]
    return History.of(played)


def _has_rules_of(named: NamedGame, game: FinishedGame) -> bool:
    """So the games from before a player gave its name count too."""
    is_alike = (game.lang, game.boards, game.rule) == (named.lang, named.boards, rule_of(named))
    return is_alike and game.length in named.lengths and not named.files


def import_history(path: PathLike) -> int:
    """Add the games of an exported file, and return how many were new. A damaged file adds none."""
    games = _exported(path, protect=True)
    known = {game.identity() for game in _kept().values()}
    new = [game for game in games if game.identity() not in known]
    for game in new:
        keep_in_history("", game)
    return len(new)


def save_once(games: Iterable[FinishedGame]) -> None:
    """A game that is kept already only takes the new grades."""
    names = {game.identity(): name for name, game in _kept().items()}
    for game in games:
        names[game.identity()] = keep_in_history(names.get(game.identity(), ""), game)


def keep_in_history(name: str, game: FinishedGame) -> str:
    """Write a game's file, and return its name. `name` is empty the first time: a player may still correct the rows."""
    with contextlib.suppress(InputError):
        if name and (document := read_state(_folder() / f"{name}.json", FINISHED_GAME)):
            game = game.in_place_of(FinishedGame.read(document))
    now = datetime.datetime.now(datetime.UTC)  # so that the names sort in order, wherever the player travels
    name = name or f"{now:%Y%m%d-%H%M%S-%f}-{next(_files_named):06}-{os.urandom(3).hex()}"
    with contextlib.suppress(OSError):  # the write itself will say what is wrong
        _folder().mkdir(parents=True, exist_ok=True)
    write_state(_folder() / f"{name}.json", FINISHED_GAME.header() | plain(game))
    return name


def withdraw_from_history(name: str) -> None:
    """The game turned out not to be finished."""
    with contextlib.suppress(OSError):
        (_folder() / f"{name}.json").unlink()


def _exported(path: PathLike, *, protect: bool) -> list[FinishedGame]:
    text = read_text(path, protect=protect)
    try:
        return FinishedGame.read_export(text)
    except InputError as error:
        raise error.in_file(path) from None


def _kept() -> dict[str, FinishedGame]:
    """By the names of their files, the first written first."""
    games = {}
    for path in sorted(_folder().glob("*.json")):
        try:
            if (document := read_state(path, FINISHED_GAME)) is not None:
                games[path.stem] = FinishedGame.read(document)
        except InputError as error:
            _log.warning(say.left_out_of_history(file=path, cause=error))
    return games


def _folder() -> Path:
    return state_folder() / "history"
