"""How a request describes a game, and where its words come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from sussed._game.clues import Mode
from sussed._game.lexicon import Lexicon
from sussed._words.bundled.games import GameSource
from sussed._words.letters import Letters


@dataclass(frozen=True, kw_only=True)
class GameRequest:
    """The fields are named as the API's keys are. None stands for one that was not given."""

    lang: str | GameSource | None = None
    length: int | None = None
    own_list: str | None = None  # the name of an upload, which replaces `lang` and `length`
    hard: bool = False
    strict: bool = False
    turns: int | None = None
    boards: int | None = None
    refused: Sequence[str] = ()
    rows: Sequence[str] = ()  # each written GUESS:COLOURS
    vocabulary: str | None = None
    date: str | None = None
    past: Sequence[str] = ()
    pattern: str = ""
    with_: str = ""  # the key is `with`
    without: str = ""

    @property
    def mode(self) -> Mode:
        """Strict mode implies hard mode, so it wins when both are given."""
        return "strict" if self.strict else "hard" if self.hard else "normal"


class ListSource(Protocol):
    """Where lists come from: files for the command line, memory for a server."""

    def letters(self, request: GameRequest) -> Letters:
        """The letter rules, which tell the length of a typed word before any list is loaded."""

    def lexicon(self, request: GameRequest, length: int | None) -> Lexicon:
        """The lists at this length, or else at their own."""

    def past(self, request: GameRequest, lexicon: Lexicon) -> Sequence[str]:
        """The used answers that the user names."""
