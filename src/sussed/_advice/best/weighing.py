"""Advice where no proof is to be had: the best guesses are played out, and the rest are estimated beside them."""

import math
import statistics
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from sussed._advice.adviser import Adviser, announce_sample
from sussed._advice.best.guard import guarded
from sussed._advice.best.leaders import USUALLY_SHOWN, needs_no_probe, played_out, worth_offering
from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead, likeliest, probes_of
from sussed._advice.best.sampling import sampled_worth
from sussed._advice.best.worth import Ranked, Worth, better_of
from sussed._advice.protocol import Suggestion
from sussed._game.problem import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.estimates import estimate_guesses
from sussed._kernels.targets import weighted_targets

_NEARLY_ALL = 0.95  # of the weight: if the planned words hold this much, the rest hardly changes a figure
_CERTAIN = 2  # words: among so few, the look-ahead leaves nothing untried


class Weighing:
    """The worth of guesses in one problem. `also` are words to ask about that a real game may not take."""

    def __init__(self, problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> None:
        self._problem, self._adviser, self._also = problem, adviser, also

    @cached_property
    def leaders(self) -> Ranked:
        """The best words, from a book or played out here."""
        return self._booked or self._adviser.leaders.get(self._problem.key, self._found_here)

    def suggestions(self) -> Iterator[Suggestion]:
        sure_of = len(self.leaders) if self._booked else USUALLY_SHOWN
        yield from (suggestion_of(self._problem, *each) for each in self.leaders[:sure_of])
        yield from self.others(self.leaders[:sure_of], self.leaders[sure_of:])

    def others(self, shown: Ranked, played: Ranked) -> Iterator[Suggestion]:
        """The words that follow those `shown`: some that were `played` out too, and all the rest by an estimate."""
        problem, waiting = self._problem, list(played)
        words, guesses = self._estimated(shown, played)
        usual_fines = statistics.median(worth.fines for _, worth in shown + played)
        if problem.turns == 1:  # the likeliest come first, and those were played out
            order, usual_fines = np.lexsort((guesses, -problem.weights[words])), math.inf
        else:
            order = np.lexsort((-problem.weights[words], guesses))
        for index in order.tolist():
            while waiting and waiting[0][1].cost <= guesses[index] + usual_fines:
                yield suggestion_of(problem, *waiting.pop(0))
            yield Suggestion(problem.words.spelled[words[index]], float(guesses[index]), estimated=True)
        yield from (suggestion_of(problem, *each) for each in waiting)

    def _estimated(self, shown: Ranked, played: Ranked) -> tuple[Numbers, Array]:
        """All other words that are worth offering, and their expected guesses.

        An estimate from buckets alone runs high or low by the list, so the words whose worth is known correct it.
        """
        problem, adviser, known = self._problem, self._adviser, dict(shown + played)
        only_winners = needs_no_probe(problem, shown[0][1])
        legal = problem.possible if only_winners else probes_of(problem, problem.possible.tolist())
        words = np.union1d(legal[problem.grades[legal] < Grade.RARE], list(known))
        targets = weighted_targets(problem.possible, problem.weights)
        sample = adviser.affordable(targets, len(words), pairs=adviser.budgets.estimate_pairs, quietly=True)
        estimates = estimate_guesses(problem.tiles, sample, words, adviser.runner)

        is_known = np.isin(words, list(known))
        is_other = ~is_known & ((estimates.parts > 1) | np.isin(words, problem.possible))
        pairs = zip(words[is_known].tolist(), estimates.guesses[is_known].tolist(), strict=True)
        correction = statistics.median(known[word].guesses - estimate for word, estimate in pairs)
        if is_other.any():  # none may seem quicker than a word that was found to be better
            correction = max(correction, shown[-1][1].guesses - estimates.guesses[is_other].min())
        return words[is_other], estimates.guesses[is_other] + correction

    def worth(self, word: int) -> Worth:
        """Of any legal word, on the scale of the leaders."""
        (first_word, first), listed = self.leaders[0], dict(self.leaders)
        if word in dict(self.leaders[:USUALLY_SHOWN]):
            return listed[word]
        beside_first, worth = self.side_by_side(first_word, word)
        worth = worth.slower_by(first.guesses - beside_first.guesses)
        return better_of(worth, listed.get(word, worth))

    def side_by_side(self, one: int, other: int) -> tuple[Worth, Worth]:
        """Two words, played out equally widely, so that their difference means something."""
        look_ahead = self._look_ahead
        began, work = look_ahead.work, self._adviser.budgets.comparison_work
        worths = [look_ahead.worth(word, NARROW, look_ahead.work + work) for word in (one, other)]
        for breadth in (MIDDLING, WIDE):
            if look_ahead.work - began < work // 4:  # a wider pass takes several times as long
                wider = [look_ahead.worth(word, breadth, look_ahead.work + work) for word in (one, other)]
                worths = list(map(better_of, worths, wider))
        return worths[0], worths[1]

    @cached_property
    def _booked(self) -> Ranked:
        return self._adviser.books.leaders(self._problem)

    @cached_property
    def _look_ahead(self) -> LookAhead:
        """If too many words are possible, the likeliest stand for them."""
        problem, budgets = self._problem, self._adviser.budgets
        most = budgets.planned_words if problem.rows else budgets.planned_words_at_start
        members = likeliest(problem, problem.possible, most)
        asked_about = [*self._also, *self._adviser.books.openers(problem)]
        return LookAhead(problem, members, probes_of(problem, asked_about), self._adviser.runner)

    def _found_here(self) -> Ranked:
        problem, adviser = self._problem, self._adviser
        if self._also:  # advice is remembered, so it must not depend on the words that were asked about
            return Weighing(problem, adviser).leaders
        look_ahead = self._look_ahead
        worths = played_out(problem, look_ahead, adviser.budgets.look_ahead, adviser.books.openers(problem))
        leaders = worth_offering(problem, guarded(problem, worths, look_ahead, adviser))
        if problem.chances[look_ahead.members].sum() >= _NEARLY_ALL:
            return leaders
        if not problem.is_weighted:  # with weights, the likeliest words are no mere sample
            announce_sample(len(look_ahead.members), len(problem.possible))
        # The words that were left out make every guess slower and riskier, by about as much as they do the first.
        word, planned = leaders[0]
        guesses, risk = sampled_worth(problem, word, adviser.runner)
        slower, riskier = max(0.0, guesses - planned.guesses), max(0.0, risk - planned.risk)
        return [(word, _riskier_by(worth.slower_by(slower), riskier)) for word, worth in leaders]


def _riskier_by(worth: Worth, chance: float) -> Worth:
    return worth._replace(of_others=worth.of_others._replace(chance=worth.of_others.chance + chance))


def suggestion_of(problem: Problem, word: int, worth: Worth) -> Suggestion:
    is_estimate = not worth.is_exact and len(problem.possible) > _CERTAIN
    spelled = problem.words.spelled[word]
    return Suggestion(spelled, round(worth.guesses, 9), estimated=is_estimate, risk=worth.risk, losses=worth.losses)
