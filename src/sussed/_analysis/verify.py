"""Verifying that no tree beats a proof's lower bound, in normal mode. It shares no code with the search.

C(S, t) is the least total of the answers S within t turns. Playing a guess costs |S| plus C(B, t - 1) for each of
its buckets B but the all-green one. A claim says C(S, t) >= bound, and holds if every guess costs at least that,
with C of each bucket replaced by the greatest of these lower bounds:

1. Capacity. If no guess leaves more than b buckets unsolved on S, none does on a subset. So depth d of a tree has
   at most b ** (d - 1) nodes, and each node wins at most one game.
2. C(B, t) >= 2|B|, unless a member of B tells all of B apart. Only such a member wins one game with the first guess
   and all others with the second.
3. Another claim about exactly B.

A guess that leaves S whole only wastes a turn, so it is skipped. Every other guess's buckets are smaller than S, so
no claim rests on itself, and by induction on size all claims are true. For the same reason, more than |S| turns are
no better than |S|.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from sussed._game.problem import Problem
from sussed._game.prooffile import Claim, Proof
from sussed._progress import Progress, Watcher

Members = tuple[int, ...]
_AT_ONCE = 256  # claims between reports


def first_fault(problem: Problem, proof: Proof, threads: int | None, watch: Watcher) -> str | None:
    """Why the proof does not establish its lower bound, or None if it does."""
    games, spelled = len(problem.candidates), problem.spelled_guesses
    for line, (_, turns, members) in enumerate(proof.claims, 2):
        is_a_set = bool(members) and members == tuple(sorted(set(members)))
        if not is_a_set or members[0] < 0 or members[-1] >= games or turns < 1:
            return f"line {line}: not a set of this game's answers, with turns left"
    checker = _Checker(problem, proof.claims)

    whole = Claim(proof.lower_bound, min(problem.turns or games + 1, games + 1), tuple(range(games)))
    opener = None if proof.opener is None else spelled.index(proof.opener)
    if (guess := checker.exception_to(whole, opener)) is not None:
        return f"nothing shows that opening with {spelled[guess]!r} costs {whole.bound} or more"
    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(proof.claims), _AT_ONCE):
            watch(Progress(start, len(proof.claims), "claims"))
            some = proof.claims[start : start + _AT_ONCE]
            for line, guess in enumerate(pool.map(checker.exception_to, some), start + 2):
                if guess is not None:
                    return f"line {line}: nothing shows that the claim holds for {spelled[guess]!r}"
    return None


class _Checker:
    def __init__(self, problem: Problem, claims: Sequence[Claim]) -> None:
        self.claims = {(members, turns): bound for bound, turns, members in claims}
        self.guess_of = np.searchsorted(problem.guesses, problem.candidates)  # each answer's place among the guesses
        self.kinds = min(len(self.guess_of), 3**problem.words.length)
        self.buckets = np.zeros((len(self.guess_of), len(problem.guesses)), np.min_scalar_type(self.kinds))
        answers = problem.tiles[problem.candidates]
        for guess, tiles in enumerate(problem.tiles[problem.guesses]):  # number each guess's colourings from 0
            self.buckets[:, guess] = np.unique(_colourings(tiles, answers), return_inverse=True)[1]
        self.by_members = functools.lru_cache(1 << 20)(self._by_members)

    def exception_to(self, claim: Claim, only: int | None = None) -> int | None:
        """A guess that is not shown to cost the claim's bound or more. `only` restricts the claim to one guess."""
        bound, turns, members = claim
        size, rows = len(members), np.array(members)
        parts = _count_buckets(self.buckets, rows, self.kinds)
        wins = np.zeros_like(parts)
        wins[self.guess_of[rows]] = 1
        branches = int((parts - wins).max())
        # Most guesses are settled by their number of buckets: one of m costs at least 2m - 1, and the green one 0.
        doubtful = (3 * size - parts - wins < bound) & ((parts > 1) | (wins > 0))
        if turns == 2:
            doubtful &= parts == size  # the last turn cannot win a bucket of two
        for guess in np.flatnonzero(doubtful).tolist() if only is None else [only]:
            buckets = defaultdict(list)
            for answer, bucket in zip(members, self.buckets[rows, guess].tolist(), strict=True):
                buckets[bucket].append(answer)
            unsolved = (tuple(bucket) for bucket in buckets.values() if self.guess_of[bucket[0]] != guess)
            if size + sum(self.at_least(bucket, turns - 1, branches) for bucket in unsolved) < bound:
                return int(guess)
        return None

    def at_least(self, members: Members, turns: int, branches: int) -> float:
        size = len(members)
        bound = _capacity(size, turns, branches)
        if size > 2:
            bound = max(bound, self.claims.get((members, min(turns, size)), 0))
            if bound < 2 * size:
                bound = max(bound, self.by_members(members))
        return bound

    def _by_members(self, members: Members) -> int:
        rows = np.array(members)
        columns = self.buckets[rows[:, None], self.guess_of[rows]].T.tolist()
        return 2 * len(members) - any(len(set(column)) == len(members) for column in columns)


@functools.cache
def _capacity(size: int, turns: int, branches: int) -> float:
    total = 0
    for depth in range(turns):
        total += size  # each game that is not yet won takes this guess
        size -= branches**depth
        if size <= 0:
            return total
    return math.inf


@numba.njit(nogil=True)
def _colourings(guess: NDArray[Any], answers: NDArray[Any]) -> NDArray[Any]:
    """The guess's colours against each answer, as a number in base 3."""
    codes = np.zeros(len(answers), np.int64)
    used = np.zeros(len(guess), np.bool_)
    for row in range(len(answers)):
        for place in range(len(guess)):
            used[place] = guess[place] == answers[row, place]
        for place in range(len(guess)):
            colour = 2 if guess[place] == answers[row, place] else 0
            for other in range(len(guess)):
                if not colour and not used[other] and answers[row, other] == guess[place]:
                    colour, used[other] = 1, True
            codes[row] = 3 * codes[row] + colour
    return codes


@numba.njit(nogil=True)
def _count_buckets(buckets: NDArray[Any], rows: NDArray[Any], kinds: int) -> NDArray[Any]:
    """Per guess, its number of buckets among these rows. Guesses go 64 at a time, to stay in the CPU's cache."""
    parts = np.zeros(buckets.shape[1], np.int64)
    last_seen = np.full((64, kinds), -1, np.int32)
    for start in range(0, len(parts), 64):
        counts = parts[start : start + 64]
        for row in rows:
            for lane, bucket in enumerate(buckets[row, start : start + 64]):
                counts[lane] += last_seen[lane, bucket] != start
                last_seen[lane, bucket] = start
    return parts
