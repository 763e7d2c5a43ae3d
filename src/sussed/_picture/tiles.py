"""What one cell of a board shows: a colour, the ink of a letter, and whatever lies over them."""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.grid import Cell, Grid
from sussed._picture.pixels import SAME_COLOUR, brightness, commonest_colour, cut_out, difference, joined_to_edge
from sussed._picture.shapes import ink_from

_HEIGHT = 48  # pixels, that every tile is scaled to
_INSIDE = 0.92  # of a tile's width and height: the rest may be its border
_FAINTEST_INK = 35  # in brightness, against the tile
_VIVID = 60  # the difference between the channels of a colour that is surely no grey
_LEAST_SHOWN = 0.12  # of a covered tile, for its colour to be told


class Tile(NamedTuple):
    colour: Array | None  # None if it is covered
    ink: Array  # from 0 to 1
    is_hidden: Array  # for each line of pixels, from the top

    @property
    def is_blank(self) -> bool:
        return not self.ink.any() and not self.is_hidden.any()

    @property
    def is_clear_letter(self) -> bool:
        return bool(self.ink.any() and not self.is_hidden.any())


def tiles_of(picture: Array, board: Grid) -> list[list[Tile]]:
    views = {cell: _view_of(picture, cell) for row in board for cell in row}
    tiles = {cell: _tile_in(view, commonest_colour(view[1::5, 1::5])) for cell, view in views.items()}
    # The commonest colour of any other cell may be that of a message.
    clear = {cell: tile.colour for cell, tile in tiles.items() if cell.is_found and not tile.is_hidden.any()}
    palette = np.array(list(clear.values())).reshape(-1, 3)
    rows = [[tiles[cell] if cell in clear else _covered_tile(views[cell], palette) for cell in row] for row in board]
    is_cut_off = board[-1][0].box.y > len(picture)
    shows_no_colour = all(tile.colour is None for tile in rows[-1])  # as the top of an empty row does
    return rows[:-1] if is_cut_off and shows_no_colour else rows


def _covered_tile(view: Array, palette: Array) -> Tile:
    vivid = view[np.ptp(view, axis=2) > _VIVID]
    if len(vivid):  # a message is black or white, so this is the tile's, though no other may have it
        palette = np.vstack([palette, np.median(vivid, axis=0)])
    shares = (difference(view[::2, ::2].reshape(-1, 1, 3), palette) < SAME_COLOUR).mean(axis=0)
    if shares.max(initial=0) < _LEAST_SHOWN:
        return Tile(None, np.zeros(view.shape[:2]), np.ones(_HEIGHT, np.bool_))
    return _tile_in(view, palette[shares.argmax()])


def _view_of(picture: Array, cell: Cell) -> Array:
    inside = cell.box._replace(width=cell.box.width * _INSIDE, height=cell.box.height * _INSIDE)
    return cut_out(picture, inside, round(_HEIGHT * inside.width / inside.height), _HEIGHT)


def _tile_in(view: Array, colour: Array) -> Tile:
    """A letter stands clear of its tile's edge. So whatever reaches the edge is no letter, or has one under it."""
    contrast = np.abs(brightness(view - colour))
    height, width = contrast.shape
    middle = np.s_[height // 4 : -height // 4, width // 4 : -width // 4]
    strongest = contrast[middle].max()
    is_foreign = joined_to_edge(contrast > max(_FAINTEST_INK, strongest / 4))

    is_hidden = np.zeros(height, np.bool_)
    if is_foreign[middle].any():  # a message hides the lines on which it reaches past the letter
        is_hidden = _widened(np.hstack([is_foreign[:, : width // 5], is_foreign[:, -width // 5 :]]).max(axis=1))
        contrast[is_hidden] = 0
    else:
        contrast[_widened(_widened(is_foreign).T).T] = 0
    strongest = contrast.max()
    ink = ink_from(contrast / strongest) if strongest > _FAINTEST_INK else np.zeros_like(contrast)
    return Tile(colour, ink, is_hidden)


def _widened(mask: Array) -> Array:
    """By a pixel up and down, to take in a blurred rim."""
    wider = mask.copy()
    wider[1:] |= mask[:-1]
    wider[:-1] |= mask[1:]
    return wider
