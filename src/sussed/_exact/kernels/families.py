"""Families: words that agree in all places but one, such as bills, fills and hills. They are why a set has no tree.

A member's odd tile changes the colours only of the guess's tiles that equal it. So two members share a bucket only if
neither changes any: a guess peels a few single words off, and the rest stay together. A strategy for a set also wins
any part of the set, so a family with no tree refutes every set that holds it.
"""

import numpy as np

from sussed._exact.kernels.state import Tables
from sussed._kernels.arrays import MIXER, Array
from sussed._kernels.signatures import step


def family_table(answers: Array) -> Array:
    """For each answer and place, a number for the family that differs there. Answers are tiles, one word a row.

    The numbers come from a hash. They only choose which subsets are tried: `is_family` looks at the tiles.
    """
    length = answers.shape[1]
    factors = np.full(length, MIXER, np.uint64).cumprod()
    terms = (answers.astype(np.uint64) + np.uint64(1)) * factors
    without_each_place = terms.sum(axis=1, keepdims=True) - terms
    return np.unique(without_each_place.ravel(), return_inverse=True)[1].reshape(-1, length).astype(np.int32)


@step
def is_family(tables: Tables, members: Array) -> bool:
    places, columns = tables.places, tables.columns
    odd_places = 0
    for place in range(len(places)):
        tile = places[place, columns[members[0]]]
        for index in range(1, len(members)):
            if places[place, columns[members[index]]] != tile:
                odd_places += 1
                break
    return odd_places <= 1


@step
def family_capacity(buckets: int, turns: int) -> int:
    """The largest family that can have a tree, if no guess makes more than so many buckets.

    Each guess peels at most buckets - 1 members off, and the last turn wins one of those that are left.
    """
    return (turns - 1) * (buckets - 1) + 1


@step
def list_families(tables: Tables, members: Array, turns: int, tally: Array, listed: Array) -> int:
    """List the families that may well have no tree, each as a member and its odd place. `tally` is zero between calls.

    Candidates peel off one a turn. Where no clue binds, some probe nearly always peels off two.
    """
    peeled = 1 if tables.binding else 2
    families, larger_than = tables.families, family_capacity(peeled + 1, turns)
    for index in range(len(members)):
        for place in range(families.shape[1]):
            tally[np.uint32(families[np.uint32(members[index]), place])] += 1
    count = 0
    for index in range(len(members)):
        for place in range(families.shape[1]):
            family = np.uint32(families[np.uint32(members[index]), place])
            if tally[family] > larger_than and count < len(listed):
                listed[count, 0], listed[count, 1] = index, place
                count += 1
            tally[family] = 0
    return count


@step
def gather_family(families: Array, members: Array, first: int, place: int, family: Array) -> int:
    """Write the members that differ from the one at index `first` only in this place, and return their number."""
    wanted, size = families[members[first], place], 0
    for index in range(first, len(members)):
        family[size] = members[index]
        size += families[members[index], place] == wanted
    return size
