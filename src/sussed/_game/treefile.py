"""Trees on disk: versioned JSON, one comma-separated game a line, and the indented form."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sussed._errors import InputError, quote
from sussed._files import PathLike, read_text, spreadsheet_text, write_file
from sussed._game.clues import BINDING
from sussed._game.colours import GREEN, Row, is_win
from sussed._game.position import Mode, Position
from sussed._game.tree import Tree
from sussed._words.letters import LONGEST, SHORTEST

FORMAT, VERSION = "sussed-tree", 1
FORMS = ("json", "lines", "indented")

_FORM_BY_SUFFIX = {".csv": "lines", ".txt": "indented", ".tree": "indented"}
_NUMBERED_COLOURS = re.compile(r"([BYG]+)(\d{1,6})")


class Record(NamedTuple):
    """One game as a file has it, right or wrong: each guess, with its colours if the form gives them."""

    where: str
    steps: tuple[tuple[str, str | None], ...]


@dataclass(frozen=True)
class Origin:
    """The game that a JSON tree was made for. `lang` is None for a user's own lists."""

    lang: str | None
    length: int
    lists: str
    mode: Mode
    turns: int
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class TreeFile:
    records: list[Record]
    origin: Origin | None = None


def form_for(path: PathLike, form: str | None) -> str:
    """The form asked for, or else the one that the file's name suggests."""
    if form is not None and form not in FORMS:
        raise InputError(f"there is no tree format called {quote(form)}; choose from {', '.join(FORMS)}")
    return form or _FORM_BY_SUFFIX.get(Path(path).suffix.lower(), "json")


def save_tree(tree: Tree, position: Position, path: PathLike, form: str | None = None) -> None:
    """Write the tree that plays on from this position."""
    match form_for(path, form):
        case "lines":
            text = spreadsheet_text(tree.games())
        case "indented":
            text = "".join(line + "\n" for line in _as_indented(tree, position.lexicon.length, 1))
        case _:
            document = {"format": FORMAT, "version": VERSION, **game_of(position), "tree": node_of(tree)}
            text = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    write_file(path, text)


def read_tree(path: PathLike) -> TreeFile:
    """A tree in any of the three forms. Whether it plays by the rules is for the checker to say."""
    text = read_text(path)
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise InputError(f"{path} is empty")
    first = lines[0][1].split()
    try:
        if '"sussed-proof"' in text[:100]:
            raise InputError("a proof must be a file in UTF-8, and not a pipe")
        if re.match(r'\s*\{\s*["}]', text):
            return parse_document(text, FORMAT, VERSION)[1]
        if len(first) > 1 and _NUMBERED_COLOURS.fullmatch(first[1]):
            return TreeFile(list(_from_indented(lines)))
        return TreeFile(list(_from_lines(lines)))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def records_of(tree: Tree, length: int, before: tuple[tuple[str, str], ...] = ()) -> Iterator[Record]:
    """The games of a tree in memory. A leaf is a game even if it does not claim to win."""
    if tree.wins or not tree.branches:
        steps = (*before, (tree.guess, GREEN * length))
        yield Record("the game " + " ".join(guess for guess, _ in steps), steps)
    for colours, branch in tree.branches.items():
        yield from records_of(branch, length, (*before, (tree.guess, colours)))


def game_of(position: Position) -> dict[str, Any]:
    """The keys by which a JSON file names its game."""
    lexicon = position.lexicon
    lists = {"lang": lexicon._game, "length": lexicon.length, "lists": lexicon._fingerprint}
    return lists | {"mode": position.mode, "turns": position.turns, "rows": list(map(list, position.rows))}


def node_of(tree: Tree) -> dict[str, Any]:
    branches = {colours: node_of(branch) for colours, branch in tree.branches.items()}
    return {"guess": tree.guess, "wins": tree.wins} | ({"branches": branches} if branches else {})


def tree_of(node: Any) -> Tree:
    guess, branches = member(node, "guess", str), member(node, "branches", dict, type(None)) or {}
    return Tree(guess, member(node, "wins", bool), {colours: tree_of(below) for colours, below in branches.items()})


def member(holder: Any, key: str, *kinds: type) -> Any:
    """A value of a JSON object, which must be of one of these types."""
    if not isinstance(holder, dict) or type(holder.get(key)) not in kinds:
        raise InputError(f"{key!r} is missing or of the wrong type")
    return holder.get(key)


def parse_document(text: str, format: str, version: int) -> tuple[dict[str, Any], TreeFile]:
    """A JSON object that names a game and holds a tree."""
    try:
        document = json.loads(text)
        if not isinstance(document, dict) or document.get("format") != format:
            raise InputError(f'not a {format.removeprefix("sussed-")}: it lacks "format": "{format}"')
        if member(document, "version", int) > version:
            raise InputError(f"format version {document['version']} needs a newer sussed; this one reads {version}")
        rows, mode = member(document, "rows", list), member(document, "mode", str)
        if mode not in BINDING or any(not isinstance(row, list) or list(map(type, row)) != [str, str] for row in rows):
            raise InputError("'mode' or 'rows' is damaged")
        origin = Origin(
            member(document, "lang", str, type(None)),
            member(document, "length", int),
            member(document, "lists", str),
            mode,
            member(document, "turns", int),
            tuple(Row(*row) for row in rows),
        )
        if not SHORTEST <= origin.length <= LONGEST or origin.turns < 0 or document["version"] < 1:
            raise InputError("'version', 'length' or 'turns' is damaged")
        return document, TreeFile(list(records_of(tree_of(member(document, "tree", dict)), origin.length)), origin)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno}: damaged JSON") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("damaged JSON: it is nested too deeply, or a number is too long") from None


def _from_lines(lines: list[tuple[int, str]]) -> Iterator[Record]:
    # Spreadsheets in much of the world save semicolons or tabs for commas.
    delimiter = max(",;\t", key=lambda mark: sum(mark in line for _, line in lines))
    for number, line in lines:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"line {number}: {error}") from None
        words = [cell.strip().removeprefix("'") for cell in cells if cell.strip()]
        if any(len(word.split()) != 1 for word in words):
            raise InputError(f"line {number}: not a tree; expected a game such as salet,courd,nymph")
        if words:
            yield Record(f"line {number}", tuple((word, None) for word in words))


def _as_indented(tree: Tree, length: int, depth: int) -> Iterator[str]:
    """A line is one game, with blanks for what it shares with the line above."""
    lead = f"{tree.guess} "
    for colours in sorted([*tree.branches, *[GREEN * length] * tree.wins]):
        mark = f"{colours.upper()}{depth}"
        for rest in [""] if is_win(colours) else _as_indented(tree.branches[colours], length, depth + 1):
            yield f"{lead}{mark} {rest}".rstrip()
            lead, mark = " " * len(lead), " " * len(mark)


def _from_indented(lines: list[tuple[int, str]]) -> Iterator[Record]:
    """The number after the colours says which guess they belong to, so the spacing does not matter."""
    steps: list[tuple[str, str | None]] = []
    for number, line in lines:
        tokens: list[str] = line.split()
        if len(tokens) % 2:
            tokens.insert(0, "")  # the line shares its first guess with the one above
        for index, (word, mark) in enumerate(zip(tokens[::2], tokens[1::2], strict=True)):
            numbered = _NUMBERED_COLOURS.fullmatch(mark)
            if not numbered:
                raise InputError(f"line {number}: expected colours such as BBYBG1, not {quote(mark)}")
            depth = int(numbered[2])
            if not 1 <= depth <= len(steps) + bool(word) or (index and depth != len(steps) + 1):
                raise InputError(f"line {number}: {quote(mark)} does not follow from the guesses before it")
            steps[depth - 1 :] = [(word or steps[depth - 1][0], numbered[1].lower())]
        yield Record(f"line {number}", tuple(steps))
