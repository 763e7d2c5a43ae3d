"""Families that differ in one tile, such as .atch, which hard mode forces a player to try one by one."""

from collections import defaultdict
from typing import NamedTuple

from sussed._game.position import Position

_MOST_CANDIDATES = 300  # among more, a family is seldom where the game goes


class Trap(NamedTuple):
    pattern: str
    words: tuple[str, ...]


def trap_in(position: Position) -> Trap | None:
    """The largest family of candidates, if the mode binds and it has more words than there are turns."""
    turns = position.turns_left
    if position.mode == "normal" or not position.rows or not turns or len(position._pool) > _MOST_CANDIDATES:
        return None
    families = defaultdict(list)
    for word in position.lexicon._words(position._pool):
        tiles = position.lexicon.tiles(word)
        for place in range(len(tiles)):
            families[place, "".join((*tiles[:place], ".", *tiles[place + 1 :]))].append(word)
    (_, pattern), words = max(families.items(), key=lambda family: len(family[1]), default=((0, ""), []))
    return Trap(pattern, tuple(words)) if len(words) > max(turns, 2) else None
