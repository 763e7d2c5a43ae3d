"""Putting a proof's claims into arrays, for the kernels."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from sussed._analysis.checker.kernels.claims import Claims
from sussed._game import BINDING, Kind, Problem
from sussed._kernels.arrays import Array
from sussed._trees.proofs import NO_TREE, Claim

_COMMON_TILES = 16  # a rarer tile tells little


def flaw_in(claim: Claim, problem: Problem) -> str | None:
    """Why the claim says nothing about this game, or None if it does. The compiled code checks no index."""
    members, length = claim.members, problem.words.length
    if not members:
        return "no answer gives these colours, or none is listed"
    is_a_set = members == tuple(sorted(set(members)))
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


def _end_to_end(lists: Sequence[Sequence[int]]) -> tuple[Array, Array]:
    return np.fromiter(itertools.chain.from_iterable(lists), np.int32), np.cumsum([0, *map(len, lists)])


def in_checking_order(problem: Problem, claims: Claims) -> list[int]:
    """Sets that agree on the common tiles come side by side. They share answers, so counting buckets is quicker."""
    answers = problem.tiles[problem.candidates]
    traits = np.zeros(len(answers), np.uint32)  # two bits for each tile: that the answer has it, and that it lacks it
    for tile in np.argsort(-np.bincount(answers.ravel()))[:_COMMON_TILES]:
        traits = 4 * traits + np.where((answers == tile).any(axis=1), 2, 1).astype(np.uint32)
    found_in_set = np.bitwise_or.reduceat(traits[claims.members], claims.member_starts[:-1])
    return list(np.argsort(found_in_set, kind="stable").tolist())
