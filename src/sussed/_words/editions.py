"""Earlier editions: the bundled lists as past releases had them. They are kept only so that stored files open.

An edition is named after its release. It is stored as a difference from today's list, in three parts with blank lines
between them:

    fingerprint 5c1e...

    3ga2-g

    withdrawn a

The second part says what each of today's words was, in code-point order: an answer (a), another guess (g) or not
listed (-). A number repeats the mark that follows it. The third part holds the words that have been withdrawn since.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sussed._errors import InputError
from sussed._files import read_text
from sussed._words.bundled.games import DATA, GameSource

EDITIONS = DATA / "editions"
ANSWER, GUESS, NOT_LISTED = "a", "g", "-"


class Edition(NamedTuple):
    """Both lists are in code-point order, and the guesses include the answers."""

    answers: list[str]
    guesses: list[str]


def edition_path(source: GameSource, length: int, name: str) -> Path:
    return EDITIONS / name / f"{source.code}-{length}.txt"


def edition_names(source: GameSource, length: int) -> list[str]:
    """The releases whose list was not today's, the latest first."""
    if source.code is None:
        return []
    names = [path.parent.name for path in EDITIONS.glob(f"*/{source.code}-{length}.txt")]
    return sorted(names, key=lambda name: [int(number) for number in name.split(".")], reverse=True)


def read_edition(source: GameSource, length: int, name: str) -> Edition:
    path = edition_path(source, length, name)
    head, _, rest = read_text(path).replace("\r\n", "\n").partition("\n\n")
    runs, _, withdrawn = rest.partition("\n\n")
    marks = "".join(mark * int(count or 1) for count, mark in re.findall(r"(\d*)([ag-])", runs))
    cells = withdrawn.split()
    # If the lengths differ, so will the fingerprint.
    was = dict(zip(sorted(source.lists(length).guesses), marks, strict=False))
    was |= dict(zip(cells[::2], cells[1::2], strict=False))
    guesses = sorted(word for word, mark in was.items() if mark != NOT_LISTED)
    answers = [word for word in guesses if was[word] == ANSWER]
    if not head.endswith(fingerprint_of(source, length, answers, guesses)):
        cause = f"{path} does not match the bundled list that it belongs to; install sussed again"
        raise InputError(cause, "bad_file", file=str(path))
    return Edition(answers, guesses)


def fingerprint_of(source: GameSource, length: int, answers: Iterable[str], guesses: Iterable[str]) -> str:
    """See `Lexicon.fingerprint`."""
    text = "\n\n".join((str(length), "\n".join(answers), "\n".join(guesses)))
    return hashlib.sha256(as_first_spelled(source, text).encode("utf-8")).hexdigest()


def was_spelled_otherwise(source: GameSource) -> bool:
    """Release 0.1.0 wrote χαρισ in Greek, for χαρις. The tiles are the same, and so is the order of the words."""
    return source.code == "el"


def as_first_spelled(source: GameSource, text: str) -> str:
    """Text with the game's words in it, as release 0.1.0 wrote them."""
    return text.replace("ς", "σ") if was_spelled_otherwise(source) else text


def as_spelled_now(source: GameSource, text: str) -> str:
    """The reverse of `as_first_spelled`."""
    if not was_spelled_otherwise(source):
        return text
    return re.sub(r"σ\b", source.letters.spell(("σ",)), text)
