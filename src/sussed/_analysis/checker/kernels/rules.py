"""The five rules by which a claim is checked, and why they are sound.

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
from typing import NamedTuple

from sussed._analysis.checker.kernels.claims import Claims, claimed, mark_legal_under
from sussed._analysis.checker.kernels.game import Game, Groups, is_family, split
from sussed._kernels.arrays import Array, Bytes, Int32s, LaneMatrix
from sussed._kernels.signatures import kernel, step, wide

NO_GUESS = -1


class Node(NamedTuple):
    """S, t and L, with the b of rule 1 and the k of rule 5."""

    members: Int32s
    turns: int
    legal: Bytes  # a bit for each guess
    branches: int
    most_buckets: int


class Room(NamedTuple):
    """One thread's scratch space."""

    buckets: Groups
    families: Groups
    legal: Bytes  # a bit for each guess
    still: Bytes  # likewise, after one more row
    wins: Bytes  # by guess: 1 for a member


@kernel
def unproved_guess(
    game: Game, claims: Claims, room: Room, asked: Claims, counts: LaneMatrix, claim: int, row: int, opener: int
) -> int:
    """A guess that is not shown to cost the bound of this claim in `asked`, or NO_GUESS. It may rely on the `claims`.

    The claim's `row` of `counts` has each guess's number of buckets. An opener is the only guess tried.
    """
    members = asked.members[asked.member_starts[claim] : asked.member_starts[claim + 1]]
    buckets, wins, bound = counts[row], room.wins, asked.bounds[claim]
    mark_legal_under(asked, claim, room.legal)
    wins[:] = 0
    for member in members:
        wins[game.guess_of[member]] = 1
    branches = most_buckets = 0
    for guess in range(len(buckets)):
        # As branches <= most_buckets, a guess with no more buckets than that raises neither.
        if buckets[guess] > branches and _is_among(room.legal, guess):
            branches = max(branches, wide(buckets[guess]) - wins[guess])
            most_buckets = max(most_buckets, wide(buckets[guess]))
    node = Node(members, asked.turns[claim], room.legal, branches, most_buckets)
    if capacity(len(members), node.turns, branches) >= bound:
        return NO_GUESS

    # Most guesses are settled by their number of buckets. One of m costs at least 2m - 1, and the green one nothing,
    # so the guess costs at least 3 * size - buckets - wins.
    settled_up_to = wide(max(0.0, 3 * len(members) - bound))
    fewest = _fewest_buckets(game, node)
    for guess in range(len(buckets)):
        if wide(buckets[guess]) + wins[guess] <= settled_up_to or buckets[guess] < fewest:
            continue
        splits_or_wins = buckets[guess] > 1 or wins[guess] > 0
        is_tried = splits_or_wins if opener == NO_GUESS else guess == opener
        if is_tried and _is_among(room.legal, guess) and _cost(game, claims, room, node, guess, bound) < bound:
            return guess
    return NO_GUESS


@step
def _is_among(guesses: Array, guess: int) -> bool:
    return bool(guesses[guess // 8] >> (7 - guess % 8) & 1)


@step
def _fewest_buckets(game: Game, node: Node) -> int:
    """A guess that makes fewer has no tree."""
    if node.turns == 2:
        return len(node.members)  # the last turn cannot win a bucket of two
    if node.turns > 2 and is_family(game, node.members):
        # Rule 5: all buckets but one have a single member, so that one has size - (buckets - 1).
        return len(node.members) + 1 - family_capacity(node.turns - 1, node.most_buckets)
    return 0


@step
def _cost(game: Game, claims: Claims, room: Room, node: Node, guess: int, enough: float) -> float:
    """The least that the guess costs. Rules are applied cheapest first, and only until it is enough."""
    grouped, starts = room.buckets.members, room.buckets.starts
    count, cost = split(node.members, game.colours[guess], room.buckets), float(len(node.members))
    for index in range(count):
        bucket = grouped[starts[index] : starts[index + 1]]
        if not _is_won(game, bucket, guess):
            cost += capacity(len(bucket), node.turns - 1, node.branches)
    for index in range(count):
        bucket = grouped[starts[index] : starts[index + 1]]
        if cost < enough and len(bucket) > 2:  # a smaller one meets its capacity: play either member
            cost += _beyond_capacity(game, claims, room, node, guess, bucket)
    for index in range(count):
        bucket = grouped[starts[index] : starts[index + 1]]
        # A bucket with a turn for each member has a tree, and so have its families.
        is_in_doubt = cost < enough and not _is_won(game, bucket, guess) and len(bucket) > node.turns - 1
        if is_in_doubt and _has_family_without_tree(game, claims, room, node, guess, bucket):
            return math.inf
    return cost


@step
def _is_won(game: Game, bucket: Array, guess: int) -> bool:
    return bool(game.guess_of[bucket[0]] == guess)


@step
def _beyond_capacity(game: Game, claims: Claims, room: Room, node: Node, guess: int, bucket: Array) -> float:
    """What rules 2 and 3 add to rule 1."""
    by_capacity = capacity(len(bucket), node.turns - 1, node.branches)
    least = max(by_capacity, claimed(game, claims, bucket, node.turns - 1, node.legal, guess, room.still))
    if least < 2 * len(bucket) and not _has_perfect_member(game.colours, game.guess_of, bucket):
        least = 2 * len(bucket)
    return least - by_capacity


@step
def capacity(size: int, turns: int, branches: int) -> float:
    """Rule 1."""
    total, nodes = 0.0, 1
    for _ in range(turns):
        total += size  # each game that is not yet won takes this guess
        size -= nodes
        if size <= 0:
            return total
        nodes *= branches
    return math.inf


@step
def _has_perfect_member(colours: Array, guess_of: Array, bucket: Array) -> bool:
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


@step
def _has_family_without_tree(game: Game, claims: Claims, room: Room, node: Node, guess: int, bucket: Array) -> bool:
    """Rule 4. Only the bucket's largest families are tried: all its members that agree outside one place."""
    turns, grouped, starts = node.turns - 1, room.families.members, room.families.starts
    for place in range(len(game.families)):
        for index in range(split(bucket, game.families[place], room.families)):
            if starts[index + 1] - starts[index] > turns:
                family = grouped[starts[index] : starts[index + 1]]
                if len(family) > family_capacity(turns, node.most_buckets):
                    return True
                if claimed(game, claims, family, turns, node.legal, guess, room.still) == math.inf:
                    return True
    return False


@step
def family_capacity(turns: int, most_buckets: int) -> int:
    """Rule 5: the most members that a family with a tree can have."""
    return (turns - 1) * (most_buckets - 1) + 1
