"""Real games by name, such as Sutom. Each is a small TOML file, in data/games or a user's own."""

import functools
import os
import tomllib
import unicodedata
from dataclasses import field, replace
from pathlib import Path
from typing import Any, Self, get_args

from sussed._errors import InputError, quote, whole_number
from sussed._files import PathLike
from sussed._formats import Format
from sussed._game.clues import Mode
from sussed._game.colours import GREEN, GREY, UNSETTLED, YELLOW
from sussed._game.marks import marks_in
from sussed._results import HIDDEN, Result
from sussed._sentences import all_of, with_commas, words as say
from sussed._words.languages import NAMED_GAMES, bare_name, code_of, find_language, is_rules_file, named_game_names
from sussed._words.letters import LONGEST, SHORTEST, Word
from sussed._words.readers.decoding import read_text
from sussed._words.rules import WHOLE_NUMBERS, Keys, require_keys

MOST_BOARDS = 32  # in any game
LIST_FILES = ("words", "answers", "guesses")  # the keys that name one, as the options do

_FORMAT = Format("sussed-named-game", 1)
_NO_LIMIT, _MOST_TURNS = 0, 100
_COLOURS = {"green": GREEN, "yellow": YELLOW, "grey": GREY, "unclear": UNSETTLED}
_KEYS: Keys = {
    "version": ((int,), "a whole number"),
    "title": ((str,), "text"),
    "lang": ((str,), "a language's code, or the name of a rules file"),
    **dict.fromkeys(LIST_FILES, ((str,), "a file name")),
    "lengths": ((list,), WHOLE_NUMBERS),
    "boards": ((int,), "a whole number"),
    "turns": ((int,), "a whole number"),
    "mode": ((str,), '"normal", "hard" or "strict"'),
    **dict.fromkeys(("first_letter", "adversary", "daily"), ((bool,), "true or false")),
    "keyboard": ((list,), "a list of rows"),
    "marks": ((dict,), "a table"),
}


class NamedGame(Result, kw_only=True):
    """Whatever its file leaves out is as usual. With nothing given at all, it stands for a game that has no name."""

    name: str = ""
    title: str = ""
    lang: str | None = None
    files: dict[str, Path] = field(default_factory=dict, metadata=HIDDEN)  # by option, as in `words`
    lengths: tuple[int, ...] = ()  # in rising order; with none, any will do
    length: int | None = None  # the usual one
    boards: int = 1
    turns: int | None = None  # 0 is no limit, and None is the language's
    mode: Mode = "normal"
    first_letter: bool = False  # it is given, and every guess starts with it
    adversary: bool = False
    daily: bool = False  # it is the Times's puzzle, whose past answers are unlikely
    keyboard: tuple[Word, ...] = field(default=(), metadata=HIDDEN)  # rows, in place of the language's
    marks: dict[str, str] = field(default_factory=dict)

    def options(self, given: dict[str, Any]) -> dict[str, Any]:
        """The options that were `given`, and the game's own for the rest. Their names are the command line's."""
        given = _less_none(given)
        own: dict[str, Any] = {
            "lang": self.lang,
            "boards": self.boards,
            "turns": self._turns_under(given),
            "date": "today" if self.daily and self._keeps_its_words(given) else None,
            "adversary": self.adversary or None,
        }
        if given.keys().isdisjoint(LIST_FILES):
            own |= self.files
        if self.mode != "normal" and given.keys().isdisjoint(["hard", "strict"]):
            own[self.mode] = True
        return _less_none(own) | given

    def changed_by(self, given: dict[str, Any]) -> Self:
        """Less what holds only for its own words: its lengths, and in another language its keyboard."""
        given = _less_none(given)
        game = self if self._keeps_its_words(given) else self.with_any_length()
        return game if given.get("lang", self.lang) == self.lang else replace(game, keyboard=())

    def with_any_length(self) -> Self:
        return replace(self, lengths=(), length=None)

    def length_varies(self) -> bool:
        return len(self.lengths) > 1

    def tells_letter_or_length(self) -> bool:
        """Whether the player must say something of the day's word before the first guess."""
        return self.first_letter or self.length_varies()

    def _keeps_its_words(self, given: dict[str, Any]) -> bool:
        return given.keys().isdisjoint(["lang", "length", "own_list", *LIST_FILES])

    def _turns_under(self, given: dict[str, Any]) -> int | None:
        """Each board that is added gives one more turn. An adversary that is added lifts the limit."""
        if self.turns is None:
            return None
        if self.turns == _NO_LIMIT or (given.get("adversary") and not self.adversary):
            return _NO_LIMIT
        added_boards = whole_number("boards", given.get("boards", self.boards)) - self.boards
        return max(1, self.turns + added_boards)

    def length_for(self, typed: int | None) -> int | None:
        """The length to play, where the player typed a word or a pattern of so many tiles, or nothing."""
        if not self.lengths:
            return typed
        if typed is None or not self.length_varies():
            return self.length
        if typed not in self.lengths:
            cause = say.game_has_other_lengths(game=self.title, lengths=all_of(self.lengths), count=typed)
            raise InputError(cause, "bad_word", length=typed)
        return typed


UNNAMED = NamedGame()


def _less_none(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


class NamedGames(list[NamedGame]):
    def to_dict(self) -> dict[str, Any]:
        """Plain data, as the command prints it with `--json`."""
        return {"games": [game.to_dict() for game in self]}


def games() -> NamedGames:
    """The real games that sussed knows by name. It has no tie to any of them."""
    return NamedGames(map(_bundled, named_game_names()))


def find_named(name: PathLike | NamedGame) -> NamedGame:
    """The game of this name or title, or that of a user's file."""
    if isinstance(name, NamedGame):
        return name
    if is_rules_file(name):
        return _game_in(read_text(name), Path(name))
    if name in named_game_names():  # the usual case, which reads only one file
        return _bundled(name)
    for game in games():
        if bare_name(str(name)) in (bare_name(game.name), bare_name(game.title)):
            return game
    if code := code_of(str(name)):
        remedy = say.try_language(lang="{lang}", code=code)  # each front end names that option itself
        raise InputError(say.language_is_no_game(name=quote(name)), "unknown_game", remedy=remedy, game=str(name))
    cause = say.unknown_named_game(name=quote(name), names=with_commas(named_game_names()))
    raise InputError(cause, "unknown_game", game=str(name))


@functools.cache
def _bundled(name: str) -> NamedGame:
    path = NAMED_GAMES / f"{name}.toml"
    return _game_in(path.read_text(encoding="utf-8"), path)


def _game_in(text: str, path: Path) -> NamedGame:
    try:
        return _game_from(tomllib.loads(unicodedata.normalize("NFC", text)), path)
    except InputError as error:
        raise error.in_file(path) from None
    except (ValueError, RecursionError) as error:  # not TOML, or a number or a nesting too long to read
        raise InputError(str(error), "bad_rules").in_file(path) from None


def _game_from(keys: dict[str, Any], path: Path) -> NamedGame:
    require_keys(keys, _KEYS, _FORMAT)
    if keys.get("mode", "normal") not in get_args(Mode):
        raise InputError(f"mode must be {_KEYS['mode'][1]}", "bad_rules", key="mode")
    if keys.keys().isdisjoint(["lang", *LIST_FILES]):
        raise InputError('it names no words; give a language, as in lang = "en", or a list', "bad_rules", key="lang")
    lang = keys.get("lang")
    if is_rules_file(lang):
        lang = os.fspath(path.parent / lang)
    elif lang is not None:
        lang = find_language(lang).code
    lengths = [whole_number("each length", length, SHORTEST, LONGEST) for length in keys.get("lengths", [])]
    return NamedGame(
        name=path.stem,
        title=keys.get("title", path.stem),
        lang=lang,
        files={option: path.parent / keys[option] for option in LIST_FILES if option in keys},
        lengths=tuple(sorted(set(lengths))),
        length=next(iter(lengths), None),
        boards=whole_number("boards", keys.get("boards", 1), 1, MOST_BOARDS),
        turns=whole_number("turns", keys["turns"], 0, _MOST_TURNS) if "turns" in keys else None,
        mode=keys.get("mode", "normal"),
        first_letter=keys.get("first_letter", False),
        adversary=keys.get("adversary", False),
        daily=keys.get("daily", False),
        keyboard=tuple(_keys_in(row, lang) for row in keys.get("keyboard", ())),
        marks=_marks_from(keys.get("marks", {})),
    )


def _keys_in(row: str, lang: str | None) -> Word:
    letters = find_language(lang).letters
    try:
        return tuple(tile for key in row.split() for tile in letters.tiles(key))
    except InputError as error:
        raise error.in_option("keyboard") from None


def _marks_from(table: dict[str, str]) -> dict[str, str]:
    marks: dict[str, str] = {}
    for key, text in table.items():
        if key not in _COLOURS:
            raise InputError(f"[marks] has {quote(key)}; its keys are {', '.join(_COLOURS)}", "bad_rules", key=key)
        for mark in marks_in(text):
            # Rows are kept as g, y and b, and read again, so those three must keep their meanings.
            earlier = mark if mark in (GREEN, YELLOW, GREY) else marks.get(mark, _COLOURS[key])
            if earlier != _COLOURS[key] or mark in ",:":
                raise InputError(f"{quote(mark)} cannot be a mark for {key}: it means something else", "bad_rules")
            marks[mark] = _COLOURS[key]
    return marks
