"""Text to cells: a list's lines, split at whatever separates them."""

import contextlib
import csv
import re
from collections.abc import Iterable
from typing import NamedTuple

from sussed._spreadsheet import stated_delimiter
from sussed._words.letters import Letters
from sussed._words.readers.wordlist import MOST_LINES, MOST_WORDS, require_room, sample_of

MOST_CELLS = 16 * MOST_WORDS
KEYS_LINE = 0  # the number of a header that is made of the keys of records

_DELIMITERS = "\t;,|،"
_MOST_LINES_IN_A_CELL = 100

_EMPTY_ROW = r"[ \t\xa0,;]*$"
_NUMBER_SIGN = rf"#\d*[{_DELIMITERS}]"  # a cell such as # or #12, which starts no comment in a table
# A line with a quote may be the end of a quoted cell, whatever it starts with.
_COMMENT_LINE = rf'[ \t]*(?!{_NUMBER_SIGN})(?:#|//)[^"\n]*$'
_FILLED_LINE = re.compile(rf"^(?!{_EMPTY_ROW}|{_COMMENT_LINE}).+", re.MULTILINE)
_QUOTES_OR_COMMENT = re.compile(rf'"[^"]*"|(?P<comment>^(?:#|//)|\s(?!{_NUMBER_SIGN})(?:#|//))')
_WORD_AND_DECIMAL = re.compile(r"\s*[^\s,;|]+ +\d+,\d+\s*(%\s*)?")  # lemon 12,5
_QUOTED = re.compile(r"""[\[({=]?(?P<quote>["'“‘„«])(?P<word>.+)["'”’“»][\])}]?[,;]?""")


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def lines_of(blocks: Iterable[str], letters: Letters) -> list[Line]:
    """The lines that hold anything but a comment. Each block is some whole lines of the text."""
    numbers, texts = filled_lines(blocks, _FILLED_LINE)
    if all(map(str.isalpha, texts)):  # a bare word a line, as most long lists are
        return [Line(number, [text]) for number, text in zip(numbers, texts, strict=True)]

    stated = stated_delimiter(texts[0])
    if stated:
        del numbers[0], texts[0]
    _join_quoted_lines(texts)
    _drop_comments(texts)
    sample = sample_of([text for text in texts if text])
    delimiter = stated or _delimiter(sample)
    _require_few_cells(texts, delimiter)

    # Where an apostrophe is a letter, 'aka' is a word of five tiles, unless the whole list is in such quotes.
    kept_quotes = "".join(mark for mark in "'‘" if mark in letters.native)
    if all(any(map(_QUOTED.fullmatch, cells_in(text, delimiter))) for text in sample):
        kept_quotes = ""
    rows = ([_unquoted(cell, kept_quotes) for cell in cells_in(text, delimiter)] for text in texts)
    return [Line(number, cells) for number, cells in zip(numbers, rows, strict=True) if any(cells)]


def filled_lines(blocks: Iterable[str], wanted: re.Pattern[str], most: int = MOST_LINES) -> tuple[list[int], list[str]]:
    """The number and the text of each line that is wanted. The others, however many, take no memory."""
    numbers, texts, number = [], [], 1
    for block in blocks:
        counted_to = 0
        for line in () if block.isspace() else wanted.finditer(block):
            number += block.count("\n", counted_to, line.start())
            counted_to = line.start()
            if not line[0].isspace():
                numbers.append(number)
                texts.append(line[0])
        require_room(len(texts), most)
        number += block.count("\n", counted_to)
    return numbers, texts


def _join_quoted_lines(texts: list[str]) -> None:
    """In CSV a quoted cell may hold line ends. Its row becomes its first line, and the others become empty."""
    for at, text in enumerate(texts):
        if text.count('"') % 2 and not text.lstrip().startswith(("#", "//")):
            following = texts[at : at + _MOST_LINES_IN_A_CELL]
            count = max(_lines_in_first_row(following, delimiter) for delimiter in _DELIMITERS)
            texts[at : at + count] = [" ".join(following[:count]), *[""] * (count - 1)]


def _lines_in_first_row(texts: list[str], delimiter: str) -> int:
    """A stray quote, which is not closed as CSV requires, does not take the next lines with it."""
    rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    with contextlib.suppress(csv.Error):
        next(rows)
        return rows.line_num
    return 1


def _drop_comments(texts: list[str]) -> None:
    """A table whose header starts with the cell # has no lines of comment that start as its rows may."""
    first = next(filter(None, texts), "")
    has_number_column = bool(re.match(rf"#[{_DELIMITERS}]", first)) and any(first[1] in text for text in texts[1:2])
    for at, text in enumerate(texts):
        if "#" in text or "//" in text:
            start = 1 if has_number_column and re.match(_NUMBER_SIGN, text) else 0
            comments = (found for found in _QUOTES_OR_COMMENT.finditer(text, start) if found["comment"])
            if comment := next(comments, None):
                kept = text[: comment.start()]
                texts[at] = "" if kept.isspace() else kept


def _delimiter(sample: list[str]) -> str | None:
    """The mark that most lines hold, or None for spaces. A comma comes late, as it may be a decimal comma."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in sample]
    if 2 * sum(bool(_WORD_AND_DECIMAL.fullmatch(line)) for line in bare) > len(bare):
        return None
    held = {mark: sum(mark in (line.strip() if mark == "\t" else line) for line in bare) for mark in _DELIMITERS}
    enough = max(len(bare) / 2, 0.8 * max(held.values()))
    return next((mark for mark in _DELIMITERS if held[mark] >= enough), None)


def _require_few_cells(texts: list[str], delimiter: str | None) -> None:
    """They are counted before they are made, as a cell takes many times the memory of its text."""
    total = 0
    for text in texts:
        count = text.count(delimiter) if delimiter else len(text.split(maxsplit=MOST_LINES))
        total += count
        require_room(count)
        require_room(total, MOST_CELLS)


def cells_in(line: str, delimiter: str | None) -> list[str]:
    if line.isalpha():
        return [line]
    if delimiter is None:
        cells = [cell.rstrip(",;") for cell in line.split()]
    elif '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def _unquoted(cell: str, kept_quotes: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted["word"].strip() if quoted and quoted["quote"] not in kept_quotes else cell
