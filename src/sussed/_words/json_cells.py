"""JSON to cells: a list of words or records, laid out as the lines of a table."""

import json
import re
from typing import Any

from sussed._errors import InputError, quote
from sussed._words.cells import MOST_LINES, Line, too_many


def is_json(text: str) -> bool:
    """Whether it starts as an array or an object does. A list's first word may itself start with a bracket."""
    return bool(re.match(r'\s*(\[\s*["\[{\]]|\{\s*"|\[\s*\d+\s*,)', text))


def lines_of_json(text: str, column: str | None) -> list[Line]:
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
    if len(held) > MOST_LINES:
        raise too_many()
    header = []
    if held and all(isinstance(entry, dict) for entry in held):
        header = [Line(0, list(held[0]))]
        held = [[entry.get(key) for key in header[0].cells] for entry in held]
    rows = [entry if isinstance(entry, list) else [entry] for entry in held]
    cells = [[cell.strip() if isinstance(cell, str) else "" for cell in row] for row in rows]
    return header + [Line(number, row) for number, row in enumerate(cells, 1) if any(row)]
