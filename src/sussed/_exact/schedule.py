"""The order of work: find a leader, screen the other openers against it, and search those that survive."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass

from sussed._exact.kernels.objectives import LOSSES
from sussed._exact.kernels.state import ENDLESS, FULL, IMPOSSIBLE, TWO_LEVELS
from sussed._exact.openers import OpenerBounds
from sussed._exact.tables import order_by_letters
from sussed._exact.units import Job, Outcome, Unit, Workers
from sussed._kernels.runner import Action
from sussed._trees.tree import Tree

_FIRST_ATTEMPT = 30_000_000  # units of work for one bucket, about half a second
_FIRST_RIVALS = 8  # of the most promising openers, which give screening a budget close to the optimum
_RIVALS = 32  # on the English lists, the best opener is among this many of the likeliest
_SCOUTED_RIVALS = 256  # so many, as on a hard list most of the likeliest openers have no tree
_RIVAL_BREADTH = 64  # the guesses that their scouts try at a node; on all 12,972 words, 16 miss the best tree
_EARLY_BOUNDS = (0.9, 0.95)  # shares of the best total; such bounds take only the few largest buckets of each opener
_GAPS = (0.1, 0.05, 0.025)  # the lower bound is raised to within each of these shares of the best total, in turn
_STEPS_PER_BOUND = 64  # each step raises a hard bucket's bound by a 64th
_BOUNDING_SHARE = 8  # bounds get this many times a round's work, as they narrow the gap faster than scouts do
_SCREEN_BATCH = 8192  # openers whose buckets are swept together; more are hardly quicker
_CELLS_PER_WORK = 1000  # screening an opener takes about a unit of work for this many cells of the table
_ROUNDS_PER_SCREENING = 4  # screening may take as much work as this many rounds, as the rounds so far took about that


@dataclass(frozen=True)
class Schedule:
    """Settles the openers of `bounds`. `tick` is called while work is under way, and may raise to stop it."""

    job: Job
    workers: Workers
    bounds: OpenerBounds
    tick: Action

    def run(self, *, against_clock: bool = False) -> None:
        """`against_clock` spends some work on having a tree and a fair lower bound early."""
        bounds = self.bounds
        if bounds.objective == LOSSES:  # screening does not pay here
            self._search(bounds.open()[:_RIVALS])
        else:
            if against_clock and not bounds.rounds and not bounds.solved:
                self._scout()
            self._solve_named()
            self._find_leader(against_clock)
            if against_clock and bounds.rounds > 1:  # the leader was hard to solve, and so will each rival be
                self._scout_rivals()
            self._tighten_budget()
            if against_clock and bounds.leaders:
                self._screen_in_steps()
            self._screen()
            if against_clock and bounds.leaders:
                self._close_in()
            self._search_lowest_bounds()
        self._search(self._by_letters(bounds.open()))

    def find_any_tree(self) -> None:
        """Stop at the first tree, or when no opener can have one."""
        bounds, work = self.bounds, _FIRST_ATTEMPT
        if bounds.tree is None and not bounds.rounds:
            self._scout()
        while bounds.tree is None and bounds.open():
            self._look_for_a_tree(work, with_tree=True)
            work *= 2

    def _search(self, openers: Iterable[int], effort: int = FULL, batch: int = 1, enough: int = IMPOSSIBLE) -> None:
        bounds = self.bounds
        units = (bounds.unit(opener, effort, enough=enough) for opener in openers)
        self.workers.run(filter(bounds.is_worth_doing, units), bounds.enter, self.tick, batch)

    def _tighten_budget(self) -> None:
        """Solve a few more openers, and as many as `top` needs: until then, no budget can rule one out."""
        bounds = self.bounds
        self._search(bounds.open()[:_FIRST_RIVALS])
        self._search(itertools.takewhile(lambda _: len(bounds.upper) < bounds.top, bounds.open()))

    def _scout_rivals(self) -> None:
        """A scout comes close to an opener's best tree in a small part of the time. The winner is then solved."""
        bounds = self.bounds
        units = (bounds.unit(opener, breadth=_RIVAL_BREADTH) for opener in bounds.open()[:_SCOUTED_RIVALS])
        self.workers.run(units, bounds.enter, self.tick)
        for leader in bounds.leaders[:1]:
            if leader.opener not in bounds.solved:
                self._solve_by_buckets(leader.opener, ENDLESS)

    def _screen_in_steps(self) -> None:
        """Raise the lower bound in cheap steps, and after each try more rivals for a better tree."""
        bounds = self.bounds
        for share in _EARLY_BOUNDS:
            self._screen(int(share * bounds.leaders[0].cost))
            self._search(bounds.open()[:_FIRST_RIVALS])

    def _close_in(self) -> None:
        """Raise the lower bound by full searches. Each step takes many times as long as the last."""
        bounds = self.bounds
        for gap in _GAPS:
            enough = math.ceil(bounds.leaders[0].cost / (1 + gap))
            if bounds.least_cost < enough:
                self._search(self._by_letters(bounds.open()), enough=enough)
                self._search(bounds.open()[:_FIRST_RIVALS])

    def _screen(self, enough: int = IMPOSSIBLE) -> None:
        """Sweep each open opener's buckets, until it is ruled out or its bound is `enough`. Most are ruled out."""
        if openers := self._by_letters(self.bounds.open()):
            per_thread = math.ceil(len(openers) / self.workers.threads)
            batches_each = math.ceil(per_thread / _SCREEN_BATCH)
            self._search(openers, TWO_LEVELS, math.ceil(per_thread / batches_each), enough)

    def _search_lowest_bounds(self) -> None:
        """These are the likeliest to displace a leader, and a better budget makes all later work cheaper."""
        bounds = self.bounds
        by_bound = sorted(bounds.open(), key=lambda opener: bounds.lower[opener])
        self._search(by_bound[: _RIVALS + 2 * bounds.top])  # about two tries for each leader that is wanted

    def _solve_named(self) -> None:
        bounds = self.bounds
        waiting = (opener for opener in bounds.named if bounds.is_worth_doing(bounds.unit(opener)))
        # Each gets some tree first, so that a search that is stopped has a figure for all.
        self.workers.run((bounds.any_tree_unit(each, with_tree=True) for each in waiting), bounds.enter, self.tick)
        for opener in bounds.named:
            if bounds.is_worth_doing(bounds.unit(opener)):
                self._solve_by_buckets(opener, ENDLESS)

    def _find_leader(self, against_clock: bool) -> None:
        """Scout ever more widely until the exact search can finish the best opener found.

        The two get similar shares of work, so a list too hard to solve still gets better and better trees. Once the
        rounds have grown long beside screening, that is done too, so that the lower bound means something.
        """
        bounds, work, is_screened = self.bounds, _FIRST_ATTEMPT, False
        cells = len(self.job.guesses.words) * len(self.job.problem.targets)
        # A named opener does not count: it may be a poor one, whose total would rule out nothing.
        while bounds.solved <= set(bounds.named) and bounds.open():
            is_first_round = work == _FIRST_ATTEMPT  # which mostly ends in the best tree, and needs no other
            unsolved = [leader.opener for leader in bounds.leaders if leader.opener not in bounds.solved]
            leader = unsolved[0] if unsolved else self._look_for_a_tree(work, with_tree=not is_first_round)
            if leader is not None:
                if self._solve_by_buckets(leader, work):
                    return
                self._search([leader], TWO_LEVELS)
                if against_clock and len(bounds.open()) == 1:
                    self._bound_by_buckets(leader, _BOUNDING_SHARE * work)
            work = max(2 * work, self._scout())
            screening_work = len(bounds.open()) * cells // _CELLS_PER_WORK
            if bounds.leaders and not is_screened and _ROUNDS_PER_SCREENING * work >= screening_work:
                self._screen()
                is_screened = True

    @property
    def _breadth(self) -> int:
        """How many guesses a scout tries in this round, and how many openers are tried."""
        return min(2 << self.bounds.rounds, len(self.job.guesses.words))

    def _look_for_a_tree(self, work: int, *, with_tree: bool) -> int | None:
        """An opener that has a tree.

        The most promising are asked first, and those that have none are ruled out. It gives None once none is left,
        or once as many as the round's breadth have each taken this much work without a verdict.
        """
        bounds, found, undecided = self.bounds, list[int](), list[int]()

        def enter(unit: Unit, outcome: Outcome) -> None:
            bounds.enter(unit, outcome)
            if outcome.reached:
                found.append(unit.opener)
            elif outcome.bound < IMPOSSIBLE:
                undecided.append(unit.opener)

        def is_still_wanted(_: int) -> bool:
            return not found and len(undecided) < self._breadth

        openers = itertools.takewhile(is_still_wanted, bounds.open())
        self.workers.run((bounds.any_tree_unit(each, work, with_tree=with_tree) for each in openers), enter, self.tick)
        return min(found, default=None)

    def _scout(self) -> int:
        """One round of narrow searches. Returns the work that it took."""
        bounds, breadth, spent = self.bounds, self._breadth, []
        best = [leader.opener for leader in bounds.leaders[:1]]
        openers = dict.fromkeys(best + bounds.named + bounds.open()[:breadth])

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
            bounds.reach(opener, self.job.cost_of(tree), tree, exact=True)
        elif bounds.tree is not None and bounds.tree.guess == word:
            tree = Tree(word, partition.wins, {**bounds.tree.branches, **branches})
            bounds.reach(opener, self.job.cost_of(tree), tree, exact=False)
        return not failed

    def _bound_by_buckets(self, opener: int, work: int) -> None:
        """Raise the bounds of the opener's buckets side by side, each until one step takes its share of this work."""
        bounds, games = self.bounds, len(self.job.problem.targets)
        sizes = self.job.problem.partition(self.job.word(opener)).unsolved
        least, rising = dict.fromkeys(sizes, 0), sorted(sizes, key=lambda code: -sizes[code])

        def step(code: int) -> Unit:
            budget = least[code] + least[code] // _STEPS_PER_BOUND + 1
            return Unit(opener, bounds.turns, budget, tree_below=0, bucket=code, work=work * sizes[code] // games)

        def enter(unit: Unit, outcome: Outcome) -> None:
            assert unit.bucket is not None
            with bounds.lock:
                least[unit.bucket] = max(least[unit.bucket], outcome.bound)
                bounds.raise_to(opener, self.job.answers.mass + sum(least.values()))
                if outcome.reached or outcome.bound < unit.budget:  # it is solved, or it ran out of work
                    rising.remove(unit.bucket)

        while rising and bounds.open():
            self.workers.run([step(code) for code in rising], enter, self.tick)

    def _by_letters(self, openers: list[int]) -> list[int]:
        """Openers that share their commonest tiles side by side, so that each can borrow the last one's ceilings."""
        words = self.job.guesses.words[openers]
        return [openers[place] for place in order_by_letters(self.job.problem, words)]
