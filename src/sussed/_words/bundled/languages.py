"""The bundled games, as users are told of them."""

from dataclasses import dataclass
from typing import Any

from sussed._results import Result
from sussed._words.bundled.games import bundled_games


@dataclass(frozen=True)
class Language(Result):
    code: str
    name: str
    lengths: list[int]  # that have lists
    length: int  # the game's usual one
    turns: int
    credits: list[str]  # whose work its lists come from, and under which licences


class Languages(list[Language]):
    def to_dict(self) -> dict[str, Any]:
        """Plain data, as the command prints it with `--json`."""
        return {"languages": [language.to_dict() for language in self]}


def languages() -> Languages:
    """The bundled games. Those without `lengths` have letter rules only."""
    return Languages(
        Language(str(game.code), game.letters.name, game.lengths, game.length, game.turns, game.credits())
        for game in bundled_games()
    )
