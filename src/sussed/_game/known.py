"""What a player knows of the answer without a row: a pattern, and letters that it has or lacks."""

import re
from collections import Counter
from typing import Any

from sussed._errors import InputError, quote
from sussed._formats import member
from sussed._game.clues import Clue, Kind
from sussed._sentences import game as say
from sussed._words.input_methods import COMMA
from sussed._words.letters import Letters

KNOWN_OPTIONS = ("pattern", "with_", "without")  # of a Position

_OPEN_TILE = re.compile("([._．＿。])")  # the last three are what a Japanese input method types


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
        raise error.restated(f"{option}: {error.message.cause}", option=option) from None


def _text(option: str, text: object) -> str:
    if not isinstance(text, str):
        raise InputError(f"{option} must be text, not {quote(text)}", "bad_argument", option=option)
    return text
