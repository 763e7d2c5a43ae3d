"""What is done to any picture, in NumPy alone, since the browser has nothing more."""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array

SAME_COLOUR = 24  # the most that two views of one colour differ by, out of 255
_LUMA = np.array([0.3, 0.59, 0.11], np.float32)


class Box(NamedTuple):
    """A rectangle, by its middle. It need not fall on whole pixels."""

    x: float
    y: float
    width: float
    height: float


def brightness(colours: Array) -> Array:
    return np.asarray(colours @ _LUMA)


def difference(one: Array, other: Array) -> Array:
    """Between colours: that of the channel in which they differ most."""
    apart = np.abs(one - other)
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


def commonest_colour(colours: Array) -> Array:
    colours = colours.reshape(-1, 3)
    is_same = difference(colours[:, None], colours) < SAME_COLOUR
    return np.asarray(np.median(colours[is_same[is_same.sum(axis=1).argmax()]], axis=0))


def cut_out(picture: Array, box: Box, width: int, height: int) -> Array:
    """The box, smoothly scaled to this size. Whatever lies outside the picture is 0."""
    rows, down = _weights(box.y, box.height, height, picture.shape[0])
    columns, across = _weights(box.x, box.width, width, picture.shape[1])
    part = picture[rows, columns].astype(np.float32)
    return np.moveaxis(np.tensordot(across, np.tensordot(down, part, 1), (1, 1)), 0, 1)


def _weights(middle: float, extent: float, count: int, limit: int) -> tuple[slice, Array]:
    """Along one axis: the old pixels that are needed, and how much of each goes into each new one."""
    step = extent / count
    reach = max(step, 1)
    centres = middle + (np.arange(count) - (count - 1) / 2) * step
    old = np.arange(int(centres[0] - reach) - 1, int(centres[-1] + reach) + 1)
    weights = np.maximum(0, 1 - np.abs(old + 0.5 - centres[:, None]) / reach)
    weights /= weights.sum(axis=1, keepdims=True)
    is_inside = (old >= 0) & (old < limit)
    first = max(0, int(old[0]))
    return slice(first, first + int(is_inside.sum())), weights[:, is_inside].astype(np.float32)


class Runs(NamedTuple):
    """The horizontal stretches of a mask. Those that are connected have the same `region`."""

    y: Array
    start: Array
    end: Array  # just past its last pixel
    region: Array


def connected_runs(mask: Array) -> Runs:
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts, ends = changes[::2], changes[1::2]

    # Wherever two runs lie one above the other, one of them starts within the other.
    pairs = []
    for neighbours in (starts - stride, starts + stride):
        other = np.searchsorted(starts, neighbours, "right") - 1
        touches = (other >= 0) & (neighbours < ends[other])
        pairs.append([np.flatnonzero(touches), other[touches]])
    one, other = np.concatenate(pairs, axis=1)

    # A region is named after its first run. Join the regions of touching runs until all agree.
    region = np.arange(len(starts))
    while (region[one] != region[other]).any():
        np.minimum.at(region, np.maximum(region[one], region[other]), np.minimum(region[one], region[other]))
        while (region != region[region]).any():
            region = region[region]
    return Runs(starts // stride, starts % stride, ends % stride, region)


def joined_to_edge(mask: Array) -> Array:
    """The parts of a mask that reach its edge."""
    framed = np.pad(mask, 1, constant_values=True)
    joined = np.zeros_like(framed)
    runs = connected_runs(framed)
    joined[framed] = np.repeat(runs.region == 0, runs.end - runs.start)
    return joined[1:-1, 1:-1]
