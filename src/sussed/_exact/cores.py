"""Showing quickly that a set cannot be won in three guesses.

A core is a few answers that no guess tells apart completely, so two guesses cannot win them all. A guess that keeps
a whole core in one bucket therefore fails in three. Cores are small and turn up in one set after another, and each
rules out thousands of guesses at once. Every mode obeys this, as hard mode only forbids guesses.
"""

import threading

import numpy as np

from sussed._kernels.arrays import Array

_LARGEST = 16  # a larger core is used once and not kept
_MOST_BYTES = 64 << 20
_SAMPLE = 128  # of guesses, to judge which answers are most alike


class Cores:
    """The cores found so far in one colour table. Any thread may ask."""

    def __init__(self, table: Array) -> None:
        self._table = table
        self._count = 0
        self._members = np.zeros((64, _LARGEST), np.int32)  # a short core repeats its members
        self._together = np.zeros((64, table.shape[1] // 64), np.uint64)  # a bit per guess that keeps the core whole
        self._lock = threading.Lock()

    def rule_out(self, members: Array) -> bool:
        """True if no strategy wins all the members within three guesses."""
        with self._lock:
            present = np.zeros(len(self._table), np.bool_)
            present[members] = True
            held = np.flatnonzero(present[self._members[: self._count, 0]])
            held = held[present[self._members[held]].all(axis=1)]
            failed = np.bitwise_or.reduce(self._together[held], axis=0)
            while len(left := np.flatnonzero(np.unpackbits(~failed.view(np.uint8)))):
                core = self._core_kept_whole_by(left[-1], members)
                if core is None:
                    return False
                failed |= self._keep(core)
            return True

    def _core_kept_whole_by(self, guess: int, members: Array) -> Array | None:
        """A core in one of the guess's buckets, the largest tried first. Two words are never a core."""
        codes = self._table[members, guess]
        found, sizes = np.unique(codes, return_counts=True)
        for bucket in np.argsort(-sizes):
            if sizes[bucket] > 2 and (core := self._core_in(members[codes == found[bucket]])) is not None:
                return core
        return None

    def _core_in(self, members: Array) -> Array | None:
        """Grow a core greedily, adding the member that defeats the most guesses that still tell all apart."""
        members = members[:_SAMPLE]
        codes = self._table[members]
        core = [_least_distinct(codes[:, :_SAMPLE])]
        clashes = np.zeros(codes.shape, np.bool_)
        while len(core) < len(members):
            clashes |= codes == codes[core[-1]]
            defeats = clashes[:, : 4 * _SAMPLE].sum(axis=1)
            defeats[core] = -1
            core.append(int(defeats.argmax()))
            standing = np.flatnonzero(~clashes[core[-1]])
            if not len(standing):
                return members[core]
            codes, clashes = codes.take(standing, axis=1), clashes.take(standing, axis=1)
        return None

    def _keep(self, core: Array) -> Array:
        together = np.packbits((self._table[core] == self._table[core[0]]).all(axis=0)).view(np.uint64)
        if len(core) <= _LARGEST and self._count * together.nbytes < _MOST_BYTES:
            if self._count == len(self._members):
                self._members, self._together = np.tile(self._members, (2, 1)), np.tile(self._together, (2, 1))
            self._members[self._count], self._together[self._count] = np.resize(core, _LARGEST), together
            self._count += 1
        return together


def _least_distinct(codes: Array) -> int:
    """The row that is most like a few others. The fourth power lets a near twin outweigh many loose likenesses."""
    agreements = (codes[:, None] == codes).sum(axis=2)  # for each pair of rows, the guesses that confuse them
    return int((agreements**4).sum(axis=1).argmax())
