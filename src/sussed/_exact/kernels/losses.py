"""The exact search for the fewest games not won within the turns: branch and bound, as in exact.py."""

from sussed._exact.kernels.bounds import next_bucket, split
from sussed._exact.kernels.cache import MISSING, NO_GUESS, find, recall, record
from sussed._exact.kernels.neighbours import FEWEST, borrow_ceilings, lend_ceilings
from sussed._exact.kernels.search import must_halt, write_key
from sussed._exact.kernels.state import (
    BOUND,
    CANDIDATES,
    FULL,
    GLANCE,
    HALTED,
    LOSSES,
    MEMBERS,
    NODES,
    PEAK,
    SIZE,
    SPENT,
    START,
    SWEEP,
    TOO_DEEP,
    WORK,
    Search,
)
from sussed._exact.kernels.sweep import inherit_peaks, next_guess, open_sweep, sweep_legal
from sussed._kernels.arrays import WIDTH, Int32s
from sussed._kernels.signatures import kernel, step, wide


@kernel
def least_lost(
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
    """A lower bound on the games lost, and the guess that meets it or NO_GUESS. See `least_total`."""
    board, cache, stop, sweeps, stack, sorter, labeller, sketch, meter = search
    size, row = len(members), level + 1
    if opener == NO_GUESS and (turns == 1 or size <= turns):
        return max(0, size - turns), wide(board.columns[members[0]])  # play candidates one by one
    known = _unreachable(size, branches, turns)
    if level >= len(stack.path):
        meter[HALTED] = TOO_DEEP
        return known, NO_GUESS

    entry, key = MISSING, stack.keys[level]
    if opener == NO_GUESS:
        key = key[: write_key(board, key, stack.path[:level], members, wide(LOSSES), turns)]
        entry = find(cache, key, effort > GLANCE)
        if entry != MISSING:
            bound, guess, _ = recall(cache, entry)
            if guess != NO_GUESS:
                return bound, guess
            known = max(known, bound)
        if known < budget and (effort > GLANCE or size >= FEWEST):
            inherit_peaks(sweeps, row, parent_row)
            ceiling = borrow_ceilings(cache, sketch, key, sweeps.blocks[row, PEAK])
            known = max(known, size - ceiling if turns == 2 else 0)
        if known >= budget or effort == GLANCE:
            return known, NO_GUESS
        meter[NODES] += 1
        if open_sweep(board, sweeps, members, key[MEMBERS + size :], row):
            sweep_legal(board.table, sweeps, sorter, meter, members, row)

    grouped, buckets = stack.grouped[level], stack.buckets[level]
    best, chosen, guess = size + 1, NO_GUESS, NO_GUESS
    while best > known and (opener == NO_GUESS or guess == NO_GUESS):
        cutoff = min(best, budget)
        if opener == NO_GUESS:
            # With two turns a guess wins one game per bucket, and it has no more buckets than its gain.
            least = max(2, size - cutoff + 1) if turns == 2 else 2
            first = guess == NO_GUESS
            guess, gain = next_guess(board.table, sweeps, sorter, meter, members, row, guess, least)
            if first and entry != MISSING:
                lend_ceilings(cache, sketch, key, entry, sweeps.blocks[row, PEAK])
            if guess == NO_GUESS:
                if turns == 2 and size - gain < best:
                    best, chosen = size - gain, NO_GUESS
                break
            if turns == 2:
                lost = size - gain + (sweeps.blocks[row, CANDIDATES, guess // WIDTH] >> (guess % WIDTH) & 1)
                if lost < best:
                    best, chosen = lost, guess
                continue
            if first:
                branches = min(branches, gain)
        else:
            guess, row = opener, parent_row

        stack.path[level] = guess
        count, _ = split(board, labeller, members, guess, branches, turns, grouped, buckets)
        meter[WORK] += size
        lost, unsettled = 0, count
        for bucket in range(count):
            buckets[bucket, BOUND] = _unreachable(buckets[bucket, SIZE], branches, turns - 1)
            lost += buckets[bucket, BOUND]
        for inner in (GLANCE, SWEEP):  # here any effort past a glance is a full search
            while lost < cutoff:
                bucket = next_bucket(buckets, count, wide(inner), wide(1))
                if bucket < 0:
                    break
                start, before = buckets[bucket, START], buckets[bucket, BOUND]
                after, reply = least_lost(
                    search,
                    grouped[start : start + buckets[bucket, SIZE]],
                    level + 1,
                    row,
                    branches,
                    turns - 1,
                    cutoff - (lost - before),
                    wide(inner),
                    wide(NO_GUESS),
                )
                if must_halt(meter, stop):
                    return known, NO_GUESS
                lost += max(0, after - before)
                buckets[bucket, BOUND] = max(before, after)
                buckets[bucket, SPENT] = inner if reply == NO_GUESS else FULL
                unsettled -= reply != NO_GUESS
        if lost < best:
            best, chosen = lost, NO_GUESS if unsettled else guess

    best = max(best, known)
    if entry != MISSING:
        record(cache, entry, best, chosen, GLANCE)
    return best, chosen


@step
def _unreachable(size: int, branches: int, turns: int) -> int:
    """The members beyond the nodes that a tree of this depth can have, each of which wins at most one game."""
    nodes = 1
    for _ in range(turns):
        size -= nodes
        if size <= 0:
            return 0
        nodes *= branches
    return size
