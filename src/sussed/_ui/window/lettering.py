"""Text as a picture, each letter in an installed font that has it."""

import functools
import itertools
import unicodedata
from collections.abc import Iterable, Iterator

import pygame
import pygame.freetype
import regex

from sussed._sentences import window as say
from sussed._ui.window.scripts import INVISIBLE, LATIN, Script, families_for, font_to_install, script_of

_PYGAMES_OWN = ""  # in place of a font's path
_PLACEHOLDERS = "lastresort"  # macOS's font of boxes, which claims every character
_LETTER = regex.compile(r"\X")  # with its marks
_CONTROL_OR_SURROGATE = regex.compile(r"[\p{Cc}\p{Cs}]")  # pygame raises for a NUL or a lone surrogate
# In font sizes. Capitals are then in the middle of the picture, with room for two marks above and a tail below.
_HEIGHT, _BASELINE = 2.2, 1.46


class Lettering:
    def __init__(self) -> None:
        pygame.freetype.init()
        self.render = functools.lru_cache(2000)(self._render)
        self._path_for = functools.cache(self._find_font)
        self._face = functools.lru_cache(32)(_open_face)  # each holds a file open
        self._font = functools.lru_cache(64)(_open_font)

    def missing(self, tiles: Iterable[str]) -> str | None:
        """What to install, if no font has one of these tiles."""
        for character in INVISIBLE.sub("", _drawable("".join(tiles))):
            if self._path_for(character) is None:
                name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
                return say.no_font(character=name, font=font_to_install(character))
        return None

    def _render(self, text: str, size: int, colour: str) -> pygame.Surface:
        """A picture of any text, at least a pixel wide.

        Pygame draws one script in one font and direction at a time, so a line is drawn in runs. They go from left to
        right, as the window's sentences are English and only quote words of other scripts.
        """
        size = max(1, size)
        runs = itertools.groupby(_LETTER.findall(_drawable(text)), self._style)
        drawn = [self._run("".join(letters), script, path, size, colour) for (script, path), letters in runs]
        width = sum(image.get_width() for image, _ in drawn)
        line = pygame.Surface((max(1, width), round(_HEIGHT * size)), pygame.SRCALPHA)
        left = 0
        for image, ascent in drawn:
            line.blit(image, (left, round(_BASELINE * size) - ascent))
            left += image.get_width()
        return line

    def _style(self, letter: str) -> tuple[Script, str]:
        return script_of(letter[0]), self._path_for(letter) or self._path_for(letter[0]) or _PYGAMES_OWN

    def _run(self, text: str, script: Script, path: str, size: int, colour: str) -> tuple[pygame.Surface, int]:
        """Its picture, and how far down that its baseline is."""
        font = self._font(path, size)
        font.set_script(script.tag)
        font.set_direction(pygame.DIRECTION_RTL if script.right_to_left else pygame.DIRECTION_LTR)
        width, _ = font.size(text)
        if width == 0:  # pygame refuses to render it; which text has no width depends on the font and its size
            return pygame.Surface((0, 0)), 0
        return font.render(text, True, colour), font.get_ascent()

    def _find_font(self, letter: str) -> str | None:
        """The path of the best font that has the letter and its marks."""
        for path in _paths_in_order(families_for(letter)):
            face = self._face(path)
            if face and None not in face.get_metrics(INVISIBLE.sub("", letter)):
                return path
        return None


def _drawable(text: str) -> str:
    return _CONTROL_OR_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def _paths_in_order(favourites: tuple[str, ...]) -> Iterator[str]:
    """The fonts that we know to be good, and then all others: a system may name its fonts in its own language."""
    yield from _installed([*favourites, *LATIN.families])
    yield _PYGAMES_OWN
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


def _open_font(path: str, size: int) -> pygame.Font:
    if path == _PYGAMES_OWN:
        return pygame.Font(None, size * 3 // 2)  # pygame shrinks its own font to about two thirds
    return pygame.Font(path, size)
