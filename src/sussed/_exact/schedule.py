"""The order of work: find a leader, try its likely rivals, screen the rest, and search those that survive."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sussed._exact.kernels.objectives import TOTAL
from sussed._exact.kernels.state import FULL, IMPOSSIBLE, TWO_LEVELS
from sussed._exact.openers import OpenerBounds
from sussed._exact.units import Job, Outcome, Unit, Workers
from sussed._game.tree import Tree
from sussed._kernels.runner import Action

_FIRST_ATTEMPT = 30_000_000  # units of work for one bucket, about half a second
_RIVALS = 32  # on the English lists the best opener is among this many of the most promising
_SCREEN_BATCH = 64  # openers that are together worth a trip over a network


@dataclass(frozen=True)
class Schedule:
    """Settles the openers of `bounds`. `tick` is called while work is under way, and may raise to stop it."""

    job: Job
    workers: Workers
    bounds: OpenerBounds
    tick: Action

    def run(self, *, scout_first: bool = False) -> None:
        bounds = self.bounds
        if bounds.objective == TOTAL and not bounds.solved:
            self._find_leader(scout_first)
        # Good budgets make all later work cheap, so the most promising openers go first.
        self._search(bounds.open()[: _RIVALS + bounds.top])
        self._search(itertools.takewhile(lambda _: not bounds.has_all_leaders, bounds.open()))
        # Screening does not pay for losses, so those are searched in full at once.
        effort = TWO_LEVELS if bounds.objective == TOTAL else FULL
        self._search(self._by_letters(bounds.open()), effort, _SCREEN_BATCH)
        self._search(sorted(bounds.open(), key=lambda opener: bounds.lower[opener]))

    def find_any_tree(self) -> None:
        """Stop at the first tree, or when no opener can have one."""
        bounds = self.bounds
        if bounds.tree is None and not bounds.rounds:
            self._scout()
        self._search(itertools.takewhile(lambda _: bounds.tree is None, bounds.open()))

    def _search(self, openers: Iterable[int], effort: int = FULL, batch: int = 1) -> None:
        bounds = self.bounds
        units = (bounds.unit(opener, effort) for opener in openers)
        self.workers.run(filter(bounds.is_worth_doing, units), bounds.enter, self.tick, batch)

    def _find_leader(self, scout_first: bool) -> None:
        """Scout ever more widely until the exact search can finish the best opener found.

        The two get similar shares of work, so a list too hard to solve still gets better and better trees.
        """
        bounds, work = self.bounds, _FIRST_ATTEMPT
        if scout_first and not bounds.rounds:
            self._scout()
        while waiting := bounds.open():
            leader = bounds.leaders[0].opener if bounds.leaders else waiting[0]
            if bounds.solved or self._solve_by_buckets(leader, work):
                return
            self._search([leader], TWO_LEVELS)
            work = max(2 * work, self._scout())

    def _scout(self) -> int:
        """One round of narrow searches. Returns the work that it took."""
        bounds, spent = self.bounds, []
        breadth = min(2 << bounds.rounds, len(bounds.lower))
        openers = dict.fromkeys([leader.opener for leader in bounds.leaders[:1]] + bounds.open()[:breadth])

        def enter(unit: Unit, outcome: Outcome) -> None:
            spent.append(outcome.work)
            bounds.enter(unit, outcome)

        self.workers.run((bounds.unit(opener, breadth=breadth) for opener in openers), enter, self.tick)
        bounds.rounds += 1
        return sum(spent)

    def _solve_by_buckets(self, opener: int, work: int) -> bool:
        """Solve the opener's buckets side by side, largest first. False if one needs more work than this."""
        bounds, word = self.bounds, self.job.word(opener)
        partition = self.job.problem.partition(word)
        failed: list[Unit] = []

        def enter(unit: Unit, outcome: Outcome) -> None:
            bounds.enter(unit, outcome)
            if outcome.tree is None:
                failed.append(unit)

        sizes = partition.unsolved
        codes = sorted(sizes.keys() - bounds.bucket_trees.get(opener, {}), key=lambda code: (-sizes[code], code))
        units = (Unit(opener, bounds.turns, bucket=code, work=work) for code in codes)
        self.workers.run(itertools.takewhile(lambda _: not failed, units), enter, self.tick)
        trees = bounds.bucket_trees.get(opener, {})
        branches = {partition.colours(code): trees[code] for code in sorted(trees)}
        if not failed:
            tree = Tree(word, partition.wins, branches)
            bounds.reach(opener, tree.total, tree, exact=True)
        elif bounds.tree is not None and bounds.tree.guess == word:
            tree = Tree(word, partition.wins, {**bounds.tree.branches, **branches})
            bounds.reach(opener, tree.total, tree, exact=False)
        return not failed or bounds.lower[opener] == IMPOSSIBLE

    def _by_letters(self, openers: list[int]) -> list[int]:
        """Openers that share their commonest tiles side by side, so that each can borrow the last one's ceilings."""
        problem = self.job.problem
        counts = np.bincount(problem.tiles[problem.targets].ravel(), minlength=len(problem.words.alphabet))
        rank_of_tile = np.argsort(np.argsort(-counts, kind="stable"))
        ranks = rank_of_tile[problem.tiles[self.job.guesses.words[openers]]].tolist()
        commonest_first = (sorted(set(row)) for row in ranks)
        return [opener for _, opener in sorted(zip(commonest_first, openers, strict=True))]
