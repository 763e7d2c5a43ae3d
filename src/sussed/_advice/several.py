"""`best` on several boards: solve a board when its word is known, and otherwise learn most about them all."""

import functools
from collections.abc import Iterator

import numpy as np

from sussed._advice.protocol import Suggestion
from sussed._advice.weighing import likeliest, probes_of
from sussed._game.boards import Boards
from sussed._game.position import Position
from sussed._kernels.arrays import Numbers
from sussed._kernels.outlook import Outlook, outlook
from sussed._kernels.survey import Pool

_PAIRS = 50_000_000  # of guess and word, over all boards
_SURE = 0.9
# Every board needs its own winning guess, but a probe serves them all, so only this much of each board's further
# guesses is counted.
_SHARED = 0.5


def for_boards(boards: Boards, threads: int) -> Iterator[Suggestion]:
    """The score estimates the guesses still needed for all boards."""
    lexicon, waiting = boards.lexicon, boards._waiting
    distinct = dict.fromkeys(waiting)
    words = functools.reduce(
        np.union1d, (likeliest(each, each._possible, 500) for each in distinct), probes_of(waiting[0])
    )
    most = max(50, _PAIRS // len(words) // len(distinct))
    judged = {position: _judge(position, words, most, threads) for position in distinct}
    further, parts, now, soon = (np.array([judged[each][field] for each in waiting]) for field in range(4))
    wins = now.max(axis=0)
    scores = 1 + (1 - now).sum(axis=0) + _SHARED * (further - 2 + now).sum(axis=0)

    # A word that must be played anyway costs nothing now, and may tell something about the other boards.
    priority = np.where(wins >= _SURE, 1.0, 0.0)
    spare = None if boards.turns_left is None else boards.turns_left - len(waiting)
    if spare == 0:
        priority = wins.round(6)
    elif spare == 1 and not priority.any():
        priority = (wins + (1 - wins) * soon.prod(axis=0)).round(6)  # a win, or else no doubt left anywhere
    for index in np.lexsort((-lexicon._weights[words], -wins, scores.round(9), -priority)):
        if wins[index] or parts[:, index].max() > 1:
            yield Suggestion(lexicon.guesses[words[index]], float(scores[index]), estimated=True)


def _judge(position: Position, words: Numbers, most: int, threads: int) -> Outlook:
    possible = position._possible
    weights = position.lexicon._weights[possible]
    return outlook(position.lexicon, Pool(possible, weights if np.ptp(weights) else None).sampled(most), words, threads)
