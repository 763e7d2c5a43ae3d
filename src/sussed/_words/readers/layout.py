"""Cells to entries: which cells of a list are its words, and which are headers, titles and other columns."""

import itertools
import re
from collections import Counter
from typing import NamedTuple

from sussed._errors import InputError, quote
from sussed._words.letters import Letters
from sussed._words.readers.cells import KEYS_LINE, MOST_LINES, Line, too_many
from sussed._words.readers.numbers import is_number

# Headers, the likeliest to hold the words first.
_WORD_HEADERS = """word words wort wörter woord woorden mot mots palabra palabras palavra palavras parola parole слово
слова cuvânt cuvant cuvinte kelime słowo λέξη מילה كلمة کلمه واژه answer answers solution solutions guess guesses
lemma term wordlist""".split()  # noqa: SIM905
_WEIGHT_HEADERS = "weight count freq prob prior likelihood anzahl häufigkeit gewicht aantal frec fréq peso частота вес"
_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totaal", "totale", "итого", "всего"}
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}")
_SAMPLE_LINES = 2000
_MOST_COLUMNS = 1000  # a longer line is a run of words
LONGEST_CELL = 2000  # characters that are worth splitting into tiles
_HEADING_LINES = 3  # of a plain list, in which a title or a header may stand


class Entry(NamedTuple):
    line: int
    text: str
    weight: str = ""


class Layout(NamedTuple):
    entries: list[Entry]
    skipped: list[tuple[int, str]]  # line and reason


def lay_out(
    lines: list[Line], letters: Letters, column: str | None, weights: bool, weight_column: str | None
) -> Layout:
    """The words of a table's word column, or else every cell."""
    table = _Table(lines, letters, weights)
    if table.width > 1:
        named_weights = None if weight_column is None else table.named_column(weight_column, "weight_column")
        words = table.word_column(named_weights) if column is None else table.named_column(column, "column")
        if words is not None:
            if named_weights == words:
                cause = f"the column {quote(weight_column)} holds the words, and so cannot hold the weights"
                raise InputError(cause, "bad_argument", option="weight_column")
            if weights and named_weights is None:
                return table.read(words, table.weight_column(words))
            return table.read(words, named_weights)
    if weights:
        raise no_weights()
    return _read_plain([line for line in lines if line.number != KEYS_LINE], letters)


def no_weights() -> InputError:
    cause = "it has no column of numbers beside the words"
    return InputError(cause, "bad_list", remedy="{weights} needs one", option="weights")


def _length(cell: str, letters: Letters) -> int:
    """The cell's tiles, or 0 if it is no word."""
    try:
        return 0 if len(cell) > LONGEST_CELL or _DATE.fullmatch(cell) else len(letters.word(cell))
    except InputError:
        return 0


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _sample(lines: list[Line]) -> list[Line]:
    return lines[:: len(lines) // _SAMPLE_LINES + 1]


def _header_rank(cell: str) -> int | None:
    name = cell.lower().rstrip(":")
    return _WORD_HEADERS.index(name) if name in _WORD_HEADERS else None


class _Table:
    def __init__(self, lines: list[Line], letters: Letters, has_weights: bool) -> None:
        self.letters = letters
        sample = _sample(lines)
        several = [line for line in sample if len(_filled(line)) > 1]
        is_table = 2 * len(several) > len(sample) or (has_weights and bool(several))  # most weights may be missing
        self.width = Counter(len(line.cells) for line in several).most_common(1)[0][0] if is_table else 1
        if self.width > _MOST_COLUMNS:
            self.width = 1
        self.titles: list[Line] = []
        self.header: list[str] = []
        self.body = lines
        if self.width > 1:
            self._find_header(lines)
            self.columns = [
                [cell for line in _sample(self.body) if (cell := self._cell(line, at))] for at in range(self.width)
            ]

    def _find_header(self, lines: list[Line]) -> None:
        """Titles are the lines above the first full one. A header is known by its names, or by text above numbers."""
        if lines[0].number == KEYS_LINE:
            self.header, self.body = lines[0].cells, lines[1:]
            return
        below = _sample(lines[1:])
        columns = ([cell for line in below if (cell := self._cell(line, at))] for at in range(self.width))
        numeric = [at for at, cells in enumerate(columns) if _mostly(list(map(is_number, cells)))]
        for index, line in enumerate(lines[:10]):
            if len(line.cells) == self.width and len(_filled(line)) > 1:
                names = any(self._cell(line, at) and not is_number(self._cell(line, at)) for at in numeric)
                same_length = self._is_even(line)
                has_known_name = any(_header_rank(cell) is not None for cell in line.cells)
                if names or (has_known_name and (not same_length or self._stands_apart(line, below))):
                    self.titles, self.header, self.body = lines[:index], line.cells, lines[index + 1 :]
                    if has_known_name:
                        return
                    self.titles = lines[: index + 1]  # it has no name that we know, so say that it was left out
                elif numeric or self.header or same_length:
                    break
        if not self.header:
            self.titles = list(
                itertools.takewhile(lambda line: len(line.cells) != self.width or len(_filled(line)) < 2, lines)
            )
            self.body = lines[len(self.titles) :]

    def _is_even(self, line: Line) -> bool:
        return len({_length(cell, self.letters) for cell in _filled(line)}) == 1

    def _stands_apart(self, line: Line, below: list[Line]) -> bool:
        """Whether `words,notes` is a header, and not two words: below it, only the named column has one length."""
        named = next(at for at, cell in enumerate(line.cells) if _header_rank(cell) is not None)
        lengths = {_length(self._cell(other, named), self.letters) for other in below}
        return len(lengths) == 1 and not _mostly(list(map(self._is_even, below)))

    @staticmethod
    def _cell(line: Line, at: int) -> str:
        return line.cells[at] if at < len(line.cells) else ""

    def _name(self, at: int) -> str:
        return quote(self.header[at]) if self.header else str(at + 1)

    def named_column(self, asked: str, option: str) -> int:
        """The column with this header or number."""
        names = [name.lower() for name in self.header]
        if asked.lower() in names:
            return names.index(asked.lower())
        if asked.isdecimal() and len(asked) < 6 and 1 <= int(asked) <= self.width:
            return int(asked) - 1
        first = [cell.lower() for cell in self.body[0].cells] if self.body and not self.header else []
        if asked.lower() in first:  # naming a cell of the first line shows that it is a header
            self.header, self.body = self.body[0].cells, self.body[1:]
            return first.index(asked.lower())
        choices = ", ".join(map(self._name, range(self.width)))
        raise InputError(f"it has no column {quote(asked)}; choose from {choices}", "bad_argument", option=option)

    def word_column(self, weights: int | None) -> int | None:
        """The column that holds the words, or None if all do. It is not the one that is known to hold `weights`."""
        names = [name.lower() for name in self.header]
        if ranks := {rank: at for at, name in enumerate(names) if (rank := _header_rank(name)) is not None}:
            return ranks[min(ranks)]

        used = [at for at, cells in enumerate(self.columns) if cells and at != weights]
        lengths = [Counter(_length(cell, self.letters) for cell in cells) for cells in self.columns]
        # A column of few distinct values is a label, such as a part of speech.
        varied = [at for at in used if 2 * len(set(self.columns[at])) > len(self.columns[at])]
        possible = [at for at in varied if 2 * lengths[at][0] < len(self.columns[at])]
        textual = [at for at in possible if not _mostly([not any(map(str.isalpha, cell)) for cell in self.columns[at]])]
        signs = [at for at in possible if not _mostly(list(map(is_number, self.columns[at])))]
        possible = textual or signs or possible
        even = [at for at in possible if lengths[at].most_common(1)[0][1] >= 0.9 * len(self.columns[at])]
        if len(possible) == 1:
            return possible[0]
        if not self.header and (not possible or possible == used) and len(even) != 1:
            return None
        if not self.header and len(self.body) < 3 and possible == used:
            return None
        if len(even) == 1:
            return even[0]
        choices = ", ".join(map(self._name, possible or used))
        cause = f"the words could be in any of the columns {choices}"
        raise InputError(cause, "unclear_list", remedy="choose one with {column}")

    def weight_column(self, words: int) -> int:
        numeric = [at for at, cells in enumerate(self.columns) if at != words and _mostly(list(map(is_number, cells)))]
        named = [
            at
            for at in numeric
            if self.header and any(name in self.header[at].lower() for name in _WEIGHT_HEADERS.split())
        ]
        choices = named or [at for at in numeric if not self._counts_rows(at)] or [at for at in numeric if at > words]
        if not choices:
            raise no_weights()
        if len(choices) > 1:
            listed = ", ".join(map(self._name, choices))
            remedy = "give the right one the header 'weight', or choose one with {weight_column}"
            raise InputError(f"the weights could be in any of the columns {listed}", "unclear_list", remedy=remedy)
        return choices[0]

    def _counts_rows(self, at: int) -> bool:
        first = [self._cell(line, at).rstrip(".") for line in self.body[:5]]
        return any(first == [str(start + step) for step in range(len(first))] for start in (0, 1))

    def read(self, words: int, weights: int | None) -> Layout:
        layout = Layout(
            [],
            [(line.number, f"{quote(' '.join(_filled(line)))} looks like a title or a header") for line in self.titles],
        )
        for line in self.body:
            text = self._cell(line, words)
            if line.cells == self.header:
                continue
            if line is self.body[-1] and len(self.body) > 1 and self._is_footer(line, words):
                layout.skipped.append((line.number, f"{quote(' '.join(_filled(line)))} looks like a footer"))
            elif not text:
                layout.skipped.append((line.number, f"no word in column {self._name(words)}"))
            else:
                layout.entries.append(Entry(line.number, text, "" if weights is None else self._cell(line, weights)))
        return layout

    def _is_footer(self, line: Line, words: int) -> bool:
        """A total is told from the word 'total' by its capital, or by holding the sum of a column."""
        text = self._cell(line, words)
        if text.lower().rstrip(":") not in _TOTALS:
            return len(line.cells) == 1 and not text.isalnum()
        columns = ([self._cell(each, at) for each in self.body] for at in range(self.width))
        counts = [
            list(map(int, cells)) for cells in columns if all(cell.isdecimal() and len(cell) < 19 for cell in cells)
        ]
        return _case(text) != _case(self._cell(self.body[0], words)) or any(
            sum(each) == 2 * each[-1] for each in counts
        )


def _read_plain(lines: list[Line], letters: Letters) -> Layout:
    """One or several words a line."""
    sample = [cell for line in _sample(lines) for cell in _filled(line)[:_SAMPLE_LINES]]
    usual, count = Counter(_length(cell, letters) for cell in sample).most_common(1)[0]
    crowded = _mostly([len(_filled(line)) > 1 for line in _sample(lines)])
    case = Counter(map(_case, sample)).most_common(1)[0][0]
    layout = Layout([], [])
    for index, line in enumerate(lines):
        if len(layout.entries) > MOST_LINES:
            raise too_many()
        if index >= _HEADING_LINES and len(line.cells) == 1 and line.cells[0].isalnum():  # none of the below applies
            layout.entries.append(Entry(line.number, line.cells[0]))
            continue
        cells, reason = _filled(line), None
        if len(cells) > 1:
            fitting = [_length(cell, letters) == usual for cell in cells]
            outer = len(lines) > 2 and (index < _HEADING_LINES or index == len(lines) - 1)
            if outer and _case(cells[0]) != case and (not crowded or not all(fitting)):
                reason = "looks like a title or a note"
            elif not all(fitting) and fitting[0] and all(map(is_number, cells[1:])):
                cells = cells[:1]
            elif not all(fitting) and (
                not crowded or (outer and sum(fitting) * 2 <= len(cells) and count * 2 > len(sample))
            ):
                reason = "is not one word"
        elif (
            index < _HEADING_LINES
            and len(lines) > 1
            and _heads_list(cells[0], lines[index + 1 :], letters, usual, case)
        ):
            reason = "looks like a header"
        elif index == 0 and cells[0].isdecimal() and _mostly(list(map(str.isalpha, sample))):
            reason = "looks like a count of the words"
        elif len(cells[0]) > 2 and len(set(cells[0])) == 1 and cells[0][0] in "-=_*~":
            reason = "is a ruled line"
        if reason:
            layout.skipped.append((line.number, f"{quote(' '.join(cells))} {reason}"))
        else:
            layout.entries.extend(Entry(line.number, cell) for cell in cells)
    return layout


def _heads_list(cell: str, below: list[Line], letters: Letters, usual: int, case: str) -> bool:
    """'words' is a word too, so it is a header only if its length, its case or the order sets it apart."""
    if _header_rank(cell) is None:
        return False
    following = [line.cells[0] for line in below[:50]]
    out_of_order = len(following) > 3 and following == sorted(following) and cell > following[0]
    return _length(cell, letters) != usual or _case(cell) != case or out_of_order


def _case(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"


def _mostly(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)
