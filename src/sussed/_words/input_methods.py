"""Input methods type their own forms of spaces, digits, punctuation and Latin letters."""

import re

# Arabic and Japanese keyboards have commas of their own.
COMMA = re.compile("[,\N{ARABIC COMMA}\N{IDEOGRAPHIC COMMA}\N{FULLWIDTH COMMA}]")

_FULL_WIDTH_OFFSET = ord("ａ") - ord("a")
_TO_ASCII = {
    **{point + _FULL_WIDTH_OFFSET: point for point in range(ord("!"), ord("~") + 1)},
    **str.maketrans("\N{IDEOGRAPHIC SPACE}、。", " ,."),
    **str.maketrans("๐๑๒", "012"),  # a Thai keyboard has these where others have Latin digits
}


def in_ascii(text: str) -> str:
    """Such as ｂｂｙｇ as bbyg. It is not for words: in a user's list, any character may be a tile of its own."""
    return text.translate(_TO_ASCII)


def with_ascii_colours(row: str) -> str:
    """A row such as がっこう：００１２, with its colon and colours in ASCII and its word as it was."""
    colon = in_ascii(row).rfind(":")
    return row if colon == -1 else row[:colon] + in_ascii(row[colon:])
