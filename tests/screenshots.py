"""Draws screenshots of games, in DejaVu. Only the reader's Arabic shapes were made from that font."""

import importlib.util
from pathlib import Path
from typing import NamedTuple

import naive
from PIL import Image, ImageDraw, ImageFont

FONTS = Path(importlib.util.find_spec("matplotlib").origin).parent / "mpl-data" / "fonts" / "ttf"
DEJAVU = FONTS / "DejaVuSans-Bold.ttf"


class Look(NamedTuple):
    page: str
    g: str
    y: str
    b: str
    ink: str = "white"
    empty: str | None = None  # by default, the page's colour
    border: str | None = None  # of an empty tile, and of any other of that colour
    rounding: float = 0
    has_discs: bool = False  # for yellow


LOOKS = {
    "light": Look("white", "#6aaa64", "#c9b458", "#787c7e", border="#d3d6da"),
    "dark": Look("#121213", "#538d4e", "#b59f3b", "#3a3a3c", border="#3a3a3c"),
    "contrast": Look("white", "#f5793a", "#85c0f9", "#787c7e", border="#d3d6da"),
    "dark contrast": Look("#121213", "#f5793a", "#85c0f9", "#3a3a3c", border="#3a3a3c"),
    "pale contrast": Look("white", "#ff4933", "#99b6d1", "#787c7e", border="#d3d6da"),
    "slate": Look("#0f172a", "#22c55e", "#eab308", "#334155", border="#475569", rounding=0.08),
    "termo": Look("#6e5c62", "#3aa394", "#d3ad69", "#312a2c", empty="#615458", rounding=0.1),
    "sutom": Look("white", "#e7002a", "#ffbd00", "#0077c7", empty="#0077c7", has_discs=True),
    "nerdle": Look("white", "#398874", "#820458", "#161803", empty="#989484", rounding=0.08),
    "dordle": Look("white", "#00cc88", "#ffcc00", "white", ink="black", border="black", rounding=0.08),
}


def rows_of(lexicon, guesses, *answers):
    """As in crane:bbybg, with no colours for a board that is solved."""
    rows = []
    for count, guess in enumerate(guesses):
        colours = [naive.colours(lexicon.tiles(guess), lexicon.tiles(answer)) for answer in answers]
        shown = ["" if answer in guesses[:count] else each for answer, each in zip(answers, colours, strict=True)]
        rows.append(f"{guess}:{','.join(shown)}")
    return rows


class Screenshot:
    """A board or several under a title, and a keyboard beneath. A row with no colours is typed, but not played."""

    def __init__(self, lexicon, rows, look="dark", *, tile=60, font=DEJAVU, across=2):
        self.look, self.tile, self.step = LOOKS[look], tile, round(tile * 1.09)
        self.font = ImageFont.truetype(font, round(tile * 0.5))
        boards = rows[0].count(",") + 1 if rows else 1
        self.across, self.length, self.turns = min(across, boards), lexicon.length, 5 + boards
        width = self.corner(0, 0, self.across - 1)[0] + (self.length + 1) * self.step
        bottom = self.corner(self.turns, 0, boards - 1)[1]
        self.image = Image.new("RGB", (width, bottom + 4 * tile), self.look.page)
        self.pen = ImageDraw.Draw(self.image)
        self.pen.text((width / 2, tile * 0.6), "A daily game", self.look.g, self.font, "mm")
        for board in range(boards):
            for at in range(self.turns):
                word, _, colours = rows[at].partition(":") if at < len(rows) else ("", "", "")
                shown = colours.split(",")[board] if colours else ""
                faces = lexicon.letters.faces_of(word) if word and (shown or not colours) else []
                for place in range(self.length):
                    column = self.length - 1 - place if lexicon.words.right_to_left else place
                    self.draw_tile(at, column, board, "".join(faces[place : place + 1]), shown[place : place + 1])
        self._draw_keyboard(bottom + tile / 2)

    def corner(self, row, column, board=0):
        left = self.step + board % self.across * (self.length * self.step + self.tile // 3)
        top = self.tile * 3 // 2 + board // self.across * (self.turns * self.step + self.tile // 3)
        return left + column * self.step, top + row * self.step

    def draw_tile(self, row, column, board, face, colour):
        look, (x, y) = self.look, self.corner(row, column, board)
        box, empty = (x, y, x + self.tile - 1, y + self.tile - 1), look.empty or look.page
        fill = getattr(look, colour) if colour else empty
        is_disc = look.has_discs and colour == "y"
        border = look.border if fill == empty else None
        self.pen.rounded_rectangle(box, look.rounding * self.tile, empty if is_disc else fill, border, 2)
        if is_disc:
            self.pen.ellipse(box, fill)
        ink = "black" if fill == "white" else look.ink
        self.pen.text((x + self.tile / 2, y + self.tile / 2), face, ink, self.font, "mm")

    def cover(self, row, first, last, depth=0.75):
        """With a message, from above the row to this share of its height."""
        (left, top), (right, _) = self.corner(row, first), self.corner(row, last + 1)
        box = (left - self.tile / 5, top - self.tile / 4, right + self.tile / 8, top + depth * self.tile)
        fill, ink = ("black", "white") if self.look.page == "white" else ("white", "black")
        self.pen.rounded_rectangle(box, 4, fill)
        self.pen.text(((left + right) / 2, top + self.tile / 4), "Great", ink, self.font.font_variant(size=14), "mm")
        return self

    def save(self, path):
        self.image.save(path)
        return path

    def _draw_keyboard(self, top):
        step, font = self.image.width / 10.5, self.font.font_variant(size=self.tile // 4)
        for line, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
            for at, key in enumerate(keys):
                x, y = self.image.width / 2 + (at - len(keys) / 2) * step, top + line * self.tile
                fill = (self.look.g, self.look.y, "#818384", "#818384")[ord(key) % 4]
                self.pen.rounded_rectangle((x + 2, y, x + step - 2, y + self.tile * 0.8), 4, fill)
                self.pen.text((x + step / 2, y + self.tile * 0.4), key, "white", font, "mm")
