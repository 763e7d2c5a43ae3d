"""What a page needs to draw a game, so that it holds no letter rules of its own."""

from collections.abc import Sequence

from sussed._errors import InputError
from sussed._game import Position
from sussed._game.boards import Boards, SharedRow, board_count
from sussed._game.clues import settled_colours
from sussed._game.colours import GREY, UNSETTLED, colours_of
from sussed._game.keyboard import keyboard, keys_tried
from sussed._results import Result
from sussed._service.service import Service

WORDS_SHOWN = 300


class Key(Result):
    tile: str
    face: str
    colour: str | None


class DrawnRow(Result):
    guess: str
    faces: list[str]
    colours: tuple[str, ...]  # for each board; empty once it is solved


class Conflict(Result):
    """A row, counted from 1, that the winning word does not fit, and the colours that it would have given."""

    row: int
    colours: str


class DrawnBoard(Result):
    """The words are the likeliest that fit, less offensive ones."""

    won: bool
    candidates: int
    others: int
    answers: list[str]
    other_words: list[str]
    refused: list[str]  # if no listed answer fits: the refused words that do
    conflicts: list[Conflict]


class Drawing(Result):
    length: int
    turns: int
    right_to_left: bool
    keyboard: list[list[Key]]
    rows: list[DrawnRow]
    boards: list[DrawnBoard]


class Typed(Result):
    """`word` is as the lists spell it, if it may be played.

    For each board, `settled` has the colours that the clues or the adversary make sure, and `?` for the others.
    `lang` is a game whose letters the word has, if it lacks this one's.
    """

    faces: list[str]
    word: str | None
    problem: str | None
    known: bool
    settled: list[str]
    lang: str | None


def drawing(service: Service, top: int = WORDS_SHOWN) -> Drawing:
    """`top` is the most words of each kind that a board lists."""
    request, letters = service.request, service.letters
    rows = service.rows()
    lexicon = service.lexicon([row.guess for row in rows])
    in_normal_mode = service.with_request(hard=False, strict=False)  # rows that break the mode are drawn too
    start = in_normal_mode.start(lexicon, request.boards or board_count(rows))
    boards = _after_unfinished(start, rows)
    colour_of = keys_tried(boards, "tried")

    def keys(row: tuple[str, ...]) -> list[Key]:
        faces = letters.faces(row, whole=False)
        return [Key(tile, face, colour_of.get(tile)) for tile, face in zip(row, faces, strict=True)]

    return Drawing(
        length=lexicon.length,
        turns=start.positions[0].turns,
        right_to_left=lexicon.words.right_to_left,
        keyboard=list(map(keys, keyboard(start.positions[0]))),
        rows=[DrawnRow(guess, letters.faces_of(guess), colours) for guess, colours in boards.rows],
        boards=[_drawn_board(position, request.refused, top) for position in boards.positions],
    )


def _after_unfinished(boards: Boards, rows: list[SharedRow]) -> Boards:
    """A player may be part way through setting colours. So missing ones count as grey, and any after a win go."""
    for guess, colours in rows:
        if len(colours) != len(boards.positions):
            boards = boards.after(guess, colours)  # but for the adversary, this raises the error that names the row
        elif not boards.won:
            filled = [shown or GREY * boards.lexicon.length for shown in colours]
            pairs = zip(boards.positions, filled, strict=True)
            boards = boards.after(guess, ["" if board.won else shown for board, shown in pairs])
    return boards


def typed(service: Service, word: str, lenient: bool = False) -> Typed:
    """The tiles of a word that is being typed, and whether it may be played.

    If `lenient`, a word that breaks the mode is taken, beside its `problem`. Nothing is then settled for such a
    word, or for an unlisted one, as the real game has most likely refused it.
    """
    boards = (service.with_request(hard=False, strict=False) if lenient else service).game()
    lexicon, faces = boards.lexicon, []
    try:
        with service.suggesting_a_language():
            tiles = lexicon.letters.tiles(word)
            is_whole = len(tiles) == lexicon.length
            faces = lexicon.letters.faces_of(lexicon.spell(word) if is_whole else word, whole=is_whole)
            allowed = boards.positions[0].require_allowed(word)
    except InputError as error:
        lang = str(error.facts["lang"]) if "lang" in error.facts else None
        return Typed(faces, word=None, problem=error.message.cause, known=False, settled=[], lang=lang)
    settled = [_settled(position, allowed) for position in boards.shaped_like(allowed).positions]
    known = allowed in lexicon
    problem = _broken_rule(service, allowed) if lenient else None
    if lenient and (problem or not known) and not boards.adversary:
        settled = [UNSETTLED * lexicon.length for _ in settled]
    return Typed(faces, allowed, problem, known, settled, lang=None)


def _broken_rule(service: Service, word: str) -> str | None:
    try:
        service.game().positions[0].require_allowed(word)
    except InputError as error:
        return None if "row" in error.facts else error.message.cause  # an earlier row's fault is not this word's
    return None


def _settled(position: Position, word: str) -> str:
    if position.adversary and len(position.problem.targets):
        return position.reply_to(word)
    return settled_colours(position.lexicon.tiles(word), position.problem.clues)


def _drawn_board(position: Position, refused: Sequence[str], top: int) -> DrawnBoard:
    listed, words = set(position.candidates), position.presentable
    return DrawnBoard(
        won=position.won,
        candidates=len(listed),
        others=len(position.problem.fitting) - len(listed),
        answers=[word for word in words if word in listed][:top],
        other_words=[word for word in words if word not in listed][:top],
        refused=[] if listed else [word for word in refused if position.why_ruled_out(word) is None],
        conflicts=_conflicts_with_win(position),
    )


def _conflicts_with_win(position: Position) -> list[Conflict]:
    if not position.won:
        return []
    answer = position.lexicon.tiles(position.rows[-1].guess)
    conflicts = []
    for number, row in enumerate(position.rows, 1):
        true_colours = colours_of(position.lexicon.tiles(row.guess), answer)
        if true_colours != row.colours:
            conflicts.append(Conflict(number, true_colours))
    return conflicts
