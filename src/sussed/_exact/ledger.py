"""What a race knows of each opener. Every entry is true by itself, so a race may stop or resume at any moment."""

import heapq
import threading

import numpy as np

from sussed._exact.kernels.state import EXACT, FULL, IMPOSSIBLE, LOSSES
from sussed._exact.units import Outcome, Unit
from sussed._game.tree import Tree
from sussed._kernels.arrays import Array


class Ledger:
    """Bounds on each opener's cost under one turn limit: its total, or for `kind` LOSSES its games lost.

    An opener is its index in the shortlist, and of two equal totals the earlier wins. Any thread may write.
    """

    def __init__(self, floors: Array, turns: int, kind: int, top: int) -> None:
        self.turns, self.kind, self.top = turns, kind, top
        self.floors, self.lower = floors, floors.copy()  # IMPOSSIBLE for a guess that does not take part
        self.upper: dict[int, int] = {}
        self.solved: set[int] = set()  # the openers whose upper bound is the exact search's
        self.tree: Tree | None = None  # of the first leader
        self.parts: dict[int, dict[int, Tree]] = {}  # optimal trees of an unsolved opener's buckets, by colour code
        self.rounds = 0  # of scouting
        self.lock = threading.RLock()
        self._podium: list[tuple[int, int]] = []  # cost and opener

    def budget(self, opener: int) -> int:
        """The least cost at which the opener misses the podium."""
        podium = self._podium
        cost, last = podium[-1] if len(podium) == self.top else (IMPOSSIBLE, -1)
        wins_a_tie = opener <= last or (self.kind == LOSSES and last >= 0)
        return min(cost + wins_a_tie, self.upper.get(opener, IMPOSSIBLE) + 1)

    def is_open(self, opener: int) -> bool:
        return opener not in self.solved and self.lower[opener] < self.budget(opener)

    def open(self) -> list[int]:
        """The openers that are neither solved nor ruled out, most promising first."""
        with self.lock:
            cost, last = self._podium[-1] if self.is_full else (IMPOSSIBLE, -1)
            budgets = cost + ((np.arange(len(self.lower)) <= last) | (self.kind == LOSSES and self.is_full))
            budgets[list(self.solved)] = 0
            return list(np.flatnonzero(self.lower < budgets).tolist())

    @property
    def is_full(self) -> bool:
        """Whether the podium is, so that budgets can rule an opener out."""
        return len(self._podium) == self.top

    @property
    def leaders(self) -> list[tuple[int, int]]:
        """The best so far, as cost and opener. For losses, all that tie."""
        with self.lock:
            if self.kind == LOSSES:
                return sorted((cost, opener) for opener, cost in self.upper.items() if cost == self._podium[0][0])
            return self._podium

    @property
    def lower_bound(self) -> int:
        """No opener costs less."""
        return int(self.lower.min())

    def unit(self, opener: int, effort: int = FULL, breadth: int = EXACT) -> Unit:
        """The work that settles the opener, against the best bounds so far."""
        best = self._podium[0][0] if self._podium else IMPOSSIBLE
        return Unit(opener, self.turns, self.budget(opener), best + 1, breadth or self.kind, effort)

    def enter(self, unit: Unit, outcome: Outcome) -> None:
        opener, exact = unit.opener, unit.kind == self.kind
        with self.lock:
            if unit.bucket is not None:
                if outcome.tree is not None:
                    self.parts.setdefault(opener, {})[unit.bucket] = outcome.tree
                elif outcome.bound == IMPOSSIBLE:
                    self.lower[opener] = IMPOSSIBLE
                return
            if exact:
                self.lower[opener] = max(self.lower[opener], outcome.bound)
            if outcome.reached:
                self.reach(opener, outcome.bound, outcome.tree, exact)

    def reach(self, opener: int, cost: int, tree: Tree | None, exact: bool) -> None:
        """Note that a strategy has this cost. Only a new first leader needs its tree."""
        with self.lock:
            if opener in self.solved or cost > self.upper.get(opener, IMPOSSIBLE):
                return
            if tree is None and self.kind == EXACT and (cost, opener) <= min(self._podium, default=(IMPOSSIBLE, 0)):
                return
            self.upper[opener] = cost
            if exact:
                self.lower[opener] = cost
                self.solved.add(opener)
                self.parts.pop(opener, None)
            others = (entry for entry in self._podium if entry[1] != opener)
            self._podium = heapq.nsmallest(self.top, [(cost, opener), *others])
            if self._podium[0][1] == opener:
                self.tree = tree
