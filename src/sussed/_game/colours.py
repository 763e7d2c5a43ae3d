"""The colour rule."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from sussed._files import PathLike
from sussed._words.languages import find_language

GREY, YELLOW, GREEN = DIGITS = ("b", "y", "g")  # in the order of their digits in a colour code
UNSETTLED = "?"  # in place of a colour that is not known


class Row(NamedTuple):
    """A guess and its colours."""

    guess: str
    colours: str

    def __str__(self) -> str:
        return f"{self.guess}:{self.colours}"


def colours_of(guess: Sequence[object], answer: Sequence[object]) -> str:
    """Greens come first. The answer's other tiles then turn the guess's copies yellow, left to right."""
    spare = [hidden for tile, hidden in zip(guess, answer, strict=True) if tile != hidden]
    colours = ""
    for tile, hidden in zip(guess, answer, strict=True):
        if tile == hidden:
            colours += GREEN
        elif tile in spare:
            spare.remove(tile)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def score(guess: str, answer: str, *, lang: PathLike | None = None) -> str:
    """The colours of a guess, as `g`, `y` and `b`. `lang` gives the letter rules; no list is read."""
    letters = find_language(lang).letters
    tiles = letters.word(guess)
    return colours_of(tiles, letters.word(answer, len(tiles)))


def is_win(colours: str) -> bool:
    return not colours.strip(GREEN)


def winning_code(length: int) -> int:
    """The colour code of all green."""
    return int(3**length - 1)


@functools.lru_cache(1 << 12)
def colours_from_code(code: int, length: int) -> str:
    return "".join(DIGITS[code // 3**power % 3] for power in reversed(range(length)))


def code_from_colours(colours: str) -> int:
    return int(colours.translate(str.maketrans("".join(DIGITS), "012")), 3)
