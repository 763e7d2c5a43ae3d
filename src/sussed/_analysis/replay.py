"""Replaying a tree's games under the rules. It uses no part of the search."""

from collections.abc import Iterable
from dataclasses import dataclass

from sussed._errors import InputError, counted, quote
from sussed._game.colours import Row, colours_of, is_win
from sussed._game.position import Position
from sussed._game.tree import MOST_DEPTH, Tree
from sussed._game.treetext import Record


def replay(start: Position, records: Iterable[Record]) -> Tree:
    """The tree that these games make. Its first fault is raised as an InputError."""
    games = _Games(start)
    for record in records:
        try:
            games.play(record)
        except InputError as fault:
            raise fault.prefixed(f"{record.where}: ") from None
    if games.unplayed:
        more = f" or {counted(len(games.unplayed) - 1, 'other answer')}" if len(games.unplayed) > 1 else ""
        raise InputError(f"no game ends in {quote(min(games.unplayed))}{more}", "bad_file")
    if not games.nodes:
        raise InputError("it holds no games", "bad_file")
    return games.tree(start.rows)


@dataclass
class _Node:
    guess: str
    where: str
    after: dict[str, Position]  # by colours


class _Games:
    """The games played so far, by the rows that they pass through."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.candidates = frozenset(start.candidates)
        self.unplayed = set(start.candidates)
        self.nodes: dict[tuple[Row, ...], _Node] = {}

    def play(self, record: Record) -> None:
        lexicon, limit = self.start.lexicon, self.start.turns_left
        if len(record.steps) > MOST_DEPTH:
            raise InputError(f"the game is longer than {MOST_DEPTH} guesses", "bad_file")
        answer = lexicon.spell(record.steps[-1][0])
        position = self.start
        for text, claimed in record.steps:
            guess = lexicon.spell(text)
            node = self._node(position, guess, record.where)
            colours = colours_of(lexicon.tiles(guess), lexicon.tiles(answer))
            if claimed not in (None, colours):
                raise InputError(
                    f"{quote(guess)} against {quote(answer)} gives {colours}, not {quote(claimed)}", "bad_file"
                )
            if colours not in node.after:
                node.after[colours] = position.after(guess, colours)
            position = node.after[colours]
        if answer not in self.candidates:
            raise InputError(
                f"{quote(answer)} is not an answer {self.start.where if self.start.rows else 'on this list'}",
                "bad_file",
            )
        if answer not in self.unplayed:
            raise InputError(f"{quote(answer)} has a game already", "bad_file")
        if limit is not None and len(record.steps) > limit:
            raise InputError(
                f"{quote(answer)} takes {counted(len(record.steps), 'guess')}, and the limit leaves {limit}", "bad_file"
            )
        self.unplayed.remove(answer)

    def _node(self, position: Position, guess: str, where: str) -> _Node:
        """A strategy sees only the rows, so all games that share them must go on with the same guess."""
        node = self.nodes.get(position.rows)
        if node is None:
            position.require_legal(guess)
            node = self.nodes[position.rows] = _Node(guess, where, {})
        if node.guess != guess:
            raise InputError(
                f"it plays {quote(guess)} {position.where}, where {node.where} plays {quote(node.guess)}", "bad_file"
            )
        return node

    def tree(self, rows: tuple[Row, ...]) -> Tree:
        node = self.nodes[rows]
        branches = {colours: self.tree(after.rows) for colours, after in node.after.items() if not after.won}
        return Tree(node.guess, any(map(is_win, node.after)), branches)
