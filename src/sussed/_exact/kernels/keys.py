"""A node's cache key."""

from sussed._exact.kernels.legality import add_clues
from sussed._exact.kernels.state import COUNT, MEMBERS, QUESTION, TURNS, Tables
from sussed._kernels.arrays import Array
from sussed._kernels.signatures import step, wide


@step
def write_key(tables: Tables, key: Array, path: Array, members: Array, question: int, turns: int) -> int:
    """Write all that a node's cost depends on (the question, turns, members, clues), and return its length."""
    key[QUESTION], key[TURNS], key[COUNT] = question, turns, len(members)
    for index in range(len(members)):
        key[MEMBERS + index] = members[index]
    clues = wide(0)
    if tables.binding:
        for level in range(len(path)):
            code = wide(tables.table[members[0], path[level]])
            clues = add_clues(key[MEMBERS + len(members) :], clues, tables.places, path[level], code, tables.binding)
    return MEMBERS + len(members) + clues
