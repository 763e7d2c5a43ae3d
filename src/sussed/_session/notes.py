"""Notes on what might puzzle a player. None gives a word away."""

from sussed._game.clues import Kind, clues_of
from sussed._game.position import Position

_SHORT_LIST = 24  # words


def notes_on_twins(position: Position) -> list[str]:
    """What it means that the last row shows a tile both coloured and grey."""
    guess, colours = position.rows[-1]
    clues = clues_of(position.lexicon.tiles(guess), colours)
    return [
        f"The grey {clue.tile} in {guess} means no {'second' if clue.number == 1 else 'further'} {clue.tile}."
        for clue in clues
        if clue.kind == Kind.AT_MOST and clue.number
    ]


def notes_on_hidden(position: Position) -> list[str]:
    """Where a player could see that a short list lacks a word."""
    problem = position.problem
    hidden = problem.hidden
    answer_is_missed = len(problem.candidates) <= _SHORT_LIST and problem.is_answer[hidden].any()
    if not len(hidden) or not (answer_is_missed or len(problem.fitting) <= _SHORT_LIST):
        return []
    if len(hidden) == 1:
        return ["One of the words that fit is offensive, and is hidden."]
    return [f"{len(hidden)} of the words that fit are offensive, and are hidden."]
