"""One call of `solve`: the searches that its goal needs, and the clock, checkpoint and progress around them."""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError
from sussed._exact.checkpoint import Checkpoint
from sussed._exact.kernels.objectives import LOSSES, TOTAL, bound_by_size
from sussed._exact.kernels.state import IMPOSSIBLE
from sussed._exact.openers import OpenerBounds
from sussed._exact.schedule import Schedule
from sussed._exact.units import Job, Workers, WorkersLostError
from sussed._results import Progress, Watcher
from sussed._trees.tree import Tree

_SECONDS_FOR_A_FIRST_TREE = 0.6

_log = logging.getLogger("sussed")


class StoppedError(Exception):
    """Time ran out, or the caller asked to stop."""


class Rating(NamedTuple):
    """What is known of one opener. A proven one without a cost has no tree."""

    opener: str
    cost: int | None  # the least found: a total, or the games lost
    proven: bool


@dataclass(frozen=True)
class Findings:
    proven: bool
    leaders: list[Rating]  # the best openers
    named: list[Rating]
    tree: Tree | None = None
    least_total: int | None = None  # no tree has a smaller total, with each game counted by its mass
    least_mean: float | None = None  # the same for each unit of mass
    least_worst: int | None = None  # no tree has a shorter longest game


@dataclass(kw_only=True)
class Solver:
    job: Job
    workers: Workers
    openers: list[int]  # those that take part
    named: list[int]  # those of them that must be solved even if they are no leaders
    top: int
    keeps_ties: bool  # whether all that tie for the last place are wanted
    watch: Watcher
    deadline: float | None
    stop: threading.Event
    checkpoint: Checkpoint | None
    _loaded_at: float = field(default_factory=time.monotonic)
    _all_bounds: list[OpenerBounds] = field(default_factory=list)  # one for each turn limit tried

    def least_total(self, turns: int) -> Findings:
        schedule = self._schedule(turns, TOTAL)
        with self._stoppable():
            schedule.run(against_clock=self.deadline is not None)
        bounds = schedule.bounds
        found, least = self._findings(bounds, proven=not bounds.open()), bounds.least_cost
        if least >= IMPOSSIBLE:
            return found
        return replace(found, least_total=least, least_mean=least / self.job.answers.mass)

    def least_worst(self, turns: int) -> Findings:
        """Tighten the limit until no tree is left, and then find the least total under the last that had one."""
        least_worst, (words, masses) = 1, self.job.answers
        while bound_by_size(LOSSES, masses, words, self.job.guesses.branches, least_worst):
            least_worst += 1  # a tree has too few nodes to win every game sooner
        with_tree = attempt = self._schedule(turns, TOTAL)
        with self._stoppable():
            attempt.find_any_tree()
            while (tree := attempt.bounds.tree) is not None:
                with_tree = attempt
                if tree.worst <= least_worst:
                    break
                attempt = self._schedule(tree.worst - 1, TOTAL)
                attempt.find_any_tree()
            if (tree := with_tree.bounds.tree) is None:
                return self._findings(with_tree.bounds, proven=True)
            least_worst = tree.worst
            final = with_tree if with_tree.bounds.turns == least_worst else self._schedule(least_worst, TOTAL)
            final.bounds.reach(with_tree.bounds.leaders[0].opener, tree.total, tree, exact=False)
            final.run()
            return replace(self._findings(final.bounds, proven=True), least_worst=least_worst)
        # This is reached only if the search was stopped.
        tightest = next((each for each in reversed(self._all_bounds) if each.tree is not None), with_tree.bounds)
        return replace(self._findings(tightest, proven=False), least_worst=least_worst)

    def least_losses(self, turns: int) -> Findings:
        schedule = self._schedule(turns, LOSSES)
        needs_no_search = turns == 1 or (turns == 2 and not self.job.then)  # the last turn wins one game a bucket
        if needs_no_search:
            wins = self.job.guesses.wins if turns == 1 else self.job.guesses.bucket_counts
            for opener in self.openers:
                schedule.bounds.reach(opener, self._games - int(wins[opener]), None, exact=True)
        with self._stoppable():
            schedule.run()
        return self._findings(schedule.bounds, proven=not schedule.bounds.open())

    def report(self, progress: Progress) -> None:
        """Tell the watcher, and raise StoppedError if it is time to stop."""
        self.watch(progress)
        if self.stop.is_set() or self._is_out_of_time():
            raise StoppedError

    def _is_out_of_time(self) -> bool:
        """Loading may have used up the seconds, so the search for a first tree gets a moment more."""
        if self.deadline is None:
            return False
        first = self._all_bounds[0]
        wants_a_tree = first.objective == TOTAL and first.tree is None
        moment_ends = max(self.deadline, self._loaded_at) + _SECONDS_FOR_A_FIRST_TREE
        return time.monotonic() > (moment_ends if wants_a_tree else self.deadline)

    @property
    def _games(self) -> int:
        return len(self.job.problem.targets)

    def _schedule(self, turns: int, objective: int) -> Schedule:
        floors = np.full(len(self.job.guesses.words), IMPOSSIBLE, np.int64)
        floors[self.openers] = self.job.guesses.floors(objective, self.job.answers, turns)[self.openers]
        bounds = OpenerBounds(floors, turns, objective, self.top, self.named, keeps_ties=self.keeps_ties)
        if self.checkpoint:
            self.checkpoint.restore(bounds)
        self._all_bounds.append(bounds)
        return Schedule(self.job, self.workers, bounds, lambda: self._tick(bounds))

    def _tick(self, bounds: OpenerBounds) -> None:
        if self.checkpoint and self.checkpoint.is_due:
            self.checkpoint.save(self._all_bounds)
        self.report(self._progress(bounds))

    def _progress(self, bounds: OpenerBounds) -> Progress:
        with bounds.lock:
            done, total, unit = len(self.openers) - len(bounds.open()), len(self.openers), "openers"
            if total == 1 and not done and bounds.objective == TOTAL:
                [opener] = self.openers
                done, unit = len(bounds.bucket_trees.get(opener, ())), "buckets"
                total = int(self.job.guesses.bucket_counts[opener])
        latest_leaders = next((each.leaders for each in reversed(self._all_bounds) if each.leaders), None)
        cost = latest_leaders[0].cost if latest_leaders else None
        best = self.job.word(latest_leaders[0].opener) if latest_leaders else None
        if bounds.objective == LOSSES:  # users count wins, so the bounds change places
            wins = None if cost is None else self._games - cost
            return Progress(done, total, unit, best, upper_bound=self._games - bounds.least_cost, lower_bound=wins)
        # The leader may be from a looser turn limit, and then cost less than this limit's bound.
        least = bounds.least_cost if cost is None else min(bounds.least_cost, cost)
        return Progress(done, total, unit, best, self._as_total(cost), self._as_total(least))

    def _as_total(self, cost: int | None) -> int | None:
        """A weighted cost, as the total of as many equally likely games with the same mean."""
        return None if cost is None else cost * self._games // self.job.answers.mass

    @contextlib.contextmanager
    def _stoppable(self) -> Iterator[None]:
        try:
            with contextlib.suppress(StoppedError):
                yield
        except WorkersLostError as error:
            if not any(bounds.leaders for bounds in self._all_bounds):
                raise InputError(str(error), "cluster_failed") from None
            _log.warning("The search stopped early: %s.", error)
        finally:
            if self.checkpoint:
                self.checkpoint.save(self._all_bounds)

    def _findings(self, bounds: OpenerBounds, *, proven: bool) -> Findings:
        def rating(opener: int) -> Rating:
            is_settled = opener in bounds.solved or bounds.lower.item(opener) == IMPOSSIBLE
            return Rating(self.job.word(opener), bounds.upper.get(opener), is_settled)

        with bounds.lock:
            leaders = [rating(leader.opener) for leader in bounds.leaders]
            return Findings(proven, leaders, list(map(rating, self.named)), bounds.tree)
