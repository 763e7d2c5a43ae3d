"""How likely each word is to be the Times's next answer, going by its earlier answers alone.

Its taste drifts. For years it chose only Wordle's original answers, and then it began to repeat some, and to choose
new words. So every word is of one of five kinds, and a kind is as likely as it has been of late.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum

import numpy as np

from sussed._game.problem import Problem
from sussed._kernels.arrays import Array
from sussed._words.past import Daily


class _Kind(IntEnum):
    """The first three are of unused words."""

    ORIGINAL = 0  # one of Wordle's original answers
    OTHER_ANSWER = 1
    UNLISTED = 2
    USED_IN_FIRST_YEAR = 3
    USED_LATER = 4


_ORIGINAL_WEIGHT = 1  # the bundled list gives it to Wordle's original answers, and to no other word
_FIRST_YEAR = 2021  # nearly all repeats are of its answers
_HALF_LIFE = 30  # a day counts half as much once so many more are on record
_HEAD_START = 0.5  # days, that each kind is given so that none is ruled out
_MOST_FOR_USED = 0.5  # of an unused original's chance; else a kind of few words could make yesterday's the favourite


def daily_weights(problem: Problem, record: Sequence[Daily], also_used: Iterable[str]) -> Array:
    """Each word's chance. `problem` is the bundled game at its start, and `record` has the earliest day first."""
    is_original = problem.weights == _ORIGINAL_WEIGHT
    kinds = np.select([is_original, problem.is_answer], [_Kind.ORIGINAL, _Kind.OTHER_ANSWER], _Kind.UNLISTED)

    chosen = []  # for each day, the kind that its answer was of until then
    for day, word in record:
        if (number := problem.words.numbers.get(word)) is not None:
            chosen.append(kinds[number])
            kinds[number] = _Kind.USED_IN_FIRST_YEAR if day.year <= _FIRST_YEAR else _Kind.USED_LATER
    kinds[problem.words.flags(also_used) & (kinds != _Kind.USED_IN_FIRST_YEAR)] = _Kind.USED_LATER

    ages = np.arange(len(chosen))[::-1]
    days = np.bincount(np.array(chosen, np.intp), 0.5 ** (ages / _HALF_LIFE), len(_Kind)) + _HEAD_START
    # Within a kind all words are alike, but the unlisted ones keep their usual ratios.
    parts = np.where(kinds == _Kind.UNLISTED, problem.weights, 1.0)
    chances = parts * days[kinds] / days.sum() / np.bincount(kinds, parts)[kinds]

    most_for_used = _MOST_FOR_USED * chances[kinds <= _Kind.OTHER_ANSWER].max(initial=1 / len(chances))
    return np.asarray(np.where(kinds >= _Kind.USED_IN_FIRST_YEAR, np.minimum(chances, most_for_used), chances))
