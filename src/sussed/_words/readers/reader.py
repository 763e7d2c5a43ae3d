"""Reading a user's word list, however it was saved."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, NamedTuple

from sussed._errors import InputError, Message, counted, quote
from sussed._files import PathLike, read_bytes
from sussed._words.bundled.games import GameSource
from sussed._words.letters import LONGEST, Letters, Word
from sussed._words.readers.arrays import Array, Choice, Role, choose_array, is_flat, lines_of_array
from sussed._words.readers.cells import Line, lines_of, too_many
from sussed._words.readers.decoding import Text, text_of, unpacked
from sussed._words.readers.json_arrays import arrays_in_json, is_json
from sussed._words.readers.layout import LONGEST_CELL, Entry, Layout, lay_out, no_weights
from sussed._words.readers.numbers import read_weights
from sussed._words.readers.remarks import on_arrays
from sussed._words.readers.source_arrays import arrays_in_source
from sussed._words.readers.source_tokens import LANGUAGES, language_of
from sussed._words.readers.wordlist import MOST_WORDS, FileContent, Skipped, Spelling, WordList

if TYPE_CHECKING:
    from sussed._words.readers.hunspell_list import HunspellList

LARGEST_SOURCE = 8 << 20  # bytes; Pygments is slow
_MARKUP = re.compile(r"<(?:\?xml|!--|!doctype|[a-z][\w:.-]*(?:\s[^<>]*)?>[^<]*<[/a-z])", re.IGNORECASE)
_HTML = re.compile(r"<(?:!doctype html|html|body|table|ul|div|p)\b", re.IGNORECASE)
_COUNT_LINE = re.compile(r"\d+[ \t]*\n")
_STEM_WITH_FLAGS = re.compile(r"^[^\s\d/,;]+/\S", re.MULTILINE)
_LEAST_SHARE_WITH_FLAGS = 0.2  # of the lines; in most real dictionaries it is from a quarter to nearly all


class Columns(NamedTuple):
    """Which parts of a file the user asked for."""

    words: str | None = None
    has_weights: bool = False
    weights: str | None = None


def read_list(
    file: PathLike | FileContent,
    source: GameSource,
    *,
    encoding: str | None = None,
    column: str | None = None,
    weights: bool = False,
) -> "WordList | HunspellList":
    """The file's words under the game's letter rules, or its answers if it has two lists."""
    return ListFile(file, source, encoding).words("answers", Columns(column, weights))


class ListFile:
    """A file is read once, as a pipe can be read only once, but it may hold both of a game's lists."""

    def __init__(self, file: PathLike | FileContent, source: GameSource, encoding: str | None) -> None:
        path = None if isinstance(file, FileContent) else Path(file)
        if not isinstance(file, FileContent):
            file = FileContent(os.fspath(file), read_bytes(file), suffix_of(os.fspath(file)))
        self.name, self._letters = file.name, source.letters
        self._remarks: list[Message] = []
        self._taken_by_name: dict[Role, str] = {}  # the arrays that were chosen for what their names say
        self._lines: list[Line] = []
        self._arrays: dict[str, Array] | None = None
        self._dictionary: HunspellList | None = None
        self._read: dict[Choice | None, WordList] = {}

        if file.suffix == ".aff":
            cause = f"{self.name} is a Hunspell dictionary's affix file; give the .dic file that goes with it"
            raise InputError(cause, "bad_list", file=self.name)
        affix_file = _affix_file_beside(path) if path and path.suffix.lower() == ".dic" else None
        if affix_file:
            self._dictionary = self._with_affixes(unpacked(file.content, self.name), affix_file)
        else:
            text = text_of(file.content, self.name, source.encodings, encoding)
            with self._naming_the_file():
                self._take(text, file.suffix)

    def words(self, role: Role, columns: Columns, *, is_one_of_two: bool = False) -> "WordList | HunspellList":
        """The list for this role. If it is the one that the other role took, it is the same object."""
        with self._naming_the_file():
            if self._dictionary:
                if columns.has_weights:
                    raise no_weights()
                return self._dictionary
            choice = None
            if self._arrays is not None:
                choice = choose_array(self._arrays, role, columns.words, is_for_two_files=is_one_of_two)
            if choice and choice.is_by_role:
                self._taken_by_name[role] = choice.name
            if choice not in self._read:
                self._read[choice] = self._word_list(self._layout(choice, columns), columns.has_weights)
            return self._read[choice]

    def remarks(self) -> list[Message]:
        """On the lists that `words` has given so far."""
        return self._remarks + on_arrays(self.name, self._arrays or {}, self._taken_by_name)

    def _take(self, text: Text, suffix: str) -> None:
        """Tell the file's form, and take it apart."""
        head = text.head()
        if _MARKUP.match(head):
            form = "a web page (HTML)" if _HTML.search(head) else "XML"
            raise InputError(f"this is {form}, which is not read; save its words as plain text or CSV", "bad_list")
        if head.startswith(r"{\rtf"):
            raise InputError("this is rich text; save it as CSV or as plain text", "bad_list")
        if _is_hunspell(head, suffix):
            self._dictionary = self._stems_alone(text)
        elif language := language_of(suffix, head):
            if len(text.content) > LARGEST_SOURCE:
                raise InputError(f"a source file may have at most {LARGEST_SOURCE >> 20} MB", "too_large")
            self._arrays = arrays_in_source("".join(text), language)
        elif is_json(head):
            self._arrays = arrays_in_json("".join(text))
        else:
            self._lines = lines_of(text, self._letters)

    def _with_affixes(self, content: bytes, affix_file: Path) -> "HunspellList":
        from sussed._words.readers.hunspell_list import Affixes, HunspellList  # only now, as spylls is slow to import

        affixes = Affixes(FileContent(str(affix_file), read_bytes(affix_file)))
        text = Text(content, self.name, affixes.encoding, errors="surrogateescape")
        return HunspellList(self.name, text, affixes, self._letters)

    def _stems_alone(self, text: Text) -> "HunspellList":
        from sussed._words.readers.hunspell_list import Affixes, HunspellList

        cause = f"{self.name} is a Hunspell dictionary without its .aff file, so only its stems are read"
        self._remarks.append(Message(cause))
        return HunspellList(self.name, text, Affixes(None), self._letters)

    def _layout(self, choice: Choice | None, columns: Columns) -> Layout:
        lines, column = self._lines, columns.words
        if choice and self._arrays:
            array, column = self._arrays[choice.name], choice.column
            lines = lines_of_array(array)
            if lines and is_flat(array) and not columns.has_weights:  # every string is a word, and none a header
                return Layout([Entry(line.number, line.cells[0]) for line in lines], [])
        if not lines:
            raise InputError("it holds no words", "bad_list")
        return lay_out(lines, self._letters, column, columns.has_weights, columns.weights)

    def _word_list(self, layout: Layout, has_weights: bool) -> WordList:
        """Without weights, every weight is 1."""
        entries, skipped = layout
        if len(entries) > MOST_WORDS:
            raise too_many()
        kept, weight_cells, spelling = [], [], Spelling(self._letters)
        for entry in entries:
            try:
                word = _tiles(entry.text, self._letters)
            except InputError as error:
                skipped.append((entry.line, str(error)))
                continue
            kept.append((entry.line, entry.text, spelling.of(word, entry.text), len(word)))
            if has_weights:
                weight_cells.append((entry.line, entry.weight))
        if 2 * len(kept) <= len(entries):
            _refuse_packed_words(entries)
        if not kept:
            last_reason = "".join(f" (line {line}: {why})" for line, why in skipped[-1:])
            raise InputError(f"it holds no words{last_reason}", "bad_list")

        values = read_weights(weight_cells) if has_weights else [1.0] * len(kept)
        if unweighted := [line for line, cell in weight_cells if not cell]:
            cause = f"{self.name}: {counted(len(unweighted), 'word')} without a weight will rank last"
            self._remarks.append(Message(f"{cause}, the first on line {unweighted[0]}"))
        return WordList(self.name, kept, values, [Skipped(self.name, line, reason) for line, reason in skipped])

    @contextlib.contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise (error if "file" in error.facts else error.in_file(self.name)) from None
        except RecursionError:
            raise InputError("it is nested too deeply", "bad_list").in_file(self.name) from None


def suffix_of(name: str) -> str:
    """The one that tells the form: .js for both words.js and words.js.gz."""
    return PurePath(name.lower().removesuffix(".gz")).suffix


def tells_the_form(suffix: str) -> bool:
    """Whether a file may be read otherwise under this suffix than under none. One such as .txt or .csv is ignored."""
    return suffix in LANGUAGES or suffix in (".dic", ".aff")


def _is_hunspell(head: str, suffix: str) -> bool:
    """A dictionary has a count and then lines such as walk/DGS. A plain list may have a count and an and/or too."""
    with_flags = len(_STEM_WITH_FLAGS.findall(head))
    if suffix == ".dic":
        return with_flags > 0
    many_have_flags = with_flags > 1 and with_flags >= _LEAST_SHARE_WITH_FLAGS * head.count("\n")
    return many_have_flags and _COUNT_LINE.match(head) is not None


def _affix_file_beside(dictionary: Path) -> Path | None:
    paths = (dictionary.with_suffix(suffix) for suffix in (".aff", ".AFF"))
    return next(filter(Path.is_file, paths), None)


def _tiles(text: str, letters: Letters) -> Word:
    if len(text) > LONGEST_CELL:
        raise InputError(f"{quote(text)} is far too long for a word", "bad_word")
    return letters.word(text)


def _refuse_packed_words(entries: list[Entry]) -> None:
    """Some games keep their words in one run of letters. Its short last line must not be played as a word."""
    runs = [entry for entry in entries if len(entry.text) > LONGEST and entry.text.isalnum()]
    if runs and 2 * len(runs) >= len(entries):
        line, text, _ = runs[0]
        cause = (
            f"line {line}: {quote(text)} is one run of {len(text):,} letters, and words have 2 to {LONGEST}; "
            "the words need separators, such as spaces or line ends"
        )
        raise InputError(cause, "bad_list", line=line)
