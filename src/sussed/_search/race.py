"""Racing openers on all cores, each against the best found so far."""

import threading

import numpy as np

from sussed._progress import Progress, Watcher
from sussed._search.engine import Engine, Node
from sussed._search.threads import run_all


def most_wins(engine: Engine, root: Node, openers: list[int], threads: int, watch: Watcher) -> tuple[int, list[int]]:
    """The most games won within the root's turns, and all of these openers that reach it."""
    size = len(root.members)
    if root.turns <= 2:
        wins = (engine.guesses.wins if root.turns == 1 else engine.guesses.parts)[openers]
        return int(wins.max()), [openers[index] for index in np.flatnonzero(wins == wins.max())]
    least, leaders, settled = size, list[int](), 0
    lock = threading.Lock()

    def race(opener: int) -> None:
        nonlocal least, leaders, settled
        lost, guess = engine.search_losses(root, least + 1, opener)
        with lock:
            settled += 1
            if guess is not None and lost <= least:
                least, leaders = lost, [*leaders * (lost == least), opener]

    def report() -> None:
        found = (engine.word(leaders[0]), size - least) if leaders else ()
        watch(Progress(settled, len(openers), "openers", *found))

    run_all(race, openers, threads, tick=report, abort=engine.stop)
    return size - least, sorted(leaders)
