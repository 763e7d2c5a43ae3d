"""Which rows of the boards were played, and their colours."""

from typing import NamedTuple

import numpy as np

from sussed._game.colours import GREY, UNSETTLED, is_win
from sussed._picture.hues import NEUTRAL, hue_of, meanings
from sussed._picture.pixels import SAME_COLOUR, difference
from sussed._picture.tiles import Tile

Rows = list[list[Tile]]


class SeenRow(NamedTuple):
    """A row on one board, from the left."""

    tiles: list[Tile]
    colours: str  # UNSETTLED where the picture does not tell
    may_be_unplayed: bool  # its word may only have been typed


def played_rows(boards: list[Rows]) -> list[list[SeenRow]]:
    """For each board, up to its win or its first empty row."""
    blank = [tile.colour for rows in boards for row in rows for tile in row if tile.is_blank]
    empty_colour = np.median(np.array(blank), axis=0) if blank else None

    def looks_empty(tile: Tile) -> bool:
        if tile.colour is None or empty_colour is None:
            return False
        return bool(difference(tile.colour, empty_colour) < SAME_COLOUR / 2)

    boards = [_with_letters(rows) for rows in boards]
    tiles = [tile for rows in boards for row in rows for tile in row if tile.colour is not None]
    hues = {hue_of(tile.colour) for tile in tiles if tile.colour is not None and not looks_empty(tile)}

    # In Sutom and Dordle, a grey tile looks like an empty one. In Wordle, such a tile has yet to turn.
    empty_is_grey = False
    if empty_colour is not None and NEUTRAL not in hues:
        is_in_earlier_row = any(looks_empty(tile) for rows in boards for row in rows[:-1] for tile in row)
        empty_is_grey = is_in_earlier_row or len(boards) > 1 or hue_of(empty_colour) != NEUTRAL
    meant = meanings(hues)

    def colour_of(tile: Tile) -> str:
        if looks_empty(tile):
            return GREY if empty_is_grey else UNSETTLED
        return UNSETTLED if tile.colour is None else meant[hue_of(tile.colour)]

    def seen(rows: Rows) -> list[SeenRow]:
        found = [SeenRow(row, "".join(map(colour_of, row)), may_be_unplayed=False) for row in rows]
        if wins := [count for count, row in enumerate(found, 1) if is_win(row.colours)]:
            return found[: wins[0]]
        if found and all(map(looks_empty, rows[-1])):
            return [*found[:-1], found[-1]._replace(may_be_unplayed=True)] if empty_is_grey else found[:-1]
        return found

    return [seen(rows) for rows in boards]


def _with_letters(rows: Rows) -> Rows:
    """The rows up to the first gap, below which there may be a keyboard. A row that is being typed is such a gap."""
    kept: Rows = []
    has_begun = False
    for row in rows:
        blank = [tile for tile in row if tile.is_blank]
        is_one_colour = all(_is_same_colour(tile, row[-1]) for tile in row)
        is_empty = len(blank) > len(row) / 2 or (bool(blank) and is_one_colour)
        if is_empty and has_begun:
            break
        has_begun = has_begun or not is_empty
        kept.append(row)
    return kept if has_begun else []


def _is_same_colour(one: Tile, other: Tile) -> bool:
    if one.colour is None or other.colour is None:
        return False
    return bool(difference(one.colour, other.colour) < SAME_COLOUR)
