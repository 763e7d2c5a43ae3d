"""The classic strategy that wins the most games by the third guess, whatever that costs the rest."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic.by_buckets import by_buckets, parts
from sussed._advice.classic.ranking import ranked
from sussed._advice.protocol import Suggestion
from sussed._exact.engine import Engine
from sussed._exact.kernels.objectives import LOSSES
from sussed._exact.tables import STRATEGY_TABLE_BYTES, table_bytes
from sussed._game.problem import Problem
from sussed._kernels.tally import measure_guesses
from sussed._kernels.targets import Targets

_OPENER_BYTES = 4_000_000_000  # of colour table swept, over all the openers scored: about a second's worth
_CACHE_BYTES = 16 << 20


def within_three(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """The score is the games won by guess three: each bucket of the second guess yields one."""
    targets, played = problem.targets, len(problem.rows)
    if played >= 2 or len(targets) <= 2:
        wins = min(len(targets), max(0, 3 - played))
        return (Suggestion(word, wins) for word in problem.words.spelling(targets))
    if played == 1:
        words = problem.playable
        sample = adviser.affordable(Targets(targets), len(words))
        scores = measure_guesses(problem.tiles, sample, words, parts, adviser.runner)
        return ranked(problem, words, scores, preferred=np.zeros(len(words), np.bool_))
    if table_bytes(problem) > STRATEGY_TABLE_BYTES:
        return (Suggestion(each.word, estimated=True) for each in by_buckets(parts)(problem, adviser))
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
