"""The bundled lists as past releases had them.

Each is stored as a difference from today's list, in three parts with blank lines between them:

    fingerprint 5c1e...

    3ga2-g

    withdrawn a

The second part says what each of today's words was, in code-point order: an answer (a), another guess (g) or not
listed (-). A number repeats the mark that follows it. The third part holds the words that have been withdrawn since.
"""

import re
from pathlib import Path

from sussed._errors import InputError
from sussed._stored.fingerprints import fingerprint_of
from sussed._words.games import DATA, GameSource

EDITIONS = DATA / "editions"
ANSWER, GUESS, NOT_LISTED = "a", "g", "-"


def difference_path(source: GameSource, length: int, release: str) -> Path:
    return EDITIONS / release / f"{source.code}-{length}.txt"


def releases_with_other_lists(source: GameSource, length: int) -> list[str]:
    """The latest first."""
    names = [path.parent.name for path in EDITIONS.glob(f"*/{source.code}-{length}.txt")]
    return sorted(names, key=lambda name: [int(number) for number in name.split(".")], reverse=True)


def read_lists(source: GameSource, length: int, release: str) -> tuple[list[str], list[str]]:
    """The answers and the guesses, which include them."""
    path = difference_path(source, length, release)
    head, _, rest = path.read_text(encoding="utf-8").partition("\n\n")
    runs, _, withdrawn = rest.partition("\n\n")
    marks = "".join(mark * int(count or 1) for count, mark in re.findall(r"(\d*)([ag-])", runs))
    cells = withdrawn.split()
    # If the lengths differ, so will the fingerprint.
    was = dict(zip(sorted(source.lists(length).guesses), marks, strict=False))
    was |= dict(zip(cells[::2], cells[1::2], strict=False))
    guesses = sorted(word for word, mark in was.items() if mark != NOT_LISTED)
    answers = [word for word in guesses if was[word] == ANSWER]
    if not head.endswith(fingerprint_of(length, answers, guesses)):
        cause = f"{path} does not match the bundled list that it belongs to; install sussed again"
        raise InputError(cause, "bad_file", file=str(path))
    return answers, guesses
