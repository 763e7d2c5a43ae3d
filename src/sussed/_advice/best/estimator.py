"""Advice where no proof is to be had: the best guesses are played out, and the rest are estimated beside them."""

import math
import statistics
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from cachetools import LRUCache, cached

from sussed._advice.adviser import USUALLY_SHOWN, Adviser
from sussed._advice.best.guess_worth import Ranked, Worth, better_of, obscurity_cost, standing
from sussed._advice.best.leaders import borrowed_look_ahead, needs_no_probe, new_look_ahead, top_words
from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, Breadth, probes_of
from sussed._advice.protocol import Suggestion
from sussed._game import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.judging import estimate_guesses, weighted_targets

_CERTAIN = 2  # words: among so few, the look-ahead leaves nothing untried
_WORK_TO_WIDEN = 100_000  # a word that took less is played out again, more widely


@dataclass
class Estimator:
    """The worth of guesses in one problem."""

    problem: Problem
    adviser: Adviser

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
        costs = guesses + [obscurity_cost(problem, word) for word in words.tolist()]
        if problem.turns == 1:  # the likeliest come first, and those were played out
            order, usual_fines = np.lexsort((costs, -problem.weights[words])), math.inf
        else:
            order = np.lexsort((-problem.weights[words], costs))
        for index in order.tolist():
            while waiting and standing(problem, *waiting[0]) <= costs[index] + usual_fines:  # a better one was played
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

    def worth_alone(self, word: int) -> Worth:
        """Of any legal word, for setting beside exact worths."""
        return dict(self.leaders).get(word) or self._played_alone(word, MIDDLING)[0]

    def side_by_side(self, advised: int, word: int) -> tuple[Worth, Worth]:
        """Two words, played out equally widely, so that their difference means something."""
        (of_word, work), of_advised = self._played_alone(word, NARROW), self._played_alone(advised, NARROW)[0]
        for breadth in (MIDDLING, WIDE):  # each takes several times as long as the last
            if work < _WORK_TO_WIDEN or (breadth == MIDDLING and of_word.of_targets.words):
                wider, work = self._played_alone(word, breadth)
                of_word = better_of(of_word, wider)
                of_advised = better_of(of_advised, self._played_alone(advised, breadth)[0])
        return of_advised, of_word

    @cached(LRUCache(500), lambda self, *asked: (self.problem.key, self.adviser.key, *asked), threading.Lock())
    def _played_alone(self, word: int, breadth: Breadth) -> tuple[Worth, int]:
        """Its worth, and the work that took. They are kept, as many openers are set beside the same advised one."""
        with borrowed_look_ahead(self.problem, self.adviser) as usual:
            look_ahead = usual if word in usual.guesses else new_look_ahead(self.problem, self.adviser, [word])
            return look_ahead.worth(word, breadth, self.adviser.budgets.comparison_work), look_ahead.work

    @cached_property
    def _booked(self) -> Ranked:
        booked = self.adviser.books.leaders(self.problem)
        if len(self.problem.possible) <= self.adviser.budgets.planned_words_in(self.problem):
            return booked
        return [(word, worth._replace(covers="sample" if worth.of_targets.words else "some")) for word, worth in booked]


def suggestion_of(problem: Problem, word: int, worth: Worth) -> Suggestion:
    """A figure that leaves some words out is absent. Whether a risk of 0 stands is for no_risk.py to say."""
    return Suggestion(
        problem.words.spelled[word],
        round(worth.guesses, 9),
        estimated=not worth.is_exact and len(problem.possible) > _CERTAIN,
        risk=None if worth.covers == "some" else worth.risk,
        losses=worth.losses if worth.covers == "all" else None,
    )
