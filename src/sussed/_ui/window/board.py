"""Drawing the game: the rows played, the word that is being typed, and the keyboard."""

import functools
import math
from collections.abc import Callable

import pygame
from pygame import Rect

from sussed._game import Lexicon, Position
from sussed._game.keyboard import key_colours, keyboard
from sussed._sentences import window as say
from sussed._ui.window.draft import Draft
from sussed._ui.window.scene import ACCENT, FAINT, INK, OUTLINE, PANEL, RAISED, Button, Scene

# A fill and an ink, by colour. A grey tile's fill would be too like that of an untried key.
_TILES = {"g": ("#2e9e5b", INK), "y": ("#e9b820", "#1b1b1b"), "b": ("#3b4058", "#c3c8e0")}
_KEYS = _TILES | {"b": (PANEL, OUTLINE), "untried": (RAISED, INK)}
_KEY_GAP = 4
_TILE_SECONDS, _STAGGER_SECONDS = 0.36, 0.14  # a tile's turn, and the wait for the next tile's
_MOST_ROWS, _ROWS_WITHOUT_LIMIT = 12, 6  # a longer game scrolls
_LARGEST_STEP = 68
_NOTE_WIDTH = 62  # beside a row, for the count of words left


def flip_seconds(position: Position) -> float:
    """How long a row takes to turn over."""
    return _TILE_SECONDS + _STAGGER_SECONDS * (position.lexicon.length - 1)


def draw_board(scene: Scene, position: Position, draft: Draft, hint: str, seconds: float) -> None:
    """The last row was played so many seconds ago."""
    lexicon, played = position.lexicon, len(position.rows)
    is_over = position.won or position.turns_left == 0
    places = row_places(scene.field, min(_MOST_ROWS, position.turns or _ROWS_WITHOUT_LIMIT), lexicon.length)
    rows_in_use = played if is_over else played + 1
    first = max(0, rows_in_use - len(places))
    for row, place in enumerate(places, first):
        if row < played:
            _draw_played(scene, _after_row(position, row), place, seconds if row == played - 1 else math.inf)
            continue
        boxes = _tile_boxes(place, lexicon)
        filled = _draw_draft(scene, boxes, draft, hint) if row == played else 0
        for box in boxes[filled:]:
            _draw_tile(scene, box, "", PANEL, INK, outline=RAISED)


def draw_keys(scene: Scene, position: Position, press: Callable[[str], None], enter: Button, erase: Button) -> None:
    rows, area = keyboard(position.lexicon) or ((),), scene.keys  # Enter and Erase need a row, letters or none
    colours, letters = key_colours(position), position.lexicon.letters
    widest = max(*map(len, rows), len(rows[-1]) + 3)  # Enter and Erase are each a key and a half wide
    step = min(52, area.width / widest)
    height = area.height // max(3, len(rows))
    size = min(19, height * 2 // 3)
    for line, row in enumerate(rows):
        left, top = area.centerx - (len(row) * step - _KEY_GAP) / 2, area.top + line * height
        for index, (key, face) in enumerate(zip(row, letters.faces(row, whole=False), strict=True)):
            box = Rect(left + index * step, top, step - _KEY_GAP, height - _KEY_GAP)
            scene.button(box, Button(face, functools.partial(press, key)), *_KEYS[colours.get(key, "untried")], size)
    for button, start in ((enter, left - 1.5 * step), (erase, left + len(rows[-1]) * step)):
        scene.button(Rect(start, top, 1.5 * step - _KEY_GAP, height - _KEY_GAP), button, OUTLINE, INK, 13)


def row_places(field: Rect, rows: int, length: int) -> list[Rect]:
    """Where each row goes. Many rows stand in two columns, if that makes their tiles larger."""

    def step_with(columns: int) -> int:
        # A single column has room for notes on both sides, so that it stands in the middle.
        across = (field.width - 2 * _NOTE_WIDTH) // (columns * length)
        return min(_LARGEST_STEP, across, field.height // math.ceil(rows / columns))

    columns = max((1, 2), key=step_with) if rows > 8 else 1
    step, lines = step_with(columns), math.ceil(rows / columns)
    column_width = step * length + _NOTE_WIDTH
    width = step * length if columns == 1 else 2 * column_width
    left = field.centerx - width // 2
    top = field.centery - step * lines // 2
    return [
        Rect(left + row // lines * column_width, top + row % lines * step, step * length, step) for row in range(rows)
    ]


def _tile_boxes(place: Rect, lexicon: Lexicon) -> list[Rect]:
    """In reading order."""
    step = place.height
    margin = 3 if step > 40 else 2
    boxes = [Rect(place.left + column * step, place.top, step, step) for column in range(lexicon.length)]
    boxes = [box.inflate(-2 * margin, -2 * margin) for box in boxes]
    return boxes[::-1] if lexicon.words.right_to_left else boxes


def _after_row(position: Position, row: int) -> Position:
    while position.before and len(position.rows) > row + 1:
        position = position.before
    return position


def _draw_played(scene: Scene, position: Position, place: Rect, seconds: float) -> None:
    """The position's last row."""
    lexicon, (guess, colours) = position.lexicon, position.rows[-1]
    tiles = zip(_tile_boxes(place, lexicon), lexicon.letters.faces_of(guess), colours, strict=True)
    for index, (box, face, colour) in enumerate(tiles):
        turned = min(1, max(0, (seconds - index * _STAGGER_SECONDS) / _TILE_SECONDS))
        if turned < 0.5:  # halfway, a tile is edge on
            _draw_tile(scene, box, face, PANEL, INK, outline=OUTLINE, turned=turned)
        else:
            _draw_tile(scene, box, face, *_TILES[colour], turned=turned)

    notes = [guess] if lexicon.letters.keep_spelling else []  # its tiles are hard to read as a word
    if not position.won and seconds >= flip_seconds(position):
        notes.append(say.left(count=len(position.candidates or position.others)))
    for line, note in enumerate(notes):
        box = Rect(place.right, place.centery - 9 * len(notes) + 18 * line, _NOTE_WIDTH, 18)
        scene.text(note, box, 14 if note == guess else 12, FAINT)


def _draw_draft(scene: Scene, boxes: list[Rect], draft: Draft, hint: str) -> int:
    """Returns the count of tiles drawn. A hint is faint, and tiles that are being composed have a bright edge."""
    letters, typed = draft.lexicon.letters, draft.preview
    word = typed or hint
    faces = letters.faces_of(word, whole=len(letters.tiles(word)) == len(boxes))
    for index, (box, face) in enumerate(zip(boxes, faces, strict=False)):
        is_composed = bool(typed) and index >= len(draft.tiles)
        _draw_tile(scene, box, face, PANEL, INK if typed else FAINT, outline=ACCENT if is_composed else OUTLINE)
    return len(faces)


def _draw_tile(
    scene: Scene, box: Rect, face: str, fill: str, ink: str, *, outline: str | None = None, turned: float = 1
) -> None:
    tile = pygame.Surface(box.size, pygame.SRCALPHA)
    radius = min(9, box.height // 5)
    pygame.draw.rect(tile, fill, tile.get_rect(), border_radius=radius)
    if outline:
        pygame.draw.rect(tile, outline, tile.get_rect(), 2, border_radius=radius)
    scene.text(face, tile.get_rect(), box.height * 11 // 20, ink, tile)
    if turned < 1:
        tile = pygame.transform.smoothscale(tile, (box.width, round(box.height * abs(math.cos(math.pi * turned)))))
    scene.screen.blit(tile, tile.get_rect(center=box.center))
