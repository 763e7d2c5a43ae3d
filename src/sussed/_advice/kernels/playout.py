"""Looking ahead over weighted words: a narrow search for the fewest expected guesses that also guards the limit.

A node's cost is its expected guesses plus a fine for each word that it cannot win in time. At each node a few
promising guesses are played out to the end, past the limit too. So an outcome is that of a real strategy, though
seldom the best one.
"""

import math

from sussed._advice.kernels.nominate import FAMILIAR_WORDS, RARE_WORDS, ROUNDS, last_guess, mass_of, nominate
from sussed._advice.kernels.plan import (
    COST,
    GUESSES,
    IS_FOUND,
    LEVELS,
    LOSSES,
    MET_A_LOSS,
    OUTCOME_CELLS,
    PLAYED,
    PLAYED_AT_RISK,
    RARE_MARGIN,
    Plan,
)
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.legality import mark_legal
from sussed._exact.kernels.search import write_key
from sussed._exact.kernels.state import LEGAL, MEMBERS, WORK, WORK_LIMIT, Search
from sussed._kernels.arrays import Array, Int32s
from sussed._kernels.labels import label_buckets
from sussed._kernels.signatures import kernel, step, wide

ONLY_NOMINATE = -2  # in place of an opener

_ROUNDING = 1e-12  # of a node's weight: costs that differ by less are equal
_MIXER = 0x2545F4914F6CDD1D  # any large odd number
_NODE_WORK = 60  # what entering a node costs, in the units of a sweep


@kernel
def play_out(
    search: Search, plan: Plan, members: Int32s, level: int, turns: int, budget: float, opener: int
) -> tuple[float, int]:
    """The cost of the best strategy found, or infinity if none is within the budget; and 1 if some that was tried lost.

    That strategy's outcome is left in `plan.best[level]`. An `opener` is the only guess tried. With no `turns` left
    the members are already lost, and only their guesses count.
    """
    best, trying = plan.best[level], plan.trying[level]
    if opener == NO_GUESS and (len(members) <= 2 or level + 1 >= LEVELS):
        _one_by_one(plan, members, turns, best)
        return best[COST], wide(best[LOSSES] > 0)
    name, slot = _enter(search, plan, members, level, turns), wide(0)
    if opener == ONLY_NOMINATE:
        _list_every_round(search, plan, members, level, turns)
        return math.inf, wide(0)
    if opener == NO_GUESS:
        slot = name >> 32 & (len(plan.names) - 1)
        known = plan.remembered[slot]
        if plan.names[slot] == name and (known[IS_FOUND] or budget <= known[COST]):
            _copy(known, best)
            return known[COST] if known[IS_FOUND] else math.inf, wide(known[MET_A_LOSS])

    grouped, bounds, mass = search.stack.grouped[level], plan.bounds[level], mass_of(plan, members)
    is_forced = opener != NO_GUESS or turns == 1
    is_found, met_a_loss, has_tried = False, wide(0), False
    for round in range(1 if is_forced else ROUNDS):
        is_at_risk = best[LOSSES] > 0 if is_found else met_a_loss > 0
        if round == FAMILIAR_WORDS and budget <= 2 * mass:
            continue
        if round == RARE_WORDS and not is_at_risk and (has_tried or budget <= 2 * mass):
            continue
        margin = RARE_MARGIN * mass if round == RARE_WORDS and has_tried else 0.0
        familiar_fines = best[COST] - best[GUESSES] if is_found and round == RARE_WORDS else math.inf
        limit, played = budget - margin, 0
        for rank in range(1 if is_forced else nominate(search, plan, members, level, turns, round, wide(0))):
            is_at_risk = best[LOSSES] > 0 if is_found else met_a_loss > 0
            if played >= _breadth(search, plan, turns, is_at_risk):
                break
            if rank and _repeats_the_last(search, plan, level, rank):
                continue
            guess = plan.nominees[level, rank]
            if is_forced:
                guess = last_guess(search, plan, members) if opener == NO_GUESS else opener
            search.stack.path[level] = guess
            played, has_tried = played + 1, True

            # The cost starts from the least that each bucket can take, and each is then replaced by what it does take.
            buckets = _group(search, members, guess, grouped, bounds)
            met_a_loss |= _begin(search, plan, grouped, bounds[: buckets + 1], guess, turns, trying)
            for bucket in range(buckets):
                inside = grouped[bounds[bucket] : bounds[bucket + 1]]
                if trying[COST] < limit and search.tables.columns[inside[0]] != guess:
                    trying[COST] -= _least_cost(plan, inside, turns - 1)
                    room = limit - trying[COST]
                    cost, lost = play_out(search, plan, inside, level + 1, turns - 1, room, wide(NO_GUESS))
                    met_a_loss |= lost
                    _add(plan.best[level + 1], trying)
                    if cost >= room:
                        trying[COST] = math.inf
            if trying[COST] < limit and trying[COST] - trying[GUESSES] < familiar_fines - _ROUNDING * mass:
                _copy(trying, best)
                is_found = True
                budget = limit = best[COST] - _ROUNDING * mass

    if opener == NO_GUESS:
        known, plan.names[slot] = plan.remembered[slot], name
        _copy(best, known)
        known[COST], known[IS_FOUND], known[MET_A_LOSS] = best[COST] if is_found else budget, is_found, met_a_loss
    return best[COST] if is_found else math.inf, met_a_loss


@step
def _enter(search: Search, plan: Plan, members: Array, level: int, turns: int) -> int:
    """Mark the guesses that are legal at the node, and return a hash of all that its outcome depends on."""
    key, size = search.stack.keys[level], len(members)
    length = write_key(search.tables, key, search.stack.path[:level], members, wide(0), turns)
    clues = key[MEMBERS + size : length]
    mark_legal(search.sweeps.blocks[level + 1, LEGAL], search.tables.facts, clues)
    search.meter[WORK] += _NODE_WORK * (1 + len(clues) // 4)
    name = max(turns, 0) * _MIXER + plan.breadths[PLAYED]
    for index in range(size):
        name += plan.tags[members[index]]
    for index in range(len(clues)):
        name = name * _MIXER + clues[index]
    return name * _MIXER


@step
def _list_every_round(search: Search, plan: Plan, members: Array, level: int, turns: int) -> None:
    end = wide(0)
    for round in range(ROUNDS):
        end = nominate(search, plan, members, level, turns, round, end)
    plan.nominees[level, end] = NO_GUESS


@step
def _breadth(search: Search, plan: Plan, turns: int, is_at_risk: bool) -> int:
    """How many guesses of a round are played out. Once the work is spent, or the game is lost, the first will do."""
    if turns <= 0 or search.meter[WORK] > search.meter[WORK_LIMIT]:
        return 1
    return plan.breadths[PLAYED_AT_RISK if is_at_risk else PLAYED]


@step
def _repeats_the_last(search: Search, plan: Plan, level: int, rank: int) -> bool:
    """Guesses with the very same estimate nearly always have the same buckets. In hard mode their clues differ."""
    scores = plan.scores[level]
    return not search.tables.binding and scores[rank] - scores[rank - 1] <= _ROUNDING * scores[rank]


@step
def _begin(search: Search, plan: Plan, grouped: Array, bounds: Array, guess: int, turns: int, outcome: Array) -> int:
    """The outcome of the guess itself, with the least cost of each bucket added. Return 1 if a loss is already sure."""
    for cell in range(OUTCOME_CELLS):
        outcome[cell] = 0
    outcome[COST] = outcome[GUESSES] = mass_of(plan, grouped[: bounds[-1]])
    is_losing = False
    for bucket in range(len(bounds) - 1):
        inside = grouped[bounds[bucket] : bounds[bucket + 1]]
        if search.tables.columns[inside[0]] != guess:
            outcome[COST] += _least_cost(plan, inside, turns - 1)
            is_losing |= turns == 1 or (turns == 2 and len(inside) > 1)
            for index in range(len(inside) if turns == 1 else 0):
                _add(plan.if_lost[inside[index]], outcome)
    return wide(is_losing)


@step
def _least_cost(plan: Plan, members: Array, turns: int) -> float:
    """One guess for the first member, and two for each other. On the last turn those others are fined too."""
    cost = plan.weights[members[0]]
    for index in range(1, len(members)):
        cost += 2 * plan.weights[members[index]] + plan.if_lost[members[index], COST] * (turns == 1)
    return cost


@step
def _one_by_one(plan: Plan, members: Array, turns: int, outcome: Array) -> None:
    for cell in range(OUTCOME_CELLS):
        outcome[cell] = 0
    for index in range(len(members)):
        guesses = (index + 1) * plan.weights[members[index]]
        outcome[COST] += guesses
        outcome[GUESSES] += guesses
        if 0 < turns <= index:
            _add(plan.if_lost[members[index]], outcome)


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
    search.meter[WORK] += len(members) + 8 * count
    return count


@step
def _add(outcome: Array, total: Array) -> None:
    for cell in range(OUTCOME_CELLS):
        total[cell] += outcome[cell]


@step
def _copy(outcome: Array, target: Array) -> None:
    for cell in range(OUTCOME_CELLS):
        target[cell] = outcome[cell]
