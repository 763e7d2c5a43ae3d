"""What is known of each opener. Every entry is true by itself, so a search may stop or resume at any moment."""

import heapq
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sussed._exact.kernels.objectives import ANY_TREE, LOSSES, TOTAL
from sussed._exact.kernels.state import ENDLESS, EXACT, FULL, IMPOSSIBLE
from sussed._exact.units import Outcome, Unit
from sussed._kernels.arrays import Array
from sussed._trees.tree import Tree


class Leader(NamedTuple):
    cost: int
    opener: int


class OpenerBounds:
    """Bounds on each opener's cost, for one objective and one turn limit.

    An opener is its index in the shortlist, and of two equal totals the earlier wins. Any thread may write.
    """

    def __init__(
        self,
        floors: Array,
        turns: int,
        objective: int,
        top: int,
        named: Sequence[int] = (),
        *,
        keeps_ties: bool = False,
    ) -> None:
        """`floors` is IMPOSSIBLE for a guess that does not take part.

        `top` is how many leaders are wanted. The `named` openers must be solved even if they are no leaders.
        """
        self.turns, self.objective, self.top, self.named = turns, objective, top, list(named)
        self.keeps_ties = keeps_ties or objective == LOSSES  # with the last leader
        self.floors, self.lower = floors, floors.copy()
        self.upper: dict[int, int] = {}
        self.solved: set[int] = set()  # the openers whose upper bound is the exact search's
        self.tree: Tree | None = None  # of the first leader
        self.bucket_trees: dict[int, dict[int, Tree]] = {}  # optimal ones, by unsolved opener and colour code
        self.rounds = 0  # of scouting
        self.lock = threading.RLock()
        self._leaders: list[Leader] = []

    def budget(self, opener: int) -> int:
        """The least cost at which the opener would be no leader, or no better than it is known to be."""
        to_beat = IMPOSSIBLE if opener in self.named else self._cost_to_beat(opener)
        return min(to_beat, self.upper.get(opener, IMPOSSIBLE) + 1)

    def is_worth_doing(self, unit: Unit) -> bool:
        """Whether its opener is neither solved nor ruled out."""
        return unit.opener not in self.solved and self.lower.item(unit.opener) < unit.budget

    def open(self) -> list[int]:
        """The openers that are neither solved nor ruled out, most promising first."""
        with self.lock:
            is_open = self.lower < self._cost_to_beat(np.arange(len(self.lower)))
            is_open[self.named] = self.lower[self.named] < IMPOSSIBLE
            is_open[list(self.solved)] = False
            return list(np.flatnonzero(is_open).tolist())

    @property
    def leaders(self) -> list[Leader]:
        """The best so far. If it keeps ties, they may be more than `top`."""
        with self.lock:
            if self.keeps_ties:
                tied = (Leader(cost, opener) for opener, cost in self.upper.items() if cost <= self._leaders[-1].cost)
                return sorted(tied)
            return self._leaders

    @property
    def least_cost(self) -> int:
        """No opener costs less."""
        return int(self.lower.min())

    def unit(self, opener: int, effort: int = FULL, breadth: int = EXACT, enough: int = IMPOSSIBLE) -> Unit:
        """The work that settles the opener against the best bounds so far, or shows that it costs `enough`."""
        best = self._leaders[0].cost if self._leaders else IMPOSSIBLE
        return Unit(opener, self.turns, min(self.budget(opener), enough), best + 1, self.objective, breadth, effort)

    def any_tree_unit(self, opener: int, work: int = ENDLESS, *, with_tree: bool = False) -> Unit:
        """The work that says whether the opener has any tree. Writing that tree out takes time too."""
        return Unit(opener, self.turns, tree_below=IMPOSSIBLE if with_tree else 0, objective=ANY_TREE, work=work)

    def enter(self, unit: Unit, outcome: Outcome) -> None:
        opener, is_exact = unit.opener, unit.breadth == EXACT
        is_its_cost = unit.bucket is None and unit.objective != ANY_TREE  # not one bucket's, or just any tree's
        with self.lock:
            if is_exact and (is_its_cost or outcome.bound == IMPOSSIBLE):
                self.raise_to(opener, outcome.bound)
            if is_its_cost and outcome.reached:
                self.reach(opener, outcome.bound, outcome.tree, is_exact)
            elif outcome.tree is not None and unit.bucket is not None:
                self.bucket_trees.setdefault(opener, {})[unit.bucket] = outcome.tree
            elif outcome.tree is not None:
                self.reach(opener, outcome.bound, outcome.tree, exact=False)

    def raise_to(self, opener: int, bound: int) -> None:
        """Note that no strategy from the opener costs less."""
        with self.lock:
            self.lower[opener] = max(self.lower.item(opener), min(bound, IMPOSSIBLE))

    def reach(self, opener: int, cost: int, tree: Tree | None, exact: bool) -> None:
        """Note that a strategy has this cost. A total that would lead them all counts only with its tree."""
        with self.lock:
            if opener in self.solved or cost > self.upper.get(opener, IMPOSSIBLE):
                return
            would_lead = not self._leaders or Leader(cost, opener) <= self._leaders[0]
            if would_lead and tree is None and self.objective == TOTAL:
                return
            self.upper[opener] = cost
            if exact:
                self.lower[opener] = cost
                self.solved.add(opener)
                self.bucket_trees.pop(opener, None)
            others = (leader for leader in self._leaders if leader.opener != opener)
            self._leaders = heapq.nsmallest(self.top, [Leader(cost, opener), *others])
            if self._leaders[0].opener == opener:
                self.tree = tree

    def _cost_to_beat(self, opener: Any) -> Any:
        """The least cost at which an opener, or each of an array of them, would be no leader."""
        leaders = self._leaders
        if len(leaders) < self.top:
            return IMPOSSIBLE
        wins_a_tie = self.keeps_ties or opener <= leaders[-1].opener
        return leaders[-1].cost + wins_a_tie
