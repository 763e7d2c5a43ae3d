"""The arrays of a JSON or source file: which of them is the list that is wanted, and its entries as lines."""

import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from sussed._errors import InputError, quote
from sussed._words.readers.cells import KEYS_LINE, MOST_LINES, Line, too_many

Role = Literal["answers", "guesses"]

# A name is known by any of its parts: VALID_GUESSES, allowedWords. One with parts of both kinds is the answers'.
_ANSWER_NAMES = {"answer", "answers", "solution", "solutions", "target", "targets", "secret", "secrets"}
_GUESS_NAMES = {"guess", "guesses", "allowed", "valid", "accepted", "acceptable", "legal", "dictionary"}
# With one of these, as in PAST_ANSWERS or INVALID_GUESSES, a name says nothing of the array's role.
_NAMES_OF_NEITHER = {"past", "used", "invalid", "banned"}
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_NAMES_SHOWN = 8


class Number(str):
    """A number, kept as it was written so that digits can be tiles."""

    __slots__ = ()


class Array(list[Any]):
    """Strings, numbers, rows or records. `lines` has the line of each, or in JSON its place in the array."""

    def __init__(self, entries: Iterable[Any] = ()) -> None:
        super().__init__(entries)
        self.lines = list(range(1, len(self) + 1))

    def add(self, entry: Any, line: int) -> None:
        self.append(entry)
        self.lines.append(line)


class Choice(NamedTuple):
    name: str  # of the array
    column: str | None  # of its records or rows, if the user named one
    is_by_role: bool = False  # whether it was chosen among several for what its name says


def arrays_in(value: Any, name: str = "") -> dict[str, Array]:
    """The arrays in the value, at any depth of objects. One inside an object has a name such as `en.answers`."""
    if isinstance(value, list):
        if len(value) > MOST_LINES:
            raise too_many()
        return {name: value if isinstance(value, Array) else Array(value)}
    found: dict[str, Array] = {}
    if isinstance(value, dict):
        for key, inner in value.items():
            found |= arrays_in(inner, f"{name}.{key}" if name else key)
    return found


def choose_array(arrays: dict[str, Array], role: Role, column: str | None, *, is_for_two_files: bool) -> Choice:
    """The array that `column` names, or else the only one with words, or else the one whose name says its role.

    A `column` that `is_for_two_files` may be meant for the other, so a file of one list need not have it.
    """
    if column is not None and (named := _named_by(column, arrays, role)):
        return named
    names = possible_lists(arrays)
    if not names:
        raise InputError("it holds no words: there is no array of strings in it", "bad_list")
    if len(names) == 1 and (column is None or is_for_two_files or not _is_named_list(names[0], arrays[names[0]])):
        return Choice(names[0], column)

    listed = listing(names)
    if column is not None:
        names = [name for name in names if _has_field(arrays[name], column)]
        if not names:
            cause = f"it has no list {quote(column)}; choose from {listed}"
            raise InputError(cause, "bad_argument", option="column")
        if len(names) == 1:
            return Choice(names[0], column)
    fitting = _in_role(names, role)
    if len(fitting) != 1:
        remedy = "name the answers and the guesses as FIRST,SECOND, or choose one with {column}"
        raise InputError(f"it holds the lists {listed}", "unclear_list", remedy=remedy)
    return Choice(fitting[0], column, is_by_role=True)


def possible_lists(arrays: dict[str, Array]) -> list[str]:
    """The names of the arrays that hold words, or if none does, of those that hold anything."""
    with_text = [name for name, array in arrays.items() if _holds_text(array)]
    return with_text or [name for name, array in arrays.items() if array]


def listing(names: list[str]) -> str:
    """The first few names, for a message."""
    return ", ".join(map(quote, names[:_NAMES_SHOWN])) + (" and more" if len(names) > _NAMES_SHOWN else "")


def role_of(name: str) -> Role | None:
    """The role that the array's own name states."""
    parts = set(_parts(name))
    if parts & _NAMES_OF_NEITHER:
        return None
    if parts & _ANSWER_NAMES:
        return "answers"
    return "guesses" if parts & _GUESS_NAMES else None


def is_flat(array: Array) -> bool:
    """Whether its entries are the words themselves, and not rows or records."""
    return not any(isinstance(entry, list | dict) for entry in array)


def lines_of_array(array: Array) -> list[Line]:
    """The entries as the lines of a table. Records get a header of their keys."""
    keys = list(array[0]) if array and all(isinstance(entry, dict) for entry in array) else []
    if keys:
        rows = ([record.get(key) for key in keys] for record in array)
    else:
        rows = (entry if isinstance(entry, list) else [entry] for entry in array)
    cells = ([cell.strip() if isinstance(cell, str) else "" for cell in row] for row in rows)
    lines = [Line(number, row) for number, row in zip(array.lines, cells, strict=True) if any(row)]
    return [Line(KEYS_LINE, keys), *lines] if keys and lines else lines


def _named_by(column: str, arrays: dict[str, Array], role: Role) -> Choice | None:
    """`column` may be ARRAY, ARRAY.FIELD, or two of these with a comma between, for the answers and the guesses."""
    if name := _array_called(column, arrays):
        return Choice(name, column if _has_field(arrays[name], column) else None)
    for_answers, comma, for_guesses = column.partition(",")
    if comma and "," not in for_guesses:
        answers, guesses = (_named_by(each.strip(), arrays, role) for each in (for_answers, for_guesses))
        if answers is None or guesses is None:
            return None
        return answers if role == "answers" else guesses
    array, _, field = column.rpartition(".")
    name = _array_called(array, arrays)
    return Choice(name, field) if name and not is_flat(arrays[name]) else None


def _array_called(asked: str, arrays: dict[str, Array]) -> str | None:
    """Case does not matter, and the end of a dotted name is enough, if only one array fits."""
    if asked in arrays:
        return asked
    fitting = [name for name in arrays if f".{name}".lower().endswith(f".{asked}".lower())]
    return fitting[0] if len(fitting) == 1 else None


def _is_named_list(name: str, array: Array) -> bool:
    """Whether `column` can only be meant as its name: it has one, and has no columns."""
    return bool(name) and is_flat(array)


def _has_field(array: Array, column: str) -> bool:
    return bool(array) and isinstance(array[0], dict) and column.lower() in map(str.lower, array[0])


def _holds_text(value: Any) -> bool:
    """Arrays of numbers or of single letters, such as weights and keyboards, do not count."""
    if isinstance(value, list | dict):
        return any(map(_holds_text, value.values() if isinstance(value, dict) else value))
    return type(value) is str and len(value) > 1


def _in_role(names: list[str], role: Role) -> list[str]:
    """An array that is just called `words` takes the role that no other has, if one has the other role."""
    roles = {name: role_of(name) for name in names}
    fitting = [name for name in names if roles[name] == role]
    if fitting:
        return fitting
    if all(each is None for each in roles.values()):
        return []
    return [name for name in names if _parts(name) in (["words"], ["word", "list"], ["wordlist"])]


def _parts(name: str) -> list[str]:
    return [part.lower() for part in _NAME_PART.findall(name.rpartition(".")[2])]
