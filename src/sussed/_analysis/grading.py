"""What a guess was worth, beside the best guess of its position."""

import contextlib
import weakref
from typing import NamedTuple

import numpy as np

from sussed._advice.planner import Planner
from sussed._advice.suggest import suggest
from sussed._advice.weighing import likeliest, probes_of
from sussed._exact.engine import Engine, HaltedError, shortlist, table_bytes
from sussed._game.position import Position
from sussed._words.lexicon import Lexicon

_EXACT_WORK = 40_000_000  # about half a second
_MOST_TABLE_BYTES = 100 << 20
_CACHE_BYTES = 32 << 20
_MOST_PLANNED = 3500
_MOST_KNOWN = 20_000


class Comparison(NamedTuple):
    """Expected guesses, this one included."""

    best: str
    with_best: float
    with_guess: float
    exact: bool


_known: weakref.WeakKeyDictionary[Lexicon, dict[object, Comparison]] = weakref.WeakKeyDictionary()


def compare(position: Position, guess: str, threads: int) -> Comparison:
    """Both values are exact, or both are estimates, so that their difference means something.

    They are remembered for as long as the lexicon lives.
    """
    known, key = _known.setdefault(position.lexicon, {}), (position.mode, position.turns, position.rows, guess)
    if (found := known.get(key)) is None:
        if len(known) > _MOST_KNOWN:
            known.clear()
        found = known[key] = _compared(position, guess, threads)
    return found


def _compared(position: Position, guess: str, threads: int) -> Comparison:
    advice = suggest(position, top=1, threads=threads)[0]
    numbers, size = position.lexicon._numbers, len(position._possible)
    if advice.proven and advice.score is not None:
        if guess == advice.word:
            return Comparison(guess, advice.score, advice.score, True)
        if size == 1:
            return Comparison(advice.word, 1.0, 2.0, True)
        if (total := _exact_total(position, guess, threads)) is not None:
            equal = total / size <= advice.score
            return Comparison(guess if equal else advice.word, advice.score, total / size, True)

    words = likeliest(position, position._possible, _MOST_PLANNED)
    probes = np.append(probes_of(position), [numbers[guess], numbers[advice.word]])
    planner = Planner(position, words, probes, threads)
    ours, theirs = planner.worth(numbers[advice.word]), planner.worth(numbers[guess])
    # A guess may save a little on average by risking the limit. It loses no skill, but it is not called best.
    best = guess if theirs.cost <= ours.cost and theirs.guesses <= ours.guesses else advice.word
    forced = len(words) <= 2 and position.turns_left not in (0, 1)
    return Comparison(best, min(ours.guesses, theirs.guesses), theirs.guesses, forced)


def _exact_total(position: Position, guess: str, threads: int) -> int | None:
    """None if the search takes too long, or if the guess has no tree within the limit."""
    if table_bytes(position) > _MOST_TABLE_BYTES:
        return None
    number = position.lexicon._numbers[guess]
    guesses = shortlist(position, threads, np.array([number]))
    engine = Engine(position, guesses, threads=threads, memory=_CACHE_BYTES)
    with contextlib.suppress(HaltedError):
        total, found = engine.search(engine.root, opener=guesses.words.tolist().index(number), work=_EXACT_WORK)
        return None if found is None else total
    return None
