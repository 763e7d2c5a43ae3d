"""Numbering the buckets that one guess makes."""

from typing import NamedTuple

import numpy as np

from sussed._search.jit import step, wide
from sussed._search.lanes import Array


class Labeller(NamedTuple):
    """Scratch space and results of `label_buckets`."""

    slots: Array  # a hash table from code to bucket number plus one, all zero between calls
    homes: Array  # per bucket: its slot
    codes: Array  # per bucket: its colour code
    sizes: Array  # per bucket: its number of members
    labels: Array  # per member: its bucket


def new_labeller(members: int) -> Labeller:
    """Room for any set of up to this many members."""
    slots = max(256, 1 << (2 * members).bit_length())
    return Labeller(*(np.zeros(size, np.int64) for size in (slots, members, members, members, members)))


@step
def label_buckets(table: Array, members: Array, guess: int, labeller: Labeller) -> int:
    """Number the buckets in order of first appearance, and return how many there are."""
    slots, homes, codes, sizes, labels = labeller
    wrap = len(slots) - 1
    count = 0
    for index in range(len(members)):
        code = wide(table[members[index], guess])
        slot = code & wrap
        while slots[slot] and codes[slots[slot] - 1] != code:
            slot = (slot + 1) & wrap
        if not slots[slot]:
            homes[count], codes[count], sizes[count] = slot, code, 0
            count += 1
            slots[slot] = count
        labels[index] = slots[slot] - 1
        sizes[slots[slot] - 1] += 1
    for bucket in range(count):
        slots[homes[bucket]] = 0
    return count
