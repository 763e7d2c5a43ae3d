"""Opening books: moves that take too long to search while a player waits.

A book is named for its lists, mode and limit, so it can only ever answer for the game it was made for.
"""

import functools
import hashlib
import json
from pathlib import Path
from typing import Any

from sussed._game.position import Position
from sussed._words.games import DATA
from sussed._words.lexicon import Lexicon

FORMAT, VERSION = "sussed-book", 1
FOLDER = DATA / "books"
_USUAL_TURNS = 6

Entry = list[tuple[str, int]]  # words with their exact totals; the first is optimal


def book_path(position: Position) -> Path:
    return FOLDER / f"{position.lexicon._fingerprint[:16]}-{position.mode}-{position.turns}.json"


def book_key(position: Position) -> str:
    return " ".join(map(str, position.rows))


def look_up(position: Position) -> Entry | None:
    """The book's moves for this position, if there is a book and it has them."""
    entry = _book(book_path(position), position.lexicon._fingerprint).get("moves", {}).get(book_key(position))
    return [(word, total) for word, total in entry] if entry else None


def look_up_weighed(position: Position) -> list[tuple[str, float]]:
    """The look-ahead's words and expected guesses, from a longer search than a player would wait for."""
    book, lexicon = _whole_book(position), position.lexicon
    entry = book.get("weighed", {}).get(book_key(position), [])
    if not entry or book["weights"] != weights_key(lexicon._whole):
        return []
    return [(word, expected) for word, expected in entry if word in lexicon._numbers]


def book_opener(position: Position) -> tuple[str, float] | None:
    """At the start of a game: the best opener found for equally likely answers, proven or not, and its mean.

    It serves under a looser limit too.
    """
    if position.rows or 0 < position.turns < _USUAL_TURNS:
        return None
    found = _whole_book(Position(position.lexicon, mode=position.mode, turns=_USUAL_TURNS)).get("result", {})
    if not found.get("total") or found["opener"] not in position.lexicon._numbers:
        return None
    return found["opener"], found["total"] / found["games"]


def weights_key(lexicon: Lexicon) -> str:
    return hashlib.sha256(lexicon._weights.astype("<f4").tobytes()).hexdigest()


def _whole_book(position: Position) -> dict[str, Any]:
    """Advice that claims no proof still serves when a few words were refused or added."""
    whole = Position(position.lexicon._whole, mode=position.mode, turns=position.turns)
    return _book(book_path(whole), whole.lexicon._fingerprint)


@functools.cache
def _book(path: Path, lists: str) -> dict[str, Any]:
    if not path.is_file():
        return {}
    book: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    return book if (book["format"], book["version"], book["lists"]) == (FORMAT, VERSION, lists) else {}
