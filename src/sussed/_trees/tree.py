"""The Tree: a whole strategy, written out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sussed._errors import InputError
from sussed._formats import member

if TYPE_CHECKING:
    from sussed._game.position import Position

MOST_DEPTH = 200  # well within Python's limit on recursion


@dataclass(frozen=True, repr=False)
class Tree:
    """A guess, whether it is itself one of the answers, and the tree to follow for each other colouring."""

    guess: str
    wins: bool
    branches: Mapping[str, "Tree"] = field(default_factory=dict)

    def games(self) -> Iterator[tuple[str, ...]]:
        """The guesses of every game. Each ends in its answer."""
        if self.wins:
            yield (self.guess,)
        for branch in self.branches.values():
            for game in branch.games():
                yield (self.guess, *game)

    @property
    def total(self) -> int:
        """The guesses summed over all games."""
        return sum(map(len, self.games()))

    @property
    def worst(self) -> int:
        """The guesses of the longest game."""
        return max(map(len, self.games()), default=0)

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as a tree file holds it."""
        branches = {colours: branch.to_dict() for colours, branch in self.branches.items()}
        return {"guess": self.guess, "wins": self.wins} | ({"branches": branches} if branches else {})

    def __call__(self, position: "Position") -> str:
        """The tree's guess in this position, which makes a tree a strategy.

        A tree does not know how many rows came before its first guess. So the rows must lead through it either from
        the first of them, or from a later one to a node that has just the position's candidates.
        """
        rows = position.rows
        if node := self._follow(rows, position):
            return node.guess
        for start in range(1, len(rows) + 1):
            node = self._follow(rows[start:], position)
            if node and {position.lexicon.spell(game[-1]) for game in node.games()} == set(position.candidates):
                return node.guess
        raise InputError("the tree has no branch for these rows", "strategy_failed")

    def __repr__(self) -> str:
        return f"<Tree from {self.guess!r}: total {self.total}, worst {self.worst}>"

    def _follow(self, rows: Iterable[tuple[str, str]], position: "Position") -> "Tree | None":
        node = self
        for guess, colours in rows:
            if position.lexicon.spell(node.guess) != guess or colours not in node.branches:
                return None
            node = node.branches[colours]
        return node


def tree_from(data: Any) -> Tree:
    """The reverse of `Tree.to_dict`."""
    try:
        guess, branches = member(data, "guess", str), member(data, "branches", dict, type(None)) or {}
        return Tree(guess, member(data, "wins", bool), {colours: tree_from(node) for colours, node in branches.items()})
    except RecursionError:
        raise InputError("the tree is nested too deeply", "bad_file") from None
