"""The units of work that a search hands out, and how one is done, on this machine or another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from sussed._exact.cores import Cores
from sussed._exact.engine import Engine, HaltedError, Node
from sussed._exact.kernels.objectives import LOSSES, TOTAL
from sussed._exact.kernels.state import ENDLESS, EXACT, FULL, IMPOSSIBLE
from sussed._exact.shortlist import Shortlist
from sussed._game.problem import Problem
from sussed._game.tree import Tree
from sussed._kernels.runner import Action, Runner

_FEW_FOR_CORES = 50  # a smaller bucket is as quickly refuted by the search


class Job(NamedTuple):
    """All that a machine needs before it can do units."""

    problem: Problem
    guesses: Shortlist
    memory: int

    def word(self, guess: int) -> str:
        return self.problem.words.spelled[self.guesses.words[guess]]


class Unit(NamedTuple):
    """One opener, or one of its buckets, to be shown to reach the budget or else solved."""

    opener: int
    turns: int
    budget: int = IMPOSSIBLE
    tree_below: int = IMPOSSIBLE  # a larger total's tree is of no use
    objective: int = TOTAL
    breadth: int = EXACT  # or a scout's
    effort: int = FULL
    bucket: int | None = None  # a colour code
    work: int = ENDLESS


class Outcome(NamedTuple):
    bound: int  # a lower bound, unless a scout found it
    reached: bool  # whether a strategy meets it
    tree: Tree | None
    work: int


class WorkersLostError(Exception):
    """No more units can be done. The outcomes so far still hold."""


class Workers(Protocol):
    """This machine's threads, or a cluster."""

    @property
    def is_working(self) -> bool:
        """False while nobody is known to be doing units, so that it is no use waiting for one."""

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        """Do the units, drawing each as late as possible. `tick` runs on this thread, and may raise to stop them.

        `batch` units are together worth one trip over a network. A cluster may raise WorkersLostError.
        """


class LocalWorkers:
    """Does units on any number of threads, which share one cache."""

    is_working = True

    def __init__(self, job: Job, threads: int) -> None:
        self.engine = Engine(job.problem, job.guesses, Runner(threads), memory=job.memory)
        self._threads = threads
        self._cores = Cores(self.engine.table)

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        self.engine.run(lambda unit: done(unit, self.do(unit)), units, Runner(self._threads, tick))

    def do(self, unit: Unit) -> Outcome:
        started = self.engine.own_work
        try:
            bound, reached, tree = self._search(unit)
        except HaltedError:
            bound, reached, tree = 0, False, None
        return Outcome(bound, reached, tree, self.engine.own_work - started)

    def _search(self, unit: Unit) -> tuple[int, bool, Tree | None]:
        engine = self.engine
        node = Node(engine.root.members, (), unit.turns)
        if self._cores_rule_out(node, unit):
            return IMPOSSIBLE, False, None
        if unit.bucket is None:
            bound, guess = engine.search(
                node, unit.budget, unit.opener, objective=unit.objective, effort=unit.effort, breadth=unit.breadth
            )
        else:
            node = engine.below(node, unit.opener, engine.partition(node, unit.opener).bucket(unit.bucket))
            bound, guess = engine.search(node, work=unit.work)
        if guess is None or unit.objective == LOSSES or bound >= unit.tree_below:
            return bound, guess is not None, None
        tree = engine.tree(node, guess, unit.breadth)
        return tree.total, True, tree

    def _cores_rule_out(self, root: Node, unit: Unit) -> bool:
        """While no tree is known within four turns: whether the opener's largest bucket needs more than three."""
        if unit.objective != TOTAL or unit.turns != 4 or unit.budget != IMPOSSIBLE:
            return False
        partition = self.engine.partition(root, unit.opener)
        code, size = max(partition.sizes.items(), key=lambda pair: pair[1])
        return size > _FEW_FOR_CORES and self._cores.rule_out(partition.bucket(code))
