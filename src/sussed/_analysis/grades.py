"""What `review` returns: a grade for each row, in figures and in words."""

import math
from dataclasses import dataclass, field

from sussed._errors import counted
from sussed._game.colours import is_win
from sussed._game.position import Position
from sussed._game.share import SQUARES
from sussed._results import HIDDEN, Result

TOP_MARK = 99

_FINE, _FAIR = 85, 60  # skill
_LUCKY, _UNLUCKY = 70, 30


@dataclass(frozen=True, kw_only=True)
class Grade(Result):
    """One row. `before`, `after` and `expected` count words, and `lost` is in expected guesses, against `best`.

    `guesses` is the number still expected with this guess, itself included. It and `lost` are estimates
    unless `exact`. `buckets` and `best_buckets` are sizes, largest first.
    """

    guess: str
    colours: str
    before: int
    after: int
    expected: float
    best: str
    guesses: float
    lost: float
    exact: bool
    skill: int
    luck: int
    buckets: tuple[int, ...]
    best_buckets: tuple[int, ...]

    @property
    def remark(self) -> str:
        """One kind sentence on the choice, and one on how the colours fell."""
        if not self.lost:
            choice = (
                f"{self.guess} was as good as any word."
                if self.exact
                else f"We found nothing quicker than {self.guess}."
            )
        elif len(self.buckets) == 1 and not is_win(self.colours):
            choice = f"{self.guess} could tell you nothing new; {self.best} was the way on."
        elif self.skill >= _FINE:
            choice = f"{self.guess} was a fine choice; {self.best} is only a shade better."
        elif self.skill >= _FAIR:
            choice = f"{self.guess} was a fair try; {self.best} does a little more."
        else:
            choice = f"{self.best} was the quicker way on from here."
        if is_win(self.colours):
            return f"{choice} It was the answer" + ("." if self.before == 1 else f", out of {self.before:,}.")
        fell = "Lucky: it" if self.luck >= _LUCKY else "Unlucky: it" if self.luck <= _UNLUCKY else "It"
        return f"{choice} {fell} left {counted(self.after, 'word')}, with {self.expected:,.1f} expected."


@dataclass(frozen=True, kw_only=True)
class Review(Result):
    """A graded game. `position` is where it ended."""

    position: Position = field(metadata=HIDDEN)
    rows: tuple[Grade, ...]

    @property
    def won(self) -> bool:
        """Whether the word was found within the limit."""
        return self.position.won and len(self.position.rows) <= (self.position.turns or math.inf)

    @property
    def skill(self) -> int:
        """The mean over the rows."""
        return round(sum(row.skill for row in self.rows) / len(self.rows))

    @property
    def luck(self) -> int:
        """The mean over the rows."""
        return round(sum(row.luck for row in self.rows) / len(self.rows))

    @property
    def share(self) -> str:
        """The squares and the counts, with no word given away."""
        position = self.position
        star = "" if position.mode == "normal" else "*"
        result = f"{len(position.rows) if self.won else 'X'}/{position.turns or '∞'}{star}"
        step = -1 if position.lexicon.words.right_to_left else 1
        lines = [f"{row.colours.translate(SQUARES)[::step]} {row.before:,} → {row.after:,}" for row in self.rows]
        return "\n".join([f"sussed {result}, skill {self.skill}, luck {self.luck}", *lines])

    @property
    def summary(self) -> str:
        ending = f"Solved in {counted(len(self.position.rows), 'guess')}." if self.won else "That one got away."
        return f"{ending} Skill {self.skill} and luck {self.luck}, out of {TOP_MARK}."
