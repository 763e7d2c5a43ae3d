"""The default strategy: the proven move where one can be had at once, else the best estimate.

Its score is the expected number of guesses still to make, this one included.
"""

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sussed._advice.book import look_up
from sussed._advice.protocol import Suggestion
from sussed._advice.ranking import perfect_candidates
from sussed._advice.sampling import affordable
from sussed._advice.weighing import by_estimate, weighed
from sussed._exact.engine import Engine, HaltedError, Shortlist, shortlist, table_bytes
from sussed._exact.kernels.state import IMPOSSIBLE
from sussed._game.position import Position
from sussed._kernels.outlook import outlook
from sussed._kernels.survey import Pool

# Budgets are counted in work, on one thread and with an empty cache, so that advice always repeats.
PROOF_WORK = 12_000_000
RUNNER_UP_WORK = 6_000_000
RUNNERS_UP = 12

_MOST_CANDIDATES = 1000  # more never finish within the budget
_MOST_TABLE_BYTES = 100 << 20
_CACHE_BYTES = 16 << 20


def best(position: Position, threads: int) -> Iterator[Suggestion]:
    """Words with exact values first, then the rest by estimate."""
    lexicon = position.lexicon
    if not lexicon._weighted and position._pool_weights is None:
        return _for_equal_words(position, threads)
    if len(position._fitting) == 1:
        return iter([Suggestion(position.remaining[0], 1.0, proven=position.turns_left != 0)])
    return weighed(position, position._fitting, threads)


def is_searchable(position: Position) -> bool:
    """Whether the exact search has any hope within an interactive budget."""
    return len(position._pool) <= _MOST_CANDIDATES and table_bytes(position) <= _MOST_TABLE_BYTES


def _for_equal_words(position: Position, threads: int) -> Iterator[Suggestion]:
    size = len(position._pool)
    surveyed = functools.cache(lambda: shortlist(position, threads))

    def exact() -> Iterator[tuple[str, int]]:
        if position.turns_left != 1 or size == 1:
            yield from ((word, 2 * size - 1) for word in perfect_candidates(position))
        if size > 1:
            yield from look_up(position) or (searched(position, surveyed(), threads) if is_searchable(position) else ())

    least, floor, shown = None, 0.0, set()
    for word, total in exact():
        if total < IMPOSSIBLE and word not in shown:
            least, floor = least or total, total / size
            yield Suggestion(word, floor, proven=total == least and position.turns_left != 0)
        shown.add(word)
    if size == 1:
        return
    if least is None:
        yield from (replace(each, estimated=True) for each in weighed(position, position._pool, threads))
        return
    if is_searchable(position):
        words, judged = surveyed().words, surveyed().outlook
    else:
        words = position._legal
        judged = outlook(position.lexicon, affordable(Pool(position._pool), len(words)), words, threads)
    yield from (each for each in by_estimate(position, words, judged, floor) if each.word not in shown)


def searched(position: Position, guesses: Shortlist, threads: int) -> Iterator[tuple[str, int]]:
    """The optimal word and then promising others, with exact totals. Nothing if there is no proof."""
    engine = Engine(position, guesses, threads=threads, memory=_CACHE_BYTES)
    engine.work_limit = PROOF_WORK
    try:
        total, first = engine.search(engine.root)
    except HaltedError:
        return
    if first is None:
        return
    yield engine.word(first), total

    if position.lexicon._is_offensive[guesses.words[first]]:  # it will be passed over, so look for its equal
        engine.work_limit = engine.work + PROOF_WORK
        polite = ~position.lexicon._is_offensive[guesses.words] & (3 * len(position._pool) - engine.gains <= total)
        with contextlib.suppress(HaltedError):
            for guess in np.flatnonzero(polite).tolist():
                if engine.search(engine.root, total + 1, guess).guess is not None:
                    yield engine.word(guess), total
                    break

    engine.work_limit = engine.work + RUNNER_UP_WORK
    totals = {}
    with contextlib.suppress(HaltedError):
        for guess in range(min(RUNNERS_UP, len(guesses.words))):
            if guess != first:
                totals[guess] = engine.search(engine.root, opener=guess).bound
    for guess in sorted(totals, key=lambda guess: (totals[guess], -guesses.wins[guess])):
        yield engine.word(guess), totals[guess]
