"""Hard and strict mode inside the search: the clues of a position, and the guesses that obey them.

A fact is a set of guesses: those with a tile in a place, or those with at least so many copies of a
tile. A clue is twice a fact's number, plus one if the fact must be false.
"""

import numpy as np

from sussed._kernels.arrays import WIDTH, Array
from sussed._kernels.signatures import step, wide

# The kinds of clue, a bit each. The game's own rules say which of them bind in each mode.
AT, NOT_AT, AT_LEAST, AT_MOST = 1, 2, 4, 8


def fact_table(places: Array, alphabet: int) -> Array:
    """For each fact, one bit per guess. Row `2 * (tile * length + i)` is place i; the next, i + 1 copies."""
    length, columns = places.shape
    facts = np.zeros((alphabet, length, 2, columns // WIDTH), np.int64)
    for tile in np.unique(places):
        present = places == tile
        copies = present.sum(axis=0) > np.arange(length)[:, None]
        facts[tile] = np.packbits(np.stack([present, copies], axis=1), axis=2, bitorder="little").view(np.int64)
    return facts.reshape(-1, columns // WIDTH)


@step
def add_clues(clues: Array, count: int, places: Array, guess: int, code: int, binding: int) -> int:
    """Merge what a row demands into the first `count` clues, kept sorted, and return the new count."""
    length = places.shape[0]
    coloured_places = 0
    for place in range(length - 1, -1, -1):
        fact, is_green = 2 * (places[place, guess] * length + place), code % 3 == 2
        if binding & (AT if is_green else NOT_AT):
            count = _insert(clues, count, 2 * fact + (not is_green))
        coloured_places |= (code % 3 != 0) << place
        code //= 3
    for place in range(length):
        tile = places[place, guess]
        before = copies = 0
        for other in range(length):
            if places[other, guess] == tile and coloured_places >> other & 1:
                copies += 1
                before += other < place
        coloured = coloured_places >> place & 1
        if binding & (AT_LEAST if coloured else AT_MOST):
            # A coloured tile proves one more copy; a grey one, that there is none past the coloured.
            fact = 2 * (tile * length + (before if coloured else copies)) + 1
            count = _insert(clues, count, 2 * fact + 1 - coloured)
    return count


@step
def mark_legal(legal: Array, facts: Array, clues: Array) -> None:
    """Set one bit for each guess that obeys all the clues."""
    for block in range(len(legal)):
        legal[block] = -1
    for index in range(len(clues)):
        fact, flip = clues[index] >> 1, -wide(clues[index] & 1)
        for block in range(len(legal)):
            legal[block] &= facts[fact, block] ^ flip


@step
def _insert(clues: Array, count: int, clue: int) -> int:
    at = 0
    while at < count and clues[at] < clue:
        at += 1
    if at < count and clues[at] == clue:
        return count
    for index in range(count, at, -1):
        clues[index] = clues[index - 1]
    clues[at] = clue
    return count + 1
