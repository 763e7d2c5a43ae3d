"""The exact search: branch and bound on the least total number of guesses.

Playing a guess on n members costs n plus the least total of every bucket but the all-green one.
Finding a good guess is easy, and nearly all the time goes into showing that no other is better. So
a guess's buckets are bounded in passes of rising effort, and it is dropped as soon as their sum
reaches the best total so far.
"""

from sussed._exact.kernels.bounds import candidate_bound, capacity_bound, next_bucket, split
from sussed._exact.kernels.cache import MISSING, NO_GUESS, find, recall, record
from sussed._exact.kernels.legality import NORMAL, add_clues
from sussed._exact.kernels.neighbours import FEWEST, borrow_ceilings, lend_ceilings
from sussed._exact.kernels.state import (
    BOUND,
    BREADTH,
    COUNT,
    EXACT,
    FULL,
    GLANCE,
    HALTED,
    IMPOSSIBLE,
    KIND,
    MEMBERS,
    NODES,
    PEAK,
    RUNNING,
    SIZE,
    SPENT,
    START,
    STOPPED,
    SWEEP,
    TOO_DEEP,
    TURNS,
    WORK,
    WORK_LIMIT,
    Board,
    Search,
)
from sussed._exact.kernels.sweep import inherit_peaks, next_guess, open_sweep, sweep_legal
from sussed._kernels.arrays import Array, Int32s
from sussed._kernels.primitives import read
from sussed._kernels.signatures import kernel, step, wide

_MANY = 60  # on more members than this, splitting every promising guess costs more than its bound is worth
_DEAD_ENDS = 8  # a scout counts this many guesses that have no tree as one


@kernel
def least_total(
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
    """A lower bound on the total of `members` within `turns`, and the guess that meets it or NO_GUESS.

    With FULL effort, a bound below `budget` is exact and comes with its guess, unless the search
    halted. `opener`, if not NO_GUESS, is the only guess tried. No guess may leave more than
    `branches` buckets unsolved, and `parent_row` of the sweeps must be that of a superset.

    If the meter has a BREADTH, the search scouts: it tries only that many guesses at each node. Its
    trees are real, but its bounds prove nothing, and it keeps them apart in the cache.
    """
    board, cache, stop, sweeps, stack, sorter, labeller, sketch, meter = search
    size, row = len(members), level + 1
    # Every guess but a fixed opener removes a member, so more turns change nothing.
    turns = min(turns, size + (opener != NO_GUESS))
    known = capacity_bound(size, branches, turns)
    if known == IMPOSSIBLE:
        return known, NO_GUESS
    if level >= len(stack.path):
        meter[HALTED] = TOO_DEEP
        return known, NO_GUESS

    # Step 1: what the candidates and the cache already tell.
    entry, key = MISSING, stack.keys[level]
    if opener == NO_GUESS:
        if known <= 2 * size:
            known, guess = candidate_bound(board.table, board.columns, members, turns)
            meter[WORK] += size
            if guess != NO_GUESS:
                return known, guess
        key = key[: write_key(board, key, stack.path[:level], members, meter[BREADTH], turns)]
        entry = find(cache, key, effort > GLANCE)
        spent = GLANCE
        if entry != MISSING:
            bound, guess, spent = recall(cache, entry)
            if guess != NO_GUESS:
                return bound, guess
            known = max(known, bound)
        if known >= budget or spent >= max(effort, SWEEP):
            return known, NO_GUESS
        if effort > GLANCE or size >= FEWEST:
            inherit_peaks(sweeps, row, parent_row)
            ceiling = borrow_ceilings(cache, sketch, key, sweeps.blocks[row, PEAK])
            known = max(known, 3 * size - ceiling, capacity_bound(size, ceiling, turns))
        if known >= budget or effort == GLANCE:
            return known, NO_GUESS
        meter[NODES] += 1
        if open_sweep(board, sweeps, members, key[MEMBERS + size :], row):
            sweep_legal(board.table, sweeps, sorter, meter, members, row)

    # Step 2: the guesses by falling gain, until none that is left can cost less than the best.
    grouped, buckets = stack.grouped[level], stack.buckets[level]
    best, chosen, guess = IMPOSSIBLE, NO_GUESS, NO_GUESS
    tries = IMPOSSIBLE if meter[BREADTH] == EXACT else _DEAD_ENDS * meter[BREADTH]
    while best > known and tries > 0 and (opener == NO_GUESS or guess == NO_GUESS):
        cutoff = min(best, budget)
        if opener == NO_GUESS:
            # A guess that gains one splits nothing, and with two turns it must tell all apart.
            useful = size if turns == 2 else 2
            least = max(useful, 3 * size - cutoff + 1)
            first = guess == NO_GUESS
            guess, gain = next_guess(board.table, sweeps, sorter, meter, members, row, guess, least)
            if first and entry != MISSING:
                lend_ceilings(cache, sketch, key, entry, sweeps.blocks[row, PEAK])
            if guess == NO_GUESS:
                if gain >= useful and 3 * size - gain < best:
                    best, chosen = 3 * size - gain, NO_GUESS
                break
            if first:
                branches = min(branches, gain)  # no guess has more buckets here or on any subset
                known = max(known, capacity_bound(size, branches, turns))
                if effort == SWEEP and size > _MANY:
                    best = 3 * size - gain
                    break
        else:
            guess, row = opener, parent_row

        # Step 3: raise the bounds of its buckets, cheapest means first, until they reach the cutoff.
        stack.path[level] = guess
        count, total = split(board, labeller, members, guess, branches, turns, grouped, buckets)
        meter[WORK] += size
        unsettled = count
        for inner in range(wide(effort + (effort == FULL))):
            while total < cutoff:
                bucket = next_bucket(buckets, count, inner, wide(3))
                if bucket < 0:
                    break
                start, before = buckets[bucket, START], buckets[bucket, BOUND]
                after, reply = least_total(
                    search,
                    grouped[start : start + buckets[bucket, SIZE]],
                    level + 1,
                    row,
                    branches,
                    turns - 1,
                    IMPOSSIBLE if cutoff == IMPOSSIBLE else cutoff - (total - before),
                    wide(inner),
                    wide(NO_GUESS),  # a literal here would break the cached recursive call
                )
                if must_halt(meter, stop):
                    return known, NO_GUESS  # and store nothing: the other guesses were not ruled out
                if after > before:
                    buckets[bucket, BOUND] = after
                    total += after - before
                buckets[bucket, SPENT] = inner if reply == NO_GUESS else FULL
                unsettled -= reply != NO_GUESS
        if total < best:
            best, chosen = total, NO_GUESS if unsettled else guess
        tries -= _DEAD_ENDS if best < IMPOSSIBLE and total < IMPOSSIBLE else 1

    best = max(best, known)
    if entry != MISSING:
        # A FULL search that its budget cut short must run again under a larger one.
        record(cache, entry, best, chosen, min(effort, FULL - 1))
    return best, chosen


@step
def must_halt(meter: Array, stop: Array) -> bool:
    if meter[WORK] > meter[WORK_LIMIT] or read(stop, 0):
        meter[HALTED] = STOPPED
    return meter[HALTED] != RUNNING


@step
def write_key(board: Board, key: Array, path: Array, members: Array, kind: int, turns: int) -> int:
    """Write all that a node's value depends on (the question, turns, members, clues), and return its length."""
    key[KIND], key[TURNS], key[COUNT] = kind, turns, len(members)
    for index in range(len(members)):
        key[MEMBERS + index] = members[index]
    clues = wide(0)
    if board.mode != NORMAL:
        for level in range(len(path)):
            code = wide(board.table[members[0], path[level]])
            clues = add_clues(key[MEMBERS + len(members) :], clues, board.places, path[level], code, board.mode)
    return MEMBERS + len(members) + clues
