"""A search's bounds on disk, tied to the problem that they are for."""

import contextlib
import hashlib
import json
import logging
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from sussed._errors import InputError
from sussed._exact.checkpoint_v1 import as_seed, has_one_tiling, respelled, with_present_bounds
from sussed._exact.openers import OpenerBounds
from sussed._exact.units import Job
from sussed._files import PathLike, read_bytes, require_writable, write_file
from sussed._formats import Format, member
from sussed._game.editions import on_edition_with
from sussed._game.position import Position
from sussed._trees.origin import origin_of
from sussed._trees.tree import tree_from
from sussed._words.editions import as_first_spelled, as_spelled_now, was_spelled_otherwise

_FORMAT = Format("sussed-checkpoint", 2)
_SECONDS_BETWEEN = 2
# What to tell the user when each key differs. `problem` comes last, as it catches whatever the others miss.
_DIFFERENCES = {
    "length": "another word length",
    "lists": "other word lists or letter rules",
    "mode": "another mode",
    "turns": "another turn limit",
    "rows": "other rows",
    "opener": "another opener",
    "objective": "another objective",
    "vocabulary": "another vocabulary",
    "weights": "other weights",
    "problem": "other letter rules",
}

_log = logging.getLogger("sussed")


def position_to_resume(path: PathLike | None, position: Position) -> Position:
    """The position on the edition of the bundled lists that the checkpoint was made for, if there is one yet."""
    if path is None or not position.lexicon.editions.earlier:
        return position
    require_writable(path)  # before the path is read, so that a bad one gets the error that `Checkpoint` would give
    fingerprint = _fingerprint_in(path)
    if not fingerprint:
        return position
    resumed = on_edition_with(fingerprint, position)
    if resumed.lexicon.edition not in (None, position.lexicon.edition):
        message = "%s was made for the word lists of sussed %s, so the search goes on with those, and not with today's."
        _log.warning(message, path, resumed.lexicon.edition)
    return resumed


def _fingerprint_in(path: PathLike) -> str | None:
    """If anything is wrong with the file, `Checkpoint` will say what."""
    with contextlib.suppress(InputError):
        return str(member(member(_FORMAT.parse(_content_of(path)), "question", dict), "lists", str))
    return None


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
            asked |= {"vocabulary": position.vocabulary, "problem": job.problem.for_proofs.key}
        if len(job.answers.masses):
            asked["weights"] = _digest([array.tolist() for array in job.answers])
        self._question = {key: asked[key] for key in _DIFFERENCES if key in asked}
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
            write_file(self._path, json.dumps(_FORMAT.header() | {"sha256": _digest(content)} | content))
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

    def _open(self) -> None:
        content = _content_of(self._path)
        try:
            if _FORMAT.name.encode("ascii") not in content:
                raise InputError("it is not a checkpoint", "bad_file")
            document = _FORMAT.parse(content)
            question, limits = member(document, "question", dict), member(document, "limits", dict)
            if document.get("sha256") != _digest({"question": question, "limits": limits}):
                raise InputError("it is damaged", "bad_file")
            if was_spelled_otherwise(self._position.lexicon.source):
                question, limits = self._in_present_spelling(question, limits)
            if document["version"] == 1:
                # That version names no problem. It is this one if all else agrees, and no clue was given without a row.
                problem = None if self._position.given else self._question["problem"]
                question = respelled(question, self._position.lexicon) | {"problem": problem}
            for key, difference in _DIFFERENCES.items():
                if question.get(key) != self._question.get(key):
                    raise InputError(f"it was made for {difference}", "other_game", key=key)
            self._limits = limits if document["version"] > 1 else self._from_version_1(limits, content)
        except InputError as error:
            raise self._refusal(error) from None
        except (KeyError, TypeError, ValueError, AttributeError):
            raise self._refusal(InputError("it is damaged", "bad_file")) from None

    def _in_present_spelling(
        self, question: dict[str, Any], limits: dict[str, Any]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """A problem's key covers its spellings, so the same problem had another key under the first ones."""
        source, problem = self._position.lexicon.source, self._job.problem.for_proofs
        first_spellings = tuple(as_first_spelled(source, word) for word in problem.words.spelled)
        if question.get("problem") == replace(problem, words=replace(problem.words, spelled=first_spellings)).key:
            question = question | {"problem": problem.key}
        stored = json.dumps([question, limits], ensure_ascii=False)
        question, limits = json.loads(as_spelled_now(source, stored))
        return question, limits

    def _from_version_1(self, limits: dict[str, Any], content: bytes) -> dict[str, Any]:
        if has_one_tiling(self._position):
            return {turns: with_present_bounds(held) for turns, held in limits.items()}
        kept = Path(f"{self._path}.v1")
        write_file(kept, content)
        _log.warning(
            "%s does not say which letter rules it was made under, so the search starts from its best tree, if that "
            "is valid here, and proves the rest again. The file as it was is kept as %s.",
            self._path,
            kept,
        )
        return {turns: as_seed(held, self._job, int(turns)) for turns, held in limits.items()}

    def _refusal(self, error: InputError) -> InputError:
        cause = f"cannot resume from {self._path}: {error}. It is left as it is; name another file"
        return InputError(cause, error.code, remedy="", **error.facts | {"file": str(self._path)})


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode("ascii")).hexdigest()
