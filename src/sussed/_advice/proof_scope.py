"""What the word "proven" covers, beside a suggestion."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from sussed._game.clues import Mode
from sussed._game.problem import Problem
from sussed._results import Result
from sussed._sentences import advice as say

Vocabulary = Literal["all", "decent", "familiar"]  # "decent" is all but the offensive and the doubtful words

_AMONG = {"all": say.proven_among_all, "decent": say.proven_among_decent, "familiar": say.proven_among_familiar}
_WITHIN_TURNS = {"normal": say.in_normal_mode, "hard": say.in_hard_mode, "strict": say.in_strict_mode}
_UNLIMITED = {
    "normal": say.unlimited_in_normal_mode,
    "hard": say.unlimited_in_hard_mode,
    "strict": say.unlimited_in_strict_mode,
}


@dataclass(frozen=True)
class Scope(Result):
    """No play that keeps to the `vocabulary`, and wins in time for each of so many `answers`, has a smaller mean.

    Those are the listed answers that fit if it is `listed_only`, and otherwise all the words that fit. In a `weighted`
    mean, each counts by its weight. It holds in this `mode`, with so many turns left, where None is no limit.
    """

    vocabulary: Vocabulary
    answers: int
    listed_only: bool
    weighted: bool
    mode: Mode
    turns_left: int | None

    @property
    def summary(self) -> str:
        """The claim, in words."""
        if self.listed_only:
            over = say.over_weighted_answers if self.weighted else say.over_answers
        else:
            over = say.over_weighted_words if self.weighted else say.over_words
        claim = f"{_AMONG[self.vocabulary]()} {over(count=self.answers)}"
        if self.answers == 1:
            return claim
        if self.turns_left is None:
            return f"{claim} {_UNLIMITED[self.mode]()}"
        return f"{claim} {_WITHIN_TURNS[self.mode](count=self.turns_left)}"


def counts_all_alike(problem: Problem) -> bool:
    """Whether the answers are equally likely, and any word is as good as another. Published optima are of these."""
    # If no listed answer fits, the targets are other words, whose weights may differ even in an unweighted game.
    return not problem.is_weighted and not np.ptp(problem.weights[problem.targets]) and not problem.prefers_familiar


def scope_of(problem: Problem) -> Scope:
    """Of whatever `best` proves in this problem."""
    possible = problem.possible
    leaves_words_out = problem.prefers_familiar or (problem.is_offensive | problem.is_doubtful).any()
    vocabulary: Vocabulary = "all"
    if leaves_words_out and not counts_all_alike(problem) and len(possible) > 1:
        vocabulary = "familiar" if problem.prefers_familiar else "decent"
    listed_only, weighted = len(possible) < len(problem.fitting), bool(np.ptp(problem.weights[possible]))
    return Scope(vocabulary, len(possible), listed_only, weighted, problem.mode, problem.turns)
