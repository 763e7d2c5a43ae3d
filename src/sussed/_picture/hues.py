"""What the colours on a board mean. Each game has its own, so that depends on the other colours in the picture."""

import colorsys
from bisect import bisect

from sussed._game.colours import GREEN, GREY, UNSETTLED, YELLOW
from sussed._kernels.arrays import Array
from sussed._picture.pixels import brightness

NEUTRAL = "neutral"
_HUES = ("red", "orange", "yellow", "green", "blue", "purple", "red")
_BORDERS = (10, 30, 72, 178, 255, 342)  # between those, in degrees
_LEAST_CHROMA, _LEAST_BLUE = 32, 48  # out of 255. Many games have a bluish grey.
_PALE = 135  # in brightness


def hue_of(colour: Array) -> str:
    hue = _HUES[bisect(_BORDERS, 360 * colorsys.rgb_to_hsv(*colour.tolist())[0])]
    if colour.max() - colour.min() < (_LEAST_BLUE if hue == "blue" else _LEAST_CHROMA):
        return NEUTRAL
    return "pale blue" if hue == "blue" and brightness(colour) > _PALE else hue


def meanings(hues: set[str]) -> dict[str, str]:
    """The colour that each of a picture's hues stands for. Hues that would stand for the same one are unsettled."""
    if "red" in hues and NEUTRAL not in hues:
        blue = GREY  # Sutom
    elif "yellow" in hues and "green" not in hues:
        blue = GREEN  # blue beside yellow, for colour-blind players
    else:
        blue = YELLOW
    orange = YELLOW if "green" in hues else GREEN  # in high contrast, it is green
    usual = {NEUTRAL: GREY, "green": GREEN, "red": GREEN, "yellow": YELLOW, "purple": YELLOW, "pale blue": YELLOW}
    meant = {hue: (usual | {"blue": blue, "orange": orange})[hue] for hue in hues}
    return {hue: colour if list(meant.values()).count(colour) == 1 else UNSETTLED for hue, colour in meant.items()}
