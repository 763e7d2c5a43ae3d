"""What to tell a user whose list was read, but perhaps not as it was meant."""

import re
import unicodedata
from collections import Counter

from sussed._errors import Message, counted, quote
from sussed._words.bundled.games import GameSource, find_game
from sussed._words.letters import Letters
from sussed._words.readers.arrays import Array, Role, listing, possible_lists, role_of
from sussed._words.readers.wordlist import WordList

# The languages whose words the neutral rules get wrong, each with letters that give it away. Turkish lowers I to ı,
# and Hebrew's final forms are not letters of their own.
_TELLTALE_LETTERS = {"tr": "[İıĞğŞş]", "he": "[ךםןףץ]"}
_SAMPLE_WORDS = 500
_LEAST_SHARE_THAT_FITS = 0.9


def on_length(words: WordList, length: int) -> list[Message]:
    """For a length that the user did not choose."""
    others = Counter(tiles for *_, tiles in words.entries if tiles != length)
    if 2 * others.total() <= len(words.entries):
        return []
    [(commonest, count)] = others.most_common(1)
    cause = (
        f"{words.file}: most words were left out, {others.total():,} of {len(words.entries):,}, "
        f"as they do not have {length} tiles"
    )
    return [Message(cause, f"{{length}} {commonest} reads {counted(count, 'word')} of {commonest} tiles")]


def on_arrays(file: str, arrays: dict[str, Array], taken: dict[Role, str]) -> list[Message]:
    """For arrays that were taken by their names: if others were left out, or a name such as `words` states no role."""
    if not taken:
        return []
    left_out = [name for name in possible_lists(arrays) if name not in taken.values()]
    if not left_out and all(role_of(name) == role for role, name in taken.items()):
        return []
    cause = f"{file}: took " + " and ".join(f"{quote(name)} for the {role}" for role, name in taken.items())
    if left_out:
        cause += f", and left out {listing(left_out)}"
    return [Message(cause, "{column} chooses otherwise")]


def on_language(file: str, texts: list[str], source: GameSource) -> list[Message]:
    """For a list that was read under the neutral rules, but needs a language's."""
    sample = texts[:: len(texts) // _SAMPLE_WORDS + 1]
    joined = unicodedata.normalize("NFC", " ".join(sample))
    for code, telltale in _TELLTALE_LETTERS.items():
        if re.search(telltale, joined):
            letters = find_game(code).letters
            fitting = [text for text in sample if _is_written_in(text, letters)]
            misread = [text for text in fitting if letters.fold(text) != source.letters.fold(text)]
            if misread and len(fitting) >= _LEAST_SHARE_THAT_FITS * len(sample):
                cause = f"{file} looks like {letters.name}, whose letter rules make other tiles of {quote(misread[0])}"
                return [Message(cause, f"use them with {{lang}} {code}")]
    return []


def _is_written_in(text: str, letters: Letters) -> bool:
    return all(each in letters.native or unicodedata.combining(each) for each in letters.lowered(text))
