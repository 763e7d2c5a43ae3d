"""Replaying a tree under the rules, and verifying a proof. It uses no part of the search."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace

from sussed._errors import InputError, counted, quote
from sussed._files import PathLike
from sussed._game.colours import Row, colours_of, is_win
from sussed._game.position import Position, require_position
from sussed._game.prooffile import Proof, is_proof, read_proof
from sussed._game.tree import MOST_DEPTH, Tree
from sussed._game.treefile import Record, read_tree, records_of
from sussed._progress import Watcher


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A valid tree has its `total`, its `worst` and the `tree` itself; an invalid one, its first `fault`.

    `optimal` is whether the file proves that no tree is better, which a tree alone never does. A proof for a
    fixed `opener` covers only the trees that start with it.
    """

    valid: bool
    total: int | None = None
    worst: int | None = None
    optimal: bool = False
    opener: str | None = None
    fault: str | None = None
    tree: Tree | None = None


def check(position: Position, tree: Tree | PathLike, *, progress: Watcher | None = None) -> Verdict:
    """Whether a tree, or a file that holds one, wins every game legally and in time; and whether a proof holds."""
    require_position(position)
    if isinstance(tree, Tree):
        return replay(position, records_of(tree, position.lexicon.length))
    if is_proof(tree):
        return verify(position, read_proof(tree), None, progress or (lambda _: None))
    return replay(position, read_tree(tree).records)


def verify(position: Position, proof: Proof, threads: int | None, watch: Watcher) -> Verdict:
    """A proof holds if its tree is valid, and its claims show that no tree has a smaller total."""
    from sussed._analysis.verify import first_fault

    if proof.tree.origin and proof.tree.origin.lists != position.lexicon._fingerprint:
        return Verdict(valid=False, fault="the proof is for other word lists")
    if position.mode != "normal":
        return Verdict(valid=False, fault=f"the proof is for normal mode, not {position.mode}")
    if proof.tree.origin and proof.tree.origin.turns != position.turns:
        return Verdict(valid=False, fault=f"the proof is for another turn limit: {proof.tree.origin.turns}")
    verdict = replay(position, proof.tree.records)
    if verdict.tree is None:
        return verdict
    if verdict.total != proof.lower_bound:
        fault = f"its tree has a total of {verdict.total}, and its lower bound is {proof.lower_bound}"
    elif proof.opener not in (None, verdict.tree.guess):
        fault = f"its tree does not open with {quote(proof.opener)}"
    else:
        fault = first_fault(position, proof, threads or os.cpu_count(), watch) or ""
    return Verdict(valid=False, fault=fault) if fault else replace(verdict, optimal=True, opener=proof.opener)


def replay(start: Position, records: Iterable[Record]) -> Verdict:
    """Check games one by one, then that none is missing."""
    referee = _Referee(start)
    for record in records:
        try:
            referee.play(record)
        except InputError as fault:
            return Verdict(valid=False, fault=f"{record.where}: {fault}")
    if referee.unplayed:
        more = f" or {counted(len(referee.unplayed) - 1, 'other answer')}" if len(referee.unplayed) > 1 else ""
        return Verdict(valid=False, fault=f"no game ends in {quote(min(referee.unplayed))}{more}")
    if not referee.nodes:
        return Verdict(valid=False, fault="it holds no games")
    tree = referee.tree(start.rows)
    return Verdict(valid=True, total=tree.total, worst=tree.worst, tree=tree)


@dataclass
class _Node:
    guess: str
    where: str
    after: dict[str, Position]  # by colours


class _Referee:
    def __init__(self, start: Position) -> None:
        self.start = start
        self.candidates = frozenset(start.candidates)
        self.unplayed = set(start.candidates)
        self.nodes: dict[tuple[Row, ...], _Node] = {}

    def play(self, record: Record) -> None:
        lexicon, limit = self.start.lexicon, self.start.turns_left
        if len(record.steps) > MOST_DEPTH:
            raise InputError(f"the game is longer than {MOST_DEPTH} guesses")
        answer = lexicon._spell(record.steps[-1][0])
        position = self.start
        for text, claimed in record.steps:
            guess = lexicon._spell(text)
            node = self._node(position, guess, record.where)
            colours = colours_of(lexicon.tiles(guess), lexicon.tiles(answer))
            if claimed not in (None, colours):
                raise InputError(f"{quote(guess)} against {quote(answer)} gives {colours}, not {quote(claimed)}")
            if colours not in node.after:
                node.after[colours] = position.after(guess, colours)
            position = node.after[colours]
        if answer not in self.candidates:
            raise InputError(
                f"{quote(answer)} is not an answer {self.start._where if self.start.rows else 'on this list'}"
            )
        if answer not in self.unplayed:
            raise InputError(f"{quote(answer)} has a game already")
        if limit is not None and len(record.steps) > limit:
            raise InputError(
                f"{quote(answer)} takes {counted(len(record.steps), 'guess')}, and the limit leaves {limit}"
            )
        self.unplayed.remove(answer)

    def _node(self, position: Position, guess: str, where: str) -> _Node:
        """A strategy sees only the rows, so all games that share them must go on with the same guess."""
        node = self.nodes.get(position.rows)
        if node is None:
            if reason := position.why_illegal(guess):
                raise InputError(reason)
            node = self.nodes[position.rows] = _Node(guess, where, {})
        if node.guess != guess:
            raise InputError(f"it plays {quote(guess)} {position._where}, where {node.where} plays {quote(node.guess)}")
        return node

    def tree(self, rows: tuple[Row, ...]) -> Tree:
        node = self.nodes[rows]
        branches = {colours: self.tree(after.rows) for colours, after in node.after.items() if not after.won}
        return Tree(node.guess, any(map(is_win, node.after)), branches)
