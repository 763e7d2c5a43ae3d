"""Which script a character is in, and the fonts that systems have for it."""

import unicodedata
from typing import NamedTuple

import regex


class Script(NamedTuple):
    tag: str  # of ISO 15924. It tells HarfBuzz, which pygame draws with, how letters join and where marks go.
    # Linux's fonts, then Windows', then macOS's. The first is the one that a user is told to install.
    families: tuple[str, ...]
    right_to_left: bool = False


# Also Cyrillic, Greek, digits, punctuation, and any script that is not named below.
LATIN = Script("Latn", ("Noto Sans", "DejaVu Sans", "Segoe UI", "Arial"))

_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", "Meiryo", "Hiragino Sans", "Hiragino Sans GB")
# Those with loops come first: without them, a Thai letter alone on its tile looks like a Latin s or u.
_THAI = ("Noto Sans Thai Looped", "Noto Looped Thai", "Loma", "Noto Sans Thai", "Leelawadee UI", "Tahoma", "Thonburi")
SCRIPTS = (
    Script("Arab", ("Noto Sans Arabic", "Vazirmatn", "Segoe UI", "Arial", "Geeza Pro"), right_to_left=True),
    Script("Hebr", ("Noto Sans Hebrew", "Segoe UI", "Arial"), right_to_left=True),
    Script("Thai", _THAI),
    Script("Hira", _JAPANESE),
    Script("Kana", _JAPANESE),
    Script("Hani", _JAPANESE),
    Script("Hang", ("Noto Sans CJK KR", "Noto Sans KR", "NanumGothic", "Malgun Gothic", "Apple SD Gothic Neo")),
    Script("Deva", ("Noto Sans Devanagari", "Lohit Devanagari", "Nirmala UI", "Kohinoor", "Devanagari Sangam MN")),
    # No list is bundled in these, but a user may bring one.
    Script("Beng", ("Noto Sans Bengali", "Nirmala UI")),
    Script("Gujr", ("Noto Sans Gujarati", "Nirmala UI")),
    Script("Guru", ("Noto Sans Gurmukhi", "Nirmala UI")),
    Script("Knda", ("Noto Sans Kannada", "Nirmala UI")),
    Script("Mlym", ("Noto Sans Malayalam", "Nirmala UI")),
    Script("Taml", ("Noto Sans Tamil", "Nirmala UI")),
    Script("Telu", ("Noto Sans Telugu", "Nirmala UI")),
)

INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")  # joiners, variation selectors and the like

_IN_SCRIPT = regex.compile("|".join(rf"(?P<{script.tag}>\p{{Script={script.tag}}})" for script in SCRIPTS))
_BY_TAG = {script.tag: script for script in SCRIPTS}

# This font draws a tone mark over an upper vowel and not above it, so that ที่ reads as ที.
_THAI_THAT_CANNOT_STACK = "Noto Looped Thai"
# Two marks above one letter. The ring of the vowel am, as in น้ำ, counts as one.
_STACKED_THAI_MARKS = regex.compile(r"[\u0e31\u0e33-\u0e37\u0e47-\u0e4e]{2}")


def families_for(letter: str) -> tuple[str, ...]:
    """The fonts that draw a letter and its marks well, the best first."""
    families = script_of(letter[0]).families
    if _STACKED_THAI_MARKS.search(letter):
        return tuple(family for family in families if family != _THAI_THAT_CANNOT_STACK)
    return families


def font_to_install(character: str) -> str:
    script = script_of(character)
    first_word = unicodedata.name(character, "SYMBOLS").split()[0]
    if script is LATIN and first_word not in ("LATIN", "CYRILLIC", "GREEK"):
        return f"Noto Sans {first_word.title()}"
    return script.families[0]


def script_of(character: str) -> Script:
    if character == "ー":  # Unicode gives it no script, as both kinds of kana use it
        return _BY_TAG["Hira"]
    found = _IN_SCRIPT.match(character)
    return _BY_TAG[str(found.lastgroup)] if found else LATIN
