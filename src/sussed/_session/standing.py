"""Where one board stands, in figures and in words."""

from dataclasses import dataclass, field

from sussed._errors import counted
from sussed._game.position import Position
from sussed._results import HIDDEN, Result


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
        return len(self.position.problem.hidden)

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def summary(self) -> str:
        candidates, others, rows = self.candidates, self.others, self.position.rows
        if self.won:
            late = "" if self.position.won_in_time else ", past the limit"
            return f"Solved in {counted(len(rows), 'guess')}: {rows[-1].guess}{late}."
        if not candidates + others:
            is_given = self.position.given
            return "No word fits these colours and the known letters." if is_given else "No word fits these colours."
        if not self.position.problem.clues:
            return f"{counted(candidates, 'possible answer')}, {counted(candidates + others, 'legal guess')}."
        if not candidates:
            return f"No listed answer fits, so carrying on with all legal words: {others:,} {_fit(others)}."
        rest = f", and {counted(others, 'other legal word')}" if others else ""
        return f"{counted(candidates, 'answer')} {_fit(candidates)}{rest}."


def _fit(count: int) -> str:
    return "fits" if count == 1 else "fit"
