"""Sweeping the large buckets of many openers together, so that each opener's search finds their bounds in the cache."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from sussed._exact.kernels.batch import CODES, SETS, list_unswept, new_batch, sweep_batch
from sussed._exact.kernels.state import Node, Search
from sussed._kernels.arrays import Array

_SETS_POWER = 0.25  # so that keeping sets counts for less than ruling answers out; tried on `en-original`
_TRAIT_TILES = 16  # a rarer tile tells little


def sweep_together(
    search: Search, root: Node, budgets: Iterable[tuple[int, int]], should_stop: Callable[[], bool]
) -> None:
    """Sweep the large buckets of these openers, each given with its budget."""
    tables, room = search.tables, np.zeros((CODES, 2), np.int64)
    if tables.table.itemsize > 1:  # a batch reads eight one-byte codes as one 64-bit number
        return
    traits = _traits_of(tables.places[:, tables.columns].T)
    list_for = list_unswept.given(search, root, traits, room)
    listed = np.concatenate([room[: list_for(opener, budget)].copy() for opener, budget in budgets])
    entries, first_places = np.unique(listed[:, 0], return_index=True)
    sweep = sweep_batch.given(search, new_batch(tables))
    for batch in _batches(_bits_of(listed[first_places, 1]), _bits_of(traits)):
        sweep(entries[batch])
        if should_stop():
            return


def _traits_of(answers: Array) -> Array:
    """For each answer, two bits for each common tile: that it has the tile, and that it lacks it."""
    traits = np.zeros(len(answers), np.int64)
    for tile in np.argsort(-np.bincount(answers.ravel()), kind="stable")[:_TRAIT_TILES]:
        traits = 4 * traits + np.where((answers == tile).any(axis=1), 2, 1)
    return traits


def _bits_of(traits: Array) -> Array:
    """One row for each trait."""
    return np.asarray(traits >> np.arange(2 * _TRAIT_TILES)[:, None] & 1, np.bool_)


def _batches(set_traits: Array, answer_traits: Array) -> Iterator[Array]:
    """The sets, in batches that hold few answers between them. Both arguments say who has each trait.

    A batch is narrowed trait by trait, for as long as it stays full. A good trait rules out many answers and few sets.
    """
    is_waiting = np.ones(set_traits.shape[1], np.bool_)
    while is_waiting.any():
        sets, answers = np.flatnonzero(is_waiting), np.arange(answer_traits.shape[1])
        while True:
            sets_kept = np.count_nonzero(set_traits.take(sets, axis=1), axis=1)
            share_ruled_out = 1 - answer_traits.take(answers, axis=1).mean(axis=1)
            merits = np.where(sets_kept >= SETS, share_ruled_out * sets_kept**_SETS_POWER, 0)
            if not merits.any():
                break
            trait = merits.argmax()
            sets, answers = sets[set_traits[trait, sets]], answers[answer_traits[trait, answers]]
        is_waiting[sets[:SETS]] = False
        yield sets[:SETS]
