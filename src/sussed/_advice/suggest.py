"""Finding a strategy by name, and asking it for words."""

import dataclasses
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sussed._advice import letters
from sussed._advice.best import best
from sussed._advice.buckets import by_buckets, entropy, expected_size, largest
from sussed._advice.protocol import Strategy, Suggestion, offered
from sussed._advice.several import for_boards
from sussed._advice.within_three import within_three
from sussed._errors import InputError, quote, require_count
from sussed._game.boards import Boards, as_boards
from sussed._game.buckets import chance_of, unsolved_sizes
from sussed._game.position import Position
from sussed._kernels.runner import thread_count
from sussed._kernels.survey import parts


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
    position: Position | Boards, strategy: str | Strategy = "best", *, top: int = 7, threads: int | None = None
) -> list[Suggestion]:
    """Up to `top` words to play next, best first. There are none if the game is won or no word fits."""
    boards = as_boards(position)
    require_count("top", top)
    found = itertools.islice(ranking(boards, strategy, threads), min(top, len(boards.lexicon.guesses)))
    return [described(boards, each) for each in found]


def ranking(
    boards: Boards, strategy: str | Strategy, threads: int | None, *, as_published: bool = False
) -> Iterator[Suggestion]:
    """The strategy's words, worked out as they are drawn. One that knows a single board plays the most nearly done.

    Offensive words are left out. Published totals and proven optima use all words, and `as_published` keeps to them.
    """
    play, waiting = find_strategy(strategy, threads), boards._waiting
    if not waiting:
        return iter(())
    if strategy == "best" and len(waiting) > 1:
        return _politely(for_boards(boards, thread_count(threads)), waiting)
    ranked = _checked(play, min(waiting, key=lambda position: len(position._pool)))
    has_figures = strategy != "best" or not boards.lexicon._weighted
    return ranked if callable(strategy) or (as_published and has_figures) else _politely(ranked, waiting)


def first_choice(game: Position | Boards, strategy: str | Strategy, threads: int | None) -> str:
    """The word that the strategy plays when it is measured. Some word must fit."""
    return next(ranking(as_boards(game), strategy, threads, as_published=True)).word


def described(boards: Boards, suggestion: Suggestion) -> Suggestion:
    """With its chance of winning a board, and its largest bucket on any."""
    word, miss, worst = suggestion.word, 1.0, 0
    for position in boards._waiting:
        miss *= 1 - chance_of(position, word)
        worst = max(worst, max(unsolved_sizes(position, word), default=0))
    return dataclasses.replace(suggestion, chance=round(1 - miss, 9), worst=worst)


def find_strategy(strategy: str | Strategy, threads: int | None) -> Strategy:
    """The strategy itself, given it or its name."""
    count = thread_count(threads)
    if callable(strategy):
        return strategy
    if not isinstance(strategy, str) or strategy not in BUILTINS:
        raise InputError(f"there is no strategy called {quote(strategy)}; choose from {', '.join(BUILTINS)}")
    rank = BUILTINS[strategy].rank
    return lambda position: rank(position, count)


def _politely(suggestions: Iterable[Suggestion], boards: list[Position]) -> Iterator[Suggestion]:
    """Each word once, and an offensive one only when nothing else can be a board's answer."""
    lexicon, shown = boards[0].lexicon, set[str]()
    needed = {word for each in boards if lexicon._is_offensive[each._fitting].all() for word in each.remaining}
    for each in suggestions:
        if each.word not in shown and (each.word in needed or not lexicon._is_offensive[lexicon._numbers[each.word]]):
            shown.add(each.word)
            yield each
    if not shown:  # the strategy plays for a listed answer alone, and other words fit too
        yield Suggestion(boards[0]._presentable[0])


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
