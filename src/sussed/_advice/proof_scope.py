"""What the word "proven" covers, beside a suggestion."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from sussed._errors import counted
from sussed._game.clues import Mode
from sussed._game.problem import Problem
from sussed._results import Result

_VOCABULARIES = {
    "all": "all legal words",
    "decent": "all but offensive and doubtful words",
    "familiar": "familiar words",
}


@dataclass(frozen=True)
class Scope(Result):
    """No play that keeps to the `vocabulary`, and wins in time for each of so many `answers`, has a smaller mean.

    Those are the listed answers that fit if it is `listed_only`, and otherwise all the words that fit. In a `weighted`
    mean, each counts by its weight. It holds in this `mode`, with so many turns left, where None is no limit.
    """

    vocabulary: Literal["all", "decent", "familiar"]
    answers: int
    listed_only: bool
    weighted: bool
    mode: Mode
    turns_left: int | None

    @property
    def summary(self) -> str:
        """The claim, in a sentence."""
        among = f"Proven best among {_VOCABULARIES[self.vocabulary]}"
        kind = "listed answer" if self.listed_only else "word"
        if self.answers == 1:
            return f"{among}, for the one {kind} that fits."
        limit = (
            "with no limit"
            if self.turns_left is None
            else f"winning all in the {counted(self.turns_left, 'turn')} left"
        )
        rules = f"in {self.mode} mode, {limit}"
        each = "by their weights" if self.weighted else "each equally likely"
        return f"{among}, over the {counted(self.answers, kind)} that fit, {each}, {rules}."


def counts_all_alike(problem: Problem) -> bool:
    """Whether the answers are equally likely, and any word is as good as another. Published optima are of these."""
    # If no listed answer fits, the targets are other words, whose weights may differ even in an unweighted game.
    return not problem.is_weighted and not np.ptp(problem.weights[problem.targets]) and not problem.prefers_familiar


def scope_of(problem: Problem) -> Scope:
    """Of whatever `best` proves in this problem."""
    possible = problem.possible
    listed_only, weighted = len(possible) < len(problem.fitting), bool(np.ptp(problem.weights[possible]))
    rules = problem.mode, problem.turns
    leaves_none_out = not problem.prefers_familiar and not (problem.is_offensive | problem.is_doubtful).any()
    if leaves_none_out or counts_all_alike(problem) or len(possible) == 1:
        return Scope("all", len(possible), listed_only, weighted, *rules)
    return Scope("familiar" if problem.prefers_familiar else "decent", len(possible), listed_only, weighted, *rules)
