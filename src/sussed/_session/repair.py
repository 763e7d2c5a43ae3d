"""Finding the colours that were probably mistyped."""

from typing import Any, NamedTuple

import numpy as np

from sussed._errors import InputError, whole_number
from sussed._game.colours import Row, is_win
from sussed._game.position import Position, require_position
from sussed._game.problem import Grade

# How likely each slip is, beside one wrong tile.
_TWINS_SWAPPED, _BACKWARDS, _NEIGHBOURS_SWAPPED, _EACH_FURTHER_TILE = 2.0, 0.3, 0.05, 0.001
# A fix is shown only if it is at least this likely: beside the obscure words that still fit, and beside the best fix.
_BESIDE_FITTING, _BESIDE_BEST = 0.05, 0.05**3


class Fix(NamedTuple):
    """Other colours for a row, counted from 1; what went wrong; and the likeliest word that would then fit."""

    row: int
    colours: str
    reason: str
    word: str

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as `suggest --json` prints the repair of a game's one board."""
        return self._asdict() | {"board": 1}


def fixes(position: Position, *, top: int = 5) -> list[Fix]:
    """The likeliest corrections of one row, if no listed answer fits. They rank by the weight that they restore."""
    require_position(position)
    top = whole_number("top", top)
    if position.candidates or position.won:
        return []
    problem, rows = position.problem, position.rows
    still_fitting = problem.weights[problem.fitting].sum()  # words that are not listed answers, if any
    ranked = []
    for index, (guess, typed) in enumerate(rows):
        without_row = position.with_rows(rows[:index] + rows[index + 1 :], mode="normal").problem
        partition = without_row.partition(guess, without_row.fitting)
        appeal = problem.weights * (without_row.grades < Grade.OFFENSIVE)
        for code, restored in partition.buckets.items():
            colours = partition.colours(code)
            is_a_gain = not still_fitting or problem.is_answer[restored].any()
            if is_a_gain and not is_win(colours):
                chance, reason = _slip(problem.words.tiles_of(guess), typed, colours)
                word = problem.words.spelled[restored[np.argmax(appeal[restored])]]
                ranked.append((chance * problem.weights[restored].sum(), Fix(index + 1, colours, reason, word)))
    ranked.sort(key=lambda pair: (-pair[0], -pair[1].row))
    best_chance = ranked[0][0] if ranked else 0
    least_chance = max(still_fitting * _BESIDE_FITTING, best_chance * _BESIDE_BEST)
    return [fix for chance, fix in ranked if chance >= least_chance and _is_legal(position, fix)][:top]


def _slip(tiles: tuple[str, ...], typed: str, meant: str) -> tuple[float, str]:
    wrong = [place for place in range(len(tiles)) if typed[place] != meant[place]]
    if len(wrong) == 1:
        return 1.0, f"tile {wrong[0] + 1}"
    named = f"{', '.join(str(place + 1) for place in wrong[:-1])} and {wrong[-1] + 1}"
    swapped = len(wrong) == 2 and sorted(typed) == sorted(meant)
    if swapped and tiles[wrong[0]] == tiles[wrong[1]]:
        return _TWINS_SWAPPED, f"the twins in tiles {named} swapped"
    if meant == typed[::-1]:
        return _BACKWARDS, "typed backwards"
    if swapped and wrong[1] - wrong[0] == 1:
        return _NEIGHBOURS_SWAPPED, f"tiles {named} swapped"
    return _EACH_FURTHER_TILE ** (len(wrong) - 1), f"tiles {named}"


def _is_legal(position: Position, fix: Fix) -> bool:
    """In hard mode the game took the later guesses, so the true colours allow them."""
    rows = list(position.rows)
    rows[fix.row - 1] = Row(rows[fix.row - 1].guess, fix.colours)
    try:
        position.with_rows(rows)
    except InputError:
        return False
    return True
