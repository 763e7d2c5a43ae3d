"""From the tiles of a picture to the rows of a game, and the doubts about them."""

import itertools
from collections.abc import Callable

from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._game.colours import DIGITS, GREY, UNSETTLED, colours_of, is_win
from sussed._kernels.arrays import Array
from sussed._picture.boards import boards_among
from sussed._picture.grid import layout_of
from sussed._picture.letters import Likenesses
from sussed._picture.played import SeenRow, played_rows
from sussed._picture.words import Spellings, spellings_of
from sussed._results import Result
from sussed._sentences import Sentence, pictures as say

_MOST_CHOICES = 4
_USUAL_TURNS = 6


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


def read_pixels(pixels: Array, lexicon_for: Callable[[int], Lexicon]) -> Picture:
    """`pixels` holds red, green and blue, line by line. `lexicon_for` is given the number of tiles in a row."""
    layout = layout_of(pixels)
    tiled = boards_among(pixels, layout.grids)
    boards = [rows for rows in played_rows(tiled, layout.page_colour) if rows]
    if not boards:
        raise InputError(say.no_rows(), "bad_picture")
    lexicon = _lexicon_of_length(len(boards[0][0].tiles), lexicon_for)
    if lexicon.words.right_to_left:
        boards = [[row._replace(tiles=row.tiles[::-1], colours=row.colours[::-1]) for row in rows] for rows in boards]

    may_lack_rows = len(boards) == 1 and layout.has_room_below and _is_short(boards[0], len(tiled[0]))
    return _picture_of(boards, lexicon, may_lack_rows=may_lack_rows)


def _is_short(played: list[SeenRow], height: int) -> bool:
    """Whether the board has too few rows, as when a dialog lies over its last ones, or a banner over its first."""
    if len(played) < height:
        return height == _USUAL_TURNS - 1
    return height < _USUAL_TURNS and not is_win(played[-1].colours)  # the empty rows may just be too faint to see


def _lexicon_of_length(length: int, lexicon_for: Callable[[int], Lexicon]) -> Lexicon:
    refusal = InputError(say.other_length(count=length), "bad_picture", length=length)
    try:
        lexicon = lexicon_for(length)
    except InputError as error:
        if "length" in error.facts:
            raise refusal from None
        raise
    if lexicon.length != length:
        raise refusal
    return lexicon


def _picture_of(boards: list[list[SeenRow]], lexicon: Lexicon, *, may_lack_rows: bool) -> Picture:
    spellings = _spellings_by_row(boards, lexicon)
    answers = [_answer_of(board, spellings) for board in boards]
    rows, doubts = [], []
    for at, spelling in enumerate(spellings):
        colours = [_colours_at(board, at) for board in boards]
        choices, fits = _choices(lexicon, spelling.words, colours, answers)
        reason = _reason([board[at] for board in boards if at < len(board)], spelling, choices, fits=fits)
        if not reason and may_lack_rows and at == len(spellings) - 1:
            reason = say.rows_may_be_hidden
        rows.append(choices[0])
        if reason:
            doubts.append(Doubt(at + 1, reason(row=at + 1), tuple(choices)))
    return Picture(tuple(rows), tuple(doubts), lexicon.length, len(boards))


def _spellings_by_row(boards: list[list[SeenRow]], lexicon: Lexicon) -> list[Spellings]:
    """The picture is refused if most of its rows are no words of this game."""
    refusal = InputError(say.other_letters(language=lexicon.letters.name_in_sentences), "bad_picture")
    likenesses = Likenesses.of_picture(lexicon.words, [tile for rows in boards for row in rows for tile in row.tiles])
    if likenesses is None:
        raise refusal
    rows = [[each.tiles for each in row if each] for row in itertools.zip_longest(*boards)]
    spellings = [spellings_of(views, likenesses, lexicon) for views in rows]
    clear = sum(each.is_clear for each in spellings)
    foreign = sum(not each.is_clear and not each.is_covered for each in spellings)
    is_one_unlisted_word = len(spellings) == 1 and spellings[0].is_unlisted
    if (foreign > clear or not clear) and not is_one_unlisted_word:
        raise refusal
    return spellings


def _answer_of(board: list[SeenRow], spellings: list[Spellings]) -> str:
    """Empty unless the board is won, by a word that is beyond doubt."""
    last = spellings[len(board) - 1]
    return last.words[0] if is_win(board[-1].colours) and last.is_clear and len(last.words) == 1 else ""


def _colours_at(board: list[SeenRow], at: int) -> str:
    """A solved board has none. Any other should have had the row, so its colours are not known."""
    if at < len(board):
        return board[at].colours
    return "" if is_win(board[-1].colours) else UNSETTLED * len(board[-1].colours)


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


def _reason(row: list[SeenRow], spelling: Spellings, choices: list[str], *, fits: bool) -> Sentence | None:
    """Why the row is in doubt, if it is."""
    if all(each.may_be_unplayed for each in row):
        return say.row_may_be_unplayed
    if len(choices) == 1 and spelling.is_clear:
        return None if fits else say.row_does_not_fit
    if spelling.is_unlisted:
        return say.word_is_unlisted
    if any(tile.is_hidden.any() for each in row for tile in each.tiles):
        return say.row_is_covered
    has_one_word = len({choice.rpartition(":")[0] for choice in choices}) == 1
    return say.colours_are_unclear if has_one_word and spelling.is_clear else say.letters_are_unclear
