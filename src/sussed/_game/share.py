"""The text that a game offers for sharing: a headline, and a line of squares for each row."""

import re
from dataclasses import replace
from typing import NamedTuple

from sussed._errors import InputError, counted
from sussed._game.colours import parse_colours, with_squares
from sussed._game.position import Position

SQUARES = str.maketrans("gyb", "🟩🟨⬛")

_RUN = re.compile(r"(?:[🟩🟨⬛⬜🟧🟦][\ufe0e\ufe0f]?)+")
_HARD = re.compile(r"[\dXx]+/\d+\s?\\?\*")  # chat programs put a backslash before a star


class Share(NamedTuple):
    colours: list[str]
    hard: bool


def has_squares(text: str) -> bool:
    return bool(_RUN.search(with_squares(text)))


def read_share(text: str, length: int) -> Share:
    """Everything but the squares and the star of hard mode is ignored. A paste may have lost its line breaks."""
    if not isinstance(text, str) or not has_squares(text):
        raise InputError("the share text has no coloured squares", "bad_share")
    marks = re.sub("[\ufe0e\ufe0f]", "", "".join(_RUN.findall(with_squares(text))))
    if len(marks) % length:
        raise InputError(
            f"the share text has {counted(len(marks), 'square')}, which is not whole rows of {length}", "bad_share"
        )
    rows = [parse_colours(marks[start : start + length], length) for start in range(0, len(marks), length)]
    return Share(rows, bool(_HARD.search(text)))


def under_its_mode(start: Position, share: str | None) -> Position:
    """The start of the game, in hard mode if the share text has its star."""
    starred = share is not None and read_share(share, start.lexicon.length).hard
    return replace(start, mode="hard") if starred and start.mode == "normal" else start
