"""A search's ledgers on disk, tied to the question that they answer."""

import hashlib
import json
import time
from pathlib import Path
from typing import Any

import numpy as np

from sussed._errors import InputError
from sussed._exact.ledger import Ledger
from sussed._exact.units import Job
from sussed._files import PathLike, read_bytes, write_file
from sussed._game.treefile import game_of, node_of, tree_of

FORMAT, VERSION = "sussed-checkpoint", 1

_SECONDS_BETWEEN = 2
_NAMES = {"lists": "other word lists", "turns": "another turn limit", "rows": "other rows"}


class Checkpoint:
    """Openers are stored as words, so the file does not depend on the order in which a release tries them."""

    def __init__(self, path: PathLike, job: Job, opener: str | None, objective: str) -> None:
        self._path, self._saved_at = path, time.monotonic()
        self._words = job.position.lexicon._words(job.guesses.words)
        self._question = game_of(job.position) | {"opener": opener, "objective": objective}
        del self._question["lang"]  # the same lists may come under any name
        self._held: dict[str, Any] = self._read() if Path(path).exists() else {}
        self.save([])

    def restore(self, ledger: Ledger) -> None:
        """Add what an earlier run knew under this ledger's limit."""
        if not (held := self._held.get(str(ledger.turns))):
            return
        number = {word: index for index, word in enumerate(self._words)}
        try:
            for word, bound in held["lower"].items():
                ledger.lower[number[word]] = max(bound, ledger.lower[number[word]])
            tree = held["tree"] and tree_of(held["tree"])
            solved = set(held["solved"])
            for word, cost in sorted(held["upper"].items(), key=lambda item: not tree or item[0] != tree.guess):
                ledger.reach(number[word], cost, tree if tree and word == tree.guess else None, word in solved)
            for word, parts in held["parts"].items():
                ledger.parts[number[word]] = {int(code): tree_of(node) for code, node in parts.items()}
            ledger.rounds = held["rounds"]
        except (KeyError, TypeError, ValueError, AttributeError):
            raise self._refusal("it is damaged") from None

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._saved_at > _SECONDS_BETWEEN

    def save(self, ledgers: list[Ledger]) -> None:
        self._held |= {str(ledger.turns): self._as_json(ledger) for ledger in ledgers}
        content = {"question": self._question, "limits": self._held}
        write_file(
            self._path, json.dumps({"format": FORMAT, "version": VERSION, "sha256": _digest(content), **content})
        )
        self._saved_at = time.monotonic()

    def _as_json(self, ledger: Ledger) -> dict[str, Any]:
        words = self._words
        with ledger.lock:
            raised = np.flatnonzero(ledger.lower > ledger.floors)
            return {
                "lower": dict(zip((words[each] for each in raised), ledger.lower[raised].tolist(), strict=True)),
                "upper": {words[opener]: cost for opener, cost in ledger.upper.items()},
                "solved": [words[opener] for opener in sorted(ledger.solved)],
                "tree": ledger.tree and node_of(ledger.tree),
                "parts": {
                    words[opener]: {str(code): node_of(tree) for code, tree in parts.items()}
                    for opener, parts in ledger.parts.items()
                },
                "rounds": ledger.rounds,
            }

    def _read(self) -> dict[str, Any]:
        stored = read_bytes(self._path)
        try:
            document = json.loads(stored)
            if document["format"] != FORMAT:
                raise self._refusal("it is not a checkpoint")
            if document["version"] > VERSION:
                raise self._refusal(f"format version {document['version']} needs a newer sussed")
            if document["sha256"] != _digest({key: document[key] for key in ("question", "limits")}):
                raise self._refusal("it is damaged")
            for key, ours in self._question.items():
                if document["question"][key] != ours:
                    raise self._refusal(f"it was made for {_NAMES.get(key, f'another {key}')}")
            return dict(document["limits"])
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            raise self._refusal("it is damaged, or not a checkpoint") from None

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"cannot resume from {self._path}: {reason}. It is left as it is; name another file")


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode("ascii")).hexdigest()
