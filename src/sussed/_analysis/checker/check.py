"""Checking a tree or a proof. It uses no part of the search."""

import logging
import os
from dataclasses import field, replace

from sussed._analysis.checker.replay import replay
from sussed._analysis.solving.solution import UnderRules
from sussed._errors import InputError, quote, wrong_argument
from sussed._files import PathLike
from sussed._game import Position, require_position
from sussed._results import HIDDEN, Watcher, watcher
from sussed._stored import positions_for
from sussed._trees.files import Proof, TreeFile, read_tree_or_proof
from sussed._trees.tree import Tree, records_of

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
    verdicts = []
    for each in positions_for(saved.origin, position):
        verdict = _verdict(each, saved, threads, watch)
        if verdict.valid:
            return replace(verdict, former_rules=each.lexicon.letters != position.lexicon.letters)
        verdicts.append(verdict)
    return verdicts[0]


def _verdict(position: Position, saved: TreeFile | Proof, threads: int | None, watch: Watcher) -> Verdict:
    blank = Verdict(valid=False, position=position)
    if isinstance(saved, TreeFile):
        return _replayed(blank, position, saved)
    if fault := _other_game(position, saved):
        return replace(blank, fault=fault)
    saved = saved.in_words_of(position)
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
        from sussed._analysis.checker.verify import first_fault  # it imports Numba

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
