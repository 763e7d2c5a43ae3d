"""Proofs on disk: what is proved as one line of JSON, tree included, and then one claim a line.

Most claims are about an opener's buckets. Those stand in the first line, named by guess and colours, which takes far
less room than their members would.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sussed._errors import quote
from sussed._files import PathLike, errors_naming, write_file
from sussed._formats import damaged, member
from sussed._game import BINDING, Partition, Position, Problem, Row
from sussed._game.clues import Clue, Kind, clues_of
from sussed._game.colours import DIGITS, code_from_colours
from sussed._stored import PROOF, Origin, moved_candidates, origin_of, read_origin, respelled
from sussed._trees.files import TreeFile, read_tree, tree_in
from sussed._trees.tree import Tree
from sussed._words.readers.wordlist import fault_on, naming

NO_TREE = 1 << 30  # a claim with this bound, or a greater one, says that its set has no tree at all

Buckets = dict[str, dict[str, int]]  # bounds, by guess and colours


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
    buckets: Buckets = field(default_factory=dict)  # further claims

    def in_words_of(self, position: Position) -> "Proof":
        """The same proof, with its words spelled and numbered as the position's are."""
        moved = moved_candidates(self.origin, position) if self.origin else {}
        claims = [claim.renumbered(moved) for claim in self.claims] if moved else self.claims
        return replace(self, opener=self.opener and respelled(self.opener, position), claims=claims)

    def with_buckets_as_claims(self, problem: Problem) -> "Proof":
        """They follow the claims that have lines. `buckets` stays, to name them."""
        named = [claim for guess, bounds in self.buckets.items() for claim in _bucket_claims(problem, guess, bounds)]
        return replace(self, claims=self.claims + named)

    def place_of(self, claim: int) -> str:
        """Where the file has the claim of this number, after `with_buckets_as_claims`."""
        rows = [f"{guess}:{colours}" for guess, bounds in self.buckets.items() for colours in bounds]
        lines = len(self.claims) - len(rows)
        return f"line {claim + 2}" if claim < lines else f"the bucket {quote(rows[claim - lines])}"


def _bucket_claims(problem: Problem, guess: str, bounds: dict[str, int]) -> Iterator[Claim]:
    """A row that no candidate gives makes a claim with no members, which the checker refuses."""
    partition = _partition(problem, guess) if guess in problem.words.numbers else None
    for colours, bound in bounds.items():
        is_a_row = len(colours) == problem.words.length and set(colours) <= set(DIGITS)
        members = partition.bucket(code_from_colours(colours)).tolist() if partition and is_a_row else []
        yield _claim_after(problem, Row(guess, colours), tuple(members), bound)


def _partition(problem: Problem, guess: str) -> Partition:
    """Of places in the candidates."""
    return replace(problem.partition(guess, problem.candidates), words=np.arange(len(problem.candidates)))


def _claim_after(problem: Problem, row: Row, members: tuple[int, ...], bound: int) -> Claim:
    """The row takes a turn, and its clues bind. More turns than members make no difference."""
    turns = len(members) if problem.turns is None else min(len(members), problem.turns - 1)
    binding = BINDING[problem.mode]
    clues = clues_of(problem.words.tiles_of(row.guess), row.colours) if binding and members else []
    return Claim(bound, turns, members, fewest_clues(clue for clue in clues if clue.kind in binding))


def fewest_clues(clues: Iterable[Clue]) -> tuple[Clue, ...]:
    """In order, and without "at least one e" beside "at least two"."""
    given = set(clues)
    implied = {clue._replace(number=clue.number - 1) for clue in given if clue.kind == Kind.AT_LEAST}
    return tuple(sorted(given - implied))


def _named_as_buckets(problem: Problem, guesses: Iterable[str], claims: Sequence[Claim]) -> tuple[Buckets, list[Claim]]:
    """The claims that are about a bucket of one of these guesses, and the others."""
    named: Buckets = {}
    others: dict[tuple[int, ...], list[Claim]] = {}
    for claim in claims:
        others.setdefault(claim.members, []).append(claim)
    for guess in guesses:
        partition = _partition(problem, guess)
        for code, bucket in partition.buckets.items():
            alike, colours = others.get(tuple(bucket.tolist()), []), partition.colours(code)
            for claim in alike:
                if claim == _claim_after(problem, Row(guess, colours), claim.members, claim.bound):
                    named.setdefault(guess, {})[colours] = claim.bound
                    alike.remove(claim)
                    break
    return named, [claim for alike in others.values() for claim in alike]


def save_proof(
    tree: Tree | None, position: Position, opener: str | None, claims: Sequence[Claim], path: PathLike
) -> None:
    problem = position.problem
    guesses = problem.words.spelling(problem.playable) if opener is None else [opener]
    buckets, claims = _named_as_buckets(problem, guesses, claims)
    clues = sorted({clue for claim in claims for clue in claim.clues})
    proved = {
        "opener": opener,
        "lower_bound": tree.total if tree else None,
        "clues": clues,
        "tree": tree.to_dict() if tree else None,
        "buckets": buckets,
    }
    lines = [json.dumps(PROOF.header() | origin_of(position).to_dict() | proved)]
    numbers = {clue: number for number, clue in enumerate(clues)}
    for claim in claims:
        binding = ["|", *(numbers[clue] for clue in claim.clues)] if claim.clues else []
        lines.append(" ".join(map(str, (claim.bound, claim.turns, *claim.members, *binding))))
    write_file(path, "\n".join(lines) + "\n")


def read_tree_or_proof(path: PathLike, pages: Sequence[str] = ()) -> TreeFile | Proof:
    """`pages` are the code pages that a tree may be saved in."""
    return _read_proof(path) if _is_proof(path) else read_tree(path, pages)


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
            tree, lower_bound = tree_in(document), member(document, "lower_bound", int)
        clues = {str(number): _clue(entry) for number, entry in enumerate(member(document, "clues", list))}
        numbers: dict[str, int] = {}  # one object for each, as a proof repeats few numbers millions of times
        claims = [_claim(line, number, numbers, clues) for number, line in enumerate(file, 2) if line.strip()]
        return Proof(tree, opener, lower_bound, claims, origin, _buckets_in(document))


def _buckets_in(document: dict[str, Any]) -> Buckets:
    buckets: Buckets = member(document, "buckets", dict)
    for bounds in buckets.values():
        if not isinstance(bounds, dict) or any(type(bound) is not int for bound in bounds.values()):
            raise damaged("buckets")
    return buckets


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
