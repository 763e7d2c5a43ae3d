"""Making sure of a win. The look-ahead tries few guesses, so it may miss the only way to win every target.

That is common in hard mode, where the safe guess is often a dull one. The exact search misses none.
"""

import contextlib
import itertools
from dataclasses import replace

from sussed._advice.adviser import Adviser
from sussed._advice.best.leaders import USUALLY_SHOWN
from sussed._advice.best.look_ahead import MIDDLING, LookAhead, probes_of
from sussed._advice.best.proving import Prover
from sussed._advice.best.worth import Worth
from sussed._exact.engine import HaltedError
from sussed._game.problem import Grade, Problem


def guarded(problem: Problem, worths: dict[int, Worth], look_ahead: LookAhead, adviser: Adviser) -> dict[int, Worth]:
    """The worths, with no target lost for each word that the search proves safe. If none is, a safe word is added."""
    worths, budgets = dict(worths), adviser.budgets
    by_speed = sorted(worths, key=lambda word: worths[word].with_every_target_won().cost)
    is_in_doubt = any(worths[word].of_targets.words for word in by_speed[:USUALLY_SHOWN])
    if not is_in_doubt or problem.turns == 1 or len(problem.targets) > budgets.guarded_targets:
        return worths
    known_safe = [word for word in by_speed if not worths[word].of_targets.words]
    for word in _safe_words(problem, by_speed, known_safe, adviser):
        worth = worths.get(word) or look_ahead.worth(word, MIDDLING, look_ahead.work + budgets.comparison_work)
        worths[word] = worth.with_every_target_won()
    return worths


def _safe_words(problem: Problem, by_speed: list[int], known_safe: list[int], adviser: Adviser) -> list[int]:
    """Those known, and those found while the work lasts: among the quickest, and then until one is familiar."""
    prover = Prover(replace(problem, guesses=probes_of(problem, by_speed)), adviser, by_speed)
    is_familiar, safe = problem.grades < Grade.RARE, list(known_safe)
    with contextlib.suppress(HaltedError):
        if not safe:
            if (found := prover.safe_guess(adviser.budgets.rescue_work)) is None:
                return []
            safe.append(found)
        limit = prover.work + adviser.budgets.guard_work
        untried = (word for word in prover.shortlist() if is_familiar[word] and word not in by_speed)
        for place, word in enumerate(itertools.chain(by_speed, untried)):
            has_enough = place >= USUALLY_SHOWN and is_familiar[safe].any()
            if has_enough:
                break
            if word not in safe and prover.is_safe(word, limit - prover.work):
                safe.append(word)
    return safe
