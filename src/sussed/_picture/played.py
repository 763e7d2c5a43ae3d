"""Which rows of the boards were played, and their colours."""

from typing import NamedTuple

import numpy as np

from sussed._game.colours import GREY, UNSETTLED, is_win
from sussed._kernels.arrays import Array
from sussed._picture.hues import NEUTRAL, hue_of, meanings
from sussed._picture.pixels import SAME_COLOUR, commonest_colour, difference
from sussed._picture.shapes import square_around
from sussed._picture.tiles import Tile

Rows = list[list[Tile]]

_SAME_SHADE = 10  # out of 255. A typed row's grey may be only twice that from a played row's.
_DOT = 0.3  # ink that is smaller than this share of its row's largest letter only holds a place


class SeenRow(NamedTuple):
    """A row on one board, from the left."""

    tiles: list[Tile]
    colours: str  # UNSETTLED where the picture does not tell
    may_be_unplayed: bool = False  # its word may only have been typed


def played_rows(boards: list[Rows], page_colour: Array | None) -> list[list[SeenRow]]:
    """For each board, up to its win or its first empty row."""
    blank = [tile.colour for rows in boards for row in rows for tile in row if tile.is_blank]
    unplayed_colours = [] if page_colour is None else [page_colour]
    if blank:
        unplayed_colours.append(np.median(np.array(blank), axis=0))
    boards = [up_to_first_gap(rows) for rows in boards]
    look = _Look(boards, unplayed_colours)
    return [look.read(rows) for rows in boards]


def up_to_first_gap(rows: Rows) -> Rows:
    """Below the gap there may be a keyboard. Empty rows above the first word stay, as something may hide theirs."""
    is_filled = [not _is_unfilled(row) for row in rows] + [False]
    return rows[: is_filled.index(False, is_filled.index(True))] if any(is_filled) else []


def _is_unfilled(row: list[Tile]) -> bool:
    """Whether it is empty or half typed. Sutom puts a dot on each tile that has no letter yet."""
    sizes = [square_around(tile.ink).width if tile.is_clear_letter else 0 for tile in row]
    lacking = sum(not tile.is_hidden.any() and size <= _DOT * max(sizes) for tile, size in zip(row, sizes, strict=True))
    return lacking > len(row) / 2 or (lacking > 0 and _is_one_shade(row))


class _Look:
    """What the colours of one picture stand for."""

    def __init__(self, boards: list[Rows], unplayed_colours: list[Array]) -> None:
        self._unplayed_colours, self._has_several_boards = unplayed_colours, len(boards) > 1
        # A last row of one shade may only be typed, so it tells nothing of the game's colours.
        sure_rows = [row for rows in boards for row in rows if row is not rows[-1] or not _is_one_shade(row)]
        self._sure_colours = [tile.colour for row in sure_rows for tile in row if tile.colour is not None]
        painted = [colour for colour in self._sure_colours if not self._looks_unplayed(colour)]
        self._hues = set(map(hue_of, painted))
        neutral = [colour for colour in self._sure_colours if hue_of(colour) == NEUTRAL]
        self._grey = commonest_colour(np.array(neutral)) if neutral else None

        # In Sutom and Dordle, a grey tile looks like an empty one. In Wordle, such a tile has yet to turn.
        earlier = [tile.colour for rows in boards for row in rows[:-1] for tile in row if tile.colour is not None]
        has_coloured_empty_tiles = any(hue_of(colour) != NEUTRAL for colour in unplayed_colours[-1:])
        is_evident = any(map(self._looks_unplayed, earlier)) or self._has_several_boards or has_coloured_empty_tiles
        self._grey_looks_empty = is_evident and (self._grey is None or self._looks_unplayed(self._grey))

    def read(self, rows: Rows) -> list[SeenRow]:
        seen = [SeenRow(row, "".join(map(self._colour_of, row))) for row in rows]
        if wins := [count for count, row in enumerate(seen, 1) if is_win(row.colours)]:
            return seen[: wins[0]]
        if not seen or not _is_one_shade(rows[-1]):
            return seen
        is_played = self._is_played(np.median(np.array([tile.colour for tile in rows[-1]]), axis=0))
        if is_played is None:
            return [*seen[:-1], seen[-1]._replace(may_be_unplayed=True)]
        return seen if is_played else seen[:-1]

    def _is_played(self, shade: Array) -> bool | None:
        """Of a last row that is all of this shade. None if the picture does not tell."""
        if self._looks_unplayed(shade):
            return None if self._grey_looks_empty else False
        if any(difference(shade, colour) < _SAME_SHADE for colour in self._sure_colours):
            return True
        if hue_of(shade) != NEUTRAL:
            return None
        if self._grey is not None:
            return False  # a played row would have that grey
        return None if self._has_several_boards else True

    def _colour_of(self, tile: Tile) -> str:
        if tile.colour is None:
            return UNSETTLED
        if self._looks_unplayed(tile.colour):
            return GREY if self._grey_looks_empty else UNSETTLED
        hue = hue_of(tile.colour)
        if hue == NEUTRAL and self._grey is not None and difference(tile.colour, self._grey) >= SAME_COLOUR:
            return UNSETTLED  # it may be a pale or a dimmed colour
        return meanings(self._hues | {hue})[hue]

    def _looks_unplayed(self, colour: Array) -> bool:
        return any(difference(colour, unplayed) < _SAME_SHADE for unplayed in self._unplayed_colours)


def _is_one_shade(row: list[Tile]) -> bool:
    colours = [tile.colour for tile in row if tile.colour is not None]
    return len(colours) == len(row) and bool(np.ptp(np.array(colours), axis=0).max() < SAME_COLOUR)
