"""Choosing which buckets of the openers are swept in batches, and which of them share one."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator

import numpy as np

from sussed._exact.kernels.batch import MOST_GAIN, SETS, new_batch, sweep_batch
from sussed._exact.kernels.cache import MISSING, NO_ROW, find, peaks_of
from sussed._exact.kernels.objectives import TOTAL
from sussed._exact.kernels.passes import UNFINISHED, likely_bound, members_of, split
from sussed._exact.kernels.state import BOUND, Node, Search, write_key
from sussed._kernels.arrays import Array, Int64Matrix, Int64s
from sussed._kernels.signatures import kernel

_FEWEST = 28  # a smaller bucket is as quickly swept by itself, with borrowed ceilings
_SETS_POWER = 0.25  # so that keeping sets counts for less than ruling answers out; tried on `en-original`
_FACTS = 32  # each gives two traits, and 64 fill a number
_USUAL_BRANCHES = 165  # those of `en`, to which `likely_bound` is fitted. With more, sets split better.


def sweep_together(
    search: Search, root: Node, budgets: Iterable[tuple[int, int]], should_stop: Callable[[], bool]
) -> None:
    """Sweep the large buckets of these openers, each given with its budget. Their searches then find the bounds."""
    tables, room = search.tables, np.zeros((len(root.members), 2), np.int64)
    if tables.table.itemsize > 2:  # words of more than ten tiles have too many codes to give each a row
        return
    traits = _traits_of(tables.places[:, tables.columns].T)
    list_for = list_unswept.given(search, root, traits, room, math.sqrt(root.branches / _USUAL_BRANCHES))
    lists = []
    for opener, budget in budgets:
        lists.append(room[: list_for(opener, budget)].copy())
        if should_stop():
            return
    listed = np.concatenate(lists)
    entries, first_places = np.unique(listed[:, 0], return_index=True)
    sweep = sweep_batch.given(search, new_batch(tables, root.branches + 1))
    for batch in _batches(_bits_of(listed[first_places, 1]), _bits_of(traits)):
        sweep(entries[batch])
        if should_stop():
            return


def _traits_of(answers: Array) -> Array:
    """For each answer, a bit for each of its traits, such as having an e, or having none in place 2.

    They affirm and deny the facts that divide the answers most evenly.
    """
    at_places = answers[:, :, None] == np.argsort(-np.bincount(answers.ravel()), kind="stable")[:_FACTS]
    facts = np.hstack([at_places.any(axis=1), at_places.reshape(len(answers), -1)])
    evenest = np.resize(np.argsort(abs(facts.mean(axis=0) - 0.5), kind="stable"), _FACTS)
    bits = np.hstack([facts[:, evenest], ~facts[:, evenest]])
    return np.packbits(np.ascontiguousarray(bits)).view(np.int64)


def _bits_of(traits: Array) -> Array:
    """One column for each trait."""
    return np.unpackbits(traits.view(np.uint8)).reshape(-1, 2 * _FACTS).view(np.bool_)


def _batches(set_traits: Array, answer_traits: Array) -> Iterator[Array]:
    """The sets, in batches that hold few answers between them. Both arguments say who has each trait."""

    def full_batches(sets: Array, answers: Array) -> Generator[Array, None, Array]:
        """Narrow them trait by trait, for as long as a batch stays full. It returns the sets that are left over."""
        share_ruled_out = 1 - answers.mean(axis=0)
        while True:
            sets_kept = set_traits[sets].sum(axis=0, dtype=np.int32)
            merits = np.where(sets_kept >= SETS, share_ruled_out * sets_kept**_SETS_POWER, 0)
            if not merits.any():
                break
            trait = merits.argmax()  # a good one rules out many answers and few sets
            has_it = set_traits[sets, trait]
            left_over = yield from full_batches(sets[has_it], answers[answers[:, trait]])
            sets = np.concatenate([left_over, sets[~has_it]])
        while len(sets) >= SETS:
            yield sets[:SETS]
            sets = sets[SETS:]
        return sets

    last = yield from full_batches(np.arange(len(set_traits)), answer_traits)
    if len(last):
        yield last


@kernel
def list_unswept(
    search: Search, root: Node, traits: Int64s, listed: Int64Matrix, freedom: float, opener: int, budget: int
) -> int:
    """List the opener's largest buckets, until their sweeps are likely to take it to the budget. Returns their number.

    Each is listed as its cache entry, and the `traits` that all its members share.
    """
    tables, cache, stack = search.tables, search.cache, search.stack
    grouped, buckets, key = stack.grouped[0], stack.buckets[0], stack.keys[1]
    count, bound = split(search, root, TOTAL, opener, budget)
    if count == UNFINISHED:  # it has reached the budget already
        return 0
    shortfall, unswept = float(budget - bound), 0
    for bucket in range(count):
        inside = members_of(grouped, buckets, bucket)
        if shortfall <= 0 or len(inside) < _FEWEST:
            break
        shortfall -= likely_bound(tables.masses, inside, freedom) - buckets[bucket, BOUND]
        if min(len(inside), root.branches + 1) >= MOST_GAIN:
            continue  # its gain might not fit in a batch's digits
        length = write_key(tables, key, stack.path[:1], inside, TOTAL, min(root.turns - 1, len(inside)))
        entry = find(cache, key[:length], True)
        if entry != MISSING and peaks_of(cache, entry) == NO_ROW:
            shared = -1
            for index in range(len(inside)):
                shared &= traits[inside[index]]
            listed[unswept, 0], listed[unswept, 1] = entry, shared
            unswept += 1
    return unswept
