"""A row or column at the rim of a board that is covered or cut off. It has no patches, but some colour still shows."""

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.pixels import SAME_COLOUR, Box, commonest_colour, difference

_SAMPLES = 10  # across a cell, and down it
_LEAST_SHOWN = 0.1  # of such a line
_MOST_TILES = 60  # whose colours are looked for


def colour_around(picture: Array, cells: list[Box]) -> Array | None:
    """The commonest in these cells, unless they all lie outside the picture."""
    colours = np.concatenate([_samples(picture, cell).reshape(-1, 3) for cell in cells])
    return commonest_colour(colours) if len(colours) else None


def colours_of_tiles(picture: Array, tiles: Array, page_colour: Array | None) -> Array:
    """Without the page's own colour, which tells nothing."""
    some = tiles[:: len(tiles) // _MOST_TILES + 1]
    colours = np.array([commonest_colour(_samples(picture, Box(*tile))) for tile in some])
    return colours if page_colour is None else colours[difference(colours, page_colour) >= SAME_COLOUR]


def shows_tiles(picture: Array, line: list[Box], colours: Array) -> bool:
    return bool(np.mean([_shown_share(_samples(picture, cell), colours) for cell in line]) >= _LEAST_SHOWN)


def _shown_share(samples: Array, colours: Array) -> float:
    """Only whole lines of a tile's colour count, as a title may be written in that colour."""
    is_tile = difference(samples[:, :, None], colours).min(axis=2, initial=SAME_COLOUR) < SAME_COLOUR / 2
    return float(is_tile[is_tile.sum(axis=1) >= 0.8 * samples.shape[1]].sum() / _SAMPLES**2)


def _samples(picture: Array, cell: Box) -> Array:
    """Colours from all over a cell, line by line, less any that lie outside the picture."""
    offsets = np.linspace(-0.45, 0.45, _SAMPLES)
    down, across = (cell.y + offsets * cell.height).astype(int), (cell.x + offsets * cell.width).astype(int)
    down, across = down[(down >= 0) & (down < picture.shape[0])], across[(across >= 0) & (across < picture.shape[1])]
    return np.asarray(picture[np.ix_(down, across)], np.int16)
