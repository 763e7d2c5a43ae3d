"""Strategies that look one guess ahead, each a function of bucket sizes."""

from collections.abc import Callable, Iterator

import numpy as np

from sussed._game.position import Position
from sussed._search.lanes import Array
from sussed._search.survey import Buckets, survey
from sussed._strategies.protocol import Suggestion
from sussed._strategies.ranking import perfect_candidates, ranked


def entropy(buckets: Buckets) -> Array:
    """The bits that the colours reveal."""
    shares = np.arange(buckets.sizes.max() + 1) / buckets.sizes[0].sum()
    bits = shares * np.log2(1 / np.where(shares > 0, shares, 1))
    return np.asarray(bits[buckets.sizes].sum(axis=1))


def largest(buckets: Buckets) -> Array:
    """The candidates left in the worst case."""
    return np.asarray(buckets.sizes.max(axis=1))


def expected_size(buckets: Buckets) -> Array:
    """The candidates left on average."""
    sizes = buckets.sizes.astype(np.float64)
    return np.asarray((sizes * sizes).sum(axis=1) / sizes.sum(axis=1))


def by_buckets(
    measure: Callable[[Buckets], Array], *, lowest_first: bool = False
) -> Callable[[Position, int], Iterator[Suggestion]]:
    """The strategy that ranks words by a measure of their buckets."""

    def rank(position: Position, threads: int) -> Iterator[Suggestion]:
        apart = measure(Buckets(np.ones((1, len(position._pool)), np.int32), np.ones(1, np.int32)))
        perfect = list(perfect_candidates(position))
        yield from (Suggestion(word, apart.item()) for word in perfect)
        scores = survey(position, position._legal, measure, threads)
        for suggestion in ranked(position, position._legal, scores, lowest_first=lowest_first):
            if suggestion.word not in perfect:
                yield suggestion

    return rank
