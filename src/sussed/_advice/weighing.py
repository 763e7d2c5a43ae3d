"""Advice for words of unequal weight: look ahead where that is affordable, and estimate the rest."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.book import book_opener, look_up_weighed
from sussed._advice.planner import Planner, Worth
from sussed._advice.protocol import Suggestion
from sussed._advice.sampling import affordable
from sussed._game.position import Position
from sussed._kernels.arrays import Numbers
from sussed._kernels.outlook import Outlook, outlook
from sussed._kernels.survey import Pool

PLAN_WORK = 7_000_000

_MOST_PLANNED = 2000  # words; if more fit, the likeliest stand for them
_LEAST_SHARE = 0.6  # of the weight, which those must hold
_MOST_PROBES = 15_000
_MOST_PLAYED_OUT = 40
_PAIRS = 60_000_000  # of guess and word, in an estimate


def likeliest(position: Position, words: Numbers, most: int) -> Numbers:
    """Ties are scrambled, as neighbours in a list are alike."""
    if len(words) <= most:
        return words
    return np.sort(words[np.lexsort((words * 0x9E3779B1 % (1 << 32), -position.lexicon._weights[words]))[:most]])


def probes_of(position: Position) -> Numbers:
    """Legal words that a real game is likely to take, and that offend nobody."""
    lexicon, legal = position.lexicon, position._legal
    return likeliest(position, legal[~(lexicon._is_doubtful | lexicon._is_offensive)[legal]], _MOST_PROBES)


def weighed(position: Position, words: Numbers, threads: int) -> Iterator[Suggestion]:
    """The best guesses when any of these words may be the answer, each by its weight. A word may come twice.

    First come those played out, for a book or here; then the other nominees, and then all words, by estimate.
    """
    lexicon, floor = position.lexicon, 0.0
    for word, expected in look_up_weighed(position):
        floor = max(floor, expected)
        yield Suggestion(word, expected, estimated=True)
    booked = floor
    planned, probes = likeliest(position, words, _MOST_PLANNED), probes_of(position)
    pool = Pool(words, lexicon._weights[words])
    enough = lexicon._weights[planned].sum() >= _LEAST_SHARE * lexicon._weights[words].sum()
    if len(planned) == len(words) or (position.rows and enough):
        planner = Planner(position, planned, probes, threads)
        nominees = planner.nominees()
        for number, worth in played_out(position, planner, nominees, PLAN_WORK):
            floor = max(floor, worth.guesses)
            yield Suggestion(lexicon.guesses[number], max(booked, worth.guesses), estimated=len(words) > 2)
        guesses = np.array(nominees)
        yield from by_estimate(position, guesses, outlook(lexicon, pool.sampled(_MOST_PLANNED), guesses, 1), floor)
    guesses = np.union1d(probes, planned)
    # A weighted sample keeps every likely word, so with few listed answers there is nothing to announce.
    quietly = lexicon._weighted and len(position._pool) * len(guesses) <= 2 * _PAIRS
    judged = outlook(lexicon, affordable(pool, len(guesses), pairs=_PAIRS, quietly=quietly), guesses, threads)
    if opening := book_opener(position):
        yield Suggestion(*opening, estimated=True)
        # Estimates run low on so many words, so they are set to start from the book's mean.
        judged = judged._replace(guesses=judged.guesses - judged.guesses.min() + opening[1])
    yield from by_estimate(position, guesses, judged, floor)


def played_out(position: Position, planner: Planner, nominees: list[int], work: float) -> list[tuple[int, Worth]]:
    """As many as the budget allows, best first. Among them are a word that could win and one that could not."""
    weights, fits = position.lexicon._weights, set(position._pool.tolist())
    wanted = (next((word for word in nominees if (word in fits) == kind), nominees[0]) for kind in (True, False))
    worth = {word: planner.worth(word) for word in dict.fromkeys(wanted)}
    for word in nominees[:_MOST_PLAYED_OUT]:
        if word not in worth and planner.work < work:
            worth[word] = planner.worth(word)
    return sorted(worth.items(), key=lambda pair: (pair[1].cost, pair[0] not in fits, -weights[pair[0]], pair[0]))


def by_estimate(position: Position, words: Numbers, judged: Outlook, floor: float) -> Iterator[Suggestion]:
    """On the last two turns the chance of a win comes first. A likelier word wins a tie."""
    lexicon = position.lexicon
    chance = {1: judged.now, 2: judged.next}.get(position.turns_left or 0, np.zeros(len(words)))
    for index in np.lexsort((-lexicon._weights[words], -judged.now, judged.guesses, -chance.round(6))):
        if judged.parts[index] > 1 or judged.now[index]:
            yield Suggestion(lexicon.guesses[words[index]], max(floor, float(judged.guesses[index])), estimated=True)
