"""Text to cells: a list's lines, split at whatever separates them."""

import csv
import re
from typing import NamedTuple

from sussed._errors import InputError
from sussed._words.wordlist import MOST_WORDS

MOST_LINES = MOST_WORDS + 1000  # room for titles and comments
_LINE_END = re.compile(r"\r*\n|[\r\x0c\x85\u2028]")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_QUOTED = re.compile(r"""[\[({=]?["'“‘„«](.+)["'”’“»][\])}]?[,;]?""")
_DELIMITERS = "\t;,|،"
_SAMPLE_LINES = 2000


class Line(NamedTuple):
    number: int
    cells: list[str]


def too_many() -> InputError:
    return InputError(f"it has more than the limit of {MOST_WORDS:,} words", "too_large", limit=MOST_WORDS)


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything but a comment."""
    if len(re.findall(r"[\r\n][^\r\n#]", text[: 1 << 24])) > MOST_LINES:
        raise too_many()
    every_line = _LINE_END.split(text)
    if len(every_line) <= MOST_LINES and "".join(every_line).isalpha():  # a bare word a line, as most long lists are
        return [Line(number, [line]) for number, line in enumerate(every_line, 1) if line]
    numbered = [(number, _uncommented(line)) for number, line in enumerate(every_line, 1)]
    numbered = [(number, line) for number, line in numbered if line.strip() and not re.fullmatch("sep=.", line)]
    if len(numbered) > MOST_LINES:
        raise too_many()
    delimiter = _delimiter([line for _, line in numbered[:: len(numbered) // _SAMPLE_LINES + 1]])
    if (text.count(delimiter) if delimiter else len(text.split(maxsplit=16 * MOST_WORDS))) > 16 * MOST_WORDS:
        raise too_many()
    lines = [Line(number, _cells(line, delimiter)) for number, line in numbered]
    return [line for line in lines if any(line.cells)]


def _uncommented(line: str) -> str:
    found = _COMMENT.search(line) if "#" in line or "//" in line else None
    return line[: found.start()] if found else line


def _delimiter(sample: list[str]) -> str | None:
    """The mark that most lines hold, or None for spaces. A comma comes late, as it may be a decimal comma."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in sample]
    if sum(bool(re.fullmatch(r"\s*[^\s,;|]+ +\d+,\d+\s*", line)) for line in bare) * 2 > len(bare):
        return None
    held = {mark: sum(mark in (line.strip() if mark == "\t" else line) for line in bare) for mark in _DELIMITERS}
    enough = max(len(bare) / 2, 0.8 * max(held.values()))
    return next((mark for mark in _DELIMITERS if held[mark] >= enough), None)


def _cells(line: str, delimiter: str | None) -> list[str]:
    if line.isalpha():
        return [line]
    if delimiter is None:
        cells = [cell.rstrip(",;") for cell in line.split()]
    elif '"' in line and len(line) < csv.field_size_limit() and "\x00" not in line:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    cells = [cell.strip() for cell in cells]
    return [quoted[1].strip() if (quoted := _QUOTED.fullmatch(cell)) else cell for cell in cells]
