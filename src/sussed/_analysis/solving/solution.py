"""What `solve` returns, and the rules that its result, a ranking of openers and a verdict all name."""

from dataclasses import field
from typing import Any, NamedTuple, Self, cast

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._game import Position, Row
from sussed._results import HIDDEN, Result
from sussed._trees.files import save_tree
from sussed._trees.tree import Tree


class Ranked(NamedTuple):
    opener: str
    total: int

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class UnderRules(Result, kw_only=True):
    """A result that names the rules that it holds under."""

    position: Position = field(metadata=HIDDEN)

    @property
    def mode(self) -> str:
        return self.position.mode

    @property
    def turns(self) -> int:
        """The guess limit, which counts the rows too. 0 is none."""
        return self.position.turns

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.position.rows

    @property
    def given(self) -> str:
        """In words, what was known without a row. Empty if nothing was."""
        return self.position.known_in_words

    @property
    def edition(self) -> str | None:
        """The release whose bundled lists it holds for, if a stored file asked for others than today's."""
        return self.position.lexicon.edition


class Searched(UnderRules, kw_only=True):
    games: int  # the position's candidates

    @property
    def vocabulary(self) -> str:
        """The words that may be played beside the answers: "familiar" or "all"."""
        return self.position.vocabulary or "all"


class Solution(Searched, kw_only=True):
    """Guesses are counted from `position` on.

    A search that was stopped is not `proven`, and gives the best that it had found. No strategy beats `lower_bound`,
    which is in the objective's own measure: a total, for `weighted` a mean, or for `worst` a number of guesses. Without
    a tree, `total` and `worst` are None. `within:N` gives no tree, but `wins` and all the `openers` that reach it.
    """

    objective: str = "mean"
    opener: str | None
    fixed: tuple[str, ...] = ()  # the first guesses, if the question fixed them
    total: int | None = None
    worst: int | None = None
    proven: bool = True
    lower_bound: int | float | None = None
    tree: Tree | None = field(default=None, metadata=HIDDEN)
    wins: int | None = None
    openers: tuple[str, ...] = ()
    top: tuple[Ranked, ...] = ()
    weighted_mean: float | None = field(default=None, metadata=HIDDEN)

    @property
    def date(self) -> str | None:
        """The day before which answers were marked down as used, if that made a difference."""
        day = self.position.day
        return day.isoformat() if day and self.objective == "weighted" else None

    @property
    def past(self) -> int:
        """Likewise, how many further words were."""
        return len(cast(tuple[str, ...], self.position.past)) if self.objective == "weighted" else 0

    @property
    def notes(self) -> list[str]:
        """Warnings about the past answers that were given."""
        if self.objective == "weighted":
            return self.position.used.notes()
        if self.position.date or self.position.past:
            return ["Past answers are not used: only the objective weighted makes some answers likelier."]
        return []

    @property
    def mean(self) -> float | None:
        """Guesses per game. For the objective `weighted`, each game counts by its answer's weight."""
        return None if self.total is None else self.weighted_mean or self.total / self.games

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Write the tree as `json`, `lines` or `indented`; by default, as the file's name suggests."""
        if self.tree is None:
            raise InputError(f"cannot write {path}: there is no tree", "cannot_write", file=str(path))
        save_tree(self.tree, self.position, path, format)


class UnsavedProofError(InputError):
    """The search finished, and its `solution` need not be lost with the proof."""

    solution: Solution

    @classmethod
    def keeping(cls, solution: Solution, error: InputError) -> Self:
        unsaved = cls(error.message.cause, error.code, remedy=error.message.remedy, **error.facts)
        unsaved.solution = solution
        return unsaved
