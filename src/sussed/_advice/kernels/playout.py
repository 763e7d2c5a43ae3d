"""Looking ahead over weighted words: a narrow search for the fewest expected guesses that also guards the limit.

A node's cost is its expected guesses plus a fine for each word that it cannot win in time. At each node a sweep
nominates guesses, an estimate from their buckets ranks those, and the best few are played out to the end. So a cost
is that of a real strategy, though seldom the best one.
"""

import math
from typing import NamedTuple

import numpy as np

from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.legality import mark_legal
from sussed._exact.kernels.search import write_key
from sussed._exact.kernels.state import LEGAL, MEMBERS, WORK, Search
from sussed._kernels.arrays import WIDTH, Array, FloatMatrix, Floats, Int32s, Int64Matrix, Int64s, LaneMatrix, matrix
from sussed._kernels.estimates import bucket_estimate
from sussed._kernels.labels import label_buckets
from sussed._kernels.network import count_distinct, plan_network
from sussed._kernels.primitives import keep, largest, load, put, splat, store
from sussed._kernels.signatures import kernel, step, wide

LEVELS = 12  # past these, candidates are taken to be played one by one

# These were chosen by the means and losses of `en` that docs/performance.md gives.
_LIKELY = 0.1  # of the weight of a node's likeliest member
_WIDER = 4  # times as many guesses are tried while the best so far loses a word
# By the turns left: about what share of a bucket's surplus words is lost.
_AT_RISK = (1.0, 1.0, 0.15, 0.01, 0.001)

# The columns of Plan.sums, for one bucket.
_MASS, _TERMS, _FINES, _LIKELIEST = range(4)


class Plan(NamedTuple):
    """The stakes and scratch space of a look-ahead. Members are numbered by falling weight."""

    weights: Floats
    terms: Floats  # w log w
    fines: Floats
    quotas: Int64Matrix  # per level: how many guesses to nominate, and how many of them to play out
    gains: LaneMatrix  # per guess, its buckets: among the likely members, and among all
    nominees: Int64Matrix  # per level: guesses, best first
    scores: FloatMatrix  # per level: theirs
    counts: Int64s  # per level: how many there are
    sums: FloatMatrix  # per labeller slot: zero between calls
    bounds: Int64Matrix  # per level: where each bucket ends in Stack.grouped


def new_plan(search: Search, weights: Array, fines: Array, quotas: list[tuple[int, int]]) -> Plan:
    """The last quota serves for all deeper levels."""
    table = search.tables.table
    by_level = np.array(quotas + quotas[-1:] * LEVELS, np.int64)
    room = (LEVELS, 3 * int(by_level.max()))
    return Plan(
        weights,
        weights * np.log(weights),
        fines,
        by_level,
        matrix(2, table.shape[1], table.dtype),
        np.zeros(room, np.int64),
        np.zeros(room),
        np.zeros(LEVELS, np.int64),
        np.zeros((len(search.labeller.keys), 4)),
        np.zeros((LEVELS, len(weights) + 1), np.int64),
    )


@kernel
def play_out(
    search: Search, plan: Plan, members: Int32s, level: int, turns: int, budget: float, opener: int
) -> tuple[float, float]:
    """The weighted guesses and the fines of the best strategy found, or infinity if none is within the budget.

    `opener`, if not NO_GUESS, is the only guess tried. With no budget at all, it only fills the level's nominees.
    """
    tables, weights = search.tables, plan.weights
    size = len(members)
    mass = 0.0
    for index in range(size):
        mass += weights[members[index]]
    floor = 2 * mass - weights[members[0]]
    count = 1
    if opener == NO_GUESS:
        if budget > 0 and (size <= 2 or turns <= 1 or level + 1 >= LEVELS):
            return _one_by_one(plan, members, turns)
        if (
            budget > 0
            and label_buckets(tables.table, members, wide(tables.columns[members[0]]), search.labeller) == size
        ):
            return floor, 0.0
        count = plan.counts[level] = _nominate(search, plan, members, level, turns)

    grouped, bounds, breadth = search.stack.grouped[level], plan.bounds[level], plan.quotas[level, 1]
    best, best_fines = math.inf, 0.0
    for rank in range(min(count, _WIDER * breadth)):
        if budget <= floor or (rank >= breadth and not best_fines):
            break
        guess = plan.nominees[level, rank] if opener == NO_GUESS else opener
        search.stack.path[level] = guess
        buckets = _group(search, members, guess, grouped, bounds)
        guesses, fines = mass, 0.0
        for bucket in range(buckets):
            guesses += _floor(search, plan, grouped[bounds[bucket] : bounds[bucket + 1]], guess)
        for bucket in range(buckets):
            room = budget - guesses - fines
            inside = grouped[bounds[bucket] : bounds[bucket + 1]]
            if room > 0 and tables.columns[inside[0]] != guess:
                assumed = _floor(search, plan, inside, guess)
                more, fined = play_out(search, plan, inside, level + 1, turns - 1, room + assumed, wide(NO_GUESS))
                guesses += more - assumed
                fines += fined
        if guesses + fines < budget:
            best, best_fines, budget = guesses, fines, guesses + fines
    return best, best_fines


@step
def _one_by_one(plan: Plan, members: Array, turns: int) -> tuple[float, float]:
    """Play the likeliest word each time. Past the limit a probe would do better, so none counts more than three."""
    guesses = fines = 0.0
    for index in range(len(members)):
        guesses += min(index + 1, 3) * plan.weights[members[index]]
        fines += plan.fines[members[index]] * (index >= turns)
    return guesses, fines


@step
def _floor(search: Search, plan: Plan, bucket: Array, guess: int) -> float:
    """The least that a bucket can cost: two guesses each, but one for its likeliest word."""
    if search.tables.columns[bucket[0]] == guess:
        return 0.0
    cost = -plan.weights[bucket[0]]
    for index in range(len(bucket)):
        cost += 2 * plan.weights[bucket[index]]
    return cost


@step
def _group(search: Search, members: Array, guess: int, grouped: Array, bounds: Array) -> int:
    """Lay the members out bucket by bucket, and return the number of buckets."""
    count = label_buckets(search.tables.table, members, guess, search.labeller)
    _, _, ends, labels, homes, sizes = search.labeller
    for bucket in range(count):
        ends[homes[bucket]] = bounds[bucket]
        bounds[bucket + 1] = bounds[bucket] + sizes[bucket]
    for index in range(len(members)):
        grouped[ends[labels[index]]] = members[index]
        ends[labels[index]] += 1
    return count


@step
def _nominate(search: Search, plan: Plan, members: Array, level: int, turns: int) -> int:
    """List promising guesses in the plan, best first, and return how many.

    They are the likeliest members, and the guesses with most buckets among the likely members and among all.
    """
    tables, gains = search.tables, plan.gains
    nominees, scores, quota = plan.nominees[level], plan.scores[level], plan.quotas[level, 0]
    size, likely = len(members), 1
    while likely < size and plan.weights[members[likely]] >= _LIKELY * plan.weights[members[0]]:
        likely += 1
    key, legal = search.stack.keys[level], search.sweeps.blocks[level + 1, LEGAL]
    length = write_key(tables, key, search.stack.path[:level], members, wide(0), turns)
    mark_legal(legal, tables.facts, key[MEMBERS + size : length])
    _sweep(search, members, legal, gains, wide(1))
    count = 0
    if likely < size:
        _sweep(search, members[:likely], legal, gains, wide(0))
        count = _take_leaders(gains, wide(0), nominees, scores, quota)
    count += _take_leaders(gains, wide(1), nominees[count:], scores[count:], quota)
    for index in range(min(size, quota)):
        nominees[count] = tables.columns[members[index]]
        count += 1

    kept = 0
    for index in range(count):
        guess, seen = nominees[index], False
        for earlier in range(kept):
            seen |= nominees[earlier] == guess
        if not seen:
            _insert(nominees, scores, kept, guess, _estimate(search, plan, members, guess, turns))
            kept += 1
    search.meter[WORK] += count * (size + 8) // 2
    return kept


@step
def _sweep(search: Search, members: Array, legal: Array, gains: Array, row: int) -> None:
    table, sorter, size = search.tables.table, search.sorter, len(members)
    planned = plan_network(sorter.merges, size)
    for block in range(len(legal)):
        counts = splat(gains, 0)
        if legal[block]:
            for index in range(size):
                put(sorter.rows, index, load(table, members[index], block * WIDTH))
            counts = keep(count_distinct(sorter, size, planned, table, members, (block + 2) * WIDTH), legal[block])
            search.meter[WORK] += size + 4
        store(gains, row, block * WIDTH, counts)


@step
def _take_leaders(gains: Array, row: int, nominees: Array, scores: Array, quota: int) -> int:
    """The guesses that are greatest in this row, with ties going by the last row and then to the earlier."""
    count = 0
    for start in range(0, gains.shape[1], WIDTH):
        ceiling = largest(load(gains, row, start)) + largest(load(gains, 1, start)) / 1024
        if count == quota and -ceiling >= scores[quota - 1]:
            continue
        for guess in range(start, start + WIDTH):
            score = -(gains[row, guess] + gains[1, guess] / 1024)
            if gains[1, guess] > 1 and (count < quota or score < scores[quota - 1]):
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
def _estimate(search: Search, plan: Plan, members: Array, guess: int, turns: int) -> float:
    """The cost of the guess's buckets, from their weights alone, as in estimates.py, and their likely fines."""
    labeller, sums = search.labeller, plan.sums
    count = label_buckets(search.tables.table, members, guess, labeller)
    for index in range(len(members) - 1, -1, -1):
        slot, member = labeller.labels[index], members[index]
        sums[slot, _MASS] += plan.weights[member]
        sums[slot, _TERMS] += plan.terms[member]
        sums[slot, _FINES] += plan.fines[member]
        sums[slot, _LIKELIEST] = member
    cost, left = 0.0, turns - 1
    for bucket in range(count):
        slot, size = labeller.homes[bucket], wide(labeller.sizes[bucket])
        mass, likeliest = sums[slot, _MASS], wide(sums[slot, _LIKELIEST])
        if labeller.keys[slot] != search.tables.winning:
            entropy = math.log(mass) - sums[slot, _TERMS] / mass if size > 1 else 0.0
            cost += bucket_estimate(mass, plan.weights[likeliest], entropy)
            if left <= 1:
                cost += sums[slot, _FINES] - plan.fines[likeliest] * (left == 1)
            elif left < min(size, len(_AT_RISK)):
                cost += (
                    _AT_RISK[left] * (sums[slot, _FINES] - plan.fines[likeliest]) * (1 - left / size) * math.log(size)
                )
        sums[slot, _MASS] = sums[slot, _TERMS] = sums[slot, _FINES] = 0
    return cost
