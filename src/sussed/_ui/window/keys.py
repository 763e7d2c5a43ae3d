"""Drawing the keyboard."""

import functools
from collections.abc import Callable

from pygame import Rect

from sussed._game.keyboard import key_colours, keyboard
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._ui.window.palette import FILLS, INK, INKS, OUTLINE, PANEL, RAISED
from sussed._ui.window.scene import Button, Scene
from sussed._words.letters import Word

_GAP = 4


def key_rows(lexicon: Lexicon) -> tuple[Word, ...]:
    return keyboard(lexicon) or ((),)  # Enter and Erase need a row even where there are no letters


def draw_keys(scene: Scene, position: Position, press: Callable[[str], None], enter: Button, erase: Button) -> None:
    rows, area = key_rows(position.lexicon), scene.keys
    colours, letters = key_colours(position), position.lexicon.letters
    widest = max(*map(len, rows), len(rows[-1]) + 3)  # Enter and Erase are each a key and a half wide
    step = min(52, area.width / widest)
    height = area.height // max(3, len(rows))
    size = min(19, height * 2 // 3)
    for line, row in enumerate(rows):
        left, top = area.centerx - (len(row) * step - _GAP) / 2, area.top + line * height
        for index, (key, face) in enumerate(zip(row, letters.faces(row, whole=False), strict=True)):
            fill, ink = _fill_and_ink(colours.get(key))
            box = Rect(left + index * step, top, step - _GAP, height - _GAP)
            scene.button(box, Button(face, functools.partial(press, key)), fill, ink, size)
    for button, start in ((enter, left - 1.5 * step), (erase, left + len(rows[-1]) * step)):
        scene.button(Rect(start, top, 1.5 * step - _GAP, height - _GAP), button, OUTLINE, INK, 13)


def _fill_and_ink(colour: str | None) -> tuple[str, str]:
    if colour is None:
        return RAISED, INK
    if colour == "b":  # a grey tile's fill is too like that of an untried key
        return PANEL, OUTLINE
    return FILLS[colour], INKS[colour]
