"""Opening books: moves that take too long to search while a player waits.

Each entry is stored under the key of its problem, so it can only ever answer for the game that it was made for.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from sussed._formats import Format
from sussed._game.clues import Mode
from sussed._game.problem import Problem
from sussed._recent import Recent
from sussed._words.games import DATA

BOOK_FORMAT = Format("sussed-book", 2)
BOOK_TURNS = 6  # the limit that books are made for


class Books:
    """The bundled books, each read when it is first needed."""

    def __init__(self) -> None:
        self._opened = Recent[dict[str, Any]](100)

    def proven_moves(self, problem: Problem) -> list[tuple[str, int]]:
        """Words with their exact totals, of which the first is optimal. There are none if no book has the problem."""
        moves = self._book(problem).get("moves")
        return [(word, total) for word, total in moves.get(problem.for_proofs.key, [])] if moves else []

    def weighed_moves(self, problem: Problem) -> list[tuple[str, float]]:
        """The look-ahead's words and expected guesses, from a longer search than a player would wait for.

        They claim no proof, so they still serve when words were refused or added.
        """
        moves = self._book(problem).get("weighed")
        if not moves or problem.loaded is None:
            return []
        as_loaded = replace(problem.loaded, loaded=problem.loaded, mode=problem.mode).knowing(problem.clues)
        entry = moves.get(replace(as_loaded, rows=problem.rows, turns=problem.turns).key, [])
        return [(word, expected) for word, expected in entry if problem.has_guess(word)]

    def opener(self, problem: Problem) -> tuple[str, float] | None:
        """At the start of a game: the best opener found for equally likely answers, proven or not, and its mean.

        It serves under a looser limit too.
        """
        if problem.clues or (problem.turns is not None and problem.turns < BOOK_TURNS):
            return None
        found = self._book(problem).get("result", {})
        if not found.get("total") or not problem.has_guess(found["opener"]):
            return None
        return found["opener"], found["total"] / found["games"]

    def _book(self, problem: Problem) -> dict[str, Any]:
        if problem.loaded is None:
            return {}
        path = book_path(problem.loaded, problem.mode)
        return self._opened.get(path, lambda: BOOK_FORMAT.parse(path.read_bytes()) if path.is_file() else {})


def book_path(loaded: Problem, mode: Mode) -> Path:
    """Where the book belongs for the game that starts with this problem."""
    return DATA / "books" / f"{loaded.for_proofs.key[:32]}-{mode}.json"
