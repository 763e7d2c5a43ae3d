"""Finding an installed font for each letter."""

import functools
import unicodedata
from collections.abc import Iterable, Iterator

import pygame
import pygame.freetype
import regex

from sussed._ui.window.scripts import LATIN, families_for, script_of

PYGAMES_OWN = ""  # in place of a path

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")  # joiners, variation selectors and the like
_CONTROL_OR_SURROGATE = regex.compile(r"[\p{Cc}\p{Cs}]")  # pygame raises for a NUL or a lone surrogate
_PLACEHOLDERS = "lastresort"  # macOS's font of boxes, which claims every character


def is_invisible(text: str) -> bool:
    return not _INVISIBLE.sub("", text)


def drawable(text: str) -> str:
    return _CONTROL_OR_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


class Fonts:
    def __init__(self) -> None:
        pygame.freetype.init()
        self.path_for = functools.cache(self._path_for)
        self._face = functools.lru_cache(32)(_open_face)  # each holds a file open

    def missing(self, tiles: Iterable[str]) -> str | None:
        """What to install, if no font has one of these tiles."""
        for character in _INVISIBLE.sub("", drawable("".join(tiles))):
            if self.path_for(character) is None:
                name = unicodedata.name(character, "no name").lower()
                return f"No font here has U+{ord(character):04X} ({name}). Install the font {_family_for(character)}."
        return None

    def _path_for(self, letter: str) -> str | None:
        """The best font that has the letter and its marks."""
        visible = _INVISIBLE.sub("", letter)
        for path in _paths_in_order(families_for(letter)):
            face = self._face(path)
            if face and None not in face.get_metrics(visible):
                return path
        return None


def _paths_in_order(favourites: tuple[str, ...]) -> Iterator[str]:
    """The fonts that we know to be good, and then all others: a system may name its fonts in its own language."""
    yield from _installed([*favourites, *LATIN.families])
    yield PYGAMES_OWN
    yield from _installed(family for family in sorted(pygame.font.get_fonts()) if _PLACEHOLDERS not in family)


def _installed(families: Iterable[str]) -> Iterator[str]:
    return filter(None, (pygame.font.match_font(family, bold=True) for family in families))


def _open_face(path: str) -> pygame.freetype.Font | None:
    """None for a font that is damaged, or has only pictures of fixed sizes."""
    try:
        face = pygame.freetype.Font(path or None, 12)
    except (OSError, pygame.error):
        return None
    return face if face.scalable else None


def _family_for(character: str) -> str:
    script = script_of(character)
    first_word = unicodedata.name(character, "SYMBOLS").split()[0]
    if script is LATIN and first_word not in ("LATIN", "CYRILLIC", "GREEK"):
        return f"Noto Sans {first_word.title()}"
    return script.families[0]
