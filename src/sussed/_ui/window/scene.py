"""Drawing the window. Each frame draws everything, and notes what can be clicked."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from sussed._game.keyboard import key_colours, keyboard
from sussed._game.position import Position
from sussed._ui.window.fonts import Fonts
from sussed._words.letters import Word

FLIP_SECONDS, FLIP_STAGGER = 0.36, 0.14

_BACKGROUND, _PANEL, _RAISED, _OUTLINE = "#14182a", "#1e2440", "#343d66", "#4a5487"
_INK, _FAINT, _ACCENT, _WARNING = "#f4f6ff", "#8f98c4", "#6c7bff", "#ffb3a7"
_FILLS = {"g": "#2e9e5b", "y": "#e9b820", "b": "#3b4058"}
_INKS = {"g": _INK, "y": "#1b1b1b", "b": "#c3c8e0"}
_GAP, _MOST_ROWS = 6, 8


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    lit: bool = False


class Scene:
    def __init__(self, screen: pygame.Surface, fonts: Fonts) -> None:
        self.screen, self.fonts = screen, fonts
        self.targets: list[tuple[Rect, Button]] = []
        screen.fill(_BACKGROUND)
        width, height = screen.get_size()
        self.top = Rect(16, 12, width - 32, 38)
        self.controls = Rect(width // 2 - 210, height - 54, 420, 40)
        self.keys = Rect(10, height - 228, width - 20, 162)
        self.status = Rect(10, self.keys.top - 38, width - 20, 30)
        self.field = Rect(64, 68, width - 128, self.status.top - 74)

    def buttons(self, area: Rect, buttons: Sequence[Button], size: int = 15) -> None:
        step = (area.width + _GAP) / len(buttons)
        for index, button in enumerate(buttons):
            box = Rect(area.left + index * step, area.top, step - _GAP, area.height)
            self._button(box, button, _ACCENT if button.lit else _RAISED, _INK, size)

    def menu(self, buttons: Sequence[Button]) -> None:
        """Choices in three columns, over everything below the top bar."""
        area = Rect(self.top.left, self.top.bottom + 10, self.top.width, self.controls.bottom - self.top.bottom - 10)
        self.targets = [target for target in self.targets if target[0].bottom <= area.top]
        self.screen.fill(_BACKGROUND, Rect(0, area.top, *self.screen.get_size()))
        pygame.draw.rect(self.screen, _PANEL, area, border_radius=12)
        width, step = (area.width - 18) // 3, min(52, (area.height - 18) // math.ceil(len(buttons) / 3))
        for index, button in enumerate(buttons):
            self.buttons(
                Rect(area.left + 12 + index % 3 * width, area.top + 12 + index // 3 * step, width - _GAP, step - _GAP),
                [button],
                14,
            )

    def message(self, text: str, *, warning: bool) -> None:
        self._text(text, self.status, 16, _WARNING if warning else _INK)

    def board(self, position: Position, draft: Word, *, ghost: bool, flipping: float, counts: Sequence[int]) -> None:
        """The rows played, the last `flipping` seconds into its turn, and below them the draft."""
        lexicon, played = position.lexicon, len(position.rows)
        rows = min(_MOST_ROWS, position.turns or 6) + (position.turns_left == 0 and bool(draft))
        step = min(68, self.field.width // lexicon.length, self.field.height // rows)
        left, top = self.field.centerx - (step * lexicon.length - _GAP) // 2, self.field.centery - step * rows // 2
        first = max(0, played + (bool(draft) or position.turns_left != 0) - rows)
        for line, row in enumerate(range(first, first + rows)):
            tiles = lexicon.tiles(position.rows[row].guess) if row < played else draft if row == played else ()
            faces = lexicon.letters.faces(tiles, whole=len(tiles) == lexicon.length)
            for place in range(lexicon.length):
                column = lexicon.length - 1 - place if lexicon.words.right_to_left else place
                box = Rect(left + column * step, top + line * step, step - _GAP, step - _GAP)
                turned = (flipping - place * FLIP_STAGGER) / FLIP_SECONDS if row == played - 1 else 1
                colour = position.rows[row].colours[place] if row < played and turned >= 0.5 else None
                face = faces[place] if place < len(faces) else ""
                self._tile(box, face, colour, _FAINT if ghost and row == played else _INK, min(1, max(0, turned)))
            if row < len(counts):
                self._text(
                    f"{counts[row]:,} left",
                    Rect(left + lexicon.length * step, top + line * step, 62, step - _GAP),
                    12,
                    _FAINT,
                )

    def keyboard(self, position: Position, press: Callable[[str], None], enter: Button, erase: Button) -> None:
        rows, colours, letters = [*keyboard(position.lexicon)] or [()], key_colours(position), position.lexicon.letters
        step = min(52, self.keys.width / max(*map(len, rows), len(rows[-1]) + 3))
        height = self.keys.height // max(3, len(rows))
        for line, row in enumerate(rows):
            left, top = self.keys.centerx - (len(row) * step - 4) / 2, self.keys.top + line * height
            for index, (key, face) in enumerate(zip(row, letters.faces(row, whole=False), strict=True)):
                fill, ink = {None: (_RAISED, _INK), "b": (_PANEL, _OUTLINE)}.get(
                    colour := colours.get(key), (_FILLS[colour or "b"], _INKS[colour or "b"])
                )
                button = Button(face, functools.partial(press, key))
                self._button(Rect(left + index * step, top, step - 4, height - 5), button, fill, ink, 18)
        for button, start in ((enter, left - 1.5 * step), (erase, left + len(rows[-1]) * step)):
            self._button(Rect(start, top, 1.5 * step - 4, height - 5), button, _OUTLINE, _INK, 13)

    def _tile(self, box: Rect, face: str, colour: str | None, ink: str, turned: float) -> None:
        tile = pygame.Surface(box.size, pygame.SRCALPHA)
        pygame.draw.rect(tile, _FILLS[colour] if colour else _PANEL, tile.get_rect(), border_radius=9)
        if not colour:
            pygame.draw.rect(tile, _OUTLINE if face else _RAISED, tile.get_rect(), 2, border_radius=9)
        self._text(face, tile.get_rect(), box.height * 11 // 20, _INKS[colour] if colour else ink, tile)
        if turned < 1:
            tile = pygame.transform.smoothscale(tile, (box.width, round(box.height * abs(math.cos(math.pi * turned)))))
        self.screen.blit(tile, tile.get_rect(center=box.center))

    def _button(self, box: Rect, button: Button, fill: str, ink: str, size: int) -> None:
        hovered = box.collidepoint(pygame.mouse.get_pos())
        pygame.draw.rect(self.screen, pygame.Color(fill).lerp(_INK, 0.12 * hovered), box, border_radius=7)
        self._text(button.label, box, size, ink)
        self.targets.append((box, button))

    def _text(self, text: str, box: Rect, size: int, ink: str, onto: pygame.Surface | None = None) -> None:
        if text:
            image = self.fonts.render(text, size, ink)
            if image.get_width() > box.width - 6:
                image = self.fonts.render(text, size * (box.width - 6) // image.get_width(), ink)
            (onto or self.screen).blit(image, image.get_rect(center=box.center))
