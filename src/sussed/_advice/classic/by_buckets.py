"""Strategies that look one guess ahead, each a function of the buckets."""

import dataclasses
from collections.abc import Callable, Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic.ranking import perfect_targets, ranked
from sussed._advice.protocol import Suggestion
from sussed._game.problem import Problem
from sussed._kernels.arrays import Array
from sussed._kernels.tally import Buckets, measure_guesses
from sussed._kernels.targets import weighted_targets


def entropy(buckets: Buckets) -> Array:
    """The bits that the colours reveal."""
    if buckets.masses is None:  # a table by size saves most of the logarithms
        return np.asarray(bits(np.arange(buckets.sizes.max() + 1) / buckets.sizes[0].sum())[buckets.sizes].sum(axis=1))
    return np.asarray(bits(buckets.masses / buckets.masses[0].sum()).sum(axis=1))


def largest_size(buckets: Buckets) -> Array:
    """The candidates left in the worst case."""
    return np.asarray(buckets.sizes.max(axis=1))


def expected_size(buckets: Buckets) -> Array:
    """The candidates left on average."""
    masses = buckets.sizes.astype(np.float64) if buckets.masses is None else buckets.masses
    return np.asarray((masses * buckets.sizes).sum(axis=1) / masses[0].sum())


def parts(buckets: Buckets) -> Array:
    """The number of buckets."""
    return np.asarray(np.count_nonzero(buckets.sizes, axis=1))


def bits(shares: Array) -> Array:
    """What an outcome with each share adds to an entropy."""
    return np.asarray(shares * np.log2(1 / np.where(shares > 0, shares, 1)))


def by_buckets(
    measure: Callable[[Buckets], Array], *, lowest_first: bool = False
) -> Callable[[Problem, Adviser], Iterator[Suggestion]]:
    """The strategy that ranks words by a measure of their buckets."""

    def rank(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
        targets, words = weighted_targets(problem.targets, problem.weights), problem.playable
        perfect = list(perfect_targets(problem))
        if perfect:
            ones = np.ones((1, len(targets.words)), np.int32)
            all_apart = Buckets(ones, ones[:, 0], None if targets.weights is None else targets.weights[None])
            yield from (Suggestion(word, measure(all_apart).item()) for word in perfect)
        if len(targets.words) == 1:
            return
        sample = adviser.affordable(targets, len(words))
        scores = measure_guesses(problem.tiles, sample, words, measure, adviser.runner)
        for suggestion in ranked(problem, words, scores, lowest_first=lowest_first):
            if suggestion.word not in perfect:
                yield dataclasses.replace(suggestion, estimated=sample is not targets)

    return rank
