"""Where one board stands, in figures and in words."""

from dataclasses import dataclass, field

from sussed._errors import counted
from sussed._game.clues import Kind, clues_of
from sussed._game.position import Position
from sussed._game.problem import Problem
from sussed._kernels.arrays import Numbers
from sussed._results import HIDDEN, Result

_SHORT_LIST = 24  # words


@dataclass(frozen=True)
class Standing(Result):
    position: Position = field(metadata=HIDDEN)

    @property
    def candidates(self) -> int:
        """The listed answers that fit."""
        return len(self.position.problem.candidates)

    @property
    def others(self) -> int:
        """The other legal words that fit."""
        return len(self.position.problem.fitting) - self.candidates

    @property
    def remaining(self) -> tuple[str, ...]:
        return self.position.remaining

    @property
    def hidden(self) -> int:
        """The offensive words that fit and are not shown."""
        return len(_hidden(self.position.problem))

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def summary(self) -> str:
        candidates, others, rows = self.candidates, self.others, self.position.rows
        if self.won:
            return f"Solved in {counted(len(rows), 'guess')}: {rows[-1].guess}."
        if not candidates + others:
            return "No word fits these colours."
        if not self.position.problem.clues:
            return f"{counted(candidates, 'possible answer')}, {counted(candidates + others, 'legal guess')}."
        if not candidates:
            return f"No listed answer fits, so carrying on with all legal words: {others:,} {_fit(others)}."
        rest = f", and {counted(others, 'other legal word')}" if others else ""
        return f"{counted(candidates, 'answer')} {_fit(candidates)}{rest}."


def grey_twins(position: Position) -> list[str]:
    """What it means that the last row shows a tile both coloured and grey."""
    guess, colours = position.rows[-1]
    clues = clues_of(position.lexicon.tiles(guess), colours)
    return [
        f"The grey {clue.tile} in {guess} means no {'second' if clue.number == 1 else 'further'} {clue.tile}."
        for clue in clues
        if clue.kind == Kind.AT_MOST and clue.number
    ]


def hidden_words(position: Position) -> list[str]:
    """A note, where a player could see that a short list lacks a word."""
    problem = position.problem
    hidden = _hidden(problem)
    if len(problem.fitting) > _SHORT_LIST:
        hidden = hidden[problem.is_answer[hidden]] if len(problem.candidates) <= _SHORT_LIST else hidden[:0]
    if not len(hidden):
        return []
    if len(hidden) == 1:
        return ["One of the words that fit is offensive, and is hidden."]
    return [f"{len(hidden)} of the words that fit are offensive, and are hidden."]


def _hidden(problem: Problem) -> Numbers:
    is_offensive = problem.is_offensive[problem.fitting]
    return problem.fitting[is_offensive & ~is_offensive.all()]


def _fit(count: int) -> str:
    return "fits" if count == 1 else "fit"
