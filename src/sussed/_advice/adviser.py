"""The Adviser: the threads, budgets and caches that strategies work with."""

import logging
from dataclasses import dataclass, field, replace

from sussed._advice.best.book import Books
from sussed._advice.best.leaders import Allowance
from sussed._advice.best.worth import Comparison, Ranked
from sussed._exact.shortlist import Shortlist, estimate_playable, shortlist_of
from sussed._game.problem import Problem
from sussed._kernels.arrays import Numbers
from sussed._kernels.estimates import Estimates
from sussed._kernels.runner import Action, Runner, nothing, thread_count
from sussed._kernels.targets import Targets
from sussed._recent import Recent

_log = logging.getLogger("sussed")


@dataclass(frozen=True)
class Budgets:
    """Work is counted on one thread and from an empty cache, so that advice always repeats.

    A unit of work is about one vector of colour codes swept, and 60 million take about a second.
    """

    proof_work: int = 12_000_000
    runner_up_work: int = 4_000_000
    # Where answers have weights, the search comes on top of the look-ahead, so it gets less.
    weighted_work: int = 1_500_000
    weighted_runner_up_work: int = 500_000
    weighted_words: int = 150  # among more, that work seldom lasts
    grade_work: int = 20_000_000
    rescue_work: int = 6_000_000  # to find a guess that is sure to win, where the look-ahead has none
    grade_rescue_work: int = 35_000_000  # the same for a review, which can wait longer
    guard_work: int = 2_000_000  # to show that quicker guesses are sure too
    guarded_targets: int = 1200  # among more, that work settles nothing
    comparison_work: int = 3_000_000
    look_ahead: Allowance = Allowance(work=5_000_000)  # noqa: RUF009  (a tuple never changes)
    # The words that the look-ahead plays for. At the start these are enough for every answer of a bundled game.
    planned_words: int = 2000
    planned_words_at_start: int = 3500
    # Pairs of a guess and a target. Past these, guesses are judged on a sample of the targets.
    most_pairs: int = 400_000_000
    estimate_pairs: int = 60_000_000  # for the estimates of `best`


@dataclass(frozen=True)
class Adviser:
    """All that it remembers is under the key of a problem, so one adviser can serve any number of games."""

    runner: Runner = field(default_factory=Runner)
    budgets: Budgets = field(default_factory=Budgets)
    books: Books = field(default_factory=Books)
    comparisons: Recent[Comparison] = field(default_factory=lambda: Recent(20_000))
    leaders: Recent[Ranked] = field(default_factory=lambda: Recent(200))  # a review asks again for a game's advice
    estimates: Recent[Estimates] = field(default_factory=lambda: Recent(1))  # for one opener asked after another
    seed: int | str | None = None  # for the strategy `random`; None draws afresh each time

    def using(self, threads: int | None, tick: Action = nothing) -> "Adviser":
        """The same adviser on so many threads. It calls `tick` as it works, which may raise to stop it."""
        return replace(self, runner=Runner(thread_count(threads), tick))

    def shortlist(self, problem: Problem, also: Numbers | None = None) -> Shortlist:
        estimates = self.estimates.get(problem.for_proofs.key, lambda: estimate_playable(problem, self.runner))
        return shortlist_of(problem, estimates, also)

    def affordable(self, targets: Targets, guesses: int, *, pairs: int | None = None, quietly: bool = False) -> Targets:
        """The targets, or if they make too many pairs with so many guesses, a sample, which is announced."""
        sample = targets.sampled(min(pairs or self.budgets.most_pairs, self.budgets.most_pairs) // guesses)
        if sample is not targets and not quietly:
            announce_sample(len(sample.words), len(targets.words))
        return sample


def announce_sample(sampled: int, words: int) -> None:
    _log.warning(f"Scores are estimated on a sample of {sampled:,} of the {words:,} words.")


ADVISER = Adviser()  # the one that the library's functions share
