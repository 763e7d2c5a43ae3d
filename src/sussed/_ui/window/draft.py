"""The word that is being typed, key by key or through an input method."""

from sussed._errors import InputError
from sussed._game.lexicon import Lexicon
from sussed._ui.window.fonts import is_invisible
from sussed._words.letters import Word


class Draft:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.text = ""  # its tiles, each with the marks that ride on it, as Thai's tones do
        self.composing = ""  # what an input method holds, and may still change

    @property
    def tiles(self) -> Word:
        return self.lexicon.letters.tiles(self.text)

    @property
    def preview(self) -> str:
        """The text, and as much of what is being composed as is tiles: of さくr, that is さく."""
        for end in range(len(self.composing), 0, -1):
            try:
                return self._with(self.composing[:end])
            except InputError:
                continue
        return self.text

    def type(self, text: str) -> None:
        """Text that is not tiles raises InputError. What does not fit the row is left off."""
        self.composing = ""
        self.text = self._with(text)

    def erase(self) -> None:
        """The last mark, or if the last tile has none, that tile."""
        if self.text:
            last_tile = self.tiles[-1]
            self.text = self.text.removesuffix(last_tile) if self.text.endswith(last_tile) else self.text[:-1]

    def _with(self, more: str) -> str:
        letters, text = self.lexicon.letters, self.text + more
        tiles = letters.tiles(text)
        if letters.keep_spelling:  # a face has the marks that its tile lacks
            tiles = tuple(map(letters.lowered, letters.faces_of(text, whole=False)))
        # An invisible tile would take a place that still looked empty, so it is kept only if some word needs it.
        kept = [tile for tile in tiles if not is_invisible(tile) or tile in self.lexicon.words.alphabet]
        return "".join(kept[: self.lexicon.length])
