"""Weights as whole numbers, so that sums of them are exact and a proof has no rounding in it."""

import math
from typing import NamedTuple

import numpy as np

from sussed._game.problem import Problem
from sussed._kernels.arrays import Array, Numbers

_MOST_MASS = 10**10  # of all answers together: at 200 guesses each, the deepest tree still costs less than IMPOSSIBLE


class Answers(NamedTuple):
    """The targets in the search's order, which is heaviest first."""

    words: Numbers
    masses: Array  # empty if they are equally likely

    @property
    def mass(self) -> int:
        return int(self.masses.sum()) or len(self.words)


def answers_of(problem: Problem, *, weighted: bool) -> Answers:
    """Weights are scaled by a power of ten and rounded, so counts and short decimals keep their exact ratios."""
    weights = problem.weights[problem.targets]
    if not weighted or not np.ptp(weights):
        return Answers(problem.targets, np.zeros(0, np.int64))
    order = np.argsort(-weights, kind="stable")
    # Logarithms, because the weights may be near either end of the floats' range.
    digits, shares = math.log10(weights.max()), weights[order] / weights.max()
    power = math.floor(math.log10(_MOST_MASS / shares.sum()) - digits)
    masses = np.maximum(1, np.rint(shares * 10 ** (digits + power)).astype(np.int64))
    return Answers(problem.targets[order], masses // np.gcd.reduce(masses))
