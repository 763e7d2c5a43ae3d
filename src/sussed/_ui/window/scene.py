"""Drawing the window. A scene draws everything afresh, and notes what can be clicked."""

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
LEAST_WIDTH, LEAST_HEIGHT = 460, 560

_BACKGROUND, _PANEL, _RAISED, _OUTLINE = "#14182a", "#1e2440", "#343d66", "#4a5487"
_INK, _FAINT, _ACCENT, _WARNING = "#f4f6ff", "#8f98c4", "#6c7bff", "#ffb3a7"
_FILLS = {"g": "#2e9e5b", "y": "#e9b820", "b": "#3b4058"}
_INKS = {"g": _INK, "y": "#1b1b1b", "b": "#c3c8e0"}
_GAP, _MOST_ROWS, _MENU_COLUMNS = 6, 8, 3

Point = tuple[int, int]


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    lit: bool = False


class Target(NamedTuple):
    box: Rect
    button: Button


class Scene:
    def __init__(self, screen: pygame.Surface, fonts: Fonts, pointer: Point | None) -> None:
        self.screen, self.fonts, self.pointer = screen, fonts, pointer
        self.targets: list[Target] = []
        screen.fill(_BACKGROUND)
        # A tiling window manager may ignore the least size. The scene is then cut off, as its tiles would not fit.
        width, height = max(LEAST_WIDTH, screen.get_width()), max(LEAST_HEIGHT, screen.get_height())
        self.top = Rect(16, 12, width - 32, 38)
        self.controls = Rect(width // 2 - 210, height - 54, 420, 40)
        self.keys = Rect(10, height - 228, width - 20, 162)
        self.status = Rect(10, self.keys.top - 38, width - 20, 30)
        self.field = Rect(64, 68, width - 128, self.status.top - 74)

    def target_at(self, point: Point | None) -> Target | None:
        if point is None:
            return None
        return next((target for target in self.targets if target.box.collidepoint(point)), None)

    def buttons(self, area: Rect, buttons: Sequence[Button], size: int = 15) -> None:
        step = (area.width + _GAP) / len(buttons)
        for index, button in enumerate(buttons):
            box = Rect(area.left + index * step, area.top, step - _GAP, area.height)
            self._button(box, button, _ACCENT if button.lit else _RAISED, _INK, size)

    def menu(self, buttons: Sequence[Button]) -> None:
        """Choices in columns, over everything below the top bar."""
        area = Rect(self.top.left, self.top.bottom + 10, self.top.width, self.controls.bottom - self.top.bottom - 10)
        self.targets = [target for target in self.targets if target.box.bottom <= area.top]
        self.screen.fill(_BACKGROUND, Rect(0, area.top, *self.screen.get_size()))
        pygame.draw.rect(self.screen, _PANEL, area, border_radius=12)
        lines = math.ceil(len(buttons) / _MENU_COLUMNS)
        width, height = (area.width - 18) // _MENU_COLUMNS, min(52, (area.height - 18) // lines)
        for index, button in enumerate(buttons):
            line, column = divmod(index, _MENU_COLUMNS)
            left, top = area.left + 12 + column * width, area.top + 12 + line * height
            self.buttons(Rect(left, top, width - _GAP, height - _GAP), [button], 14)

    def message(self, text: str, *, warning: bool) -> None:
        self._text(text, self.status, 16, _WARNING if warning else _INK)

    def board(self, position: Position, draft: Word, *, ghost: bool, flipping: float, counts: Sequence[int]) -> None:
        """The rows played, the last `flipping` seconds into its turn, and below them the draft."""
        lexicon, played = position.lexicon, len(position.rows)
        has_next_row = position.turns_left != 0 or bool(draft)
        rows = min(_MOST_ROWS, position.turns or 6)
        if position.turns_left == 0 and draft:
            rows += 1  # for the word that was not found
        rows_in_use = played + 1 if has_next_row else played
        first = max(0, rows_in_use - rows)  # a long game scrolls
        step = min(68, self.field.width // lexicon.length, self.field.height // rows)
        side = step - _GAP
        left = self.field.centerx - (step * lexicon.length - _GAP) // 2
        for row in range(first, first + rows):
            top = self.field.centery - step * rows // 2 + (row - first) * step
            if row < played:
                tiles, colours = lexicon.tiles(position.rows[row].guess), position.rows[row].colours
            else:
                tiles, colours = (draft if row == played else ()), ""
            faces = lexicon.letters.faces(tiles, whole=len(tiles) == lexicon.length)
            ink = _FAINT if ghost and row == played else _INK
            for place in range(lexicon.length):
                column = lexicon.length - 1 - place if lexicon.words.right_to_left else place
                turned = _share_turned(flipping, place) if row == played - 1 else 1
                colour = colours[place] if colours and turned >= 0.5 else None  # halfway, a tile is edge on
                face = faces[place] if place < len(faces) else ""
                self._tile(Rect(left + column * step, top, side, side), face, colour, ink, turned)
            if row < len(counts):
                self._text(f"{counts[row]:,} left", Rect(left + lexicon.length * step, top, 62, side), 12, _FAINT)

    def keyboard(self, position: Position, press: Callable[[str], None], enter: Button, erase: Button) -> None:
        rows = keyboard(position.lexicon) or ((),)  # Enter and Erase need a row even where there are no letters
        colours, letters = key_colours(position), position.lexicon.letters
        widest = max(*map(len, rows), len(rows[-1]) + 3)  # Enter and Erase are each a key and a half wide
        step = min(52, self.keys.width / widest)
        height = self.keys.height // max(3, len(rows))
        for line, row in enumerate(rows):
            left, top = self.keys.centerx - (len(row) * step - 4) / 2, self.keys.top + line * height
            for index, (key, face) in enumerate(zip(row, letters.faces(row, whole=False), strict=True)):
                fill, ink = _key_fill_and_ink(colours.get(key))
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
        is_hovered = self.pointer is not None and box.collidepoint(self.pointer)
        shade = pygame.Color(fill).lerp(_INK, 0.12) if is_hovered else fill
        pygame.draw.rect(self.screen, shade, box, border_radius=7)
        self._text(button.label, box, size, ink)
        self.targets.append(Target(box, button))

    def _text(self, text: str, box: Rect, size: int, ink: str, onto: pygame.Surface | None = None) -> None:
        if text:
            image = self.fonts.render(text, size, ink)
            if image.get_width() > box.width - 6:
                image = self.fonts.render(text, size * (box.width - 6) // image.get_width(), ink)
            (onto or self.screen).blit(image, image.get_rect(center=box.center))


def _share_turned(seconds: float, place: int) -> float:
    """How far a tile has turned over, from 0 to 1, this long after its row was played."""
    return min(1, max(0, (seconds - place * FLIP_STAGGER) / FLIP_SECONDS))


def _key_fill_and_ink(colour: str | None) -> tuple[str, str]:
    if colour is None:
        return _RAISED, _INK
    if colour == "b":  # a grey tile's fill is too like that of an untried key
        return _PANEL, _OUTLINE
    return _FILLS[colour], _INKS[colour]
