"""The colour rule, and the ways people write colours and rows."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from sussed._errors import InputError, quote
from sussed._files import PathLike
from sussed._sentences import game as say
from sussed._words.games import find_game
from sussed._words.input_methods import in_ascii, with_ascii_colours
from sussed._words.letters import Letters

GREY, YELLOW, GREEN = DIGITS = ("b", "y", "g")  # in the order of their digits in a colour code

_NOTATIONS = {
    **dict.fromkeys("bx.-_0۰٠ー⬛⬜⚫⚪", GREY),  # a Japanese input method types ー for -
    **dict.fromkeys("y1۱١🟨🟦🟪🟡🔵🟣", YELLOW),
    **dict.fromkeys("g2۲٢🟩🟧🟢🟠", GREEN),
}
_SUTOM = {"🟥": GREEN, "🟡": YELLOW, "🟦": GREY}
KNOWN_MARKS = frozenset(_NOTATIONS | _SUTOM)

_COLOUR_WORDS = ("green", "orange", "yellow", "blue", "black", "white", "red", "purple", "brown")
_SHAPES = {
    "square": dict(zip(_COLOUR_WORDS, "🟩🟧🟨🟦⬛⬜🟥🟪🟫", strict=True)),
    "circle": dict(zip(_COLOUR_WORDS, "🟢🟠🟡🔵⚫⚪🔴🟣🟤", strict=True)),
}
_SHORTCODE = re.compile(rf":(?:large_)?(?P<colour>{'|'.join(_COLOUR_WORDS)})(?:_large)?_(?P<shape>square|circle):")
_FILLER = re.compile(r"[\s\ufe0e\ufe0f\u200e\u200f\u202a-\u202e\u2066-\u2069]")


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
    letters = find_game(lang).letters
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


def parse_colours(text: str, length: int) -> str:
    """Colours in any notation, as `g`, `y` and `b`."""
    if not isinstance(text, str):
        raise InputError(f"colours must be text such as 'bbybg', not {type(text).__name__}", "bad_colours")
    marks = _marks(text)
    if is_ambiguous(marks):
        raise InputError(say.ambiguous_blue(text=quote(text)), "bad_colours", remedy=say.type_the_row)
    colour_of = meanings(marks)
    for place, mark in enumerate(marks, 1):
        if mark not in colour_of:
            raise InputError(say.unknown_colour(place=place, mark=quote(mark)), "bad_colours", tile=place)
    if len(marks) != length:
        cause = say.wrong_colour_count(text=quote(text), count=len(marks), length=length)
        raise InputError(cause, "bad_colours", length=length)
    return "".join(colour_of[mark] for mark in marks)


def meanings(marks: str) -> dict[str, str]:
    """The colour of each mark that we know, in a row or a share that has these marks."""
    # Beside the marks of another game than Sutom, red may as well mean absent.
    if "🟥" in marks and KNOWN_MARKS.intersection(marks).issubset(_SUTOM):
        return _SUTOM
    if "🟩" in marks and "🟢" in marks:  # a game that has both means something else by the circle
        return {mark: colour for mark, colour in _NOTATIONS.items() if mark != "🟢"}
    return _NOTATIONS


def is_ambiguous(marks: str) -> bool:
    """Blue is yellow in high contrast and grey in Sutom. Beside Sutom's yellow, only its red settles that."""
    return "🟦" in marks and "🟡" in marks and "🟥" not in marks


def count_colours(text: str) -> int:
    """How many colours the text gives in any notation, or 0 if it is not colours."""
    marks = _marks(text)
    return len(marks) if set(marks).issubset(meanings(marks)) else 0


def _marks(text: str) -> str:
    return _FILLER.sub("", with_squares(in_ascii(text))).lower().replace("…", "...")


def parse_row(text: str, letters: Letters) -> tuple[str, tuple[str, ...]]:
    """A row written GUESS:COLOURS, as its guess and the colours of each board, which commas separate."""
    guess, colours = split_row(text)
    if colours is None:
        raise InputError(say.row_without_colours(text=quote(text)), "bad_colours")
    word, fields = letters.word(guess), colours.split(",")
    parsed = (parse_colours(field, len(word)) if field.strip() or len(fields) == 1 else "" for field in fields)
    return letters.written(guess), tuple(parsed)


def split_row(text: str) -> tuple[str, str | None]:
    """What stands before and after the colon of GUESS:COLOURS. Without a colon, it is all a guess."""
    guess, colon, colours = with_squares(with_ascii_colours(text)).rpartition(":")
    return (guess, colours) if colon else (text, None)


def with_squares(text: str) -> str:
    """Chat programs paste a square as its name."""
    return _SHORTCODE.sub(lambda name: _SHAPES[name["shape"]][name["colour"]], text)
