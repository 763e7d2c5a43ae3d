"""The optimal strategy for a position: checking the question, and setting up the search that answers it."""

import contextlib
import logging
import math
import re
import threading
import time

import numpy as np

from sussed._errors import InputError, quote, require_count
from sussed._exact.certify import claims_for
from sussed._exact.checkpoint import Checkpoint
from sussed._exact.contest import Contest, StoppedError
from sussed._exact.engine import shortlist, table_bytes
from sussed._exact.solution import Solution, UnsavedProofError
from sussed._exact.units import Crew, Job, Worker
from sussed._extras import require_extra
from sussed._files import PathLike, require_writable
from sussed._game.position import Position, require_opener, require_position
from sussed._game.prooffile import save_proof
from sussed._kernels.runner import thread_count
from sussed._progress import Watcher

_LEAST_CACHE, _MOST_CACHE = 16 << 20, 1 << 30
_MOST_TABLE = 2 << 30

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
    threads, within, deadline = thread_count(threads), _turns_of(objective), _deadline(seconds)
    if position.won:
        raise InputError("the game is already won")
    opener = None if opener is None else require_opener(position, opener)
    _require_sense(position, objective, top, proof, scheduler)
    games = len(position.candidates)
    turns = position.turns_left if within is None else max(0, within - len(position.rows))
    if not games or turns == 0:
        return Solution(position=position, opener=opener, games=games, wins=within and 0)

    # With turns to spare, even an opener that splits nothing can win the most games.
    asked = position._legal if opener is None else np.array([position.lexicon._numbers[opener]])
    memory = _cache_bytes(position, memory, opener is not None and proof is None)
    job = Job(position, shortlist(position, threads, asked if opener or within else None), memory)
    openers = np.flatnonzero(np.isin(job.guesses.words, asked)).tolist()
    saved = None if checkpoint is None else Checkpoint(checkpoint, job, opener, objective)
    with _crew(job, threads, scheduler) as crew:
        watch = progress or (lambda _: None)
        contest = Contest(job, crew, opener, openers, top, watch, deadline, stop or threading.Event(), saved)
        run = contest.most_wins if within else contest.least_worst if objective == "worst" else contest.least_total
        solution = run(min(turns or games + 1, games + 1 + bool(within)))
    if proof is not None:
        try:
            if solution.proven and solution.tree is not None:
                claims = claims_for(job, openers, solution.tree.total, threads, contest.heed)
                save_proof(solution.tree, position, opener, claims, proof)
                return solution
        except (MemoryError, InputError) as error:
            cause = str(error) if isinstance(error, InputError) else "the proof does not fit; give a larger --memory"
            raise UnsavedProofError(cause, solution) from None
        except StoppedError:
            pass
        _log.warning("No proof was written to %s: that takes a tree, and a search that runs to its end.", proof)
    return solution


def _turns_of(objective: str) -> int | None:
    """The N of `within:N`, or None for another objective."""
    if found := re.fullmatch(r"mean|worst|within:([1-9]\d{0,8})", str(objective)):
        return int(found[1]) if found[1] else None
    raise InputError(f"the objective must be mean, worst, or within:N with N from 1 up, not {quote(objective)}")


def _deadline(seconds: float | None) -> float | None:
    if seconds is not None and not (isinstance(seconds, int | float) and 0 <= seconds < math.inf):
        raise InputError(f"seconds must be a number from 0 up, not {quote(seconds)}")
    return None if seconds is None else time.monotonic() + seconds


def _require_sense(position: Position, objective: str, top: int, proof: PathLike | None, scheduler: str | None) -> None:
    require_count("top", top)
    if top > 1 and objective.startswith("within"):
        raise InputError("top ranks openers by their totals; within:N already gives all that reach the most wins")
    if proof is not None:
        if objective != "mean" or position.mode != "normal":
            raise InputError("a proof can be written only for the objective mean in normal mode")
        require_writable(proof)
    if scheduler is not None:
        require_extra("cluster", "a scheduler")
        if not isinstance(scheduler, str) or not scheduler.strip():
            raise InputError(f"the scheduler must be an address such as tcp://host:8786, not {quote(scheduler)}")


def _cache_bytes(position: Position, memory: int | None, one_opener: bool) -> int:
    """Less than the cap for a small question, as even an empty cache takes time to set up."""
    if memory is not None and not (isinstance(memory, int) and memory > 0):
        raise InputError(f"memory must be a number of bytes, not {memory!r}")
    needed, allowed = table_bytes(position), max(_MOST_TABLE, memory or 0)
    if needed > allowed:
        raise InputError(
            f"the colour table of {len(position._pool):,} answers by {len(position._legal):,} guesses needs "
            f"{needed / 2**30:.1f} GB, over the budget of {allowed / 2**30:.1f} GB; "
            f"give --memory {needed // 2**30 + 1}GB, a shorter answer list, or rows already played"
        )
    return min(memory or _MOST_CACHE, _LEAST_CACHE + (16 if one_opener else 1024) * len(position._pool) ** 2)


def _crew(job: Job, threads: int, scheduler: str | None) -> contextlib.AbstractContextManager[Crew]:
    if scheduler is None:
        return contextlib.nullcontext(Worker(job, threads))
    from sussed._exact.cluster import cluster

    return cluster(scheduler, job)
