"""Trees on disk."""

import json
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sussed._errors import InputError, quote
from sussed._files import PathLike, guarding_outputs, require_path, write_file
from sussed._formats import member, parse_json
from sussed._game.position import Position
from sussed._spreadsheet import spreadsheet_text
from sussed._stored import TREE, Origin, origin_of, read_origin
from sussed._trees.lines import as_indented, games_in_lines
from sussed._trees.nested import games_in_json
from sussed._trees.tree import FORMS_READ, Record, Tree, not_a_tree, records_of, tree_from
from sussed._words.readers.decoding import read_text
from sussed._words.readers.wordlist import naming

_FORMS = ("json", "lines", "indented")
_FORM_BY_SUFFIX = {".json": "json", ".csv": "lines", ".txt": "indented", ".tree": "indented"}
# A bracket alone does not show that a file is JSON, as it may be a tile.
_JSON_START = re.compile(r"""\s*(\{["'}\s]|\{\w+:\s|\[["'{\s]|\[[][\d,\s]*\]\s*$)""")
_CODE_START = re.compile(r"""^(?!#)(.{0,80}(?:=|\bexport default))\s*[{[]\s*["'{[\w]""", re.MULTILINE)

_log = logging.getLogger("sussed")


@dataclass(frozen=True)
class TreeFile:
    records: list[Record]
    origin: Origin | None = None  # only our own JSON form has one


def require_form(form: str | None) -> None:
    if form is not None and form not in _FORMS:
        cause = f"there is no tree format called {quote(form)}; choose from {', '.join(_FORMS)}"
        raise InputError(cause, "bad_argument", option="tree_format")


def save_tree(tree: Tree, position: Position, path: PathLike, form: str | None = None) -> None:
    """Write the tree that plays on from this position, by default in the form that the file's name suggests."""
    require_form(form)
    require_path(path)
    suffix = Path(path).suffix.lower()
    match form or _FORM_BY_SUFFIX.get(suffix):
        case "lines":
            text = spreadsheet_text(tree.games())
            if suffix == ".csv" and not text.isascii():
                text = "\ufeff" + text  # without this mark, Excel does not take the file for UTF-8
        case "indented":
            text = "".join(line + "\n" for line in as_indented(tree, position.lexicon.length))
        case _:
            document = TREE.header() | origin_of(position).to_dict() | {"tree": tree.to_dict()}
            text = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    with guarding_outputs(path):
        write_file(path, text)
    if form is None and suffix and suffix not in _FORM_BY_SUFFIX:
        _log.warning("%s holds JSON, whatever its name says. A tree can be saved as .json, .csv or .txt.", path)


def read_tree(path: PathLike, pages: Sequence[str] = ()) -> TreeFile:
    """A tree in any form, ours or another solver's. Whether it is right is for the checker to say.

    `pages` are the code pages that the game's language may be saved in.
    """
    text = _text_of(path, pages)
    if not text.strip():
        raise InputError(f"{path} is empty", "bad_file", file=str(path))
    with naming(path):
        if '"sussed-proof"' in text[:100]:
            raise InputError("a proof must be a file in UTF-8, and not a pipe", "bad_file")
        if _JSON_START.match(text):
            return _json_tree(text)
        if code := _CODE_START.search(text):
            cause = f"this is source code; save only the JSON that follows {quote(code[1].strip())}, as a .json file"
            raise InputError(cause, "bad_file")
        return TreeFile(list(games_in_lines(text)))


def _text_of(path: PathLike, pages: Sequence[str]) -> str:
    """A file that is not text may be a picture of a tree."""
    try:
        return read_text(path, pages, protect=False)
    except InputError as error:
        if error.code != "bad_file":
            raise
        raise InputError(f"{error.message.cause}. {FORMS_READ}", error.code, remedy="", **error.facts) from None


def _json_tree(text: str) -> TreeFile:
    document = parse_json(text)
    name = document.get("format") if isinstance(document, dict) else None
    if name == TREE.name:
        return tree_in(TREE.parse(text))
    if isinstance(name, str) and name.startswith("sussed-"):
        raise not_a_tree(f"its format is {quote(name)}")
    return TreeFile(games_in_json(document))


def tree_in(document: dict[str, Any]) -> TreeFile:
    """The tree of a JSON object that names its game."""
    origin = read_origin(document)
    return TreeFile(list(records_of(tree_from(member(document, "tree", dict)), origin.length)), origin)
