"""Advice where no proof is to be had: the best guesses are played out, and the rest are estimated beside them."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sussed._advice.adviser import USUALLY_SHOWN, Adviser
from sussed._advice.best.guess_worth import Ranked, Worth, better_of
from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead, probes_of
from sussed._advice.best.top_words import look_ahead_for, needs_no_probe, top_words
from sussed._advice.protocol import Suggestion
from sussed._game import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.estimates import estimate_guesses
from sussed._kernels.targets import weighted_targets

_CERTAIN = 2  # words: among so few, the look-ahead leaves nothing untried


@dataclass
class Estimator:
    """The worth of guesses in one problem. `also` are words to ask about that a real game may not take."""

    problem: Problem
    adviser: Adviser
    also: Sequence[int] = ()

    @cached_property
    def leaders(self) -> Ranked:
        """The best words, from a book or played out here."""
        return self._booked or top_words(self.problem, self.adviser)

    def suggestions(self) -> Iterator[Suggestion]:
        sure_of = len(self.leaders) if self._booked else USUALLY_SHOWN
        yield from (suggestion_of(self.problem, *each) for each in self.leaders[:sure_of])
        yield from self.others(self.leaders[:sure_of], self.leaders[sure_of:])

    def others(self, shown: Ranked, played: Ranked) -> Iterator[Suggestion]:
        """The words that follow those `shown`: some that were `played` out too, and all the rest by an estimate."""
        problem, waiting = self.problem, list(played)
        words, guesses = self._estimated(shown, played)
        usual_fines = statistics.median(worth.fines for _, worth in shown + played)
        if problem.turns == 1:  # the likeliest come first, and those were played out
            order, usual_fines = np.lexsort((guesses, -problem.weights[words])), math.inf
        else:
            order = np.lexsort((-problem.weights[words], guesses))
        for index in order.tolist():
            while waiting and waiting[0][1].cost <= guesses[index] + usual_fines:  # one that was played out is better
                yield suggestion_of(problem, *waiting.pop(0))
            yield Suggestion(problem.words.spelled[words[index]], float(guesses[index]), estimated=True)
        yield from (suggestion_of(problem, *each) for each in waiting)

    def _estimated(self, shown: Ranked, played: Ranked) -> tuple[Numbers, Array]:
        """All other words that are worth offering, and their expected guesses.

        An estimate from buckets alone runs high or low by the list, so the words whose worth is known correct it.
        """
        problem, adviser, known = self.problem, self.adviser, dict(shown + played)
        (_, first), (_, last) = shown[0], shown[-1]
        legal = problem.possible if needs_no_probe(problem, first) else probes_of(problem, problem.possible.tolist())
        words = np.union1d(legal[problem.grades[legal] < Grade.RARE], list(known))
        pairs = min(adviser.budgets.estimate_pairs, adviser.budgets.most_pairs)
        sample = weighted_targets(problem.possible, problem.weights).sampled(pairs // len(words))
        estimates = estimate_guesses(problem.tiles, sample, words, adviser.runner)

        is_known = np.isin(words, list(known))
        is_other = ~is_known & ((estimates.parts > 1) | np.isin(words, problem.possible))
        of_known = zip(words[is_known].tolist(), estimates.guesses[is_known].tolist(), strict=True)
        correction = statistics.median(known[word].guesses - estimate for word, estimate in of_known)
        if is_other.any():  # none may seem quicker than a word that was found to be better
            correction = max(correction, last.guesses - estimates.guesses[is_other].min())
        return words[is_other], estimates.guesses[is_other] + correction

    def worth(self, word: int) -> Worth:
        """Of any legal word, on the scale of the leaders."""
        first_word, first = self.leaders[0]
        listed = dict(self.leaders)
        if word in dict(self.leaders[:USUALLY_SHOWN]):
            return listed[word]
        beside_first, worth = self.side_by_side(first_word, word)
        worth = worth.slower_by(first.guesses - beside_first.guesses)
        return better_of(worth, listed.get(word, worth))

    def side_by_side(self, one: int, other: int) -> tuple[Worth, Worth]:
        """Two words, played out equally widely, so that their difference means something."""
        look_ahead = self._look_ahead
        began, work = look_ahead.work, self.adviser.budgets.comparison_work
        worths = [look_ahead.worth(word, NARROW, look_ahead.work + work) for word in (one, other)]
        for breadth in (MIDDLING, WIDE):
            if look_ahead.work - began < work // 4:  # a wider pass takes several times as long
                wider = [look_ahead.worth(word, breadth, look_ahead.work + work) for word in (one, other)]
                worths = list(map(better_of, worths, wider))
        return worths[0], worths[1]

    @cached_property
    def _booked(self) -> Ranked:
        return self.adviser.books.leaders(self.problem)

    @cached_property
    def _look_ahead(self) -> LookAhead:
        return look_ahead_for(self.problem, self.adviser, self.also)


def suggestion_of(problem: Problem, word: int, worth: Worth) -> Suggestion:
    is_estimate = not worth.is_exact and len(problem.possible) > _CERTAIN
    spelled = problem.words.spelled[word]
    return Suggestion(spelled, round(worth.guesses, 9), estimated=is_estimate, risk=worth.risk, losses=worth.losses)
