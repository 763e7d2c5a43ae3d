"""The rules that every scoring strategy shares."""

from collections.abc import Iterator

import numpy as np

from sussed._game.colours import colours_of
from sussed._game.position import Numbers, Position
from sussed._search.lanes import Array
from sussed._strategies.protocol import Suggestion

_FEW = 12


def ranked(position: Position, words: Numbers, scores: Array, *, lowest_first: bool = False) -> Iterator[Suggestion]:
    """Words by score. Scores equal to nine decimals tie; a tie goes to a candidate, then to code-point order.

    A word that is no candidate and splits none is left out, so that every game ends.
    """
    lexicon = position.lexicon
    if len(position._pool) == 1:
        words, scores = position._pool, scores[words == position._pool[0]]
    is_candidate = np.isin(words, position._pool, kind="table")
    key = np.round(scores, 9) * (1 if lowest_first else -1)
    for index in np.lexsort((~is_candidate, key)):
        word = lexicon.guesses[words[index]]
        if is_candidate[index] or _splits(position, word):
            yield Suggestion(word, scores[index].item())


def perfect_candidates(position: Position) -> Iterator[str]:
    """Candidates that tell all the others apart. No guess beats one, so they can be offered without a sweep."""
    lexicon = position.lexicon
    if len(position._pool) <= _FEW:
        words = lexicon._words(position._pool)
        tiles = [lexicon.tiles(word) for word in words]
        for word, guess in zip(words, tiles, strict=True):
            if len({colours_of(guess, answer) for answer in tiles}) == len(tiles):
                yield word


def _splits(position: Position, word: str) -> bool:
    lexicon = position.lexicon
    guess = lexicon.tiles(word)
    colours = (colours_of(guess, lexicon.tiles(lexicon.guesses[answer])) for answer in position._pool)
    first = next(colours)
    return any(other != first for other in colours)
