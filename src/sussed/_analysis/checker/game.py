"""The game as the checker of proofs works it out for itself: colours, buckets, families and legal guesses.

An answer is a place in the problem's candidates, and a guess a place in its playable words. A set of answers is an
ascending array, and a set of guesses has a bit for each.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from sussed._game import Problem

_ROW_BYTES = 128  # a row this long for each of a guess's buckets still fits in the CPU's nearest cache
SETS_AT_ONCE = 8 * _ROW_BYTES


class Game(NamedTuple):
    tiles: NDArray[Any]  # by guess and place
    guess_of: NDArray[Any]  # by answer: the guess that is the same word
    colours: NDArray[Any]  # by guess and answer: a number that is the same for the answers of one bucket
    families: NDArray[Any]  # by place and answer: a number that is the same for answers that agree everywhere else
    # Sets of guesses, which normal mode does without:
    with_tile_at: NDArray[Any]  # by tile and place
    with_copies: NDArray[Any]  # by tile and the least number of its copies
    is_normal: bool
    is_strict: bool

    def is_family(self, members: NDArray[Any]) -> bool:
        families = self.families[:, members]
        return bool((families == families[:, :1]).all(axis=1).any())


def game_from(problem: Problem) -> Game:
    tiles, answers = problem.tiles[problem.playable], problem.tiles[problem.candidates]
    length = problem.words.length
    most_buckets = min(len(answers), 3**length)
    # Counts of buckets have this type too, and one is added to them for a guess that can win.
    colours = np.zeros((len(tiles), len(answers)), np.min_scalar_type(most_buckets + 1))
    for guess in range(len(tiles)):
        colours[guess] = np.unique(_colourings(tiles[guess], answers), return_inverse=True)[1]
    families = np.zeros((length, len(answers)), np.int32)
    for place in range(length):
        families[place] = np.unique(np.delete(answers, place, axis=1), axis=0, return_inverse=True)[1].ravel()

    alphabet = 0 if problem.mode == "normal" else len(problem.words.alphabet)
    with_tile_at = np.zeros((alphabet, length, (len(tiles) + 7) // 8), np.uint8)
    with_copies = np.zeros((alphabet, length + 1, (len(tiles) + 7) // 8), np.uint8)
    for tile in range(alphabet):
        present = np.equal(tiles.T, tile)
        with_tile_at[tile] = np.packbits(present, axis=1)
        with_copies[tile] = np.packbits(present.sum(axis=0) >= np.arange(length + 1)[:, None], axis=1)
    guess_of = np.searchsorted(problem.playable, problem.candidates)
    is_normal, is_strict = problem.mode == "normal", problem.mode == "strict"
    return Game(tiles.astype(np.int32), guess_of, colours, families, with_tile_at, with_copies, is_normal, is_strict)


@numba.njit(nogil=True)
def _colourings(guess: NDArray[Any], answers: NDArray[Any]) -> NDArray[Any]:
    """The guess's colours against each answer, as a number in base 3."""
    codes = np.zeros(len(answers), np.int64)
    used = np.zeros(len(guess), np.bool_)
    for row in range(len(answers)):
        for place in range(len(guess)):
            used[place] = guess[place] == answers[row, place]
        for place in range(len(guess)):
            colour = 2 if guess[place] == answers[row, place] else 0
            for other in range(len(guess)):
                if not colour and not used[other] and answers[row, other] == guess[place]:
                    colour, used[other] = 1, True
            codes[row] = 3 * codes[row] + colour
    return codes


@register_jitable
def legal_after(game: Game, legal: NDArray[Any], guess: int, answer: int) -> NDArray[Any]:
    """Those of the legal guesses that the mode still allows, once the guess is played against this answer."""
    if game.is_normal:
        return legal
    played, hidden = game.tiles[guess], game.tiles[game.guess_of[answer]]
    still = legal.copy()
    for place, tile in enumerate(played):
        in_guess = in_answer = 0
        for other in range(len(played)):
            in_guess += played[other] == tile
            in_answer += hidden[other] == tile
        _keep(still, game.with_copies[tile, min(in_guess, in_answer)])  # that many are green or yellow
        if hidden[place] == tile:
            _keep(still, game.with_tile_at[tile, place])
        elif game.is_strict:
            _drop(still, game.with_tile_at[tile, place])
        if game.is_strict and in_guess > in_answer:  # a grey copy shows that there are no more
            _drop(still, game.with_copies[tile, in_answer + 1])
    return still


@register_jitable
def _keep(guesses: NDArray[Any], these: NDArray[Any]) -> None:
    for index in range(len(guesses)):
        guesses[index] &= these[index]


@register_jitable
def _drop(guesses: NDArray[Any], these: NDArray[Any]) -> None:
    for index in range(len(guesses)):
        guesses[index] &= ~these[index]


@register_jitable
def split(members: NDArray[Any], labels: NDArray[Any], scratch: NDArray[Any]) -> Any:
    """The members, grouped by their labels, and where each group starts and the last one ends.

    `scratch` has a zero for each label, and has so again afterwards.
    """
    for member in members:
        scratch[labels[member]] -= 1  # minus the size of its group, until that group has its room
    grouped, starts, groups = np.empty(len(members), np.int32), np.zeros(len(members) + 1, np.int32), 0
    for member in members:
        label = labels[member]
        if scratch[label] < 0:
            starts[groups + 1] = starts[groups] - scratch[label]
            scratch[label] = starts[groups]  # from now on, where its next member goes
            groups += 1
        grouped[scratch[label]] = member
        scratch[label] += 1
    for member in members:
        scratch[labels[member]] = 0
    return grouped, starts[: groups + 1]


def count_buckets(game: Game, sets: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """By set and guess, the number of buckets. It takes up to SETS_AT_ONCE sets, in about the time of one.

    Each answer gets a row of bits, one for each set that holds it. The union of the rows of all answers that give a
    guess the same colours then shows which sets have that bucket, and a vector instruction joins hundreds of bits.
    """
    holders = np.zeros((len(game.guess_of), _ROW_BYTES), np.uint8)
    for number, members in enumerate(sets):
        bit, byte = divmod(number, _ROW_BYTES)
        holders[members, byte] |= 1 << bit
    answers = np.flatnonzero(holders.any(axis=1))
    counts = np.zeros((len(sets), len(game.colours)), game.colours.dtype)
    _count_buckets(game.colours, game.colours.max(axis=1), answers, holders, counts)
    return counts


@numba.njit(nogil=True)
def _count_buckets(
    colours: NDArray[Any], greatest: NDArray[Any], answers: NDArray[Any], holders: NDArray[Any], counts: NDArray[Any]
) -> None:
    has_bucket = np.zeros((colours.shape[1], _ROW_BYTES), np.uint8)
    tally = np.zeros(SETS_AT_ONCE, counts.dtype)
    for guess in range(len(colours)):
        for answer in answers:
            colour = colours[guess, answer]
            for byte in range(_ROW_BYTES):
                has_bucket[colour, byte] |= holders[answer, byte]
        for colour in range(greatest[guess] + 1):
            for bit in range(8):
                mask = np.uint8(1 << bit)
                for byte in range(_ROW_BYTES):
                    tally[bit * _ROW_BYTES + byte] += (has_bucket[colour, byte] & mask) != 0
            for byte in range(_ROW_BYTES):
                has_bucket[colour, byte] = 0
        for number in range(len(counts)):
            counts[number, guess], tally[number] = tally[number], 0
