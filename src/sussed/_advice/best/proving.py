"""What the exact search can prove while a player waits."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic.ranking import perfect_targets
from sussed._exact.engine import Engine, HaltedError
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import ANY_TREE, TOTAL
from sussed._exact.kernels.state import EXACT
from sussed._exact.tables import ADVICE_TABLE_BYTES, table_bytes
from sussed._game.problem import Grade, Problem

_MOST_TARGETS = 1000  # a search of all guesses never finishes within the budget on more
_CACHE_BYTES = 32 << 20
_SCOUT_BREADTHS = (12, 40)


class Prover:
    """Questions to the search about one problem. `also` are words to ask about even if they split nothing."""

    def __init__(self, problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> None:
        self._problem, self._adviser, self._also = problem, adviser, also

    def leading_totals(self) -> Iterator[tuple[int, int]]:
        """Words with their totals, an optimal one first, by the cheapest means. Nothing if there is no proof."""
        problem, numbers = self._problem, self._problem.words.numbers
        if problem.turns == 1:
            return
        has_one_to_show = False
        for word in perfect_targets(problem):
            has_one_to_show |= problem.may_show(word)
            yield numbers[word], 2 * len(problem.targets) - 1
        if booked := self._adviser.books.proven_moves(problem):
            yield from ((numbers[word], total) for word, total in booked)
        elif not has_one_to_show:
            yield from self.searched()

    def searched(self) -> Iterator[tuple[int, int]]:
        """The optimal word and its total; and if that word is offensive, another that is as good."""
        problem, work = self._problem, self._adviser.budgets.proof_work
        if len(problem.targets) > _MOST_TARGETS or (engine := self._engine) is None:
            return
        guesses = engine.guesses
        with contextlib.suppress(HaltedError):
            total, first = engine.search(engine.root, work=work)
            if first is None:
                return
            yield int(guesses.words[first]), total

            may_show = problem.grades[guesses.words] < Grade.OFFENSIVE
            if may_show[first]:
                return
            limit = engine.work + work
            could_tie = guesses.floors(TOTAL, engine.answers, engine.root.turns) <= total
            for guess in np.flatnonzero(may_show & could_tie).tolist():
                if engine.search(engine.root, total + 1, guess, work=limit - engine.work).guess is not None:
                    yield int(guesses.words[guess]), total
                    return

    def totals_of(self, words: Sequence[int], work: int) -> dict[int, int]:
        """The totals of those that have a tree within the limit, as far as the work lasts."""
        totals: dict[int, int] = {}
        if not words or (engine := self._engine) is None:
            return totals
        limit = engine.work + work
        with contextlib.suppress(HaltedError):
            for word in words:
                total, guess = engine.search(engine.root, opener=_place_of(word, engine), work=limit - engine.work)
                if guess is not None:
                    totals[word] = total
        return totals

    def safe_guess(self, work: int, word: int | None = None) -> int | None:
        """A word after which every target can be won in time, or None if there is none. Only `word`, if one is given.

        It raises HaltedError if the work does not last.
        """
        engine = self._required_engine()
        opener, limit = NO_GUESS if word is None else _place_of(word, engine), engine.work + work
        for breadth in (*_SCOUT_BREADTHS, EXACT):  # where a win is hard to find, a scout finds it in half the work
            left = limit - engine.work
            guess = engine.search(engine.root, opener=opener, objective=ANY_TREE, breadth=breadth, work=left).guess
            if guess is not None:
                return int(engine.guesses.words[guess])
        return None

    def is_safe(self, word: int, work: int) -> bool:
        return self.safe_guess(work, word) is not None

    def shortlist(self) -> list[int]:
        """The words that split the targets, the most promising first."""
        return [int(word) for word in self._required_engine().guesses.words]

    @property
    def work(self) -> int:
        return self._required_engine().work

    def _required_engine(self) -> Engine:
        if self._engine is None:
            raise HaltedError
        return self._engine

    @cached_property
    def _engine(self) -> Engine | None:
        if table_bytes(self._problem) > ADVICE_TABLE_BYTES:
            return None
        guesses = self._adviser.shortlist(self._problem, also=np.array(self._also, np.int64))
        return Engine(self._problem, guesses, self._adviser.runner, memory=_CACHE_BYTES)


def _place_of(word: int, engine: Engine) -> int:
    return int(np.flatnonzero(engine.guesses.words == word)[0])
