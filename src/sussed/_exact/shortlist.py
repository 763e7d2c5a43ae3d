"""The guesses that a search considers, in the order in which it tries them."""

import functools
from dataclasses import dataclass

import numpy as np

from sussed._exact.kernels.objectives import bound_by_gain
from sussed._exact.tables import Answers
from sussed._game import Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.estimates import Estimates, estimate_guesses
from sussed._kernels.runner import Runner
from sussed._kernels.targets import Targets


@dataclass(frozen=True)
class Shortlist:
    """The playable words that are targets or split them, most promising first."""

    words: Numbers
    estimates: Estimates

    @functools.cached_property
    def bucket_counts(self) -> Array:
        """Each one's number of buckets."""
        return self.estimates.parts.astype(np.int64)

    @functools.cached_property
    def wins(self) -> Array:
        """1 for a target."""
        return np.asarray(self.estimates.now > 0, np.int64)

    @property
    def gains(self) -> Array:
        return self.bucket_counts + self.wins

    def floors(self, objective: int, answers: Answers, turns: int) -> Array:
        """The least that each one can cost as an opener, by its gain alone."""
        members = np.arange(len(answers.words))
        gains, places = np.unique(self.gains, return_inverse=True)
        bounds = [bound_by_gain(objective, answers.masses, members, gain, turns) for gain in gains.tolist()]
        return np.maximum(0, bounds).astype(np.int64)[places]

    @property
    def branches(self) -> int:
        """The most buckets that any guess leaves unsolved."""
        return max(1, int((self.bucket_counts - self.wins).max()))


def estimate_playable(problem: Problem, runner: Runner) -> Estimates:
    """Of each playable word, all targets being equally likely."""
    return estimate_guesses(problem.tiles, Targets(problem.targets), problem.playable, runner)


def shortlist_of(problem: Problem, estimates: Estimates, also: Numbers | None = None) -> Shortlist:
    """`estimates` is from `estimate_playable`. The words in `also` are kept even if they split nothing."""
    words = problem.playable
    is_kept = (estimates.parts > 1) | (estimates.now > 0) | np.isin(words, [] if also is None else also)
    order = np.lexsort((-problem.weights[words], -estimates.now, estimates.guesses))
    order = order[is_kept[order]]
    return Shortlist(words[order], Estimates(*(column[order] for column in estimates)))


def order_by_letters(problem: Problem, words: Array) -> Array:
    """Places in `words`, such that words which share their commonest tiles come side by side."""
    counts = np.bincount(problem.tiles[problem.targets].ravel(), minlength=len(problem.words.alphabet))
    rank_of_tile = np.argsort(np.argsort(-counts, kind="stable"))
    commonest_first = [sorted(set(ranks)) for ranks in rank_of_tile[problem.tiles[words]].tolist()]
    return np.array(sorted(range(len(words)), key=commonest_first.__getitem__), np.int64)
