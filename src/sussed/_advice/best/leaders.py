"""Choosing the best guesses by playing them out: many narrowly, and then fewer and fewer more widely."""

from collections.abc import Sequence
from typing import NamedTuple

from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead
from sussed._advice.best.worth import Ranked, Worth, better_of
from sussed._advice.kernels.plan import RARE_MARGIN
from sussed._game.problem import Grade, Problem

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
    nominees, grades = _nominees(problem, look_ahead, allowance, known_good), problem.grades
    familiar = [word for word in nominees if grades[word] < Grade.RARE]
    rare = [word for word in nominees if grades[word] == Grade.RARE]

    worths: dict[int, Worth] = {}
    for word in _with_each_kind_early(problem, familiar)[: allowance.played]:
        if len(worths) < USUALLY_SHOWN or look_ahead.work < allowance.work // 3:
            worths[word] = look_ahead.worth(word, NARROW, allowance.work)
    if not worths or min(worth.fines for worth in worths.values()) > RARE_MARGIN:
        worths |= {word: look_ahead.worth(word, NARROW, allowance.work) for word in rare[:_RARE_WORDS_TRIED]}

    kept = len(worths)
    for breadth in (MIDDLING, WIDE):
        kept = max(USUALLY_SHOWN, kept // _KEEP_ONE_IN)
        in_order = [word for word, _ in _in_order(problem, worths)]
        # Rare words do not take the places of familiar ones, which might save the game too on a closer look.
        promising = {*in_order[:kept], *[word for word in in_order if word in familiar][:kept]}
        for word in in_order:
            if word in promising and look_ahead.work < allowance.work:
                worths[word] = better_of(worths[word], look_ahead.worth(word, breadth, allowance.work))
    return worths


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
    ranked, is_familiar = _in_order(problem, worths), problem.grades < Grade.RARE
    best_familiar = next((worth for word, worth in ranked if is_familiar[word]), None)

    def saves_the_game(worth: Worth) -> bool:
        if best_familiar is None or problem.turns == 1:
            return best_familiar is None or worth.risk < best_familiar.risk
        return worth.fines < best_familiar.fines and worth.cost < best_familiar.cost - RARE_MARGIN

    ranked = [(word, worth) for word, worth in ranked if is_familiar[word] or saves_the_game(worth)]
    first_word, first = ranked[0]
    if needs_no_probe(problem, first):
        could_win = {first_word, *problem.possible.tolist()}
        return [(word, worth) for word, worth in ranked if word in could_win]
    return ranked
