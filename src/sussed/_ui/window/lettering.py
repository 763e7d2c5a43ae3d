"""Text as a picture, each letter in an installed font that has it."""

import functools
import itertools
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame
import pygame.freetype
import regex

from sussed._sentences import locale, window as say

_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", "Meiryo", "Hiragino Sans", "Hiragino Sans GB")
# Those with loops come first: without them, a Thai letter alone on its tile looks like a Latin s or u.
_THAI = ("Noto Sans Thai Looped", "Noto Looped Thai", "Loma", "Noto Sans Thai", "Leelawadee UI", "Tahoma", "Thonburi")
# By script: Linux's fonts, then Windows', then macOS's. The first is the one that a user is told to install.
# The tags are of ISO 15924. They tell HarfBuzz, which pygame draws with, how letters join and where marks go.
_FAMILIES = {
    # Also Cyrillic, Greek, digits, punctuation, and any script that is not named below.
    "Latn": ("Noto Sans", "DejaVu Sans", "Segoe UI", "Arial"),
    "Arab": ("Noto Sans Arabic", "Vazirmatn", "Segoe UI", "Arial", "Geeza Pro"),
    "Hebr": ("Noto Sans Hebrew", "Segoe UI", "Arial"),
    "Thai": _THAI,
    "Hira": _JAPANESE,
    "Kana": _JAPANESE,
    "Hani": _JAPANESE,
    "Hang": ("Noto Sans CJK KR", "Noto Sans KR", "NanumGothic", "Malgun Gothic", "Apple SD Gothic Neo"),
    "Deva": ("Noto Sans Devanagari", "Lohit Devanagari", "Nirmala UI", "Kohinoor", "Devanagari Sangam MN"),
    # No list is bundled in these, but a user may bring one.
    "Beng": ("Noto Sans Bengali", "Nirmala UI"),
    "Gujr": ("Noto Sans Gujarati", "Nirmala UI"),
    "Guru": ("Noto Sans Gurmukhi", "Nirmala UI"),
    "Knda": ("Noto Sans Kannada", "Nirmala UI"),
    "Mlym": ("Noto Sans Malayalam", "Nirmala UI"),
    "Taml": ("Noto Sans Tamil", "Nirmala UI"),
    "Telu": ("Noto Sans Telugu", "Nirmala UI"),
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_RTL, _LTR = r"\p{Bidi_Class=R}\p{Bidi_Class=AL}", r"\p{Bidi_Class=L}\d"  # the characters of each direction
_RTL_LETTER = regex.compile(f"[{_RTL}]")
# Such as "Mini Nerdle" or 4/6, within a right-to-left sentence. That sentence's own quotes and commas end it.
_LTR_STRETCH = regex.compile(f"([{_LTR}](?:[^{_RTL}«»،]*[{_LTR}])?)")
_IN_SCRIPT = regex.compile("|".join(rf"(?P<{script}>\p{{Script={script}}})" for script in _FAMILIES))

# This font draws a tone mark over an upper vowel and not above it, so that ที่ reads as ที.
_THAI_THAT_CANNOT_STACK = "Noto Looped Thai"
# Two marks above one letter. The ring of the vowel am, as in น้ำ, counts as one.
_STACKED_THAI_MARKS = regex.compile(r"[\u0e31\u0e33-\u0e37\u0e47-\u0e4e]{2}")

INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")  # joiners, variation selectors and the like
_PYGAMES_OWN = ""  # in place of a font's path
_PLACEHOLDERS = "lastresort"  # macOS's font of boxes, which claims every character
_LETTER = regex.compile(r"\X")  # with its marks
_CONTROL_OR_SURROGATE = regex.compile(r"[\p{Cc}\p{Cs}]")  # pygame raises for a NUL or a lone surrogate
# In font sizes. Capitals are then in the middle of the picture, with room for two marks above and a tail below.
_HEIGHT, _BASELINE = 2.2, 1.46

# Fonts stay open as long as the process lasts, as the caches below hold them.
pygame.font.init()
pygame.freetype.init()


def missing_font(tiles: Iterable[str]) -> str | None:
    """What to install, if no font has one of these tiles."""
    for character in INVISIBLE.sub("", _drawable("".join(tiles))):
        if _path_for(character) is None:
            script, name = _script_of(character), unicodedata.name(character, "")
            font, first_word = _FAMILIES[script][0], (name or "SYMBOLS").split()[0]
            if script == "Latn" and first_word not in ("LATIN", "CYRILLIC", "GREEK"):
                font = f"Noto Sans {first_word.title()}"
            return say.no_font(character=f"U+{ord(character):04X} {name}".strip(), font=font)
    return None


@functools.lru_cache(2000)
def render(text: str, size: int, colour: str) -> pygame.Surface:
    """A picture of any text, at least a pixel wide.

    Pygame draws one script in one font and direction at a time, so a line is drawn in runs.
    """
    size, width, runs = max(1, size), 0, []
    for run, script, path, right_to_left in _runs_from_the_left(_drawable(text)):
        font = _font(path, size)
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
        if font.size(run)[0]:  # pygame refuses text with no width; which has none depends on the font and its size
            image = font.render(run, True, colour)
            runs.append((image, (width, round(_BASELINE * size) - font.get_ascent())))
            width += image.get_width()
    line = pygame.Surface((max(1, width), round(_HEIGHT * size)), pygame.SRCALPHA)
    line.blits(runs)
    return line


class _Run(NamedTuple):
    text: str
    script: str
    path: str  # of its font
    right_to_left: bool


def _runs_from_the_left(text: str) -> list[_Run]:
    """A sentence goes the way of the player's language. What it quotes of other scripts goes its own way."""
    if not locale.current().right_to_left or not _RTL_LETTER.search(text):
        return [_Run(run, script, path, script in _RIGHT_TO_LEFT) for run, script, path in _by_style(text)]
    runs: list[_Run] = []
    for index, piece in enumerate(_LTR_STRETCH.split(text)):
        right_to_left = index % 2 == 0  # `split` puts each left-to-right stretch between two other pieces
        of_piece = [_Run(*styled, right_to_left) for styled in _by_style(piece)]
        runs = (of_piece[::-1] if right_to_left else of_piece) + runs
    return runs


def _by_style(text: str) -> list[tuple[str, str, str]]:
    """Each stretch of one script and font, with that script and the font's path."""
    return [("".join(letters), *style) for style, letters in itertools.groupby(_LETTER.findall(text), _style)]


def _drawable(text: str) -> str:
    return _CONTROL_OR_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def _style(letter: str) -> tuple[str, str]:
    return _script_of(letter), _path_for(letter) or _path_for(letter[0]) or _PYGAMES_OWN


def _script_of(letter: str) -> str:
    if letter.startswith("ー"):  # Unicode gives it no script, as both kinds of kana use it
        return "Hira"
    found = _IN_SCRIPT.match(letter)
    return str(found.lastgroup) if found else "Latn"


@functools.cache
def _path_for(letter: str) -> str | None:
    """The path of the best font that has the letter and its marks."""
    families = [*_FAMILIES[_script_of(letter)], *_FAMILIES["Latn"]]
    if _STACKED_THAI_MARKS.search(letter):
        families = [family for family in families if family != _THAI_THAT_CANNOT_STACK]
    # After those that we know to be good, all others are tried: a system may name its fonts in its own language.
    others = (family for family in sorted(pygame.font.get_fonts()) if _PLACEHOLDERS not in family)
    for path in itertools.chain(_installed(families), [_PYGAMES_OWN], _installed(others)):
        face = _face(path)
        if face and None not in face.get_metrics(INVISIBLE.sub("", letter)):
            return path
    return None


def _installed(families: Iterable[str]) -> Iterator[str]:
    return filter(None, (pygame.font.match_font(family, bold=True) for family in families))


@functools.lru_cache(32)  # each holds a file open
def _face(path: str) -> pygame.freetype.Font | None:
    """None for a font that is damaged, or has only pictures of fixed sizes."""
    try:
        face = pygame.freetype.Font(path or None, 12)
    except (OSError, pygame.error):
        return None
    return face if face.scalable else None


@functools.lru_cache(64)
def _font(path: str, size: int) -> pygame.Font:
    if path == _PYGAMES_OWN:
        return pygame.Font(None, size * 3 // 2)  # pygame shrinks its own font to about two thirds
    return pygame.Font(path, size)
