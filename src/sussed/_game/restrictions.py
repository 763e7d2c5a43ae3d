"""What a player wants left out or marked down. Each is one function from a problem to a problem."""

from dataclasses import replace

import numpy as np

from sussed._game.problem import Problem, targets_among
from sussed._kernels.arrays import Array


def without_refused(problem: Problem, is_refused: Array) -> Problem:
    """Words that the real game would not take are neither guesses nor answers."""
    fitting, is_answer = problem.fitting[~is_refused[problem.fitting]], problem.is_answer & ~is_refused
    guesses = problem.guesses[~is_refused[problem.guesses]]
    targets = targets_among(fitting, is_answer)
    return replace(problem, is_answer=is_answer, fitting=fitting, targets=targets, guesses=guesses)


def within_vocabulary(problem: Problem, is_known: Array) -> Problem:
    """Only known words are guesses. Any word may still be the answer, and be played when it is a target."""
    return replace(problem, guesses=problem.guesses[is_known[problem.guesses]])


def preferring_familiar(problem: Problem, is_rare: Array) -> Problem:
    """Rare words stay legal, so that the look-ahead can play one that is the likely answer or saves the game."""
    return replace(problem, is_rare=is_rare)


def marked_down(problem: Problem, is_marked: Array, share: float) -> Problem:
    """These words keep only this share of their weight. It must be over 0: none is ruled out."""
    return replace(problem, weights=np.where(is_marked, problem.weights * share, problem.weights))
