"""Strategies that look one guess ahead, each a function of the buckets."""

import dataclasses
from collections.abc import Callable, Iterator

import numpy as np

from sussed._advice.protocol import Suggestion
from sussed._advice.ranking import perfect_candidates, ranked
from sussed._advice.sampling import affordable
from sussed._game.position import Position
from sussed._kernels.arrays import Array
from sussed._kernels.survey import Buckets, Pool, survey


def entropy(buckets: Buckets) -> Array:
    """The bits that the colours reveal."""
    if buckets.masses is None:  # a table by size saves most of the logarithms
        return np.asarray(bits(np.arange(buckets.sizes.max() + 1) / buckets.sizes[0].sum())[buckets.sizes].sum(axis=1))
    return np.asarray(bits(buckets.masses / buckets.masses[0].sum()).sum(axis=1))


def largest(buckets: Buckets) -> Array:
    """The candidates left in the worst case."""
    return np.asarray(buckets.sizes.max(axis=1))


def expected_size(buckets: Buckets) -> Array:
    """The candidates left on average."""
    masses = buckets.sizes.astype(np.float64) if buckets.masses is None else buckets.masses
    return np.asarray((masses * buckets.sizes).sum(axis=1) / masses[0].sum())


def bits(shares: Array) -> Array:
    """What an outcome with each share adds to an entropy."""
    return np.asarray(shares * np.log2(1 / np.where(shares > 0, shares, 1)))


def by_buckets(
    measure: Callable[[Buckets], Array], *, lowest_first: bool = False
) -> Callable[[Position, int], Iterator[Suggestion]]:
    """The strategy that ranks words by a measure of their buckets."""

    def rank(position: Position, threads: int) -> Iterator[Suggestion]:
        whole = Pool(position._pool, position._pool_weights)
        singles = np.ones((1, len(whole.words)), np.int32)
        apart = measure(Buckets(singles, singles[:, 0], None if whole.weights is None else whole.weights[None]))
        perfect = list(perfect_candidates(position))
        yield from (Suggestion(word, apart.item()) for word in perfect)

        if len(whole.words) == 1:
            return
        pool = affordable(whole, len(position._legal))
        scores = survey(position.lexicon, pool, position._legal, measure, threads)
        for suggestion in ranked(position, position._legal, scores, lowest_first=lowest_first):
            if suggestion.word not in perfect:
                yield dataclasses.replace(suggestion, estimated=pool is not whole)

    return rank
