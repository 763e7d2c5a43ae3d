"""The units of work that a search hands out, to this machine's threads or to a cluster."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from sussed._exact.kernels.objectives import TOTAL
from sussed._exact.kernels.state import ENDLESS, EXACT, FULL, IMPOSSIBLE
from sussed._exact.shortlist import Shortlist
from sussed._exact.tables import Answers, answers_of
from sussed._game import Problem
from sussed._kernels.runner import Action
from sussed._trees.tree import Tree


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
    def is_working(self) -> bool:
        """False while nobody is known to be doing units, so that it is no use waiting for one."""

    @property
    def threads(self) -> int:
        """How many units can be under way at once."""

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        """Do the units, drawing each as late as possible. `tick` runs on this thread, and may raise to stop them.

        One thread does `batch` units in a row, and shares work among them.
        A cluster may raise WorkersLostError.
        """
