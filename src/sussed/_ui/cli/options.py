"""The options that several commands take. Every command takes those that choose the game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Protocol

import typer
from rich.console import RenderableType

from sussed._errors import InputError, quote
from sussed._sentences import terminal as say
from sussed._ui.cli import terminal

if TYPE_CHECKING:
    from sussed._advice.protocol import Strategy
    from sussed._game.named_games import NamedGame
    from sussed._service.service import Service

LIST_OPTIONS = ["words", "answers", "guesses", "weights", "column", "weight_column", "encoding"]  # of Lexicon.load


def argument(metavar: str, help: str | None = None) -> Any:
    return typer.Argument(metavar=metavar, help=help)


def option(metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, **limits)


def switch(name: str, help: str) -> Any:
    return typer.Option(name, metavar=" ", help=help)


Rows = Annotated[list[str] | None, argument("[ROW]...", "Rows played so far, such as crane:bbybg.")]
Opener = Annotated[str | None, option("WORD", "Fix the next guess, or several as in parse,clint.")]
Refused = Annotated[list[str] | None, option("WORD", "A word that your game would not take. It is remembered.")]
Forget = Annotated[bool, switch("--forget-refused", "Forget the words refused before.")]
Seed = Annotated[int | None, option("S", "Makes the random choice repeat.")]
STRATEGY_HELP = (
    "best, entropy, minimax, expected-size, most-parts, frequency, distinct, positional, dissimilar, clues, "
    "within-three, letter-entropy, random, or your own as MODULE:NAME."
)
StrategyName = Annotated[str, option("NAME", STRATEGY_HELP)]


class _Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


class Refusals(NamedTuple):
    words: Sequence[str] | None = None  # refused now
    forget: bool = False  # those refused before


def _option(metavar: str, help: str, default: bool | None = None, **limits: int) -> Any:
    """A field of GameOptions. Its flag has the field's name."""
    return field(default=default, metadata={"metavar": metavar, "help": help, **limits})


def _switch(help: str) -> Any:
    return _option(" ", help, default=False)


@dataclass(frozen=True)
class GameOptions:
    """None stands for an option that was not given."""

    game: str | None = _option("NAME", "A real game, such as sutom, or a FILE.toml. See `sussed games`.")
    lang: str | None = _option("NAME", "A bundled language, or a rules FILE.toml. Default: en.")
    length: int | None = _option("N", "Tiles per word. Default: as typed, else the game's.", min=2, max=20)
    words: Path | None = _option("FILE", "Replace both word lists.")
    answers: Path | None = _option("FILE", "Replace the list of answers.")
    guesses: Path | None = _option("FILE", "Replace the list of legal guesses.")
    weights: bool = _switch("Read the answer file's number column as likelihood.")
    column: str | None = _option("NAME", "The column or array that holds the words.")
    weight_column: str | None = _option("NAME", "The column of weights. It implies --weights.")
    encoding: str | None = _option("NAME", "The lists' encoding, if it is in doubt.")
    hard: bool = _switch("Greens stay in place and yellows must be used.")
    strict: bool = _switch("Each guess agrees with all colours so far.")
    boards: int | None = _option("N", "Boards played at once, as in Quordle.", min=1)
    turns: int | None = _option("N", "Guess limit; 0 is none. Default: the game's, plus 1 for each extra board.", min=0)
    vocabulary: str | None = _option("WHICH", "familiar or all: the words that may be suggested.")
    date: str | None = _option("DAY", "today or YYYY-MM-DD: the Times's earlier answers are unlikely.")
    past: Path | None = _option("FILE", "More answers that were used, and so are unlikely.")
    pattern: str | None = _option(".a.e.", "Known tiles, with . or _ for an open one.")
    with_: str | None = _option("LETTERS", "Letters that the answer has.")
    without: str | None = _option("LETTERS", "Letters that the answer lacks.")
    first_letter: str | None = _option("LETTER", "The answer starts with it, and so must every guess.")
    adversary: bool = _switch("The host keeps the most answers possible, as in Absurdle.")
    threads: int | None = _option("N", "Default: all cores.", min=1)
    locale: str | None = _option("CODE", "The language that sussed speaks, such as de. Default: yours, in a terminal.")
    json: bool = _switch("Print one JSON object.")
    named: "NamedGame | None" = None  # it is no option: `under_its_game` finds it

    @classmethod
    def flags(cls) -> list[Field[Any]]:
        return [each for each in fields(cls) if each.metadata]

    def under_its_game(self) -> "GameOptions":
        """With the options of --game, where no others were given."""
        if self.game is None:
            return self
        from sussed._game.named_games import find_named

        named = find_named(self.game)
        return replace(self, **named.options(self.given), named=named.changed_by(self.given))

    @property
    def own_lists(self) -> bool:
        return any(path is not None for path in (self.words, self.answers, self.guesses))

    @property
    def reads_weights(self) -> bool:
        return self.weights or self.weight_column is not None

    @property
    def has_rules_file(self) -> bool:
        return is_toml_file(self.lang)

    @property
    def given(self) -> dict[str, Any]:
        """The options that were given, by name."""
        return {each.name: value for each in self.flags() if (value := getattr(self, each.name)) is not each.default}

    def service(
        self, rows: Sequence[str] | None = None, *, refusing: Refusals | None = None, quietly: bool = False
    ) -> "Service":
        """With `refusing`, refused words are left out. Skipped lines get a notice, unless read `quietly`."""
        from sussed._service.service import GameRequest, Service
        from sussed._ui.cli.sources import FileLists

        of_game = {each.name for each in fields(GameRequest)} - {"past"}  # that names a file, which FileLists reads
        given = self.given
        if self.named:
            given["game"] = self.named
        request = GameRequest(rows=rows or (), **{name: value for name, value in given.items() if name in of_game})
        lists = FileLists(self, refusing, quietly=quietly)
        return Service(lists, self.threads, notice=terminal.notice, request=request)

    def show(self, result: _Result, view: Iterable[RenderableType], picture: _Result | None = None) -> None:
        """A command's result: as JSON if that was asked for, with any picture's doubts, and otherwise its view."""
        if self.json:
            terminal.show_json(result.to_dict() | ({"doubts": picture.to_dict()["doubts"]} if picture else {}))
        else:
            terminal.show(*view)


def is_toml_file(name: str | None) -> bool:
    return (name or "").lower().endswith(".toml")


def strategy_named(name: str, seed: int | None = None) -> "str | Strategy":
    """The value of --strategy. Give the seed if nothing but the strategy could use it."""
    from sussed._ui.plugins import load_strategy

    if seed is not None and name != "random":
        terminal.not_used("--seed", say.no_lots_drawn(random="random"))
    return load_strategy(name)


def parse_size(text: str | None) -> int | None:
    """Bytes, from a size such as 500MB or 4GB. A bare number is megabytes."""
    if text is None:
        return None
    size = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *([KMGT]?)I?B?", text.upper())
    if not size or not float(size[1]):
        cause = f"--memory takes a size such as 500MB or 4GB, not {quote(text)}"
        raise InputError(cause, "bad_argument", option="memory")
    return int(float(size[1]) * 1024 ** ("KMGT".index(size[2] or "M") + 1))
