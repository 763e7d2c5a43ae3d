"""A user's Hunspell dictionary as a word list. spylls reads the two files."""

import codecs
import io
import itertools
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from spylls.hunspell import Dictionary, readers
from spylls.hunspell.data.dic import Dic
from spylls.hunspell.readers.file_reader import BaseReader

from sussed._errors import InputError, quote
from sussed._words.letters import Letters, Word
from sussed._words.readers.cells import too_many
from sussed._words.readers.hunspell import expand
from sussed._words.readers.wordlist import MOST_WORDS, FileContent, Selection

_ENCODINGS = {"microsoft-cp1251": "windows-1251", "tis620-2533": "tis-620"}  # by Hunspell's own names for them
_USUAL_ENCODING = "windows-1252"  # of an affix file that names none
_STEM_LINE = re.compile(r"^[^\s#].*", re.MULTILINE)  # comments are indented, or start with #
_MOST_STEMS = 4 * MOST_WORDS
_STEMS_AT_ONCE = 10_000
_MOST_CHARACTERS_A_TILE = 3  # on average over a word: digraphs and marks make a word longer than its tiles
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, re.error)  # spylls has no error of its own


@dataclass(frozen=True)
class HunspellList:
    """A dictionary makes millions of words, so only those of one length are ever made."""

    file: str
    blocks: Iterable[str]  # of the .dic file's text
    affixes: "Affixes"
    letters: Letters

    def own_length(self, usual: int) -> int | None:
        """A dictionary has words of every length, and so no length of its own."""
        return None

    def of_length(self, length: int) -> Selection:
        """Names, words of other lengths and entries that are no words are left out, and not reported."""
        stems = Dic(words=list(self._stems(length * _MOST_CHARACTERS_A_TILE)))
        longest = self._estimate_of_most_characters((entry.stem for entry in stems.words), length)
        forms = expand(Dictionary(self.affixes.aff, stems), longest).words
        texts = list(self._words(sorted(forms), length).values())
        if not texts:
            cause = f"{self.file} has no {length}-tile words but names, in the letters of this game"
            raise InputError(cause, "no_list", remedy="check {length} and {lang}", file=self.file, length=length)
        return Selection(dict.fromkeys(map(self.letters.written, texts), 1.0), texts, [])

    def _stems(self, longest: int) -> Iterator[Any]:
        """A batch at a time, so that the names and the long words are never all in memory."""
        lines = (line[0].strip() for block in self.blocks for line in _STEM_LINE.finditer(block))
        numbered, kept = enumerate(lines, 1), 0
        while batch := list(itertools.islice(numbered, _STEMS_AT_ONCE)):
            try:
                entries = readers.read_dic(batch, aff=self.affixes.aff, context=self.affixes.context).words
            except _DAMAGE:
                cause = "it has flags that its affix file does not define"
                raise InputError(cause, "bad_list").in_file(self.file) from None
            wanted = [entry for entry in entries if len(entry.stem) <= longest and entry.stem == entry.stem.lower()]
            kept += len(wanted)
            if kept > MOST_WORDS or batch[-1][0] > _MOST_STEMS:
                raise too_many().in_file(self.file)
            yield from wanted

    def _estimate_of_most_characters(self, stems: Iterable[str], length: int) -> int:
        """How many characters a word of this many tiles may have, judged by the stems that are short enough.

        Croatian ljub has one character more than it has tiles, so a word of five tiles may have six, as ljubav does.
        A true bound would let every tile be the longest, which is 15 characters for five Hungarian tiles. That would
        make most of the dictionary's forms.
        """
        extra_characters = (len(text) - len(tiles) for tiles, text in self._tiled(stems) if len(tiles) <= length)
        return length + max([0, *extra_characters])

    def _words(self, texts: Iterable[str], length: int) -> dict[Word, str]:
        """The first text for each word of this length, by its tiles."""
        words: dict[Word, str] = {}
        for tiles, text in self._tiled(texts):
            if len(tiles) == length:
                words.setdefault(tiles, text)
        return words

    def _tiled(self, texts: Iterable[str]) -> Iterator[tuple[Word, str]]:
        """Each text that is a word and no name, with its tiles."""
        for text in texts:
            if text == text.lower() and (self.letters.alphabet or _is_letters(text)):
                try:
                    tiles = self.letters.tiles(text)
                except InputError:
                    continue
                yield tiles, text


class Affixes:
    """An .aff file. A dictionary without one has no affixes, and so gives its stems."""

    def __init__(self, file: FileContent | None) -> None:
        lines = _AffixLines(file.content if file else b"")
        try:
            with warnings.catch_warnings(action="ignore", category=FutureWarning):  # of brackets in a condition
                self.aff, self.context = readers.read_aff(lines)
        except _DAMAGE as error:
            cause = str(error) if isinstance(error, InputError) else "this cannot be read as a Hunspell affix file"
            problem = InputError(f"line {lines.line_no}: {cause}", "bad_list", line=lines.line_no)
            raise problem.in_file(file and file.name) from None
        self.encoding = lines.encoding  # the .dic file's too


class _AffixLines(BaseReader):  # type: ignore[misc]
    """The file names its own encoding on one of its lines, and spylls then has it opened again."""

    def __init__(self, content: bytes) -> None:
        self.content, self.encoding = content.removeprefix(codecs.BOM_UTF8), _USUAL_ENCODING
        super().__init__(self._opened())

    def reset_encoding(self, encoding: str) -> None:
        self.encoding = _ENCODINGS.get(encoding.lower(), encoding)
        try:
            self.reset_io(self._opened())
        except LookupError:
            raise InputError(f"there is no text encoding called {quote(encoding)}", "bad_list") from None

    def _opened(self) -> io.TextIOWrapper:
        # Flags may be bytes that are not text, and they must stay distinct.
        return io.TextIOWrapper(io.BytesIO(self.content), self.encoding, errors="surrogateescape")


def _is_letters(text: str) -> bool:
    """The neutral rules take any sign for a tile, but fig's and a.m. are no words to play."""
    return text.isalpha() or all(unicodedata.category(each)[0] in "LM" for each in text)
