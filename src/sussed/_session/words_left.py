"""What the words that are left have in common: their letters, and families such as .atch that differ in one tile."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from sussed._game import Position, Problem, require_position
from sussed._game.clues import clues_about
from sussed._results import Result
from sussed._sentences import session as say
from sussed._words.words import Words

_MOST_TARGETS = 300  # for a warning of a trap; among more, a family is seldom where the game goes


class LetterFacts(Result):
    """Places count from 1. The answer has from `least` to `most` copies, and `most` is None if no clue says."""

    tile: str
    at: tuple[int, ...]
    not_at: tuple[int, ...]
    least: int
    most: int | None
    shares: tuple[float, ...]  # for each place, the share of the candidates that have the tile there


class LetterTable(Result):
    letters: tuple[LetterFacts, ...]
    words: int  # that the shares are of: the candidates, or if there is none, all words that fit


def letters(position: Position) -> LetterTable:
    """Every tile of the lists or the clues, in code-point order."""
    require_position(position)
    problem = position.problem
    alphabet, left = problem.words.alphabet, problem.tiles[problem.targets]
    facts = []
    for tile in sorted({*alphabet, *(clue.tile for clue in problem.clues)}):
        known = clues_about(tile, problem.clues)
        counts = np.count_nonzero(left == alphabet.get(tile, len(alphabet)), axis=0)
        facts.append(
            LetterFacts(
                tile=tile,
                at=tuple(place + 1 for place in sorted(known.at)),
                not_at=tuple(place + 1 for place in sorted(known.not_at)),
                least=known.fewest_copies,
                most=known.most_copies,
                shares=tuple((counts / max(1, len(left))).round(9).tolist()),
            )
        )
    return LetterTable(tuple(facts), len(left))


class Family(Result):
    pattern: str
    words: tuple[str, ...]


class Trap(NamedTuple):
    """A family that can use up the turns, if its words are tried one by one."""

    pattern: str
    words: tuple[str, ...]
    warning: str


def families_in(words: Words, members: Iterable[str]) -> list[Family]:
    """Each pattern with one open tile, and the members that fit it."""
    families = defaultdict(list)
    for word in members:
        tiles = words.tiles_of(word)
        for place in range(len(tiles)):
            families[place, words.letters.spell((*tiles[:place], ".", *tiles[place + 1 :]))].append(word)
    return [Family(pattern, tuple(family)) for (_, pattern), family in families.items()]


def trap_in(problem: Problem) -> Trap | None:
    """The largest family of targets, if it has more words than there are turns.

    In normal mode a probe can always break a family up, so it is a trap only once it is most of what is left.
    """
    turns = problem.turns
    if not problem.clues or not turns or turns == 1 or not 0 < len(problem.targets) <= _MOST_TARGETS:
        return None
    families = families_in(problem.words, problem.words.spelling(problem.targets))
    largest = max(families, key=lambda family: len(family.words))
    pattern, words, is_normal = largest.pattern, largest.words, problem.mode == "normal"
    if len(words) <= turns or (is_normal and 2 * len(words) < len(problem.targets)):
        return None
    danger = say.trap_in_normal_mode() if is_normal else say.trap_in_hard_mode()
    warning = f"{say.trap(count=len(words), pattern=pattern)} {say.turns_left(count=turns)} {danger}"
    return Trap(pattern, tuple(filter(problem.may_show, words)), warning)
