"""Reading a user's word list, however it was saved.

bytes -> text (decoding) -> lines of cells (cells, or arrays for JSON and source) -> entries (layout) -> words
"""

import os
import re
from pathlib import Path, PurePath
from typing import NamedTuple

from sussed._errors import InputError, Message, quote
from sussed._files import PathLike, read_bytes
from sussed._sentences import lists as say
from sussed._words.games import GameSource
from sussed._words.letters import LONGEST, Letters
from sussed._words.readers import arrays
from sussed._words.readers.arrays import Array, Choice, Role
from sussed._words.readers.cells import lines_of
from sussed._words.readers.decoding import Text, text_of, unpacked
from sussed._words.readers.layout import Entry, Layout, lay_out, no_weights, tiles_of
from sussed._words.readers.source import LANGUAGES, arrays_in_source, language_of
from sussed._words.readers.weights import read_weights
from sussed._words.readers.wordlist import (
    MOST_WORDS,
    FileContent,
    Skipped,
    Spelling,
    WordList,
    Words,
    fault_on,
    naming,
    require_room,
)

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
) -> Words:
    """The file's words under the game's letter rules, or its answers if it has two lists."""
    return lists_in(file, source, encoding, Columns(column, weights), ["answers"])["answers"]


def lists_in(
    file: PathLike | FileContent,
    source: GameSource,
    encoding: str | None,
    columns: Columns,
    roles: list[Role],
    *,
    is_one_of_two: bool = False,
) -> dict[Role, Words]:
    """The file's list for each role, which is one object if it serves for both. A pipe can be read only once."""
    affix_file, letters = None, source.letters
    if not isinstance(file, FileContent):
        file = FileContent(os.fspath(file), read_bytes(file), _suffix_of(os.fspath(file)))
        affix_file = _affix_file_beside(Path(file.name))
    with naming(file.name):
        if file.suffix == ".aff":
            raise InputError(say.is_affix_file(), "bad_list")
        if affix_file:
            text = Text(unpacked(file.content, file.name), file.name)  # the affix file names its encoding
            return dict.fromkeys(roles, _dictionary(text, affix_file, letters, columns))
        text = text_of(file.content, file.name, source.encodings, encoding)
        if _is_hunspell(text.head(), file.suffix):
            return dict.fromkeys(roles, _dictionary(text, None, letters, columns))
        if (found := _arrays_in(text, file.suffix)) is None:
            layout = lay_out(lines_of(text, letters), letters, *columns)
            return dict.fromkeys(roles, _word_list(file.name, layout, letters, columns.has_weights))

        choices = {role: arrays.choose(found, role, columns.words, is_for_two_files=is_one_of_two) for role in roles}
        lists: dict[Choice, WordList] = {}
        for role, choice in choices.items():
            if choice not in lists:
                asked = columns._replace(words=choice.column) if role == "answers" else Columns(choice.column)
                layout = _array_layout(found[choice.name], letters, asked)
                lists[choice] = _word_list(file.name, layout, letters, asked.has_weights)
        lists[choices[roles[0]]].remarks += arrays.remarks(file.name, found, choices)
        return {role: lists[choice] for role, choice in choices.items()}


def _dictionary(text: Text, affix_file: Path | None, letters: Letters, columns: Columns) -> Words:
    from sussed._words.readers.hunspell import Forms  # only now, as spylls is slow to import

    if columns.has_weights:
        raise no_weights()
    return Forms(text, affix_file, letters)


def _arrays_in(text: Text, suffix: str) -> dict[str, Array] | None:
    """Those of source or of JSON, or None if the text is plain or a table."""
    head = text.head()
    if head.startswith(r"{\rtf"):
        raise InputError(say.is_rich_text(), "bad_list", remedy=say.save_as_text)
    if _MARKUP.match(head):
        raise InputError(say.is_html() if _HTML.search(head) else say.is_xml(), "bad_list", remedy=say.save_as_text)
    if language := language_of(suffix, head):
        if len(text.content) > LARGEST_SOURCE:
            raise InputError(say.source_too_large(megabytes=LARGEST_SOURCE >> 20), "too_large")
        return arrays_in_source("".join(text), language)
    return arrays.in_json("".join(text)) if arrays.is_json(head) else None


def _array_layout(array: Array, letters: Letters, columns: Columns) -> Layout:
    if array.is_flat and not columns.has_weights:  # every string is a word, and none a header
        return Layout([Entry(line.number, line.cells[0]) for line in array.as_lines()], [])
    return lay_out(array.as_lines(), letters, *columns)


def _word_list(file: str, layout: Layout, letters: Letters, has_weights: bool) -> WordList:
    """Without weights, every weight is 1."""
    entries, skipped, doubtful_column = layout
    require_room(len(entries), MOST_WORDS)
    kept, weight_cells, spelling = [], [], Spelling(letters)
    for line, text, weight in entries:
        try:
            word = tiles_of(text, letters)
        except InputError as error:
            skipped.append((line, str(error)))
            continue
        kept.append((line, text, spelling.of(word, text), len(word)))
        if has_weights:
            weight_cells.append((line, weight))
    if 2 * len(kept) <= len(entries):
        _refuse_packed_words(entries)
    if not kept:
        cause = say.no_words_but(line=skipped[-1][0], cause=skipped[-1][1]) if skipped else say.no_words()
        raise InputError(cause, "bad_list")

    remarks = []
    if doubtful_column:
        remarks.append(Message(say.took_column(file=file, column=doubtful_column), str(say.column_chooses_otherwise)))
    if unweighted := [line for line, cell in weight_cells if not cell]:
        remarks.append(Message(say.without_weight(file=file, count=len(unweighted), line=unweighted[0])))
    weights = read_weights(weight_cells) if has_weights else [1.0] * len(kept)
    return WordList(file, kept, weights, [Skipped(file, line, reason) for line, reason in skipped], remarks)


def tells_the_form(suffix: str) -> bool:
    """Whether a file may be read otherwise under this suffix than under none. One such as .txt or .csv is ignored."""
    return suffix in LANGUAGES or suffix in (".dic", ".aff")


def _suffix_of(name: str) -> str:
    """The one that tells the form: .js for both words.js and words.js.gz."""
    return PurePath(name.lower().removesuffix(".gz")).suffix


def _affix_file_beside(path: Path) -> Path | None:
    if path.suffix.lower() != ".dic":
        return None
    return next(filter(Path.is_file, map(path.with_suffix, (".aff", ".AFF"))), None)


def _is_hunspell(head: str, suffix: str) -> bool:
    """A dictionary has a count and then lines such as walk/DGS. A plain list may have a count and an and/or too."""
    with_flags = len(_STEM_WITH_FLAGS.findall(head))
    if suffix == ".dic":
        return with_flags > 0
    many_have_flags = with_flags > 1 and with_flags >= _LEAST_SHARE_WITH_FLAGS * head.count("\n")
    return many_have_flags and _COUNT_LINE.match(head) is not None


def _refuse_packed_words(entries: list[Entry]) -> None:
    """Some games keep their words in one run of letters. Its short last line must not be played as a word."""
    runs = [entry for entry in entries if len(entry.text) > LONGEST and entry.text.isalnum()]
    if runs and 2 * len(runs) >= len(entries):
        line, text, _ = runs[0]
        raise fault_on(line, say.packed_words(text=quote(text), letters=len(text), longest=LONGEST))
