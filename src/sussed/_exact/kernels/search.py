"""The exact search: one branch and bound, for every objective.

Playing a guess costs something by itself, plus the least cost of every bucket but the all-green one. Finding a good
guess is easy, and nearly all the time goes into showing that no other is better. So a guess's buckets are bounded in
passes of rising effort, and the guess is dropped as soon as their sum reaches the best cost so far.
"""

from sussed._exact.kernels.cache import MISSING, NO_GUESS, find, recall, record
from sussed._exact.kernels.legality import add_clues
from sussed._exact.kernels.neighbours import FEWEST, borrow_ceilings, lend_ceilings
from sussed._exact.kernels.objectives import (
    OBJECTIVES,
    bound_at_sight,
    bound_by_gain,
    bound_by_size,
    next_effort,
    useful_gain,
)
from sussed._exact.kernels.splitting import next_bucket, split
from sussed._exact.kernels.state import (
    BOUND,
    BREADTH,
    CALLBACK,
    CALLBACK_AT,
    COUNT,
    ENDLESS,
    EXACT,
    FULL,
    HALTED,
    IMPOSSIBLE,
    MEMBERS,
    NO_SWEEP,
    NODES,
    OBJECTIVE,
    ONE_LEVEL,
    PEAK,
    QUESTION,
    RUNNING,
    SIZE,
    SPENT,
    START,
    STOPPED,
    TOO_DEEP,
    TURNS,
    WORK,
    WORK_LIMIT,
    Search,
    Tables,
)
from sussed._exact.kernels.sweep import inherit_peaks, next_guess, open_sweep, sweep_legal
from sussed._kernels.arrays import Array, Int32s
from sussed._kernels.primitives import call_back, read
from sussed._kernels.signatures import kernel, step, wide

_MANY = 60  # on more members than this, splitting every promising guess costs more than its bound is worth
# A scout may try BREADTH guesses that have a tree, or 8 times as many that have none. So a guess uses up:
_TRIES_FOR_A_TREE, _TRIES_FOR_NONE = 8, 1
_WORK_PER_CALLBACK = 2_000_000  # about a thirtieth of a second


@kernel
def least_cost(
    search: Search,
    members: Int32s,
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
    """
    tables, cache, stop, sweeps, stack, sorter, labeller, sketch, meter = search
    objective, size, row = meter[OBJECTIVE], len(members), level + 1
    may_choose = opener == NO_GUESS
    # A chosen guess removes at least one member, and a fixed opener may remove none. More turns change nothing.
    turns = min(turns, size if may_choose else size + 1)
    known = bound_by_size(objective, size, branches, turns)
    if known == IMPOSSIBLE:
        return known, NO_GUESS
    if level >= len(stack.path):
        meter[HALTED] = TOO_DEEP
        return known, NO_GUESS

    # Step 1: what the candidates, the cache and similar sets already tell.
    entry, key = MISSING, stack.keys[level]
    if may_choose:
        known, guess = bound_at_sight(objective, search, members, known, turns)
        if guess != NO_GUESS:
            return known, guess
        question = OBJECTIVES * meter[BREADTH] + objective  # both in one number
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
            ceiling = borrow_ceilings(cache, sketch, key, sweeps.blocks[row, PEAK])
            known = max(known, bound_by_gain(objective, size, ceiling, turns))
            known = max(known, bound_by_size(objective, size, ceiling, turns))
        if known >= budget or effort == NO_SWEEP:
            return known, NO_GUESS
        meter[NODES] += 1
        clues = key[MEMBERS + size :]
        if open_sweep(tables, sweeps, members, clues, row):
            sweep_legal(tables.table, sweeps, sorter, meter, members, row)

    # Step 2: the guesses by falling gain, until none that is left can cost less than the best.
    grouped, buckets = stack.grouped[level], stack.buckets[level]
    best, chosen, guess = IMPOSSIBLE, NO_GUESS, NO_GUESS
    tries = ENDLESS if meter[BREADTH] == EXACT else _TRIES_FOR_A_TREE * meter[BREADTH]
    last_pass = FULL if effort == FULL else effort - 1
    while best > known and tries > 0:
        cutoff, is_first = min(best, budget), guess == NO_GUESS
        if may_choose:
            useful = useful_gain(objective, size, turns)
            # Where gain bounds the cost, each unit of it lowers that bound by one. It must get below the cutoff.
            beats_cutoff = bound_by_gain(objective, size, wide(0), turns) - cutoff + 1
            guess, gain = next_guess(
                tables.table, sweeps, sorter, meter, members, row, guess, max(useful, beats_cutoff)
            )
            if is_first and entry != MISSING:
                lend_ceilings(cache, sketch, key, entry, sweeps.blocks[row, PEAK])
            untried = bound_by_gain(objective, size, gain, turns)  # no guess from here on costs less
            if guess == NO_GUESS:
                if gain >= useful and untried < best:
                    best, chosen = untried, NO_GUESS
                break
            if is_first:
                branches = min(branches, gain)  # no guess has more buckets here or on any subset
                known = max(known, bound_by_size(objective, size, branches, turns))
                if effort == ONE_LEVEL and size > _MANY:
                    best = untried
                    break
        elif is_first:
            guess, row = opener, parent_row
        else:
            break

        # Step 3: raise the bounds of its buckets, cheapest means first, until they reach the cutoff.
        stack.path[level] = guess
        count, cost = split(objective, tables, labeller, members, guess, branches, turns, grouped, buckets)
        meter[WORK] += size
        unsettled, this_pass = count, wide(NO_SWEEP)
        while cost < cutoff and this_pass <= last_pass:
            bucket = next_bucket(objective, buckets, count, this_pass)
            if bucket < 0:
                this_pass = next_effort(objective, this_pass)
                continue
            start, before = buckets[bucket, START], buckets[bucket, BOUND]
            all_else = cost - before  # the guess itself, and its other buckets
            after, reply = least_cost(
                search,
                grouped[start : start + buckets[bucket, SIZE]],
                level + 1,
                row,
                branches,
                turns - 1,
                IMPOSSIBLE if cutoff == IMPOSSIBLE else cutoff - all_else,
                this_pass,
                wide(NO_GUESS),  # Numba would compile a second copy of the search for a literal
            )
            if _must_halt(meter, stop):
                return known, NO_GUESS  # and store nothing: the other guesses were not ruled out
            if after > before:
                buckets[bucket, BOUND] = after
                cost += after - before
            buckets[bucket, SPENT] = this_pass if reply == NO_GUESS else FULL
            unsettled -= reply != NO_GUESS
        if cost < best:
            best, chosen = cost, NO_GUESS if unsettled else guess
        has_tree = best < IMPOSSIBLE and cost < IMPOSSIBLE
        tries -= _TRIES_FOR_A_TREE if has_tree else _TRIES_FOR_NONE

    best = max(best, known)
    if entry != MISSING:
        # A FULL search that its budget cut short must run again under a larger one.
        record(cache, entry, best, chosen, min(effort, FULL - 1))
    return best, chosen


@step
def _must_halt(meter: Array, stop: Array) -> bool:
    if meter[CALLBACK] and meter[WORK] >= meter[CALLBACK_AT]:
        meter[CALLBACK_AT] = meter[WORK] + _WORK_PER_CALLBACK
        call_back(meter[CALLBACK])
    if meter[WORK] > meter[WORK_LIMIT] or read(stop, 0):
        meter[HALTED] = STOPPED
    return meter[HALTED] != RUNNING


@step
def write_key(tables: Tables, key: Array, path: Array, members: Array, question: int, turns: int) -> int:
    """Write all that a node's cost depends on (the question, turns, members, clues), and return its length."""
    key[QUESTION], key[TURNS], key[COUNT] = question, turns, len(members)
    for index in range(len(members)):
        key[MEMBERS + index] = members[index]
    clues = wide(0)
    if tables.binding:
        for level in range(len(path)):
            code = wide(tables.table[members[0], path[level]])
            clues = add_clues(key[MEMBERS + len(members) :], clues, tables.places, path[level], code, tables.binding)
    return MEMBERS + len(members) + clues
