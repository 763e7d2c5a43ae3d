"""Asking the exact search about the targets that the look-ahead loses.

The look-ahead tries few guesses, so it may miss the only way to win every target. That is common in hard mode, where
the safe guess is often a dull one.
"""

import contextlib
import itertools
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import USUALLY_SHOWN, Adviser
from sussed._advice.best.guess_worth import Worth
from sussed._advice.best.look_ahead import MIDDLING, LookAhead
from sussed._advice.best.prover import Prover
from sussed._exact.engine import HaltedError
from sussed._game import Grade, Problem


def rescued(problem: Problem, worths: dict[int, Worth], look_ahead: LookAhead, adviser: Adviser) -> dict[int, Worth]:
    """New worths for the words, among these or beside them, that lose fewer targets than the look-ahead found."""
    budgets, by_speed = adviser.budgets, sorted(worths, key=lambda word: worths[word].with_every_target_won().cost)
    is_in_doubt = any(worths[word].of_targets.words for word in by_speed[:USUALLY_SHOWN])
    if not is_in_doubt or problem.turns == 1:
        return {}

    def worth_of(word: int) -> Worth:
        return worths.get(word) or look_ahead.worth(word, MIDDLING, look_ahead.work + budgets.comparison_work)

    safe = [word for word in by_speed if not worths[word].of_targets.words]
    if (booked := adviser.books.safe_move(problem)) is not None and booked in look_ahead.guesses:
        safe.append(booked)
    if len(problem.targets) > budgets.guarded_targets:
        return {word: worth_of(word).with_every_target_won() for word in safe}

    prover = Prover(replace(problem, guesses=np.sort(look_ahead.guesses)), adviser, by_speed)
    better = {word: worth_of(word).with_every_target_won() for word in _safe_words(prover, by_speed, safe)}
    if can_count_losses(problem):
        unsafe = sorted(worths.keys() - better.keys(), key=lambda word: (worths[word].cost, word))
        # With no safe word, the search also names the one that loses fewest.
        asked = [*([] if better else [None]), *unsafe[:USUALLY_SHOWN]]
        for word, count in prover.fewest_losses(asked, budgets.guard_work):
            better[word] = worth_of(word).losing_targets(count)
    return better


def can_count_losses(problem: Problem) -> bool:
    """The search counts lost targets, which gives the least risk only if they are equally likely."""
    return problem.turns != 1 and not np.ptp(problem.weights[problem.targets])


def _safe_words(prover: Prover, by_speed: list[int], known_safe: list[int]) -> list[int]:
    """Words that lose no target. The quickest are tried, and then others until a safe one is familiar."""
    safe, budgets = list(known_safe), prover.adviser.budgets
    with contextlib.suppress(HaltedError):
        if not safe:
            if (found := prover.safe_guess(budgets.rescue_work)) is None:
                return []
            safe.append(found)
        engine, is_familiar = prover.engine, prover.problem.grades < Grade.RARE
        limit = engine.work + budgets.guard_work
        untried = (word for word in engine.guesses.words.tolist() if is_familiar[word] and word not in by_speed)
        for place, word in enumerate(itertools.chain(by_speed, untried)):
            if place >= USUALLY_SHOWN and is_familiar[safe].any():
                break
            if word not in safe and prover.safe_guess(limit - engine.work, word) is not None:
                safe.append(word)
    return safe
