"""The colours that a guess is sure to get, by the clues alone. No list is used, so they give nothing away."""

from collections.abc import Sequence

from sussed._game.clues import Clue, Kind, clues_about
from sussed._game.colours import GREEN, GREY, YELLOW
from sussed._words.letters import Word

UNSETTLED = "?"


def settled_colours(guess: Word, clues: Sequence[Clue]) -> str:
    """A colour for each tile that the clues settle, and UNSETTLED for the others.

    After crane:bbybg, crate gets bby?g. The answer has no c or r, has an a elsewhere, and ends in e. Its t is new.
    """
    return "".join(_settled_colour(guess, place, clues) for place in range(len(guess)))


def _settled_colour(guess: Word, place: int, clues: Sequence[Clue]) -> str:
    tile = guess[place]
    known = clues_about(tile, clues)
    most_copies = len(guess) if known.most_copies is None else known.most_copies
    held_by_others = {clue.number for clue in clues if clue.kind == Kind.AT and clue.tile != tile}
    places = {at for at, each in enumerate(guess) if each == tile}
    green = places & known.at
    are_all_placed = len(known.at) >= most_copies
    maybe_green = green if are_all_placed else places - held_by_others - known.not_at
    if place in green:
        return GREEN
    if place in maybe_green:
        return UNSETTLED

    # The answer's copies go first to green tiles, and then from left to right. So this tile is surely yellow if a
    # copy is left even when every possible green takes one, and surely grey if none is left after the sure greens.
    earlier = {at for at in places if at < place}
    if len(earlier | maybe_green) < known.fewest_copies:
        return YELLOW
    return GREY if len(earlier | green) >= most_copies else UNSETTLED
