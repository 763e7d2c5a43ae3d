"""Text to cells: a list's lines, split at whatever separates them, or its JSON laid out likewise."""

import csv
import json
import re
from typing import Any, NamedTuple

from sussed._errors import InputError, quote
from sussed._words.wordlist import MOST_WORDS

_MOST_LINES = MOST_WORDS + 1000  # room for titles and comments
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


def lines_of(text: str, column: str | None) -> list[Line]:
    """The lines that hold anything but a comment."""
    if re.match(r'\s*(\[\s*["\[{\]]|\{\s*"|\[\s*\d+\s*,)', text):
        return _from_json(text, column)
    if len(re.findall(r"[\r\n][^\r\n#]", text[: 1 << 24])) > _MOST_LINES:
        raise too_many()
    every_line = _LINE_END.split(text)
    if len(every_line) <= _MOST_LINES and "".join(every_line).isalpha():  # a bare word a line, as most long lists are
        return [Line(number, [line]) for number, line in enumerate(every_line, 1) if line]
    numbered = [(number, _uncommented(line)) for number, line in enumerate(every_line, 1)]
    numbered = [(number, line) for number, line in numbered if line.strip() and not re.fullmatch("sep=.", line)]
    if len(numbered) > _MOST_LINES:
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


def _from_json(text: str, column: str | None) -> list[Line]:
    """Entries are numbered from 1, in place of lines. Numbers stay text, so that digits can be tiles."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    documents, end = [], 0
    try:
        while found := re.compile(r"\S").search(text, end):  # one document, or one a line
            document, end = decoder.raw_decode(text, found.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}, column {error.colno}: the JSON is damaged here", "bad_list", line=error.lineno
        ) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply", "bad_list") from None
    held: Any = documents[0] if len(documents) == 1 else documents
    if isinstance(held, dict):
        lists = [key for key, value in held.items() if isinstance(value, list)]
        if len(lists) > 1 and column not in lists:
            cause = f"it holds the lists {', '.join(map(quote, lists[:5]))}"
            raise InputError(cause, "unclear_list", remedy="choose one with {column}")
        held = held[column if column in lists else lists[0]] if lists else list(map(list, held.items()))
    if len(held) > _MOST_LINES:
        raise too_many()
    header = []
    if held and all(isinstance(entry, dict) for entry in held):
        header = [Line(0, list(held[0]))]
        held = [[entry.get(key) for key in header[0].cells] for entry in held]
    rows = [entry if isinstance(entry, list) else [entry] for entry in held]
    cells = [[cell.strip() if isinstance(cell, str) else "" for cell in row] for row in rows]
    return header + [Line(number, row) for number, row in enumerate(cells, 1) if any(row)]
