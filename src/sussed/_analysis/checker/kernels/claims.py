"""A proof's claims as arrays, and finding those that apply to a bucket."""

from typing import NamedTuple

import numpy as np

from sussed._analysis.checker.kernels.game import Game, keep_only, mark_legal_after
from sussed._kernels.arrays import Array, ByteMatrix, Bytes, Floats, Int32s, Int64s
from sussed._kernels.signatures import step


class Claims(NamedTuple):
    """Each list of lists is stored end to end, beside the places where its lists start and its last one ends."""

    bounds: Floats  # infinite for a set that has no tree
    turns: Int64s
    members: Int32s
    member_starts: Int64s
    clues: Int32s
    clue_starts: Int64s
    obeying: ByteMatrix  # by clue: a set of guesses
    all_guesses: Bytes
    # A hash table. A set's slot is the sum of its members' marks, modulo the number of slots.
    marks: Int64s
    by_slot: Int64s  # the claims of each slot, greatest bound first
    slot_starts: Int64s

    def members_of(self, claim: int) -> Array:
        return self.members[self.member_starts[claim] : self.member_starts[claim + 1]]


@step
def mark_legal_under(claims: Claims, claim: int, legal: Array) -> None:
    """Write the guesses that obey its clues."""
    for index in range(len(legal)):
        legal[index] = claims.all_guesses[index]
    for clue in claims.clues[claims.clue_starts[claim] : claims.clue_starts[claim + 1]]:
        keep_only(legal, claims.obeying[clue])


@step
def claimed(game: Game, claims: Claims, members: Array, turns: int, legal: Array, guess: int, still: Array) -> float:
    """Rule 3: the greatest bound that a claim gives these members, or 0.

    They share a bucket of the guess. `turns` are those left after it, and `legal` the guesses that were so before it.
    `still` is scratch space.
    """
    slot = 0
    for member in members:
        slot += claims.marks[member]
    slot %= len(claims.slot_starts) - 1
    is_narrowed = False  # most sets have no claim, and are spared that work
    for claim in claims.by_slot[claims.slot_starts[slot] : claims.slot_starts[slot + 1]]:
        theirs = claims.members[claims.member_starts[claim] : claims.member_starts[claim + 1]]
        if claims.turns[claim] >= min(turns, len(members)) and _are_equal(theirs, members):
            if not is_narrowed:
                mark_legal_after(game, legal, guess, members[0], still)
                is_narrowed = True
            clues = claims.clues[claims.clue_starts[claim] : claims.clue_starts[claim + 1]]
            if _all_obey(still, clues, claims.obeying):
                return float(claims.bounds[claim])
    return 0.0


@step
def _all_obey(guesses: Array, clues: Array, obeying: Array) -> bool:
    for clue in clues:
        breaking = np.uint8(0)
        for index in range(len(guesses)):
            breaking |= guesses[index] & ~obeying[clue, index]
        if breaking:
            return False
    return True


@step
def _are_equal(some: Array, others: Array) -> bool:
    same = 0
    while same < min(len(some), len(others)) and some[same] == others[same]:
        same += 1
    return same == len(some) == len(others)
