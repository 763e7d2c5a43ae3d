"""Proofs where answers have weights, or where familiar words are preferred.

The search plays for every possible word, however light, so a move that it finds loses none. The look-ahead may know a
better bargain: a tiny risk for real speed, or a rare word that saves the game. So its mean is the search's budget, and
a proof makes the advice neither slower nor riskier.
"""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.best.worth import Ranked, Worth, exact_worth
from sussed._exact.engine import Cost, Engine, HaltedError
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import TOTAL
from sussed._exact.kernels.state import IMPOSSIBLE
from sussed._exact.shortlist import estimate_playable, shortlist_of
from sussed._exact.tables import ADVICE_TABLE_BYTES, table_bytes
from sussed._game.problem import Grade, Problem

_CACHE_BYTES = 4 << 20
_ROUNDING = 5e-5  # guesses: a book keeps four decimals of the look-ahead's figures
_OPENER_WORK = 300  # what a call from Python costs, in the units of a sweep


class WeightedProver:
    """Questions to the search about one problem. `also` are words to ask about that need be no everyday words."""

    def __init__(self, problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> None:
        self._problem, self._adviser, self._also = problem, adviser, np.array(also, np.int64)
        self._is_everyday = problem.grades == Grade.EVERYDAY

    def optimum(self, leader: int, played_out: Worth) -> tuple[int, Worth] | None:
        """The quickest everyday word that loses no word, with its exact worth. The look-ahead's `leader` wins a tie.

        None if that is slower than the leader was when `played_out`, or if the work does not last.
        """
        if (engine := self._engine) is None:
            return None
        limit, best = engine.work + self._adviser.budgets.weighted_work, Cost(_budget(engine, played_out.guesses), None)
        try:
            if self._is_everyday[leader]:
                best = _tree_from(engine, leader, played_out.guesses, limit) or best
            if quickest := _below(best.bound, engine, limit):
                may_be_offered = self._is_everyday[engine.guesses.words[quickest.guess]]
                best = quickest if may_be_offered else self._best_everyday(engine, best, quickest.bound, limit)
        except HaltedError:
            return None
        if best.guess is None:
            return None
        return int(engine.guesses.words[best.guess]), exact_worth(best.bound, engine.answers.mass)

    def made_exact(self, played_out: Ranked, work: int) -> Ranked:
        """The same words. As far as the work lasts, each has its exact worth, if losing no word costs no more."""
        worths = dict(played_out)
        if (engine := self._engine) is None:
            return played_out
        limit = engine.work + work
        with contextlib.suppress(HaltedError):
            for word, worth in played_out:
                is_guess = self._is_everyday[word] or word in self._also
                if is_guess and (found := _tree_from(engine, word, worth.cost, limit)):
                    worths[word] = exact_worth(found.bound, engine.answers.mass)
        return list(worths.items())

    def _best_everyday(self, engine: Engine, best: Cost, least: int, limit: int) -> Cost:
        """Tries them one by one, for when the `least` total of all belongs to a word that may not be offered."""
        guesses = engine.guesses
        floors = np.maximum(least, guesses.floors(TOTAL, engine.answers, engine.root.turns))
        floors = np.maximum(floors, 2 * engine.answers.mass * (1 - guesses.wins))  # a probe wins no game at once
        for guess in np.flatnonzero(self._is_everyday[guesses.words] & (floors < best.bound)).tolist():
            if floors[guess] < best.bound:
                limit -= _OPENER_WORK
                if limit <= engine.work:
                    raise HaltedError
                best = _below(best.bound, engine, limit, guess) or best
        return best

    @cached_property
    def _engine(self) -> Engine | None:
        """Its guesses are the everyday words, and the possible words, as each game must end on its own."""
        problem, adviser = self._problem, self._adviser
        if problem.turns in (0, 1) or len(problem.possible) > adviser.budgets.weighted_words:
            return None
        is_guess = self._is_everyday.copy()
        is_guess[self._also] = True
        searched = replace(problem, targets=problem.possible, guesses=np.flatnonzero(is_guess))
        if table_bytes(searched) > ADVICE_TABLE_BYTES:
            return None
        guesses = shortlist_of(searched, estimate_playable(searched, adviser.runner), self._also)
        return Engine(searched, guesses, adviser.runner, memory=_CACHE_BYTES, weighted=True)


def _budget(engine: Engine, mean: float) -> int:
    """The totals below this have no greater a mean."""
    return min(IMPOSSIBLE, math.floor(mean * engine.answers.mass) + 1)


def _tree_from(engine: Engine, word: int, mean: float, limit: int) -> Cost | None:
    """The word's least total, if its mean is no greater than this one of the look-ahead's."""
    places = np.flatnonzero(engine.guesses.words == word)
    if not len(places):  # it splits nothing
        return None
    return _below(_budget(engine, mean + _ROUNDING), engine, limit, int(places[0]))


def _below(budget: int, engine: Engine, limit: int, opener: int = NO_GUESS) -> Cost | None:
    """The least total, if it is below the budget. The search may also name a guess whose total is not."""
    found = engine.search(engine.root, budget, opener, work=limit - engine.work)
    return found if found.guess is not None and found.bound < budget else None
