"""Families that differ in one tile, such as .atch, which can use up the turns when they are tried one by one."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sussed._game import Problem
from sussed._sentences import session as say
from sussed._words.words import Words

_MOST_TARGETS = 300  # among more, a family is seldom where the game goes


class Trap(NamedTuple):
    pattern: str
    words: tuple[str, ...]
    warning: str


def families_in(words: Words, members: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Each pattern with one open tile, and the members that fit it."""
    families = defaultdict(list)
    for word in members:
        tiles = words.tiles_of(word)
        for place in range(len(tiles)):
            families[place, words.letters.spell((*tiles[:place], ".", *tiles[place + 1 :]))].append(word)
    return [(pattern, family) for (_, pattern), family in families.items()]


def trap_in(problem: Problem) -> Trap | None:
    """The largest family of targets, if it has more words than there are turns.

    In normal mode a probe can always break a family up, so it is a trap only once it is most of what is left.
    """
    turns = problem.turns
    if not problem.clues or not turns or turns == 1 or not 0 < len(problem.targets) <= _MOST_TARGETS:
        return None
    families = families_in(problem.words, problem.words.spelling(problem.targets))
    pattern, words = max(families, key=lambda family: len(family[1]))
    is_normal = problem.mode == "normal"
    if len(words) <= turns or (is_normal and 2 * len(words) < len(problem.targets)):
        return None
    danger = say.trap_in_normal_mode() if is_normal else say.trap_in_hard_mode()
    warning = f"{say.trap(count=len(words), pattern=pattern)} {say.turns_left(count=turns)} {danger}"
    return Trap(pattern, tuple(filter(problem.may_show, words)), warning)
