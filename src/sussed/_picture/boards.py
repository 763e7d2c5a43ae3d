"""Which of the grids in a picture are the game's boards."""

from sussed._errors import InputError
from sussed._game.named_games import MOST_BOARDS
from sussed._kernels.arrays import Array
from sussed._picture.grid import Grid
from sussed._picture.letters import have_same_letters
from sussed._picture.played import Rows, up_to_first_gap
from sussed._picture.tiles import tiles_of
from sussed._sentences import pictures as say
from sussed._words.letters import LONGEST

_FEWEST_TILES = 3  # in a row. Many a chart has two squares side by side.
_MOST_KEY_ROWS = 3


def boards_among(picture: Array, grids: list[Grid]) -> list[Rows]:
    """Those that have words, which are the same on every board. Keys and buttons may pass for a grid too."""
    grids = [grid for grid in grids if _FEWEST_TILES <= len(grid[0]) <= LONGEST]
    if not 0 < len(grids) <= 2 * MOST_BOARDS:
        raise InputError(say.no_board(), "bad_picture")
    tiled = [(grid[0][0].box.y, tiles_of(picture, grid)) for grid in grids]
    with_words = [(top, rows) for top, rows in tiled if up_to_first_gap(rows)]
    if not with_words:
        raise InputError(say.no_rows(), "bad_picture")

    (first_top, first), *others = with_words
    boards, first_words = [first], up_to_first_gap(first)
    for top, rows in others:
        is_below = top > first_top + grids[0][0][0].box.height
        is_first_full = len(first_words) == len(first) and len(first[0]) == len(rows[0])
        if have_same_letters(up_to_first_gap(rows), first_words):
            boards.append(rows)
        elif is_first_full and not is_below and len(others) == 1:  # Kotobade goes on in a second column
            return [first + rows]
        elif not is_below or len(rows) > _MOST_KEY_ROWS:
            raise InputError(say.boards_differ(), "bad_picture")
    return boards
