"""Advice for words of unequal weight: look ahead where that is affordable, and estimate the rest."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.look_ahead import LookAhead, Worth
from sussed._advice.protocol import Suggestion
from sussed._game.problem import Problem
from sussed._game.restrictions import within_vocabulary, without_offence
from sussed._kernels.arrays import Numbers
from sussed._kernels.estimates import Estimates, estimate_guesses
from sussed._kernels.targets import Targets, scrambled

# These keep advice within a few tenths of a second.
_MOST_PLANNED = 2000  # words; if more are possible, the likeliest stand for them
_LEAST_SHARE = 0.6  # of the weight, which those must hold
_MOST_PROBES = 15_000
_MOST_PLAYED_OUT = 40


def likeliest(problem: Problem, words: Numbers, most: int) -> Numbers:
    if len(words) <= most:
        return words
    return np.sort(words[np.lexsort((scrambled(words), -problem.weights[words]))[:most]])


def probes_of(problem: Problem) -> Numbers:
    """The guesses that a real game is likely to take, and that offend nobody."""
    accepted = within_vocabulary(without_offence(problem), ~problem.is_doubtful)
    return likeliest(problem, accepted.guesses, _MOST_PROBES)


def weighed(problem: Problem, words: Numbers, adviser: Adviser) -> Iterator[Suggestion]:
    """The best guesses when any of these words may be the answer, each by its weight. A word may come twice.

    First come those played out, for a book or here; then the other nominees, and then all words, by estimate. No
    later kind is scored below an earlier one.
    """
    budgets, floor = adviser.budgets, 0.0
    for word, expected in adviser.books.weighed_moves(problem):
        floor = max(floor, expected)
        yield Suggestion(word, expected, estimated=True)
    booked = floor

    planned = replace(problem, targets=likeliest(problem, words, _MOST_PLANNED), guesses=probes_of(problem))
    targets = Targets(words, problem.weights[words])
    holds_enough = problem.weights[planned.targets].sum() >= _LEAST_SHARE * problem.weights[words].sum()
    if len(planned.targets) == len(words) or (problem.clues and holds_enough):
        look_ahead = LookAhead(planned, adviser.runner)
        nominees = look_ahead.nominees()
        for number, worth in played_out(problem, look_ahead, nominees, budgets.look_ahead_work):
            floor = max(floor, worth.guesses)
            yield Suggestion(problem.words.spelled[number], max(booked, worth.guesses), estimated=len(words) > 2)
        guesses = np.array(nominees)
        estimates = estimate_guesses(problem.tiles, targets.sampled(_MOST_PLANNED), guesses, adviser.runner)
        yield from by_estimate(problem, guesses, estimates, floor)

    guesses = planned.playable
    # A weighted sample keeps every likely word, so with few listed answers there is nothing to announce.
    quietly = problem.is_weighted and len(problem.targets) * len(guesses) <= 2 * budgets.estimate_pairs
    sample = adviser.affordable(targets, len(guesses), pairs=budgets.estimate_pairs, quietly=quietly)
    estimates = estimate_guesses(problem.tiles, sample, guesses, adviser.runner)
    if opening := adviser.books.opener(problem):
        opener, mean = opening
        yield Suggestion(opener, mean, estimated=True)
        # Estimates run low on so many words, so they are set to start from the book's mean.
        estimates = estimates._replace(guesses=estimates.guesses - estimates.guesses.min() + mean)
    yield from by_estimate(problem, guesses, estimates, floor)


def played_out(problem: Problem, look_ahead: LookAhead, nominees: list[int], work: float) -> list[tuple[int, Worth]]:
    """As many as the budget allows, best first. Among them are a word that could win and one that could not."""
    targets = set(problem.targets.tolist())
    first_target = next((word for word in nominees if word in targets), nominees[0])
    first_probe = next((word for word in nominees if word not in targets), nominees[0])
    worth = {word: look_ahead.worth(word) for word in dict.fromkeys([first_target, first_probe])}
    for word in nominees[:_MOST_PLAYED_OUT]:
        if word not in worth and look_ahead.work < work:
            worth[word] = look_ahead.worth(word)
    order = sorted(worth, key=lambda word: (worth[word].cost, word not in targets, -problem.weights[word], word))
    return [(word, worth[word]) for word in order]


def by_estimate(problem: Problem, words: Numbers, estimates: Estimates, floor: float) -> Iterator[Suggestion]:
    """On the last two turns the chance of a win comes first. A likelier word wins a tie."""
    chance = estimates.now if problem.turns == 1 else estimates.next if problem.turns == 2 else np.zeros(len(words))
    for index in np.lexsort((-problem.weights[words], -estimates.now, estimates.guesses, -chance.round(6))):
        if estimates.parts[index] > 1 or estimates.now[index]:
            score = max(floor, float(estimates.guesses[index]))
            yield Suggestion(problem.words.spelled[words[index]], score, estimated=True)
