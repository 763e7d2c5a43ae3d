"""The Tree: a whole strategy, written out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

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

    def __repr__(self) -> str:
        return f"<Tree from {self.guess!r}: total {self.total}, worst {self.worst}>"
