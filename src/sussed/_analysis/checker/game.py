"""The game as the checker of proofs works it out for itself, so that it need not trust the search's colours."""

from collections.abc import Sequence

import numpy as np

from sussed._analysis.checker.kernels.game import GUESSES_AT_ONCE, Game, colourings, count_by_guess
from sussed._game import Problem
from sussed._kernels.arrays import WIDTH, Array, matrix


def game_from(problem: Problem) -> Game:
    tiles, answers = (problem.tiles[words].astype(np.int32) for words in (problem.playable, problem.candidates))
    length = problem.words.length
    most_buckets = min(len(answers), 3**length)
    # Counts of buckets have this type too, and one is added to them for a guess that can win.
    colours = np.zeros((len(tiles), len(answers)), np.min_scalar_type(most_buckets + 1))
    codes = np.zeros(len(answers), np.int64)
    fill_codes = colourings.given(tiles, answers, codes)
    for guess in range(len(tiles)):
        fill_codes(guess)
        colours[guess] = np.unique(codes, return_inverse=True)[1]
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
    guess_of = np.searchsorted(problem.playable, problem.candidates).astype(np.int32)
    is_normal, is_strict = problem.mode == "normal", problem.mode == "strict"
    return Game(tiles, guess_of, colours, families, with_tile_at, with_copies, is_normal, is_strict)


def count_buckets(game: Game, sets: Sequence[Array]) -> Array:
    """By set and guess, the number of buckets. It takes up to SETS_AT_ONCE sets, in about the time of one.

    Each answer gets a row of bits, one for each set that holds it. The union of the rows of all answers that give a
    guess the same colours then shows which sets have that bucket, and a vector instruction joins hundreds of bits.
    """
    holders = matrix(len(game.guess_of), WIDTH, np.uint8)
    for number, members in enumerate(sets):
        bit, byte = divmod(number, WIDTH)
        holders[members, byte] |= 1 << bit
    answers = np.flatnonzero(holders.any(axis=1))
    holders[: len(answers)] = holders[answers]  # row i now goes with column i of `colours`
    spare_guesses = -len(game.colours) % GUESSES_AT_ONCE
    colours = np.pad(game.colours.take(answers, axis=1), [(0, spare_guesses), (0, 0)])
    has_bucket = matrix(GUESSES_AT_ONCE * (int(colours.max()) + 1), WIDTH, np.uint8)
    counts = np.zeros((len(sets), len(colours)), colours.dtype)
    count_by_guess(colours, holders, has_bucket, matrix(8, WIDTH, counts.dtype), counts)
    return np.ascontiguousarray(counts[:, : len(game.colours)])
