"""From the tiles of a picture to the rows of a game, and the doubts about them."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._game.colours import DIGITS, GREY, UNSETTLED, colours_of, is_win
from sussed._game.named_games import MOST_BOARDS
from sussed._kernels.arrays import Array
from sussed._picture.grid import boards_in
from sussed._picture.letters import Likenesses, have_same_letters
from sussed._picture.played import SeenRow, played_rows
from sussed._picture.tiles import tiles_of
from sussed._results import Result
from sussed._sentences import pictures as say
from sussed._words.letters import LONGEST

# A letter's likeness runs from about 0 to 1.
_CLEAR_WORD, _CLEAR_LETTER = 0.7, 0.45  # the least mean likeness of a word that is taken, and the least of any letter
_CLEAR_UNLISTED = 0.85  # the least of any letter, in a word that our list lacks
_NEVER_EXACT = 1.04  # so that a perfect likeness does not rule out all others
# A letter is behind the best for its tile by its lower likeness, over what the best falls short by.
_CLOSE = 0.3  # a word that is behind by less, over all its letters, may be the true one
_STRAY = 0.6  # a letter that is this far behind is not what the tile shows
_FOR_RARITY, _MOST_RARITY = 0.08, 3  # what a word is set back by, for each power of ten that it is rarer
_FEWEST_TILES = 3  # in a row. Many a chart has two squares side by side.
_MOST_CHOICES = 4
_MOST_WEIGHED = 200  # words, for one row


class Doubt(Result):
    """A row, counted from 1, that the picture does not settle. `choices` are rows, with the likeliest first."""

    row: int
    reason: str
    choices: tuple[str, ...]


class Picture(Result):
    """Each row is written as in crane:bbybg. One that is in doubt stands here as its likeliest reading."""

    rows: tuple[str, ...]
    doubts: tuple[Doubt, ...]
    length: int
    boards: int


class _Words(NamedTuple):
    """What a row's letters may spell, the likeliest first."""

    spelled: list[str]
    is_clear: bool  # whether the first is what the tiles show, as far as they are seen


def read_pixels(pixels: Array, lexicon_for: Callable[[int], Lexicon]) -> Picture:
    """`pixels` holds red, green and blue, line by line. `lexicon_for` is given the number of tiles in a row."""
    boards = _boards_with_rows(pixels)
    length = len(boards[0][0].tiles)
    lexicon = _lexicon_of_length(length, lexicon_for)
    if lexicon.words.right_to_left:
        boards = [[row._replace(tiles=row.tiles[::-1], colours=row.colours[::-1]) for row in rows] for rows in boards]

    rows = list(itertools.zip_longest(*boards))  # a board has None for a row that it lacks
    likenesses = Likenesses(lexicon.words, [tile for board in boards for row in board for tile in row.tiles])
    words = [_words_for([each for each in row if each], likenesses, lexicon) for row in rows if likenesses.can_read]
    if not any(each.is_clear for each in words):
        raise InputError(say.other_letters(language=lexicon.letters.name), "bad_picture")

    answers = [_answer_of(board, words) for board in boards]
    unseen = ["" if is_win(board[-1].colours) else UNSETTLED * length for board in boards]
    read, doubts = [], []
    for number, (row, spelled) in enumerate(zip(rows, words, strict=True), 1):
        colours = [each.colours if each else stand_in for each, stand_in in zip(row, unseen, strict=True)]
        choices, fits = _choices(lexicon, spelled.spelled, colours, answers)
        read.append(choices[0])
        if reason := _reason([each for each in row if each], spelled, choices, fits=fits):
            doubts.append(Doubt(number, reason(row=number), tuple(choices)))
    return Picture(tuple(read), tuple(doubts), length, len(boards))


def _lexicon_of_length(length: int, lexicon_for: Callable[[int], Lexicon]) -> Lexicon:
    try:
        lexicon = lexicon_for(length)
    except InputError as error:
        if "length" not in error.facts:
            raise
    else:
        if lexicon.length == length:
            return lexicon
    raise InputError(say.other_length(count=length), "bad_picture", length=length)


def _boards_with_rows(pixels: Array) -> list[list[SeenRow]]:
    found = boards_in(pixels)
    sizes = [sum(cell.is_found for row in board for cell in row) for board in found]
    if not found or len(found) > 2 * MOST_BOARDS or not _FEWEST_TILES <= len(found[np.argmax(sizes)][0]) <= LONGEST:
        raise InputError(say.no_board(), "bad_picture")
    tiled = [tiles_of(pixels, board) for board in found]

    # Every board shows the same words. Keys and buttons may pass for another board, but for a small one.
    is_alike = [have_same_letters(board, tiled[np.argmax(sizes)]) for board in tiled]
    if any(not alike and size > max(sizes) / 3 for alike, size in zip(is_alike, sizes, strict=True)):
        raise InputError(say.boards_differ(), "bad_picture")
    boards = [rows for rows in played_rows(list(itertools.compress(tiled, is_alike))) if rows]
    if not boards:
        raise InputError(say.no_rows(), "bad_picture")
    return boards


def _words_for(row: list[SeenRow], likenesses: Likenesses, lexicon: Lexicon) -> _Words:
    """Every board shows the same word, so each is a second look at it."""
    seen = [[likenesses.of(tile) for tile in each.tiles] for each in row]
    trust = np.array([[share for _, share in tiles] for tiles in seen])  # by board and place
    weighted = np.sum([[likeness * share for likeness, share in tiles] for tiles in seen], axis=0)
    likeness = weighted / np.maximum(trust.sum(axis=0), 1e-6)[:, None]  # by place and letter
    # The better the best letter fits a tile, the more it says that another fits less well.
    most_alike = likeness.max(axis=1, keepdims=True)
    behind = (most_alike - likeness) / (_NEVER_EXACT - most_alike) * trust.max(axis=0)[:, None]

    words, places = lexicon.words, np.arange(lexicon.length)
    rarity = np.clip(np.log10(lexicon.problem.weights.max() / lexicon.problem.weights), 0, _MOST_RARITY)
    costs = behind[places, words.tiles].sum(axis=1) + _FOR_RARITY * rarity
    close = np.flatnonzero(costs < costs.min() + _CLOSE)
    close = close[np.argsort(costs[close], kind="stable")][:_MOST_WEIGHED]
    listed, best = list(words.spelling(close)), words.tiles[close[0]]

    is_whole = trust.max(axis=0) == 1
    if behind[places, best].max() < _STRAY:
        whole = likeness[places, best][is_whole]
        return _Words(listed, is_clear=len(whole) > 0 and whole.mean() > _CLEAR_WORD and whole.min() > _CLEAR_LETTER)
    if not is_whole.all():
        return _Words(listed, is_clear=False)
    # The real game took a word that our list lacks.
    as_seen = lexicon.letters.spell(tuple(np.array(list(words.alphabet))[likeness.argmax(axis=1)].tolist()))
    is_clear = bool(most_alike.min() > _CLEAR_UNLISTED and ((behind < _STRAY).sum(axis=1) == 1).all())
    return _Words([as_seen] if is_clear else [as_seen, *listed], is_clear)


def _answer_of(board: list[SeenRow], words: list[_Words]) -> str:
    """Empty unless the board is won, by a word that is beyond doubt."""
    last = words[len(board) - 1]
    return last.spelled[0] if is_win(board[-1].colours) and last.is_clear and len(last.spelled) == 1 else ""


def _choices(lexicon: Lexicon, words: list[str], seen: list[str], answers: list[str]) -> tuple[list[str], bool]:
    """The rows that this one may be, and whether they fit the answers, which settle colours and rule words out."""

    def colourings(word: str, colours: str, answer: str) -> list[str]:
        possible = [DIGITS if colour == UNSETTLED else (colour,) for colour in colours]
        if not (answer and colours):
            return list(map("".join, itertools.islice(itertools.product(*possible), _MOST_CHOICES)))
        actual = colours_of(lexicon.tiles(word), lexicon.tiles(answer))
        return [actual] if all(colour in each for colour, each in zip(actual, possible, strict=True)) else []

    fitting = (
        f"{word}:{','.join(colours)}"
        for word in words
        for colours in itertools.product(*(colourings(word, *board) for board in zip(seen, answers, strict=True)))
    )
    if choices := list(itertools.islice(fitting, _MOST_CHOICES)):
        return choices, True
    return [f"{word}:{','.join(seen).replace(UNSETTLED, GREY)}" for word in words[:_MOST_CHOICES]], False


def _reason(row: list[SeenRow], words: _Words, choices: list[str], *, fits: bool) -> Callable[..., str] | None:
    """Why the row is in doubt, if it is."""
    if all(each.may_be_unplayed for each in row):
        return say.row_may_be_unplayed
    if len(choices) == 1 and words.is_clear:
        return None if fits else say.row_does_not_fit
    if any(tile.is_hidden.any() for each in row for tile in each.tiles):
        return say.row_is_covered
    has_one_word = len({choice.rpartition(":")[0] for choice in choices}) == 1
    return say.colours_are_unclear if has_one_word and words.is_clear else say.letters_are_unclear
