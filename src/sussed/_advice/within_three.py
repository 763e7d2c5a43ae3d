"""The classic strategy that wins the most games by the third guess, whatever that costs the rest."""

from collections.abc import Iterator

import numpy as np

from sussed._advice.buckets import by_buckets
from sussed._advice.protocol import Suggestion
from sussed._advice.ranking import ranked
from sussed._advice.sampling import affordable
from sussed._exact.engine import Engine, shortlist, table_bytes
from sussed._game.position import Position
from sussed._kernels.runner import run_all
from sussed._kernels.survey import Pool, parts, survey

_OPENER_BYTES = 4_000_000_000  # of colour table swept, over all the openers scored
_MOST_TABLE_BYTES = 1 << 30


def within_three(position: Position, threads: int) -> Iterator[Suggestion]:
    """The score is the games won by guess three: each bucket of the second guess yields one."""
    lexicon, pool, played = position.lexicon, position._pool, len(position.rows)
    if played >= 2 or len(pool) <= 2:
        return (Suggestion(word, min(len(pool), max(0, 3 - played))) for word in lexicon._words(pool))
    if played == 1:
        words = position._legal
        scores = survey(lexicon, affordable(Pool(pool), len(words)), words, parts, threads)
        return ranked(position, words, scores, preferred=np.zeros(len(words), np.bool_))
    if table_bytes(position) > _MOST_TABLE_BYTES:
        return (Suggestion(each.word, estimated=True) for each in by_buckets(parts)(position, threads))
    return _openers(position, threads)


def _openers(position: Position, threads: int) -> Iterator[Suggestion]:
    """Exact scores for the most promising openers, which on a short list is all of them."""
    engine = Engine(position, shortlist(position, threads), threads=threads, memory=16 << 20)
    words, root = engine.guesses.words[: _OPENER_BYTES // table_bytes(position)], engine.root._replace(turns=3)
    wins = np.zeros(len(words), np.int64)

    def score(guess: int) -> None:
        wins[guess] = len(root.members) - engine.search_losses(root, opener=guess).bound

    run_all(score, range(len(words)), threads, abort=engine.stop)
    order = np.argsort(words)
    return ranked(position, words[order], wins[order])
