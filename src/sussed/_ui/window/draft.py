"""The word that is being typed, key by key or through an input method."""

import contextlib

from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._ui.window.scripts import INVISIBLE
from sussed._words.letters import Word


class Draft:
    """It keeps the keys as they were typed, as the next may change the last tile: in Serbian l is л, and lj is љ."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.composing = ""  # what an input method holds, and may still change
        self._typed = ""

    @property
    def text(self) -> str:
        """The tiles, each with the marks that ride on it, as Thai's tones do."""
        return self._shown(self._typed)

    @property
    def tiles(self) -> Word:
        return self.lexicon.letters.tiles(self.text)

    @property
    def preview(self) -> str:
        """The text, and as much of what is being composed as is tiles: of さくr, that is さく."""
        return self._shown(self._with_composition())

    def type(self, text: str) -> None:
        """Text that is not tiles raises InputError. What does not fit the row is left off."""
        self.composing = ""
        self._typed = self._with(text)

    def end_composition(self) -> None:
        """Keep the preview as if it had been typed."""
        self._typed, self.composing = self._with_composition(), ""

    def erase(self) -> None:
        """The last mark, or if the last tile has none, that tile."""
        if text := self.text:
            last_tile = self.tiles[-1]
            left = text.removesuffix(last_tile) if text.endswith(last_tile) else text[:-1]
            self._typed = self._keys_that_show(left)

    def clear(self) -> None:
        self._typed = ""

    def _with_composition(self) -> str:
        for end in range(len(self.composing), 0, -1):
            with contextlib.suppress(InputError):
                return self._with(self.composing[:end])
        return self._typed

    def _with(self, more: str) -> str:
        """The keys so far and these, less any that the row does not show."""
        typed = (self._typed + more).strip()
        shown = self._shown(typed)
        if shown == self.text:
            return self._typed
        shows_every_tile = self.lexicon.letters.tiles(shown) == self.lexicon.letters.tiles(typed)
        return typed if shows_every_tile else shown

    def _keys_that_show(self, text: str) -> str:
        """The first keys, if they show just this text. None do where it ends within a syllable, as ㄷㅏ does in 대."""
        for end in range(len(self._typed)):
            with contextlib.suppress(InputError):
                if self._shown(self._typed[:end]) == text:
                    return self._typed[:end]
        return text

    def _shown(self, typed: str) -> str:
        letters = self.lexicon.letters
        tiles = letters.tiles(typed)
        if letters.keep_spelling:  # a face has the marks that its tile lacks
            tiles = tuple(map(letters.lowered, letters.faces_of(typed, whole=False)))
        # An invisible tile would take a place that still looked empty, so it is kept only if some word needs it.
        kept = [tile for tile in tiles if INVISIBLE.sub("", tile) or tile in self.lexicon.words.alphabet]
        return "".join(kept[: self.lexicon.length])
