"""The arrays of a JSON file."""

import json
import re
from typing import Any

from sussed._errors import InputError
from sussed._words.readers.arrays import Array, Number, arrays_in
from sussed._words.readers.cells import MOST_CELLS, MOST_LINES, too_many

_MOST_SECTIONS = 10  # an object with more keys than this, and no array among its values, has words for keys
_START = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*"|\[\s*\d+\s*,)')
_PREAMBLE = re.compile(r"\s*(?:(?://|#|```).*|/\*[\s\S]*?\*/)")  # a comment, or the fence of a pasted block
_DOCUMENT = re.compile(r"[^\s`]")  # its first character


def is_json(head: str) -> bool:
    """Whether it starts as an array or an object does. A list's first word may itself start with a bracket."""
    return bool(_START.match(head, _after_preamble(head)))


def arrays_in_json(text: str) -> dict[str, Array]:
    """An object with no array, such as one of words and weights, is given as an array of its pairs."""
    if text.count(",") > MOST_CELLS:
        raise too_many()
    documents = _documents(text)
    held = documents[0] if len(documents) == 1 else documents
    if not isinstance(held, dict):
        return arrays_in(held)
    has_sections = len(held) <= _MOST_SECTIONS or any(isinstance(value, list) for value in held.values())
    if has_sections and (arrays := arrays_in(held)):
        return arrays
    return arrays_in([[key, value] for key, value in held.items()])


def _after_preamble(text: str) -> int:
    end = 0
    while found := _PREAMBLE.match(text, end):
        end = found.end()
    return end


def _documents(text: str) -> list[Any]:
    """One, or in JSON Lines one a line."""
    decoder = json.JSONDecoder(parse_int=Number, parse_float=Number, strict=False)
    documents, end = [], _after_preamble(text)
    try:
        while found := _DOCUMENT.search(text, end):
            document, end = decoder.raw_decode(text, found.start())
            documents.append(document)
            if len(documents) > MOST_LINES:
                raise too_many()
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno}: the JSON is damaged here"
        raise InputError(cause, "bad_list", line=error.lineno) from None
    return documents
