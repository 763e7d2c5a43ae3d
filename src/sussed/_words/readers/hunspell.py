"""Hunspell dictionaries: the words that a .dic file's stems and an .aff file's affixes make."""

import functools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spylls.hunspell import Dictionary
    from spylls.hunspell.data.aff import Prefix, Suffix

_MOST_STRIPPED = 4  # letters by which a stem may be longer than a word made from it


class Expansion(NamedTuple):
    headwords: set[str]  # the stems, as the dictionary lists them
    words: set[str]  # every form that may stand alone


def expand(dictionary: "Dictionary", longest: int) -> Expansion:
    """The headwords, and all the words of up to `longest` letters. Both hold some longer ones too.

    Stems with a capital, which are names, are left out. So are compounds.
    """
    aff = dictionary.aff
    barred = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}
    unfinished = barred | ({aff.NEEDAFFIX} - {None})

    @functools.cache
    def fitting(flag: str, room: int, *, is_suffix: bool) -> list["Prefix | Suffix"]:
        affixes = (aff.SFX if is_suffix else aff.PFX).get(flag, ())
        return [each for each in affixes if len(each.add) - len(each.strip) <= room and not each.flags & barred]

    def suffixed(word: str, flags: Iterable[str]) -> Iterator[tuple[str, "Suffix"]]:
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
    return Expansion(headwords, words - forbidden)
