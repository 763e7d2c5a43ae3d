"""The exact search: one branch and bound, for every objective.

Playing a guess costs something by itself, plus the least cost of every bucket but the all-green one. Finding a good
guess is easy, and nearly all the time goes into showing that no other is better. So a guess's buckets are bounded in
passes of rising effort, and the guess is dropped as soon as their sum reaches the best cost so far.

`least_cost` bounds a node by ever dearer means. The last is `_best_guess`, which gives each promising guess to
`_try_guess`, which gives each of its buckets to `least_cost`.
"""

from sussed._exact.kernels import passes, state
from sussed._exact.kernels.cache import NO_GUESS, find, recall, record
from sussed._exact.kernels.families import family_capacity, gather_family, is_family, list_families
from sussed._exact.kernels.neighbours import FEWEST, borrow_ceilings, lend_ceilings
from sussed._exact.kernels.objectives import (
    ANY_TREE,
    OBJECTIVES,
    bound_at_sight,
    bound_by_gain,
    bound_by_size,
    crowding,
    gain_to_beat,
    useful_gain,
)
from sussed._exact.kernels.passes import members_of, next_bucket, next_pass, question_for_bucket, reopen, split
from sussed._exact.kernels.state import BOUND, IMPOSSIBLE, MET_BUDGET, SPENT, Node, Question, Search, write_key
from sussed._exact.kernels.sweep import drop_guesses_like, inherit_peaks, most_buckets, next_guess, open_sweep
from sussed._kernels.arrays import Array
from sussed._kernels.primitives import call_back, read
from sussed._kernels.signatures import inlined_step, kernel, step

_MANY = 130  # a set with more members is large: splitting each of its promising guesses takes far longer than a sweep
# A scout may try BREADTH guesses that have a tree, or 8 times as many that have none. So a guess uses up:
_TRIES_FOR_A_TREE, _TRIES_FOR_NONE = 8, 1
_WORK_PER_CALLBACK = 2_000_000  # about a thirtieth of a second


@kernel
def least_cost(search: Search, node: Node, question: Question, opener: int) -> tuple[int, int]:
    """A lower bound on the node's cost, and the guess that meets it or NO_GUESS.

    With FULL effort, a bound below the budget is exact and comes with its guess, unless the search halted.
    `opener`, if not NO_GUESS, is the only guess tried.

    If the meter has a BREADTH, the search scouts: it tries only that many guesses at each node. Its trees are real,
    but its bounds prove nothing, and it keeps them apart in the cache.
    """
    tables, cache, meter, members = search.tables, search.cache, search.meter, node.members
    objective, effort, budget = question
    if node.level >= len(search.stack.path):
        meter[state.HALTED] = state.TOO_DEEP
        return 0, NO_GUESS
    if opener != NO_GUESS:
        return _cost_of_opener(search, node, question, opener)
    node = _within(node, len(members))  # a chosen guess removes at least one member
    if effort == state.FAMILIES:
        return _bound_by_families(search, node), NO_GUESS
    if effort == state.HALFWAY and len(members) <= _MANY:
        effort = state.TWO_LEVELS

    # Step 1: the number of members, and a look at each as a guess.
    known = bound_by_size(objective, tables.masses, members, node.branches, node.turns)
    if known == IMPOSSIBLE:
        return known, NO_GUESS
    known, guess = bound_at_sight(objective, tables, meter, members, known, node.turns, effort)
    if guess != NO_GUESS:
        return known, guess

    # Step 2: what an earlier search of this node found.
    key = _key_of(search, node, objective)
    entry = find(cache, key, effort > state.NO_SWEEP)
    bound, guess, spent = recall(cache, entry)
    if guess != NO_GUESS:
        return bound, guess
    known, has_tried_as_hard = max(known, bound), spent >= max(effort, state.ONE_LEVEL)
    if known >= budget or has_tried_as_hard:
        return known, NO_GUESS

    # Step 3: what the sweeps of its parent and of similar sets found.
    if effort > state.NO_SWEEP or len(members) >= FEWEST:
        known = max(known, _bound_by_ceilings(search, node, objective, key, entry))
    if known >= budget or effort == state.NO_SWEEP:
        return known, NO_GUESS

    # Step 4: its own guesses.
    meter[state.NODES] += 1
    best, guess = _best_guess(search, node, Question(objective, effort, budget), known, key, entry)
    if meter[state.HALTED] != state.RUNNING:
        return known, NO_GUESS  # and store nothing: the other guesses were not ruled out
    # A deep search that its budget cut short must run again under a larger one.
    record(cache, entry, best, guess, min(effort, state.TWO_LEVELS if best < budget else state.ONE_LEVEL))
    return best, guess


@step
def _cost_of_opener(search: Search, node: Node, question: Question, opener: int) -> tuple[int, int]:
    node = _within(node, len(node.members) + 1)  # a fixed opener may remove no member
    known = bound_by_size(question.objective, search.tables.masses, node.members, node.branches, node.turns)
    if known == IMPOSSIBLE:
        return known, NO_GUESS
    inherit_peaks(search, node)
    cost, is_exact, _ = _try_guess(search, node, question, opener, min(question.budget, IMPOSSIBLE))
    return max(cost, known), opener if is_exact else NO_GUESS


@step
def _best_guess(search: Search, node: Node, question: Question, known: int, key: Array, entry: int) -> tuple[int, int]:
    """Try the guesses by falling gain, until none that is left can cost less than the best, or the budget."""
    masses, members, turns = search.tables.masses, node.members, node.turns
    objective, effort, budget = question
    blocks = search.blocks[node.level + 1]
    open_sweep(search, node, key, gain_to_beat(objective, masses, members, budget, turns))
    useful = _least_useful_gain(search, node, objective)
    if useful == IMPOSSIBLE:
        return IMPOSSIBLE, NO_GUESS

    may_split = effort > state.ONE_LEVEL or len(members) <= _MANY
    breadth = _breadth(search, node, objective)
    tries = state.ENDLESS if breadth == state.EXACT else _TRIES_FOR_A_TREE * breadth
    best, chosen, guess = IMPOSSIBLE, NO_GUESS, NO_GUESS
    while best > known and tries > 0 and not _must_halt(search.meter, search.stop):
        cutoff, is_first = min(best, budget), guess == NO_GUESS
        least_gain = max(useful, gain_to_beat(objective, masses, members, cutoff, turns))
        guess, gain = next_guess(search, node, guess, least_gain)
        if is_first:
            lend_ceilings(search.cache, search.sketch, key, entry, blocks[state.PEAK])
        untried = bound_by_gain(objective, masses, members, gain, turns)  # no guess from here on costs less
        if guess == NO_GUESS:
            if gain >= useful and untried < best:
                best, chosen = untried, NO_GUESS
            break
        if is_first:  # no guess has more buckets than this one gains, here or on any subset
            node = Node(members, node.level, turns, min(node.branches, gain))
            known = max(known, bound_by_size(objective, masses, members, node.branches, turns))

        # The guess's buckets are made only if its gain and its largest bucket do not rule it out already.
        largest_bucket = search.largest_bucket[node.level + 1, guess]
        cost = untried + crowding(objective, masses, members, largest_bucket, node.branches)
        is_exact, stuck = False, members[:0]
        if cost < cutoff and may_split:
            cost, is_exact, stuck = _try_guess(search, node, question, guess, cutoff)
        if len(stuck) and not search.meter[state.CERTIFYING]:
            scratch = search.stack.keys[node.level + 1]  # the bucket's search is over, and needs its key no more
            drop_guesses_like(search.tables, blocks, search.meter, guess, stuck, scratch)
        if cost < best:
            best, chosen = cost, guess if is_exact else NO_GUESS
        tries -= _TRIES_FOR_A_TREE if cost < IMPOSSIBLE else _TRIES_FOR_NONE
    return max(best, known), chosen


@step
def _try_guess(search: Search, node: Node, question: Question, guess: int, cutoff: int) -> tuple[int, bool, Array]:
    """Raise the bounds of the guess's buckets, cheapest means first, until they reach the cutoff.

    Returns a bound on its cost, whether that is exact, and the members that a search found it to leave with no tree.
    """
    objective, buckets, nobody = question.objective, search.stack.buckets[node.level], node.members[:0]
    count, cost = split(search, node, objective, guess, cutoff)
    search.meter[state.WORK] += len(node.members)
    unsettled, this_pass = count, state.NO_SWEEP  # an UNFINISHED split is never settled
    while cost < cutoff and this_pass != passes.NO_PASS:
        bucket = next_bucket(search, node, objective, count, this_pass)
        if bucket == passes.NO_BUCKET:
            if not reopen(buckets, count):
                this_pass = next_pass(objective, this_pass, question.effort, cutoff)
            continue
        inside = members_of(search.stack.grouped[node.level], buckets, bucket)
        asked = question_for_bucket(search.tables.binding, buckets, bucket, objective, this_pass, cost, cutoff)
        below = Node(inside, node.level + 1, node.turns - 1, node.branches)
        bound, reply = least_cost(search, below, asked, NO_GUESS)
        if _must_halt(search.meter, search.stop):
            return cost, False, nobody
        if bound == IMPOSSIBLE:
            family = search.stack.family[node.level + 1, : search.meter[state.FAMILY_SIZE]]
            return IMPOSSIBLE, False, family if this_pass == state.FAMILIES else inside
        rise = max(0, bound - buckets[bucket, BOUND])
        buckets[bucket, BOUND] += rise
        cost += rise
        is_settled = reply != NO_GUESS and this_pass != state.HAS_TREE
        buckets[bucket, SPENT] = state.FULL if is_settled else this_pass
        buckets[bucket, MET_BUDGET] = bound >= asked.budget and not is_settled
        unsettled -= is_settled
    return cost, unsettled == 0, nobody


@step
def _bound_by_families(search: Search, node: Node) -> int:
    """IMPOSSIBLE if one of the node's families has no tree, and else 0. The stack and the meter then say which."""
    tables, stack, meter = search.tables, search.stack, search.meter
    listed, room = stack.families[node.level], stack.family[node.level]
    for index in range(list_families(tables, node.members, node.turns, stack.tally, listed)):
        size = gather_family(tables.families, node.members, listed[index, 0], listed[index, 1], room)
        family = Node(room[:size], node.level, node.turns, node.branches)
        bound, _ = least_cost(search, family, Question(ANY_TREE, state.FULL, IMPOSSIBLE), NO_GUESS)
        if bound == IMPOSSIBLE or meter[state.HALTED] != state.RUNNING:
            meter[state.FAMILY_SIZE] = size
            return bound
    return 0


@step
def _bound_by_ceilings(search: Search, node: Node, objective: int, key: Array, entry: int) -> int:
    """The least cost, given the most that a guess can gain on the node's parent and on similar sets."""
    masses, peaks = search.tables.masses, search.blocks[node.level + 1, state.PEAK]
    inherit_peaks(search, node)
    ceiling = borrow_ceilings(search.cache, search.sketch, key, entry, peaks)
    by_gain = bound_by_gain(objective, masses, node.members, ceiling, node.turns)
    return max(by_gain, bound_by_size(objective, masses, node.members, ceiling, node.turns))


@step
def _least_useful_gain(search: Search, node: Node, objective: int) -> int:
    """A guess that gains less is not worth trying, whatever the best cost so far. IMPOSSIBLE if none is."""
    size = len(node.members)
    useful = useful_gain(objective, size, node.turns)
    if objective != ANY_TREE or not is_family(search.tables, node.members):
        return useful
    most = most_buckets(search, node)
    if size > family_capacity(most, node.turns):
        return IMPOSSIBLE
    most_left = family_capacity(most, node.turns - 1)
    return max(useful, size + 1 - most_left)  # a guess that makes b buckets leaves size - (b - 1) together


@step
def _breadth(search: Search, node: Node, objective: int) -> int:
    """A family's subsets are families too, so its whole search is exact. That is quick, and serves every scout."""
    breadth = search.meter[state.BREADTH]
    if breadth != state.EXACT and objective == ANY_TREE and is_family(search.tables, node.members):
        return state.EXACT
    return breadth


@inlined_step
def _key_of(search: Search, node: Node, objective: int) -> Array:
    key, path = search.stack.keys[node.level], search.stack.path[: node.level]
    asked = OBJECTIVES * _breadth(search, node, objective) + objective  # both in one number
    return key[: write_key(search.tables, key, path, node.members, asked, node.turns)]


@step
def _within(node: Node, turns: int) -> Node:
    """The node with at most so many turns. Where more change nothing, this lets such nodes share a cache entry."""
    return Node(node.members, node.level, min(node.turns, turns), node.branches)


@step
def _must_halt(meter: Array, stop: Array) -> bool:
    if meter[state.CALLBACK] and meter[state.WORK] >= meter[state.CALLBACK_AT]:
        meter[state.CALLBACK_AT] = meter[state.WORK] + _WORK_PER_CALLBACK
        call_back(meter[state.CALLBACK])
    if meter[state.WORK] > meter[state.WORK_LIMIT] or read(stop, 0):
        meter[state.HALTED] = state.STOPPED
    return meter[state.HALTED] != state.RUNNING
