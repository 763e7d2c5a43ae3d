"""One guess against many words, in plain NumPy: no kernel need be loaded for it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sussed._game.position import Position
from sussed._kernels.arrays import Numbers
from sussed._words.lexicon import Lexicon


def codes_of(lexicon: Lexicon, guess: str, words: Numbers) -> NDArray[Any]:
    """The guess's colour code against each word. The guess need not be on a list."""
    tiles = [lexicon._alphabet.get(tile, -1) for tile in lexicon.tiles(guess)]
    grid = lexicon._grid[words].T.astype(np.int32, order="C")
    green = grid == np.array(tiles)[:, None]
    spare = {tile: ((grid == tile) & ~green).sum(axis=0) for tile in set(tiles)}
    codes = np.zeros(len(words), np.int64)
    for place, tile in enumerate(tiles):
        yellow = ~green[place] & (spare[tile] > 0)
        spare[tile] -= yellow
        codes = 3 * codes + 2 * green[place] + yellow
    return codes


def unsolved_sizes(position: Position, guess: str) -> list[int]:
    """The sizes of the buckets that the guess leaves of the pool."""
    codes = codes_of(position.lexicon, guess, position._pool)
    return list(np.unique(codes[codes != 3**position.lexicon.length - 1], return_counts=True)[1].tolist())


def chance_of(position: Position, word: str) -> float:
    """That the word is the answer."""
    lexicon, possible = position.lexicon, position._possible
    number = lexicon._numbers.get(word, -1)
    return float(lexicon._weights[number] / lexicon._weights[possible].sum()) if number in possible else 0.0
