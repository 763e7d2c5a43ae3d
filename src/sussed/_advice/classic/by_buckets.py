"""Strategies that rank a guess by its buckets."""

import dataclasses
from collections.abc import Callable, Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic import perfect_targets, ranked
from sussed._advice.protocol import Suggestion
from sussed._exact.engine import Engine
from sussed._exact.kernels.objectives import LOSSES
from sussed._exact.tables import table_bytes
from sussed._game import Problem
from sussed._kernels.arrays import Array
from sussed._kernels.judging import Buckets, Targets, measure_guesses, weighted_targets

_OPENER_BYTES = 4_000_000_000  # of colour table swept, over all the openers scored: about a second's worth
_FEWEST_OPENERS = 4  # exact scores for fewer are not worth building the table
_CACHE_BYTES = 16 << 20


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
    measure: Callable[[Buckets], Array], problem: Problem, adviser: Adviser, *, lowest_first: bool = False
) -> Iterator[Suggestion]:
    """The words by a measure of their buckets."""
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


def within_three(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Win the most games by guess three, whatever that costs the rest. Each bucket of the second guess yields one."""
    targets, played = problem.targets, len(problem.rows)
    if played >= 2 or len(targets) <= 2:
        wins = min(len(targets), max(0, 3 - played))
        return (Suggestion(word, wins) for word in problem.words.spelling(targets))
    if played == 1:
        words = problem.playable
        sample = adviser.affordable(Targets(targets), len(words))
        scores = measure_guesses(problem.tiles, sample, words, parts, adviser.runner)
        return ranked(problem, words, scores, preferred=np.zeros(len(words), np.bool_))
    if _OPENER_BYTES // table_bytes(problem) < _FEWEST_OPENERS:
        return (Suggestion(each.word, estimated=True) for each in by_buckets(parts, problem, adviser))
    return _openers(problem, adviser)


def _openers(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Exact scores for the most promising openers, which on a short list is all of them."""
    engine = Engine(problem, adviser.shortlist(problem), adviser.runner, memory=_CACHE_BYTES)
    words, root = engine.guesses.words[: _OPENER_BYTES // table_bytes(problem)], engine.root._replace(turns=3)
    wins = np.zeros(len(words), np.int64)

    def score(guess: int) -> None:
        wins[guess] = len(root.members) - engine.search(root, opener=guess, objective=LOSSES).bound

    engine.run(score, range(len(words)), adviser.runner)
    order = np.argsort(words)
    return ranked(problem, words[order], wins[order])
