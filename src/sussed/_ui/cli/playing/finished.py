"""Keeping a player's finished game for `history`."""

from sussed._advice.adviser import Adviser
from sussed._analysis.review.graded_game import Review, review_by
from sussed._errors import InputError
from sussed._game.boards import Boards
from sussed._sentences import terminal as say
from sussed._session.history import within_limit
from sussed._session.memory import Memory
from sussed._ui.cli.terminal import notice


def review_of(boards: Boards, adviser: Adviser, answer: str | None = None) -> Review:
    if len(boards.positions) > 1:
        raise InputError(say.review_takes_one_board(), option="boards")
    [position] = boards.positions
    return review_by(adviser, position.with_rows(()), position.rows, answer)


def keep_finished(boards: Boards, memory: Memory, adviser: Adviser) -> None:
    """The game is kept first and its skill afterwards, as the player may leave while that is worked out."""
    boards = within_limit(boards)
    memory.keep_finished(boards, None)
    if len(boards.positions) == 1 and (boards.won or boards.unsolved):
        try:
            memory.keep_finished(boards, review_of(boards, adviser).skill)
        except InputError as error:
            notice(say.has_no_grade(cause=error))
