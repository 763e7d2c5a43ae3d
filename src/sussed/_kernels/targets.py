"""The words that a guess is judged on, and samples of them."""

from typing import NamedTuple

import numpy as np

from sussed._kernels.arrays import Array, Numbers


class Targets(NamedTuple):
    """The words to tell apart, and their weights unless they are equally likely."""

    words: Numbers
    weights: Array | None = None

    def sampled(self, size: int) -> "Targets":
        """At most `size` words that stand for these, the same on every run. A likely word is always kept."""
        if len(self.words) <= size:
            return self
        order = np.argsort(scrambled(self.words))
        if self.weights is None:
            return Targets(np.sort(self.words[order[:size]]))
        # Lay the weights end to end, and pick the words that lie under evenly spaced points.
        ends = self.weights[order].cumsum()
        points = (np.arange(size) + 0.5) * ends[-1] / size
        picks = np.bincount(np.searchsorted(ends, points))
        return Targets(self.words[order[np.flatnonzero(picks)]], picks[picks > 0] * (ends[-1] / size))


def weighted_targets(words: Numbers, weights: Array) -> Targets:
    """These words with their part of all words' `weights`, unless that makes them equally likely."""
    theirs = weights[words]
    return Targets(words, theirs if np.ptp(theirs) else None)


def scrambled(words: Numbers) -> Array:
    """A key for sorting words into a fixed but mixed order, as neighbours in a list are alike."""
    return words.astype(np.int64) * 0x9E3779B1 % (1 << 32)  # Fibonacci hashing
