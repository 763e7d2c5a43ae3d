"""The units of work that a search hands out to threads or to a cluster, and how a machine does them."""

import functools
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from sussed._exact.cores import Cores
from sussed._exact.engine import Cost, Engine, HaltedError, Node
from sussed._exact.kernels.batch import sweep_batch
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import ANY_TREE, LOSSES, TOTAL, bound_by_size, cost_of_guess
from sussed._exact.kernels.screening import list_unswept
from sussed._exact.kernels.search import least_cost
from sussed._exact.kernels.state import ENDLESS, EXACT, FULL, IMPOSSIBLE, TWO_LEVELS
from sussed._exact.tables import Answers, Shortlist, answers_of
from sussed._game import Problem
from sussed._kernels.arrays import lane_type
from sussed._kernels.runner import Action, Runner
from sussed._kernels.signatures import Kernel, machine_code
from sussed._trees.tree import Tree

_FEW_FOR_CORES = 50  # a smaller bucket is as quickly refuted by the search
_SMALL_TABLE = 10_000_000  # cells; on fewer, screening is over before its own kernels would be compiled
_FIRST_RATION = 250_000  # units of work, a few milliseconds
_GROWTH = 4  # of a ration. A search that is begun again repeats some work, so there should be few rounds.


@dataclass(frozen=True)
class Job:
    """All that a machine needs before it can do units."""

    problem: Problem
    guesses: Shortlist
    memory: int
    weighted: bool = False
    all_openers: bool = False  # whether every guess is tried as one
    then: tuple[int, ...] = ()  # the guesses that follow the opener whatever the colours

    def word(self, guess: int) -> str:
        return self.problem.words.spelled[self.guesses.words[guess]]

    @functools.cached_property
    def answers(self) -> Answers:
        return answers_of(self.problem, weighted=self.weighted)

    def cost_of(self, tree: Tree) -> int:
        """Its total, with each game counted by its answer's mass."""
        if not len(self.answers.masses):
            return tree.total
        return sum(self._mass_by_word[game[-1]] * len(game) for game in tree.games())

    @functools.cached_property
    def _mass_by_word(self) -> dict[str, int]:
        return dict(zip(self.problem.words.spelling(self.answers.words), self.answers.masses.tolist(), strict=True))


class Unit(NamedTuple):
    """One opener, or one of its buckets, to be shown to reach the budget or else solved."""

    opener: int
    turns: int
    budget: int = IMPOSSIBLE
    tree_below: int = IMPOSSIBLE  # a larger cost's tree is of no use
    objective: int = TOTAL
    breadth: int = EXACT  # or a scout's
    effort: int = FULL
    bucket: int | None = None  # a colour code
    work: int = ENDLESS


class Outcome(NamedTuple):
    bound: int  # a lower bound, unless a scout found it; with a tree, that tree's total
    reached: bool  # whether a strategy meets it
    tree: Tree | None
    work: int


class WorkersLostError(Exception):
    """No more units can be done. The outcomes so far still hold."""


class Workers(Protocol):
    """This machine's threads, or a cluster."""

    @property
    def threads(self) -> int:
        """How many units can be under way at once."""

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        """Do the units, drawing each as late as possible. `tick` runs on this thread, and may raise to stop them.

        One thread does `batch` units in a row, and shares work among them.
        A cluster may raise WorkersLostError.
        """


class LocalWorkers:
    """Does units on any number of threads, which share one cache."""

    def __init__(self, job: Job, threads: int) -> None:
        problem = job.problem
        self._is_long = job.all_openers and len(problem.targets) * len(job.guesses.words) > _SMALL_TABLE
        _load_kernels(problem, threads, with_batches=self._is_long)
        self.engine = Engine(
            problem, job.guesses, Runner(threads), memory=job.memory, weighted=job.weighted, by_letters=self._is_long
        )
        self.threads, self._job = threads, job
        self._cores = Cores(self.engine.tables.table)

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        def work(some: list[Unit]) -> None:
            for unit, outcome in zip(some, self.do_all(some), strict=True):
                done(unit, outcome)

        waiting = iter(units)
        batches = iter(lambda: list(itertools.islice(waiting, batch)), [])
        self.engine.run(work, batches, Runner(self.threads, tick))

    def do_all(self, units: Sequence[Unit]) -> Iterator[Outcome]:
        """Openers that are screened together share the sweeps of their large buckets."""
        screened = [(unit.opener, unit.budget) for unit in units if unit.effort == TWO_LEVELS]
        if len(screened) > 1 and self._is_long:
            self.engine.sweep_for_screening(units[0].turns, screened)
        return map(self.do, units)

    def do(self, unit: Unit) -> Outcome:
        started = self.engine.own_work
        try:
            bound, reached, tree = self._search(unit)
        except HaltedError:
            bound, reached, tree = 0, False, None
        return Outcome(bound, reached, tree, self.engine.own_work - started)

    def _search(self, unit: Unit) -> tuple[int, bool, Tree | None]:
        engine = self.engine
        node, fixed = Node(engine.root.members, (), unit.turns), (unit.opener, *self._job.then)
        if self._cores_rule_out(node, unit):
            return IMPOSSIBLE, False, None
        started = engine.own_work
        if unit.objective == ANY_TREE and lacks_a_tree(engine, node, unit.opener, unit.work):
            return IMPOSSIBLE, False, None
        if unit.bucket is not None:
            node = engine.below(node, unit.opener, engine.partition(node, unit.opener).bucket(unit.bucket))
            fixed = fixed[1:]
        work_left = unit.work - (engine.own_work - started)
        bound, guess = _search_from(engine, node, fixed, unit.budget, unit, work_left)
        if guess is None or unit.objective == LOSSES or bound >= unit.tree_below:
            return bound, guess is not None, None
        tree = engine.tree(node, guess, fixed[1:], objective=unit.objective, breadth=unit.breadth)
        return self._job.cost_of(tree), True, tree

    def _cores_rule_out(self, root: Node, unit: Unit) -> bool:
        """While no tree is known within four turns: whether the opener's largest bucket needs more than three."""
        if unit.objective == LOSSES or unit.turns != 4 or unit.budget != IMPOSSIBLE:
            return False
        partition = self.engine.partition(root, unit.opener)
        code, size = max(partition.sizes.items(), key=lambda pair: pair[1])
        return size > _FEW_FOR_CORES and self._cores.rule_out(partition.bucket(code))


def _load_kernels(problem: Problem, threads: int, *, with_batches: bool) -> None:
    """Before the search starts, as compiling cannot be stopped when its time is up."""
    lanes = lane_type(problem.words.length, len(problem.words.alphabet))
    for_batches: list[Kernel[..., Any]] = [list_unswept, sweep_batch] if with_batches else []
    if for_batches and threads > 1:
        from sussed._kernels.native import compile_ahead

        compile_ahead(for_batches, lanes)
    for kernel in (least_cost, *for_batches):
        machine_code(kernel, lanes)


def _search_from(engine: Engine, node: Node, fixed: Sequence[int], budget: int, unit: Unit, work: int) -> Cost:
    """As `Engine.search`, where the `fixed` guesses come first, whatever the colours. There may be none."""
    objective, masses = unit.objective, engine.answers.masses
    if not node.turns:  # every game is lost, which for LOSSES is an exact cost
        return Cost(bound_by_size(objective, masses, node.members, 1, 0), fixed[0] if objective == LOSSES else None)
    if len(fixed) <= 1:
        opener = fixed[0] if fixed else NO_GUESS
        return engine.search(
            node, budget, opener, objective=objective, effort=unit.effort, breadth=unit.breadth, work=work
        )
    total, is_met = int(cost_of_guess(objective, masses, node.members)), True
    for bucket in engine.unsolved(node, fixed[0]).values():
        bound, reply = _search_from(engine, bucket, fixed[1:], IMPOSSIBLE, unit, work)
        if bound == IMPOSSIBLE:
            return Cost(IMPOSSIBLE, None)
        total, is_met = total + bound, is_met and reply is not None
    return Cost(total, fixed[0] if is_met else None)


def lacks_a_tree(engine: Engine, root: Node, opener: int, work: int) -> bool:
    """Whether no tree starts with this opener. It raises HaltedError after so much `work`.

    One bucket with no tree rules the opener out, and is often refuted long before a larger one yields its tree. So each
    bucket gets a ration of work, and the rations grow. The cache keeps what an unfinished search has settled.
    """
    limit = engine.own_work + work

    def attempt(node: Node, ration: int, guess: int = NO_GUESS) -> Cost | None:
        try:
            return engine.search(node, opener=guess, objective=ANY_TREE, work=min(ration, limit - engine.own_work))
        except HaltedError:
            if engine.is_stopped or engine.own_work >= limit:
                raise
            return None

    whole = attempt(root, _FIRST_RATION, opener)  # this settles most openers
    if whole is not None:
        return whole.bound == IMPOSSIBLE
    waiting = deque((bucket, _FIRST_RATION) for bucket in engine.unsolved(root, opener).values())
    while waiting:
        bucket, ration = waiting.popleft()
        if (cost := attempt(bucket, ration)) is None:
            waiting.append((bucket, _GROWTH * ration))
        elif cost.bound == IMPOSSIBLE:
            return True
    return False
