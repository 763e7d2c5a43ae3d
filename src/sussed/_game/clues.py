"""What is known of the answer, from rows or from a pattern and letters, as clues that a word obeys or breaks."""

import enum
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sussed._errors import InputError, quote, wrong_argument
from sussed._formats import member
from sussed._game.colours import GREEN, GREY, UNSETTLED, YELLOW
from sussed._sentences import game as say
from sussed._words.input_methods import COMMA
from sussed._words.letters import Letters, Word

Mode = Literal["normal", "hard", "strict"]
SlipKind = Literal["grey_letter", "same_place", "dropped_letter", "moved_green"]  # the ways to go against a clue

KNOWN_OPTIONS = ("pattern", "with_", "without", "first_letter")  # of a Position

_OPEN_TILE = re.compile("([._．＿。])")  # the last three are what a Japanese input method types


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
        letter = quote(self.tile)
        match self.kind, self.number:
            case Kind.AT, place:
                return say.must_be_at(place=place + 1, letter=letter)
            case Kind.NOT_AT, place:
                return say.cannot_be_at(place=place + 1, letter=letter)
            case Kind.AT_LEAST, 1:
                return say.must_contain(letter=letter)
            case Kind.AT_LEAST, copies:
                return say.must_contain_copies(letter=letter, count=copies)
            case Kind.AT_MOST, 0:
                return say.cannot_contain(letter=letter)
            case Kind.AT_MOST, copies:
                return say.can_contain_only(letter=letter, count=copies)
        return say.grey_before_yellow(letter=letter)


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


def settled_colours(guess: Word, clues: Sequence[Clue]) -> str:
    """A colour for each tile that the clues settle, and UNSETTLED for the others. It gives nothing away.

    After crane:bbybg, crate gets bby?g. The answer has no c or r, has an a elsewhere, and ends in e. Its t is new.
    """
    return "".join(_settled_colour(guess, place, clues) for place in range(len(guess)))


def _settled_colour(guess: Word, place: int, clues: Sequence[Clue]) -> str:
    tile = guess[place]
    known = clues_about(tile, clues)
    most_copies = len(guess) if known.most_copies is None else known.most_copies
    held_by_others = {clue.number for clue in clues if clue.kind == Kind.AT and clue.tile != tile}
    places = {at for at, each in enumerate(guess) if each == tile}
    green = places & known.at
    are_all_placed = len(known.at) >= most_copies
    maybe_green = green if are_all_placed else places - held_by_others - known.not_at
    if place in green:
        return GREEN
    if place in maybe_green:
        return UNSETTLED

    # The answer's copies go first to green tiles, and then from left to right. So this tile is surely yellow if a
    # copy is left even when every possible green takes one, and surely grey if none is left after the sure greens.
    earlier = {at for at in places if at < place}
    if len(earlier | maybe_green) < known.fewest_copies:
        return YELLOW
    return GREY if len(earlier | green) >= most_copies else UNSETTLED


def pattern_tiles(letters: Letters, pattern: str) -> list[str | None]:
    """The tiles of a pattern such as .a.e., with None for each open one."""
    tiles: list[str | None] = []
    for piece in _OPEN_TILE.split(_text("pattern", pattern).replace("…", "...")):
        tiles += [None] if _OPEN_TILE.fullmatch(piece) else _tiles(letters, "pattern", piece)
    return tiles


def known_clues(letters: Letters, length: int, pattern: str, present: str, absent: str) -> tuple[Clue, ...]:
    """A letter that is `present` twice must occur twice. One that is `absent` too occurs no more often than that."""
    placed = pattern_tiles(letters, pattern)
    if placed and len(placed) != length:
        cause = say.wrong_pattern_length(pattern=quote(pattern), count=len(placed), length=length)
        raise InputError(cause, "bad_argument", option="pattern")
    least = Counter(filter(None, placed)) | Counter(_tiles(letters, "with", present))
    if least.total() > length:
        raise InputError(say.too_many_letters(count=least.total(), length=length), "bad_argument", option="with")
    return (
        *(Clue(Kind.AT, tile, place) for place, tile in enumerate(placed) if tile),
        *(Clue(Kind.AT_LEAST, tile, copies) for tile, copies in least.items()),
        *(Clue(Kind.AT_MOST, tile, least[tile]) for tile in dict.fromkeys(_tiles(letters, "without", absent))),
    )


def first_letter_clue(letters: Letters, text: str) -> Clue:
    tiles = _tiles(letters, "first_letter", text)
    if len(tiles) != 1:
        raise InputError(say.not_one_letter(text=quote(text)), "bad_argument", option="first_letter")
    return Clue(Kind.AT, tiles[0], 0)


def known_in(document: dict[str, Any]) -> dict[str, str]:
    """What a stored file holds of `Position.known`."""
    known = member(document, "known", dict, type(None)) or {}
    return {name: member(known, name, str) for name in KNOWN_OPTIONS if name in known}


def _tiles(letters: Letters, option: str, text: str) -> list[str]:
    """Spaces and commas may stand between the letters."""
    pieces = COMMA.sub(" ", _text(option, text)).split()
    try:
        return [tile for piece in pieces for tile in letters.tiles(piece)]
    except InputError as error:
        raise error.in_option(option) from None


def _text(option: str, text: object) -> str:
    if not isinstance(text, str):
        raise wrong_argument(option, "text", text)
    return text
