"""Reading a column of weights, whichever way it writes decimals and thousands."""

import math
import re
import unicodedata

from sussed._errors import quote
from sussed._sentences import lists as say
from sussed._words.readers.wordlist import fault_on

_NUMBER = re.compile(r"%?[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)?%?")  # Turkish puts the % first
_SPACING = re.compile(r"(?<=\d)[\s'’_٬](?=\d{3})|\s(?=%)|(?<=%)\s")
_EITHER = re.compile(r"%?\+?[1-9]\d{0,2}[.,]\d{3}%?")  # 1.234 is about one, or about a thousand
_OTHER_MARK = {".": ",", ",": "."}


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_plain(cell)))


def read_weights(cells: list[tuple[int, str]]) -> list[float]:
    """The value of each cell, given with its line. An empty one is 0."""
    for line, cell in cells:
        if cell and not is_number(cell):
            raise fault_on(line, say.weight_is_no_number(weight=quote(cell)))
    cells = [(line, _plain(cell)) for line, cell in cells]
    decimal = _decimal_mark([(line, cell) for line, cell in cells if cell])
    return [_value(line, cell, decimal) if cell else 0.0 for line, cell in cells]


def _plain(cell: str) -> str:
    """Without spacing, and with full-width and Arabic signs as the usual ones."""
    if cell.isdecimal():  # most are, and this is quicker
        return cell
    return _SPACING.sub("", unicodedata.normalize("NFKC", cell).replace("٫", ".").replace("٪", "%"))


def _decimal_mark(cells: list[tuple[int, str]]) -> str:
    """The whole column settles it."""
    first_lines: dict[str, int] = {}  # that show a mark to be the decimal one
    unclear = []
    for line, cell in cells:
        if _EITHER.fullmatch(cell):
            unclear.append((line, cell))
        elif marks := re.findall("[.,]", cell):
            groups_thousands = marks.count(marks[-1]) > 1
            first_lines.setdefault(_OTHER_MARK[marks[-1]] if groups_thousands else marks[-1], line)
    if len(first_lines) > 1:
        raise fault_on(first_lines[","], say.two_decimal_marks(other_line=str(first_lines["."])), "unclear_list")
    if first_lines:
        return next(iter(first_lines))
    # Weights are relative, so if every one has such a mark, either reading gives the same odds.
    if 0 < len(unclear) < len(cells):
        line, cell = unclear[0]
        raise fault_on(line, say.decimal_or_thousands(weight=quote(cell)), "unclear_list")
    return "," if unclear and "," in unclear[0][1] else "."


def _value(line: int, cell: str, decimal: str) -> float:
    try:
        value = float(cell.replace(_OTHER_MARK[decimal], "").replace(decimal, ".").strip("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e300:
        raise fault_on(line, say.weight_out_of_range(weight=quote(cell)))
    return value / 100 if "%" in cell else value
