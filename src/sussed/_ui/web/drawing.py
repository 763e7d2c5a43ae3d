"""What the page needs to draw a game, so that it holds no rules of its own."""

from typing import Any

from sussed._errors import InputError
from sussed._game.boards import Boards, Turn
from sussed._game.colours import GREEN, GREY
from sussed._game.position import Position
from sussed._ui.match import keyboard, keys_tried
from sussed._ui.session import Session

_WORDS_SHOWN = 300


def drawing(start: Boards, turns: list[Turn]) -> dict[str, Any]:
    """Colours are in flux while a player taps tiles, so this takes any: those that follow a win are left out."""
    lexicon, boards = start.lexicon, start
    for guess, colours in turns:
        if len(colours) != len(start.positions):
            boards.after(guess, colours)  # to name the fault
        if not boards.won:
            pairs = zip(boards.positions, colours, strict=True)
            boards = boards.after(guess, ["" if each.won else shown or GREY * lexicon.length for each, shown in pairs])
    letters, first = lexicon._letters, boards.positions[0]
    colour_of = keys_tried(boards, "tried")
    return {
        "length": lexicon.length,
        "turns": first.turns,
        "right_to_left": lexicon._right_to_left,
        "keyboard": [
            [
                {"tile": tile, "face": face, "colour": colour_of.get(tile)}
                for tile, face in zip(row, letters.faces(row, whole=False), strict=True)
            ]
            for row in keyboard(first)
        ],
        "rows": [
            {"guess": guess, "faces": letters.faces(lexicon.tiles(guess)), "colours": colours}
            for guess, colours in boards._turns
        ],
        "boards": [_board(position) for position in boards.positions],
    }


def typed(boards: Boards, text: str) -> dict[str, Any]:
    """The tiles of a word that is being typed, and whether it may be played."""
    lexicon, faces = boards.lexicon, []
    try:
        tiles = lexicon._letters.tiles(text)
        faces = lexicon._letters.faces(tiles, whole=len(tiles) == lexicon.length)
        word = Session(boards).vet(text)
    except InputError as error:
        return {"faces": faces, "word": None, "problem": str(error), "known": False, "colours": []}
    colours = [_known_greens(position, tiles) for position in boards.positions]
    return {"faces": faces, "word": word, "problem": None, "known": word in lexicon, "colours": colours}


def _known_greens(position: Position, tiles: tuple[str, ...]) -> str:
    """Green where an earlier row had the same tile green, and otherwise grey."""
    rows = ((position.lexicon.tiles(guess), colours) for guess, colours in position.rows)
    greens = {(place, tile) for word, colours in rows for place, tile in enumerate(word) if colours[place] == GREEN}
    return "".join(GREEN if pair in greens else GREY for pair in enumerate(tiles))


def _board(position: Position) -> dict[str, Any]:
    listed, words = set(position.candidates), position._presentable
    return {
        "won": position.won,
        "candidates": len(listed),
        "others": len(position._fitting) - len(listed),
        "answers": [word for word in words if word in listed][:_WORDS_SHOWN],
        "other_words": [word for word in words if word not in listed][:_WORDS_SHOWN],
    }
