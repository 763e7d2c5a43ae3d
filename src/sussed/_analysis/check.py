"""Checking a tree or a proof. It uses no part of the search."""

import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sussed._analysis.replay import replay
from sussed._errors import InputError, quote
from sussed._files import PathLike
from sussed._game.colours import Row
from sussed._game.editions import on_each_edition, on_edition_with
from sussed._game.position import Position, require_position
from sussed._progress import Watcher, watcher
from sussed._results import HIDDEN, Result
from sussed._trees.files import TreeFile, records_of
from sussed._trees.proof_file import Proof, read_tree_or_proof
from sussed._trees.tree import Tree
from sussed._words.editions import as_spelled_now

_log = logging.getLogger("sussed")


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """A valid tree has its `total`, its `worst` and the `tree` itself; an invalid one, its first `fault`.

    `optimal` is whether the file proves that no tree is better, which a tree alone never does. `no_tree` is whether it
    proves that no tree wins every game in time; such a proof is valid, and has no tree. A proof for a fixed `opener`
    covers only the trees that start with it. All of it holds only for the game that was checked: its `mode`, its limit
    of `turns`, and the `rows` that came before the tree. `former_rules` says that the file is valid only under the
    letter rules of the release that saved it. `edition` names a release if the file was checked on its bundled lists,
    and not on today's; `position` is the game on those lists.
    """

    valid: bool
    total: int | None = None
    worst: int | None = None
    optimal: bool = False
    no_tree: bool = False
    opener: str | None = None
    fault: str | None = None
    tree: Tree | None = field(default=None, metadata=HIDDEN)
    mode: str = "normal"
    turns: int = 6
    rows: tuple[Row, ...] = ()
    given: str = ""  # in words, what was known without a row
    former_rules: bool = False
    edition: str | None = None
    position: Position | None = field(default=None, metadata=HIDDEN, compare=False, repr=False)


def check(position: Position, tree: Tree | PathLike, *, progress: Watcher | None = None) -> Verdict:
    """Whether a tree, or a file that holds one, wins every game legally and in time; and whether a proof holds."""
    require_position(position)
    watch = watcher(progress)
    if isinstance(tree, Tree):
        games = TreeFile(list(records_of(tree, position.lexicon.length)))
        verdict = _first_valid(_verdict(each, games, None, watch) for each in on_each_edition(position))
    elif isinstance(tree, str | os.PathLike):
        verdict = check_saved(position, read_tree_or_proof(tree), None, watch)
    else:
        cause = f"check takes a file name or a Tree, such as a solution's `tree`, not {quote(tree)}"
        raise InputError(cause, "bad_argument", option="tree")
    if verdict.edition not in (None, position.lexicon.edition):
        _log.warning("It was checked on the word lists of sussed %s, which have changed since.", verdict.edition)
    return verdict


def check_saved(position: Position, saved: TreeFile | Proof, threads: int | None, watch: Watcher) -> Verdict:
    """A file's fingerprint chooses the edition of the bundled lists. A file without one is tried on each in turn."""
    if saved.origin:
        return _under_its_rules(on_edition_with(saved.origin.lists, position), saved, threads, watch)
    return _first_valid(_under_its_rules(each, saved, threads, watch) for each in on_each_edition(position))


def _first_valid(verdicts: Iterator[Verdict]) -> Verdict:
    """Or if none is valid, the first."""
    first = next(verdicts)
    return first if first.valid else next((verdict for verdict in verdicts if verdict.valid), first)


def _under_its_rules(position: Position, saved: TreeFile | Proof, threads: int | None, watch: Watcher) -> Verdict:
    """A file that does not name its letter rules may be from before one was mended, and is then checked as it was."""
    verdict = _verdict(position, saved, threads, watch)
    origin, former = saved.origin, position.lexicon.former
    if verdict.valid or former is None or (origin and origin.problem):
        return verdict
    # If the file's rows are the position's, take the file's spelling of them, which follows the former rules.
    rows = position.rows
    if origin and origin.has_words_of(position) and position.with_rows(origin.rows).rows == rows:
        rows = origin.rows
    as_it_was = _verdict(position.with_rows(rows, lexicon=former), saved, threads, watch)
    return replace(as_it_was, former_rules=True) if as_it_was.valid else verdict


def _verdict(position: Position, saved: TreeFile | Proof, threads: int | None, watch: Watcher) -> Verdict:
    blank = Verdict(
        valid=False,
        mode=position.mode,
        turns=position.turns,
        rows=position.rows,
        given=position.known_in_words,
        edition=position.lexicon.edition,
        position=position,
    )
    if isinstance(saved, TreeFile):
        return _replayed(blank, position, saved)
    if fault := _other_game(position, saved):
        return replace(blank, fault=fault)
    if saved.opener is not None:
        saved = replace(saved, opener=as_spelled_now(position.lexicon.source, saved.opener))
    if saved.tree is None:
        verdict = replace(blank, valid=True, no_tree=True, opener=saved.opener)
        fault = _nothing_to_prove(position, saved.opener)
    else:
        verdict = _replayed(blank, position, saved.tree)
        if verdict.tree is None:
            return verdict
        fault = _other_tree(saved, verdict.tree)
        verdict = replace(verdict, optimal=True, opener=saved.opener)
    if fault is None:
        _log.info("Compiling the checker, which takes some seconds on every run.")
        from sussed._analysis.verify import first_fault  # it imports Numba

        fault = first_fault(position.problem, saved, threads or os.cpu_count(), watch)
    return verdict if fault is None else replace(blank, fault=fault)


def _replayed(blank: Verdict, position: Position, saved: TreeFile) -> Verdict:
    try:
        tree = replay(position, saved.records)
    except InputError as error:
        return replace(blank, fault=str(error))
    return replace(blank, valid=True, total=tree.total, worst=tree.worst, tree=tree)


def _other_game(position: Position, proof: Proof) -> str | None:
    """The proof would be judged on its merits anyway. This only gives a clearer fault."""
    origin = proof.origin
    if origin and not origin.has_words_of(position):
        return f"the proof is for {origin.difference_from(position)}"
    if origin and origin.mode != position.mode:
        return f"the proof is for {origin.mode} mode, not {position.mode}"
    if origin and origin.turns != position.turns:
        return f"the proof is for another turn limit: {origin.turns}"
    return None


def _other_tree(proof: Proof, tree: Tree) -> str | None:
    """Why the proof is not about its own tree, or None if it is."""
    if tree.total != proof.lower_bound:
        return f"its tree has a total of {tree.total}, and its lower bound is {proof.lower_bound}"
    if proof.opener not in (None, tree.guess):
        return f"its tree does not open with {quote(proof.opener)}"
    return None


def _nothing_to_prove(position: Position, opener: str | None) -> str | None:
    """Why it makes no sense to ask for a tree here, or None if it does. For a tree, the replay sees to that."""
    if position.won:
        return "the game is already won"
    if not position.candidates:
        return "no listed answer fits"
    if opener is not None and not position.problem.has_guess(opener):
        return f"its opener {quote(opener)} is not a legal guess {position.where}"
    return None
