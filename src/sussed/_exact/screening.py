"""Sweeping the large buckets of many openers together, so that each opener's search finds their bounds in the cache."""

from collections.abc import Iterable, Iterator

import numpy as np

from sussed._exact.kernels.batch import CODES, SETS, list_unswept, new_batch, sweep_batch
from sussed._exact.kernels.state import Search, Tables
from sussed._kernels.arrays import Array

_TRAIT_TILES = 31  # at two bits each, they fit in a positive integer


def can_sweep_together(tables: Tables) -> bool:
    return tables.winning < CODES - 1


def sweep_together(search: Search, branches: int, turns: int, budgets: Iterable[tuple[int, int]]) -> Iterator[None]:
    """Sweep the large buckets of these openers, each given with its budget. It yields after each batch."""
    tables, room = search.tables, np.zeros((CODES, 2), np.int64)
    traits = _traits_of(tables.places[:, tables.columns].T)
    list_for = list_unswept.given(search, np.arange(len(traits), dtype=np.int32), traits, room, branches)
    listed = np.concatenate([room[: list_for(opener, turns, budget)].copy() for opener, budget in budgets])
    entries, first_places = np.unique(listed[:, 0], return_index=True)
    entries = entries[np.argsort(listed[first_places, 1], kind="stable")]
    sweep = sweep_batch.given(search, new_batch(tables))
    for start in range(0, len(entries), SETS):
        sweep(entries[start : start + SETS])
        yield


def _traits_of(answers: Array) -> Array:
    """For each answer, two bits for each common tile, the commonest first: that it has the tile, and that it lacks it.

    Sets that are sorted by the bits which all their members share lie beside sets that hold much the same answers.
    """
    traits = np.zeros(len(answers), np.int64)
    for tile in np.argsort(-np.bincount(answers.ravel()), kind="stable")[:_TRAIT_TILES]:
        traits = 4 * traits + np.where((answers == tile).any(axis=1), 2, 1)
    return traits
