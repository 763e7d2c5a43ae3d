"""How much the ink of each tile looks like each letter of a game."""

import unicodedata
from typing import Self

import numpy as np

from sussed._kernels.arrays import Array
from sussed._picture.pixels import Box, cut_out
from sussed._picture.shapes import SIDE, blurred, outlines, shape_in, square_around, stored_shapes
from sussed._picture.tiles import Tile
from sussed._words.letters import Letters
from sussed._words.words import Words

_ALL_LINES = np.ones(SIDE, np.bool_)
_SIZE_LEEWAY, _SIZE_WEIGHT = 0.12, 0.5  # a letter may be this much too large or small, and then its likeness falls
_SAME_LETTER = 0.85
_UNKNOWN_SHAPE = 0.6  # the likeness of a letter that no font was drawn for
_WITHOUT_MARKS = 0.03  # what it costs to leave ink out


class Likenesses:
    """From about 0 to 1, for each letter of `words.alphabet`."""

    @classmethod
    def of_picture(cls, words: Words, tiles: list[Tile]) -> Self | None:
        """None if no tile shows a whole letter, or if there are no shapes for these words."""
        faces = stored_shapes().faces
        number_of = {face: words.alphabet.get(_tile_showing(face, words.letters), -1) for face in set(faces)}
        numbers = np.array([number_of[face] for face in faces])
        clear = [tile.ink for tile in tiles if tile.is_clear_letter]
        return cls(words, numbers, clear) if clear and (numbers >= 0).any() else None

    def __init__(self, words: Words, numbers: Array, clear: list[Array]) -> None:
        """`numbers` has the letter of each stored shape, or -1. `clear` has the ink of the tiles with whole letters."""
        stored, is_used = stored_shapes(), numbers >= 0
        self._letter_of, self._sizes = np.tile(numbers[is_used], 2), np.tile(stored.sizes[is_used], 2)
        self._shapes = np.concatenate([stored.shapes[is_used], blurred(stored.shapes[is_used])])
        self._outlines = outlines(self._shapes, _ALL_LINES)
        self._unknown = np.where(np.isin(range(len(words.alphabet)), numbers), 0, _UNKNOWN_SHAPE)
        self._has_riders = _has_riding_marks(words.letters)

        # The clear tiles tell how large the font is, and where a letter stands on its tile.
        if self._has_riders:
            clear = [_tallest_band(ink) for ink in clear]
        squares = [square_around(ink) for ink in clear]
        best = [self._match(ink, square).argmax() for ink, square in zip(clear, squares, strict=True)]
        self._usual_square = Box(*np.median(squares, axis=0))
        self._font_size = np.median([square.width for square in squares] / self._sizes[best])

    def of(self, tile: Tile) -> tuple[Array, float]:
        """The likenesses, and how far they can be trusted: 1 for a clear letter, and 0 for one that is not seen."""
        if not tile.ink.any():
            return np.zeros(len(self._unknown)), 0.0
        if tile.is_hidden.any():
            square = self._usual_square
            is_seen = cut_out(tile.is_hidden[:, None], square._replace(x=0.5, width=1), 1, SIDE)[:, 0] < 0.2
            seen = outlines(shape_in(tile.ink, square)[None], is_seen)[0]
            return self._by_letter(outlines(self._shapes, is_seen) @ seen), float(is_seen.mean()) ** 2
        trimmed = [self._whole_letter(ink) - _WITHOUT_MARKS for ink in self._without_marks(tile.ink)]
        return self._by_letter(np.max([self._whole_letter(tile.ink), *trimmed], axis=0)), 1.0

    def _without_marks(self, ink: Array) -> list[Array]:
        """Two ways to take off what may be marks, as those may touch the letter."""
        square = self._usual_square
        is_in_line = np.abs(np.arange(len(ink)) + 0.5 - square.y) < square.height / 2
        ways = [_tallest_band(ink), ink * is_in_line[:, None]] if self._has_riders else []
        return [way for way in ways if way.max() > 0.5]

    def _whole_letter(self, ink: Array) -> Array:
        """Only their size tells や from ゃ."""
        square = square_around(ink)
        misfit = np.abs(np.log(square.width / (self._sizes * self._font_size)))
        return np.asarray(self._match(ink, square) - _SIZE_WEIGHT * np.maximum(0, misfit - _SIZE_LEEWAY))

    def _match(self, ink: Array, square: Box) -> Array:
        return np.asarray(self._outlines @ outlines(shape_in(ink, square)[None], _ALL_LINES)[0])

    def _by_letter(self, by_shape: Array) -> Array:
        """Each letter's best font."""
        best = self._unknown.copy()
        np.maximum.at(best, self._letter_of, by_shape)
        return best


def _has_riding_marks(letters: Letters) -> bool:
    """In Thai, marks that are not scored ride above and below a letter."""
    dropped = [written for written, tile in letters.folds if not tile]
    return letters.keep_spelling and any(unicodedata.category(mark[0]) == "Mn" for mark in dropped)


def _tile_showing(face: str, letters: Letters) -> str:
    """Empty if the language would not paint it. German takes a typed Ô for O, but never shows one."""
    is_native = not letters.alphabet or letters.native.issuperset(letters.lowered(face))
    return letters.fold(face) if is_native else ""


def have_same_letters(one: list[list[Tile]], other: list[list[Tile]]) -> bool:
    """Whether two boards agree, wherever both show a letter."""
    if len(one[0]) != len(other[0]):
        return False
    pairs = [pair for rows in zip(one, other, strict=False) for pair in zip(*rows, strict=True)]
    inks = [tile.ink for pair in pairs if all(tile.is_clear_letter for tile in pair) for tile in pair]
    if not inks:
        return False
    seen = outlines(np.array([shape_in(ink, square_around(ink)) for ink in inks]), _ALL_LINES)
    return bool(np.quantile((seen[::2] * seen[1::2]).sum(axis=1), 0.25) > _SAME_LETTER)


def _tallest_band(ink: Array) -> Array:
    """Only the tallest unbroken band of the ink."""
    lines = np.flatnonzero(ink.max(axis=1) > 0.5)
    tallest = max(np.split(lines, np.flatnonzero(np.diff(lines) > 1) + 1), key=len)
    return np.asarray(ink * np.isin(range(len(ink)), tallest)[:, None])
