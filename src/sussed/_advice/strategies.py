"""Finding a strategy by name, and asking it for words."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sussed._advice.adversary import quickest_words
from sussed._advice.adviser import Adviser
from sussed._advice.best.several_boards import for_boards
from sussed._advice.best.strategy import best
from sussed._advice.classic import by_letters
from sussed._advice.classic.by_buckets import by_buckets, entropy, expected_size, largest_size, parts, within_three
from sussed._advice.protocol import Strategy, Suggestion, offered
from sussed._errors import InputError, quote
from sussed._game import Boards, Obscurity, Position, Problem, as_boards
from sussed._sentences import Sentence, advice as say, with_commas


class Builtin(NamedTuple):
    rank: Callable[[Problem, Adviser], Iterable[Suggestion]]
    measure: Sentence  # what its score means


def _by_chance(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """The candidates in a random order, to show what luck alone achieves. A seed gives a position one order."""
    rng = random.Random(None if adviser.seed is None else f"{adviser.seed} {problem.rows}")
    words = problem.targets.tolist()
    while words:
        yield Suggestion(problem.words.spelled[words.pop(rng.randrange(len(words)))])


BUILTINS = {
    "best": Builtin(best, say.expected_guesses),
    "entropy": Builtin(partial(by_buckets, entropy), say.bits),
    "minimax": Builtin(partial(by_buckets, largest_size, lowest_first=True), say.left_at_worst),
    "expected-size": Builtin(partial(by_buckets, expected_size, lowest_first=True), say.left_on_average),
    "most-parts": Builtin(partial(by_buckets, parts), say.buckets),
    "frequency": Builtin(by_letters.frequency, say.score),
    "distinct": Builtin(by_letters.distinct, say.score),
    "positional": Builtin(by_letters.positional, say.score),
    "dissimilar": Builtin(by_letters.dissimilar, say.cost),
    "clues": Builtin(by_letters.clues, say.score),
    "within-three": Builtin(within_three, say.won_by_third_guess),
    "letter-entropy": Builtin(by_letters.letter_entropy, say.bits),
    "random": Builtin(_by_chance, say.score),
}


def strategies() -> list[str]:
    """The names of the built-in strategies."""
    return list(BUILTINS)


def measure_of(strategy: str | Strategy, *, adversary: bool = False) -> str:
    """What its scores mean."""
    if adversary and strategy == "best":
        return say.guesses_to_win()
    return BUILTINS[strategy].measure() if isinstance(strategy, str) else say.score()


def require_strategy(strategy: object) -> None:
    """Refuse anything but a function, a tree or a built-in's name."""
    if not callable(strategy) and not (isinstance(strategy, str) and strategy in BUILTINS):
        cause = say.unknown_strategy(name=quote(strategy), choices=with_commas(BUILTINS))
        if not isinstance(strategy, str):
            cause = f"a strategy is a name, a function or a Tree, such as a solution's `tree`, not {quote(strategy)}"
        raise InputError(cause, "unknown_strategy", strategy=str(strategy))


def ranking(
    boards: Boards, strategy: str | Strategy, adviser: Adviser, *, as_published: bool = False
) -> Iterator[Suggestion]:
    """The strategy's words, worked out as they are drawn. One that knows a single board plays the most nearly done.

    Offensive words are left out. Published totals and proven optima use all words, and `as_published` keeps to them.
    With `as_published`, an adversary is ignored.
    """
    require_strategy(strategy)
    if not (unsolved := boards.unsolved):
        return iter(())
    if strategy == "best" and len(unsolved) > 1:
        problems = [problem_for(position, "best") for position in unsolved]
        return _politely(for_boards(problems, boards.turns_left, adviser), unsolved)
    position = nearest_to_done(unsolved)
    if callable(strategy):
        return _checked(strategy, position)
    problem = problem_for(position, strategy)
    if strategy == "best" and position.adversary and not as_published:
        return _politely(quickest_words(problem, adviser.runner), unsolved)
    suggestions = iter(BUILTINS[strategy].rank(problem, adviser))
    has_published_figures = strategy != "best" or not (problem.is_weighted or problem.prefers_familiar)
    return suggestions if as_published and has_published_figures else _politely(suggestions, unsolved)


def problem_for(position: Position, strategy: str) -> Problem:
    """The position's problem in the vocabulary that was asked for.

    By default, `best` keeps to familiar words in the bundled games that people play, which are those with weights.
    """
    if position.lacks_first_letter:
        cause = say.needs_first_letter(game=position.game.title)
        raise InputError(cause, "bad_argument", remedy=say.give_first_letter, option="first_letter")
    lexicon, problem = position.lexicon, position.problem
    is_for_people = strategy == "best" and lexicon.is_bundled and lexicon.has_weights
    if (position.vocabulary or ("familiar" if is_for_people else "all")) == "all":
        return problem
    if strategy == "best":  # it may play a rare word that is the likely answer or saves the game
        return position.preferring_familiar
    return replace(problem, guesses=problem.guesses[lexicon.obscurity[problem.guesses] < Obscurity.RARE])


def first_choice(game: Position | Boards, strategy: str | Strategy, adviser: Adviser) -> str:
    """The word that the strategy plays when it is measured. Some word must fit."""
    return next(ranking(as_boards(game), strategy, adviser, as_published=True)).word


def nearest_to_done(boards: list[Position]) -> Position:
    return min(boards, key=lambda position: len(position.problem.targets))


def _politely(suggestions: Iterable[Suggestion], boards: list[Position]) -> Iterator[Suggestion]:
    """Each word once, and an offensive one only when nothing else can be a board's answer."""
    shown = set[str]()
    for each in suggestions:
        if each.word not in shown and any(board.problem.may_show(each.word) for board in boards):
            shown.add(each.word)
            yield each
    if not shown:  # the strategy plays for a listed answer alone, and other words fit too
        yield Suggestion(boards[0].presentable[0])


def _checked(strategy: Strategy, position: Position) -> Iterator[Suggestion]:
    """A user's strategy, whose words must be legal."""
    found = False
    for item in _drawn(strategy, position):
        suggestion = item if isinstance(item, Suggestion) else Suggestion(item)
        try:
            word = position.require_legal(suggestion.word)
        except InputError as error:
            cause = f"the strategy's word {position.where} cannot be played: {error}"
            raise InputError(cause, "strategy_failed", word=str(suggestion.word)) from None
        found = True
        yield replace(suggestion, word=word)
    if not found:
        raise InputError(f"the strategy gave no word {position.where}", "strategy_failed")


def _drawn(strategy: Strategy, position: Position) -> Iterator[str | Suggestion]:
    try:
        yield from offered(strategy(position))
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
        raise InputError(f"the strategy failed {position.where}: {kind}{error}", "strategy_failed") from error
