"""Looking for a bucket that has no tree, with a little work on each of an opener's buckets at a time.

One such bucket rules the opener out, and is often refuted long before a larger one yields its tree. So each bucket gets
a ration of work, and the rations grow. The cache keeps what an unfinished search has settled.
"""

from sussed._exact.engine import Cost, Engine, HaltedError, Node
from sussed._exact.kernels.cache import NO_GUESS
from sussed._exact.kernels.objectives import ANY_TREE
from sussed._exact.kernels.state import IMPOSSIBLE

_FIRST_RATION = 250_000  # units of work, a few milliseconds
_GROWTH = 4  # a search that is begun again repeats some work, so there should be few rounds


def lacks_a_tree(engine: Engine, root: Node, opener: int, work: int) -> bool:
    """Whether no tree starts with this opener. It raises HaltedError after so much `work`."""
    limit = min(engine.work_limit, engine.own_work + work)

    def attempt(node: Node, ration: int, guess: int = NO_GUESS) -> Cost | None:
        try:
            return engine.search(node, opener=guess, objective=ANY_TREE, work=min(ration, limit - engine.own_work))
        except HaltedError:
            if engine.is_stopped or engine.own_work >= limit:
                raise
            return None

    whole = attempt(root, _FIRST_RATION, opener)  # this settles most openers
    if whole is not None:
        return whole.bound == IMPOSSIBLE
    waiting, ration = list(engine.unsolved(root, opener).values()), _FIRST_RATION
    while waiting:
        undecided = []
        for bucket in waiting:
            cost = attempt(bucket, ration)
            if cost is None:
                undecided.append(bucket)
            elif cost.bound == IMPOSSIBLE:
                return True
        waiting, ration = undecided, _GROWTH * ration
    return False
