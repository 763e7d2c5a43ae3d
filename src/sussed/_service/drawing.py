"""What a page needs to draw a game, so that it holds no rules of its own."""

from dataclasses import dataclass, replace

from sussed._errors import InputError
from sussed._game.boards import Boards, SharedRow, board_count, parse_rows
from sussed._game.clues import Clue, Kind
from sussed._game.colours import GREEN, GREY
from sussed._game.keyboard import keyboard, keys_tried
from sussed._game.position import Position
from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._service.service import Service

_WORDS_SHOWN = 300


@dataclass(frozen=True)
class Key(Result):
    tile: str
    face: str
    colour: str | None


@dataclass(frozen=True)
class DrawnRow(Result):
    guess: str
    faces: list[str]
    colours: tuple[str, ...]  # for each board; empty once it is solved


@dataclass(frozen=True)
class DrawnBoard(Result):
    """The words are the likeliest that fit, less offensive ones."""

    won: bool
    candidates: int
    others: int
    answers: list[str]
    other_words: list[str]


@dataclass(frozen=True)
class Drawing(Result):
    length: int
    turns: int
    right_to_left: bool
    keyboard: list[list[Key]]
    rows: list[DrawnRow]
    boards: list[DrawnBoard]


@dataclass(frozen=True)
class Typed(Result):
    """`word` is as the lists spell it, if it may be played. `colours` is a start for each board's: its sure greens."""

    faces: list[str]
    word: str | None
    problem: str | None
    known: bool
    colours: list[str]


def drawing(service: Service, request: GameRequest) -> Drawing:
    rows = parse_rows(request.rows, service.lists.letters(request))
    lexicon = service.lexicon(request, [row.guess for row in rows])
    in_normal_mode = replace(request, hard=False, strict=False)  # rows that break the mode are drawn too
    return _drawing_of(service.start(in_normal_mode, lexicon, request.boards or board_count(rows)), rows)


def typed(service: Service, request: GameRequest, word: str) -> Typed:
    return _typed_so_far(service.game(request), word)


def _drawing_of(start: Boards, rows: list[SharedRow]) -> Drawing:
    """A player may be part way through setting colours. So missing ones count as grey, and any after a win go."""
    lexicon, letters, boards = start.lexicon, start.lexicon.letters, start
    for guess, colours in rows:
        if len(colours) != len(start.positions):
            boards.after(guess, colours)  # this raises the error that names the row
        if not boards.won:
            filled = [shown or GREY * lexicon.length for shown in colours]
            pairs = zip(boards.positions, filled, strict=True)
            boards = boards.after(guess, ["" if board.won else shown for board, shown in pairs])
    colour_of = keys_tried(boards, "tried")

    def keys(row: tuple[str, ...]) -> list[Key]:
        faces = letters.faces(row, whole=False)
        return [Key(tile, face, colour_of.get(tile)) for tile, face in zip(row, faces, strict=True)]

    return Drawing(
        length=lexicon.length,
        turns=start.positions[0].turns,
        right_to_left=lexicon.words.right_to_left,
        keyboard=list(map(keys, keyboard(lexicon))),
        rows=[DrawnRow(guess, letters.faces(lexicon.tiles(guess)), colours) for guess, colours in boards.rows],
        boards=list(map(_drawn_board, boards.positions)),
    )


def _typed_so_far(boards: Boards, text: str) -> Typed:
    """The tiles of a word that is being typed, and whether it may be played."""
    lexicon, faces = boards.lexicon, []
    try:
        tiles = lexicon.letters.tiles(text)
        faces = lexicon.letters.faces(tiles, whole=len(tiles) == lexicon.length)
        word = boards.positions[0].require_allowed(text)
    except InputError as error:
        return Typed(faces, None, str(error), False, [])
    return Typed(faces, word, None, word in lexicon, [_known_greens(position, tiles) for position in boards.positions])


def _known_greens(position: Position, tiles: tuple[str, ...]) -> str:
    """Green where a tile is known to stand, and otherwise grey."""
    clues = set(position.problem.clues)
    return "".join(GREEN if Clue(Kind.AT, tile, place) in clues else GREY for place, tile in enumerate(tiles))


def _drawn_board(position: Position) -> DrawnBoard:
    listed, words = set(position.candidates), position.presentable
    return DrawnBoard(
        won=position.won,
        candidates=len(listed),
        others=len(position.problem.fitting) - len(listed),
        answers=[word for word in words if word in listed][:_WORDS_SHOWN],
        other_words=[word for word in words if word not in listed][:_WORDS_SHOWN],
    )
