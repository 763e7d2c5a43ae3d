"""The arrays of a JSON or source file: which of them is the list that is wanted, and its entries as lines."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from sussed._errors import InputError, Message, quote
from sussed._formats import has_last_comma
from sussed._sentences import lists as say, with_commas
from sussed._words.readers.cells import KEYS_LINE, MOST_CELLS, Line
from sussed._words.readers.wordlist import require_room

Role = Literal["answers", "guesses"]

# A name is known by any of its parts: VALID_GUESSES, allowedWords. One with parts of both kinds is the answers'.
_ANSWER_NAMES = {"answer", "answers", "solution", "solutions", "target", "targets", "secret", "secrets"}
_GUESS_NAMES = {"guess", "guesses", "allowed", "valid", "accepted", "acceptable", "legal", "dictionary"}
# With one of these, as in PAST_ANSWERS or INVALID_GUESSES, a name says nothing of the array's role.
_NAMES_OF_NEITHER = {"past", "used", "invalid", "banned"}
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_NAMES_SHOWN = 8

_MOST_SECTIONS = 10  # an object with more keys than this, and no array among its values, has words for keys
_JSON_START = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*"|\[\s*\d+\s*,)')
_PREAMBLE = re.compile(r"\s*(?:(?://|#|```).*|/\*[\s\S]*?\*/)")  # a comment, or the fence of a pasted block
_DOCUMENT = re.compile(r"[^\s`]")  # its first character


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
        require_room(len(self))

    @property
    def is_flat(self) -> bool:
        """Whether its entries are the words themselves, and not rows or records."""
        return not any(isinstance(entry, list | dict) for entry in self)

    def has_field(self, name: str) -> bool:
        return bool(self) and isinstance(self[0], dict) and name.lower() in map(str.lower, self[0])

    def as_lines(self) -> list[Line]:
        """The entries as the lines of a table. Records get a header of their keys."""
        keys = list(self[0]) if self and all(isinstance(entry, dict) for entry in self) else []
        if keys:
            rows = ([record.get(key) for key in keys] for record in self)
        else:
            rows = (entry if isinstance(entry, list) else [entry] for entry in self)
        cells = (list(map(_cell_text, row)) for row in rows)
        lines = [Line(number, row) for number, row in zip(self.lines, cells, strict=True) if any(row)]
        return [Line(KEYS_LINE, keys), *lines] if keys and lines else lines


def _cell_text(value: Any) -> str:
    """A record may hold its word as an array of tiles."""
    if isinstance(value, list) and len(value) > 1 and all(type(each) is str for each in value):
        return " ".join(value)
    return value.strip() if isinstance(value, str) else ""


class Choice(NamedTuple):
    name: str  # of the array
    column: str | None  # of its records or rows, if the user named one
    is_by_role: bool = False  # whether it was chosen among several for what its name says


def arrays_in(value: Any, name: str = "") -> dict[str, Array]:
    """The arrays in the value, at any depth of objects. One inside an object has a name such as `en.answers`."""
    if isinstance(value, list):
        require_room(len(value))
        return {name: value if isinstance(value, Array) else Array(value)}
    found: dict[str, Array] = {}
    if isinstance(value, dict):
        for key, inner in value.items():
            found |= arrays_in(inner, f"{name}.{key}" if name else key)
    return found


def is_json(head: str) -> bool:
    """Whether it starts as an array or an object does. A list's first word may itself start with a bracket."""
    return bool(_JSON_START.match(head, _after_preamble(head)))


def in_json(text: str) -> dict[str, Array]:
    """An object with no array, such as one of words and weights, is given as an array of its pairs."""
    require_room(text.count(","), MOST_CELLS)
    documents = _documents(text)
    held = documents[0] if len(documents) == 1 else documents
    if not isinstance(held, dict):
        return arrays_in(held)
    has_sections = len(held) <= _MOST_SECTIONS or any(isinstance(value, list) for value in held.values())
    if has_sections and (arrays := arrays_in(held)):
        return arrays
    return arrays_in([{"key": key, "value": value} for key, value in held.items()])


def _after_preamble(text: str) -> int:
    end = 0
    while found := _PREAMBLE.match(text, end):
        end = found.end()
    return end


def _documents(text: str) -> list[Any]:
    """One, or in JSON Lines one a line."""
    decoder = json.JSONDecoder(parse_int=Number, parse_float=Number, parse_constant=Number, strict=False)
    documents, end = [], _after_preamble(text)
    try:
        while found := _DOCUMENT.search(text, end):
            document, end = decoder.raw_decode(text, found.start())
            documents.append(document)
            require_room(len(documents))
    except json.JSONDecodeError as error:
        cause = say.at_column(line=str(error.lineno), column=str(error.colno), cause=_json_fault(error))
        raise InputError(cause, "bad_list", line=error.lineno) from None
    return documents


def _json_fault(error: json.JSONDecodeError) -> str:
    after = error.doc[error.pos :]
    if has_last_comma(error):
        return say.json_has_last_comma()
    if not after.strip() or error.msg.startswith("Unterminated"):
        return say.json_is_cut_short()
    if after.startswith(("//", "/*", "#")):
        return say.json_has_comment()
    if error.msg == "Expecting ',' delimiter":
        return say.json_lacks_comma()
    return say.json_lacks_quotes() if re.match(r"[\w'‘“”„«]", after) else say.json_is_damaged()


def choose(arrays: dict[str, Array], role: Role, column: str | None, *, is_for_two_files: bool) -> Choice:
    """The array that `column` names, or else the only one with words, or else the one whose name says its role.

    A `column` that `is_for_two_files` may be meant for the other, so a file of one list need not have it.
    """
    if column is not None and (named := _named_by(column, arrays, role)):
        return named
    names = possible = _possible_lists(arrays)
    if not names:
        raise InputError(say.no_array(), "bad_list")
    if len(names) == 1:
        may_name_a_column = not names[0] or not arrays[names[0]].is_flat  # and not only the array
        if column is None or is_for_two_files or may_name_a_column:
            return Choice(names[0], column)

    if column is not None:
        names = [name for name in names if arrays[name].has_field(column)]
        if not names:
            cause = say.no_such_array(name=quote(column), names=_listing(possible))
            raise InputError(cause, "bad_argument", option="column")
        if len(names) == 1:
            return Choice(names[0], column)
    fitting = _in_role(names, role)
    if len(fitting) != 1:
        raise InputError(say.several_arrays(names=_listing(possible)), "unclear_list", remedy=say.choose_arrays)
    return Choice(fitting[0], column, is_by_role=True)


def remarks(file: str, arrays: dict[str, Array], choices: dict[Role, Choice]) -> list[Message]:
    """For arrays that were taken by their names: if others were left out, or a name such as `words` states no role."""
    taken = {role: choice.name for role, choice in choices.items() if choice.is_by_role}
    if not taken:
        return []
    left_out = [name for name in _possible_lists(arrays) if name not in taken.values()]
    if not left_out and all(_role_of(name) == role for role, name in taken.items()):
        return []
    took = {"answers": say.took_answers, "guesses": say.took_guesses}
    causes = [took[role](file=file, name=quote(name)) for role, name in taken.items()]
    if left_out:
        causes.append(say.left_out_arrays(file=file, names=_listing(left_out)))
    *earlier, last = causes
    return [*map(Message, earlier), Message(last, str(say.choose_another))]


def _possible_lists(arrays: dict[str, Array]) -> list[str]:
    """The names of the arrays that hold words, or if none does, of those that hold anything."""
    with_text = [name for name, array in arrays.items() if _holds_text(array)]
    return with_text or [name for name, array in arrays.items() if array]


def _listing(names: list[str]) -> str:
    return with_commas(map(quote, names[:_NAMES_SHOWN])) + (", ..." if len(names) > _NAMES_SHOWN else "")


def _role_of(name: str) -> Role | None:
    """The role that the array's own name states."""
    parts = set(_parts(name))
    if parts & _NAMES_OF_NEITHER:
        return None
    if parts & _ANSWER_NAMES:
        return "answers"
    return "guesses" if parts & _GUESS_NAMES else None


def _named_by(column: str, arrays: dict[str, Array], role: Role) -> Choice | None:
    """`column` may be ARRAY, ARRAY.FIELD, or two of these with a comma between, for the answers and the guesses."""
    if name := _array_called(column, arrays):
        return Choice(name, column if arrays[name].has_field(column) else None)
    for_answers, comma, for_guesses = column.partition(",")
    if comma and "," not in for_guesses:
        answers, guesses = (_named_by(each.strip(), arrays, role) for each in (for_answers, for_guesses))
        if answers is None or guesses is None:
            return None
        return answers if role == "answers" else guesses
    array, _, field = column.rpartition(".")
    name = _array_called(array, arrays)
    return Choice(name, field) if name and not arrays[name].is_flat else None


def _array_called(asked: str, arrays: dict[str, Array]) -> str | None:
    """Case does not matter, and the end of a dotted name is enough, if only one array fits."""
    if asked in arrays:
        return asked
    fitting = [name for name in arrays if f".{name}".lower().endswith(f".{asked}".lower())]
    return fitting[0] if len(fitting) == 1 else None


def _holds_text(value: Any) -> bool:
    """Arrays of numbers or of single letters, such as weights and keyboards, do not count."""
    if isinstance(value, list | dict):
        return any(map(_holds_text, value.values() if isinstance(value, dict) else value))
    return type(value) is str and len(value) > 1


def _in_role(names: list[str], role: Role) -> list[str]:
    """An array that is just called `words` takes the role that no other has, if one has the other role."""
    roles = {name: _role_of(name) for name in names}
    fitting = [name for name in names if roles[name] == role]
    if fitting:
        return fitting
    if all(each is None for each in roles.values()):
        return []
    return [name for name in names if _parts(name) in (["words"], ["word", "list"], ["wordlist"])]


def _parts(name: str) -> list[str]:
    return [part.lower() for part in _NAME_PART.findall(name.rpartition(".")[2])]
