"""The look-ahead as Python sees it: what each guess is worth in one position."""

import math
from typing import NamedTuple

import numpy as np

from sussed._advice.kernels.lookahead import LEVELS, look_ahead, new_plan
from sussed._exact.engine import new_board
from sussed._exact.kernels.cache import new_cache
from sussed._exact.kernels.state import WORK, new_search
from sussed._game.position import Position
from sussed._kernels.arrays import WIDTH, Numbers

# What losing a game is worth, in guesses: so many for the word's own weight, and for any legal word, however
# obscure, so many of a typical answer's. The second keeps the limit for words that the weights would write off.
_OWN_FINE, _FLAT_FINE = 10.0, 0.4
Quotas = list[tuple[int, int]]  # by level: guesses nominated of each kind, and guesses played out
QUICK: Quotas = [(60, 1), (16, 2), (10, 2), (6, 1)]
_NO_LIMIT = 1 << 20


class Worth(NamedTuple):
    cost: float  # the expected guesses with the fines; less is better
    guesses: float  # expected, this one included


class Planner:
    """Plays for the given words, each by its weight, with the probes and those words as guesses."""

    def __init__(
        self, position: Position, words: Numbers, probes: Numbers, threads: int, quotas: Quotas = QUICK
    ) -> None:
        lexicon = position.lexicon
        weights = lexicon._weights / lexicon._weights[lexicon._is_answer].mean()
        words, guesses = words[np.argsort(-weights[words], kind="stable")], np.union1d(words, probes)
        self._guesses = guesses[np.argsort(-weights[guesses], kind="stable")]  # so a familiar word wins a tie
        self._column = np.zeros(len(weights), np.int64)
        self._column[self._guesses] = np.arange(len(guesses))
        board = new_board(position, words, self._guesses, threads)
        peaks = np.zeros(board.table.shape[1] // WIDTH, np.int64)
        self._search = new_search(board, new_cache(0), np.zeros(1, np.int64), peaks, LEVELS)
        self._plan = new_plan(self._search, weights[words], _OWN_FINE * weights[words] + _FLAT_FINE, quotas)
        self._members, self._mass = np.arange(len(words), dtype=np.int32), float(weights[words].sum())
        self._turns = _NO_LIMIT if position.turns_left in (None, 0) else position.turns_left

    @property
    def work(self) -> int:
        """The effort so far, in the exact search's units."""
        return int(self._search.meter[WORK])

    def nominees(self) -> list[int]:
        """Promising words, best first by an estimate."""
        listed, scores = self._plan.nominees[0], self._plan.scores[0]
        self._run(0.0, -1)
        count = self._plan.counts[0]
        order = np.lexsort((listed[:count], scores[:count].round(9)))
        return list(dict.fromkeys(self._guesses.take(listed[order], mode="clip").tolist()))  # padding repeats the last

    def worth(self, word: int) -> Worth:
        """Of one of the guesses."""
        guesses, fines = self._run(math.inf, int(self._column[word]))
        return Worth(round((guesses + fines) / self._mass, 9), round(guesses / self._mass, 9))

    def _run(self, budget: float, opener: int) -> tuple[float, float]:
        arguments = (self._search, self._plan, self._members, 0, self._turns, budget, opener)
        return look_ahead(*arguments)
