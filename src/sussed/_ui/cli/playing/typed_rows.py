"""Reading the words and colours that are typed to the assistant."""

import re

from sussed._game.boards import Boards
from sussed._game.colours import parse_colours, with_squares
from sussed._words.input_methods import in_ascii


def word_and_colours(line: str) -> tuple[str, str]:
    """A colon or a space may part them. The colours are empty if the line has none."""
    word, *colours = re.split(r"\s*[:：]\s*|\s+", with_squares(line).strip(), maxsplit=1)
    return word, "".join(colours)


def colours_by_board(boards: Boards, text: str) -> list[str]:
    """For one board or several, which commas or spaces separate. Spaces may also stand between tiles."""
    length, text = boards.lexicon.length, with_squares(in_ascii(text))
    if "," in text:
        return [parse_colours(field, length) if field.strip() else "" for field in text.split(",")]
    if len(boards.positions) > 1 and all(len(field) >= length for field in text.split()):
        return [parse_colours(field, length) for field in text.split()]
    return [parse_colours(text, length)]
