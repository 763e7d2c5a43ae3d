"""Finding a language, which is a folder under data/ or a user's rules file, and reading a bundled one's lists."""

import contextlib
import functools
import os
import tomllib
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeGuard

from sussed._errors import InputError, quote, whole_number
from sussed._files import PathLike
from sussed._results import Result
from sussed._sentences import with_commas, words as say
from sussed._words.letters import LONGEST, NEUTRAL, SHORTEST, Letters
from sussed._words.readers.decoding import read_text
from sussed._words.rules import letters_from

DATA = Path(__file__).parents[1] / "data"
NAMED_GAMES = DATA / "games"
DEFAULT_LANGUAGE = "en"

_MOST_TURNS = 100
_ALIASES = {"eng": "en", "dut": "nl", "rus": "ru", "per": "fa", "no": "nb", "norwegian": "nb"}
_SELDOM_MEANT = {"bg", "et", "la"}  # they share many words with languages that have more players


class NotDownloadedError(Exception):
    """In a browser, a word list is an empty file until the page downloads it. The message is its path in `DATA`."""


class Lists(NamedTuple):
    """A game's words of one length."""

    answers: list[str]
    guesses: list[str]
    weights: dict[str, float]
    doubtful: frozenset[str] = frozenset()  # legal here, but a real game may well refuse them


@dataclass(frozen=True)
class LanguageSource:
    """Where a language's letter rules and lists come from."""

    code: str | None  # None for a user's rules file
    letters: Letters
    files: dict[str, Path] = field(default_factory=dict)  # the lists that a user's rules file names
    length: int = 5  # the game's usual one
    turns: int = 6
    encodings: tuple[str, ...] = ()  # that its lists may be saved in, besides Unicode, Windows' first

    @property
    def lengths(self) -> list[int]:
        """The lengths that have bundled lists."""
        return sorted(int(path.stem) for path in (DATA / self.code).glob("*.tsv")) if self.code else []

    def lists(self, length: int) -> Lists:
        """The bundled lists. A line is a word, its kind (answer, guess or doubtful) and its weight."""
        if self.code is None or length not in self.lengths:
            language, lengths = self.letters.name_in_sentences, with_commas(self.lengths)
            cause = say.no_list_of_that_length(language=language, length=length, lengths=lengths)
            raise InputError(cause, "no_list", remedy=say.give_your_own, length=length)
        text = downloaded(DATA / self.code / f"{length}.tsv").read_text(encoding="utf-8")
        cells = text.partition("\n\n")[2].split()  # the credits end at a blank line
        words, kinds = cells[::3], cells[1::3]
        return Lists(
            [word for word, kind in zip(words, kinds, strict=True) if kind == "a"],
            words,
            dict(zip(words, map(float, cells[2::3]), strict=True)),
            frozenset(word for word, kind in zip(words, kinds, strict=True) if kind == "d"),
        )

    def credits(self) -> list[str]:
        """Whose work the bundled lists come from, one source a line. The folder's LICENSE has the full terms."""
        if self.code is None or not self.lengths:
            return []
        return (DATA / self.code / "credits.txt").read_text(encoding="utf-8").splitlines()

    @property
    def language(self) -> str | None:
        """The code without its variant: `en` for `en-2022`."""
        return self.code and self.code.partition("-")[0]

    def marked(self, folder: Literal["offensive", "impolite", "familiar"]) -> str:
        """The language's words of that kind, one a line. The familiar ones stand in paragraphs, best known first.

        A variant has its own file if it spells words its own way, and otherwise takes its language's.
        """
        paths = (DATA / folder / f"{name}.txt" for name in (self.code, self.language) if name)
        return next((downloaded(path).read_text(encoding="utf-8") for path in paths if path.is_file()), "")


class Language(Result):
    code: str
    name: str
    own_name: str
    lengths: list[int]  # that have lists
    length: int  # the game's usual one
    turns: int
    credits: list[str]  # whose work its lists come from, and under which licences


class Languages(list[Language]):
    def to_dict(self) -> dict[str, Any]:
        """Plain data, as the command prints it with `--json`."""
        return {"languages": [language.to_dict() for language in self]}


def languages() -> Languages:
    """The bundled languages. Those without `lengths` have letter rules only."""
    return Languages(map(_language_of, bundled_languages()))


def _language_of(source: LanguageSource) -> Language:
    return Language(str(source.code), *_names_of(source), source.lengths, source.length, source.turns, source.credits())


def _names_of(source: LanguageSource) -> tuple[str, str]:
    """Its English name and its own."""
    return source.letters.name, source.letters.own_name or source.letters.name


def bundled_languages() -> list[LanguageSource]:
    return [_bundled(code) for code in _codes()]


def bundled_language(code: str | None) -> LanguageSource | None:
    return _bundled(code) if code in _codes() else None


def language_names() -> list[str]:
    """Every name of a bundled language."""
    names = (name.lower() for source in bundled_languages() for name in _names_of(source))
    return [*_codes(), *_ALIASES, *filter(str.isalpha, names)]


@functools.cache
def named_game_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in NAMED_GAMES.glob("*.toml")))


def is_rules_file(name: object) -> TypeGuard[PathLike]:
    """Whether it names a user's TOML file, and not something bundled."""
    return isinstance(name, os.PathLike) or (isinstance(name, str) and name.lower().endswith(".toml"))


def language_that_spells(text: str, *, as_answer: bool) -> str | None:
    """The code of a bundled language that lists the word, or else of one that has all of its letters.

    With `as_answer`, only one that has it among its answers will do. Many a romanised word is a guess in some
    language: the Korean saram is also a form of a Hungarian noun.
    """
    fitting = {}
    for source in sorted(bundled_languages(), key=lambda source: source.code in _SELDOM_MEANT):
        with contextlib.suppress(InputError):
            if len(word := source.letters.word(text)) in source.lengths:
                fitting[source.code] = source, word
    for code, (source, word) in fitting.items():
        with contextlib.suppress(NotDownloadedError):  # a slip of the finger is not worth a download
            lists = source.lists(len(word))
            if source.letters.spell(word) in (lists.answers if as_answer else lists.guesses):
                return code
    return None if as_answer else next(iter(fitting), None)


def language_for(lang: PathLike | LanguageSource | None, *, own_lists: bool) -> LanguageSource:
    """With no language named, own lists get the neutral rules, and otherwise it is the default language."""
    return find_language(DEFAULT_LANGUAGE if lang is None and not own_lists else lang)


def find_language(lang: PathLike | LanguageSource | None) -> LanguageSource:
    """The bundled language of this name, that of a rules file, or for None the neutral rules."""
    if isinstance(lang, LanguageSource):
        return lang
    if lang is None:
        return LanguageSource(None, NEUTRAL)
    if is_rules_file(lang):
        return _language_in(read_text(lang), Path(lang), None)
    if code := code_of(str(lang)):
        return _bundled(code)
    if (name := str(lang).lower()) in named_game_names():
        remedy = say.try_named_game(game="{game}", name=name)  # each front end names that option itself
        raise InputError(say.game_is_no_language(name=quote(lang)), "unknown_language", remedy=remedy, lang=str(lang))
    raise InputError(
        say.unknown_language(name=quote(lang), command="sussed languages"), "unknown_language", lang=str(lang)
    )


def code_of(name: str) -> str | None:
    """Of the bundled language that has this code, English name or own name. Case and accents do not count."""
    if (code := _ALIASES.get(name.lower(), name.lower())) in _codes():
        return code
    wanted = bare_name(name)
    named = (source for source in bundled_languages() if wanted in map(bare_name, _names_of(source)))
    return next((source.code for source in named), None) if wanted else None


def bare_name(name: str) -> str:
    """Only its letters and digits, so that "Mini Nerdle" is mini-nerdle, and "francais" is Français."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", name.casefold())))


def _language_in(text: str, path: Path, code: str | None) -> LanguageSource:
    """The language that the text of a rules file states."""
    try:
        rules = tomllib.loads(unicodedata.normalize("NFC", text))
        letters = letters_from(rules, path.stem)
        length = whole_number("length", rules.get("length", LanguageSource.length), SHORTEST, LONGEST)
        turns = whole_number("turns", rules.get("turns", LanguageSource.turns), 1, _MOST_TURNS)
    except InputError as error:
        raise error.in_file(path) from None
    except RecursionError:
        raise InputError("it is nested too deeply", "bad_rules").in_file(path) from None
    except ValueError as error:  # not TOML, or a number too long to read
        raise InputError(str(error), "bad_rules").in_file(path) from None
    either = rules.get("words") or rules.get("answers") or rules.get("guesses")
    files = {role: path.parent / rules.get(role, either) for role in ("answers", "guesses") if either}
    return LanguageSource(code, letters, files, length, turns, tuple(rules.get("encodings", ())))


def downloaded(path: Path) -> Path:
    if not path.stat().st_size:
        raise NotDownloadedError(path.relative_to(DATA).as_posix())
    return path


@functools.cache
def _codes() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in DATA.glob("*/rules.toml")))


@functools.cache
def _bundled(code: str) -> LanguageSource:
    path = DATA / code / "rules.toml"
    return _language_in(path.read_text(encoding="utf-8"), path, code)
