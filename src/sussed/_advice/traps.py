"""Families that differ in one tile, such as .atch, which hard mode forces a player to try one by one."""

from collections import defaultdict
from typing import NamedTuple

from sussed._errors import counted
from sussed._game.problem import Problem

_MOST_TARGETS = 300  # among more, a family is seldom where the game goes


class Trap(NamedTuple):
    pattern: str
    words: tuple[str, ...]
    warning: str


def trap_in(problem: Problem) -> Trap | None:
    """The largest family of targets, if the mode binds and it has more words than there are turns."""
    turns = problem.turns
    if problem.mode == "normal" or not problem.clues or not turns or not 0 < len(problem.targets) <= _MOST_TARGETS:
        return None
    families = defaultdict(list)
    for word in problem.words.spelling(problem.targets):
        tiles = problem.words.tiles_of(word)
        for place in range(len(tiles)):
            families[place, "".join((*tiles[:place], ".", *tiles[place + 1 :]))].append(word)
    (_, pattern), words = max(families.items(), key=lambda family: len(family[1]))
    if len(words) <= max(turns, 2):
        return None
    warning = (
        f"Trap: {len(words)} words fit {pattern}, with {counted(turns, 'turn')} left. "
        "Once those tiles are green, this mode can only try them one by one."
    )
    return Trap(pattern, tuple(words), warning)
