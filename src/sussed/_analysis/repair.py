"""Finding the colours that were probably mistyped."""

from typing import NamedTuple

import numpy as np

from sussed._errors import InputError, require_count
from sussed._game.buckets import codes_of
from sussed._game.colours import Row, colours_from_code, is_win
from sussed._game.position import Position, require_position

# How likely each slip is, beside one wrong tile.
_TWINS_SWAPPED, _BACKWARDS, _NEIGHBOURS_SWAPPED, _EACH_FURTHER_TILE = 2.0, 0.3, 0.05, 0.001
# While obscure words still fit, a fix must be at least this likely beside them.
_WORTH_SHOWING = 0.05


class Fix(NamedTuple):
    """Other colours for a row, counted from 1; what went wrong; and the likeliest word that would then fit."""

    row: int
    colours: str
    reason: str
    word: str


def fixes(position: Position, *, top: int = 5) -> list[Fix]:
    """The likeliest corrections of one row, if no listed answer fits. They rank by the weight that they restore."""
    require_position(position)
    require_count("top", top)
    if position.candidates or position.won:
        return []
    lexicon, rows = position.lexicon, position.rows
    standing, ranked = lexicon._weights[position._fitting].sum(), []
    for index, (guess, typed) in enumerate(rows):
        words = position._replayed(rows[:index] + rows[index + 1 :], "normal")._fitting
        codes = codes_of(lexicon, guess, words)
        for code in np.unique(codes[lexicon._is_answer[words] | (not standing)]).tolist():
            colours, restored = colours_from_code(code, lexicon.length), words[codes == code]
            if not is_win(colours):
                chance, reason = _slip(lexicon.tiles(guess), typed, colours)
                word = restored[np.argmax(lexicon._weights[restored] * ~lexicon._is_offensive[restored])]
                fix = Fix(index + 1, colours, reason, lexicon.guesses[word])
                ranked.append((chance * lexicon._weights[restored].sum(), fix))
    ranked.sort(key=lambda pair: (-pair[0], -pair[1].row))
    likely = max(standing, ranked[0][0] * _WORTH_SHOWING**2 if ranked else 0)
    return [fix for chance, fix in ranked if chance >= likely * _WORTH_SHOWING and _is_legal(position, fix)][:top]


def _slip(tiles: tuple[str, ...], typed: str, meant: str) -> tuple[float, str]:
    wrong = [place for place in range(len(tiles)) if typed[place] != meant[place]]
    named = " and ".join(filter(None, [", ".join(str(place + 1) for place in wrong[:-1]), str(wrong[-1] + 1)]))
    if len(wrong) == 1:
        return 1.0, f"tile {named}"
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
        position._replayed(rows)
    except InputError:
        return False
    return True
