"""The optimal strategy for a position, searched on all cores."""

import itertools
import threading
from dataclasses import dataclass

import numpy as np

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._game.position import Position, require_position
from sussed._game.tree import Tree
from sussed._game.treefile import save_tree
from sussed._progress import Progress, Watcher
from sussed._search.engine import Engine, Node, shortlist, table_bytes
from sussed._search.state import IMPOSSIBLE
from sussed._search.threads import run_all, thread_count

_LEAST_CACHE, _MOST_CACHE = 16 << 20, 1 << 30
_MOST_TABLE = 2 << 30


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The result of `solve`. Guesses are counted from `position` on, and `games` is its candidates.

    If no tree wins every game within the limit, `tree`, `total`, `worst` and `lower_bound` are None.
    """

    position: Position
    opener: str | None
    games: int
    total: int | None
    worst: int | None
    proven: bool
    lower_bound: int | None
    tree: Tree | None

    @property
    def mean(self) -> float | None:
        """Guesses per game."""
        return None if self.total is None else self.total / self.games

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Write the tree as `json`, `lines` or `indented`; by default, as the file's name suggests."""
        if self.tree is None:
            raise InputError(f"cannot write {path}: there is no tree")
        save_tree(self.tree, self.position, path, format)


def solve(
    position: Position,
    *,
    opener: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Solution:
    """The tree with the least total that wins every candidate's game within the limit.

    `opener` fixes the next guess. `memory` caps the cache, in bytes, and lifts the table's cap of 2 GB.
    The result is the same for any number of threads.
    """
    require_position(position)
    threads, watch = thread_count(threads), progress or (lambda _: None)
    if position.won:
        raise InputError("the game is already won")
    if opener is not None:
        if reason := position.why_illegal(opener):
            raise InputError(f"opener: {reason}")
        opener = position.lexicon._spell(opener)
    tree = None
    if position.candidates and position.turns_left != 0:
        number = -1 if opener is None else position.lexicon._numbers[opener]
        _require_room(position, memory)
        memory = min(memory or _MOST_CACHE, _LEAST_CACHE + 1024 * len(position.candidates) ** 2)
        engine = Engine(position, shortlist(position, threads, number), threads=threads, memory=memory)
        if opener is None:
            guess = _best_opener(engine, threads, watch)
        else:
            guess = int(np.flatnonzero(engine.guesses.words == number)[0])
        if guess is not None:
            tree = _tree_from(engine, guess, threads, watch if opener else lambda _: None)
    total = tree.total if tree else None
    return Solution(
        position=position,
        opener=tree.guess if tree else opener,
        games=len(position.candidates),
        total=total,
        worst=tree.worst if tree else None,
        proven=True,
        lower_bound=total,
        tree=tree,
    )


def _require_room(position: Position, memory: int | None) -> None:
    if memory is not None and not (isinstance(memory, int) and memory > 0):
        raise InputError(f"memory must be a number of bytes, not {memory!r}")
    needed, allowed = table_bytes(position), max(_MOST_TABLE, memory or 0)
    if needed > allowed:
        raise InputError(
            f"the colour table of {len(position._pool):,} answers by {len(position._legal):,} guesses needs "
            f"{needed / 2**30:.1f} GB, over the budget of {allowed / 2**30:.1f} GB; "
            f"give --memory {needed // 2**30 + 1}GB, a shorter answer list, or rows already played"
        )


def _tree_from(engine: Engine, opener: int, threads: int, watch: Watcher) -> Tree | None:
    """Solve the opener's buckets side by side, largest first, and then read the tree from the cache."""
    buckets = sorted(engine.split(engine.root, opener).values(), key=lambda bucket: -len(bucket.members))
    answers = sum(len(bucket.members) for bucket in buckets)
    solved: list[int] = []
    failed = threading.Event()
    trees: list[Tree] = []

    def settle(bucket: Node) -> None:
        if engine.search(bucket).guess is None:
            failed.set()
        solved.append(len(bucket.members))

    waiting = itertools.takewhile(lambda _: not failed.is_set(), buckets)
    run_all(settle, waiting, threads, tick=lambda: watch(Progress(sum(solved), answers, "answers")), abort=engine.stop)
    if failed.is_set():
        return None
    run_all(lambda guess: trees.append(engine.tree(engine.root, guess)), [opener], 1, abort=engine.stop)
    return trees[0]


def _best_opener(engine: Engine, threads: int, watch: Watcher) -> int | None:
    """Race the openers, each against the best total so far. The earlier in a fixed order wins a tie."""
    order = np.lexsort((-engine.guesses.wins, -engine.gains)).tolist()
    floor = 3 * len(engine.root.members) - engine.gains
    best = (IMPOSSIBLE, -1)  # total, rank
    settled = 0
    lock = threading.Lock()

    def budget(rank: int) -> int:
        total, leader = best
        return total + (rank < leader)

    def race(rank: int) -> None:
        nonlocal best, settled
        total, guess = engine.search(engine.root, budget(rank), order[rank])
        with lock:
            settled += 1
            if guess is not None:
                best = min(best, (total, rank))

    def report() -> None:
        total, leader = best
        found = (engine.word(order[leader]), total) if leader >= 0 else ()
        watch(Progress(settled, len(order), "openers", *found))

    # Floors only rise along the order, so the first that reaches the best total ends the race.
    ranks = itertools.takewhile(lambda rank: floor[order[rank]] < budget(rank), range(len(order)))
    run_all(race, ranks, threads, tick=report, abort=engine.stop)
    return order[best[1]] if best[1] >= 0 else None
