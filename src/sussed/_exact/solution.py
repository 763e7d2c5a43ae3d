"""What `solve` returns."""

from dataclasses import dataclass
from typing import NamedTuple

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._game.position import Position
from sussed._game.tree import Tree
from sussed._game.treefile import save_tree


class Ranked(NamedTuple):
    opener: str
    total: int


@dataclass(frozen=True, kw_only=True)
class Solution:
    """Guesses are counted from `position` on, and `games` is its candidates.

    A search that was stopped is not `proven`, and gives the best that it had found. No strategy beats `lower_bound`,
    which is a total, or for the objective `worst` a number of guesses. Without a tree, `total` and `worst` are None.
    `within:N` gives no tree, but `wins` and all the `openers` that reach it.
    """

    position: Position
    opener: str | None
    games: int
    total: int | None = None
    worst: int | None = None
    proven: bool = True
    lower_bound: int | None = None
    tree: Tree | None = None
    wins: int | None = None
    openers: tuple[str, ...] = ()
    top: tuple[Ranked, ...] = ()

    @property
    def mean(self) -> float | None:
        """Guesses per game."""
        return None if self.total is None else self.total / self.games

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Write the tree as `json`, `lines` or `indented`; by default, as the file's name suggests."""
        if self.tree is None:
            raise InputError(f"cannot write {path}: there is no tree")
        save_tree(self.tree, self.position, path, format)


class UnsavedProofError(InputError):
    """The search finished, and its `solution` need not be lost with the proof."""

    def __init__(self, cause: str, solution: Solution) -> None:
        super().__init__(cause)
        self.solution = solution
