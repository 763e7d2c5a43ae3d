"""Which words the letters of a row may spell.

A letter's likeness to a tile runs from about 0 to 1. Its cost is how far it is behind the tile's best letter, over what
that falls short by. If the best has 0.9 and another 0.8, that one costs 0.1 / 0.14. So the better the best fits, the
more it counts that another fits less well.
"""

from typing import NamedTuple

import numpy as np

from sussed._game import Lexicon
from sussed._kernels.arrays import Array
from sussed._picture.letters import Likenesses
from sussed._picture.tiles import Tile

_FULL_LIKENESS = 1.04  # beyond reach, so that a perfect fit does not rule out all other letters
_CLEAR_WORD, _CLEAR_LETTER = 0.7, 0.45  # the least mean likeness of a word that is taken, and the least of any letter
_CRISP_LETTER = 0.85  # the likeness of one that is surely of this alphabet
_CLOSE = 0.3  # a word that costs less than this above the best may be the true one
_STRAY = 0.6  # a letter that costs this much is not what the tile shows
_FOR_RARITY, _MOST_RARITY = 0.08, 3  # what a word costs for each power of ten that it is rarer, up to three
_MOST_WEIGHED = 200  # words, for one row


class Spellings(NamedTuple):
    words: list[str]  # the likeliest first
    is_clear: bool = False  # whether the first is a listed word that the tiles show, as far as they are seen
    is_unlisted: bool = False  # whether the first is crisp, but not on our list
    is_covered: bool = False


def spellings_of(views: list[list[Tile]], likenesses: Likenesses, lexicon: Lexicon) -> Spellings:
    """`views` has the row on each board, as each is another look at the same word."""
    likeness, trust = _pooled([[likenesses.of(tile) for tile in tiles] for tiles in views])
    most_alike = likeness.max(axis=1, keepdims=True)
    costs = (most_alike - likeness) / (_FULL_LIKENESS - most_alike) * trust[:, None]
    close = _closest_words(costs, lexicon)
    listed, is_whole = list(lexicon.words.spelling(close)), trust == 1
    of_best = np.arange(lexicon.length), lexicon.words.tiles[close[0]]

    if costs[of_best].max() < _STRAY:
        seen = likeness[of_best][is_whole]
        is_clear = len(seen) > 0 and seen.mean() > _CLEAR_WORD and seen.min() > _CLEAR_LETTER
        return Spellings(listed, is_clear=is_clear, is_covered=not is_whole.all())
    if not is_whole.all():
        return Spellings(listed, is_covered=True)
    alphabet = list(lexicon.words.alphabet)
    as_seen = lexicon.letters.spell(tuple(alphabet[letter] for letter in likeness.argmax(axis=1)))
    return Spellings(list(dict.fromkeys([as_seen, *listed])), is_unlisted=most_alike.min() > _CRISP_LETTER)


def _pooled(views: list[list[tuple[Array, float]]]) -> tuple[Array, Array]:
    """For each place: the likeness of each letter over all boards, and how far the best look can be trusted."""
    trust = np.array([[trust for _, trust in tiles] for tiles in views])
    weighted = np.sum([[likeness * trust for likeness, trust in tiles] for tiles in views], axis=0)
    return weighted / np.maximum(trust.sum(axis=0), 1e-6)[:, None], trust.max(axis=0)


def _closest_words(letter_costs: Array, lexicon: Lexicon) -> Array:
    weights = lexicon.problem.weights
    rarity = np.clip(np.log10(weights.max() / weights), 0, _MOST_RARITY)
    costs = letter_costs[np.arange(lexicon.length), lexicon.words.tiles].sum(axis=1) + _FOR_RARITY * rarity
    close = np.flatnonzero(costs < costs.min() + _CLOSE)
    return close[np.argsort(costs[close], kind="stable")][:_MOST_WEIGHED]
