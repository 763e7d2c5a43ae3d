"""The strategy `random`, which shows what luck alone achieves."""

import random
from collections.abc import Iterator

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Suggestion
from sussed._game.problem import Problem


def by_chance(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """The candidates in a random order. With a seed, a position always gets the same order."""
    rng = random.Random(None if adviser.seed is None else f"{adviser.seed} {problem.rows}")
    words = problem.targets.tolist()
    while words:
        yield Suggestion(problem.words.spelled[words.pop(rng.randrange(len(words)))])
