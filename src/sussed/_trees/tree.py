"""A whole strategy: as a Tree, or as the records of its games, which is what every reader of trees gives."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sussed._errors import InputError
from sussed._formats import member
from sussed._game.colours import GREEN
from sussed._game.position import Position

Step = tuple[str, str | None]  # a guess, and its colours in any notation if the file gives them

MOST_DEPTH = 200  # well within Python's limit on recursion
FORMS_READ = (
    "A tree is read from nested JSON of a guess and its branches by colours; from one game a line, such as "
    "salet,courd,nymph or salet bbbbb courd bbbbb nymph; or from indented lines such as salet BBBBB1 courd GGGGG2"
)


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

    def __call__(self, position: Position) -> str:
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

    def _follow(self, rows: Iterable[tuple[str, str]], position: Position) -> "Tree | None":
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


class Record(NamedTuple):
    """One game as a file has it, right or wrong. A reader has no word list, so it leaves some doubts to the replay."""

    where: str
    steps: tuple[Step, ...]
    first_number: int | None = None  # of its first guess; None if it is sure to come straight after the rows played
    is_implied: bool = False  # the file does not claim it: it is a game only if its last guess can win there
    cells: tuple[str, ...] = ()  # of its line, if some were taken for colours or counts: they may be words after all


def records_of(tree: Tree, length: int, before: tuple[tuple[str, str], ...] = ()) -> Iterator[Record]:
    """The games of a tree in memory. A leaf is a game even if it does not claim to win."""
    if tree.wins or not tree.branches:
        steps = (*before, (tree.guess, GREEN * length))
        yield Record("the game " + " ".join(guess for guess, _ in steps), steps)
    for colours, branch in tree.branches.items():
        yield from records_of(branch, length, (*before, (tree.guess, colours)))


def not_a_tree(reason: str) -> InputError:
    return InputError(f"not a tree: {reason}. {FORMS_READ}", "bad_file")
