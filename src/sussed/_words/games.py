"""The bundled games: one folder each under data/, with rules.toml and a word list per length."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from sussed._errors import InputError, quote
from sussed._words.letters import NEUTRAL, Letters

DATA = Path(__file__).parent.parent / "data"
DEFAULT_GAME = "en"
DEFAULT_LENGTH = 5

_ALIASES = {"eng": "en"}


@dataclass(frozen=True)
class Game:
    code: str
    letters: Letters

    @property
    def lengths(self) -> list[int]:
        return sorted(int(path.stem) for path in (DATA / self.code).glob("*.tsv"))

    def lists(self, length: int) -> tuple[list[str], list[str]]:
        """The answers and the guesses, in code-point order."""
        if length not in self.lengths:
            lengths = ", ".join(map(str, self.lengths))
            raise InputError(
                f"{self.code} has no list of {length}-tile words, only of {lengths}; --words FILE gives your own"
            )
        lines = (DATA / self.code / f"{length}.tsv").read_text(encoding="utf-8").splitlines()
        entries = [line.split("\t") for line in lines if not line.startswith("#")]
        return [word for word, kind in entries if kind == "a"], [word for word, _ in entries]


def find_game(lang: str) -> Game:
    """The bundled game of this name."""
    code = _ALIASES.get(lang.lower(), lang.lower())
    codes = sorted(path.parent.name for path in DATA.glob("*/rules.toml"))
    if code not in codes:
        raise InputError(f"there is no game called {quote(lang)}; choose from {', '.join(codes)}")
    rules = tomllib.loads((DATA / code / "rules.toml").read_text(encoding="utf-8"))
    return Game(code, Letters(rules["name"], frozenset(rules["alphabet"].split())))


def letters_of(lang: str | None) -> Letters:
    """A game's letter rules, or the neutral ones for None."""
    return NEUTRAL if lang is None else find_game(lang).letters
