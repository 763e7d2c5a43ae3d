"""The exact search as Python sees it: one position's table and cache, and questions about its nodes."""

import functools
import threading
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError
from sussed._exact.kernels import legality
from sussed._exact.kernels.cache import NO_GUESS, entries, is_full, new_cache
from sussed._exact.kernels.losses import least_lost
from sussed._exact.kernels.search import least_total
from sussed._exact.kernels.state import (
    BREADTH,
    EXACT,
    FULL,
    HALTED,
    IMPOSSIBLE,
    MEMBERS,
    NODES,
    RUNNING,
    TOO_DEEP,
    TURNS,
    WORK,
    WORK_LIMIT,
    Board,
    Search,
    new_search,
)
from sussed._game.colours import colours_from_code
from sussed._game.position import Position
from sussed._game.tree import MOST_DEPTH, Tree
from sussed._kernels.arrays import WIDTH, Array, Numbers, lane_type, padded
from sussed._kernels.outlook import Outlook, outlook
from sussed._kernels.survey import Pool
from sussed._kernels.table import by_place, colour_table

_MODES = {"normal": legality.NORMAL, "hard": legality.HARD, "strict": legality.STRICT}
_FIRST_LEVELS = 8
ENDLESS = 1 << 62

# The last position's survey, for a caller that asks about one opener after another.
_surveyed: weakref.WeakKeyDictionary[Position, Outlook] = weakref.WeakKeyDictionary()


class HaltedError(Exception):
    """The search was stopped, or ran out of work, before it had the answer."""


@dataclass(frozen=True)
class Shortlist:
    """The legal guesses that are candidates or split them, most promising first."""

    words: Numbers
    outlook: Outlook

    @property
    def parts(self) -> Array:
        return self.outlook.parts.astype(np.int64)

    @functools.cached_property
    def wins(self) -> Array:
        """1 for a candidate."""
        return np.asarray(self.outlook.now > 0, np.int64)


def shortlist(position: Position, threads: int, also: Numbers | None = None) -> Shortlist:
    """Survey the legal guesses, all candidates being equally likely. The words in `also` are always kept."""
    words, lexicon = position._legal, position.lexicon
    if (judged := _surveyed.get(position)) is None:
        judged = outlook(lexicon, Pool(position._pool), words, threads)
        _surveyed.clear()
        _surveyed[position] = judged
    order = np.lexsort((-lexicon._weights[words], -judged.now, judged.guesses))
    order = order[((judged.parts > 1) | (judged.now > 0) | np.isin(words, [] if also is None else also))[order]]
    return Shortlist(words[order], Outlook(*(column[order] for column in judged)))


def table_bytes(position: Position) -> int:
    """The memory that an Engine needs for its tables."""
    lexicon = position.lexicon
    codes = len(position._pool) * lane_type(lexicon.length, len(lexicon._alphabet)).itemsize
    facts = 0 if position.mode == "normal" else len(lexicon._alphabet) * lexicon.length // 4
    return (codes + facts) * padded(len(position._legal))


def new_board(position: Position, answers: Numbers, guesses: Numbers, threads: int) -> Board:
    """The table of these words, in the order given. Every answer must be among the guesses."""
    lexicon = position.lexicon
    places = by_place(lexicon._grid[guesses], lane_type(lexicon.length, len(lexicon._alphabet)))
    columns = np.zeros(len(lexicon.guesses), np.int32)
    columns[guesses] = np.arange(len(guesses))
    normal = position.mode == "normal"
    return Board(
        colour_table(lexicon._grid[answers], places, threads),
        columns[answers],
        places,
        np.zeros((0, 0), np.int64) if normal else legality.fact_table(places, len(lexicon._alphabet)),
        _MODES[position.mode],
        3**lexicon.length - 1,
    )


class Node(NamedTuple):
    members: Array
    path: tuple[int, ...]  # the guesses played since the root
    turns: int


class Result(NamedTuple):
    """A lower bound, which is the exact total if there is a guess."""

    bound: int
    guess: int | None


class Engine:
    """Searches below one position. A guess is its index in the shortlist. Any thread may ask.

    A full cache is dropped for an empty one. Other threads use the old one until they finish, so each gets half
    the memory. A `certifying` engine keeps one cache and borrows no ceilings, so that the cache is a whole proof.
    """

    def __init__(
        self, position: Position, guesses: Shortlist, *, threads: int, memory: int, certifying: bool = False
    ) -> None:
        pool = position._pool
        self.position, self.guesses = position, guesses
        self.root = Node(
            np.arange(len(pool), dtype=np.int32), (), min(position.turns_left or len(pool) + 1, len(pool) + 1)
        )
        self.gains = guesses.parts + guesses.wins
        self.work_limit = ENDLESS  # per thread

        self._board = new_board(position, pool, guesses.words, threads)
        self._branches = max(1, int((guesses.parts - guesses.wins).max()))
        self._peaks = np.pad(self.gains, (0, padded(len(self.gains)) - len(self.gains))).reshape(-1, WIDTH).max(axis=1)
        self._certifying, self._cache_bytes = certifying, memory if certifying else memory // 2
        self._cache = new_cache(self._cache_bytes, 0 if certifying else len(self._peaks))
        self._stop = np.zeros(1, np.int64)
        self._searches: dict[int, Search] = {}

    def stop(self) -> None:
        """Make every search under way, and any later one, raise HaltedError."""
        self._stop[0] = 1

    @property
    def work(self) -> int:
        """The effort so far. A unit is about one vector of colour codes swept."""
        return sum(int(search.meter[WORK]) for search in list(self._searches.values()))

    @property
    def own_work(self) -> int:
        """The calling thread's share of it."""
        search = self._searches.get(threading.get_ident())
        return 0 if search is None else int(search.meter[WORK])

    @property
    def table(self) -> Array:
        return self._board.table

    @property
    def is_full(self) -> bool:
        return is_full(self._cache)

    def proved(self) -> dict[tuple[int, tuple[int, ...]], int]:
        """The lower bounds that a certifying engine holds, by turns and members."""
        bounds: dict[tuple[int, tuple[int, ...]], int] = {}
        numbers = np.array(self.root.members.tolist(), object)  # so that all tuples share their integers
        for key, bound in entries(self._cache):
            if bound > bounds.get(node := (int(key[TURNS]), tuple(numbers[key[MEMBERS:]])), 0):
                bounds[node] = bound
        return bounds

    @property
    def nodes(self) -> int:
        """The nodes swept so far."""
        return sum(int(search.meter[NODES]) for search in list(self._searches.values()))

    def word(self, guess: int) -> str:
        return self.position.lexicon.guesses[int(self.guesses.words[guess])]

    def search(
        self,
        node: Node,
        budget: int = IMPOSSIBLE,
        opener: int = NO_GUESS,
        effort: int = FULL,
        breadth: int = EXACT,
        work: int = ENDLESS,
    ) -> Result:
        """The node's least total if that is below the budget, else a bound that reaches the budget.

        With a `breadth` it only scouts: see `least_total`. It halts after so much `work`.
        """
        return self._run(least_total, node, budget, opener, effort, breadth, work)

    def search_losses(self, node: Node, budget: int = IMPOSSIBLE, opener: int = NO_GUESS) -> Result:
        """Likewise, the fewest games not won within the node's turns: at least three, if there is an opener."""
        return self._run(least_lost, node, budget, opener, FULL, EXACT, ENDLESS)

    def _run(
        self,
        kernel: Callable[..., tuple[int, int]],
        node: Node,
        budget: int,
        opener: int,
        effort: int,
        breadth: int,
        work: int,
    ) -> Result:
        if not self._certifying and self.is_full:
            self._cache = new_cache(self._cache_bytes, len(self._peaks))
            for thread, idle in list(self._searches.items()):
                self._searches[thread] = idle._replace(cache=self._cache)
        work_limit = min(self.work_limit, self.own_work + work)
        thread, level = threading.get_ident(), len(node.path)
        levels = level + _FIRST_LEVELS
        while True:
            search = self._searches.get(thread)
            if search is None or len(search.stack.path) <= level or search.meter[HALTED] == TOO_DEEP:
                deeper = new_search(self._board, self._cache, self._stop, self._peaks, levels)
                if search is not None:
                    deeper.meter[[WORK, NODES]] = search.meter[[WORK, NODES]]
                search = self._searches[thread] = deeper
            search.meter[HALTED], search.meter[WORK_LIMIT], search.meter[BREADTH] = RUNNING, work_limit, breadth
            search.stack.path[:level] = node.path
            arguments = (search, node.members, level, 0, self._branches, node.turns, int(budget), effort, int(opener))
            bound, guess = kernel(*arguments)
            if search.meter[HALTED] == RUNNING:
                return Result(min(bound, IMPOSSIBLE), None if guess == NO_GUESS else guess)
            if search.meter[HALTED] != TOO_DEEP:
                raise HaltedError
            levels = 2 * len(search.stack.path)

    def bucket(self, node: Node, guess: int, code: int) -> Node:
        return Node(node.members[self.table[node.members, guess] == code], (*node.path, guess), node.turns - 1)

    def largest_bucket(self, node: Node, guess: int) -> Array:
        codes, sizes = np.unique(self.table[node.members, guess], return_counts=True)
        return self.bucket(node, guess, codes[sizes.argmax()]).members

    def tree(self, node: Node, guess: int, breadth: int = EXACT) -> Tree:
        """The optimal tree that starts with this guess, which must have one; or the one that a scout found."""
        if len(node.path) >= MOST_DEPTH:
            raise InputError(
                f"the best tree is more than {MOST_DEPTH} guesses deep, which is more than a tree can hold"
            )
        buckets: dict[int, list[int]] = {}
        for member, code in zip(node.members.tolist(), self.table[node.members, guess].tolist(), strict=True):
            buckets.setdefault(code, []).append(member)
        wins, branches = buckets.pop(self._board.winning, None) is not None, {}
        for code in sorted(buckets):
            if len(buckets[code]) == 1:
                branch = Tree(self.position.lexicon.guesses[self.position._pool[buckets[code][0]]], True)
            else:
                bucket = Node(np.array(buckets[code], np.int32), (*node.path, guess), node.turns - 1)
                if (reply := self.search(bucket, breadth=breadth).guess) is None:
                    raise HaltedError  # only a scout, whose cache was dropped, can miss a tree that it once found
                branch = self.tree(bucket, reply, breadth)
            branches[colours_from_code(code, self.position.lexicon.length)] = branch
        return Tree(self.word(guess), wins, branches)
