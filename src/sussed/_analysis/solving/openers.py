"""Openers side by side, each with the least total that can follow it."""

import math
import threading
from collections.abc import Iterable

from sussed._advice.adviser import ADVISER
from sussed._analysis.solving.searching import Goal, Resources, searched_problem, solver_for
from sussed._analysis.solving.solution import Searched
from sussed._errors import InputError, quote, whole_number, word_list
from sussed._exact.checkpoint import position_to_resume
from sussed._exact.engine import useful_turns
from sussed._exact.solver import Rating
from sussed._files import PathLike
from sussed._game import Position, already_won, require_position
from sussed._game.fixed_openers import require_opener
from sussed._results import Result, Watcher


class Opener(Result):
    """If it is `proven`, no tree from it has a smaller total; or, without a total, it has no tree."""

    opener: str
    total: int | None
    mean: float | None
    proven: bool


class Openers(Searched, kw_only=True):
    """`openers` are by rising total, then by spelling. If it is `proven`, so is each, and no opener beats `best`."""

    openers: tuple[Opener, ...]
    best: Opener | None
    proven: bool


def openers(
    position: Position,
    words: Iterable[str] | None = None,
    *,
    top: int = 10,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    checkpoint: PathLike | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Openers:
    """The optimum after each of these words, beside the best opener's; or with no words, the `top` best openers.

    All answers are equally likely. The other options are those of `solve`.
    """
    require_position(position)
    resources = Resources(seconds, stop, checkpoint, scheduler, threads, memory, progress)
    position = position_to_resume(checkpoint, position)
    top, problem = whole_number("top", top), searched_problem(position)
    if position.won:
        raise already_won()
    if not (games := len(problem.candidates)):
        raise InputError(f"no listed answer fits {position.where}", "no_word_fits")
    if problem.turns == 0:
        raise InputError("no turn is left", "game_over")
    named = _checked(position, words)
    # Every total is searched. For named words, a book only spares the search of all openers for the best one.
    booked = ADVISER.books.best_opener(problem) if named else None
    goal = Goal(named=named, among=[booked[0]] if booked else []) if named else Goal(top=top, keeps_ties=True)
    with solver_for(position, goal, resources) as solver:
        found = solver.least_total(useful_turns(problem, problem.turns))

    def described(rating: Rating) -> Opener:
        mean = None if rating.cost is None else rating.cost / games
        return Opener(rating.opener, rating.cost, mean, rating.proven)

    def place(rating: Rating) -> tuple[float, str]:
        return math.inf if rating.cost is None else rating.cost, rating.opener

    in_order = sorted(found.named, key=place) if named else sorted(found.leaders, key=place)[:top]
    best = described(min(found.leaders, key=place)) if found.leaders else None
    is_proven = found.proven and (booked is None or booked[1])
    return Openers(position=position, games=games, openers=tuple(map(described, in_order)), best=best, proven=is_proven)


def _checked(position: Position, words: Iterable[str] | None) -> list[str]:
    """Each word once, as the lists spell it."""
    if words is None:
        return []
    named = list(dict.fromkeys(require_opener(position, word) for word in word_list("words", words)))
    if not named:
        raise InputError("words is empty; give None to rank the best openers", "bad_argument", option="words")
    problem = searched_problem(position)
    for word in named:
        if problem.words.numbers[word] not in problem.playable:
            cause = f"{quote(word)} is not a familiar word, so it cannot be ranked among them"
            raise InputError(cause, "unknown_word", remedy="leave out {vocabulary}", word=word)
    return named
