"""The look-ahead as Python sees it: what each guess is worth in one problem."""

import math
from typing import NamedTuple

import numpy as np

from sussed._advice.kernels.playout import LEVELS, new_plan, play_out
from sussed._exact.kernels.cache import NO_GUESS, new_cache
from sussed._exact.kernels.state import WORK, new_search
from sussed._exact.tables import new_tables
from sussed._game.problem import Problem
from sussed._kernels.arrays import WIDTH
from sussed._kernels.runner import Runner

# A quick guess can be a risky one, so a lost game is fined, as so many extra guesses. The fine has two parts. One goes
# by the lost word's own weight. The other is the same for every word, in units of a typical answer's weight, and
# guards the limit for words so obscure that the first would write them off. Both were chosen by the means and losses
# of `en` that docs/performance.md gives.
_OWN_FINE, _FLAT_FINE = 10.0, 0.4
Quotas = list[tuple[int, int]]  # by level: guesses nominated of each kind, and guesses played out
QUICK: Quotas = [(60, 1), (16, 2), (10, 2), (6, 1)]
_NO_LIMIT = 1 << 20


class Worth(NamedTuple):
    cost: float  # the expected guesses with the fines; less is better
    guesses: float  # expected, this one included


class LookAhead:
    """Plays for the problem's targets, each by its weight."""

    def __init__(self, problem: Problem, runner: Runner, quotas: Quotas = QUICK) -> None:
        weights = problem.weights / problem.weights[problem.is_answer].mean()
        targets, guesses = problem.targets, problem.playable
        targets = targets[np.argsort(-weights[targets], kind="stable")]
        self._guesses = guesses[np.argsort(-weights[guesses], kind="stable")]  # so a familiar word wins a tie
        self._column = np.zeros(len(weights), np.int64)
        self._column[self._guesses] = np.arange(len(guesses))
        tables = new_tables(problem, targets, self._guesses, runner)
        peaks = np.zeros(tables.table.shape[1] // WIDTH, np.int64)
        self._search = new_search(tables, new_cache(0), np.zeros(1, np.int64), peaks, LEVELS)
        self._plan = new_plan(self._search, weights[targets], _OWN_FINE * weights[targets] + _FLAT_FINE, quotas)
        self._mass, self._runner = float(weights[targets].sum()), runner
        members, turns = np.arange(len(targets), dtype=np.int32), problem.turns or _NO_LIMIT
        self._play_out = play_out.given(self._search, self._plan, members, 0, turns)

    @property
    def work(self) -> int:
        """The effort so far, in the exact search's units."""
        return int(self._search.meter[WORK])

    def nominees(self) -> list[int]:
        """Promising words, best first by an estimate."""
        listed, scores = self._plan.nominees[0], self._plan.scores[0]
        self._play_out(0.0, NO_GUESS)
        count = self._plan.counts[0]
        order = np.lexsort((listed[:count], scores[:count].round(9)))
        return list(dict.fromkeys(self._guesses.take(listed[order], mode="clip").tolist()))  # padding repeats the last

    def worth(self, word: int) -> Worth:
        """Of one of the playable words."""
        self._runner.tick()
        guesses, fines = self._play_out(math.inf, self._column[word])
        return Worth(round((guesses + fines) / self._mass, 9), round(guesses / self._mass, 9))
