"""Numbering the buckets that one guess makes."""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array, Uint32s
from sussed._kernels.signatures import step, wide


class Labeller(NamedTuple):
    """Scratch space and results of `label_buckets`. A slot is a place in a hash table of codes."""

    keys: Uint32s  # per slot: the code that it last held
    counts: Uint32s  # per slot: zero between calls
    ends: Uint32s  # per slot: free for the caller
    labels: Uint32s  # per member: its bucket's slot
    homes: Uint32s  # per bucket: its slot
    sizes: Uint32s  # per bucket: its number of members


def new_labeller(members: int) -> Labeller:
    """Room for any set of up to this many members."""
    slots = max(1024, 1 << (2 * members).bit_length())
    return Labeller(*(np.zeros(size, np.uint32) for size in (slots, slots, slots, members, members + 1, members)))


@step
def label_buckets(table: Array, members: Array, guess: int, labeller: Labeller) -> int:
    """List the buckets in order of first appearance, and return how many there are."""
    keys, counts, _, labels, homes, sizes = labeller
    wrap = np.uint32(len(keys) - 1)
    count = np.uint64(0)
    for index in range(len(members)):  # a loop of their own lets these loads wait for memory side by side
        labels[index] = table[np.uint32(members[index]), np.uint32(guess)]
    for index in range(len(members)):
        code = labels[index]
        slot = np.uint32(code & wrap)
        # Keys outlive the call, so that short words, whose codes never collide, never branch here.
        while keys[slot] != code:
            if counts[slot]:
                slot = np.uint32((slot + 1) & wrap)
            else:
                keys[slot] = code
        labels[index] = homes[count] = slot
        count += np.uint64(counts[slot] == 0)
        counts[slot] += 1
    for bucket in range(wide(count)):
        sizes[bucket] = counts[homes[bucket]]
        counts[homes[bucket]] = 0
    return wide(count)
