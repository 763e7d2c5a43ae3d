"""A search's bounds on disk, tied to the problem that they are for."""

import hashlib
import itertools
import json
import logging
import time
from pathlib import Path
from typing import Any

import numpy as np

from sussed._errors import InputError
from sussed._exact.openers import OpenerBounds
from sussed._exact.tables import answers_of
from sussed._exact.units import Job
from sussed._files import PathLike, read_bytes, require_writable, write_file
from sussed._formats import Document, member
from sussed._game import Position, Problem, Row
from sussed._stored import CHECKPOINT, on_edition_with, origin_of, todays_checkpoint
from sussed._trees.tree import Tree, tree_from

_SECONDS_BETWEEN = 2
# The keys of a question that the user chooses, and what to tell them when each differs.
_ASKED = {
    "length": "another word length",
    "lists": "other word lists or letter rules",
    "mode": "another mode",
    "turns": "another turn limit",
    "rows": "other rows",
    "opener": "another opener",
    "objective": "another objective",
    "vocabulary": "another vocabulary",
}
# Likewise those that also depend on bundled data. `problem` catches whatever the others miss.
_DERIVED = {"weights": "other weights", "problem": "other letter rules"}

_log = logging.getLogger("sussed")


def position_to_resume(path: PathLike | None, position: Position) -> Position:
    """The position on the edition of the bundled lists that the checkpoint was made for, if there is one yet."""
    if path is None:
        return position
    require_writable(path)  # before the path is read, so that a bad one gets the error that `Checkpoint` would give
    try:
        lists = member(member(CHECKPOINT.parse(_content_of(path)), "question", dict), "lists", str)
    except InputError:
        return position  # if anything is wrong with the file, `Checkpoint` will say what
    resumed = on_edition_with(lists, position)
    if resumed.lexicon.edition != position.lexicon.edition:
        message = "%s was made for the word lists of sussed %s, so the search goes on with those, and not with today's."
        _log.warning(message, path, resumed.lexicon.edition)
    return resumed


def _content_of(path: PathLike) -> bytes:
    """A pipe or a terminal counts as empty, since reading it would wait for ever."""
    return read_bytes(path, protect=False) if Path(path).is_file() else b""


class Checkpoint:
    """Openers are stored as words, so the file does not depend on the order in which a release tries them."""

    def __init__(self, path: PathLike, position: Position, job: Job, opener: str | None, objective: str) -> None:
        self._path, self._job, self._position = path, job, position
        self._openers = job.problem.words.spelling(job.guesses.words)
        asked = origin_of(position).to_dict() | {"opener": opener, "objective": objective}
        if job.problem.for_proofs.key != asked["problem"]:
            asked["vocabulary"] = position.vocabulary
        self._question = {key: asked[key] for key in _ASKED if key in asked} | self._derived_keys(job.problem)
        # A hash of the user's other inputs, to tell their own changes from a release's.
        self._question["choices"] = _digest([asked["lang"], asked["letters"], *_further_choices(position)])
        self._limits: dict[str, Any] = {}  # the bounds under each turn limit, as they are stored
        self._saved_at, self._is_failing = time.monotonic(), False
        require_writable(path)
        if Path(path).exists():
            self._open()
        self.save([])

    def restore(self, bounds: OpenerBounds) -> None:
        """Add what an earlier run knew under this turn limit."""
        if not (held := self._limits.get(str(bounds.turns))):
            return
        number = {word: index for index, word in enumerate(self._openers)}
        try:
            for word, bound in held["lower"].items():
                bounds.lower[number[word]] = max(bound, bounds.lower[number[word]])
            solved = set(held["solved"])
            if held["tree"]:  # first, as a total leads only with its tree
                tree = tree_from(held["tree"])
                bounds.reach(number[tree.guess], held["upper"][tree.guess], tree, tree.guess in solved)
            for word, cost in held["upper"].items():
                bounds.reach(number[word], cost, None, word in solved)
            for word, trees in held["parts"].items():
                bounds.bucket_trees[number[word]] = {int(code): tree_from(node) for code, node in trees.items()}
            bounds.rounds = held["rounds"]
        except (KeyError, TypeError, ValueError, AttributeError):
            raise self._refusal(InputError("it is damaged", "bad_file")) from None

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._saved_at > _SECONDS_BETWEEN

    def save(self, all_bounds: list[OpenerBounds]) -> None:
        """A save that fails costs a warning, and never the search."""
        self._limits |= {str(bounds.turns): self._stored(bounds) for bounds in all_bounds}
        content = {"question": self._question, "limits": self._limits}
        try:
            write_file(self._path, json.dumps(CHECKPOINT.header() | {"sha256": _digest(content)} | content))
            self._is_failing = False
        except InputError as error:
            if not self._is_failing:
                _log.warning("The checkpoint was not saved this time: %s.", error)
            self._is_failing = True
        self._saved_at = time.monotonic()

    def _stored(self, bounds: OpenerBounds) -> dict[str, Any]:
        words = self._openers
        with bounds.lock:
            raised = np.flatnonzero(bounds.lower > bounds.floors)
            return {
                "lower": dict(zip((words[each] for each in raised), bounds.lower[raised].tolist(), strict=True)),
                "upper": {words[opener]: cost for opener, cost in bounds.upper.items()},
                "solved": [words[opener] for opener in sorted(bounds.solved)],
                "tree": bounds.tree and bounds.tree.to_dict(),
                "parts": {
                    words[opener]: {str(code): tree.to_dict() for code, tree in trees.items()}
                    for opener, trees in bounds.bucket_trees.items()
                },
                "rounds": bounds.rounds,
            }

    def _derived_keys(self, problem: Problem) -> Document:
        answers = answers_of(problem, weighted=self._job.weighted)
        weights = {"weights": _digest([array.tolist() for array in answers])} if len(answers.masses) else {}
        return weights | {"problem": problem.for_proofs.key}

    def _open(self) -> None:
        content = _content_of(self._path)
        try:
            document = _document_in(content)
            question, limits = todays_checkpoint(
                document, self._question, self._position, self._job.problem, self._derived_keys
            )
            differing = [key for key in _ASKED | _DERIVED if question.get(key) != self._question.get(key)]
            asks_otherwise = any(key in _ASKED for key in differing)
            if differing and (asks_otherwise or question["choices"] != self._question["choices"]):
                raise InputError(f"it was made for {(_ASKED | _DERIVED)[differing[0]]}", "other_game", key=differing[0])
            if differing:  # the user asks the same as before, so a release has changed the game beneath them
                limits = {turns: self._only_best_tree(held, int(turns)) for turns, held in limits.items()}
                self._keep_copy(content, document["version"])
            self._limits = limits
        except InputError as error:
            raise self._refusal(error) from None
        except (KeyError, TypeError, ValueError, AttributeError):
            raise self._refusal(InputError("it is damaged", "bad_file")) from None

    def _only_best_tree(self, held: Document, turns: int) -> Document:
        """Of the bounds under one turn limit, the best tree at its cost today, if it wins every game."""
        tree = held.get("tree") and tree_from(held["tree"])
        if not (tree and tree.guess in self._openers and tree.worst <= turns and _wins_all(tree, self._job.problem)):
            return {}
        upper = {tree.guess: self._job.cost_of(tree)}
        return {"lower": {}, "upper": upper, "solved": [], "tree": held["tree"], "parts": {}, "rounds": 0}

    def _keep_copy(self, content: bytes, version: int) -> None:
        copy, numbers = Path(f"{self._path}.v{version}"), itertools.count(1)
        while copy.exists():
            copy = Path(f"{self._path}.v{version}-{next(numbers)}")
        write_file(copy, content)
        _log.warning(
            "The bounds in %s may be for other weights, familiar words or letter rules than today's. So the search "
            "starts from its best tree, if that is valid here, and proves the rest again. The file as it was is kept "
            "as %s.",
            self._path,
            copy,
        )

    def _refusal(self, error: InputError) -> InputError:
        cause = f"cannot resume from {self._path}: {error}. It is left as it is; name another file"
        return InputError(cause, error.code, remedy="", **error.facts | {"file": str(self._path)})


def _document_in(content: bytes) -> Document:
    if CHECKPOINT.name.encode("ascii") not in content:
        raise InputError("it is not a checkpoint", "bad_file")
    document = CHECKPOINT.parse(content)
    if document.get("sha256") != _digest({key: member(document, key, dict) for key in ("question", "limits")}):
        raise InputError("it is damaged", "bad_file")
    return document


def _further_choices(position: Position) -> list[object]:
    """Whatever else of the user's own decides the problem or its weights."""
    problem = position.lexicon.problem
    own_weights = problem.weights[problem.targets].tolist() if position.lexicon.own.answers else None
    return [position.known, str(position.day), position.past, own_weights]


def _wins_all(tree: Tree, problem: Problem) -> bool:
    if not np.isin(problem.words.numbers.get(tree.guess, -1), problem.playable):
        return False
    partition = problem.partition(tree.guess)
    if tree.wins != partition.wins or set(tree.branches) != set(map(partition.colours, partition.unsolved)):
        return False
    return all(_wins_all(branch, problem.after(Row(tree.guess, colours))) for colours, branch in tree.branches.items())


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode("ascii")).hexdigest()
