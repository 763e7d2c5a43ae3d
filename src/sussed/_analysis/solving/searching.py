"""Setting up an exact search: what `solve` and `openers` share."""

import contextlib
import math
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sussed._advice.adviser import ADVISER
from sussed._advice.strategies import problem_for
from sussed._errors import InputError, require_extra, whole_number, wrong_argument
from sussed._exact.checkpoint import Checkpoint
from sussed._exact.solver import Solver
from sussed._exact.tables import table_bytes
from sussed._exact.units import Job, LocalWorkers, Workers
from sussed._files import PathLike, is_standard_output
from sussed._game import Position, Problem
from sussed._kernels.arrays import Numbers
from sussed._kernels.runner import thread_count
from sussed._kernels.table import MOST_TABLE_BYTES
from sussed._results import Watcher, watcher

_LEAST_CACHE, _MOST_CACHE = 16 << 20, 1 << 30
# The cache allowed for a question, in bytes for each pair of targets. The English lists fit in these.
_CACHE_FOR_ONE_OPENER, _CACHE_FOR_ALL_OPENERS = 16, 1024
_LONG_SECONDS = 100  # one opener is taken to be easy, and gets a small cache, unless it is given this long


class Resources:
    """What a search may use, from a caller's options. None of it changes a proven result. The clock starts now."""

    def __init__(
        self,
        seconds: float | None,
        stop: threading.Event | None,
        checkpoint: PathLike | None,
        scheduler: str | None,
        threads: int | None,
        memory: int | None,
        progress: Watcher | None,
    ) -> None:
        if seconds is not None and not (isinstance(seconds, int | float | np.number) and 0 <= seconds < math.inf):
            raise wrong_argument("seconds", "a number from 0 up", seconds)
        if stop and not hasattr(stop, "is_set"):
            raise wrong_argument("stop", "a threading.Event", stop)
        if is_standard_output(checkpoint):
            raise wrong_argument("checkpoint", "a file that can be read again", checkpoint)
        if scheduler is not None:
            require_extra("cluster", "scheduler")
            if not isinstance(scheduler, str) or not scheduler.strip():
                raise wrong_argument("scheduler", "an address such as tcp://host:8786", scheduler)
        self.deadline = None if seconds is None else time.monotonic() + float(seconds)
        self.seconds = seconds or 0
        self.stop, self.watch = stop or threading.Event(), watcher(progress)
        self.checkpoint, self.scheduler, self.threads = checkpoint, scheduler, thread_count(threads)
        self.memory = None if memory is None else whole_number("memory", memory)


@dataclass(frozen=True, kw_only=True)
class Goal:
    """What a search is asked. All words are as the lists spell them."""

    objective: str = "mean"
    top: int = 1
    keeps_ties: bool = False  # with the last of the `top`
    fixed: Sequence[str] = ()  # the first guesses, whatever the colours
    named: Sequence[str] = ()  # openers to be solved even if they are not among the best
    among: Sequence[str] = ()  # if given, the only other openers that are tried
    with_proof: bool = False


@contextlib.contextmanager
def solver_for(position: Position, goal: Goal, resources: Resources) -> Iterator[Solver]:
    """A solver, with its workers for as long as the block runs. The position must have candidates."""
    problem = problem_for(position, "solve")  # its vocabulary is by default all words

    def numbered(words: Sequence[str]) -> Numbers:
        return np.array([problem.words.numbers[word] for word in words], np.int64)

    # A fixed guess is played even if it is not in the vocabulary.
    problem = replace(problem, guesses=np.union1d(problem.guesses, numbered(goal.fixed)))
    is_short = bool(goal.fixed) and not goal.with_proof and resources.seconds < _LONG_SECONDS
    memory = _cache_bytes(problem, resources.memory, is_short=is_short)
    # The shortlist drops words that split nothing. Those asked about stay, and for within:N all do, as any may tie.
    lists_all_ties = goal.objective.startswith("within") and not goal.fixed
    kept_anyway = problem.playable if lists_all_ties else numbered([*goal.fixed, *goal.named])
    guesses = ADVISER.using(resources.threads).shortlist(problem, also=kept_anyway)

    def places(words: Sequence[str]) -> list[int]:
        return [int(np.flatnonzero(guesses.words == number)[0]) for number in numbered(words)]

    only = [*goal.among, *goal.named] if goal.among else goal.fixed[:1]  # the openers to try, or none for all
    is_weighted, then = goal.objective == "weighted", tuple(places(goal.fixed[1:]))
    job = Job(problem, guesses, memory, weighted=is_weighted, all_openers=not only, then=then)
    checkpoint = None
    if resources.checkpoint is not None:
        opener = f"any of {' '.join(sorted(goal.named))}" if goal.named else ",".join(goal.fixed)
        checkpoint = Checkpoint(resources.checkpoint, position, job, opener or None, goal.objective)
    with _workers(job, resources) as workers:
        yield Solver(
            job=job,
            workers=workers,
            openers=sorted(set(places(only))) if only else list(range(len(guesses.words))),
            named=places(goal.named),
            top=goal.top,
            keeps_ties=goal.keeps_ties,
            watch=resources.watch,
            deadline=resources.deadline,
            stop=resources.stop,
            checkpoint=checkpoint,
        )


def _cache_bytes(problem: Problem, memory: int | None, *, is_short: bool) -> int:
    """Less than the cap for a small question, as even an empty cache takes time to set up."""
    needed, allowed = table_bytes(problem), max(MOST_TABLE_BYTES, memory or 0)
    if needed > allowed:
        cause = (
            f"the colour table of {len(problem.targets):,} answers by {len(problem.playable):,} guesses needs "
            f"{needed / 2**30:.1f} GB, over the budget of {allowed / 2**30:.1f} GB"
        )
        remedy = f"raise {{memory}} to {needed // 2**30 + 1}GB, or give a shorter answer list or rows already played"
        raise InputError(cause, "too_large", remedy=remedy, needed=needed, limit=allowed)
    per_pair = _CACHE_FOR_ONE_OPENER if is_short else _CACHE_FOR_ALL_OPENERS
    return min(memory or _MOST_CACHE, _LEAST_CACHE + per_pair * len(problem.targets) ** 2)


def _workers(job: Job, resources: Resources) -> contextlib.AbstractContextManager[Workers]:
    if resources.scheduler is None:
        return contextlib.nullcontext(LocalWorkers(job, resources.threads))
    from sussed._exact.cluster import cluster

    return cluster(resources.scheduler, job)
