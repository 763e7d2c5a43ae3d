"""The units of work that a race hands out, and how one is done, on this machine or another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from sussed._exact.cores import Cores
from sussed._exact.engine import ENDLESS, Engine, HaltedError, Node, Shortlist
from sussed._exact.kernels.state import EXACT, FULL, IMPOSSIBLE, LOSSES
from sussed._game.position import Position
from sussed._game.tree import Tree
from sussed._kernels.runner import run_all

_FEW_FOR_CORES = 50  # a smaller bucket is as quickly refuted by the search


class Job(NamedTuple):
    """All that a machine needs before it can do units."""

    position: Position
    guesses: Shortlist
    memory: int


class Unit(NamedTuple):
    """One opener, or one of its buckets, to be shown to reach the budget or else solved."""

    opener: int
    turns: int
    budget: int = IMPOSSIBLE
    tree_below: int = IMPOSSIBLE  # a larger total's tree is of no use
    kind: int = EXACT  # or LOSSES, or a scout's breadth
    effort: int = FULL
    bucket: int | None = None  # a colour code
    work: int = ENDLESS


class Outcome(NamedTuple):
    bound: int  # a lower bound, unless a scout found it
    reached: bool  # whether a strategy meets it
    tree: Tree | None
    work: int


class Crew(Protocol):
    def run(
        self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Callable[[], None], batch: int = 1
    ) -> None:
        """Do the units, drawing each as late as possible. `tick` runs on this thread, and may raise to stop them.

        `batch` units are together worth one trip over a network.
        """


class Worker:
    """Does units on any number of threads, which share its cache."""

    def __init__(self, job: Job, threads: int) -> None:
        self.engine = Engine(job.position, job.guesses, threads=threads, memory=job.memory)
        self._threads = threads
        self._cores = Cores(self.engine.table)

    def run(
        self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Callable[[], None], batch: int = 1
    ) -> None:
        run_all(lambda unit: done(unit, self.do(unit)), units, self._threads, tick=tick, abort=self.engine.stop)

    def do(self, unit: Unit) -> Outcome:
        engine = self.engine
        node, opener, started = engine.root._replace(turns=unit.turns), unit.opener, engine.own_work
        if unit.kind == LOSSES:
            lost, guess = engine.search_losses(node, unit.budget, opener)
            return Outcome(lost, guess is not None, None, engine.own_work - started)
        if unit.turns == 4 and unit.budget == IMPOSSIBLE and self._needs_five(node, opener):
            return Outcome(IMPOSSIBLE, False, None, 0)
        try:
            if unit.bucket is None:
                total, guess = engine.search(node, unit.budget, opener, unit.effort, unit.kind, unit.work)
            else:
                node = engine.bucket(node, opener, unit.bucket)
                total, guess = engine.search(node, work=unit.work)
            tree = engine.tree(node, guess, unit.kind) if guess is not None and total < unit.tree_below else None
        except HaltedError:
            return Outcome(0, False, None, engine.own_work - started)
        return Outcome(tree.total if tree else total, guess is not None, tree, engine.own_work - started)

    def _needs_five(self, root: Node, opener: int) -> bool:
        largest = self.engine.largest_bucket(root, opener)
        return len(largest) > _FEW_FOR_CORES and self._cores.rule_out(largest)
