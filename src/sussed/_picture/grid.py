"""Finding the boards in a picture.

A tile is a patch of one colour. Some are always missed, under a message or in a blur. So the patches only tell where
the rows and columns are, and every cell of that grid is then read.
"""

import itertools
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.pixels import SAME_COLOUR, Box, commonest_colour, connected_runs, difference

_FLATNESSES = (6, 14, 32)  # the most that neighbouring pixels of one patch differ by, from a clean picture to a rough
_SMALLEST_TILE = 8  # pixels
_NARROWEST, _WIDEST = 0.7, 2.0  # a tile's width over its height
_ALIKE = 0.12  # the share by which the sizes of tiles differ, as an empty one is found within its border
_MOST_PATCHES = 600
_SAMPLES = 10  # across a cell, and down it
_LEAST_SHOWN = 0.1  # of a row or column that has no patches


class Cell(NamedTuple):
    box: Box
    is_found: bool  # whether a patch was seen here. Otherwise its place is only inferred.


Board = list[list[Cell]]  # row by row, each from the left


class _Lines(NamedTuple):
    """The middles of the rows or of the columns, and the size of a tile that way."""

    places: list[float]
    size: float

    @classmethod
    def through(cls, places: Array, size: float, least_later: float) -> "_Lines":
        """From the first with a third as many tiles as the fullest. After it, the share `least_later` will do."""
        places = np.sort(places)
        groups = np.split(places, np.flatnonzero(np.diff(places) > size / 8) + 1)
        most = max(map(len, groups))
        groups = list(itertools.dropwhile(lambda group: len(group) <= most / 3, groups))
        return cls([float(np.median(group)) for group in groups if len(group) > most * least_later], size)

    @property
    def step(self) -> float:
        gaps = [gap for gap in np.diff(self.places) if self.size * 0.9 < gap < self.size * 1.5]
        return float(np.median(gaps)) if gaps else self.size * 1.1

    def by_board(self, leeway: float) -> list[list[float]]:
        """A board's lines are evenly spaced, to within `leeway` steps. A gap of several whole steps is missed lines."""
        step, boards = self.step, [self.places[:1]]
        for place in self.places[1:]:
            last = boards[-1][-1]
            steps = max(1, round((place - last) / step))
            if abs(place - last - steps * step) < max(1.6, leeway * step):
                boards[-1] += [place - step * back for back in reversed(range(steps))]
            elif place - last > step:
                boards.append([place])
            elif place - last > step * 2 / 3:  # most of its tiles are in mid-bounce
                boards[-1].append(last + step)
        return boards


def boards_in(picture: Array) -> list[Board]:
    """From left to right, and then downwards. They include their empty rows."""
    if min(picture.shape[:2]) < _SMALLEST_TILE:
        return []
    signed = picture.astype(np.int16)
    roughness = np.maximum(difference(signed[:-1, :-1], signed[:-1, 1:]), difference(signed[:-1, :-1], signed[1:, :-1]))
    tiles = _tiles_among(np.concatenate([_patches(roughness <= most) for most in _FLATNESSES]))
    if not len(tiles):
        return []
    width, height = np.median(tiles[:, 2:], axis=0)
    columns = _Lines.through(tiles[:, 0], width, least_later=1 / 3)
    tiles = tiles[np.abs(tiles[:, [0]] - columns.places).min(axis=1) < width / 6]
    rows = _Lines.through(tiles[:, 1], height, least_later=1 / 6)  # perhaps only one board is still unsolved
    rows, columns = _with_outer_lines(picture, tiles, rows, columns)

    def cell(x: float, y: float) -> Cell:
        """The winning row bounces, so a tile may be far from its place. Over the first row, that is a message."""
        reach = height / 8 if y == rows.places[0] else height / 2
        near = tiles[(np.abs(tiles[:, 0] - x) < width / 4) & (np.abs(tiles[:, 1] - y) < reach)]
        return Cell(Box(x, np.median(near[:, 1]) if len(near) else y, width, height), is_found=len(near) > 0)

    boards = itertools.product(rows.by_board(leeway=1 / 8), columns.by_board(leeway=1 / 16))
    return [[[cell(x, y) for x in xs] for y in ys] for ys, xs in boards]


def _patches(is_flat: Array) -> Array:
    """Those that could be tiles, the largest first, each as the four numbers of a Box."""
    runs = connected_runs(is_flat)
    left, top, right, bottom = runs.start.copy(), runs.y, runs.end.copy(), runs.y.copy()
    np.minimum.at(left, runs.region, runs.start)
    np.maximum.at(right, runs.region, runs.end)
    np.maximum.at(bottom, runs.region, runs.y)
    area = np.bincount(runs.region, runs.end - runs.start, len(left))  # 0 but for a region's first run
    width, height = right - left + 1, bottom - top + 2  # the last pixel of a patch is not flat
    has_shape = (height >= _SMALLEST_TILE) & (width > _NARROWEST * height) & (width < _WIDEST * height)
    chosen = np.flatnonzero(has_shape & (area > width * height / 4))
    chosen = chosen[np.argsort(-area[chosen])[:_MOST_PATCHES]]
    return np.column_stack([left + width / 2, top + height / 2, width, height])[chosen].astype(np.float32)


def _tiles_among(patches: Array) -> Array:
    """The patches of that size which covers most of the picture in rows and columns."""
    x, y, width, height = patches.T
    across, down, wider, taller = (np.abs(each[:, None] - each) for each in (x, y, width, height))
    is_alike = (wider <= _ALIKE * width + 1) & (taller <= _ALIKE * height + 1)
    is_beside = is_alike & (down < height / 10) & (across > width * 0.9) & (across < width * 1.5)
    is_a_row_apart = is_alike & (down > height * 0.9) & (down < height * 1.5)
    is_key = (is_a_row_apart & (across > width / 4) & (across < width * 3 / 4)).any(axis=1)  # keys are staggered
    is_in_column = (is_a_row_apart & (across < width / 10)).any(axis=1)
    worth = width * height * (is_beside.any(axis=1) & ~is_key) * np.where(is_in_column, 2, 1)
    totals = (is_alike * worth).sum(axis=1)
    return patches[is_alike[totals.argmax()] & ~is_key] if totals.any() else patches[:0]


def _with_outer_lines(picture: Array, tiles: Array, rows: _Lines, columns: _Lines) -> tuple[_Lines, _Lines]:
    """A row or column that is covered or cut off has no patches, but some of its colour still shows."""
    width, height, ys, xs = columns.size, rows.size, rows.places, columns.places
    above, below = ys[0] - rows.step, ys[-1] + rows.step
    left, right = xs[0] - columns.step, xs[-1] + columns.step

    def samples(x: float, y: float) -> Array:
        """Colours from all over a cell, line by line, less any that lie outside the picture."""
        offsets = np.linspace(-0.45, 0.45, _SAMPLES)
        down, across = (y + offsets * height).astype(int), (x + offsets * width).astype(int)
        down, across = (
            down[(down >= 0) & (down < picture.shape[0])],
            across[(across >= 0) & (across < picture.shape[1])],
        )
        return np.asarray(picture[np.ix_(down, across)], np.int16)

    palette = np.array([commonest_colour(samples(x, y)) for x, y, _, _ in tiles[:: len(tiles) // 60 + 1]])
    beside_corner = [(left, ys[0]), (right, ys[0]), (left, above), (right, above), (xs[0], above), (xs[0], below)]
    around = np.concatenate([samples(x, y).reshape(-1, 3) for x, y in beside_corner])
    if len(around):  # the page's own colour tells nothing
        palette = palette[difference(palette, commonest_colour(around)) >= SAME_COLOUR]

    def shown_share(colours: Array) -> float:
        """Of a cell. Only whole lines of a tile's colour count, as a title may be written in that colour."""
        is_tile = difference(colours[:, :, None], palette).min(axis=2, initial=SAME_COLOUR) < SAME_COLOUR / 2
        return float(is_tile[is_tile.sum(axis=1) >= 0.8 * colours.shape[1]].sum() / _SAMPLES**2)

    def shows_tiles(xs: list[float], ys: list[float]) -> bool:
        return bool(np.mean([shown_share(samples(x, y)) for x in xs for y in ys]) >= _LEAST_SHOWN)

    is_cut_off = below + height / 2 > len(picture)  # otherwise those colours are a keyboard's
    more_ys = [y for y in ([above, below] if is_cut_off else [above]) if shows_tiles(xs, [y])]
    more_xs = [x for x in (left, right) if shows_tiles([x], ys)]
    return _Lines(sorted(ys + more_ys), height), _Lines(sorted(xs + more_xs), width)
