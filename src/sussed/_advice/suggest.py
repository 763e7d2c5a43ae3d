"""A strategy's best words, each with its chance of winning and its worst case."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sussed._advice.adviser import ADVISER, Adviser
from sussed._advice.by_buckets import largest_size
from sussed._advice.protocol import Strategy, Suggestion
from sussed._advice.strategies import ranking
from sussed._errors import whole_number
from sussed._game.boards import Boards, as_boards
from sussed._game.position import Position
from sussed._game.problem import Problem
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.tally import measure_guesses
from sussed._kernels.targets import Targets

_MANY_WORDS = 100  # from about here, a kernel is worth loading to find their largest buckets


def suggest(
    position: Position | Boards, strategy: str | Strategy = "best", *, top: int = 7, threads: int | None = None
) -> list[Suggestion]:
    """Up to `top` words to play next, best first. There are none if the game is won or no word fits."""
    boards, adviser = as_boards(position), ADVISER.using(threads)
    top = whole_number("top", top)
    return described(boards, first_of(ranking(boards, strategy, adviser), top, boards), adviser)


def first_of(ranked: Iterator[Suggestion], top: int, boards: Boards) -> list[Suggestion]:
    """A user's strategy may go on for ever, so no more are drawn than there are words."""
    return list(itertools.islice(ranked, min(top, len(boards.lexicon.guesses))))


def described(boards: Boards, suggestions: list[Suggestion], adviser: Adviser) -> list[Suggestion]:
    """Each with its chance of winning a board, and its largest bucket on any."""
    words = np.array([boards.lexicon.words.numbers[each.word] for each in suggestions], np.int64)
    miss, worst, is_target = np.ones(len(words)), np.zeros(len(words), np.int64), np.zeros(len(words), np.bool_)
    for position in boards.unsolved:
        problem = position.problem
        shares = problem.weights[words] / problem.weights[problem.possible].sum()
        miss *= 1 - shares * np.isin(words, problem.possible, kind="table")
        is_target |= np.isin(words, problem.targets, kind="table")
        worst = np.maximum(worst, _most_left(problem, words, adviser))
    figures = zip(suggestions, miss.tolist(), worst.tolist(), is_target.tolist(), strict=True)
    return [
        replace(each, chance=round(1 - miss, 9), worst=worst, candidate=wins) for each, miss, worst, wins in figures
    ]


def _most_left(problem: Problem, words: Numbers, adviser: Adviser) -> Array:
    """For each word, the size of its largest bucket but the winning one."""
    if len(words) >= _MANY_WORDS and len(problem.targets) > 1:  # among several targets, some bucket is not won
        return measure_guesses(problem.tiles, Targets(problem.targets), words, largest_size, adviser.runner)
    adviser.runner.tick()
    partitions = map(problem.partition, problem.words.spelling(words))
    return np.array([max(partition.unsolved.values(), default=0) for partition in partitions], np.int64)
