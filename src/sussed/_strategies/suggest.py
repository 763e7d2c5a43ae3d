"""Finding a strategy by name, and asking it for words."""

import dataclasses
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sussed._errors import InputError, quote
from sussed._game.position import Position, require_position
from sussed._search.survey import parts
from sussed._search.threads import thread_count
from sussed._strategies import letters
from sussed._strategies.best import best
from sussed._strategies.buckets import by_buckets, entropy, expected_size, largest
from sussed._strategies.protocol import Strategy, Suggestion, offered
from sussed._strategies.within_three import within_three


class Builtin(NamedTuple):
    rank: Callable[[Position, int], Iterable[Suggestion]]  # given a position and a thread count
    measure: str  # what its score means


BUILTINS = {
    "best": Builtin(best, "expected guesses"),
    "entropy": Builtin(by_buckets(entropy), "bits"),
    "minimax": Builtin(by_buckets(largest, lowest_first=True), "left at worst"),
    "expected-size": Builtin(by_buckets(expected_size, lowest_first=True), "left on average"),
    "most-parts": Builtin(by_buckets(parts), "buckets"),
    "frequency": Builtin(letters.frequency, "score"),
    "distinct": Builtin(letters.distinct, "score"),
    "positional": Builtin(letters.positional, "score"),
    "dissimilar": Builtin(letters.dissimilar, "cost"),
    "clues": Builtin(letters.clues, "score"),
    "within-three": Builtin(within_three, "won by guess 3"),
    "letter-entropy": Builtin(letters.letter_entropy, "bits"),
}


def suggest(
    position: Position, strategy: str | Strategy = "best", *, top: int = 7, threads: int | None = None
) -> list[Suggestion]:
    """Up to `top` words to play next, best first. There are none if the game is won or no word fits."""
    require_position(position)
    if not isinstance(top, int) or top < 1:
        raise InputError(f"top must be a whole number from 1 up, not {quote(top)}")
    play = find_strategy(strategy, threads)
    if position.won or not len(position._pool):
        return []
    return list(itertools.islice(_checked(play, position), min(top, len(position.lexicon.guesses))))


def find_strategy(strategy: str | Strategy, threads: int | None) -> Strategy:
    """The strategy itself, given it or its name."""
    count = thread_count(threads)
    if callable(strategy):
        return strategy
    if not isinstance(strategy, str) or strategy not in BUILTINS:
        raise InputError(f"there is no strategy called {quote(strategy)}; choose from {', '.join(BUILTINS)}")
    rank = BUILTINS[strategy].rank
    return lambda position: rank(position, count)


def _drawn(strategy: Strategy, position: Position) -> Iterator[str | Suggestion]:
    try:
        yield from offered(strategy(position))
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"the strategy failed {position._where}: {type(error).__name__}: {error}") from error


def _checked(strategy: Strategy, position: Position) -> Iterator[Suggestion]:
    found = False
    for item in _drawn(strategy, position):
        suggestion = item if isinstance(item, Suggestion) else Suggestion(item)
        if reason := position.why_illegal(suggestion.word):
            raise InputError(f"the strategy's word {position._where} cannot be played: {reason}")
        found = True
        yield dataclasses.replace(suggestion, word=position.lexicon._spell(suggestion.word))
    if not found:
        raise InputError(f"the strategy gave no word {position._where}")
