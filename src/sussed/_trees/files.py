"""Trees and proofs on disk. A proof is what is proved as one line of JSON, tree included, and then one claim a line."""

import json
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from sussed._errors import InputError, quote
from sussed._files import PathLike, errors_naming, guarding_outputs, require_path, write_file
from sussed._formats import damaged, member, parse_json
from sussed._game.clues import Clue, Kind
from sussed._game.position import Position
from sussed._spreadsheet import spreadsheet_text
from sussed._stored import PROOF, TREE, Origin, moved_candidates, origin_of, read_origin, respelled
from sussed._trees.lines import as_indented, games_in_lines
from sussed._trees.nested import games_in_json
from sussed._trees.tree import FORMS_READ, Record, Tree, not_a_tree, records_of, tree_from
from sussed._words.readers.decoding import read_text
from sussed._words.readers.wordlist import fault_on, naming

NO_TREE = 1 << 30  # a claim with this bound, or a greater one, says that its set has no tree at all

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


class Claim(NamedTuple):
    """No tree wins these candidates' games within so many turns for a total below the bound."""

    bound: int
    turns: int
    members: tuple[int, ...]  # ascending places in the position's candidates
    clues: tuple[Clue, ...] = ()  # those that bind the tree's guesses, beyond the position's

    def renumbered(self, moved: dict[int, int]) -> "Claim":
        return self._replace(members=tuple(sorted(moved.get(place, place) for place in self.members)))


@dataclass(frozen=True)
class Proof:
    """No tree has a total below `lower_bound`; or, if there is an `opener`, none that starts with it.

    Without a `tree` and a `lower_bound`, it says that no such tree exists.
    """

    tree: TreeFile | None
    opener: str | None
    lower_bound: int | None
    claims: list[Claim]
    origin: Origin | None = None

    def in_words_of(self, position: Position) -> "Proof":
        """The same proof, with its words spelled and numbered as the position's are."""
        moved = moved_candidates(self.origin, position) if self.origin else {}
        claims = [claim.renumbered(moved) for claim in self.claims] if moved else self.claims
        return replace(self, opener=self.opener and respelled(self.opener, position), claims=claims)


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


def read_tree_or_proof(path: PathLike, pages: Sequence[str] = ()) -> TreeFile | Proof:
    """A proof, or a tree in any form, ours or another solver's. Whether either is right is for the checker to say.

    `pages` are the code pages that the game's language may be saved in.
    """
    if _is_proof(path):
        return _read_proof(path)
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
        return _tree_in(TREE.parse(text))
    if isinstance(name, str) and name.startswith("sussed-"):
        raise not_a_tree(f"its format is {quote(name)}")
    return TreeFile(games_in_json(document))


def _tree_in(document: dict[str, Any]) -> TreeFile:
    """The tree of a JSON object that names its game."""
    origin = read_origin(document)
    return TreeFile(list(records_of(tree_from(member(document, "tree", dict)), origin.length)), origin)


def save_proof(
    tree: Tree | None, position: Position, opener: str | None, claims: Sequence[Claim], path: PathLike
) -> None:
    clues = sorted({clue for claim in claims for clue in claim.clues})
    proved = {
        "opener": opener,
        "lower_bound": tree.total if tree else None,
        "clues": clues,
        "tree": tree.to_dict() if tree else None,
    }
    lines = [json.dumps(PROOF.header() | origin_of(position).to_dict() | proved)]
    numbers = {clue: number for number, clue in enumerate(clues)}
    for claim in claims:
        binding = ["|", *(numbers[clue] for clue in claim.clues)] if claim.clues else []
        lines.append(" ".join(map(str, (claim.bound, claim.turns, *claim.members, *binding))))
    write_file(path, "\n".join(lines) + "\n")


def _is_proof(path: PathLike) -> bool:
    if not Path(path).is_file():
        return False  # a pipe can be read only once
    with errors_naming(path, "read"), Path(path).open("rb") as file:
        return f'"{PROOF.name}"'.encode("ascii") in file.read(100)


def _read_proof(path: PathLike) -> Proof:
    with errors_naming(path, "read"), naming(path), Path(path).open(encoding="utf-8-sig", errors="replace") as file:
        document = PROOF.parse(file.readline())
        origin, opener = read_origin(document), member(document, "opener", str, type(None))
        if all(key in document and document[key] is None for key in ("tree", "lower_bound")):
            tree, lower_bound = None, None
        else:
            tree, lower_bound = _tree_in(document), member(document, "lower_bound", int)
        clues = {str(number): _clue(entry) for number, entry in enumerate(member(document, "clues", list))}
        numbers: dict[str, int] = {}  # one object for each, as a proof repeats few numbers millions of times
        claims = [_claim(line, number, numbers, clues) for number, line in enumerate(file, 2) if line.strip()]
    return Proof(tree, opener, lower_bound, claims, origin)


def _clue(entry: Any) -> Clue:
    if not isinstance(entry, list) or list(map(type, entry)) != [str, str, int] or entry[0] not in list(Kind):
        raise damaged("clues")
    kind, tile, number = entry
    return Clue(Kind(kind), tile, number)


def _claim(line: str, number: int, numbers: dict[str, int], clues: dict[str, Clue]) -> Claim:
    figures, _, binding = line.partition("|")
    try:
        bound, turns, *members = [numbers.get(text) or numbers.setdefault(text, int(text)) for text in figures.split()]
        return Claim(bound, turns, tuple(members), tuple(clues[text] for text in binding.split()))
    except ValueError:
        expected = "a claim: its bound, its turns and its members"
    except KeyError:
        expected = "the numbers of clues that the first line lists, after the '|'"
    raise fault_on(number, f"expected {expected}", "bad_file")
