"""Advice where no proof is to be had: the best guesses are played out, and the rest are estimated beside them."""

import contextlib
import itertools
import math
import statistics
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from cachetools import LRUCache, cached

from sussed._advice.adviser import USUALLY_SHOWN, Adviser, announce_sample
from sussed._advice.best.guess_worth import Ranked, Worth, better_of
from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead, likeliest, over_all_words, probes_of
from sussed._advice.best.prover import Prover
from sussed._advice.kernels.plan import RARE_MARGIN
from sussed._advice.protocol import Suggestion
from sussed._exact.engine import HaltedError
from sussed._game import Grade, Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.judging import estimate_guesses, weighted_targets

_CERTAIN = 2  # words: among so few, the look-ahead leaves nothing untried
_NEARLY_ALL = 0.95  # of the weight: if the planned words hold this much, the rest hardly changes a figure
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
        return _look_ahead_for(self.problem, self.adviser, self.also)


def suggestion_of(problem: Problem, word: int, worth: Worth) -> Suggestion:
    is_estimate = not worth.is_exact and len(problem.possible) > _CERTAIN
    spelled = problem.words.spelled[word]
    return Suggestion(spelled, round(worth.guesses, 9), estimated=is_estimate, risk=worth.risk, losses=worth.losses)


@cached(LRUCache(200), lambda problem, adviser: (problem.key, adviser.key), threading.Lock())
def top_words(problem: Problem, adviser: Adviser) -> Ranked:
    """The words that are worth offering, best first. The latest are kept, as a review asks again for them."""
    look_ahead = _look_ahead_for(problem, adviser)
    worths = _played_out(problem, look_ahead, adviser)
    for word in _safe_words(problem, worths, adviser):
        work_limit = look_ahead.work + adviser.budgets.comparison_work
        worth = worths.get(word) or look_ahead.worth(word, MIDDLING, work_limit)
        worths[word] = worth.with_every_target_won()
    ranked = _worth_offering(problem, worths)
    if problem.chances[look_ahead.members].sum() >= _NEARLY_ALL:
        return ranked
    if not problem.is_weighted:  # with weights, the likeliest words are no mere sample
        announce_sample(len(look_ahead.members), len(problem.possible))
    return over_all_words(problem, ranked, adviser.runner)


def _look_ahead_for(problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> LookAhead:
    """If too many words are possible, the likeliest stand for them. `also` are further words to ask about."""
    most = adviser.budgets.planned_words if problem.rows else adviser.budgets.planned_words_at_start
    probes = probes_of(problem, [*also, *adviser.books.openers(problem)])
    return LookAhead(problem, likeliest(problem, problem.possible, most), probes, adviser.runner)


def needs_no_probe(problem: Problem, first: Worth) -> bool:
    """Whether, beside this best word, only words that could win are worth showing."""
    return problem.turns == 1 or (first.guesses < _NO_PROBE_BELOW and not first.of_targets.words)


def _played_out(problem: Problem, look_ahead: LookAhead, adviser: Adviser) -> dict[int, Worth]:
    """The worths of the most promising words: many are played out narrowly, then fewer and fewer more widely."""
    work, members = adviser.budgets.look_ahead_work, look_ahead.members.tolist()
    if problem.turns == 1:
        nominees = members[: adviser.budgets.played_guesses]
    else:  # the likeliest word is among them, so that there is always one that may be shown
        nominated = look_ahead.nominees(adviser.budgets.nominated_guesses)
        nominees = list(dict.fromkeys([*adviser.books.openers(problem), *nominated, members[0]]))
    familiar = [word for word in nominees if problem.grades[word] < Grade.RARE]
    rare = [word for word in nominees if problem.grades[word] == Grade.RARE]

    worths: dict[int, Worth] = {}
    for word in _with_each_kind_early(problem, familiar)[: adviser.budgets.played_guesses]:
        if len(worths) < USUALLY_SHOWN or look_ahead.work < work // 3:
            worths[word] = look_ahead.worth(word, NARROW, work)
    if not worths or min(worth.fines for worth in worths.values()) > RARE_MARGIN:
        worths |= {word: look_ahead.worth(word, NARROW, work) for word in rare[:_RARE_WORDS_TRIED]}

    kept = len(worths)
    for breadth in (MIDDLING, WIDE):
        kept = max(USUALLY_SHOWN, kept // _KEEP_ONE_IN)
        in_order = [word for word, _ in _in_order(problem, worths)]
        # Rare words do not take the places of familiar ones, which might save the game too on a closer look.
        promising = {*in_order[:kept], *[word for word in in_order if word in familiar][:kept]}
        for word in in_order:
            if word in promising and look_ahead.work < work:
                worths[word] = better_of(worths[word], look_ahead.worth(word, breadth, work))
    return worths


def _with_each_kind_early(problem: Problem, words: list[int]) -> list[int]:
    """The first word that could win and the first probe move to the front, so that a player can choose between them."""
    targets = set(problem.targets.tolist())
    first_target = [word for word in words if word in targets][:1]
    first_probe = [word for word in words if word not in targets][:1]
    return list(dict.fromkeys([*first_target, *first_probe, *words]))


def _safe_words(problem: Problem, worths: dict[int, Worth], adviser: Adviser) -> list[int]:
    """If the quickest words seem to lose a target: words that lose none, found by the exact search.

    The look-ahead tries few guesses, so it may miss the only way to win every target. That is common in hard mode,
    where the safe guess is often a dull one. The quickest words are tried, then others until a safe one is familiar.
    """
    by_speed, budgets = sorted(worths, key=lambda word: worths[word].with_every_target_won().cost), adviser.budgets
    is_in_doubt = any(worths[word].of_targets.words for word in by_speed[:USUALLY_SHOWN])
    if not is_in_doubt or problem.turns == 1 or len(problem.targets) > budgets.guarded_targets:
        return []
    prover = Prover(replace(problem, guesses=probes_of(problem, by_speed)), adviser, by_speed)
    safe = [word for word in by_speed if not worths[word].of_targets.words]
    with contextlib.suppress(HaltedError):
        if not safe:
            if (found := prover.safe_guess(budgets.rescue_work)) is None:
                return []
            safe.append(found)
        engine, is_familiar = prover.engine, problem.grades < Grade.RARE
        limit = engine.work + budgets.guard_work
        untried = (word for word in engine.guesses.words.tolist() if is_familiar[word] and word not in by_speed)
        for place, word in enumerate(itertools.chain(by_speed, untried)):
            if place >= USUALLY_SHOWN and is_familiar[safe].any():
                break
            if word not in safe and prover.safe_guess(limit - engine.work, word) is not None:
                safe.append(word)
    return safe


def _in_order(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """A tie goes to a word that could win, and then to a commoner one. On the last turn only the win counts."""
    targets = set(problem.targets.tolist())

    def place(word: int) -> tuple[float, float, bool, float, int]:
        last_risk = worths[word].risk if problem.turns == 1 else 0.0
        return last_risk, worths[word].cost, word not in targets, -problem.weights[word], word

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
