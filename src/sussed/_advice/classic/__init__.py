"""The other strategies: each ranks the guesses by one published rule. Here is what they all share."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.protocol import Suggestion
from sussed._game import Problem, colours_of, is_win
from sussed._kernels.arrays import Array, Numbers

_FEW = 12  # targets; among more, one that tells all apart is rare


def ranked(
    problem: Problem, words: Numbers, scores: Array, *, lowest_first: bool = False, preferred: Array | None = None
) -> Iterator[Suggestion]:
    """Words by score, leaving out the useless, so that every game ends.

    Scores equal to nine decimals tie. A tie goes to a `preferred` word, by default a target, and then
    to code-point order.
    """
    if preferred is None:
        preferred = np.isin(words, problem.targets, kind="table")
    key = np.round(scores, 9) * (1 if lowest_first else -1)
    leading = key == key.min()
    for part in map(np.flatnonzero, (leading, ~leading)):  # the first word seldom needs the whole sort
        for index in part[np.lexsort((~preferred[part], key[part]))]:
            if is_useful(problem, words[index]):
                yield Suggestion(problem.words.spelled[words[index]], scores[index].item())


def worth_scoring(problem: Problem) -> Numbers:
    """All playable words, or the last target alone."""
    return problem.targets if len(problem.targets) == 1 else problem.playable


def is_useful(problem: Problem, word: int) -> bool:
    """Whether the word is a target or splits the targets. The first few targets usually tell."""
    guess = problem.tiles[word].tolist()
    colours = (colours_of(guess, problem.tiles[answer].tolist()) for answer in problem.targets)
    first = next(colours)
    return is_win(first) or any(other != first for other in colours)


def perfect_targets(problem: Problem) -> Iterator[str]:
    """Targets that tell all the others apart. No guess beats one, so they can be offered without a sweep."""
    if len(problem.targets) <= _FEW:
        tiles = problem.tiles[problem.targets].tolist()
        for word, guess in zip(problem.words.spelling(problem.targets), tiles, strict=True):
            if len({colours_of(guess, answer) for answer in tiles}) == len(tiles):
                yield word
