"""The default strategy: the proven move where one can be had at once, else the best estimate.

Its score is the expected number of guesses still to make, this one included.
"""

import contextlib
import functools
from collections.abc import Iterator

import numpy as np

from sussed._game.position import Numbers, Position
from sussed._search.engine import Engine, HaltedError, Shortlist, shortlist, table_bytes
from sussed._search.outlook import Outlook, outlook
from sussed._search.state import IMPOSSIBLE
from sussed._search.survey import Pool
from sussed._strategies.book import look_up
from sussed._strategies.protocol import Suggestion
from sussed._strategies.ranking import perfect_candidates
from sussed._strategies.sampling import affordable

# Budgets are counted in work, on one thread and with an empty cache, so that advice always repeats.
PROOF_WORK = 12_000_000
RUNNER_UP_WORK = 6_000_000
RUNNERS_UP = 12

_MOST_CANDIDATES = 1000  # more never finish within the budget
_MOST_TABLE_BYTES = 100 << 20
_CACHE_BYTES = 16 << 20
_LIKELY_WORDS = 8000  # of a weighted list, the words to play for and the words to probe with


def best(position: Position, threads: int) -> Iterator[Suggestion]:
    """Words with exact values first, then the rest by estimate."""
    if position.lexicon._weighted or position._pool_weights is not None:
        return _for_weighted_words(position, threads)
    return _for_equal_words(position, threads)


def _for_equal_words(position: Position, threads: int) -> Iterator[Suggestion]:
    size = len(position._pool)
    surveyed = functools.cache(lambda: shortlist(position, threads))
    searchable = size <= _MOST_CANDIDATES and table_bytes(position) <= _MOST_TABLE_BYTES

    def exact() -> Iterator[tuple[str, int]]:
        if position.turns_left != 1 or size == 1:
            yield from ((word, 2 * size - 1) for word in perfect_candidates(position))
        if size > 1:
            yield from look_up(position) or (searched(position, surveyed(), threads) if searchable else ())

    least, floor, shown = None, 0.0, set()
    for word, total in exact():
        if total < IMPOSSIBLE and word not in shown:
            least, floor = least or total, total / size
            yield Suggestion(word, floor, proven=total == least and position.turns_left != 0)
        shown.add(word)
    if size == 1:
        return
    if searchable:
        words, judged = surveyed().words, surveyed().outlook
    else:
        words = position._legal
        judged = outlook(position.lexicon, affordable(Pool(position._pool), len(words)), words, threads)
    yield from (each for each in _by_estimate(position, words, judged, floor) if each.word not in shown)


def _for_weighted_words(position: Position, threads: int) -> Iterator[Suggestion]:
    """Any word that fits may be the answer, so play for them all, each by its weight."""
    lexicon, fitting = position.lexicon, position._fitting
    if len(fitting) == 1:
        yield Suggestion(lexicon.guesses[fitting[0]], 1.0, proven=position.turns_left != 0)
        return

    def likeliest(words: Numbers) -> Numbers:
        if len(words) <= _LIKELY_WORDS:
            return words
        return np.sort(words[np.argsort(-lexicon._weights[words], kind="stable")[:_LIKELY_WORDS]])

    # Probe with words that a real game is likely to take. A word that fits is worth trying even if it may not.
    probes = position._legal[~lexicon._is_doubtful[position._legal]]
    words = np.union1d(likeliest(probes), fitting if len(fitting) <= _MOST_CANDIDATES else fitting[:1])
    pool = Pool(fitting, lexicon._weights[fitting]).sampled(_LIKELY_WORDS)
    yield from _by_estimate(position, words, outlook(lexicon, pool, words, threads), 0)


def _by_estimate(position: Position, words: Numbers, judged: Outlook, floor: float) -> Iterator[Suggestion]:
    """On the last two turns the chance of a win comes first. A likelier word wins a tie."""
    lexicon = position.lexicon
    chance = {1: judged.now, 2: judged.next}.get(position.turns_left or 0, np.zeros(len(words)))
    for index in np.lexsort((-lexicon._weights[words], -judged.now, judged.guesses, -chance.round(6))):
        if judged.parts[index] > 1 or judged.now[index]:
            yield Suggestion(lexicon.guesses[words[index]], max(floor, float(judged.guesses[index])), estimated=True)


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

    engine.work_limit = engine.work + RUNNER_UP_WORK
    totals = {}
    with contextlib.suppress(HaltedError):
        for guess in range(min(RUNNERS_UP, len(guesses.words))):
            if guess != first:
                totals[guess] = engine.search(engine.root, opener=guess).bound
    for guess in sorted(totals, key=lambda guess: (totals[guess], -guesses.wins[guess])):
        yield engine.word(guess), totals[guess]
