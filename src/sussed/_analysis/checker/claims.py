"""A proof's claims as arrays, and finding those that apply to a bucket."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from sussed._analysis.checker.game import Game, legal_after
from sussed._game import BINDING, Kind, Problem
from sussed._trees.files import NO_TREE, Claim


class Claims(NamedTuple):
    """Each list of lists is stored end to end, beside the places where its lists start and its last one ends."""

    bounds: NDArray[Any]  # infinite for a set that has no tree
    turns: NDArray[Any]
    members: NDArray[Any]
    member_starts: NDArray[Any]
    clues: NDArray[Any]
    clue_starts: NDArray[Any]
    obeying: NDArray[Any]  # by clue: a set of guesses
    all_guesses: NDArray[Any]
    # A hash table. A set's slot is the sum of its members' marks, modulo the number of slots.
    marks: NDArray[Any]
    by_slot: NDArray[Any]  # the claims of each slot, greatest bound first
    slot_starts: NDArray[Any]

    def members_of(self, claim: int) -> NDArray[Any]:
        return self.members[self.member_starts[claim] : self.member_starts[claim + 1]]

    def legal_under(self, claim: int) -> NDArray[Any]:
        legal = self.all_guesses.copy()
        for clue in self.clues[self.clue_starts[claim] : self.clue_starts[claim + 1]]:
            legal &= self.obeying[clue]
        return legal


def flaw_in(claim: Claim, problem: Problem) -> str | None:
    """Why the claim says nothing about this game, or None if it does. The compiled code checks no index."""
    members, length = claim.members, problem.words.length
    is_a_set = bool(members) and members == tuple(sorted(set(members)))
    if not is_a_set or members[0] < 0 or members[-1] >= len(problem.candidates) or claim.turns < 1:
        return "not a set of this game's answers, with turns left"
    for kind, tile, number in claim.clues:
        greatest = length - 1 if kind in (Kind.AT, Kind.NOT_AT) else length
        if kind not in BINDING[problem.mode] or tile not in problem.words.alphabet or not 0 <= number <= greatest:
            return f"not a clue that binds this game's guesses in {problem.mode} mode"
    return None


def claims_from(problem: Problem, claims: Sequence[Claim]) -> Claims:
    """They must have no flaws."""
    bounds = np.array([math.inf if claim.bound >= NO_TREE else max(0, claim.bound) for claim in claims], np.float64)
    turns = np.array([min(claim.turns, len(claim.members)) for claim in claims], np.int64)
    members, member_starts = _end_to_end([claim.members for claim in claims])

    distinct = dict.fromkeys(clue for claim in claims for clue in claim.clues)
    numbers = {clue: number for number, clue in enumerate(distinct)}
    clues, clue_starts = _end_to_end([[numbers[clue] for clue in claim.clues] for claim in claims])
    tiles = problem.tiles[problem.playable]
    all_guesses = np.packbits(np.ones(len(tiles), np.bool_))
    obeying = np.zeros((len(numbers), len(all_guesses)), np.uint8)
    for clue, number in numbers.items():
        obeying[number] = np.packbits(clue.holds(tiles == problem.words.alphabet[clue.tile]))

    slot_count = 2 * len(claims) + 1
    marks = np.random.default_rng(0).integers(slot_count, size=len(problem.candidates))
    slots = np.add.reduceat(marks[members], member_starts[:-1]) % slot_count
    by_slot = np.lexsort((-bounds, slots))
    slot_starts = np.searchsorted(slots[by_slot], np.arange(slot_count + 1))
    return Claims(
        bounds, turns, members, member_starts, clues, clue_starts, obeying, all_guesses, marks, by_slot, slot_starts
    )


def _end_to_end(lists: Sequence[Sequence[int]]) -> tuple[NDArray[Any], NDArray[Any]]:
    return np.fromiter(itertools.chain.from_iterable(lists), np.int32), np.cumsum([0, *map(len, lists)])


@register_jitable
def claimed(game: Game, claims: Claims, members: NDArray[Any], turns: int, legal: NDArray[Any], guess: int) -> Any:
    """Rule 3: the greatest bound that a claim gives these members, or 0.

    They share a bucket of the guess. `turns` are those left after it, and `legal` the guesses that were so before it.
    """
    slot = 0
    for member in members:
        slot += claims.marks[member]
    slot %= len(claims.slot_starts) - 1
    is_narrowed = False  # most sets have no claim, and are spared that work
    for claim in claims.by_slot[claims.slot_starts[slot] : claims.slot_starts[slot + 1]]:
        theirs = claims.members[claims.member_starts[claim] : claims.member_starts[claim + 1]]
        if claims.turns[claim] >= min(turns, len(members)) and np.array_equal(theirs, members):
            if not is_narrowed:
                legal, is_narrowed = legal_after(game, legal, guess, members[0]), True
            clues = claims.clues[claims.clue_starts[claim] : claims.clue_starts[claim + 1]]
            if _all_obey(legal, clues, claims.obeying):
                return claims.bounds[claim]
    return 0.0


@register_jitable
def _all_obey(guesses: NDArray[Any], clues: NDArray[Any], obeying: NDArray[Any]) -> bool:
    for clue in clues:
        breaking = np.uint8(0)
        for index in range(len(guesses)):
            breaking |= guesses[index] & ~obeying[clue, index]
        if breaking:
            return False
    return True
