"""Writing down why no tree is better, or why there is none: the lower bounds that a search proves on its way."""

import functools

import numpy as np

from sussed._exact.engine import Engine
from sussed._exact.kernels.cache import entries, is_full
from sussed._exact.kernels.objectives import ANY_TREE, TOTAL
from sussed._exact.kernels.state import COUNT, IMPOSSIBLE, MEMBERS, TURNS
from sussed._exact.units import Job
from sussed._game import Clue, Kind
from sussed._kernels.runner import Runner
from sussed._results import Progress, Watcher
from sussed._trees.proofs import NO_TREE, Claim, fewest_clues


def claims_for(job: Job, openers: list[int], total: int | None, threads: int, watch: Watcher) -> list[Claim]:
    """Claims from which the checker's rules give every one of these openers at least this total, or for None no tree.

    It searches afresh, with an engine that forgets nothing and borrows no ceilings, as the checker has no such rule.
    It raises MemoryError if they do not fit in the job's memory.
    """
    budget = IMPOSSIBLE if total is None else total
    engine = Engine(job.problem, job.guesses, Runner(threads), memory=job.memory, certifying=True)
    floors = job.guesses.floors(TOTAL, engine.answers, engine.root.turns)
    doubtful = [opener for opener in openers if floors[opener] < budget]
    done: list[int] = []

    def report() -> None:
        if is_full(engine.cache):
            raise MemoryError
        watch(Progress(len(done), len(doubtful), "openers certified"))

    def refute(opener: int) -> None:
        engine.search(engine.root, budget, opener, objective=ANY_TREE if total is None else TOTAL)
        done.append(opener)

    engine.run(refute, doubtful, Runner(threads, report))
    if is_full(engine.cache):  # it may have filled since the last report
        raise MemoryError
    return _claims_in(engine)


def _claims_in(engine: Engine) -> list[Claim]:
    """The greatest bound that the cache holds for each node, whichever question it answered."""
    words = engine.problem.words
    tiles = {number: tile for tile, number in words.alphabet.items()}
    numbers = np.array(engine.root.members.tolist(), object)  # so that all tuples share their integers

    @functools.cache
    def clue_of(code: int) -> Clue:
        """The reverse of the numbering in kernels/legality.py."""
        fact, is_denied = divmod(code, 2)
        spot, is_about_copies = divmod(fact, 2)
        tile, index = divmod(spot, words.length)
        if not is_about_copies:
            return Clue(Kind.NOT_AT if is_denied else Kind.AT, tiles[tile], index)
        return Clue(Kind.AT_MOST, tiles[tile], index) if is_denied else Clue(Kind.AT_LEAST, tiles[tile], index + 1)

    bounds: dict[tuple[int, tuple[int, ...], tuple[Clue, ...]], int] = {}
    for key, bound in entries(engine.cache):
        end = MEMBERS + key[COUNT]
        node = int(key[TURNS]), tuple(numbers[key[MEMBERS:end]]), fewest_clues(map(clue_of, key[end:].tolist()))
        if bound > bounds.get(node, 0):
            bounds[node] = bound
    return [Claim(min(bound, NO_TREE), *node) for node, bound in sorted(bounds.items())]
