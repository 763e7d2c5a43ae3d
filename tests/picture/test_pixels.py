"""The reader's own image processing, against the plain way."""

import numpy as np
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from sussed._picture.pixels import Box, connected_runs, cut_out, joined_to_edge

masks = arrays(np.bool_, array_shapes(min_dims=2, max_dims=2, max_side=9))


def flooded(mask):
    """The regions, each as a set of places."""
    left, regions = set(map(tuple, np.argwhere(mask).tolist())), []
    while left:
        region = [left.pop()]
        for y, x in region:
            beside = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= beside
            region += beside
        regions.append(frozenset(region))
    return set(regions)


@given(masks)
def test_connected_runs(mask):
    regions = {}
    for y, start, end, region in zip(*connected_runs(mask), strict=True):
        regions.setdefault(region, set()).update((y, x) for x in range(start, end))
    assert set(map(frozenset, regions.values())) == flooded(mask)


@given(masks)
def test_joined_to_edge(mask):
    height, width = mask.shape
    at_edge = [each for each in flooded(mask) if any(y in (0, height - 1) or x in (0, width - 1) for y, x in each)]
    assert set(map(tuple, np.argwhere(joined_to_edge(mask)).tolist())) == set().union(*at_edge)


def test_a_box_on_whole_pixels_is_cut_out_as_it_is_with_nothing_beyond_the_edge():
    picture = np.arange(12).reshape(3, 4)
    assert cut_out(picture, Box(x=3.5, y=1, width=3, height=2), 3, 2).tolist() == [[2, 3, 0], [6, 7, 0]]
