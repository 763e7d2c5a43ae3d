"""The colours that a guess is sure to get, by the clues alone. No list is used, so they give nothing away."""

from collections.abc import Sequence

from sussed._game.clues import Clue, Kind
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

    def numbers(kind: Kind) -> set[int]:
        return {clue.number for clue in clues if clue.kind == kind and clue.tile == tile}

    fewest_copies = max([len(numbers(Kind.AT)), *numbers(Kind.AT_LEAST)])
    most_copies = min(numbers(Kind.AT_MOST), default=len(guess))
    taken = {clue.number for clue in clues if clue.kind == Kind.AT and clue.tile != tile}
    copies = {at for at, each in enumerate(guess) if each == tile}
    green = copies & numbers(Kind.AT)
    are_all_placed = len(numbers(Kind.AT)) >= most_copies
    maybe_green = green if are_all_placed else copies - taken - numbers(Kind.NOT_AT)
    if place in green:
        return GREEN
    if place in maybe_green:
        return UNSETTLED

    # The answer's copies go first to green tiles, and then from left to right.
    earlier = {at for at in copies if at < place}
    if len(earlier | maybe_green) < fewest_copies:
        return YELLOW
    return GREY if len(earlier | green) >= most_copies else UNSETTLED
