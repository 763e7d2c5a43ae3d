"""Colours, buckets and legal guesses, as the checker works them out.

An answer is a place in the problem's candidates, and a guess a place in its playable words. A set of answers is an
ascending array, and a set of guesses has a bit for each.
"""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import WIDTH, Array, ByteMatrices, ByteMatrix, Int32Matrix, Int32s, Int64s, LaneMatrix
from sussed._kernels.primitives import get, keep, put, splat, to_bits
from sussed._kernels.signatures import kernel, step

SETS_AT_ONCE = 8 * WIDTH  # a bit each in a vector of bytes
GUESSES_AT_ONCE = 4  # that share a pass over the answers


class Game(NamedTuple):
    tiles: Int32Matrix  # by guess and place
    guess_of: Int32s  # by answer: the guess that is the same word
    colours: LaneMatrix  # by guess and answer: a number that is the same for the answers of one bucket
    families: Int32Matrix  # by place and answer: a number that is the same for answers that agree everywhere else
    # Sets of guesses, which normal mode does without:
    with_tile_at: ByteMatrices  # by tile and place
    with_copies: ByteMatrices  # by tile and the least number of its copies
    is_normal: int
    is_strict: int


class Groups(NamedTuple):
    """What `split` makes of a set."""

    members: Int32s  # group by group
    starts: Int32s  # where each group starts, and the last one ends
    tally: Int32s  # by label: zero between calls


def new_groups(answers: int) -> Groups:
    return Groups(*(np.zeros(answers + 1, np.int32) for _ in Groups._fields))


@kernel
def colourings(tiles: Int32Matrix, answers: Int32Matrix, codes: Int64s, guess: int) -> None:
    """Fill `codes` with the guess's colours against each answer, as a number in base 3."""
    played = tiles[guess]
    for row in range(len(answers)):
        hidden, used, code = answers[row], 0, 0  # `used` has a bit for each of the answer's tiles that gave a colour
        for place in range(len(played)):
            used |= (played[place] == hidden[place]) << place
        for place in range(len(played)):
            colour = 2 if played[place] == hidden[place] else 0
            for other in range(len(played)):
                is_used = (used >> other) & 1
                if hidden[other] == played[place] and not colour and not is_used:
                    colour = 1
                    used |= 1 << other
            code = 3 * code + colour
        codes[row] = code


@step
def mark_legal_after(game: Game, legal: Array, guess: int, answer: int, still: Array) -> None:
    """Write to `still` the legal guesses that the mode allows once the guess is played against this answer."""
    for index in range(len(legal)):
        still[index] = legal[index]
    if game.is_normal:
        return
    played, hidden = game.tiles[guess], game.tiles[game.guess_of[answer]]
    for place, tile in enumerate(played):
        in_guess = in_answer = 0
        for other in range(len(played)):
            in_guess += played[other] == tile
            in_answer += hidden[other] == tile
        keep_only(still, game.with_copies[tile, min(in_guess, in_answer)])  # that many are green or yellow
        if hidden[place] == tile:
            keep_only(still, game.with_tile_at[tile, place])
        elif game.is_strict:
            _drop(still, game.with_tile_at[tile, place])
        if game.is_strict and in_guess > in_answer:  # a grey copy shows that there are no more
            _drop(still, game.with_copies[tile, in_answer + 1])


@step
def keep_only(guesses: Array, these: Array) -> None:
    for index in range(len(guesses)):
        guesses[index] &= these[index]


@step
def _drop(guesses: Array, these: Array) -> None:
    for index in range(len(guesses)):
        guesses[index] &= ~these[index]


@step
def is_family(game: Game, members: Array) -> bool:
    for place in range(len(game.families)):
        families, alike = game.families[place], 1
        while alike < len(members) and families[members[alike]] == families[members[0]]:
            alike += 1
        if alike == len(members):
            return True
    return False


@step
def split(members: Array, labels: Array, groups: Groups) -> int:
    """Group the members by their labels, and return the number of groups."""
    starts, tally, count = groups.starts, groups.tally, 0
    for member in members:
        tally[labels[member]] -= 1  # minus the size of its group, until that group has its room
    for member in members:
        label = labels[member]
        if tally[label] < 0:
            starts[count + 1] = starts[count] - tally[label]
            tally[label] = starts[count]  # from now on, where its next member goes
            count += 1
        groups.members[tally[label]] = member
        tally[label] += 1
    for member in members:
        tally[labels[member]] = 0
    return count


@kernel
def count_by_guess(
    colours: LaneMatrix, holders: ByteMatrix, has_bucket: ByteMatrix, tally: LaneMatrix, counts: LaneMatrix
) -> None:
    """The loops of `count_buckets`. `has_bucket` and `tally` are scratch space, all zeros."""
    rows_each = len(has_bucket) // GUESSES_AT_ONCE
    for first in range(0, len(colours), GUESSES_AT_ONCE):
        for answer in range(colours.shape[1]):
            sets = get(holders, answer)
            for offset in range(GUESSES_AT_ONCE):
                row = offset * rows_each + colours[first + offset, answer]
                put(has_bucket, row, get(has_bucket, row) | sets)
        for offset in range(GUESSES_AT_ONCE):
            _tally_bits(has_bucket[offset * rows_each : (offset + 1) * rows_each], tally)
            for number in range(len(counts)):
                counts[number, first + offset] = tally[number // WIDTH, number % WIDTH]


@step
def _tally_bits(rows: Array, tally: Array) -> None:
    """For each bit of each byte, count the rows that have it set, and clear the rows."""
    tally[:] = 0
    for row in range(len(rows)):
        if to_bits(get(rows, row)):
            for bit in range(8):
                is_set = to_bits(get(rows, row) & splat(rows, 1 << bit))
                put(tally, bit, get(tally, bit) + keep(splat(tally, 1), is_set))
            put(rows, row, splat(rows, 0))
