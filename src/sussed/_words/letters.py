"""Letter rules: how text becomes tiles, and how tiles are shown."""

import re
import string
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from sussed._errors import InputError, quote
from sussed._sentences import locale, translated, words as say

Word = tuple[str, ...]
Pairs = tuple[tuple[str, str], ...]

SHORTEST, LONGEST = 2, 20
FINAL_SIGMA = ("σ", "ς")

_DIRECTION_MARKS = r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_UNTYPED = re.compile(rf"[{_DIRECTION_MARKS}\ufeff\u200b\u2060\u00ad]")  # what copying and pasting brings along
_CONTROLS, _SURROGATES = r"\x00-\x1f\x7f-\x9f", r"\ud800-\udfff"
_NO_TILE = re.compile(rf"[\s{_CONTROLS}{_SURROGATES}\ufffd]")
_PILE_OF_MARKS = 32  # in a row
_LONGEST_SPELLING = 4 * LONGEST  # characters; a longer one is no word's, and only its tiles are shown


@dataclass(frozen=True)
class Letters:
    """One set of rules for lists, typed words, colours and hard mode. `NEUTRAL` has the defaults."""

    name: str = "neutral"
    alphabet: frozenset[str] = frozenset()  # empty: any grapheme cluster is a tile
    lower: Pairs = ()  # capitals that Unicode lowers wrongly for this language
    folds: Pairs = ()
    finals: Pairs = ()  # a tile, and how it is written at the end of a word
    drop_marks: bool = False  # from letters outside the alphabet
    keep_spelling: bool = False  # show a word as its list writes it, as the tiles alone do not spell it
    right_to_left: bool = False
    keyboard: tuple[Word, ...] = ()
    own_name: str = field(default="", compare=False)  # what its speakers call the language, if that is not `name`

    @property
    def name_in_menus(self) -> str:
        """Its own name. A list of no language, such as Primes, has that translated."""
        return self.own_name or translated(self.name)

    @property
    def name_in_sentences(self) -> str:
        """Its English name in an English sentence, and its own in any other."""
        return self.name if locale.current() is locale.ENGLISH else self.name_in_menus

    def tiles(self, text: str) -> Word:
        """The tiles of a word of any length."""
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {type(text).__name__}", "bad_word")
        if self._unchanged.issuperset(text):  # most words, and several times as quick
            return tuple(text)
        folded = self.fold(text)
        if _NO_TILE.search(folded):
            fault = say.not_text if "\ufffd" in folded else say.has_a_space
            raise InputError(fault(word=quote(text)), "bad_word", word=text)
        word = tuple(self._split(folded))
        if self.alphabet and not self.alphabet.issuperset(word):
            stranger = next(tile for tile in word if tile not in self.alphabet)
            fault = say.has_kanji if "あ" in self.alphabet and _is_kanji(stranger) else say.foreign_letter
            cause = fault(word=quote(text), tile=quote(stranger), language=self.name_in_sentences)
            raise InputError(cause, "bad_word", word=text, tile=stranger)
        return word

    def word(self, text: str, length: int | None = None) -> Word:
        """The tiles of a word that can be played, at this length if one is given."""
        word = self.tiles(text)
        if length is not None and len(word) != length:
            cause = say.wrong_length(word=quote(text), count=len(word), length=length)
            raise InputError(cause, "bad_word", word=text, length=length)
        if not SHORTEST <= len(word) <= LONGEST:
            cause = say.no_word_has_that_length(word=quote(text), count=len(word), shortest=SHORTEST, longest=LONGEST)
            raise InputError(cause, "bad_word", word=text)
        return word

    def fold(self, text: str) -> str:
        """Text in lower case, with the language's folds applied."""
        if not text.isascii():
            text = _composed(_UNTYPED.sub("", text))
        text = self._fold(self.lowered(text.strip()))
        if self.alphabet and (strangers := set(text) - self._characters):
            text = text.translate({ord(each): self._taken_apart(each) for each in strangers})
        return text

    def fold_each(self, words: Iterable[str]) -> list[str]:
        """`fold` for the words of a list, all in one pass, which is many times as quick."""
        return self.fold("\n".join(words)).split("\n")

    def lowered(self, text: str) -> str:
        return _composed(self._lower(text).lower())

    def spell(self, word: Word) -> str:
        """The text that stands for these tiles."""
        return "".join(word[:-1]) + self._finals.get(word[-1], word[-1])

    def written(self, text: str, length: int | None = None) -> str:
        """A word as it is shown when no list spells it: as its tiles, or under `keep_spelling` as it was typed."""
        word = self.word(text, length)
        if not self.keep_spelling or len(text) > _LONGEST_SPELLING:
            return self.spell(word)
        return self.lowered(_UNTYPED.sub("", text).strip())

    def are_only_tiles(self, text: str) -> bool:
        """Whether words that a list has already spelled hold nothing but their tiles, as 대학 and โรงเรียน do not."""
        if self.keep_spelling:
            return False
        if any(source in text for source, _ in self.folds if len(source) > 1):  # such as ssz for sz sz
            return False
        if not self.alphabet or text.isascii():
            return True
        return re.fullmatch(f"[{re.escape(''.join([*self._characters, *self._finals.values()]))}]*", text) is not None

    def faces(self, word: Word, *, whole: bool = True) -> list[str]:
        """What is painted on each tile, in reading order. Only a whole word has a final form."""
        capitals = {small: capital for capital, small in self.lower}
        written = [*word[:-1], self._finals.get(word[-1], word[-1])] if whole else word
        raised = [capitals.get(tile, tile.upper()) for tile in written]
        # A capital that lowers to something else, as SS for ß, would show the wrong tile.
        return [
            capital if self.lowered(capital) in (small, tile) else small
            for tile, small, capital in zip(word, written, raised, strict=True)
        ]

    def face(self, tile: str) -> str:
        """What is painted on a tile that stands alone."""
        return self.faces((tile,), whole=False)[0]

    def faces_of(self, text: str, *, whole: bool = True) -> list[str]:
        """The `faces` of a written word. Under `keep_spelling`, a mark that is not scored rides on its tile.

        Thai น้ำ has the tiles น and ำ. Its tone mark is no tile, so the faces are น้ and ำ.
        """
        word = self.tiles(text)
        faces = self.faces(word, whole=whole)
        if not self.keep_spelling or len(text) > _LONGEST_SPELLING:
            return faces
        text = _composed(text)
        for place, character in enumerate(text):
            if self._is_unscored_mark(text, place, word) and (tiles_before := self._tiles_before(text, place)):
                faces[min(tiles_before, len(faces)) - 1] += character
        return faces

    def reads_leftward(self, text: str) -> bool:
        """Whether the first tile is the rightmost. Without an alphabet, the script decides."""
        return self.right_to_left or (not self.alphabet and unicodedata.bidirectional(text[0]) in ("R", "AL"))

    @cached_property
    def native(self) -> frozenset[str]:
        """The lower-case characters that the rules name, and so expect to meet in a list."""
        return self._characters.union(*(source for source, _ in self.folds), *self._finals.values())

    def __getstate__(self) -> dict[str, object]:
        """The compiled patterns cannot be pickled, and are made again where they are needed."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def _is_unscored_mark(self, text: str, place: int, word: Word) -> bool:
        """Whether the character at this place is a mark without which the text has the same tiles: นำ has น้ำ's."""
        without_it = text[:place] + text[place + 1 :]
        return unicodedata.category(text[place]) == "Mn" and self.fold(without_it) == "".join(word)

    def _tiles_before(self, text: str, place: int) -> int:
        return len(list(self._split(self.fold(text[:place]))))

    def _taken_apart(self, stranger: str) -> str:
        """A ligature, a syllable or an accented letter as tiles, if all its parts are tiles."""
        for form in ("NFKC", "NFKD"):
            parts = self._fold(unicodedata.normalize(form, stranger).lower())
            if self.drop_marks:
                parts = "".join(each for each in parts if unicodedata.category(each) != "Mn")
            if self._characters.issuperset(parts):
                return parts
        return stranger

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset("".join(self.alphabet))

    @cached_property
    def _unchanged(self) -> frozenset[str]:
        """The small ASCII letters and the digits that are always tiles as they stand."""
        ruled = [source for source, _ in (*self.lower, *self.folds)] + [final for _, final in self.finals]
        ruled += [tile for tile in self.alphabet if len(tile) > 1]
        simple = frozenset(string.ascii_lowercase + string.digits)
        return (simple & self.alphabet if self.alphabet else simple) - set("".join(ruled))

    @cached_property
    def _finals(self) -> dict[str, str]:
        return dict(self.finals)

    @cached_property
    def _lower(self) -> Callable[[str], str]:
        return _replacer(dict(self.lower))

    @cached_property
    def _fold(self) -> Callable[[str], str]:
        return _replacer({final: tile for tile, final in self.finals} | dict(self.folds))

    @cached_property
    def _split(self) -> Callable[[str], Iterable[str]]:
        if not self.alphabet:
            return lambda text: text if text.isascii() else _graphemes(text)
        if max(map(len, self.alphabet)) == 1:
            return str
        return re.compile(_longest_first(self.alphabet) + "|.").findall


def _composed(text: str) -> str:
    """NFC, except for a pile of marks that no language has, which would take quadratic time to put in order."""
    if len(text) > _PILE_OF_MARKS:
        kinds = text.translate({ord(each): unicodedata.category(each)[0] for each in set(text)})  # M is a mark
        if "M" * _PILE_OF_MARKS in kinds:
            return text
    return unicodedata.normalize("NFC", text)


def _is_kanji(tile: str) -> bool:
    return tile == "々" or unicodedata.name(tile[0], "").startswith("CJK UNIFIED IDEOGRAPH")


def _graphemes(text: str) -> Iterable[str]:
    from wcwidth import iter_graphemes  # slow to import, and a bundled game never needs it

    return iter_graphemes(text)


def _longest_first(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


def _replacer(changes: dict[str, str]) -> Callable[[str], str]:
    if not changes:
        return str
    pattern = re.compile(_longest_first(changes))
    changes_ascii = any(source.isascii() for source in changes)

    def replaced(text: str) -> str:
        if text.isascii() and not changes_ascii:
            return text
        return pattern.sub(lambda found: changes[found[0]], text)

    return replaced


def with_one_sigma(letters: Letters) -> Letters:
    """The rules with σ and ς as one tile, unless they have an alphabet or their own word on the matter.

    Unicode lowers Σ to ς at the end of a word and to σ elsewhere, which would make two tiles of one letter.
    """
    changed = "".join(text for pair in (*letters.lower, *letters.folds, *letters.finals) for text in pair)
    if letters.alphabet or "σ" in changed or "ς" in changed or any("ς" in row for row in letters.keyboard):
        return letters
    return replace(letters, finals=(*letters.finals, FINAL_SIGMA))


NEUTRAL = with_one_sigma(Letters())
