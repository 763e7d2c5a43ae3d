"""Telling letters by their shapes, which tools/build_shapes.py draws from fonts."""

import functools
from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.pixels import Box, cut_out
from sussed._words.languages import DATA

SHAPES = DATA / "shapes" / "shapes.npz"
SIDE = 20  # pixels, of a shape
_MARGIN = 1.15  # a shape's side over its letter's longer one
_SMALL_BLUR = 2.4  # pixels
_ZONES = 7  # across and down


def square_around(ink: Array) -> Box:
    """Where a letter's shape is cut from. `ink` runs from 0 to 1."""
    rows, columns = (np.flatnonzero(ink.max(axis=axis) > 0.5) for axis in (1, 0))
    side = _MARGIN * (max(rows[-1] - rows[0], columns[-1] - columns[0]) + 1)
    return Box((columns[0] + columns[-1] + 1) / 2, (rows[0] + rows[-1] + 1) / 2, side, side)


def shape_in(ink: Array, square: Box) -> Array:
    return cut_out(ink, square, SIDE, SIDE)


def blurred(shapes: Array) -> Array:
    """As they look in a small picture."""
    places = np.arange(SIDE, dtype=np.float32)
    blur = np.exp(-(((places - places[:, None]) / _SMALL_BLUR) ** 2))
    soft = blur @ shapes @ blur
    return ink_from(soft / soft.max(axis=(1, 2), keepdims=True))


def ink_from(contrast: Array) -> Array:
    """Both run from 0 to 1. The faintest is taken for noise."""
    return np.asarray(np.clip(contrast * 1.3 - 0.15, 0, 1))


def outlines(shapes: Array, is_seen: Array) -> Array:
    """For each shape: how much of its outline faces each way, zone by zone. Only the lines that are seen count.

    Unlike the pixels themselves, this changes little from a thin font to a bold one.
    """
    framed = np.pad(shapes, ((0, 0), (1, 1), (1, 1)))
    down, across = framed[:, 2:, 1:-1] - framed[:, :-2, 1:-1], framed[:, 1:-1, 2:] - framed[:, 1:-1, :-2]
    straight = np.abs(across) - np.abs(down)  # each slope is split between a straight way and a diagonal one
    diagonal = np.sqrt(np.float32(2)) * np.minimum(np.abs(across), np.abs(down))
    ways = []
    for sign in (1, -1):
        ways += [np.maximum(0, straight) * (sign * across > 0), np.maximum(0, -straight) * (sign * down > 0)]
        ways += [diagonal * ((sign * across > 0) & (down > 0)), diagonal * ((sign * across > 0) & (down < 0))]
    centres = np.linspace(1, SIDE - 2, _ZONES, dtype=np.float32)
    blur = np.exp(-(((np.arange(SIDE, dtype=np.float32) - centres[:, None]) / 2.2) ** 2))
    zones = np.sqrt((blur * is_seen) @ np.stack(ways, axis=1) @ blur.T).reshape(len(shapes), -1)
    zones -= zones.mean(axis=1, keepdims=True)
    return np.asarray(zones / np.maximum(np.linalg.norm(zones, axis=1, keepdims=True), 1e-6))


class Stored(NamedTuple):
    """One entry for each face in each font."""

    faces: list[str]
    sizes: Array  # the side of its square, over the size of the font
    shapes: Array


@functools.cache
def stored_shapes() -> Stored:
    with np.load(SHAPES) as file:
        shapes = file["shapes"]
        return Stored(file["faces"].tolist(), file["sizes"].astype(np.float32), shapes / np.float32(shapes.max()))
