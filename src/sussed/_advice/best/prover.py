"""What the exact search can prove while a player waits: the best word, another word's worth, or a sure win."""

import contextlib
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.best.guess_worth import Ranked, Worth, exact_worth
from sussed._advice.classic import perfect_targets
from sussed._exact.engine import Cost, Engine, HaltedError
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import ANY_TREE, LOSSES, TOTAL
from sussed._exact.kernels.state import EXACT, IMPOSSIBLE
from sussed._exact.tables import ADVICE_TABLE_BYTES, estimate_playable, shortlist_of, table_bytes
from sussed._exact.units import lacks_a_tree
from sussed._game import Grade, Problem

_MOST_TARGETS = 1000  # a search of all guesses never finishes within the budget on more
_CACHE_BYTES, _WEIGHTED_CACHE_BYTES = 32 << 20, 4 << 20
_SCOUT_BREADTHS = (12, 40)
_ROUNDING = 5e-5  # guesses: a book keeps four decimals of the look-ahead's figures
_OPENER_WORK = 300  # what a call from Python costs, in the units of a sweep


class Prover:
    """Questions to the search about one problem. `also` are words to ask about that it might leave out.

    It plays for the targets, all equally likely, with any legal word. `by_weight`, it plays for every possible word,
    however light, and only with everyday ones.
    """

    def __init__(
        self, problem: Problem, adviser: Adviser, also: Sequence[int] = (), *, by_weight: bool = False
    ) -> None:
        self.problem, self.adviser, self._by_weight = problem, adviser, by_weight
        self._also, self._work_limit = np.array(also, np.int64), 0

    def leading_words(self) -> Iterator[tuple[int, Worth]]:
        """For equally likely targets: an optimal word, and any others that come cheaply. Without a proof, no word."""
        problem, games = self.problem, len(self.problem.targets)
        if problem.turns == 1:
            return
        has_one_to_show = False
        for word in perfect_targets(problem):
            has_one_to_show |= problem.may_show(word)
            yield problem.words.numbers[word], exact_worth(2 * games - 1, games)
        if booked := self.adviser.books.proven_moves(problem):
            yield from booked
        elif not has_one_to_show:
            yield from self.optimal_words()

    def optimal_words(self) -> Iterator[tuple[int, Worth]]:
        """For equally likely targets: the optimal word; and if that is offensive, another that is as good."""
        if len(self.problem.targets) > _MOST_TARGETS:
            return
        with contextlib.suppress(HaltedError):
            self._allow(self.adviser.budgets.proof_work)
            if (best := self._below(IMPOSSIBLE)) is None:
                return
            yield from self._named(best)
            if self._grade_of(best) == Grade.OFFENSIVE:
                self._allow(self.adviser.budgets.proof_work)
                yield from self._named(self._best_up_to(Grade.RARE, Cost(best.bound + 1, None), best.bound))

    def as_quick_as(self, leader: int, played_out: Worth) -> Ranked:
        """By weight: the quickest everyday word that loses nothing, and then the look-ahead's `leader` if slower.

        The leader may be a better bargain: a tiny risk for real speed, or a rare word that saves the game. So there is
        no word if the quickest is slower than the leader was when `played_out`, nor if the work does not last.
        """
        with contextlib.suppress(HaltedError):
            self._allow(self.adviser.budgets.weighted_work)
            is_leader_everyday = self.problem.grades[leader] == Grade.EVERYDAY
            of_leader = self._tree_from(leader, played_out.guesses) if is_leader_everyday else None
            best = of_leader or Cost(self._budget(played_out.guesses), None)
            if quickest := self._below(best.bound):
                is_everyday = self._grade_of(quickest) == Grade.EVERYDAY
                best = quickest if is_everyday else self._best_up_to(Grade.EVERYDAY, best, quickest.bound)
            return self._named(best) + (self._named(of_leader) if best != of_leader else [])
        return []

    def exact_worths(self, means: Mapping[int, float | None], work: int) -> dict[int, Worth]:
        """Of those words that can win every game in time and within their mean, if any, as far as the work lasts."""
        exact: dict[int, Worth] = {}
        if means:
            with contextlib.suppress(HaltedError):
                self._allow(work)
                for word, mean in means.items():
                    exact.update(self._named(self._tree_from(word, mean)))
        return exact

    def safe_guess(self, work: int, word: int | None = None) -> int | None:
        """A word after which every target can be won in time, or None if there is none. Only `word`, if one is given.

        It raises HaltedError if the work does not last.
        """
        self._allow(work)
        engine = self.engine
        opener = self._place_of(word)
        for breadth in (*_SCOUT_BREADTHS, EXACT):  # where a win is hard to find, a scout finds it in half the work
            found = engine.search(engine.root, opener=opener, objective=ANY_TREE, breadth=breadth, work=self._work_left)
            if found.guess is not None:
                return int(engine.guesses.words[found.guess])
        return None

    def always_wins(self, word: int, work: int) -> bool | None:
        """Whether every target can be won in time after this word. None if the work does not last.

        It takes any number of targets, and is quick to say no.
        """
        try:
            return not lacks_a_tree(self.engine, self.engine.root, self._place_of(word), work)
        except HaltedError:
            return None

    def fewest_losses(self, words: Sequence[int | None], work: int) -> Iterator[tuple[int, int]]:
        """Each word with the fewest targets that it must lose, as far as the work lasts. None asks for the best."""
        with contextlib.suppress(HaltedError):
            self._allow(work)
            engine = self.engine
            for word in words:
                found = engine.search(engine.root, opener=self._place_of(word), objective=LOSSES, work=self._work_left)
                if found.guess is not None:
                    yield int(engine.guesses.words[found.guess]), found.bound

    @cached_property
    def engine(self) -> Engine:
        """It raises HaltedError if the problem is too large to try."""
        problem, adviser = self.problem, self.adviser
        if self._by_weight:
            if problem.turns in (0, 1) or len(problem.possible) > adviser.budgets.weighted_words:
                raise HaltedError
            is_guess = problem.grades == Grade.EVERYDAY
            is_guess[self._also] = True
            problem = replace(problem, targets=problem.possible, guesses=np.flatnonzero(is_guess))
        if table_bytes(problem) > ADVICE_TABLE_BYTES:
            raise HaltedError
        if not self._by_weight:
            return Engine(problem, adviser.shortlist(problem, self._also), adviser.runner, memory=_CACHE_BYTES)
        guesses = shortlist_of(problem, estimate_playable(problem, adviser.runner), self._also)
        return Engine(problem, guesses, adviser.runner, memory=_WEIGHTED_CACHE_BYTES, weighted=True)

    def _best_up_to(self, grade: Grade, best: Cost, least: int) -> Cost:
        """Tries the words one by one, for when the `least` total of all belongs to one of a later grade."""
        guesses, answers = self.engine.guesses, self.engine.answers
        floors = np.maximum(least, guesses.floors(TOTAL, answers, self.engine.root.turns))
        floors = np.maximum(floors, 2 * answers.mass * (1 - guesses.wins))  # a probe wins no game at once
        for guess in np.flatnonzero((self.problem.grades[guesses.words] <= grade) & (floors < best.bound)).tolist():
            if floors[guess] < best.bound:
                self._work_limit -= _OPENER_WORK
                if self._work_left <= 0:
                    raise HaltedError
                best = self._below(best.bound, guess) or best
        return best

    def _tree_from(self, word: int, mean: float | None) -> Cost | None:
        """The word's least total. None if it splits nothing, or is slower than this `mean` of the look-ahead's."""
        places = np.flatnonzero(self.engine.guesses.words == word)
        budget = IMPOSSIBLE if mean is None else self._budget(mean + _ROUNDING)
        return self._below(budget, int(places[0])) if len(places) else None

    def _below(self, budget: int, opener: int = NO_GUESS) -> Cost | None:
        """The least total, if it is below the budget. The search may also name a guess whose total is not."""
        found = self.engine.search(self.engine.root, budget, opener, work=self._work_left)
        return found if found.guess is not None and found.bound < budget else None

    def _budget(self, mean: float) -> int:
        """The totals below this have no greater a mean."""
        return min(IMPOSSIBLE, math.floor(mean * self.engine.answers.mass) + 1)

    def _named(self, found: Cost | None) -> Ranked:
        """The word that a search found, with its worth, if it found one."""
        if found is None or found.guess is None:
            return []
        return [(int(self.engine.guesses.words[found.guess]), exact_worth(found.bound, self.engine.answers.mass))]

    def _place_of(self, word: int | None) -> int:
        """In the search's list of guesses."""
        return NO_GUESS if word is None else int(np.flatnonzero(self.engine.guesses.words == word)[0])

    def _grade_of(self, found: Cost) -> int:
        return int(self.problem.grades[self.engine.guesses.words[found.guess]])

    def _allow(self, work: int) -> None:
        """The searches that follow share this much work."""
        self._work_limit = self.engine.work + work

    @property
    def _work_left(self) -> int:
        return self._work_limit - self.engine.work
