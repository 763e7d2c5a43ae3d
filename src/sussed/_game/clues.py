"""What a row says about the answer, as clues that a word obeys or breaks."""

import enum
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sussed._errors import counted
from sussed._game.colours import GREEN, GREY, YELLOW
from sussed._words.letters import Word

Mode = Literal["normal", "hard", "strict"]


class Kind(enum.StrEnum):
    AT = enum.auto()
    NOT_AT = enum.auto()
    AT_LEAST = enum.auto()
    AT_MOST = enum.auto()
    NO_WORD = enum.auto()  # the colours are ones that the game never shows


# Hard and strict mode, for the game and the search alike: the kinds of clue that later guesses must obey.
BINDING = {"normal": frozenset[Kind](), "hard": frozenset({Kind.AT, Kind.AT_LEAST}), "strict": frozenset(Kind)}


class Clue(NamedTuple):
    kind: Kind
    tile: str
    number: int  # a place from 0, or a count of copies

    def holds(self, present: NDArray[np.bool_]) -> Any:
        """Which words obey it, given where each has its tile: the last axis is the place."""
        match self.kind:
            case Kind.AT:
                return present[..., self.number]
            case Kind.NOT_AT:
                return ~present[..., self.number]
            case Kind.AT_LEAST:
                return present.sum(axis=-1) >= self.number
            case Kind.AT_MOST:
                return present.sum(axis=-1) <= self.number
            case Kind.NO_WORD:
                return np.zeros(present.shape[:-1], np.bool_)

    def __str__(self) -> str:
        match self.kind, self.number:
            case Kind.AT, place:
                return f"tile {place + 1} must be {self.tile!r}"
            case Kind.NOT_AT, place:
                return f"tile {place + 1} cannot be {self.tile!r}"
            case Kind.AT_LEAST, copies:
                return f"it must contain {self.tile!r}" + (f" {counted(copies, 'time')}" if copies > 1 else "")
            case Kind.AT_MOST, 0:
                return f"it cannot contain {self.tile!r}"
            case Kind.AT_MOST, copies:
                return f"it can contain {self.tile!r} only {'once' if copies == 1 else counted(copies, 'time')}"
        return f"no word shows {self.tile!r} grey and then yellow"


class TileClues(NamedTuple):
    """All that some clues say of one tile. Places count from 0, and `most_copies` is None if no clue says."""

    at: set[int]
    not_at: set[int]
    fewest_copies: int
    most_copies: int | None


def clues_about(tile: str, clues: Sequence[Clue]) -> TileClues:
    def numbers(kind: Kind) -> set[int]:
        return {clue.number for clue in clues if clue.kind == kind and clue.tile == tile}

    return TileClues(
        at=numbers(Kind.AT),
        not_at=numbers(Kind.NOT_AT),
        fewest_copies=max([len(numbers(Kind.AT)), *numbers(Kind.AT_LEAST)]),
        most_copies=min(numbers(Kind.AT_MOST), default=None),
    )


def clues_of(guess: Word, colours: str) -> list[Clue]:
    """A word obeys all of these exactly when the guess would get these colours against it."""
    marks = list(zip(guess, colours, strict=True))
    clues = [Clue(Kind.AT, tile, place) for place, (tile, colour) in enumerate(marks) if colour == GREEN]
    for tile in dict.fromkeys(guess):
        shown = "".join(colour for other, colour in marks if other == tile)
        coloured = len(shown) - shown.count(GREY)
        if coloured:
            clues.append(Clue(Kind.AT_LEAST, tile, coloured))
        if GREY in shown:
            clues.append(Clue(Kind.AT_MOST, tile, coloured))
        if GREY + YELLOW in shown.replace(GREEN, ""):
            clues.append(Clue(Kind.NO_WORD, tile, 0))
    return clues + [Clue(Kind.NOT_AT, tile, place) for place, (tile, colour) in enumerate(marks) if colour != GREEN]
