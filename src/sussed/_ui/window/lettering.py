"""Text as a picture. Pygame draws one script in one font and direction at a time, so a line is drawn in runs."""

import functools
import itertools

import pygame
import regex

from sussed._ui.window.fonts import PYGAMES_OWN, Fonts, drawable
from sussed._ui.window.scripts import Script, script_of

_LETTER = regex.compile(r"\X")  # with its marks
# In font sizes. Capitals are then in the middle of the picture, with room for two marks above and a tail below.
_HEIGHT, _BASELINE = 2.2, 1.46


class Lettering:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.render = functools.lru_cache(2000)(self._render)
        self._font = functools.lru_cache(64)(_open_font)

    def _render(self, text: str, size: int, colour: str) -> pygame.Surface:
        """A picture of any text, at least a pixel wide.

        Runs go from left to right, as the window's sentences are English and only quote words of other scripts.
        """
        size = max(1, size)
        runs = itertools.groupby(_LETTER.findall(drawable(text)), self._style)
        drawn = [self._run("".join(letters), script, path, size, colour) for (script, path), letters in runs]
        width = sum(image.get_width() for image, _ in drawn)
        line = pygame.Surface((max(1, width), round(_HEIGHT * size)), pygame.SRCALPHA)
        left = 0
        for image, ascent in drawn:
            line.blit(image, (left, round(_BASELINE * size) - ascent))
            left += image.get_width()
        return line

    def _style(self, letter: str) -> tuple[Script, str]:
        path = self.fonts.path_for(letter) or self.fonts.path_for(letter[0])
        return script_of(letter[0]), path or PYGAMES_OWN

    def _run(self, text: str, script: Script, path: str, size: int, colour: str) -> tuple[pygame.Surface, int]:
        """Its picture, and how far down that its baseline is."""
        font = self._font(path, size)
        font.set_script(script.tag)
        font.set_direction(pygame.DIRECTION_RTL if script.right_to_left else pygame.DIRECTION_LTR)
        width, _ = font.size(text)
        if width == 0:  # pygame refuses to render it; which text has no width depends on the font and its size
            return pygame.Surface((0, 0)), 0
        return font.render(text, True, colour), font.get_ascent()


def _open_font(path: str, size: int) -> pygame.Font:
    if path == PYGAMES_OWN:
        return pygame.Font(None, size * 3 // 2)  # pygame shrinks its own font to about two thirds
    return pygame.Font(path, size)
