"""The optimal strategy for a position, searched on all cores."""

import dataclasses
import itertools
import re
import threading
from dataclasses import dataclass

import numpy as np

from sussed._errors import InputError, quote
from sussed._files import PathLike
from sussed._game.position import Position, require_opener, require_position
from sussed._game.tree import Tree
from sussed._game.treefile import save_tree
from sussed._progress import Progress, Watcher
from sussed._search.engine import Engine, Node, shortlist, table_bytes
from sussed._search.race import most_wins
from sussed._search.state import IMPOSSIBLE
from sussed._search.threads import run_all, thread_count

_LEAST_CACHE, _MOST_CACHE = 16 << 20, 1 << 30
_MOST_TABLE = 2 << 30


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The result of `solve`. Guesses are counted from `position` on, and `games` is its candidates.

    If no tree wins every game within the limit, `tree`, `total`, `worst` and `lower_bound` are None.
    So they are for `within:N`, which gives `wins` and all the `openers` that reach it.
    """

    position: Position
    opener: str | None
    games: int
    total: int | None = None
    worst: int | None = None
    proven: bool = True
    lower_bound: int | None = None
    tree: Tree | None = None
    wins: int | None = None
    openers: tuple[str, ...] = ()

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
    objective: str = "mean",
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Solution:
    """The optimal strategy over the candidates, all equally likely. It is the same for any number of threads.

    The objective `mean` is the least total that wins every game within the limit, and `within:N` the most
    games won by guess N. `opener` fixes the next guess. `memory` caps the cache, in bytes, and lifts the
    table's cap of 2 GB.
    """
    require_position(position)
    threads, watch, within = thread_count(threads), progress or (lambda _: None), _turns_of(objective)
    if position.won:
        raise InputError("the game is already won")
    opener = None if opener is None else require_opener(position, opener)
    turns = position.turns_left if within is None else max(0, within - len(position.rows))
    empty = Solution(position=position, opener=opener, games=len(position.candidates), wins=within and 0)
    if not position.candidates or turns == 0:
        return empty

    _require_room(position, memory)
    memory = min(memory or _MOST_CACHE, _LEAST_CACHE + 1024 * len(position.candidates) ** 2)
    # With turns to spare, even an opener that splits nothing can win the most games.
    asked = position._legal if opener is None else np.array([position.lexicon._numbers[opener]])
    engine = Engine(
        position, shortlist(position, threads, asked if opener or within else None), threads=threads, memory=memory
    )
    openers = np.flatnonzero(np.isin(engine.guesses.words, asked)).tolist()
    if within and turns:
        root = engine.root._replace(turns=min(turns, len(position.candidates) + 2))
        wins, leaders = most_wins(engine, root, openers, threads, watch)
        words = tuple(map(engine.word, leaders))
        return dataclasses.replace(empty, opener=words[0], openers=words, wins=wins)

    guess = openers[0] if opener else _best_opener(engine, threads, watch)
    tree = None if guess is None else _tree_from(engine, guess, threads, watch if opener else lambda _: None)
    if tree is None:
        return empty
    return dataclasses.replace(
        empty,
        opener=tree.guess,
        openers=(tree.guess,),
        tree=tree,
        total=tree.total,
        worst=tree.worst,
        lower_bound=tree.total,
    )


def _turns_of(objective: str) -> int | None:
    """The N of `within:N`, or None for another objective."""
    if found := re.fullmatch(r"mean|within:([1-9]\d{0,8})", str(objective)):
        return int(found[1]) if found[1] else None
    raise InputError(f"the objective must be mean, or within:N with N from 1 up, not {quote(objective)}")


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
