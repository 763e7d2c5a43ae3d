"""The exact search as Python sees it: one problem's tables and cache, and questions about its nodes."""

import functools
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError
from sussed._exact.kernels import state
from sussed._exact.kernels.cache import NO_GUESS, has_no_rows_left, is_full, new_cache, with_new_rows
from sussed._exact.kernels.objectives import TOTAL
from sussed._exact.kernels.screening import sweep_together
from sussed._exact.kernels.search import least_cost
from sussed._exact.kernels.state import ENDLESS, EXACT, FULL, IMPOSSIBLE, NODES, WORK, Question, Search, new_search
from sussed._exact.tables import Shortlist, answers_of, new_tables, order_by_letters
from sussed._game import Partition, Problem
from sussed._game.colours import colours_from_code
from sussed._kernels.arrays import WIDTH, Array, padded
from sussed._kernels.runner import Callback, Runner, Task
from sussed._kernels.table import by_columns
from sussed._trees.tree import MOST_DEPTH, Tree

_MOST_COPIED = 256 << 20  # bytes; a larger colour table gets no copy by columns, which would double its memory
_FIRST_LEVELS = 8  # a thread's arrays have room for these, and grow if a search goes deeper


class HaltedError(Exception):
    """The search was stopped, or ran out of work, before it had the answer."""


class Node(NamedTuple):
    members: Array  # places in the engine's answers
    path: tuple[int, ...]  # the guesses played since the root
    turns: int


class Cost(NamedTuple):
    """A lower bound, which is the exact cost if there is a guess."""

    bound: int
    guess: int | None


class _ThreadState:
    """One thread's arrays, and the kernel that works on them."""

    def __init__(self, search: Search, root: state.Node) -> None:
        self.search, self.least_cost = search, least_cost.given(search)
        # The root is asked about for each of thousands of openers, so it is laid out once for each number of turns.
        self.at_root = functools.cache(lambda turns: least_cost.given(search, root._replace(turns=turns)))
        self.meter = search.meter.data  # single cells are quicker through a memoryview than through NumPy


class Engine:
    """Searches one problem. A guess is its index in the shortlist. Any thread may ask.

    A full cache is dropped for an empty one. Other threads use the old one until they finish, so both can exist at
    once, and each gets half the memory. A `certifying` engine keeps one cache, borrows no ceilings and drops no guess
    for being like another, so that the cache is a whole proof. In a `weighted` one, totals go by the answers' masses.

    The table's columns are in the shortlist's order, so that ties go to the more promising guess. `by_letters` puts
    similar words side by side instead. The guesses that split a set well, or obey a clue, then fill fewer vectors.
    """

    def __init__(
        self,
        problem: Problem,
        guesses: Shortlist,
        runner: Runner,
        *,
        memory: int,
        weighted: bool = False,
        by_letters: bool = False,
        certifying: bool = False,
    ) -> None:
        self.problem, self.guesses, self.answers = problem, guesses, answers_of(problem, weighted=weighted)
        limit = problem.turns or None  # a game with no turns left is played on with no limit
        self.root = Node(np.arange(len(problem.targets), dtype=np.int32), (), useful_turns(problem, limit))

        self._guess_in = order_by_letters(problem, guesses.words) if by_letters else np.arange(len(guesses.words))
        self._column_of = np.argsort(self._guess_in)
        self.tables = new_tables(
            problem, self.answers.words, guesses.words[self._guess_in], runner, self.answers.masses
        )
        if by_letters and self.tables.table.nbytes <= _MOST_COPIED:
            self.tables = self.tables._replace(by_columns=by_columns(self.tables.table))
        self._top = state.Node(self.root.members, 0, self.root.turns, guesses.branches)  # as kernels take the root
        gains = np.pad(guesses.gains[self._guess_in], (0, padded(len(guesses.words)) - len(guesses.words)))
        self._peaks = gains.reshape(-1, WIDTH).max(axis=1)
        self._certifying, self._cache_bytes = certifying, memory if certifying else memory // 2
        self.cache = new_cache(self._cache_bytes, 0 if certifying else len(self._peaks))
        self._renewing = threading.Lock()
        self._stop = np.zeros(1, np.int64)
        self._threads: dict[int, _ThreadState] = {}
        self._callback: Callback | None = None

    def search(
        self,
        node: Node,
        budget: int = IMPOSSIBLE,
        opener: int = NO_GUESS,
        *,
        objective: int = TOTAL,
        effort: int = FULL,
        breadth: int = EXACT,
        work: int = ENDLESS,
    ) -> Cost:
        """The node's least cost if that is below the budget, else a bound that reaches the budget.

        With less `effort` or with a `breadth` it promises less: see `least_cost`. It halts after so much `work`.
        """
        self._renew_full_cache()
        level, column = len(node.path), NO_GUESS if opener == NO_GUESS else self._column_of.item(opener)
        question, thread = Question(objective, effort, budget), self._thread_state(level + 1)
        work_limit = thread.meter[WORK] + work
        while True:
            meter = thread.meter
            meter[state.BREADTH], meter[state.HALTED], meter[state.WORK_LIMIT] = breadth, state.RUNNING, work_limit
            meter[state.CALLBACK] = self._callback.address if self._callback else 0
            if node.members is self.root.members and not level:
                bound, best = thread.at_root(node.turns)(question, column)
            else:  # the kernel expects what a search from the root would have left
                thread.search.stack.path[:level] = [self._column_of.item(guess) for guess in node.path]
                thread.search.blocks[level, state.PEAK] = self._peaks
                below = state.Node(node.members, level, node.turns, self._top.branches)
                bound, best = thread.least_cost(below, question, column)
            if self._callback and self._callback.failure:
                raise self._callback.failure
            if meter[state.HALTED] == state.RUNNING:
                return Cost(min(bound, IMPOSSIBLE), None if best == NO_GUESS else self._guess_in.item(best))
            if meter[state.HALTED] != state.TOO_DEEP:
                raise HaltedError
            thread = self._thread_state(2 * len(thread.search.stack.path))

    def sweep_for_screening(self, turns: int, budgets: Sequence[tuple[int, int]]) -> None:
        """Make it quick to show that these openers, each given with its budget, have totals that reach them."""
        self._renew_full_cache()
        by_column = [(self._column_of.item(opener), budget) for opener, budget in budgets]
        sweep_together(self._thread_state(2).search, self._top._replace(turns=turns), by_column, self._should_stop)

    def _should_stop(self) -> bool:
        """Between kernels, where no search is there to let the caller's thread tick."""
        if self._callback:
            self._callback.call()
        return self.is_stopped

    def run(self, work: Callable[[Task], None], tasks: Iterable[Task], runner: Runner) -> None:
        """Do tasks that search with this engine, so that the runner's ticks go on during a search and can stop it."""
        self._callback = Callback(runner.tick, self.stop) if runner.threads_for(tasks) == 1 else None
        try:
            runner.run(work, tasks, self.stop)
        finally:
            self._callback = None

    def stop(self) -> None:
        """Make every search under way, and any later one, raise HaltedError."""
        self._stop[0] = 1

    def tree(
        self, node: Node, guess: int, then: Sequence[int] = (), *, objective: int = TOTAL, breadth: int = EXACT
    ) -> Tree:
        """The tree that the search finds from this guess, which must have one. The guesses in `then` come next."""
        if len(node.path) >= MOST_DEPTH:
            cause = f"the best tree is more than {MOST_DEPTH} guesses deep, which is more than a tree can hold"
            raise InputError(cause, "too_large", limit=MOST_DEPTH)
        buckets, branches = self.unsolved(node, guess), {}
        for code, bucket in buckets.items():
            if len(bucket.members) == 1 and not then:
                branch = Tree(self.problem.words.spelled[self.answers.words[bucket.members[0]]], True)
            else:
                reply = then[0] if then else self.search(bucket, objective=objective, breadth=breadth).guess
                if reply is None:
                    raise HaltedError  # only a scout, whose cache was dropped, can miss a tree that it once found
                branch = self.tree(bucket, reply, then[1:], objective=objective, breadth=breadth)
            branches[colours_from_code(code, self.problem.words.length)] = branch
        wins = sum(len(bucket.members) for bucket in buckets.values()) < len(node.members)
        return Tree(self.word(guess), wins, branches)

    def unsolved(self, node: Node, guess: int) -> dict[int, Node]:
        """The nodes that the guess leads to, by colour code."""
        buckets = self.partition(node, guess).buckets.items()
        return {code: self.below(node, guess, members) for code, members in buckets if code != self.tables.winning}

    def partition(self, node: Node, guess: int) -> Partition:
        codes = self.tables.by_columns[node.members, self._column_of[guess]]
        return Partition(node.members, codes, self.problem.words.length)

    @staticmethod
    def below(node: Node, guess: int, bucket: Array) -> Node:
        """The node that the guess leads to when the answer is in this bucket."""
        return Node(bucket, (*node.path, guess), node.turns - 1)

    def word(self, guess: int) -> str:
        return self.problem.words.spelled[self.guesses.words[guess]]

    @property
    def is_stopped(self) -> bool:
        return bool(self._stop[0])

    @property
    def work(self) -> int:
        """The work so far. A unit is about one vector of colour codes swept."""
        return sum(thread.meter[WORK] for thread in list(self._threads.values()))

    @property
    def own_work(self) -> int:
        """The calling thread's share of it."""
        return self._thread_state(1).meter[WORK]

    @property
    def nodes(self) -> int:
        """The nodes swept so far."""
        return sum(thread.meter[NODES] for thread in list(self._threads.values()))

    def _thread_state(self, levels: int) -> _ThreadState:
        """The calling thread's, with room for at least this many levels."""
        old = self._threads.get(threading.get_ident())
        if old is not None and len(old.search.stack.path) >= levels:
            return old
        search = new_search(self.tables, self.cache, self._stop, self._peaks, levels + _FIRST_LEVELS - 1)
        search.meter[state.CERTIFYING] = self._certifying
        if old is not None:
            search.meter[[WORK, NODES]] = old.search.meter[[WORK, NODES]]
        new = self._threads[threading.get_ident()] = _ThreadState(search, self._top)
        return new

    def _renew_full_cache(self) -> None:
        if self._certifying or not (is_full(self.cache) or has_no_rows_left(self.cache)):
            return
        with self._renewing:  # another thread may have just done it
            if is_full(self.cache):
                self.cache = new_cache(self._cache_bytes, len(self._peaks))
            elif has_no_rows_left(self.cache):
                self.cache = with_new_rows(self.cache)
            for number, thread in list(self._threads.items()):
                self._threads[number] = _ThreadState(thread.search._replace(cache=self.cache), self._top)


def useful_turns(problem: Problem, turns: int | None, fixed: int = 1) -> int:
    """The turns that can matter, where None is no limit: one for each target, and for each useless fixed guess."""
    most = len(problem.targets) + fixed
    return most if turns is None else min(turns, most)
