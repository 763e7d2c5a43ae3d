"""Writing down why no tree is better: the lower bounds that a search proves on its way."""

from sussed._exact.engine import Engine
from sussed._exact.kernels.objectives import TOTAL, bound_by_gain
from sussed._exact.units import Job
from sussed._game.prooffile import Claim
from sussed._kernels.runner import Runner
from sussed._progress import Progress, Watcher

_NO_TREE = 1 << 30  # the bound that a proof file gives a set that has no tree


def claims_for(job: Job, openers: list[int], total: int, threads: int, watch: Watcher) -> list[Claim]:
    """Claims from which the checker's rules give every one of these openers at least this total.

    It searches afresh, with an engine that forgets nothing and borrows no ceilings, as the checker has no such rule.
    It raises MemoryError if they do not fit in the job's memory.
    """
    engine = Engine(job.problem, job.guesses, Runner(threads), memory=job.memory, certifying=True)
    floors = bound_by_gain(TOTAL, len(engine.root.members), job.guesses.gains, engine.root.turns)
    doubtful = [opener for opener in openers if floors[opener] < total]
    done: list[int] = []

    def report() -> None:
        if engine.is_full:
            raise MemoryError
        watch(Progress(len(done), len(doubtful), "openers certified"))

    def refute(opener: int) -> None:
        engine.search(engine.root, total, opener)
        done.append(opener)

    engine.run(refute, doubtful, Runner(threads, report))
    return [Claim(min(bound, _NO_TREE), turns, members) for (turns, members), bound in sorted(engine.proved().items())]
