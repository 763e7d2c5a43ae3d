"""Proofs on disk: what is proved as one line of JSON, and then one claim a line."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from sussed._errors import InputError
from sussed._files import PathLike, errors_naming, write_file
from sussed._formats import damaged, member
from sussed._game.clues import Clue, Kind
from sussed._game.position import Position
from sussed._stored import PROOF, Origin, moved_candidates, origin_of, read_origin, respelled
from sussed._trees.files import TreeFile, read_tree, tree_in
from sussed._trees.tree import Tree

NO_TREE = 1 << 30  # a claim with this bound, or a greater one, says that its set has no tree at all


class Claim(NamedTuple):
    """No tree wins these candidates' games within so many turns for a total below the bound."""

    bound: int
    turns: int
    members: tuple[int, ...]  # ascending places in the position's candidates
    clues: tuple[Clue, ...] = ()  # those that bind the tree's guesses, beyond the position's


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
        claims = [_renumbered(claim, moved) for claim in self.claims] if moved else self.claims
        return replace(self, opener=self.opener and respelled(self.opener, position), claims=claims)


def _renumbered(claim: Claim, moved: dict[int, int]) -> Claim:
    return claim._replace(members=tuple(sorted(moved.get(place, place) for place in claim.members)))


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


def read_tree_or_proof(path: PathLike, pages: Sequence[str] = ()) -> TreeFile | Proof:
    return _read_proof(path) if _is_proof(path) else read_tree(path, pages)


def _is_proof(path: PathLike) -> bool:
    if not Path(path).is_file():
        return False  # a pipe can be read only once
    with errors_naming(path, "read"), Path(path).open("rb") as file:
        return f'"{PROOF.name}"'.encode("ascii") in file.read(100)


def _read_proof(path: PathLike) -> Proof:
    """Whether the claims are true is for the checker to say."""
    with errors_naming(path, "read"), Path(path).open(encoding="utf-8-sig", errors="replace") as file:
        try:
            document = PROOF.parse(file.readline())
            origin, opener = read_origin(document), member(document, "opener", str, type(None))
            if all(key in document and document[key] is None for key in ("tree", "lower_bound")):
                tree, lower_bound = None, None
            else:
                tree, lower_bound = tree_in(document), member(document, "lower_bound", int)
            clues = {str(number): _clue(entry) for number, entry in enumerate(member(document, "clues", list))}
            numbers: dict[str, int] = {}  # one object for each, as a proof repeats few numbers millions of times
            claims = [_claim(line, number, numbers, clues) for number, line in enumerate(file, 2) if line.strip()]
        except InputError as error:
            raise error.in_file(path) from None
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
    raise InputError(f"line {number}: expected {expected}", "bad_file", line=number)
