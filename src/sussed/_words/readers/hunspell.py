"""Hunspell dictionaries: the words that a .dic file's stems and an .aff file's affixes make. spylls reads the two."""

import codecs
import functools
import io
import itertools
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary, readers
from spylls.hunspell.data.aff import Prefix, Suffix
from spylls.hunspell.data.dic import Dic
from spylls.hunspell.readers.file_reader import BaseReader

from sussed._errors import InputError, Message, quote
from sussed._files import read_bytes
from sussed._sentences import lists as say
from sussed._words.letters import Letters, Word
from sussed._words.readers.decoding import Text
from sussed._words.readers.wordlist import MOST_WORDS, Selection, WordList, fault_on, naming, require_room

_ENCODINGS = {"microsoft-cp1251": "windows-1251", "tis620-2533": "tis-620"}  # by Hunspell's own names for them
_USUAL_ENCODING = "windows-1252"  # of an affix file that names none
_STEM_LINE = re.compile(r"^[^\s#].*", re.MULTILINE)  # comments are indented, or start with #
_MOST_STEMS = 4 * MOST_WORDS
_STEMS_AT_ONCE = 10_000
_MOST_CHARACTERS_A_TILE = 3  # on average over a word: digraphs and marks make a word longer than its tiles
_MOST_STRIPPED = 4  # letters by which a stem may be longer than a word made from it
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, re.error)  # spylls has no error of its own


class Forms(WordList):
    """A dictionary makes millions of words, so it has no entries, and no length of its own."""

    def __init__(self, text: Text, affix_file: Path | None, letters: Letters) -> None:
        """Without an affix file, or with an empty one, the words are the stems."""
        affixes = read_bytes(affix_file) if affix_file else b""
        super().__init__(text.name, remarks=[] if affixes else [Message(say.stems_alone(file=text.name))])
        lines = _AffixLines(affixes)
        try:
            with warnings.catch_warnings(action="ignore", category=FutureWarning):  # of brackets in a condition
                self.aff, self.context = readers.read_aff(lines)
        except _DAMAGE as error:
            cause = str(error) if isinstance(error, InputError) else say.damaged_affix_file()
            raise fault_on(lines.line_no, cause).in_file(affix_file) from None
        self.text = replace(text, encoding=lines.encoding, errors="surrogateescape") if affixes else text
        self.letters = letters

    def of_length(self, length: int) -> Selection:
        """Only these words are made. Names and entries that are no words are left out, and not reported."""
        with naming(self.file):
            stems = Dic(words=list(self._stems(length * _MOST_CHARACTERS_A_TILE)))
        longest = self._estimate_of_most_characters((entry.stem for entry in stems.words), length)
        _, forms = expand(Dictionary(self.aff, stems), longest)
        first_texts: dict[Word, str] = {}
        for tiles, text in self._tiled(sorted(forms)):
            if len(tiles) == length:
                first_texts.setdefault(tiles, text)
        texts = list(first_texts.values())
        if not texts:
            cause = say.dictionary_lacks_length(file=self.file, length=length)
            raise InputError(cause, "no_list", remedy=say.check_length_and_language, file=self.file, length=length)
        return Selection(dict.fromkeys(map(self.letters.written, texts), 1.0), texts, [])

    def _stems(self, longest: int) -> Iterator[Any]:
        """A batch at a time, so that the names and the long words are never all in memory."""
        lines = (line[0].strip() for block in self.text for line in _STEM_LINE.finditer(block))
        numbered, kept = enumerate(lines, 1), 0
        while batch := list(itertools.islice(numbered, _STEMS_AT_ONCE)):
            try:
                entries = readers.read_dic(batch, aff=self.aff, context=self.context).words
            except _DAMAGE:
                raise InputError(say.undefined_flags(), "bad_list") from None
            wanted = [entry for entry in entries if len(entry.stem) <= longest and entry.stem == entry.stem.lower()]
            kept += len(wanted)
            require_room(kept, MOST_WORDS)
            require_room(batch[-1][0], _MOST_STEMS)
            yield from wanted

    def _estimate_of_most_characters(self, stems: Iterable[str], length: int) -> int:
        """How many characters a word of this many tiles may have, judged by the stems that are short enough.

        Croatian ljub has one character more than it has tiles, so a word of five tiles may have six, as ljubav does.
        A true bound would let every tile be the longest, which is 15 characters for five Hungarian tiles. That would
        make most of the dictionary's forms.
        """
        extra_characters = (len(text) - len(tiles) for tiles, text in self._tiled(stems) if len(tiles) <= length)
        return length + max([0, *extra_characters])

    def _tiled(self, texts: Iterable[str]) -> Iterator[tuple[Word, str]]:
        """Each text that is a word and no name, with its tiles."""
        for text in texts:
            if text == text.lower() and (self.letters.alphabet or _is_letters(text)):
                try:
                    tiles = self.letters.tiles(text)
                except InputError:
                    continue
                yield tiles, text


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
            raise InputError(say.unknown_encoding(encoding=quote(encoding)), "bad_list") from None

    def _opened(self) -> io.TextIOWrapper:
        # Flags may be bytes that are not text, and they must stay distinct.
        return io.TextIOWrapper(io.BytesIO(self.content), self.encoding, errors="surrogateescape")


def _is_letters(text: str) -> bool:
    """The neutral rules take any sign for a tile, but fig's and a.m. are no words to play."""
    return text.isalpha() or all(unicodedata.category(each)[0] in "LM" for each in text)


def expand(dictionary: Dictionary, longest: int) -> tuple[set[str], set[str]]:
    """The stems, and the forms that may stand alone, of up to `longest` letters. Both hold some longer ones too.

    Stems with a capital, which are names, are left out. So are compounds.
    """
    aff = dictionary.aff
    barred = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}
    unfinished = barred | ({aff.NEEDAFFIX} - {None})

    @functools.cache
    def fitting(flag: str, room: int, *, is_suffix: bool) -> list[Prefix | Suffix]:
        affixes = (aff.SFX if is_suffix else aff.PFX).get(flag, ())
        return [each for each in affixes if len(each.add) - len(each.strip) <= room and not each.flags & barred]

    def suffixed(word: str, flags: Iterable[str]) -> Iterator[tuple[str, Suffix]]:
        for flag in flags:
            for suffix in fitting(flag, longest - len(word), is_suffix=True):
                if word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def prefixed(word: str, flags: Iterable[str]) -> Iterator[str]:
        for flag in flags:
            for prefix in fitting(flag, longest - len(word), is_suffix=False):
                if word.startswith(prefix.strip) and prefix.cond_regexp.search(word):
                    yield prefix.add + word.removeprefix(prefix.strip)

    headwords: set[str] = set()
    words: set[str] = set()
    forbidden: set[str] = set()
    for entry in dictionary.dic.words:
        stem, flags = entry.stem, entry.flags
        if aff.FORBIDDENWORD in flags:
            forbidden.add(stem)
        if flags & barred or stem != stem.lower() or len(stem) > longest + _MOST_STRIPPED:
            continue
        headwords.add(stem)
        if not flags & unfinished:
            words.add(stem)
        words.update(prefixed(stem, flags))
        for word, suffix in suffixed(stem, flags):
            if not suffix.flags & unfinished:
                words.add(word)
            words.update(longer for longer, _ in suffixed(word, suffix.flags))
            if suffix.crossproduct:
                words.update(prefixed(word, flags | suffix.flags))
    return headwords, words - forbidden
