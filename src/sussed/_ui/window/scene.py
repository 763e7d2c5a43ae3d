"""One drawing of the window: where its parts go, its text and its buttons, and what can be clicked."""

import math
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from sussed._ui.window.lettering import Lettering

BACKGROUND, PANEL, RAISED, OUTLINE = "#14182a", "#1e2440", "#343d66", "#4a5487"
INK, FAINT, ACCENT, WARNING = "#f4f6ff", "#8f98c4", "#6c7bff", "#ffb3a7"
LEAST_WIDTH, LEAST_HEIGHT = 460, 560

_GAP, _MENU_COLUMNS = 6, 3

Point = tuple[int, int]


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    lit: bool = False
    span: float = 1  # its width, beside that of the others in its row


class Target(NamedTuple):
    box: Rect
    button: Button


class Scene:
    def __init__(self, screen: pygame.Surface, lettering: Lettering, pointer: Point | None, *, key_rows: int) -> None:
        self.screen, self.lettering, self.pointer = screen, lettering, pointer
        self.targets: list[Target] = []
        screen.fill(BACKGROUND)
        # A tiling window manager may ignore the least size. The scene is then cut off, as its tiles would not fit.
        width, height = max(LEAST_WIDTH, screen.get_width()), max(LEAST_HEIGHT, screen.get_height())
        keys_height = min(max(162, 38 * key_rows), height * 3 // 8)  # many rows of keys must leave room for the board
        self.top = Rect(16, 12, width - 32, 38)
        self.controls = Rect(width // 2 - 210, height - 54, 420, 40)
        self.keys = Rect(10, self.controls.top - 8 - keys_height, width - 20, keys_height)
        self.status = Rect(10, self.keys.top - 40, width - 20, 36)
        self.field = Rect(10, 62, width - 20, self.status.top - 62)

    def target_at(self, point: Point | None) -> Target | None:
        if point is None:
            return None
        return next((target for target in self.targets if target.box.collidepoint(point)), None)

    def buttons(self, area: Rect, buttons: Sequence[Button], size: int = 15) -> None:
        unit = (area.width + _GAP) / sum(button.span for button in buttons)
        left = float(area.left)
        for button in buttons:
            box = Rect(left, area.top, unit * button.span - _GAP, area.height)
            self.button(box, button, ACCENT if button.lit else RAISED, INK, size)
            left += unit * button.span

    def menu(self, buttons: Sequence[Button], advice: str) -> None:
        """Choices in columns, to be read downwards, in all the room below the top bar."""
        area = Rect(self.top.left, self.top.bottom + 10, self.top.width, self.controls.bottom - self.top.bottom - 10)
        pygame.draw.rect(self.screen, PANEL, area, border_radius=12)
        footer = Rect(area.left, area.bottom - 30, area.width, 26)
        self.text(advice, footer, 13, FAINT)
        lines = max(1, math.ceil(len(buttons) / _MENU_COLUMNS))
        width, height = (area.width - 18) // _MENU_COLUMNS, min(52, (footer.top - area.top - 12) // lines)
        for index, button in enumerate(buttons):
            column, line = divmod(index, lines)
            left, top = area.left + 12 + column * width, area.top + 12 + line * height
            self.buttons(Rect(left, top, width - _GAP, height - _GAP), [button], 14)

    def message(self, text: str, *, warning: bool) -> None:
        """On two lines, if one is too short."""
        ink, box = WARNING if warning else INK, self.status
        if self.lettering.render(text, 16, ink).get_width() < box.width:
            self.text(text, box, 16, ink)
            return
        first, *rest = textwrap.wrap(text, len(text) * 3 // 5) or [""]
        upper = Rect(box.left, box.top, box.width, box.height // 2)
        self.text(first, upper, 14, ink)
        self.text(" ".join(rest), upper.move(0, upper.height), 14, ink)

    def composition(self, text: str) -> None:
        """An input method's unfinished text, underlined as it is in other programs."""
        drawn = self.text(text, self.status, 20, INK)
        pygame.draw.rect(self.screen, ACCENT, Rect(drawn.left, self.status.bottom - 4, drawn.width, 2))

    def button(self, box: Rect, button: Button, fill: str, ink: str, size: int) -> None:
        is_hovered = self.pointer is not None and box.collidepoint(self.pointer)
        shade = pygame.Color(fill).lerp(INK, 0.12) if is_hovered else fill
        pygame.draw.rect(self.screen, shade, box, border_radius=7)
        self.text(button.label, box, size, ink)
        self.targets.append(Target(box, button))

    def text(self, text: str, box: Rect, size: int, ink: str, onto: pygame.Surface | None = None) -> Rect:
        """Centred in the box, and smaller if it is too wide. Returns where it was drawn."""
        image, room = self.lettering.render(text, size, ink), box.width - 6
        if image.get_width() > room:
            image = self.lettering.render(text, size * room // image.get_width(), ink)
        return (onto or self.screen).blit(image, image.get_rect(center=box.center))
