"""What `review` returns: a grade for each row, and the game as a whole."""

from dataclasses import dataclass, field

from sussed._analysis import remarks
from sussed._errors import counted
from sussed._game.colours import Row
from sussed._game.position import Position
from sussed._game.share import SQUARES
from sussed._results import HIDDEN, Result

TOP_MARK = 99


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
    chance: float  # that the guess was the answer
    words: tuple[str, ...]  # those left, if they are few
    best: str
    guesses: float
    lost: float
    risk: float  # the chance of losing after this guess, less that after the safest
    gave_up_sure_win: bool
    forced: bool  # it was the one word left, so it does not count in the game's skill
    exact: bool
    skill: int
    luck: int
    buckets: tuple[int, ...]
    best_buckets: tuple[int, ...]
    is_listed: bool = field(metadata=HIDDEN)  # whether the word list has the guess
    is_last_turn: bool = field(metadata=HIDDEN)

    @property
    def remark(self) -> str:
        """One kind sentence on the choice, and one on how the colours fell."""
        return f"{remarks.on_choice(self)} {remarks.on_colours(self)}".strip()


@dataclass(frozen=True, kw_only=True)
class Review(Result):
    """A graded game. `position` is where it ended. `bot` is the game that `best` plays, if the answer is known."""

    position: Position = field(metadata=HIDDEN)
    rows: tuple[Grade, ...]
    bot: tuple[Row, ...]
    notes: tuple[str, ...]

    @property
    def won(self) -> bool:
        """Whether the word was found within the limit."""
        return self.position.won_in_time

    @property
    def finished(self) -> bool:
        """Whether the word was found, or the turns ran out."""
        return self.position.won or self.position.turns_left == 0

    @property
    def skill(self) -> int:
        """The mean over the rows that left a choice."""
        chosen = [row for row in self.rows if not row.forced] or self.rows
        return round(sum(row.skill for row in chosen) / len(chosen))

    @property
    def luck(self) -> int:
        """The mean over the rows."""
        return round(sum(row.luck for row in self.rows) / len(self.rows))

    @property
    def headline(self) -> str:
        """The guess that mattered."""
        return remarks.headline(self.rows, first_row=len(self.position.rows) - len(self.rows) + 1)

    @property
    def share(self) -> str:
        """The squares and the counts, with no word given away."""
        position = self.position
        star = "" if position.mode == "normal" else "*"
        guesses = len(position.rows) if position.won else "X" if self.finished else "?"
        step = -1 if position.lexicon.words.right_to_left else 1
        lines = [f"{row.colours.translate(SQUARES)[::step]} {row.before:,} → {row.after:,}" for row in self.rows]
        result = f"{guesses}/{position.turns or '∞'}{star}"
        return "\n".join([f"sussed {result}, skill {self.skill}, luck {self.luck}", *lines])

    @property
    def summary(self) -> str:
        guesses = counted(len(self.position.rows), "guess")
        if self.position.won:
            ending = f"Solved in {guesses}" + ("." if self.won else f", past the limit of {self.position.turns}.")
        else:
            ending = "That one got away." if self.finished else f"Unfinished after {guesses}."
        return f"{ending} {self.headline} Skill {self.skill} and luck {self.luck}, out of {TOP_MARK}."
