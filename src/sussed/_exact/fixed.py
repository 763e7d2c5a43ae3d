"""Searching from several guesses that are played whatever the colours, unless one wins."""

from collections.abc import Sequence

from sussed._exact.engine import Cost, Engine, Node, SearchOptions
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import LOSSES, bound_by_size, cost_of_guess
from sussed._exact.kernels.state import IMPOSSIBLE


def search_from(engine: Engine, node: Node, fixed: Sequence[int], budget: int, options: SearchOptions) -> Cost:
    """As `Engine.search`, where the `fixed` guesses come first. They must be legal, and there may be none."""
    objective, masses = options.objective, engine.answers.masses
    if not node.turns:  # every game is lost, which for LOSSES is an exact cost
        return Cost(bound_by_size(objective, masses, node.members, 1, 0), fixed[0] if objective == LOSSES else None)
    if len(fixed) <= 1:
        return engine.search(node, budget, fixed[0] if fixed else NO_GUESS, **options._asdict())
    total, is_met = int(cost_of_guess(objective, masses, node.members)), True
    for bucket in engine.unsolved(node, fixed[0]).values():
        bound, reply = search_from(engine, bucket, fixed[1:], IMPOSSIBLE, options)
        if bound == IMPOSSIBLE:
            return Cost(IMPOSSIBLE, None)
        total, is_met = total + bound, is_met and reply is not None
    return Cost(total, fixed[0] if is_met else None)
