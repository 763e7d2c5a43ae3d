"""Verifying that no tree beats a proof's lower bound, or that there is none. It shares no code with the search.

C(S, t, L) is the least total of the answers S within t turns, if L is the guesses that are legal now. It is infinite
if there is no tree. Playing a guess costs |S|, plus C(B, t - 1, L') for each of its buckets B but the all-green one,
where L' is those of L that the mode allows after that row. A claim says C(S, t, L) >= bound, where L is the guesses
that obey its clues. It holds if every guess in L costs at least that, with C of each bucket replaced by the greatest
of these lower bounds:

1. Capacity. If no guess in L leaves more than b buckets unsolved on S, none does on a subset, and no other guess
   becomes legal. So depth d of a tree has at most b ** (d - 1) nodes, and each node wins at most one game.
2. Members. C(B) >= 2|B|, unless a member of B tells all of B apart. Only such a member wins one game with the first
   guess and all others with the second.
3. Claims. Another claim about exactly B, with no fewer turns, whose clues every guess in L' obeys. More turns and
   more guesses never make a total greater.
4. Subsets. B has no tree if rule 3 or 5 shows that one of its families has none, as a tree for B would win those
   games too. A family is a set of words that agree in all places but one.
5. Family capacity. An answer's odd tile changes the colours only of the guess's tiles that equal it, so two members
   of a family share a bucket only if neither changes any. A guess thus leaves at most one bucket of more than one.
   If no guess in L makes more than k buckets on S, each turn but the last parts at most k - 1 members from the rest,
   and a family in S with more than (t - 1)(k - 1) + 1 members has no tree within t turns.

A guess that leaves S whole only wastes a turn and forbids guesses, so it is skipped. Every other guess's buckets are
smaller than S, so no claim rests on itself, and by induction on size all claims are true. For the same reason, more
than |S| turns are no better than |S|.
"""

import math
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from sussed._analysis.checker.claims import Claims, claimed, claims_from, flaw_in
from sussed._analysis.checker.game import SETS_AT_ONCE, Game, count_buckets, game_from, split
from sussed._errors import quote
from sussed._game import Problem
from sussed._results import Progress, Watcher
from sussed._trees.files import Proof

_NO_GUESS = -1


class _Node(NamedTuple):
    """S, t and L, with the b of rule 1 and the k of rule 5."""

    members: NDArray[Any]
    turns: int
    legal: NDArray[Any]  # a bit for each guess
    branches: int
    most_buckets: int


def first_fault(problem: Problem, proof: Proof, threads: int | None, watch: Watcher) -> str | None:
    """Why the proof does not establish what it says, or None if it does. Its opener must be a legal guess."""
    for line, claim in enumerate(proof.claims, 2):
        if flaw := flaw_in(claim, problem):
            return f"line {line}: {flaw}"
    game, claims = game_from(problem), claims_from(problem, proof.claims)
    spelled = problem.words.spelling(problem.playable)

    answers = np.arange(len(problem.candidates), dtype=np.int32)
    most_turns = len(answers) + 1  # a fixed opener may waste one
    turns = most_turns if problem.turns is None else min(problem.turns, most_turns)
    bound = math.inf if proof.lower_bound is None else float(proof.lower_bound)
    opener = None if proof.opener is None else spelled.index(proof.opener)
    [buckets] = count_buckets(game, [answers])
    guess = _unproved_guess(game, claims, answers, turns, claims.all_guesses, buckets, bound, opener)
    if guess != _NO_GUESS:
        outcome = "loses a game" if proof.lower_bound is None else f"costs {proof.lower_bound} or more"
        return f"nothing shows that opening with {quote(spelled[guess])} {outcome}"
    if found := _first_unproved(game, claims, threads, watch):
        number, guess = found
        return f"line {number + 2}: nothing shows that the claim holds for {quote(spelled[guess])}"
    return None


def _first_unproved(game: Game, claims: Claims, threads: int | None, watch: Watcher) -> tuple[int, int] | None:
    """The first claim that has an exception, and that guess."""
    numbers, is_over = range(len(claims.bounds)), threading.Event()
    batches = [numbers[start : start + SETS_AT_ONCE] for start in numbers[::SETS_AT_ONCE]]

    def first_in(batch: range) -> tuple[int, int] | None:
        sets = [claims.members_of(claim) for claim in batch]
        for claim, members, buckets in zip(batch, sets, count_buckets(game, sets), strict=True):
            if is_over.is_set():
                break  # nobody reads the result
            turns, legal = int(claims.turns[claim]), claims.legal_under(claim)
            guess = _unproved_guess(game, claims, members, turns, legal, buckets, claims.bounds[claim])
            if guess != _NO_GUESS:
                return claim, guess
        return None

    pool = ThreadPoolExecutor(threads)
    try:
        for batch, result in [(batch, pool.submit(first_in, batch)) for batch in batches]:
            watch(Progress(batch.start, len(numbers), "claims"))
            if found := result.result():
                return found
        return None
    finally:
        is_over.set()
        pool.shutdown(cancel_futures=True)


def _unproved_guess(
    game: Game,
    claims: Claims,
    members: NDArray[Any],
    turns: int,
    legal: NDArray[Any],
    all_buckets: NDArray[Any],
    bound: float,
    opener: int | None = None,
) -> int:
    """A legal guess that is not shown to cost the bound or more, or _NO_GUESS. An opener is the only guess tried.

    `all_buckets` has each guess's number of buckets, whether it is legal or not.
    """
    size = len(members)
    is_legal = np.unpackbits(legal, count=len(all_buckets)).view(np.bool_)
    is_member = np.zeros_like(is_legal)
    is_member[game.guess_of[members]] = True
    buckets, wins = all_buckets * is_legal, is_member & is_legal
    node = _Node(members, turns, legal, branches=int((buckets - wins).max()), most_buckets=int(buckets.max()))
    if _capacity(size, turns, node.branches) >= bound:
        return _NO_GUESS

    splits_or_wins = (buckets > 1) | wins
    doubtful = splits_or_wins if opener is None else np.arange(len(buckets)) == opener
    # Most guesses are settled by their number of buckets. One of m costs at least 2m - 1, and the green one nothing,
    # so the guess costs at least 3 * size - buckets - wins.
    if bound < math.inf:
        doubtful &= buckets + wins > 3 * size - int(bound)
    if turns == 2:
        doubtful &= buckets == size  # the last turn cannot win a bucket of two
    if turns > 2 and doubtful.any() and game.is_family(members):
        # Rule 5: all buckets but one have a single member, so that one has size - (buckets - 1).
        doubtful &= buckets > size - _family_capacity(turns - 1, node.most_buckets)
    if not doubtful.any():
        return _NO_GUESS
    return int(_first_too_cheap(game, claims, node, bound, np.flatnonzero(doubtful)))


@numba.njit(nogil=True)
def _first_too_cheap(game: Game, claims: Claims, node: _Node, bound: float, guesses: NDArray[Any]) -> Any:
    scratch = np.zeros(len(game.guess_of), np.int32)
    for guess in guesses:
        grouped, starts = split(node.members, game.colours[guess], scratch)
        cost = float(len(node.members))
        for index in range(len(starts) - 1):
            bucket = grouped[starts[index] : starts[index + 1]]
            if cost < bound and not _is_won(game, bucket, guess):
                cost += _least_cost_of_bucket(game, claims, node, guess, bucket)
        for index in range(len(starts) - 1):
            bucket = grouped[starts[index] : starts[index + 1]]
            # A bucket with a turn for each member has a tree, and so have its families.
            is_in_doubt = cost < bound and not _is_won(game, bucket, guess) and len(bucket) > node.turns - 1
            if is_in_doubt and _has_family_without_tree(game, claims, node, guess, bucket, scratch):
                cost = math.inf
        if cost < bound:
            return guess
    return _NO_GUESS


@register_jitable
def _is_won(game: Game, bucket: NDArray[Any], guess: int) -> Any:
    return game.guess_of[bucket[0]] == guess


@register_jitable
def _least_cost_of_bucket(game: Game, claims: Claims, node: _Node, guess: int, bucket: NDArray[Any]) -> float:
    """Rules 1 to 3."""
    least = _capacity(len(bucket), node.turns - 1, node.branches)
    if len(bucket) > 2:  # a smaller one meets its capacity: play either member
        least = max(least, claimed(game, claims, bucket, node.turns - 1, node.legal, guess))
        if least < 2 * len(bucket) and not _has_perfect_member(game.colours, game.guess_of, bucket):
            least = 2 * len(bucket)
    return float(least)


@register_jitable
def _capacity(size: int, turns: int, branches: int) -> float:
    """Rule 1."""
    total, nodes = 0.0, 1
    for _ in range(turns):
        total += size  # each game that is not yet won takes this guess
        size -= nodes
        if size <= 0:
            return total
        nodes *= branches
    return math.inf


@register_jitable
def _has_perfect_member(colours: NDArray[Any], guess_of: NDArray[Any], bucket: NDArray[Any]) -> bool:
    """Rule 2: whether a member tells all of the bucket apart."""
    for member in bucket:
        guess, confuses = guess_of[member], False
        for later in range(1, len(bucket)):
            for earlier in range(later):
                confuses |= colours[guess, bucket[earlier]] == colours[guess, bucket[later]]
            if confuses:
                break
        if not confuses:
            return True
    return False


@register_jitable
def _has_family_without_tree(
    game: Game, claims: Claims, node: _Node, guess: int, bucket: NDArray[Any], scratch: NDArray[Any]
) -> bool:
    """Rule 4. Only the bucket's largest families are tried: all its members that agree outside one place."""
    turns = node.turns - 1
    for place in range(len(game.families)):
        grouped, starts = split(bucket, game.families[place], scratch)
        for index in range(len(starts) - 1):
            if starts[index + 1] - starts[index] > turns:
                family = grouped[starts[index] : starts[index + 1]]
                if len(family) > _family_capacity(turns, node.most_buckets):
                    return True
                if claimed(game, claims, family, turns, node.legal, guess) == math.inf:
                    return True
    return False


@register_jitable
def _family_capacity(turns: int, most_buckets: int) -> int:
    """Rule 5: the most members that a family with a tree can have."""
    return (turns - 1) * (most_buckets - 1) + 1
