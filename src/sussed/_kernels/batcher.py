"""Batcher's sorting networks, for the few rows that are sorted in registers."""

from collections.abc import Iterator

Network = Iterator[tuple[int, int]]  # pairs of places to put in order, one after another


def merging(left: list[int], right: list[int]) -> Network:
    """Batcher's odd-even merge of two sorted runs, which leaves `left + right` sorted."""
    if len(left) == len(right) == 1:
        yield left[0], right[0]
    elif left and right:
        yield from merging(left[::2], right[::2])
        yield from merging(left[1::2], right[1::2])
        evens, odds = left[::2] + right[::2], left[1::2] + right[1::2]
        yield from ((min(pair), max(pair)) for pair in zip(odds, evens[1:], strict=False))


def sorting(places: list[int]) -> Network:
    if half := len(places) // 2:
        yield from sorting(places[:half])
        yield from sorting(places[half:])
        yield from merging(places[:half], places[half:])
