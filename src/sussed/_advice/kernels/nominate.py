"""Choosing the guesses that the look-ahead plays out at a node.

They come in stages, and a stage is held only if the earlier ones leave it something to gain:

1. QUICK_MEMBERS: members that may take fewer than two guesses a word. No probe can.
2. FAMILIAR_WORDS: the other members, and the familiar words with most buckets.
3. RARE_WORDS: likewise of the rare words.
"""

import math

from sussed._advice.kernels.plan import (
    AMONG_ALL,
    AMONG_LIKELY,
    COST,
    FAMILIAR,
    FINES,
    FIRST,
    LIGHT_FINES,
    MASS,
    NOMINATED,
    OFFENSIVE,
    RARE,
    TERMS,
    Plan,
)
from sussed._exact.kernels.objectives import mass_of
from sussed._exact.kernels.state import LEGAL, WORK, Search
from sussed._kernels.arrays import WIDTH, Array
from sussed._kernels.buckets import count_distinct, label_buckets
from sussed._kernels.judging import bucket_estimate
from sussed._kernels.primitives import keep, largest, load, put, splat, store
from sussed._kernels.signatures import step, wide

QUICK_MEMBERS, FAMILIAR_WORDS, RARE_WORDS, STAGES = range(4)

# These were chosen by the means and losses of `en` that docs/performance.md gives.
_LIKELY = 0.1  # of the weight of a node's first member
_AT_RISK = (1.0, 1.0, 0.15, 0.01, 0.001)  # by the turns left: about what share of a bucket's surplus words is lost
# What a bucket among all members is worth, beside one among the likely: a tie-break, a part, and all that matters.
_BLENDS = (0.001, 0.3, 1000.0)
_LAST_GUESSES_TRIED = 24


@step
def nominate(search: Search, plan: Plan, members: Array, level: int, turns: int, stage: int, start: int) -> int:
    """List the stage's guesses in the plan from `start` on, best first by an estimate, and return where they end."""
    nominees, scores = plan.nominees[level, start:], plan.scores[level, start:]
    count = 0
    if stage != QUICK_MEMBERS:
        kind = FAMILIAR if stage == FAMILIAR_WORDS else RARE
        count = _list_probes(search, plan, members, level, kind, nominees, scores)
    count += _list_members(search, plan, members, stage, nominees[count:])

    kept = 0
    for index in range(count):
        guess = nominees[index]
        if guess in nominees[:kept]:
            continue
        estimate, is_quick = _estimate(search, plan, members, guess, turns)
        if stage == RARE_WORDS or is_quick == (stage == QUICK_MEMBERS):
            _insert(nominees, scores, kept, guess, estimate)
            kept += 1
    return start + kept


@step
def last_guess(search: Search, plan: Plan, members: Array) -> int:
    """The last turn goes to the likeliest member. Of several, it is the one that helps most if the game goes on."""
    guess, least = wide(search.tables.columns[members[0]]), math.inf
    for index in range(min(len(members), _LAST_GUESSES_TRIED)):
        member = members[index]
        if plan.weights[member] < plan.weights[members[0]] or (index and plan.kinds[member] == OFFENSIVE):
            break
        estimate, _ = _estimate(search, plan, members, search.tables.columns[member], 0)
        if estimate < least:
            guess, least = wide(search.tables.columns[member]), estimate
    return guess


@step
def _list_members(search: Search, plan: Plan, members: Array, stage: int, nominees: Array) -> int:
    """The likeliest members that belong in this stage."""
    likely_weight, count = plan.likely_answer * mass_of(plan.weights, members, len(members)), 0
    for index in range(len(members)):
        member = members[index]
        if count == plan.breadths[NOMINATED] or (index and plan.kinds[member] == OFFENSIVE):
            break
        is_everyday = plan.kinds[member] == FAMILIAR or plan.weights[member] >= likely_weight
        if is_everyday != (stage == RARE_WORDS):
            nominees[count] = search.tables.columns[member]
            count += 1
    return count


@step
def _list_probes(
    search: Search, plan: Plan, members: Array, level: int, kind: int, nominees: Array, scores: Array
) -> int:
    """The legal guesses of this kind with most buckets: among the likely members, among all, and between the two."""
    legal, of_kind = search.blocks[level + 1, LEGAL], plan.guesses_of_kind[kind]
    # Below the root, one guess that tells all apart is enough.
    enough = len(members) if level else len(members) + 1
    end, is_enough = _sweep(search, members, legal, of_kind, plan.gains, AMONG_ALL, enough)
    likely = 1
    while likely < len(members) and plan.weights[members[likely]] >= _LIKELY * plan.weights[members[0]]:
        likely += 1
    if is_enough or likely in (1, len(members)):
        quota = 1 if is_enough else plan.breadths[NOMINATED]
        return _take_leaders(plan.gains, end, 0.0, 1.0, nominees, scores, quota)
    _sweep(search, members[:likely], legal, of_kind, plan.gains, AMONG_LIKELY, len(members))
    count = 0
    for blend in _BLENDS:
        count += _take_leaders(plan.gains, end, 1.0, blend, nominees[count:], scores[count:], plan.breadths[NOMINATED])
    return count


@step
def _sweep(
    search: Search, members: Array, legal: Array, of_kind: Array, gains: Array, row: int, enough: int
) -> tuple[int, bool]:
    """Count each guess's buckets into the row, until one has `enough`. Return where that ended, and whether one had."""
    table, sorter, size = search.tables.table, search.sorter, len(members)
    end = 0
    for block in range(len(legal)):
        counts, lanes = splat(gains, 0), legal[block] & of_kind[block]
        if lanes:
            for index in range(size):
                put(sorter.rows, index, load(table, members[index], block * WIDTH))
            counts = keep(count_distinct(sorter, size, table, members, (block + 2) * WIDTH), lanes)
            search.meter[WORK] += size + 4
            end = (block + 1) * WIDTH
        store(gains, row, block * WIDTH, counts)
        if lanes and largest(counts) >= enough:
            return end, True
    return end, False


@step
def _take_leaders(
    gains: Array, end: int, per_likely: float, per_all: float, nominees: Array, scores: Array, quota: int
) -> int:
    """The guesses before `end` whose buckets are worth most, at these rates. A tie goes to the earlier."""
    count = 0
    for start in range(0, end, WIDTH):
        most_of_all = largest(load(gains, AMONG_ALL, start))
        ceiling = per_likely * largest(load(gains, AMONG_LIKELY, start)) + per_all * most_of_all
        if most_of_all <= 1 or (count == quota and -ceiling >= scores[quota - 1]):
            continue
        for guess in range(start, start + WIDTH):
            score = -(per_likely * gains[AMONG_LIKELY, guess] + per_all * gains[AMONG_ALL, guess])
            if gains[AMONG_ALL, guess] > 1 and (count < quota or score < scores[quota - 1]):
                count = min(count + 1, quota)
                _insert(nominees, scores, count - 1, guess, score)
    return count


@step
def _insert(nominees: Array, scores: Array, at: int, guess: int, score: float) -> None:
    """Put the guess among the first `at`, which are sorted by score."""
    while at and scores[at - 1] > score:
        nominees[at], scores[at] = nominees[at - 1], scores[at - 1]
        at -= 1
    nominees[at], scores[at] = guess, score


@step
def _estimate(search: Search, plan: Plan, members: Array, guess: int, turns: int) -> tuple[float, bool]:
    """The cost of the guess's buckets from their weights alone, as in judging.py, with their likely fines.

    Also whether the guess is a member that may take fewer than two guesses a word.
    """
    labeller, sums = search.labeller, plan.sums
    count = label_buckets(search.tables.table, members, guess, labeller)
    search.meter[WORK] += len(members) // 2 + 2 * count + 4
    for index in range(len(members) - 1, -1, -1):
        slot, member = labeller.labels[index], members[index]
        sums[slot, MASS] += plan.weights[member]
        sums[slot, TERMS] += plan.terms[member]
        sums[slot, FINES] += plan.if_lost[member, COST]
        sums[slot, LIGHT_FINES] += plan.light_fines[member]
        sums[slot, FIRST] = member
    cost = won_at_once = taking_three = 0.0
    for bucket in range(count):
        slot, size = labeller.homes[bucket], wide(labeller.sizes[bucket])
        mass, first = sums[slot, MASS], wide(sums[slot, FIRST])
        if labeller.keys[slot] == search.tables.winning:
            won_at_once = mass
        elif size == 1:
            cost += mass
        else:
            taking_three += mass - plan.weights[first]
            cost += bucket_estimate(mass, plan.weights[first], math.log(mass) - sums[slot, TERMS] / mass)
        if labeller.keys[slot] != search.tables.winning:
            cost += _likely_fines(plan, sums[slot], size, turns - 1)
        sums[slot, MASS] = sums[slot, TERMS] = sums[slot, FINES] = sums[slot, LIGHT_FINES] = 0
    return cost, won_at_once > taking_three


@step
def _likely_fines(plan: Plan, sums: Array, size: int, turns: int) -> float:
    """Of a bucket that has so many turns left."""
    first = wide(sums[FIRST])
    if turns == 0:
        return sums[FINES]
    if turns == 1:
        return sums[FINES] - plan.if_lost[first, COST]
    if 1 < turns < min(size, len(_AT_RISK)):
        surplus = (sums[LIGHT_FINES] - plan.light_fines[first]) * (1 - turns / size)
        return _AT_RISK[turns] * surplus * math.log(size)
    return 0.0
