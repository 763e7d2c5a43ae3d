"""The Adviser: the threads, budgets and books that a strategy is given to work with."""

import logging
import threading
from dataclasses import dataclass, field, replace

from cachetools import LRUCache, cached

from sussed._advice.best.book import Books
from sussed._advice.budgets import Budgets
from sussed._exact.shortlist import Shortlist, estimate_playable, shortlist_of
from sussed._game.problem import Problem
from sussed._kernels.arrays import Numbers
from sussed._kernels.estimates import Estimates
from sussed._kernels.runner import Action, Runner, nothing, thread_count
from sussed._kernels.targets import Targets
from sussed._sentences import advice as say

_log = logging.getLogger("sussed")


@dataclass(frozen=True)
class Adviser:
    """One can serve any number of games, on any thread."""

    runner: Runner = field(default_factory=Runner)
    budgets: Budgets = field(default_factory=Budgets)
    books: Books = field(default_factory=Books)
    seed: int | str | None = None  # for the strategy `random`; None draws afresh each time

    @property
    def key(self) -> tuple[Budgets, Books]:
        """What the advice of `best` depends on, beside the problem. Threads change none."""
        return self.budgets, self.books

    def using(self, threads: int | None, tick: Action = nothing) -> "Adviser":
        """The same adviser on so many threads. It calls `tick` as it works, which may raise to stop it."""
        return replace(self, runner=Runner(thread_count(threads), tick))

    def shortlist(self, problem: Problem, also: Numbers | None = None) -> Shortlist:
        return shortlist_of(problem, _estimates(problem, self), also)

    def affordable(self, targets: Targets, guesses: int) -> Targets:
        """The targets, or if they make too many pairs with so many guesses, a sample, which is announced."""
        sample = targets.sampled(self.budgets.most_pairs // guesses)
        if sample is not targets:
            announce_sample(len(sample.words), len(targets.words))
        return sample


@cached(LRUCache(1), lambda problem, adviser: (problem.for_proofs.key, adviser.key), threading.Lock())
def _estimates(problem: Problem, adviser: Adviser) -> Estimates:
    """The last are kept, as one opener is often asked about after another."""
    return estimate_playable(problem, adviser.runner)


def announce_sample(sampled: int, words: int) -> None:
    _log.warning(say.sampled(sample=sampled, count=words))


ADVISER = Adviser()  # the one that the library's functions share
