"""Writing down why no tree is better: the lower bounds that a search proves on its way."""

from collections.abc import Callable

import numpy as np

from sussed._exact.engine import Engine
from sussed._exact.units import Job
from sussed._game.prooffile import Claim
from sussed._kernels.runner import run_all
from sussed._progress import Progress


def claims_for(job: Job, openers: list[int], total: int, threads: int, tick: Callable[[Progress], None]) -> list[Claim]:
    """Claims from which the checker's rules give every one of these openers at least this total.

    It searches afresh, with an engine that forgets nothing and borrows no ceilings, as the checker has no such rule.
    It raises MemoryError if they do not fit in the job's memory.
    """
    engine = Engine(job.position, job.guesses, threads=threads, memory=job.memory, certifying=True)
    doubtful = [openers[at] for at in np.flatnonzero(3 * len(engine.root.members) - engine.gains[openers] < total)]
    done: list[int] = []

    def report() -> None:
        if engine.is_full:
            raise MemoryError
        tick(Progress(len(done), len(doubtful), "openers certified"))

    def refute(opener: int) -> None:
        done.append(engine.search(engine.root, total, opener).bound)

    run_all(refute, doubtful, threads, tick=report, abort=engine.stop)
    return [Claim(bound, turns, members) for (turns, members), bound in sorted(engine.proved().items())]
