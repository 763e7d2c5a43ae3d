"""Advice where no proof is to be had: the best guesses are played out, and the rest are estimated beside them."""

import functools
import math
import statistics
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from cachetools import LRUCache, cached

from sussed._advice.adviser import USUALLY_SHOWN, Adviser, announce_sample
from sussed._advice.best.guess_worth import Ranked, Worth, better_of, obscurity_cost, standing
from sussed._advice.best.look_ahead import (
    MIDDLING,
    NARROW,
    WIDE,
    Breadth,
    LookAhead,
    likeliest,
    over_all_words,
    probes_of,
)
from sussed._advice.best.rescue import rescued
from sussed._advice.kernels.plan import RARE_MARGIN
from sussed._advice.protocol import Suggestion
from sussed._game import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.judging import estimate_guesses, weighted_targets

_CERTAIN = 2  # words: among so few, the look-ahead leaves nothing untried
_NEARLY_ALL = 0.95  # of the weight: if the planned words hold this much, the rest hardly changes a figure
_NEGLIGIBLE = 0.01  # of the weight
_PLENTY_OF_TURNS = 5
_CAREFUL = 4  # times the work: a word that is begun is played out with care until then
_RARE_WORDS_TRIED = 10
_KEEP_ONE_IN = 4  # of the words, to go on to the next, wider pass
# A probe takes at least two guesses, so beside a word that takes fewer than this, it is only clutter.
_NO_PROBE_BELOW = 1.7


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
        pairs, work = [], 0
        for breadth in (NARROW, MIDDLING, WIDE):
            if work < self.adviser.budgets.comparison_work // 30:  # a wider pass takes several times as long
                worth, spent = self._played_alone(word, breadth)
                pairs.append((self._played_alone(advised, breadth)[0], worth))
                work += spent
        of_advised, of_word = (functools.reduce(better_of, worths) for worths in zip(*pairs, strict=True))
        return of_advised, of_word

    @cached(LRUCache(500), lambda self, *asked: (self.problem.key, self.adviser.key, *asked), threading.Lock())
    def _played_alone(self, word: int, breadth: Breadth) -> tuple[Worth, int]:
        """Its worth, and the work that took. They are kept, as many openers are set beside the same advised one."""
        look_ahead = self._look_ahead
        look_ahead.forget()
        began = look_ahead.work
        return look_ahead.worth(word, breadth, began + self.adviser.budgets.comparison_work), look_ahead.work - began

    @cached_property
    def _booked(self) -> Ranked:
        booked = self.adviser.books.leaders(self.problem)
        if len(self.problem.possible) <= self.adviser.budgets.planned_words_in(self.problem):
            return booked
        return [(word, worth._replace(covers="some")) for word, worth in booked]

    @cached_property
    def _look_ahead(self) -> LookAhead:
        return _look_ahead_for(self.problem, self.adviser, self.also)


def suggestion_of(problem: Problem, word: int, worth: Worth) -> Suggestion:
    """A figure that leaves some words out is absent. Whether a risk of 0 stands is for risks.py to say."""
    return Suggestion(
        problem.words.spelled[word],
        round(worth.guesses, 9),
        estimated=not worth.is_exact and len(problem.possible) > _CERTAIN,
        risk=None if worth.covers == "some" else worth.risk,
        losses=worth.losses if worth.covers == "all" else None,
    )


@cached(LRUCache(200), lambda problem, adviser: (problem.key, adviser.key), threading.Lock())
def top_words(problem: Problem, adviser: Adviser) -> Ranked:
    """The words that are worth offering, best first. The latest are kept, as a review asks again for them."""
    look_ahead = _look_ahead_for(problem, adviser)
    worths = _played_out(problem, look_ahead, adviser)
    ranked = _worth_offering(problem, worths | rescued(problem, worths, look_ahead, adviser))
    _, first = ranked[0]
    is_the_rest_slight = problem.chances[look_ahead.members].sum() >= _NEARLY_ALL and not first.of_targets.words
    if first.covers == "all" or is_the_rest_slight:
        return ranked
    if not problem.is_weighted:  # with weights, the likeliest words are no mere sample
        announce_sample(len(look_ahead.members), len(problem.possible))
    return over_all_words(problem, ranked, adviser.runner)


def _look_ahead_for(problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> LookAhead:
    """If too many words are possible, the likeliest stand for them. `also` are further words to ask about."""
    most, last_grade = adviser.budgets.planned_words_in(problem), Grade.RARE
    # Obscure words take most of the work, and change little while turns are plenty and any guess is legal.
    is_roomy = problem.mode == "normal" and (not problem.turns or problem.turns >= _PLENTY_OF_TURNS)
    if is_roomy and len(problem.possible) > adviser.budgets.obscure_planned_within:
        needed = max(adviser.budgets.obscure_planned_within, len(problem.possible) - _count_negligible(problem))
        most, last_grade = min(most, needed), Grade.DOUBTFUL
    probes = probes_of(problem, [*also, *adviser.books.openers(problem)], last_grade)
    return LookAhead(problem, likeliest(problem, problem.possible, most), probes, adviser.runner)


def _count_negligible(problem: Problem) -> int:
    """How many possible words, other than targets, hardly weigh anything together."""
    others = np.setdiff1d(problem.possible, problem.targets, assume_unique=True)
    return int(np.count_nonzero(np.sort(problem.chances[others]).cumsum() < _NEGLIGIBLE))


def needs_no_probe(problem: Problem, first: Worth) -> bool:
    """Whether, beside this best word, only words that could win are worth showing."""
    return problem.turns == 1 or (first.guesses < _NO_PROBE_BELOW and not first.of_targets.words)


def _played_out(problem: Problem, look_ahead: LookAhead, adviser: Adviser) -> dict[int, Worth]:
    """The worths of the most promising words: many are played out narrowly, then fewer and fewer more widely."""
    budgets, work = adviser.budgets, adviser.budgets.look_ahead_work
    familiar = _nominees(problem, look_ahead, adviser, rare=False)
    worths: dict[int, Worth] = {}
    for word in _with_each_kind_early(problem, familiar)[: budgets.played_guesses]:
        if len(worths) < USUALLY_SHOWN or look_ahead.work < work // 3:
            worths[word] = look_ahead.worth(word, NARROW, _CAREFUL * work)
    if not worths or min(worth.fines for worth in worths.values()) > RARE_MARGIN:
        rare = _nominees(problem, look_ahead, adviser, rare=True)[:_RARE_WORDS_TRIED]
        worths |= {word: look_ahead.worth(word, NARROW, _CAREFUL * work) for word in rare}

    kept = len(worths)
    for breadth in (MIDDLING, WIDE):
        kept = max(USUALLY_SHOWN, kept // _KEEP_ONE_IN)
        in_order = [word for word, _ in _in_order(problem, worths)]
        # Rare words do not take the places of familiar ones, which might save the game too on a closer look.
        promising = {*in_order[:kept], *[word for word in in_order if word in familiar][:kept]}
        for word in in_order:
            if word in promising and look_ahead.work < work:
                worths[word] = better_of(worths[word], look_ahead.worth(word, breadth, _CAREFUL * work))
    return worths


def _nominees(problem: Problem, look_ahead: LookAhead, adviser: Adviser, *, rare: bool) -> list[int]:
    """The familiar words that are worth playing out, or the rare ones, most promising first."""
    words = look_ahead.members[: adviser.budgets.played_guesses].tolist()
    if problem.turns != 1:  # the likeliest word is among them, so that there is always one that may be shown
        nominated = look_ahead.nominees(adviser.budgets.nominated_guesses, with_rare=rare)
        words = list(dict.fromkeys([*adviser.books.openers(problem), *nominated, words[0]]))
    grades = problem.grades[words]
    return np.compress(grades == Grade.RARE if rare else grades < Grade.RARE, words).tolist()


def _with_each_kind_early(problem: Problem, words: list[int]) -> list[int]:
    """The first word that could win and the first probe move to the front, so that a player can choose between them."""
    targets = set(problem.targets.tolist())
    first_target = [word for word in words if word in targets][:1]
    first_probe = [word for word in words if word not in targets][:1]
    return list(dict.fromkeys([*first_target, *first_probe, *words]))


def _in_order(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """A tie goes to a word that could win, and then to a commoner one. On the last turn only the win counts."""
    targets = set(problem.targets.tolist())

    def place(word: int) -> tuple[float, float, bool, float, int]:
        last_risk = worths[word].risk if problem.turns == 1 else 0.0
        return last_risk, standing(problem, word, worths[word]), word not in targets, -problem.weights[word], word

    return [(word, worths[word]) for word in sorted(worths, key=place)]


def _worth_offering(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """Best first, less the rare words that save no game, and the probes that nobody needs."""
    ranked, is_familiar = _in_order(problem, worths), problem.grades < Grade.RARE
    best_familiar = next((worth for word, worth in ranked if is_familiar[word]), None)

    def saves_the_game(worth: Worth) -> bool:
        if best_familiar is None:
            return True
        if problem.turns == 1:
            return worth.risk < best_familiar.risk
        return worth.fines < best_familiar.fines and worth.cost < best_familiar.cost - RARE_MARGIN

    ranked = [(word, worth) for word, worth in ranked if is_familiar[word] or saves_the_game(worth)]
    first_word, first = ranked[0]
    if needs_no_probe(problem, first):
        could_win = {first_word, *problem.possible.tolist()}
        return [(word, worth) for word, worth in ranked if word in could_win]
    return ranked
