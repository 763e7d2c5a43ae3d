"""What the search minimises, and the lower bounds on it. The recursion knows an objective only through these.

TOTAL is the guesses summed over all games, each of which must be won in time. If the answers have masses, each game
counts that many times. ANY_TREE only asks whether every game can be won in time: it costs 0 or IMPOSSIBLE. LOSSES is
the games not won in time.

`masses` is empty if all answers are equally likely. Otherwise the heaviest answers come first, in it and in `members`.
"""

import numpy as np

from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.state import IMPOSSIBLE, NO_SWEEP, WORK, Tables
from sussed._kernels.arrays import MIXER, Array
from sussed._kernels.primitives import prefetch
from sussed._kernels.signatures import step, wide

TOTAL, LOSSES, ANY_TREE, OBJECTIVES = range(4)  # the last is their number

TINY = 6  # so few members are mostly settled by a candidate, and are seldom worth a look in the cache
_FEW = 18  # on more members, looking at each candidate costs more than it spares, as timed on `en`


@step
def mass_of(masses: Array, members: Array, count: int) -> int:
    """The mass of the first `count` members, which are the heaviest. The look-ahead's masses are floats."""
    count = max(0, min(count, len(members)))
    if not len(masses):
        return count
    mass = 0
    for index in range(count):
        mass += masses[members[index]]
    return mass


@step
def cost_of_guess(objective: int, masses: Array, members: Array) -> int:
    """What playing a guess costs, apart from its buckets."""
    return mass_of(masses, members, len(members)) if objective == TOTAL else 0


@step
def bound_by_one_win(objective: int, masses: Array, members: Array) -> int:
    """The least cost, given that the next guess wins one game at most."""
    if objective != TOTAL:
        return 0
    return 2 * mass_of(masses, members, len(members)) - _mass_at(masses, members, 0)


@step
def bound_by_size(objective: int, masses: Array, members: Array, branches: int, turns: int) -> int:
    """The least cost if no guess leaves more than `branches` buckets unsolved.

    Each node of a tree wins at most one game, and depth d has at most branches ** (d - 1) nodes. At best, the
    heaviest games are won first.
    """
    each_turn = cost_of_guess(objective, masses, members)
    total, won, nodes = 0, 0, 1
    for _ in range(turns):
        total += each_turn - mass_of(masses, members, won)
        won += nodes
        if won >= len(members):
            return total if objective == TOTAL else 0
        nodes *= branches
    return len(members) - won if objective == LOSSES else IMPOSSIBLE


@step
def bound_by_gain(objective: int, masses: Array, members: Array, gain: int, turns: int) -> int:
    """The least cost of a guess that has this gain."""
    if objective == TOTAL:
        # Every game takes three guesses, less one for each unit of gain: the next guess may win one game of each
        # bucket, and a candidate's own game is won sooner still. With equal masses this is 3n - gain.
        saved = mass_of(masses, members, gain - 1) + mass_of(masses, members, 1)
        return 3 * mass_of(masses, members, len(members)) - saved
    if objective == LOSSES and turns <= 2:
        return len(members) - gain  # the last turn wins one game a bucket
    return 0


@step
def crowding(objective: int, masses: Array, members: Array, largest: int, branches: int) -> int:
    """What a guess costs beyond `bound_by_gain`, for having a bucket of `largest` members.

    The next guess wins one of their games, and the one after it at most `branches`. The others take a fourth guess.
    """
    if objective != TOTAL:
        return 0
    return max(0, largest - 1 - branches) * _mass_at(masses, members, len(members) - 1)


@step
def gain_to_beat(objective: int, masses: Array, members: Array, cutoff: int, turns: int) -> int:
    """The least gain whose `bound_by_gain` is below the cutoff."""
    excess = bound_by_gain(objective, masses, members, 1, turns) - cutoff
    if objective != TOTAL or not len(masses):
        return excess + 2  # each further unit of gain lowers the bound by one
    for gain in range(1, len(members) + 1):
        if excess < 0:
            return gain
        excess -= masses[members[gain - 1]]
    return len(members) + 1 if excess < 0 else len(members) + 2  # no guess gains the second


@step
def useful_gain(objective: int, size: int, turns: int) -> int:
    """The least gain that is worth trying, whatever the best cost so far."""
    if objective != LOSSES and turns == 2:
        return size  # the last turn must win every bucket, so the guess must tell all apart
    return 2  # a guess that gains one splits nothing


@step
def bound_at_sight(
    objective: int, tables: Tables, meter: Array, members: Array, known: int, turns: int, effort: int
) -> tuple[int, int]:
    """Raise the `known` bound without a sweep. If a candidate is seen to meet it, give that too, and else NO_GUESS."""
    size = len(members)
    if objective == TOTAL:
        if size <= _FEW and known <= 2 * mass_of(tables.masses, members, size):
            meter[WORK] += size
            return _bound_by_candidates(tables, members, turns, effort == NO_SWEEP and size > TINY)
    elif turns <= 1 or size <= turns:  # nothing beats playing candidates one by one
        return max(0, size - turns), wide(tables.columns[members[0]])
    elif objective == ANY_TREE and size <= _FEW:
        meter[WORK] += size
        return known, _safe_candidate(tables, members, turns)
    return known, NO_GUESS


@step
def _bound_by_candidates(tables: Tables, members: Array, turns: int, skips_ties: bool) -> tuple[int, int]:
    """A lower bound on the total from the candidates alone, and the candidate that meets it or NO_GUESS.

    A probe costs two guesses a game, or more. A candidate saves one on its own game, and loses at least one on each
    game that shares a bucket with a heavier member. It loses no more if those buckets are pairs, and there is a third
    turn. Candidates are legal in every mode. One that only ties with a probe raises no bound, and may be skipped.
    """
    two_each = 2 * mass_of(tables.masses, members, len(members))
    least, chosen = two_each if skips_ties else two_each + 1, NO_GUESS  # a candidate must cost less than this
    for candidate in range(len(members)):
        at_best = two_each - _mass_at(tables.masses, members, candidate)
        if at_best >= least:
            break  # the other candidates are no heavier
        prefetch_codes(tables, members, min(candidate + 1, len(members) - 1))
        guess = wide(tables.columns[members[candidate]])
        confused, largest = _mass_confused(tables.table, tables.masses, members, guess, least - at_best)
        if at_best + confused < least and (largest == 1 or turns > 2):
            least, chosen = at_best + confused, guess if largest <= 2 else NO_GUESS
    return min(least, two_each), chosen


@step
def prefetch_codes(tables: Tables, members: Array, candidate: int) -> None:
    """Ask early for the codes that a look at this candidate reads first, so that the waits for memory overlap."""
    guess = wide(tables.columns[members[candidate]])
    for index in range(min(len(members), TINY)):
        prefetch(tables.table, members[index], guess)


@step
def _mass_confused(table: Array, masses: Array, members: Array, guess: int, enough: int) -> tuple[int, int]:
    """The mass of the members that are not first in their buckets, and the largest bucket. It stops at `enough`."""
    confused, largest = 0, 1
    seen = 0  # a bit for each code so far. Some codes share a bit, so only a clear one is sure.
    for index in range(len(members)):
        bit = _bit_for(table[np.uint32(members[index]), np.uint32(guess)])
        place = _place_in_bucket(table, members, index, guess) if seen & bit else 1
        seen |= bit
        if place > 1:
            confused, largest = confused + _mass_at(masses, members, index), max(largest, place)
            if confused >= enough:
                break
    return confused, largest


@step
def _bit_for(code: int) -> int:
    """One of 64 bits, by the top six bits of a hash."""
    return 1 << (code * MIXER >> 58 & 63)


@step
def _safe_candidate(tables: Tables, members: Array, turns: int) -> int:
    """A candidate whose every bucket can be tried one by one in the turns that it leaves, or NO_GUESS."""
    for candidate in range(len(members)):
        guess, index = wide(tables.columns[members[candidate]]), 1
        while index < len(members) and _place_in_bucket(tables.table, members, index, guess) < turns:
            index += 1
        if index == len(members):
            return guess
    return NO_GUESS


@step
def _mass_at(masses: Array, members: Array, index: int) -> int:
    return wide(masses[members[index]]) if len(masses) else 1


@step
def _place_in_bucket(table: Array, members: Array, index: int, guess: int) -> int:
    """1 if this member is the first in its bucket, 2 if it is the second, and so on."""
    column = np.uint32(guess)  # an unsigned index spares Numba's test for a negative one
    code, place = table[np.uint32(members[index]), column], 1
    for earlier in range(index):
        place += table[np.uint32(members[earlier]), column] == code
    return place
