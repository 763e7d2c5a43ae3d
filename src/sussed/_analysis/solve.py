"""The optimal strategy for a position: checking the question, and setting up the search that answers it."""

import contextlib
import logging
import math
import re
import threading
import time
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import ADVISER
from sussed._analysis.solution import Ranked, Solution, UnsavedProofError
from sussed._errors import InputError, quote, whole_number
from sussed._exact.certify import claims_for
from sussed._exact.checkpoint import Checkpoint
from sussed._exact.engine import useful_turns
from sussed._exact.solver import Findings, Solver, StoppedError
from sussed._exact.tables import table_bytes
from sussed._exact.units import Job, LocalWorkers, Workers
from sussed._extras import require_extra
from sussed._files import PathLike, require_writable
from sussed._game.position import Position, already_won, require_opener, require_position
from sussed._game.problem import Problem
from sussed._game.prooffile import save_proof
from sussed._kernels.runner import thread_count
from sussed._kernels.table import MOST_TABLE_BYTES
from sussed._progress import Watcher, watcher

_LEAST_CACHE, _MOST_CACHE = 16 << 20, 1 << 30
# The cache allowed for a question, in bytes for each pair of targets. The English lists fit in these.
_CACHE_FOR_ONE_OPENER, _CACHE_FOR_ALL_OPENERS = 16, 1024

_log = logging.getLogger("sussed")


def solve(
    position: Position,
    *,
    opener: str | None = None,
    objective: str = "mean",
    top: int = 1,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    checkpoint: PathLike | None = None,
    proof: PathLike | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Solution:
    """The optimal strategy over the candidates, all equally likely. It is the same for any number of threads.

    The objective `mean` is the least total that wins every game within the limit, `worst` the shortest longest game
    and then the least total, and `within:N` the most games won by guess N. `opener` fixes the next guess, and `top`
    ranks that many. After `seconds`, or once `stop` is set, it returns the best that it has. `memory` caps the
    cache, in bytes, and lifts the table's cap of 2 GB.
    """
    require_position(position)
    threads, within, deadline = thread_count(threads), _guesses_within(objective), _deadline(seconds)
    top, watch = whole_number("top", top), watcher(progress)
    if stop and not hasattr(stop, "is_set"):
        raise InputError(f"stop must be a threading.Event, not {quote(stop)}", "bad_argument", option="stop")
    if position.won:
        raise already_won()
    opener = None if opener is None else require_opener(position, opener)
    _require_valid_options(position, objective, top, proof, scheduler)
    problem = position.problem
    turns = problem.turns if within is None else max(0, within - len(position.rows))
    unsolved = Solution(position=position, objective=objective, opener=opener, games=len(problem.candidates))
    if not unsolved.games or turns == 0:
        return replace(unsolved, wins=None if within is None else 0)

    memory = _cache_bytes(problem, memory, one_opener=opener is not None and proof is None)
    asked = problem.playable if opener is None else np.array([problem.words.numbers[opener]])
    # The shortlist drops words that split nothing. A fixed opener stays, and for within:N all do, as any may tie.
    kept_anyway = asked if opener or within else None
    guesses = ADVISER.using(threads).shortlist(problem, also=kept_anyway)
    job, openers = Job(problem, guesses, memory), np.flatnonzero(np.isin(guesses.words, asked)).tolist()
    saved = None if checkpoint is None else Checkpoint(checkpoint, position, job, opener, objective)
    with _workers(job, threads, scheduler) as workers:
        solver = Solver(
            job=job,
            workers=workers,
            openers=openers,
            top=top,
            watch=watch,
            deadline=deadline,
            stop=stop or threading.Event(),
            checkpoint=saved,
        )
        turns = useful_turns(problem, turns)
        if within is not None:
            return _with_wins(unsolved, solver.least_losses(turns))
        solution = _with_tree(
            unsolved, solver.least_worst(turns) if objective == "worst" else solver.least_total(turns)
        )
    if proof is not None:
        _write_proof(proof, solution, opener, solver, threads)
    return solution


def _with_tree(unsolved: Solution, found: Findings) -> Solution:
    tree = found.tree
    return replace(
        unsolved,
        opener=tree.guess if tree else unsolved.opener,
        total=tree.total if tree else None,
        worst=tree.worst if tree else None,
        proven=found.proven,
        lower_bound=found.least_worst if unsolved.objective == "worst" else found.least_total,
        tree=tree,
        openers=tuple(opener for opener, _ in found.leaders),
        top=tuple(Ranked(*leader) for leader in found.leaders),
    )


def _with_wins(unsolved: Solution, found: Findings) -> Solution:
    if not found.leaders:
        return replace(unsolved, proven=found.proven)
    opener, lost = found.leaders[0]
    openers = tuple(word for word, _ in found.leaders)
    return replace(unsolved, opener=opener, proven=found.proven, wins=unsolved.games - lost, openers=openers)


def _write_proof(path: PathLike, solution: Solution, opener: str | None, solver: Solver, threads: int) -> None:
    if not solution.proven:
        _log.warning("No proof was written to %s: that takes a search that runs to its end.", path)
        return
    try:
        claims = claims_for(solver.job, solver.openers, solution.total, threads, solver.report)
        save_proof(solution.tree, solution.position, opener, claims, path)
    except StoppedError:
        _log.warning("No proof was written to %s: that takes a second search, which was stopped.", path)
    except MemoryError:
        error = InputError("the proof does not fit", "too_large", remedy="give a larger {memory}", option="memory")
        raise UnsavedProofError.keeping(solution, error) from None
    except InputError as error:
        raise UnsavedProofError.keeping(solution, error) from None


def _guesses_within(objective: str) -> int | None:
    """The N of `within:N`, or None for another objective."""
    if found := re.fullmatch(r"mean|worst|within:([1-9]\d{0,8})", str(objective)):
        return int(found[1]) if found[1] else None
    cause = f"the objective must be mean, worst, or within:N with N from 1 up, not {quote(objective)}"
    raise InputError(cause, "bad_argument", option="objective")


def _deadline(seconds: float | None) -> float | None:
    if seconds is not None and not (isinstance(seconds, int | float | np.number) and 0 <= seconds < math.inf):
        raise InputError(f"seconds must be a number from 0 up, not {quote(seconds)}", "bad_argument", option="seconds")
    return None if seconds is None else time.monotonic() + float(seconds)


def _require_valid_options(
    position: Position, objective: str, top: int, proof: PathLike | None, scheduler: str | None
) -> None:
    if top > 1 and objective.startswith("within"):
        cause = "top ranks openers by their totals; within:N already gives all that reach the most wins"
        raise InputError(cause, "bad_argument", option="top")
    if proof is not None:
        if objective != "mean":
            raise InputError("a proof can be written only for the objective mean", "bad_argument", option="proof")
        require_writable(proof)
    if scheduler is not None:
        require_extra("cluster", "a scheduler")
        if not isinstance(scheduler, str) or not scheduler.strip():
            cause = f"the scheduler must be an address such as tcp://host:8786, not {quote(scheduler)}"
            raise InputError(cause, "bad_argument", option="scheduler")


def _cache_bytes(problem: Problem, memory: int | None, *, one_opener: bool) -> int:
    """Less than the cap for a small question, as even an empty cache takes time to set up."""
    memory = None if memory is None else whole_number("memory", memory)
    needed, allowed = table_bytes(problem), max(MOST_TABLE_BYTES, memory or 0)
    if needed > allowed:
        cause = (
            f"the colour table of {len(problem.targets):,} answers by {len(problem.playable):,} guesses needs "
            f"{needed / 2**30:.1f} GB, over the budget of {allowed / 2**30:.1f} GB"
        )
        remedy = f"raise {{memory}} to {needed // 2**30 + 1}GB, or give a shorter answer list or rows already played"
        raise InputError(cause, "too_large", remedy=remedy, needed=needed, limit=allowed)
    per_pair = _CACHE_FOR_ONE_OPENER if one_opener else _CACHE_FOR_ALL_OPENERS
    return min(memory or _MOST_CACHE, _LEAST_CACHE + per_pair * len(problem.targets) ** 2)


def _workers(job: Job, threads: int, scheduler: str | None) -> contextlib.AbstractContextManager[Workers]:
    if scheduler is None:
        return contextlib.nullcontext(LocalWorkers(job, threads))
    from sussed._exact.cluster import cluster

    return cluster(scheduler, job)
