"""Proofs on disk: a tree as one line of JSON, and then one claim a line."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sussed._errors import InputError
from sussed._files import PathLike, errors_naming, write_file
from sussed._formats import Format, member
from sussed._game.origin import origin_of
from sussed._game.position import Position
from sussed._game.tree import Tree
from sussed._game.treefile import TreeFile, read_tree, tree_in

_FORMAT = Format("sussed-proof", 1)


class Claim(NamedTuple):
    """No tree wins these candidates' games within so many turns for a total below the bound."""

    bound: int
    turns: int
    members: tuple[int, ...]  # ascending places in the position's candidates


@dataclass(frozen=True)
class Proof:
    """No tree has a total below `lower_bound`; or, if there is an `opener`, none that starts with it."""

    tree: TreeFile
    opener: str | None
    lower_bound: int
    claims: list[Claim]


def save_proof(tree: Tree, position: Position, opener: str | None, claims: Sequence[Claim], path: PathLike) -> None:
    claimed = {"opener": opener, "lower_bound": tree.total, "tree": tree.to_dict()}
    lines = [json.dumps(_FORMAT.header() | origin_of(position).to_dict() | claimed)]
    lines += (" ".join(map(str, (bound, turns, *members))) for bound, turns, members in claims)
    write_file(path, "\n".join(lines) + "\n")


def read_tree_or_proof(path: PathLike) -> TreeFile | Proof:
    return _read_proof(path) if _is_proof(path) else read_tree(path)


def _is_proof(path: PathLike) -> bool:
    if not Path(path).is_file():
        return False  # a pipe can be read only once
    with errors_naming(path, "read"), Path(path).open("rb") as file:
        return f'"{_FORMAT.name}"'.encode("ascii") in file.read(100)


def _read_proof(path: PathLike) -> Proof:
    """Whether the claims are true is for the checker to say."""
    with errors_naming(path, "read"), Path(path).open(encoding="utf-8-sig", errors="replace") as file:
        try:
            document = _FORMAT.parse(file.readline())
            tree = tree_in(document)
            numbers: dict[str, int] = {}  # one object for each, as a proof repeats few numbers millions of times
            claims = [_claim(line, number, numbers) for number, line in enumerate(file, 2) if line.strip()]
            proof = Proof(
                tree, member(document, "opener", str, type(None)), member(document, "lower_bound", int), claims
            )
        except InputError as error:
            raise error.in_file(path) from None
    return proof


def _claim(line: str, number: int, numbers: dict[str, int]) -> Claim:
    try:
        bound, turns, *members = [numbers.get(text) or numbers.setdefault(text, int(text)) for text in line.split()]
    except ValueError:
        raise InputError(
            f"line {number}: expected a claim: its bound, its turns and its members", "bad_file", line=number
        ) from None
    return Claim(bound, turns, tuple(members))
