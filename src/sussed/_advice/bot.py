"""A strategy playing one whole game against the referee, and the shortest way to beat a referee that dodges."""

import math
from collections.abc import Callable

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic.by_buckets import largest_size, parts
from sussed._advice.protocol import Strategy
from sussed._advice.strategies import problem_for, ranking
from sussed._errors import InputError
from sussed._game import Grade, Problem, Row
from sussed._game.fixed_openers import require_opener
from sussed._game.referee import Referee, dodging_colours
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.judging import Buckets, Targets, measure_guesses
from sussed._kernels.runner import Runner
from sussed._results import Result
from sussed._sentences import advice as say

_MOST_GUESSES = 1000

_NARROW_BEAM, _WIDE_BEAM = 8, 64
_MOST_PAIRS = 1_000_000_000  # of guess and answer: a few seconds for each pass over them


class BotRow(Result):
    guess: str
    colours: str  # commas separate the boards'
    remaining: int  # the words that are still played for


class BotGame(Result):
    """`proven` says that the adversary cannot be beaten sooner."""

    answer: str
    rows: list[BotRow]
    won: bool
    proven: bool


def bot_game(
    referee: Referee, strategy: str | Strategy, opener: str | None, adviser: Adviser, played: Callable[[BotRow], None]
) -> BotGame:
    """The bot plays on past the limit, to show how it would have ended. `played` is told of each row."""
    planned = [require_opener(referee.position, opener)] if opener else []
    rows, proven = list[BotRow](), False
    while not referee.boards.won:
        if len(rows) > _MOST_GUESSES:
            cause = f"the strategy makes no progress: it has not won in {_MOST_GUESSES} guesses"
            raise InputError(cause, "strategy_failed")
        if not planned and referee.adversary and strategy == "best":
            guesses, proven = shortest_win(problem_for(referee.position, "best"), adviser.runner)
            planned = list(guesses)
        referee.play(planned.pop(0) if planned else next(ranking(referee.boards, strategy, adviser)).word)
        guess, colours = referee.boards.joined_rows[-1]
        remaining = sum(len(position.problem.targets) for position in referee.boards.unsolved) or 1
        rows.append(BotRow(guess, colours, remaining))
        played(rows[-1])
    limit = referee.position.turns
    return BotGame(referee.secret, rows, won=not limit or len(rows) <= limit, proven=proven)


def shortest_win(problem: Problem, runner: Runner) -> tuple[tuple[str, ...], bool]:
    """The guesses that beat a host who keeps the largest bucket, as in Absurdle, and whether no fewer can.

    It searches with a beam of the smallest buckets, and with a wider one unless the win meets a lower bound.
    """
    if len(problem.targets) * len(problem.playable) > _MOST_PAIRS:
        raise InputError(say.too_long_for_shortest_win(), "too_large", remedy=say.name_another_strategy)
    if len(problem.targets) == 1:
        return problem.words.spelling(problem.targets), True
    words = _by_preference(problem, problem.playable)  # the bound must hold for all words
    kept, buckets = measure_guesses(problem.tiles, Targets(problem.targets), words, _largest_and_parts, runner).T
    # No later guess has more buckets than the best has now, and the host keeps at least an even share.
    left, least = int(kept.min()), 2
    while left > 1:
        left, least = math.ceil(left / max(2, int(buckets.max()))), least + 1
    in_order = words[np.argsort(kept, kind="stable")]
    openers = in_order[np.isin(in_order, _offered(problem))].tolist()
    guesses = _beam(problem, openers[:_NARROW_BEAM], runner)
    if len(guesses) > least:
        guesses = min(guesses, _beam(problem, openers[:_WIDE_BEAM], runner), key=len)
    return guesses, len(guesses) <= least


def _beam(start: Problem, openers: list[int], runner: Runner) -> tuple[str, ...]:
    breadth = max(_NARROW_BEAM, len(openers))
    moves = [(start, opener) for opener in openers]
    while True:
        beam = [_dodged(problem, word) for problem, word in moves]
        if done := next((problem for problem in beam if len(problem.targets) == 1), None):
            return (*(row.guess for row in done.rows[len(start.rows) :]), *start.words.spelling(done.targets))
        distinct = {problem.targets.tobytes(): problem for problem in reversed(beam)}
        options = []
        for rank, problem in enumerate(distinct.values()):
            words = _by_preference(problem, _offered(problem))
            kept = measure_guesses(problem.tiles, Targets(problem.targets), words, largest_size, runner)
            options += [(kept[at], -rank, words[at], problem) for at in np.argsort(kept, kind="stable")[:breadth]]
        options.sort(key=lambda option: option[:2])  # the fewest words kept, and then by the place in the beam
        moves = [(problem, word) for _, _, word, problem in options[:breadth]]


def _dodged(problem: Problem, word: int) -> Problem:
    guess = problem.words.spelled[word]
    return problem.after(Row(guess, dodging_colours(problem, guess)))


def _offered(problem: Problem) -> Numbers:
    """The words that the bot would suggest. If no target is among them, all targets are, so that every game ends."""
    familiar = np.flatnonzero(problem.grades < Grade.RARE)
    return familiar if np.isin(problem.targets, familiar).any() else np.union1d(familiar, problem.targets)


def _by_preference(problem: Problem, words: Numbers) -> Numbers:
    """Common words first, so that they win ties."""
    return words[np.argsort(-problem.weights[words], kind="stable")]


def _largest_and_parts(buckets: Buckets) -> Array:
    return np.column_stack([largest_size(buckets), parts(buckets)])
