"""Looking ahead over weighted words: a narrow search for the fewest expected guesses that also guards the limit.

A node's cost is its expected guesses plus a fine for each word that it cannot win in time. At each node a few
promising guesses are played out to the end, past the limit too. So an outcome is that of a real strategy, though
seldom the best one.
"""

import math

from sussed._advice.kernels.nominate import FAMILIAR_WORDS, RARE_WORDS, STAGES, last_guess, nominate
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
from sussed._exact.kernels.objectives import mass_of
from sussed._exact.kernels.state import LEGAL, MEMBERS, WORK, WORK_LIMIT, Search, write_key
from sussed._kernels.arrays import MIXER, Array, Int32s
from sussed._kernels.buckets import group_by_bucket, label_buckets
from sussed._kernels.signatures import kernel, step, wide

NOMINATE_ALL, NOMINATE_FAMILIAR = -2, -3  # in place of an opener: only list the guesses that are worth trying

_ROUNDING = 1e-12  # of a node's weight: costs that differ by less are equal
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
    node_hash = _enter(search, plan, members, level, turns)
    if opener in (NOMINATE_ALL, NOMINATE_FAMILIAR):
        _list_stages(search, plan, members, level, turns, STAGES if opener == NOMINATE_ALL else RARE_WORDS)
        return math.inf, 0
    slot = node_hash >> 32 & (len(plan.hashes) - 1)
    known = plan.remembered[slot]
    if opener == NO_GUESS and plan.hashes[slot] == node_hash and (known[IS_FOUND] or budget <= known[COST]):
        _copy(known, best)
        return known[COST] if known[IS_FOUND] else math.inf, wide(known[MET_A_LOSS])

    grouped, bounds = search.stack.grouped[level], plan.bounds[level]
    mass = mass_of(plan.weights, members, len(members))
    has_no_choice = opener != NO_GUESS or turns == 1
    is_found, has_tried, met_a_loss, is_at_risk = False, False, 0, False
    for stage in range(1 if has_no_choice else STAGES):
        if not _is_worth_holding(stage, budget > 2 * mass, has_tried, is_at_risk):
            continue
        # A rare word must beat the familiar ones by a margin, and have lower fines too.
        limit, fines_to_beat = budget, math.inf
        if stage == RARE_WORDS and has_tried:
            limit = budget - RARE_MARGIN * mass
            fines_to_beat = best[COST] - best[GUESSES] - _ROUNDING * mass if is_found else math.inf
        count, played = 1, 0
        if has_no_choice:
            plan.nominees[level, 0] = last_guess(search, plan, members) if opener == NO_GUESS else opener
        else:
            count = nominate(search, plan, members, level, turns, stage, 0)

        for rank in range(count):
            if played >= _breadth(search, plan, turns, is_at_risk):
                break
            if rank and _repeats_the_last(search, plan, level, rank):
                continue
            guess = search.stack.path[level] = plan.nominees[level, rank]
            played, has_tried = played + 1, True

            # The cost starts from the least that each bucket can take, and each is then replaced by what it does take.
            buckets = _group(search, members, guess, grouped, bounds)
            met_a_loss |= _begin(search, plan, grouped, bounds[: buckets + 1], guess, turns, trying)
            for bucket in range(buckets):
                inside = grouped[bounds[bucket] : bounds[bucket + 1]]
                if trying[COST] < limit and search.tables.columns[inside[0]] != guess:
                    trying[COST] -= _least_cost(plan, inside, turns - 1)
                    room = limit - trying[COST]
                    cost, lost = play_out(search, plan, inside, level + 1, turns - 1, room, NO_GUESS)
                    met_a_loss |= lost
                    _add(plan.best[level + 1], trying)
                    if cost >= room:
                        trying[COST] = math.inf
            if trying[COST] < limit and trying[COST] - trying[GUESSES] < fines_to_beat:
                _copy(trying, best)
                is_found = True
                budget = limit = best[COST] - _ROUNDING * mass
            is_at_risk = best[LOSSES] > 0 if is_found else met_a_loss > 0

    if opener == NO_GUESS:
        plan.hashes[slot] = node_hash
        _copy(best, known)
        known[COST], known[IS_FOUND], known[MET_A_LOSS] = best[COST] if is_found else budget, is_found, met_a_loss
    return best[COST] if is_found else math.inf, met_a_loss


@step
def _is_worth_holding(stage: int, can_afford_a_probe: bool, has_tried: bool, is_at_risk: bool) -> bool:
    """Whether to hold this stage. A probe costs at least two guesses a word, which the budget may not allow."""
    if stage == FAMILIAR_WORDS:
        return can_afford_a_probe
    if stage == RARE_WORDS:
        return is_at_risk or (can_afford_a_probe and not has_tried)
    return True


@step
def _enter(search: Search, plan: Plan, members: Array, level: int, turns: int) -> int:
    """Mark the guesses that are legal at the node, and return a hash of all that its outcome depends on."""
    key, size = search.stack.keys[level], len(members)
    length = write_key(search.tables, key, search.stack.path[:level], members, 0, turns)
    clues = key[MEMBERS + size : length]
    mark_legal(search.blocks[level + 1, LEGAL], search.tables.facts, clues)
    search.meter[WORK] += _NODE_WORK * (1 + len(clues) // 4)
    mixed = max(turns, 0) * MIXER + plan.breadths[PLAYED]
    for index in range(size):
        mixed += plan.tags[members[index]]
    for index in range(len(clues)):
        mixed = mixed * MIXER + clues[index]
    return mixed * MIXER


@step
def _list_stages(search: Search, plan: Plan, members: Array, level: int, turns: int, stages: int) -> None:
    end = 0
    for stage in range(stages):
        end = nominate(search, plan, members, level, turns, stage, end)
    plan.nominees[level, end] = NO_GUESS


@step
def _breadth(search: Search, plan: Plan, turns: int, is_at_risk: bool) -> int:
    """How many guesses of a stage are played out. Once the work is spent, or the game is lost, the first will do."""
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
    outcome[:] = 0
    outcome[COST] = outcome[GUESSES] = mass_of(plan.weights, grouped, bounds[-1])
    is_losing = False
    for bucket in range(len(bounds) - 1):
        inside = grouped[bounds[bucket] : bounds[bucket + 1]]
        if search.tables.columns[inside[0]] != guess:
            outcome[COST] += _least_cost(plan, inside, turns - 1)
            is_losing |= turns == 1 or (turns == 2 and len(inside) > 1)
            if turns == 1:
                for index in range(len(inside)):
                    _add(plan.if_lost[inside[index]], outcome)
    return wide(is_losing)


@step
def _least_cost(plan: Plan, members: Array, turns: int) -> float:
    """One guess for the first member, and two for each other. On the last turn those others are fined too."""
    cost = plan.weights[members[0]]
    for index in range(1, len(members)):
        cost += 2 * plan.weights[members[index]]
        if turns == 1:
            cost += plan.if_lost[members[index], COST]
    return cost


@step
def _one_by_one(plan: Plan, members: Array, turns: int, outcome: Array) -> None:
    outcome[:] = 0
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
    group_by_bucket(members, search.labeller, count, grouped)
    for bucket in range(count):
        bounds[bucket + 1] = bounds[bucket] + search.labeller.sizes[bucket]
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
