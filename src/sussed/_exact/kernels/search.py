"""The exact search: one branch and bound, for every objective.

Playing a guess costs something by itself, plus the least cost of every bucket but the all-green one. Finding a good
guess is easy, and nearly all the time goes into showing that no other is better. So a guess's buckets are bounded in
passes of rising effort, and the guess is dropped as soon as their sum reaches the best cost so far.
"""

from sussed._exact.kernels.cache import MISSING, NO_GUESS, find, recall, record
from sussed._exact.kernels.families import family_capacity, gather_family, is_family, list_families
from sussed._exact.kernels.keys import write_key
from sussed._exact.kernels.neighbours import FEWEST, borrow_ceilings, lend_ceilings
from sussed._exact.kernels.objectives import (
    ANY_TREE,
    OBJECTIVES,
    bound_at_sight,
    bound_by_gain,
    bound_by_size,
    gain_to_beat,
    useful_gain,
)
from sussed._exact.kernels.passes import NO_BUCKET, NO_PASS, next_bucket, next_pass, share_of_shortfall
from sussed._exact.kernels.splitting import split
from sussed._exact.kernels.state import (
    BOUND,
    BREADTH,
    CALLBACK,
    CALLBACK_AT,
    CERTIFYING,
    ENDLESS,
    EXACT,
    FAMILIES,
    FAMILY_SIZE,
    FULL,
    HALFWAY,
    HALTED,
    HAS_TREE,
    IMPOSSIBLE,
    MEMBERS,
    NO_SWEEP,
    NODES,
    ONE_LEVEL,
    PEAK,
    RUNNING,
    SIZE,
    SPENT,
    START,
    STOPPED,
    TOO_DEEP,
    TWO_LEVELS,
    WORK,
    WORK_LIMIT,
    Search,
)
from sussed._exact.kernels.sweep import (
    drop_guesses_like,
    inherit_peaks,
    most_buckets,
    next_guess,
    open_sweep,
    sweep_legal,
)
from sussed._kernels.arrays import Array, Int32s
from sussed._kernels.primitives import call_back, read
from sussed._kernels.signatures import kernel, step, wide

_MANY = 130  # a set with more members is large: splitting each of its promising guesses takes far longer than a sweep
# A scout may try BREADTH guesses that have a tree, or 8 times as many that have none. So a guess uses up:
_TRIES_FOR_A_TREE, _TRIES_FOR_NONE = 8, 1
_WORK_PER_CALLBACK = 2_000_000  # about a thirtieth of a second


@kernel
def least_cost(
    search: Search,
    members: Int32s,
    objective: int,
    level: int,
    parent_row: int,
    branches: int,
    turns: int,
    budget: int,
    effort: int,
    opener: int,
) -> tuple[int, int]:
    """A lower bound on the cost of `members` within `turns`, and the guess that meets it or NO_GUESS.

    With FULL effort, a bound below `budget` is exact and comes with its guess, unless the search
    halted. `opener`, if not NO_GUESS, is the only guess tried. No guess may leave more than
    `branches` buckets unsolved, and `parent_row` of the sweeps must be that of a superset.

    If the meter has a BREADTH, the search scouts: it tries only that many guesses at each node. Its
    trees are real, but its bounds prove nothing, and it keeps them apart in the cache.

    With FAMILIES effort, it only asks whether one of the set's families has no tree. If so, that
    family is left in `stack.family[level]`, and its size in `meter[FAMILY_SIZE]`.
    """
    tables, cache, stop, sweeps, stack, sorter, labeller, sketch, meter = search
    masses, size, row = tables.masses, len(members), level + 1
    may_choose = opener == NO_GUESS
    # A chosen guess removes at least one member, and a fixed opener may remove none. More turns change nothing.
    turns = min(turns, size if may_choose else size + 1)
    known = bound_by_size(objective, masses, members, branches, turns)
    if known == IMPOSSIBLE:
        return known, NO_GUESS
    if level >= len(stack.path):
        meter[HALTED] = TOO_DEEP
        return known, NO_GUESS

    if effort == FAMILIES:
        listed, room = stack.families[level], stack.family[level]
        for index in range(list_families(tables, members, turns, stack.tally, listed)):
            family = room[: gather_family(tables.families, members, listed[index, 0], listed[index, 1], room)]
            bound, _ = least_cost(
                search,
                family,
                wide(ANY_TREE),
                level,
                parent_row,
                branches,
                turns,
                wide(IMPOSSIBLE),
                wide(FULL),
                wide(NO_GUESS),
            )
            if bound == IMPOSSIBLE or meter[HALTED] != RUNNING:
                meter[FAMILY_SIZE] = len(family)
                return bound, NO_GUESS
        return known, NO_GUESS

    if effort == HALFWAY and size <= _MANY:
        effort = TWO_LEVELS

    # Step 1: what the candidates, the cache and similar sets already tell.
    is_family_search = objective == ANY_TREE and may_choose and is_family(tables, members)
    # A family's subsets are families too, so its whole search is exact. That is quick, and serves every scout.
    breadth = EXACT if is_family_search else meter[BREADTH]
    entry, key = MISSING, stack.keys[level]
    if may_choose:
        known, guess = bound_at_sight(objective, tables, meter, members, known, turns, effort)
        if guess != NO_GUESS:
            return known, guess
        question = OBJECTIVES * breadth + objective  # both in one number
        key = key[: write_key(tables, key, stack.path[:level], members, question, turns)]
        entry = find(cache, key, effort > NO_SWEEP)
        spent = NO_SWEEP
        if entry != MISSING:
            bound, guess, spent = recall(cache, entry)
            if guess != NO_GUESS:
                return bound, guess
            known = max(known, bound)
        has_tried_as_hard = spent >= max(effort, ONE_LEVEL)  # an earlier search of this node
        if known >= budget or has_tried_as_hard:
            return known, NO_GUESS
        if effort > NO_SWEEP or size >= FEWEST:
            inherit_peaks(sweeps, row, parent_row)
            ceiling = borrow_ceilings(cache, sketch, key, entry, sweeps.blocks[row, PEAK])
            known = max(known, bound_by_gain(objective, masses, members, ceiling, turns))
            known = max(known, bound_by_size(objective, masses, members, ceiling, turns))
        if known >= budget or effort == NO_SWEEP:
            return known, NO_GUESS
        meter[NODES] += 1
        clues, least_gain = key[MEMBERS + size :], gain_to_beat(objective, masses, members, budget, turns)
        if open_sweep(tables, sweeps, members, clues, row, least_gain):
            sweep_legal(tables.table, sweeps, sorter, meter, members, row, least_gain)
    useful = useful_gain(objective, size, turns)
    if is_family_search:
        most = most_buckets(tables.table, sweeps, sorter, meter, members, row)
        if size > family_capacity(most, turns):
            known = IMPOSSIBLE
        most_left = family_capacity(most, turns - 1)
        useful = max(useful, size + 1 - most_left)  # a guess that makes b buckets leaves size - (b - 1) together

    # Step 2: the guesses by falling gain, until none that is left can cost less than the best.
    grouped, buckets = stack.grouped[level], stack.buckets[level]
    best, chosen, guess = IMPOSSIBLE, NO_GUESS, NO_GUESS
    tries = ENDLESS if breadth == EXACT else _TRIES_FOR_A_TREE * breadth
    while best > known and tries > 0:
        cutoff, is_first = min(best, budget), guess == NO_GUESS
        if may_choose:
            least_gain = max(useful, gain_to_beat(objective, masses, members, cutoff, turns))
            guess, gain = next_guess(tables.table, sweeps, sorter, meter, members, row, guess, least_gain)
            if is_first and entry != MISSING:
                lend_ceilings(cache, sketch, key, entry, sweeps.blocks[row, PEAK])
            untried = bound_by_gain(objective, masses, members, gain, turns)  # no guess from here on costs less
            if guess == NO_GUESS:
                if gain >= useful and untried < best:
                    best, chosen = untried, NO_GUESS
                break
            if is_first:
                branches = min(branches, gain)  # no guess has more buckets here or on any subset
                known = max(known, bound_by_size(objective, masses, members, branches, turns))
                if effort == ONE_LEVEL and size > _MANY:
                    best = untried
                    break
        elif is_first:
            guess, row = opener, parent_row
        else:
            break

        # Step 3: raise the bounds of its buckets, cheapest means first, until they reach the cutoff.
        stack.path[level] = guess
        count, cost = split(
            objective, tables, labeller, meter, members, guess, branches, turns, cutoff, grouped, buckets
        )
        meter[WORK] += size
        unsettled, this_pass = count, wide(NO_SWEEP)
        while cost < cutoff and this_pass != NO_PASS:
            bucket = next_bucket(objective, masses, grouped, buckets, count, this_pass, turns - 1)
            if bucket == NO_BUCKET:
                this_pass = next_pass(objective, this_pass, effort, cutoff)
                continue
            start, before = buckets[bucket, START], buckets[bucket, BOUND]
            inside, shortfall = grouped[start : start + buckets[bucket, SIZE]], cutoff - cost
            if this_pass in (HALFWAY, TWO_LEVELS) and not tables.binding:  # where clues bind, small buckets rise most
                shortfall = share_of_shortfall(shortfall, buckets, bucket, this_pass)
            asks_for_any_tree = this_pass == HAS_TREE
            meter[FAMILY_SIZE] = 0
            after, reply = least_cost(
                search,
                inside,
                wide(ANY_TREE) if asks_for_any_tree else objective,
                level + 1,
                row,
                branches,
                turns - 1,
                IMPOSSIBLE if cutoff == IMPOSSIBLE else before + shortfall,
                wide(FULL) if asks_for_any_tree else this_pass,
                wide(NO_GUESS),  # Numba would compile a second copy of the search for a literal
            )
            if _must_halt(meter, stop):
                return known, NO_GUESS  # and store nothing: the other guesses were not ruled out
            if after == IMPOSSIBLE and may_choose and not meter[CERTIFYING]:
                family_size = meter[FAMILY_SIZE] if this_pass == FAMILIES else 0
                stuck = stack.family[level + 1, :family_size] if family_size else inside
                scratch = stack.keys[level + 1]  # the bucket's search is over, and needs its key no more
                drop_guesses_like(tables, sweeps.blocks[row], meter, guess, stuck, scratch)
            if after > before:
                buckets[bucket, BOUND] = after
                cost += after - before
            is_settled = reply != NO_GUESS and not asks_for_any_tree
            buckets[bucket, SPENT] = FULL if is_settled else this_pass
            unsettled -= is_settled
        if cost < best:  # with unsettled buckets, or an UNFINISHED split, the cost is only a bound
            best, chosen = cost, guess if unsettled == 0 else NO_GUESS
        has_tree = best < IMPOSSIBLE and cost < IMPOSSIBLE
        tries -= _TRIES_FOR_A_TREE if has_tree else _TRIES_FOR_NONE

    best = max(best, known)
    if entry != MISSING:
        # A deep search that its budget cut short must run again under a larger one.
        record(cache, entry, best, chosen, min(effort, TWO_LEVELS if best < budget else ONE_LEVEL))
    return best, chosen


@step
def _must_halt(meter: Array, stop: Array) -> bool:
    if meter[CALLBACK] and meter[WORK] >= meter[CALLBACK_AT]:
        meter[CALLBACK_AT] = meter[WORK] + _WORK_PER_CALLBACK
        call_back(meter[CALLBACK])
    if meter[WORK] > meter[WORK_LIMIT] or read(stop, 0):
        meter[HALTED] = STOPPED
    return meter[HALTED] != RUNNING
