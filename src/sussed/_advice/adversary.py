"""The host that has no secret and keeps the largest bucket, as in Absurdle, and the shortest way to beat it."""

from typing import NamedTuple

import numpy as np

from sussed._advice.buckets import largest
from sussed._errors import InputError
from sussed._game.buckets import codes_of
from sussed._game.colours import GREEN, YELLOW, colours_from_code
from sussed._game.position import Position
from sussed._kernels.survey import Buckets, Pool, survey

_BREADTHS = (8, 64)
_MOST_PAIRS = 1_000_000_000  # of guess and answer, in one survey


class Win(NamedTuple):
    guesses: tuple[str, ...]
    proven: bool  # that none is shorter


def host_colours(position: Position, guess: str) -> str:
    """The colours that keep most of the pool. Ties go to fewer greens, fewer yellows, then greyer first tiles."""
    codes, sizes = np.unique(codes_of(position.lexicon, guess, position._pool), return_counts=True)
    tied = (colours_from_code(code, position.lexicon.length) for code in codes[sizes == sizes.max()].tolist())
    return min(tied, key=lambda colours: (colours.count(GREEN), colours.count(YELLOW)))


def shortest_win(position: Position, threads: int) -> Win:
    """Search with a beam of the smallest pools, and with a wider one unless the win meets a lower bound."""
    if len(position._pool) * len(position._legal) > _MOST_PAIRS:
        raise InputError("these lists are too long to search for a shortest win; name a --strategy such as minimax")
    if len(position._pool) == 1:
        return Win(position.lexicon._words(position._pool), True)
    words = _playable(position)
    surveyed = survey(position.lexicon, Pool(position._pool), words, _largest_and_parts, threads)
    # No later guess has more buckets than the best has now, and the host keeps at least an even share.
    left, least = int(surveyed[:, 0].min()), 2
    while left > 1:
        left, least = -(-left // max(2, int(surveyed[:, 1].max()))), least + 1
    found: list[tuple[str, ...]] = []
    for breadth in _BREADTHS:
        if not found or len(found[-1]) > least:
            found.append(_beam(position, words[np.argsort(surveyed[:, 0], kind="stable")[:breadth]].tolist(), threads))
    best = min(found, key=len)
    return Win(best, len(best) <= least)


def _beam(start: Position, openers: list[int], threads: int) -> tuple[str, ...]:
    lexicon, breadth = start.lexicon, max(_BREADTHS[0], len(openers))
    moves = [(start, opener) for opener in openers]
    while True:
        beam = [each.after(lexicon.guesses[word], host_colours(each, lexicon.guesses[word])) for each, word in moves]
        if done := next((each for each in beam if len(each._pool) == 1), None):
            return (*(row.guess for row in done.rows[len(start.rows) :]), *lexicon._words(done._pool))
        options = []
        for rank, each in enumerate({each._pool.tobytes(): each for each in reversed(beam)}.values()):
            words = _playable(each)
            sizes = survey(lexicon, Pool(each._pool), words, largest, threads)
            options += [(sizes[at], -rank, words[at], each) for at in np.argsort(sizes, kind="stable")[:breadth]]
        moves = [(each, word) for *_, word, each in sorted(options, key=lambda option: option[:2])[:breadth]]


def _playable(position: Position) -> np.ndarray:
    """Familiar words first, so that they win ties, and offensive ones last."""
    lexicon, legal = position.lexicon, position._legal
    return legal[np.lexsort((-lexicon._weights[legal], lexicon._is_offensive[legal]))]


def _largest_and_parts(buckets: Buckets) -> np.ndarray:
    return np.column_stack([buckets.sizes.max(axis=1), np.count_nonzero(buckets.sizes, axis=1)])
