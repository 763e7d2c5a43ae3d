"""The rules that every scoring strategy shares."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.protocol import Suggestion
from sussed._game.colours import colours_of, is_win
from sussed._game.position import Position
from sussed._kernels.arrays import Array, Numbers

_FEW = 12


def ranked(
    position: Position, words: Numbers, scores: Array, *, lowest_first: bool = False, preferred: Array | None = None
) -> Iterator[Suggestion]:
    """Words by score, leaving out the useless, so that every game ends.

    Scores equal to nine decimals tie. A tie goes to a `preferred` word, by default a candidate, and then
    to code-point order.
    """
    if preferred is None:
        preferred = np.isin(words, position._pool, kind="table")
    key = np.round(scores, 9) * (1 if lowest_first else -1)
    leading = key == key.min()
    for part in map(np.flatnonzero, (leading, ~leading)):  # the first word seldom needs the whole sort
        for index in part[np.lexsort((~preferred[part], key[part]))]:
            if is_useful(position, word := position.lexicon.guesses[words[index]]):
                yield Suggestion(word, scores[index].item())


def contenders(position: Position) -> Numbers:
    """The words worth scoring: all legal ones, or the last candidate alone."""
    return position._pool if len(position._pool) == 1 else position._legal


def is_useful(position: Position, word: str) -> bool:
    """Whether the word is a candidate or splits the candidates."""
    lexicon = position.lexicon
    guess = lexicon.tiles(word)
    colours = (colours_of(guess, lexicon.tiles(lexicon.guesses[answer])) for answer in position._pool)
    first = next(colours)
    return is_win(first) or any(other != first for other in colours)


def perfect_candidates(position: Position) -> Iterator[str]:
    """Candidates that tell all the others apart. No guess beats one, so they can be offered without a sweep."""
    lexicon = position.lexicon
    if len(position._pool) <= _FEW:
        words = lexicon._words(position._pool)
        tiles = [lexicon.tiles(word) for word in words]
        for word, guess in zip(words, tiles, strict=True):
            if len({colours_of(guess, answer) for answer in tiles}) == len(tiles):
                yield word
