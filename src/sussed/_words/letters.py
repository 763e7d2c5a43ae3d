"""Letter rules: how text becomes tiles."""

import unicodedata
from dataclasses import dataclass

import regex

from sussed._errors import InputError, counted, quote

Word = tuple[str, ...]

SHORTEST, LONGEST = 2, 20

_GRAPHEME = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Z}\p{Bidi_Control}\ufeff]")


@dataclass(frozen=True)
class Letters:
    """One set of rules for lists, typed words and colours alike. The defaults are the neutral rules."""

    name: str = "neutral"
    alphabet: frozenset[str] = frozenset()  # empty allows any tile

    def tiles(self, text: str) -> Word:
        """The tiles of a word of any length."""
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {type(text).__name__}")
        folded = unicodedata.normalize("NFC", text.strip().lower())
        if _INVISIBLE.search(folded):
            raise InputError(f"{quote(text)} holds a space or a control character")
        word = tuple(folded if folded.isascii() else _GRAPHEME.findall(folded))
        if self.alphabet and not self.alphabet.issuperset(word):
            stranger = next(tile for tile in word if tile not in self.alphabet)
            raise InputError(f"{quote(text)} has {quote(stranger)}, which is not a letter in {self.name}")
        return word

    def word(self, text: str, length: int | None = None) -> Word:
        """The tiles of a word that can be played, at this length if one is given."""
        word = self.tiles(text)
        if length is not None and len(word) != length:
            raise InputError(f"{quote(text)} has {counted(len(word), 'tile')}, not {length}")
        if not SHORTEST <= len(word) <= LONGEST:
            raise InputError(f"{quote(text)} has {counted(len(word), 'tile')}; words have {SHORTEST} to {LONGEST}")
        return word

    def spell(self, word: Word) -> str:
        """The text that stands for these tiles."""
        return "".join(word)


NEUTRAL = Letters()
