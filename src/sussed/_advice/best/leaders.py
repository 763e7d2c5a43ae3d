"""Choosing the best guesses by playing them out: many narrowly, and then fewer and fewer more widely."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead
from sussed._advice.best.worth import Ranked, Worth, better_of
from sussed._advice.kernels.plan import LIKELY_ANSWER, RARE_MARGIN
from sussed._game.problem import Problem
from sussed._game.restrictions import without_offence
from sussed._kernels.arrays import Array

USUALLY_SHOWN = 7  # words, which are played out whatever that takes

_RARE_WORDS_TRIED = 10
_KEEP_ONE_IN = 4  # of the words, to go on to the next, wider pass
# A probe takes at least two guesses, so beside a word that takes fewer than this, it is only clutter.
_NO_PROBE_BELOW = 1.7


class Allowance(NamedTuple):
    """How much may be spent on one position."""

    work: int
    nominated: int = 24  # by each kind of sweep
    played: int = 40


def played_out(
    problem: Problem, look_ahead: LookAhead, allowance: Allowance, known_good: Sequence[int]
) -> dict[int, Worth]:
    """The worths of the most promising words. Those that are `known_good` are tried before any nominee."""
    is_welcome = welcome_words(problem)
    may_show = without_offence(problem).is_guess
    nominees = _nominees(problem, look_ahead, allowance, known_good)
    welcome = [word for word in nominees if is_welcome[word]]
    rare = [word for word in nominees if may_show[word] and not is_welcome[word]]

    worths: dict[int, Worth] = {}
    for word in _with_each_kind_early(problem, welcome)[: allowance.played]:
        if len(worths) < USUALLY_SHOWN or look_ahead.work < allowance.work // 3:
            worths[word] = look_ahead.worth(word, NARROW, allowance.work)
    if not worths or min(worth.fines for worth in worths.values()) > RARE_MARGIN:
        worths |= {word: look_ahead.worth(word, NARROW, allowance.work) for word in rare[:_RARE_WORDS_TRIED]}

    kept = len(worths)
    for breadth in (MIDDLING, WIDE):
        kept = max(USUALLY_SHOWN, kept // _KEEP_ONE_IN)
        in_order = [word for word, _ in _in_order(problem, worths)]
        # Rare words do not take the places of familiar ones, which might save the game too on a closer look.
        promising = {*in_order[:kept], *[word for word in in_order if is_welcome[word]][:kept]}
        for word in in_order:
            if word in promising and look_ahead.work < allowance.work:
                worths[word] = better_of(worths[word], look_ahead.worth(word, breadth, allowance.work))
    return worths


def welcome_words(problem: Problem) -> Array:
    """For each word, whether it is offered on its merits alone: it is decent, and familiar or a likely answer."""
    may_show = without_offence(problem).is_guess
    if problem.is_rare is None:
        return may_show
    return np.asarray(may_show & (~problem.is_rare | (problem.chances >= LIKELY_ANSWER)))


def needs_no_probe(problem: Problem, first: Worth) -> bool:
    """Whether, beside this best word, only words that could win are worth showing."""
    return problem.turns == 1 or (first.guesses < _NO_PROBE_BELOW and not first.of_targets.words)


def _nominees(problem: Problem, look_ahead: LookAhead, allowance: Allowance, known_good: Sequence[int]) -> list[int]:
    if problem.turns == 1:
        return [int(word) for word in look_ahead.members[: allowance.played]]
    # The likeliest word is among them, so that there is always one that may be shown.
    nominees = [*known_good, *look_ahead.nominees(allowance.nominated), int(look_ahead.members[0])]
    return list(dict.fromkeys(nominees))


def _with_each_kind_early(problem: Problem, words: list[int]) -> list[int]:
    """The first word that could win and the first probe move to the front, so that a player can choose between them."""
    targets = set(problem.targets.tolist())
    first_target = [word for word in words if word in targets][:1]
    first_probe = [word for word in words if word not in targets][:1]
    return list(dict.fromkeys([*first_target, *first_probe, *words]))


def _in_order(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """A tie goes to a word that could win, and then to a commoner one. On the last turn only the win counts."""
    targets = set(problem.targets.tolist())

    def place(word: int) -> tuple[float, float, bool, float, int]:
        last_risk = worths[word].risk if problem.turns == 1 else 0.0
        return last_risk, worths[word].cost, word not in targets, -problem.weights[word], word

    return [(word, worths[word]) for word in sorted(worths, key=place)]


def worth_offering(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """Best first, less the rare words that save no game, and the probes that nobody needs."""
    ranked, is_welcome = _in_order(problem, worths), welcome_words(problem)
    best_welcome = next((worth for word, worth in ranked if is_welcome[word]), None)

    def saves_the_game(worth: Worth) -> bool:
        if best_welcome is None or problem.turns == 1:
            return best_welcome is None or worth.risk < best_welcome.risk
        return worth.fines < best_welcome.fines and worth.cost < best_welcome.cost - RARE_MARGIN

    ranked = [(word, worth) for word, worth in ranked if is_welcome[word] or saves_the_game(worth)]
    first_word, first = ranked[0]
    if needs_no_probe(problem, first):
        could_win = {first_word, *problem.possible.tolist()}
        return [(word, worth) for word, worth in ranked if word in could_win]
    return ranked
