"""How one guess splits some words, in plain NumPy: no kernel need be loaded for it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sussed._game.colours import colours_from_code, winning_code
from sussed._kernels.arrays import Array


@dataclass(frozen=True, eq=False)
class Partition:
    """Words, each with the colour code that the guess gets against it. Those with one code are a bucket."""

    words: Array
    codes: Array
    length: int

    @cached_property
    def buckets(self) -> dict[int, Array]:
        """The words of each bucket, by rising code. The winning bucket is among them, if there is one."""
        order = np.argsort(self.codes, kind="stable")
        in_order, start, buckets = self.words[order], 0, {}
        for code, size in self.sizes.items():
            buckets[code] = in_order[start : start + size]
            start += size
        return buckets

    @cached_property
    def sizes(self) -> dict[int, int]:
        """The size of each bucket, likewise."""
        codes, sizes = np.unique(self.codes, return_counts=True)
        return dict(zip(codes.tolist(), sizes.tolist(), strict=True))

    def bucket(self, code: int) -> Array:
        """One of the buckets, which is quicker than making them all."""
        return self.words[self.codes == code]

    @property
    def wins(self) -> bool:
        """Whether the guess is one of the words."""
        return winning_code(self.length) in self.sizes

    @property
    def unsolved(self) -> dict[int, int]:
        """`sizes`, without the winning bucket."""
        winning = winning_code(self.length)
        return {code: size for code, size in self.sizes.items() if code != winning}

    def colours(self, code: int) -> str:
        return colours_from_code(code, self.length)


def colour_codes(guess: list[int], answers: Array) -> Array:
    """The code of a guess against each answer. Both are given as the numbers of their tiles, one answer a row."""
    by_place = answers.T.astype(np.int32, order="C")
    green = by_place == np.array(guess)[:, None]
    spare = {tile: ((by_place == tile) & ~green).sum(axis=0) for tile in set(guess)}
    codes = np.zeros(len(answers), np.int64)
    for place, tile in enumerate(guess):
        yellow = ~green[place] & (spare[tile] > 0)
        spare[tile] -= yellow
        codes = 3 * codes + 2 * green[place] + yellow
    return codes
