"""Finding the grids of tiles in a picture.

A tile is a patch of one colour. Some are always missed, under a message or in a blur. So the patches only tell where
the rows and columns are, and every cell of that grid is then read.
"""

import itertools
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.outer_lines import colour_around, colours_of_tiles, shows_tiles
from sussed._picture.pixels import Box, connected_runs, difference

_FLATNESSES = (6, 14, 32)  # the most that neighbouring pixels of one patch differ by, from a clean picture to a rough
_SMALLEST_TILE = 8  # pixels
_NARROWEST, _WIDEST = 0.7, 2.0  # a tile's width over its height
_ALIKE = 0.12  # the share by which the sizes of tiles differ, as an empty one is found within its border
_MOST_PATCHES = 600
_UPPER_SHARE = 0.5  # of the tiles, that tell where the columns are. Lower ones may be keys.


class Cell(NamedTuple):
    box: Box
    is_found: bool  # whether a patch was seen here. Otherwise its place is only inferred.


Grid = list[list[Cell]]  # row by row, each from the left


class _Lines(NamedTuple):
    """The middles of the rows or of the columns, and the size of a tile that way."""

    places: list[float]
    size: float

    @classmethod
    def through(cls, places: Array, size: float, least_later: float) -> "_Lines":
        """Groups tiles into lines, by their places along one axis.

        The first line needs a third as many tiles as the fullest, and later ones need the share `least_later`.
        """
        places = np.sort(places)
        groups = np.split(places, np.flatnonzero(np.diff(places) > size / 8) + 1)
        most = max(map(len, groups))
        groups = list(itertools.dropwhile(lambda group: len(group) <= most / 3, groups))
        return cls([float(np.median(group)) for group in groups if len(group) > most * least_later], size)

    @property
    def step(self) -> float:
        gaps = [gap for gap in np.diff(self.places) if self.size * 0.9 < gap < self.size * 1.5]
        return float(np.median(gaps)) if gaps else self.size * 1.1

    @property
    def beyond(self) -> list[float]:
        """Where a line before the first would be, and one after the last."""
        return [self.places[0] - self.step, self.places[-1] + self.step]

    def with_more(self, places: list[float]) -> "_Lines":
        return _Lines(sorted(self.places + places), self.size)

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


class Layout(NamedTuple):
    grids: list[Grid]  # from left to right, and then downwards. They include their empty rows.
    page_colour: Array | None = None  # beside them, if the picture shows that
    has_room_below: bool = False  # for another row


def layout_of(picture: Array) -> Layout:
    tiles = _tiles_in(picture)
    if not len(tiles):
        return Layout([])
    width, height = np.median(tiles[:, 2:], axis=0)
    foot_of_upper = np.quantile(tiles[:, 1], _UPPER_SHARE) + height / 2
    columns = _Lines.through(tiles[tiles[:, 1] < foot_of_upper, 0], width, least_later=1 / 3)
    tiles = tiles[np.abs(tiles[:, [0]] - columns.places).min(axis=1) < width / 6]
    rows = _Lines.through(tiles[:, 1], height, least_later=1 / 6)  # perhaps only one board is still unsolved

    def boxes(xs: list[float], ys: list[float]) -> list[Box]:
        return [Box(x, y, width, height) for x in xs for y in ys]

    (above, below), sides = rows.beyond, columns.beyond
    page_colour = colour_around(picture, boxes(sides, rows.places[:4]) + boxes(columns.places[:1], rows.beyond))
    colours = colours_of_tiles(picture, tiles, page_colour)
    has_room_below = below + height / 2 < len(picture)  # then any colours there are a keyboard's
    ends = [above] if has_room_below else [above, below]
    rows = rows.with_more([y for y in ends if shows_tiles(picture, boxes(columns.places, [y]), colours)])
    upper_rows = [y for y in rows.places if y < foot_of_upper] or rows.places
    columns = columns.with_more([x for x in sides if shows_tiles(picture, boxes([x], upper_rows), colours)])

    def cell(x: float, y: float) -> Cell:
        """A tile of the winning row may bounce far from its place. A patch above the first row is a message instead."""
        reach = height / 8 if y == rows.places[0] else height / 2
        near = tiles[(np.abs(tiles[:, 0] - x) < width / 4) & (np.abs(tiles[:, 1] - y) < reach)]
        return Cell(Box(x, np.median(near[:, 1]) if len(near) else y, width, height), is_found=len(near) > 0)

    boards = itertools.product(rows.by_board(leeway=1 / 8), columns.by_board(leeway=1 / 16))
    return Layout([[[cell(x, y) for x in xs] for y in ys] for ys, xs in boards], page_colour, has_room_below)


def _tiles_in(picture: Array) -> Array:
    if min(picture.shape[:2]) < _SMALLEST_TILE:
        return np.empty((0, 4))
    signed = picture.astype(np.int16)
    roughness = np.maximum(difference(signed[:-1, :-1], signed[:-1, 1:]), difference(signed[:-1, :-1], signed[1:, :-1]))
    return _tiles_among(np.concatenate([_patches(roughness <= most) for most in _FLATNESSES]))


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
    is_in_column = (is_a_row_apart & (across < width / 10)).any(axis=1)
    is_staggered = (is_a_row_apart & (across > width / 4) & (across < width * 3 / 4)).any(axis=1)
    is_key = is_staggered & ~is_in_column  # a board's last row may be staggered against the keys beneath it
    worth = width * height * (is_beside.any(axis=1) & ~is_key) * np.where(is_in_column, 2, 1)
    totals = (is_alike * worth).sum(axis=1)
    return patches[is_alike[totals.argmax()] & ~is_key] if totals.any() else patches[:0]
