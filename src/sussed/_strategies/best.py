"""The default strategy: the proven move where one can be had at once, else the best estimate.

Its score is the expected number of guesses still to make, this one included.
"""

import contextlib
import functools
from collections.abc import Iterator

import numpy as np

from sussed._game.position import Position
from sussed._search.engine import Engine, HaltedError, Shortlist, shortlist
from sussed._search.state import IMPOSSIBLE
from sussed._strategies.book import look_up
from sussed._strategies.protocol import Suggestion
from sussed._strategies.ranking import perfect_candidates

# Budgets are counted in work, on one thread and with an empty cache, so that advice always repeats.
PROOF_WORK = 12_000_000
RUNNER_UP_WORK = 6_000_000
RUNNERS_UP = 12

_MOST_CANDIDATES = 1000  # more never finish within the budget
_MOST_CELLS = 100_000_000
_CACHE_BYTES = 16 << 20


def best(position: Position, threads: int) -> Iterator[Suggestion]:
    """Words with exact values first, then the rest by estimate."""
    size = len(position._pool)
    surveyed = functools.cache(lambda: shortlist(position, threads))

    def exact() -> Iterator[tuple[str, int]]:
        if position.turns_left != 1 or size == 1:
            yield from ((word, 2 * size - 1) for word in perfect_candidates(position))
        if size > 1:
            yield from look_up(position) or searched(position, surveyed(), threads)

    least, floor, shown = None, 0.0, set()
    for word, total in exact():
        if total < IMPOSSIBLE and word not in shown:
            least, floor = least or total, total / size
            yield Suggestion(word, floor, proven=total == least and position.turns_left != 0)
        shown.add(word)
    if size == 1:
        return

    guesses = surveyed()
    # If the game cannot be made safe, win it as often as possible: on the last turn with a candidate,
    # and on the one before with the most buckets, since each yields one win.
    chances = {1: guesses.wins, 2: guesses.parts}.get(position.turns_left or 0, np.zeros(len(guesses.words)))
    for index in np.argsort(-chances, kind="stable"):
        word = position.lexicon.guesses[guesses.words[index]]
        if word not in shown:
            yield Suggestion(word, max(floor, float(guesses.estimates[index]) / size), estimated=True)


def searched(position: Position, guesses: Shortlist, threads: int) -> Iterator[tuple[str, int]]:
    """The optimal word and then promising others, with exact totals. Nothing if there is no proof."""
    size = len(position._pool)
    if size > _MOST_CANDIDATES or size * len(guesses.words) > _MOST_CELLS:
        return
    engine = Engine(position, guesses, threads=threads, memory=_CACHE_BYTES)
    engine.work_limit = PROOF_WORK
    try:
        total, first = engine.search(engine.root)
    except HaltedError:
        return
    if first is None:
        return
    yield engine.word(first), total

    engine.work_limit = engine.work + RUNNER_UP_WORK
    totals = {}
    with contextlib.suppress(HaltedError):
        for guess in range(min(RUNNERS_UP, len(guesses.words))):
            if guess != first:
                totals[guess] = engine.search(engine.root, opener=guess).bound
    for guess in sorted(totals, key=lambda guess: (totals[guess], -guesses.wins[guess])):
        yield engine.word(guess), totals[guess]
