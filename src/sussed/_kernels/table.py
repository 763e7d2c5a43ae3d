"""The colour table: one row of colour codes per answer, one column per guess.

A code is the colours as a base-3 number, first tile first, with grey 0, yellow 1 and green 2.
"""

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, LaneMatrix, matrix
from sussed._kernels.primitives import load, splat, store
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import kernel

MOST_TABLE_BYTES = 2 << 30  # for a whole table, unless a user allows more

_CELLS_PER_TASK = 1 << 22


def by_place(words: Array, dtype: np.dtype[np.unsignedinteger]) -> Array:
    """Words given one a row, laid out one a column so that a vector holds one place of 64 words.

    Copies of the last word fill the last vector. They tie with it and come later, so never win.
    """
    places = matrix(words.shape[1], len(words), dtype)
    places[:, : len(words)] = words.T
    places[:, len(words) :] = words[-1:].T
    return places


def table_of(answers: Array, places: Array, runner: Runner) -> Array:
    """The codes of every guess in `places` against every answer, given one a row."""
    answers = np.array(answers, places.dtype, order="C")
    table = matrix(len(answers), places.shape[1], places.dtype)
    rows = max(1, _CELLS_PER_TASK // places.shape[1])
    parts = [slice(start, start + rows) for start in range(0, len(answers), rows)]
    runner.run(lambda part: fill_table(answers[part], places, table[part]), parts)
    return table


def by_columns(table: Array) -> Array:
    """A copy that lies in memory column by column, so that one guess's codes are quick to read."""
    copy = np.empty_like(table, order="F")
    for start in range(0, len(table), WIDTH):  # a few rows at a time, which stay in the processor's cache
        copy[start : start + WIDTH] = table[start : start + WIDTH]
    return copy


@kernel
def fill_table(answers: LaneMatrix, places: LaneMatrix, table: LaneMatrix) -> None:
    length = places.shape[0]
    zero = splat(table, 0)
    for row in range(answers.shape[0]):
        for column in range(0, places.shape[1], WIDTH):
            code = zero
            for place in range(length):
                tile = load(places, place, column)
                # The answer's copies of this tile that no green uses go to the guess's, left to right.
                spare = earlier = zero
                for other in range(length):
                    guessed, hidden = load(places, other, column), splat(table, answers[row, other])
                    not_green = guessed != hidden
                    spare = spare + (not_green & (tile == hidden))
                    if other < place:
                        earlier = earlier + (not_green & (tile == guessed))
                green = tile == splat(table, answers[row, place])
                yellow = (spare > earlier) > green
                code = code + code + code + green + green + yellow
            store(table, row, column, code)
