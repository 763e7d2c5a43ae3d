"""Cells to entries: which cells of a list are its words, and which are titles, headers and other columns.

A list is a table if most of its lines have several cells, and one column holds the words. Otherwise it is plain, and
every cell is a word.
"""

import contextlib
import math
import re
import statistics
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sussed._errors import InputError, quote
from sussed._sentences import Sentence, lists as say, with_commas
from sussed._words.letters import Letters, Word
from sussed._words.readers.cells import KEYS_LINE, Line
from sussed._words.readers.weights import is_number, read_weights
from sussed._words.readers.wordlist import SAMPLE_LINES, ListOptions, require_room, sample_of

# Headers, the likeliest to hold the words first.
_WORD_HEADERS = """word words wort wörter woord woorden mot mots palabra palabras palavra palavras parola parole слово
слова cuvânt cuvant cuvinte kelime słowo λέξη מילה كلمة کلمه واژه answer answers solution solutions guess guesses
lemma term wordlist""".split()  # noqa: SIM905
# A count must be the whole header, as "letter count" is no weight.
_WEIGHT_HEADER = re.compile(
    r"weight|freq|probab|\bprob\b|\bprior\b|likelihood|häufigkeit|gewicht|frec|fréq|peso|частот|\bвес\b"
    r"|^(word ?)?(counts?|anzahl|aantal)$"
)
_TOTALS = """total totals sum summe gesamt totaal totale totalt summa suma somme soma yhteensä razem ukupno toplam
összesen итого всего всього разом σύνολο مجموع المجموع รวม 合計 합계""".split()  # noqa: SIM905
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}")
_RULED_LINE = re.compile(r"([-=_*~])\1\1+")
_FEWEST_SUMMED = 4  # rows; fewer add up by chance, as the ranks 1, 2 and 3 do
_MOST_COLUMNS = 1000  # a longer line is a run of words
_WIDEST_LONE_HEADER = 5  # cells; a longer line with nothing below it is a list, though `word` is in it
_LONGEST_CELL = 2000  # characters that are worth splitting into tiles
_PLAIN_HEADING, _TABLE_HEADING = 3, 10  # lines, in which a title or a header may stand


class Entry(NamedTuple):
    line: int
    text: str
    weight: str = ""


class Layout(NamedTuple):
    entries: list[Entry]
    skipped: list[tuple[int, str]]  # line and reason
    doubtful_column: str = ""  # the one that was read, if the others hold words too
    lookalike: str = ""  # see WordList

    def skip(self, line: Line, reason: Sentence) -> None:
        self.skipped.append((line.number, reason(text=quote(" ".join(line.filled)))))


def lay_out(lines: list[Line], letters: Letters, options: ListOptions) -> Layout:
    """The words of a table's word column, or else every cell."""
    column, has_weights, weight_column = options.column, options.reads_weights, options.weight_column
    if not lines:
        return Layout([], [])
    if width := _table_width(lines, has_weights):
        table = _Table(lines, width, letters)
        weights = None if weight_column is None else table.named_column(weight_column, "weight_column")
        words = table.word_column(weights) if column is None else table.named_column(column, "column")
        if words is not None:
            if weights == words:
                cause = say.words_are_no_weights(column=quote(weight_column))
                raise InputError(cause, "bad_argument", option="weight_column")
            return table.read(words, table.weight_column(words) if has_weights and weights is None else weights)
    if has_weights:
        raise no_weights()
    return _PlainList([line for line in lines if line.number != KEYS_LINE], letters).read()


def no_weights() -> InputError:
    return InputError(say.no_weights(), "bad_list", remedy=say.weights_need_numbers, option="weights")


def tiles_of(cell: str, letters: Letters) -> Word:
    if len(cell) > _LONGEST_CELL:
        raise InputError(say.far_too_long(text=quote(cell)), "bad_word")
    return letters.word(cell)


def _table_width(lines: list[Line], has_weights: bool) -> int | None:
    """The usual number of cells, if the lines may be a table."""
    sample = sample_of(lines)
    widths = [len(line.cells) for line in sample if len(line.filled) > 1]
    enough = 1 if has_weights else len(sample) // 2 + 1  # most weights may be missing
    if len(widths) < enough:
        return None
    width = statistics.mode(widths)
    return width if width <= _MOST_COLUMNS else None


class _Table:
    """Titles, perhaps a header, and a body. A column is known by its place, from 0."""

    def __init__(self, lines: list[Line], width: int, letters: Letters) -> None:
        self.width, self.letters = width, letters
        self.doubtful_column = ""
        place = self._place_of_header(lines)
        if place is None:
            start = next(at for at, line in enumerate(lines) if self._is_full(line))
            self.titles, self.header, self.body = lines[:start], [], lines[start:]
        else:
            self.titles, self.header, self.body = lines[:place], lines[place].cells, lines[place + 1 :]
            if lines[place].number != KEYS_LINE and _place_of_word_header(self.header) is None:
                self.titles.append(lines[place])  # it has no name that we know, so say that it was left out
        self.columns = self._columns_of(self.body)

    # Step 1: the header

    def _place_of_header(self, lines: list[Line]) -> int | None:
        """A header is known by a name such as `word` or `count`, or else it is the last line of text above numbers."""
        if lines[0].number == KEYS_LINE:
            return 0
        numeric = [at for at, cells in enumerate(self._columns_of(lines[1:])) if _mostly(map(is_number, cells))]
        last_above_numbers = None
        for place, line in enumerate(lines[:_TABLE_HEADING]):
            if not self._is_full(line):
                continue
            is_above_numbers = any(line.cell(at) and not is_number(line.cell(at)) for at in numeric)
            named = _place_of_word_header(line.cells)
            if named is not None and (is_above_numbers or self._is_no_row_of_words(line, named, lines[1:])):
                return place
            if is_above_numbers and any(map(_names_weights, line.cells)):
                return place
            if is_above_numbers:
                last_above_numbers = place
            elif numeric or self._is_even(line):  # the body has begun
                break
        return last_above_numbers

    def _is_no_row_of_words(self, line: Line, named: int, below: list[Line]) -> bool:
        """`words,notes` may be two words. It is a header if, below it, only the named column has one length."""
        if not self._is_even(line):
            return bool(below) or self.width <= _WIDEST_LONE_HEADER
        below = sample_of(below)
        lengths = {_length(other.cell(named), self.letters) for other in below}
        return len(lengths) == 1 and not _mostly(map(self._is_even, below))

    def _is_full(self, line: Line) -> bool:
        return len(line.cells) == self.width and len(line.filled) > 1

    def _is_even(self, line: Line) -> bool:
        return len({_length(cell, self.letters) for cell in line.filled}) == 1

    def _columns_of(self, lines: list[Line]) -> list[list[str]]:
        """A sample of each column's filled cells."""
        return [[line.cell(at) for line in sample_of(lines) if line.cell(at)] for at in range(self.width)]

    # Step 2: the columns of words and of weights

    def named_column(self, asked: str, option: str) -> int:
        """The column with this header or number."""
        is_a_number = asked in map(str, range(1, self.width + 1))
        if not self.header and not is_a_number and asked.lower() in map(str.lower, self.body[0].cells):
            self.header, self.body = self.body[0].cells, self.body[1:]  # naming its cell shows that it is a header
        names = [name.lower() for name in self.header]
        if asked.lower() in names:
            return names.index(asked.lower())
        if is_a_number:
            return int(asked) - 1
        cause = say.no_such_column(column=quote(asked), columns=self._names(range(self.width)))
        raise InputError(cause, "bad_argument", option=option)

    def word_column(self, weights: int | None) -> int | None:
        """The column that holds the words, or None if all do. It is not the one that is known to hold `weights`."""
        used = [at for at, cells in enumerate(self.columns) if cells and at != weights]
        possible = self._likeliest([at for at in used if self._may_be_words(self.columns[at])])
        if (named := _place_of_word_header(self.header)) is not None:
            if len(possible) > 2:  # the header may be a line of a plain list, which happens to hold `word`
                self.doubtful_column = self._names([named])
            return named
        if len(possible) == 1:
            return possible[0]

        of_one_length = [at for at in possible if self._has_one_length(self.columns[at])]
        all_or_none_may_be_words = not possible or possible == used
        are_all_alike = all_or_none_may_be_words and len(of_one_length) != 1
        # In one or two rows, a single odd cell can make a plain list look like a table.
        is_too_short = len(self.body) < 3 and (possible == used or len(possible) > 2)
        if not self.header and (are_all_alike or is_too_short):
            return None
        if len(of_one_length) != 1:
            cause = say.words_in_which_column(columns=self._names(possible or used))
            raise InputError(cause, "unclear_list", remedy=say.choose_column)
        self.doubtful_column = self._names(of_one_length)
        return of_one_length[0]

    def _may_be_words(self, cells: list[str]) -> bool:
        is_a_label = 2 * len(set(cells)) <= len(cells)  # such as a part of speech
        return not is_a_label and _mostly(_length(cell, self.letters) > 0 for cell in cells)

    def _likeliest(self, places: list[int]) -> list[int]:
        """Letters are likelier to be the words than equations, and those than numbers."""
        letters = [at for at in places if not _mostly(not any(map(str.isalpha, cell)) for cell in self.columns[at])]
        return letters or [at for at in places if not self._is_numeric(at)] or places

    def _has_one_length(self, cells: list[str]) -> bool:
        return max(Counter(_length(cell, self.letters) for cell in cells).values()) >= 0.9 * len(cells)

    def weight_column(self, words: int) -> int:
        """A header settles it even if the cells are no numbers, so that those are refused and not passed over."""
        named = [at for at, name in enumerate(self.header) if at != words and _names_weights(name)]
        numeric = [at for at in range(self.width) if at != words and self._is_numeric(at)]
        possible = named or [at for at in numeric if not self._counts_rows(at)] or [at for at in numeric if at > words]
        if not possible:
            raise no_weights()
        if len(possible) > 1:
            cause = say.weights_in_which_column(columns=self._names(possible))
            raise InputError(cause, "unclear_list", remedy=say.choose_weight_column)
        return possible[0]

    def _is_numeric(self, at: int) -> bool:
        return _mostly(map(is_number, self.columns[at]))

    def _counts_rows(self, at: int) -> bool:
        first = [line.cell(at).rstrip(".") for line in self.body[:5]]
        return any(first == [str(start + step) for step in range(len(first))] for start in (0, 1))

    def _names(self, places: Iterable[int]) -> str:
        return with_commas(quote(self.header[at]) if at < len(self.header) else str(at + 1) for at in places)

    # Step 3: the rows

    def read(self, words: int, weights: int | None) -> Layout:
        note = self._closing_note(words)
        total = self._row_of_total(words, note)
        layout = Layout([], [], self.doubtful_column, lookalike=total.cell(words) if total else "")
        for line in self.titles:
            layout.skip(line, say.title_or_header)
        for line in self.body:
            if line.cells == self.header:  # as where files were joined
                continue
            if line is total or line is note:
                layout.skip(line, say.footer)
            elif text := line.cell(words):
                layout.entries.append(Entry(line.number, text, "" if weights is None else line.cell(weights)))
            else:
                layout.skipped.append((line.number, say.no_word_in_column(column=self._names([words]))))
        return layout

    def _closing_note(self, words: int) -> Line | None:
        """A last line of one cell, such as "Source: a survey"."""
        if len(self.body) < 2:
            return None
        last = self.body[-1]
        return last if len(last.cells) == 1 and not last.cell(words).isalnum() else None

    def _row_of_total(self, words: int, note: Line | None) -> Line | None:
        """The last row with a word, if that row is a total. Lines below it hold only notes."""
        for place in reversed(range(1, len(self.body))):
            line = self.body[place]
            has_a_word = line is not note and _length(line.cell(words), self.letters) > 0
            if has_a_word or _names_a_total(line.cell(words)):
                return line if self._ends_in_a_total(self.body[: place + 1], words) else None
        return None

    def _ends_in_a_total(self, rows: list[Line], words: int) -> bool:
        """'total' is a word too, so it takes two of three signs: such a name, another case, and a column's sum."""
        *above, last = (line.cell(words) for line in rows)
        sums = (_ends_in_its_sum(rows, column) for column in range(self.width))
        if _names_a_total(last):
            return _case(last) != _case(above[0]) or any(sums)
        has_its_own_case = all(_case(text) != _case(last) for text in above)
        return has_its_own_case and len(above) >= _FEWEST_SUMMED and any(sums)


def _names_a_total(cell: str) -> bool:
    return cell.lower().rstrip(":") in _TOTALS


def _ends_in_its_sum(rows: list[Line], column: int) -> bool:
    """Shares that were rounded may not quite add up."""
    cells = [(line.number, line.cell(column)) for line in rows]
    for reading in (cells, [(number, re.sub("[.,]", "", cell)) for number, cell in cells]):  # 1,200 may be either
        with contextlib.suppress(InputError):
            *parts, last = read_weights(reading)
            if last and math.isclose(sum(parts), last, rel_tol=0.01):
                return True
    return False


class _PlainList:
    """One or several words a line. A line is left out if it is unlike the rest."""

    def __init__(self, lines: list[Line], letters: Letters) -> None:
        self.lines, self.letters = lines, letters
        self.cells = [cell for line in sample_of(lines) for cell in line.filled[:SAMPLE_LINES]]  # a sample
        lengths = [_length(cell, letters) for cell in self.cells]
        self.length, self.case = statistics.mode(lengths), statistics.mode(map(_case, self.cells))
        self.has_one_length = _mostly(length == self.length for length in lengths)
        self.one_word_a_line = not _mostly(len(line.filled) > 1 for line in sample_of(lines))

    def read(self) -> Layout:
        layout = Layout([], [])
        for place, line in enumerate(self.lines):
            if place >= _PLAIN_HEADING and len(line.cells) == 1 and line.cells[0].isalnum():  # most lines, and quickly
                layout.entries.append(Entry(line.number, line.cells[0]))
                continue
            cells = line.filled
            if len(cells) == 1:
                reason = self._against_lone_cell(cells[0], place)
            elif self._is_word_with_numbers(cells):
                reason, cells = None, cells[:1]
            else:
                reason = self._against_several_cells(cells, place)
            if reason:
                layout.skip(line, reason)
            else:
                layout.entries.extend(Entry(line.number, cell) for cell in cells)
                require_room(len(layout.entries))
        if self._starts_with_title(layout.entries):
            title = layout.entries.pop(0)
            layout.skip(Line(title.line, [title.text]), say.title_by_case)
            return layout._replace(lookalike=title.text)
        return layout

    def _against_lone_cell(self, cell: str, place: int) -> Sentence | None:
        if place < _PLAIN_HEADING and self._is_header(cell, place):
            return say.header
        if place == 0 and cell.isdecimal() and _mostly(map(str.isalpha, self.cells)):
            return say.count_of_words
        return say.ruled_line if _RULED_LINE.fullmatch(cell) else None

    def _is_header(self, cell: str, place: int) -> bool:
        """'words' is a word too, so it is a header only if its length, its case or the order sets it apart."""
        if _place_of_word_header([cell]) is None:
            return False
        below = [line.cells[0] for line in self.lines[place + 1 : place + 51]]
        is_out_of_order = len(below) > 3 and below == sorted(below) and cell > below[0]
        return not self._fits(cell) or _case(cell) != self.case or is_out_of_order

    def _is_word_with_numbers(self, cells: list[str]) -> bool:
        word, *others = cells
        looks_like_the_words = self._fits(word) and _case(word) == self.case
        return all(map(is_number, others)) and looks_like_the_words and not all(map(self._fits, others))

    def _against_several_cells(self, cells: list[str], place: int) -> Sentence | None:
        misfits = sum(not self._fits(cell) for cell in cells)
        is_at_edge = len(self.lines) > 2 and (place < _PLAIN_HEADING or place == len(self.lines) - 1)
        if is_at_edge and _case(cells[0]) != self.case and (misfits or self.one_word_a_line):
            return say.title_or_note
        is_prose_at_edge = is_at_edge and self.has_one_length and 2 * misfits >= len(cells)
        return say.not_one_word if misfits and (self.one_word_a_line or is_prose_at_edge) else None

    def _starts_with_title(self, entries: list[Entry]) -> bool:
        """Whether the first word has a line to itself, and is in another case than all the rest."""
        if len(entries) < 3 or entries[0].line == entries[1].line:
            return False
        case = _case(entries[0].text)
        return all(_case(entry.text) != case for entry in entries[1:])

    def _fits(self, cell: str) -> bool:
        return _length(cell, self.letters) == self.length


def _place_of_word_header(cells: list[str]) -> int | None:
    places = {cell.lower().rstrip(":"): at for at, cell in enumerate(cells)}
    return next((places[name] for name in _WORD_HEADERS if name in places), None)


def _names_weights(header: str) -> bool:
    return bool(_WEIGHT_HEADER.search(header.lower().replace("_", " ")))


def _length(cell: str, letters: Letters) -> int:
    """The cell's tiles, or 0 if it is no word."""
    try:
        return 0 if _DATE.fullmatch(cell) else len(tiles_of(cell, letters))
    except InputError:
        return 0


def _case(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"


def _mostly(flags: Iterable[bool]) -> bool:
    counts = Counter(flags)
    return counts[True] > counts[False]
