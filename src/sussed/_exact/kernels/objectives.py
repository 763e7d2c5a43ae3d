"""What the search minimises, and the lower bounds on it. The recursion knows an objective only through these.

TOTAL is the guesses summed over all games, each of which must be won in time. LOSSES is the games not won in time.
"""

from typing import Any

from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.state import FULL, IMPOSSIBLE, NO_SWEEP, WORK, Search
from sussed._kernels.arrays import Array
from sussed._kernels.signatures import step, wide

TOTAL, LOSSES, OBJECTIVES = range(3)  # the last is their number


@step
def cost_of_guess(objective: int, size: int) -> int:
    """What playing a guess on `size` members costs, apart from its buckets."""
    return size if objective == TOTAL else 0


@step
def bound_by_size(objective: int, size: int, branches: int, turns: int) -> int:
    """The least cost if no guess leaves more than `branches` buckets unsolved.

    Each node of a tree wins at most one game, and depth d has at most branches ** (d - 1) nodes.
    """
    total, unwon, nodes = 0, size, 1
    for _ in range(turns):
        total += unwon
        unwon -= nodes
        if unwon <= 0:
            return total if objective == TOTAL else 0
        nodes *= branches
    return IMPOSSIBLE if objective == TOTAL else unwon


@step
def bound_by_gain(objective: int, size: int, gain: Any, turns: int) -> Any:
    """The least cost of a guess that has this gain. Python may give an array of gains."""
    if objective == TOTAL:
        return 3 * size - gain  # the guess costs n, a bucket of m at least 2m - 1, and the winning bucket nothing
    return size - gain if turns <= 2 else 0 * gain  # the last turn wins one game a bucket


@step
def useful_gain(objective: int, size: int, turns: int) -> int:
    """The least gain that is worth trying, whatever the best cost so far."""
    if objective == TOTAL and turns == 2:
        return size  # the last turn must win every bucket, so the guess must tell all apart
    return 2  # a guess that gains one splits nothing


@step
def bound_at_sight(objective: int, search: Search, members: Array, known: int, turns: int) -> tuple[int, int]:
    """Raise the `known` bound without a sweep. If a candidate is seen to meet it, give that too, and else NO_GUESS."""
    tables, size = search.tables, len(members)
    if objective == LOSSES:
        if turns <= 1 or size <= turns:  # nothing beats playing candidates one by one
            return max(0, size - turns), wide(tables.columns[members[0]])
    elif known <= 2 * size:
        search.meter[WORK] += size
        return _bound_by_candidates(tables.table, tables.columns, members, turns)
    return known, NO_GUESS


@step
def next_effort(objective: int, effort: int) -> int:
    """The effort of the pass over a guess's buckets that follows this one. For losses, only FULL pays."""
    return FULL if objective == LOSSES and effort == NO_SWEEP else effort + 1


@step
def _bound_by_candidates(table: Array, columns: Array, members: Array, turns: int) -> tuple[int, int]:
    """A lower bound on the total from the candidates alone, and the candidate that meets it or NO_GUESS.

    Only a candidate that tells all n apart reaches 2n - 1. Failing that, one that confuses a single
    pair reaches 2n in three turns. Candidates are legal in every mode.
    """
    size = len(members)
    runner_up = NO_GUESS
    for candidate in range(size):
        guess = wide(columns[members[candidate]])
        tolerated = 1 if runner_up == NO_GUESS and turns > 2 else 0
        repeats = 0
        for index in range(1, size):
            code = table[members[index], guess]
            for earlier in range(index):
                repeats += table[members[earlier], guess] == code
            if repeats > tolerated:
                break
        if not repeats:
            return 2 * size - 1, guess
        if repeats <= tolerated:
            runner_up = guess
    return 2 * size, runner_up
