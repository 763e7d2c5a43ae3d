"""Checking a tree by replaying its games, and a proof by its tree and its claims. It uses no part of the search."""

import logging
import os
from collections.abc import Iterable
from dataclasses import field, replace
from typing import NamedTuple

from sussed._analysis.solving.solution import UnderRules
from sussed._errors import InputError, quote, wrong_argument
from sussed._files import PathLike
from sussed._game import Lexicon, Position, require_position
from sussed._game.colours import Row, colours_of, is_win
from sussed._game.marks import colours_in_tree, count_colours
from sussed._results import HIDDEN, Watcher, watcher
from sussed._sentences import amounts as say
from sussed._stored import positions_for
from sussed._trees.files import TreeFile
from sussed._trees.proofs import Proof, read_tree_or_proof
from sussed._trees.tree import FORMS_READ, MOST_DEPTH, Record, Tree, records_of

_log = logging.getLogger("sussed")


class Verdict(UnderRules, kw_only=True):
    """A valid tree has its `total`, its `worst` and the `tree` itself; an invalid one, its first `fault`.

    `optimal` is whether the file proves that no tree is better, which a tree alone never does. `no_tree` is whether it
    proves that no tree wins every game in time; such a proof is valid, and has no tree. A proof for a fixed `opener`
    covers only the trees that start with it. All of it holds only for the game that was checked: its `mode`, its limit
    of `turns`, and the `rows` that came before the tree. A file that an earlier release saved may hold only for the
    lists of that `edition`, and `position` is then the game on those. `former_rules` says that its tiles differ too.
    """

    valid: bool
    total: int | None = None
    worst: int | None = None
    optimal: bool = False
    no_tree: bool = False
    opener: str | None = None
    fault: str | None = None
    tree: Tree | None = field(default=None, metadata=HIDDEN)
    former_rules: bool = False


class _FaultError(Exception):
    """What makes a tree or a proof invalid."""


def check(position: Position, tree: Tree | PathLike, *, progress: Watcher | None = None) -> Verdict:
    """Whether a tree, or a file that holds one, wins every game legally and in time; and whether a proof holds."""
    require_position(position)
    watch = watcher(progress)
    if isinstance(tree, Tree):
        saved: TreeFile | Proof = TreeFile(list(records_of(tree, position.lexicon.length)))
    elif isinstance(tree, str | os.PathLike):
        saved = read_tree_or_proof(tree, position.lexicon.source.encodings)
    else:
        raise wrong_argument("tree", "a file name or a Tree, such as a solution's `tree`", tree)
    verdict = check_saved(position, saved, None, watch)
    if verdict.edition not in (None, position.lexicon.edition):
        _log.warning("It was checked on the word lists of sussed %s, which have changed since.", verdict.edition)
    return verdict


def check_saved(position: Position, saved: TreeFile | Proof, threads: int | None, watch: Watcher) -> Verdict:
    """The verdict on the first game that the file is valid for, or else on the likeliest that it was made for."""
    faulty = []
    for each in positions_for(saved.origin, position):
        try:
            verdict = _of_tree(each, saved) if isinstance(saved, TreeFile) else _of_proof(each, saved, threads, watch)
        except _FaultError as fault:
            faulty.append(Verdict(position=each, valid=False, fault=str(fault)))
        else:
            return replace(verdict, former_rules=each.lexicon.letters != position.lexicon.letters)
    return faulty[0]


def _of_proof(position: Position, proof: Proof, threads: int | None, watch: Watcher) -> Verdict:
    _require_same_game(position, proof)
    proof = proof.in_words_of(position).with_buckets_as_claims(position.problem)
    if proof.tree is None:
        _require_open_question(position, proof.opener)
        verdict = Verdict(position=position, valid=True, no_tree=True, opener=proof.opener)
    else:
        verdict = replace(_of_tree(position, proof.tree), optimal=True, opener=proof.opener)
        if verdict.total != proof.lower_bound:
            raise _FaultError(f"its tree has a total of {verdict.total}, and its lower bound is {proof.lower_bound}")
        if verdict.tree and proof.opener not in (None, verdict.tree.guess):
            raise _FaultError(f"its tree does not open with {quote(proof.opener)}")
    from sussed._analysis.checker.verify import first_fault  # it starts threads, which a browser has not

    if fault := first_fault(position.problem, proof, threads or os.cpu_count(), watch):
        raise _FaultError(fault)
    return verdict


def _require_same_game(position: Position, proof: Proof) -> None:
    """The proof would be judged on its merits anyway. This only gives a clearer fault."""
    origin = proof.origin
    if origin and not origin.has_words_of(position):
        raise _FaultError(f"the proof is for {origin.difference_from(position)}")
    if origin and origin.mode != position.mode:
        raise _FaultError(f"the proof is for {origin.mode} mode, not {position.mode}")
    if origin and origin.turns != position.turns:
        raise _FaultError(f"the proof is for another turn limit: {origin.turns}")


def _require_open_question(position: Position, opener: str | None) -> None:
    """It must make sense to ask for a tree here. For a proof that has one, the replay sees to that."""
    if position.won:
        raise _FaultError("the game is already won")
    if not position.candidates:
        raise _FaultError("no listed answer fits")
    if opener is not None and not position.problem.has_guess(opener):
        raise _FaultError(f"its opener {quote(opener)} is not a legal guess {position.where}")


def _of_tree(start: Position, saved: TreeFile) -> Verdict:
    """Replay its games under the rules. The first fault is raised."""
    records = [_as_words(record, start.lexicon) for record in saved.records]
    if _has_heading(records, start.lexicon):
        records = records[1:]
    games = _Games(start, _rows_repeated(start, records))
    for record in records:
        try:
            if not record.is_implied or games.needs(record):
                games.play(record)
        except (InputError, _FaultError) as fault:
            hint = f". {FORMS_READ}" if _may_be_no_tree(records, start.lexicon) else ""
            raise _FaultError(f"{record.where}: {fault}{hint}") from None
    if games.unplayed:
        more = f" or {say.other_answers(count=len(games.unplayed) - 1)}" if len(games.unplayed) > 1 else ""
        raise _FaultError(f"no game ends in {quote(min(games.unplayed))}{more}")
    if not games.nodes:
        raise _FaultError("it holds no games")
    tree = games.tree(start.rows)
    return Verdict(position=start, valid=True, total=tree.total, worst=tree.worst, tree=tree)


def _as_words(record: Record, lexicon: Lexicon) -> Record:
    """A line that holds only words of the list is those words, even if some look like colours or counts."""
    if record.cells and all(cell in lexicon for cell in record.cells):
        return record._replace(steps=tuple((cell, None) for cell in record.cells))
    return record


def _has_heading(records: list[Record], lexicon: Lexicon) -> bool:
    """Every game has the same opener. So a first line that has another, and words that are not listed, is no game."""
    if len(records) < 2:
        return False
    first, second = ([text for text, _ in record.steps] for record in records[:2])
    has_other_opener = second[0] in lexicon and first[0].casefold() != second[0].casefold()
    return has_other_opener and not all(text in lexicon for text in first)


def _may_be_no_tree(records: list[Record], lexicon: Lexicon) -> bool:
    """Any table can be read as one game a line. It is most likely something else if no line holds only listed words."""
    is_from_a_tree = any(record.first_number is None for record in records)
    return not is_from_a_tree and not any(all(text in lexicon for text, _ in record.steps) for record in records)


def _rows_repeated(start: Position, records: list[Record]) -> int:
    """How many guesses at the head of every game are rows that were played already, and so no part of the tree."""
    first_number = records[0].first_number if records else None
    if first_number is None or first_number == len(start.rows) + 1:
        return 0
    played = [row.guess for row in start.rows[first_number - 1 :]]
    heads = {tuple(text for text, _ in record.steps[: len(played)]) for record in records if not record.is_implied}
    if played and all(_spelled(head, start.lexicon) == played for head in heads):
        return len(played)
    if first_number == 1:
        return 0
    cause = f"the tree starts at guess {first_number}, so give the {say.rows(count=first_number - 1)} before it"
    raise _FaultError(cause + (f", not {len(start.rows)}" if start.rows else ""))


def _spelled(words: Iterable[str], lexicon: Lexicon) -> list[str] | None:
    try:
        return [lexicon.spell(word) for word in words]
    except InputError:
        return None


def _agrees(claimed: str | None, colours: str) -> bool:
    """Whether what a file says of some colours, in any notation, is true."""
    if claimed is None or claimed == colours:
        return True
    return count_colours(str(claimed)) == len(colours) and colours_in_tree(claimed) == colours


class _Node(NamedTuple):
    guess: str
    where: str
    after: dict[str, Position]  # by colours


class _Games:
    """The games played so far, by the rows that they pass through."""

    def __init__(self, start: Position, repeated: int) -> None:
        self.start, self.repeated = start, repeated
        self.candidates = frozenset(start.candidates)
        self.unplayed = set(start.candidates)
        self.nodes: dict[tuple[Row, ...], _Node] = {}

    def needs(self, record: Record) -> bool:
        """Whether the record's last guess is an answer without a game, and gets the colours that lead there."""
        lexicon = self.start.lexicon
        answer = lexicon.spell(record.steps[-1][0])
        return answer in self.unplayed and all(
            _agrees(claimed, colours_of(lexicon.tiles(text), lexicon.tiles(answer))) for text, claimed in record.steps
        )

    def play(self, record: Record) -> None:
        lexicon, limit = self.start.lexicon, self.start.turns_left
        if len(record.steps) > MOST_DEPTH:
            raise _FaultError(f"the game is longer than {MOST_DEPTH} guesses")
        answer = lexicon.spell(record.steps[-1][0])
        position = self.start
        for text, claimed in record.steps[: self.repeated]:
            self._colours(lexicon.spell(text), answer, claimed)
        steps = record.steps[self.repeated :]
        for text, claimed in steps:
            guess = lexicon.spell(text)
            node = self._node(position, guess, record.where)
            colours = self._colours(guess, answer, claimed)
            if colours not in node.after:
                node.after[colours] = position.after(guess, colours)
            position = node.after[colours]
        if answer not in self.candidates:
            where = self.start.where if self.start.rows else "on this list"
            raise _FaultError(f"{quote(answer)} is not an answer {where}")
        if answer not in self.unplayed:
            raise _FaultError(f"{quote(answer)} has a game already")
        if limit is not None and len(steps) > limit:
            raise _FaultError(f"{quote(answer)} takes {say.guesses(count=len(steps))}, and the limit leaves {limit}")
        self.unplayed.remove(answer)

    def _colours(self, guess: str, answer: str, claimed: str | None) -> str:
        lexicon = self.start.lexicon
        colours = colours_of(lexicon.tiles(guess), lexicon.tiles(answer))
        if not _agrees(claimed, colours):
            raise _FaultError(f"{quote(guess)} against {quote(answer)} gives {colours}, not {quote(claimed)}")
        return colours

    def _node(self, position: Position, guess: str, where: str) -> _Node:
        """A strategy sees only the rows, so all games that share them must go on with the same guess."""
        node = self.nodes.get(position.rows)
        if node is None:
            position.require_legal(guess)
            node = self.nodes[position.rows] = _Node(guess, where, {})
        if node.guess != guess:
            raise _FaultError(f"it plays {quote(guess)} {position.where}, where {node.where} plays {quote(node.guess)}")
        return node

    def tree(self, rows: tuple[Row, ...]) -> Tree:
        node = self.nodes[rows]
        branches = {colours: self.tree(after.rows) for colours, after in node.after.items() if not after.won}
        return Tree(node.guess, any(map(is_win, node.after)), branches)
