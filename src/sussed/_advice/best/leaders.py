"""The look-ahead's best words: many guesses are played out quickly, and the best of them again with more care."""

import contextlib
import itertools
import threading
from collections.abc import Iterator, Sequence

import numpy as np
from cachetools import LRUCache, cached

from sussed._advice.adviser import USUALLY_SHOWN, Adviser, announce_sample
from sussed._advice.best.guess_worth import Ranked, Worth, better_of, standing
from sussed._advice.best.look_ahead import MIDDLING, NARROW, WIDE, LookAhead, likeliest, over_all_words, probes_of
from sussed._advice.best.rescue import rescued
from sussed._advice.kernels.plan import RARE_MARGIN
from sussed._game import Grade, Obscurity, Problem
from sussed._kernels.arrays import Numbers

_NEGLIGIBLE = 0.01  # of the weight
_PLENTY_OF_TURNS, _PLENTY_OF_PROBES = 5, 2000
_CAREFUL = 8  # times the work: a word that is begun is played out with care until then
_LEAST_AMONG_MANY = 5  # words that are played out on a later row, with too many words to play for them all
_RARE_WORDS_TRIED = 10
_KEEP_ONE_IN = 4  # of the words, to go on to the next, wider pass
# A probe takes at least two guesses, so beside a word that takes fewer than this, it is only clutter.
_NO_PROBE_BELOW = 1.7

# The latest look-ahead of a first row, and that of a later one, each beside what it was made for.
_spare: dict[bool, tuple[object, LookAhead]] = {}


@cached(LRUCache(200), lambda problem, adviser: (problem.key, adviser.key), threading.Lock())
def top_words(problem: Problem, adviser: Adviser) -> Ranked:
    """The words that are worth offering, best first. The latest are kept, as a review asks again for them."""
    with borrowed_look_ahead(problem, adviser) as look_ahead:
        worths = _played_out(problem, look_ahead, adviser)
        ranked = _worth_offering(problem, worths | rescued(problem, worths, look_ahead, adviser))
    if look_ahead.holds_nearly_all:
        return ranked
    if not problem.is_weighted:  # with weights, the likeliest words are no mere sample
        announce_sample(len(look_ahead.members), len(problem.possible))
    return over_all_words(problem, ranked, adviser.runner)


@contextlib.contextmanager
def borrowed_look_ahead(problem: Problem, adviser: Adviser) -> Iterator[LookAhead]:
    """One that is as good as new. A review needs the advice's again, and that of the first row for game after game."""
    wanted, is_first_row = (problem.key, adviser.key), not problem.rows
    made_for, look_ahead = _spare.pop(is_first_row, (None, None))  # taken out, so that no other thread has it
    if look_ahead is None or made_for != wanted:
        look_ahead = new_look_ahead(problem, adviser)
    look_ahead.start_afresh(adviser.runner)
    yield look_ahead
    _spare[is_first_row] = wanted, look_ahead


def new_look_ahead(problem: Problem, adviser: Adviser, also: Sequence[int] = ()) -> LookAhead:
    """If too many words are possible, the likeliest stand for them. `also` are further words to ask about."""
    most, probes = adviser.budgets.planned_words_in(problem), probes_of(problem)
    # Obscure words take most of the work, and change little while turns are plenty and any guess is legal.
    is_roomy = problem.mode == "normal" and (not problem.turns or problem.turns >= _PLENTY_OF_TURNS)
    if is_roomy and len(problem.possible) > (least := adviser.budgets.obscure_planned_within):
        most = min(most, max(least, len(problem.possible) - _count_negligible(problem)))
        probes = _best_known(problem, probes)
    asked = np.array([*also, *adviser.books.openers(problem)], np.intp)
    return LookAhead(problem, likeliest(problem, problem.possible, most), np.append(probes, asked), adviser.runner)


def _best_known(problem: Problem, probes: Numbers) -> Numbers:
    """The familiar probes; less the uncommon ones, if plenty remain."""
    if problem.obscurity is None:
        return probes
    obscurity = problem.obscurity[probes]
    is_well_known = obscurity < Obscurity.UNCOMMON
    return probes[is_well_known if is_well_known.sum() >= _PLENTY_OF_PROBES else obscurity < Obscurity.RARE]


def _count_negligible(problem: Problem) -> int:
    """How many possible words, other than targets, hardly weigh anything together."""
    others = np.setdiff1d(problem.possible, problem.targets, assume_unique=True)
    return int(np.count_nonzero(np.sort(problem.chances[others]).cumsum() < _NEGLIGIBLE))


def needs_no_probe(problem: Problem, first: Worth) -> bool:
    """Whether, beside this best word, only words that could win are worth showing."""
    return problem.turns == 1 or (first.guesses < _NO_PROBE_BELOW and not first.of_targets.words)


def _played_out(problem: Problem, look_ahead: LookAhead, adviser: Adviser) -> dict[int, Worth]:
    """The worths of the most promising words: many are played out narrowly, then fewer and fewer more widely."""
    budgets, work = adviser.budgets, adviser.budgets.look_ahead_work
    familiar = _nominees(problem, look_ahead, adviser, rare=False)
    worths: dict[int, Worth] = {}
    is_among_many = problem.rows and len(look_ahead.members) < len(problem.possible)
    least = _LEAST_AMONG_MANY if is_among_many else USUALLY_SHOWN
    for word in _with_each_kind_early(problem, familiar)[: budgets.played_guesses]:
        if len(worths) < least or look_ahead.work < work // 3:
            worths[word] = look_ahead.worth(word, NARROW, _CAREFUL * work)
    if not worths or min(worth.fines for worth in worths.values()) > RARE_MARGIN:
        rare = _nominees(problem, look_ahead, adviser, rare=True)[:_RARE_WORDS_TRIED]
        worths |= {word: look_ahead.worth(word, NARROW, _CAREFUL * work) for word in rare}

    kept = len(worths)
    for breadth in (MIDDLING, WIDE):
        kept = max(USUALLY_SHOWN, kept // _KEEP_ONE_IN)
        in_order = [word for word, _ in _in_order(problem, worths)]
        # Rare words do not take the places of familiar ones, which might save the game too on a closer look.
        promising = {*in_order[:kept], *[word for word in in_order if word in familiar][:kept]}
        for word in in_order:
            if word in promising and look_ahead.work < work:
                worths[word] = better_of(worths[word], look_ahead.worth(word, breadth, _CAREFUL * work))
    return worths


def _nominees(problem: Problem, look_ahead: LookAhead, adviser: Adviser, *, rare: bool) -> list[int]:
    """The familiar words that are worth playing out, or the rare ones, most promising first."""
    members = look_ahead.members[problem.grades[look_ahead.members] != Grade.IMPOLITE]
    words = members[: adviser.budgets.played_guesses].tolist()
    if problem.turns != 1:  # the likeliest word is among them, so that there is always one that may be shown
        nominated = look_ahead.nominees(adviser.budgets.nominated_guesses, with_rare=rare)
        words = list(dict.fromkeys([*adviser.books.openers(problem), *nominated, words[0]]))
    grades = problem.grades[words]
    return list(itertools.compress(words, grades == Grade.RARE if rare else grades < Grade.RARE))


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
        return last_risk, standing(problem, word, worths[word]), word not in targets, -problem.weights[word], word

    return [(word, worths[word]) for word in sorted(worths, key=place)]


def _worth_offering(problem: Problem, worths: dict[int, Worth]) -> Ranked:
    """Best first, less the rare words that save no game, and the probes that nobody needs."""
    ranked, is_familiar = _in_order(problem, worths), problem.grades < Grade.RARE
    best_familiar = next((worth for word, worth in ranked if is_familiar[word]), None)

    def saves_the_game(worth: Worth) -> bool:
        if best_familiar is None:
            return True
        if problem.turns == 1:
            return worth.risk < best_familiar.risk
        return worth.fines < best_familiar.fines and worth.cost < best_familiar.cost - RARE_MARGIN

    ranked = [(word, worth) for word, worth in ranked if is_familiar[word] or saves_the_game(worth)]
    first_word, first = ranked[0]
    if needs_no_probe(problem, first):
        could_win = {first_word, *problem.possible.tolist()}
        return [(word, worth) for word, worth in ranked if word in could_win]
    return ranked
