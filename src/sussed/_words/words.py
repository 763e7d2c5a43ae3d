"""A game's words as numbers. Once checked, a word is its place in `spelled`, and a tile its place in `alphabet`."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sussed._kernels.arrays import Array, Numbers
from sussed._words.letters import Letters, Word


@dataclass(frozen=True, eq=False)
class Words:
    """Words of one length, and the letter rules that turn text into them."""

    spelled: tuple[str, ...]  # in code-point order
    letters: Letters
    length: int

    def __len__(self) -> int:
        return len(self.spelled)

    def tiles_of(self, text: str) -> Word:
        """A typed word as tiles. It need not be one of these words, but it must have their length."""
        return self.letters.word(text, self.length)

    def spell(self, text: str) -> str:
        """A typed word as these words are spelled. Its tiles find it: ㄷㅐㅎㅏㄱ is the listed 대학."""
        if self._are_only_tiles:
            return self.letters.spell(self.tiles_of(text))
        return self._spelling_by_tiles.get("".join(self.tiles_of(text))) or self.letters.written(text)

    def spelling(self, numbers: Numbers) -> tuple[str, ...]:
        return tuple(self.spelled[number] for number in numbers.tolist())

    def flags(self, spelled: Iterable[str]) -> Array:
        """For each word, whether it is among those given. Any others that are given are ignored."""
        flags = np.zeros(len(self), np.bool_)
        flags[[number for number in map(self.numbers.get, spelled) if number is not None]] = True
        return flags

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.spelled)}

    @property
    def alphabet(self) -> dict[str, int]:
        """The number of each tile that some word has."""
        return self._numbered_tiles[0]

    @property
    def tiles(self) -> Array:
        """The tiles of every word, one word a row."""
        return self._numbered_tiles[1]

    @property
    def right_to_left(self) -> bool:
        return self.letters.reads_leftward(self.spelled[len(self) // 2])

    @cached_property
    def is_first_copy(self) -> Array:
        """For each of `tiles`, whether no earlier tile of its word is the same."""
        tiles = self.tiles
        return np.column_stack([(tiles[:, :place] != tiles[:, [place]]).all(axis=1) for place in range(self.length)])

    @cached_property
    def digest(self) -> bytes:
        """A hash of the spellings and the tiles. Other letter rules can make other tiles of the same spellings."""
        text = "\n".join([" ".join(self.spelled), " ".join(self.alphabet), ""])
        return hashlib.sha256(text.encode("utf-8") + self.tiles.astype("<u4").tobytes()).digest()

    @cached_property
    def _are_only_tiles(self) -> bool:
        return self.letters.are_only_tiles("".join(self.spelled))

    @cached_property
    def _joined_tiles(self) -> Sequence[str]:
        """Each word as its tiles run together."""
        return self.spelled if self._are_only_tiles else self.letters.fold_each(self.spelled)

    @cached_property
    def _spelling_by_tiles(self) -> dict[str, str]:
        return dict(zip(self._joined_tiles, self.spelled, strict=True))

    @cached_property
    def _numbered_tiles(self) -> tuple[dict[str, int], Array]:
        text = "".join(self._joined_tiles)
        for tile, final in self.letters.finals:
            text = text.replace(final, tile)
        if len(text) == self.length * len(self):  # every tile is one code point
            points = np.frombuffer(text.encode("utf-32-le"), "<u4")
            used = np.bincount(points) > 0
            alphabet, tiles = list(map(chr, np.flatnonzero(used))), (used.cumsum() - 1)[points]
        else:
            every_tile = np.array([tile for word in self.spelled for tile in self.letters.tiles(word)])
            distinct, tiles = np.unique(every_tile, return_inverse=True)
            alphabet = distinct.tolist()
        tiles = tiles.astype(np.min_scalar_type(len(alphabet))).reshape(-1, self.length)
        return {tile: number for number, tile in enumerate(alphabet)}, tiles
