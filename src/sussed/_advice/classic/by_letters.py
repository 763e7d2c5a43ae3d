"""Classic strategies that score a word by its letters, without looking at buckets."""

import difflib
from collections.abc import Iterator

import numpy as np

from sussed._advice.adviser import Adviser
from sussed._advice.classic import is_useful, ranked, worth_scoring
from sussed._advice.classic.by_buckets import bits, by_buckets, parts
from sussed._advice.protocol import Suggestion
from sussed._game import Clue, Kind, Problem
from sussed._game.colours import YELLOW
from sussed._kernels.arrays import Array, Numbers


def frequency(problem: Problem, _adviser: Adviser) -> Iterator[Suggestion]:
    """Add up how common each tile's letter is among the candidates."""
    words = worth_scoring(problem)
    overall = _place_shares(problem, problem.targets).mean(axis=0)
    return _as_published(problem, words, overall[problem.tiles[words]].sum(axis=1))


def distinct(problem: Problem, _adviser: Adviser) -> Iterator[Suggestion]:
    """As `frequency`, but a repeated letter counts once."""
    words = worth_scoring(problem)
    overall = _place_shares(problem, problem.targets).mean(axis=0)
    return _as_published(problem, words, _each_letter_once(problem, words, overall[problem.tiles[words]]))


def positional(problem: Problem, _adviser: Adviser) -> Iterator[Suggestion]:
    """Add up how common each letter is in its place, in a table that the colours edit and nothing recounts."""
    words = worth_scoring(problem)
    worth = _place_shares(problem, np.flatnonzero(problem.is_answer))
    green, banned = _cells(problem)
    banned |= green.any(axis=1, keepdims=True) & ~green
    for clue, letter in _clues(problem):
        if clue.kind is Kind.AT_LEAST and clue.number > green[:, letter].sum():
            worth[:, letter] = 1
    tiles = problem.tiles[words]
    values = _at(np.where(green | banned, 0, worth), tiles)
    # A repeated letter counts once, at its best place.
    best = values
    for place in range(1, problem.words.length):
        best = np.maximum(best, values[:, [place]] * (tiles == tiles[:, [place]]))
    by_colour = _at(green - problem.words.length * banned, tiles)
    return _as_published(problem, words, (best * problem.words.is_first_copy[words] + by_colour).sum(axis=1))


def clues(problem: Problem, _adviser: Adviser) -> Iterator[Suggestion]:
    """Reward greens kept, yellows used and letters not yet tried, and punish what the colours rule out."""
    words = worth_scoring(problem)
    green, banned = _cells(problem)
    rows = [(problem.words.tiles_of(guess), colours) for guess, colours in problem.rows]
    seen = [pair for tiles, colours in rows for pair in zip(tiles, colours, strict=True)]
    tried = {tile for tile, _ in seen}
    bonus = np.array([5 * ((tile, YELLOW) in seen) + (tile not in tried) for tile in problem.words.alphabet])
    tiles = problem.tiles[words]
    scores = _at(10 * green - 1000 * banned, tiles).sum(axis=1) + _each_letter_once(problem, words, bonus[tiles])
    return ranked(problem, words, scores, preferred=problem.is_answer[words])


def letter_entropy(problem: Problem, _adviser: Adviser) -> Iterator[Suggestion]:
    """Add up the entropy of each tile's colour, as if the tiles were independent."""
    targets = problem.targets
    words = targets if len(targets) <= 2 or len(problem.rows) >= 6 else problem.playable
    here = _place_shares(problem, targets)
    letters = problem.tiles[targets][problem.words.is_first_copy[targets]]
    anywhere = np.bincount(letters, minlength=len(problem.words.alphabet)) / len(targets)
    worth = bits(here) + bits(anywhere - here) + bits(1 - anywhere)
    return ranked(problem, words, _each_letter_once(problem, words, _at(worth, problem.tiles[words])))


def dissimilar(problem: Problem, adviser: Adviser) -> Iterator[Suggestion]:
    """Play the candidate least like the earlier guesses, and with the fewest repeated letters."""
    earlier = [problem.words.tiles_of(row.guess) for row in problem.rows]

    def cost(word: str) -> float:
        tiles = problem.words.tiles_of(word)
        likeness = sum(difflib.SequenceMatcher(None, tiles, guess).ratio() for guess in earlier)
        return float(likeness + len(tiles) - len(set(tiles)))

    opener = None
    if not earlier and len(problem.targets) > 1:
        has_salet = problem.has_guess("salet") and is_useful(problem, problem.words.numbers["salet"])
        opener = "salet" if has_salet else next(by_buckets(parts, problem, adviser)).word
        yield Suggestion(opener, cost(opener))
    costs = np.array([cost(word) for word in problem.words.spelling(problem.targets)])
    yield from (each for each in ranked(problem, problem.targets, costs, lowest_first=True) if each.word != opener)


def _as_published(problem: Problem, words: Numbers, scores: Array) -> Iterator[Suggestion]:
    """The published opening lists give ties below the top score in plain code-point order."""
    if problem.rows:
        return ranked(problem, words, scores)
    return ranked(problem, words, scores, preferred=problem.is_answer[words] & (scores > scores.max() - 1e-9))


def _each_letter_once(problem: Problem, words: Numbers, values: Array) -> Array:
    """For each word, the sum of its tiles' values, a repeated letter counting only at its first place."""
    return np.asarray((values * problem.words.is_first_copy[words]).sum(axis=1))


def _place_shares(problem: Problem, words: Numbers) -> Array:
    """By place and letter: the share of the words that have that letter there."""
    letters = len(problem.words.alphabet)
    return np.array([np.bincount(column, minlength=letters) for column in problem.tiles[words].T]) / len(words)


def _at(table: Array, tiles: Array) -> Array:
    """For each tile of each word, the table's entry for its place and letter."""
    return np.asarray(table.ravel()[tiles + np.arange(0, table.size, table.shape[1])])


def _clues(problem: Problem) -> Iterator[tuple[Clue, int]]:
    """Every clue so far about a letter that some word has, with that letter's number."""
    alphabet = problem.words.alphabet
    return ((clue, alphabet[clue.tile]) for clue in problem.clues if clue.tile in alphabet)


def _cells(problem: Problem) -> tuple[Array, Array]:
    """By place and letter: what showed green, and what is absent or showed another colour there."""
    green, banned = np.zeros((2, problem.words.length, len(problem.words.alphabet)), np.bool_)
    for clue, letter in _clues(problem):
        if clue.kind in (Kind.AT, Kind.NOT_AT):
            (green if clue.kind is Kind.AT else banned)[clue.number, letter] = True
        elif clue.kind is Kind.AT_MOST and not clue.number:
            banned[:, letter] = True
    return green, banned
