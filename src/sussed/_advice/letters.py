"""Classic strategies that score a word by its letters, without looking at buckets."""

import difflib
from collections.abc import Iterator

import numpy as np

from sussed._advice.buckets import bits, by_buckets
from sussed._advice.protocol import Suggestion
from sussed._advice.ranking import contenders, is_useful, ranked
from sussed._game.clues import Clue, Kind, clues_of
from sussed._game.colours import YELLOW
from sussed._game.position import Position
from sussed._kernels.arrays import Array, Numbers
from sussed._kernels.survey import parts


def frequency(position: Position, _threads: int) -> Iterator[Suggestion]:
    """Add up how common each tile's letter is among the candidates."""
    words = contenders(position)
    overall = _place_shares(position, position._pool).mean(axis=0)
    return _as_published(position, words, overall[position.lexicon._grid[words]].sum(axis=1))


def distinct(position: Position, _threads: int) -> Iterator[Suggestion]:
    """As `frequency`, but a repeated letter counts once."""
    words, lexicon = contenders(position), position.lexicon
    overall = _place_shares(position, position._pool).mean(axis=0)
    return _as_published(position, words, (overall[lexicon._grid[words]] * lexicon._is_first_copy[words]).sum(axis=1))


def positional(position: Position, _threads: int) -> Iterator[Suggestion]:
    """Add up how common each letter is in its place, in a table that the colours edit and nothing recounts."""
    words, lexicon = contenders(position), position.lexicon
    worth = _place_shares(position, np.flatnonzero(lexicon._is_answer))
    green, banned = _cells(position)
    banned |= green.any(axis=1, keepdims=True) & ~green
    for clue, letter in _clues(position):
        if clue.kind is Kind.AT_LEAST and clue.number > green[:, letter].sum():
            worth[:, letter] = 1
    tiles = lexicon._grid[words]
    values = _at(np.where(green | banned, 0, worth), tiles)
    # A repeated letter counts once, at its best place.
    first, best = lexicon._is_first_copy[words], values
    for place in range(1, lexicon.length):
        best = np.maximum(best, values[:, [place]] * (tiles == tiles[:, [place]]))
    return _as_published(position, words, (best * first + _at(green - lexicon.length * banned, tiles)).sum(axis=1))


def clues(position: Position, _threads: int) -> Iterator[Suggestion]:
    """Reward greens kept, yellows used and letters not yet tried, and punish what the colours rule out."""
    words, lexicon = contenders(position), position.lexicon
    green, banned = _cells(position)
    seen = [pair for guess, colours in position.rows for pair in zip(lexicon.tiles(guess), colours, strict=True)]
    tried = {tile for tile, _ in seen}
    bonus = np.array([5 * ((tile, YELLOW) in seen) + (tile not in tried) for tile in lexicon._alphabet])
    tiles = lexicon._grid[words]
    scores = _at(10 * green - 1000 * banned, tiles) + bonus[tiles] * lexicon._is_first_copy[words]
    return ranked(position, words, scores.sum(axis=1), preferred=lexicon._is_answer[words])


def letter_entropy(position: Position, _threads: int) -> Iterator[Suggestion]:
    """Add up the entropy of each tile's colour, as if the tiles were independent."""
    lexicon, pool = position.lexicon, position._pool
    words = pool if len(pool) <= 2 or len(position.rows) >= 6 else position._legal
    here = _place_shares(position, pool)
    anywhere = np.bincount(lexicon._grid[pool][lexicon._is_first_copy[pool]], minlength=here.shape[1]) / len(pool)
    worth = bits(here) + bits(anywhere - here) + bits(1 - anywhere)
    return ranked(position, words, (_at(worth, lexicon._grid[words]) * lexicon._is_first_copy[words]).sum(axis=1))


def dissimilar(position: Position, threads: int) -> Iterator[Suggestion]:
    """Play the candidate least like the earlier guesses, and with the fewest repeated letters."""
    lexicon = position.lexicon
    earlier = [lexicon.tiles(row.guess) for row in position.rows]

    def cost(word: str) -> float:
        tiles = lexicon.tiles(word)
        likeness = sum(difflib.SequenceMatcher(None, tiles, guess).ratio() for guess in earlier)
        return float(likeness + len(tiles) - len(set(tiles)))

    opener = None
    if not earlier and len(position._pool) > 1:
        options = (each.word for each in by_buckets(parts)(position, threads))
        opener = "salet" if "salet" in lexicon and is_useful(position, "salet") else next(options)
        yield Suggestion(opener, cost(opener))
    costs = np.array([cost(word) for word in lexicon._words(position._pool)])
    yield from (each for each in ranked(position, position._pool, costs, lowest_first=True) if each.word != opener)


def _as_published(position: Position, words: Numbers, scores: Array) -> Iterator[Suggestion]:
    """The published opening lists give ties below the top score in plain code-point order."""
    if position.rows:
        return ranked(position, words, scores)
    return ranked(
        position, words, scores, preferred=position.lexicon._is_answer[words] & (scores > scores.max() - 1e-9)
    )


def _place_shares(position: Position, words: Numbers) -> Array:
    """By place and letter: the share of the words that have that letter there."""
    letters = len(position.lexicon._alphabet)
    return np.array([np.bincount(column, minlength=letters) for column in position.lexicon._grid[words].T]) / len(words)


def _at(table: Array, tiles: Array) -> Array:
    """For each tile of each word, the table's entry for its place and letter."""
    return np.asarray(table.ravel()[tiles + np.arange(0, table.size, table.shape[1])])


def _clues(position: Position) -> Iterator[tuple[Clue, int]]:
    """Every clue so far about a letter that some word has, with that letter's number."""
    lexicon = position.lexicon
    for guess, colours in position.rows:
        for clue in clues_of(lexicon.tiles(guess), colours):
            if clue.tile in lexicon._alphabet:
                yield clue, lexicon._alphabet[clue.tile]


def _cells(position: Position) -> tuple[Array, Array]:
    """By place and letter: what showed green, and what is absent or showed another colour there."""
    green, banned = np.zeros((2, position.lexicon.length, len(position.lexicon._alphabet)), np.bool_)
    for clue, letter in _clues(position):
        if clue.kind in (Kind.AT, Kind.NOT_AT):
            (green if clue.kind is Kind.AT else banned)[clue.number, letter] = True
        elif clue.kind is Kind.AT_MOST and not clue.number:
            banned[:, letter] = True
    return green, banned
