"""What a review starts from: a game that was played here, or a share."""

import os

from sussed._advice.adviser import Adviser
from sussed._analysis.review.graded_game import Review, review_by
from sussed._analysis.review.played_game import guess_in
from sussed._errors import InputError, quote
from sussed._files import read_bytes
from sussed._game import Boards
from sussed._game.share import has_marks, is_share
from sussed._sentences import terminal as say
from sussed._session.history import within_limit
from sussed._session.memory import Memory
from sussed._ui.cli.streams import require_input
from sussed._ui.cli.terminal import notice
from sussed._words.readers.decoding import text_of


def guesses_and_share(played: list[str], option: str | None) -> tuple[list[str], str | None]:
    """A share may be pasted among the guesses."""
    if option is not None:
        return played, share_text(option)
    pasted = [text for text in played if is_share(guess_in(text))]
    return [text for text in played if text not in pasted], "\n".join(pasted) or None


def share_text(given: str) -> str:
    """--share takes the text itself, a file that holds it, or - to paste it."""
    if given == "-":
        typed = require_input()
        return typed.read() if typed.isatty() else _text_in(typed.buffer.read(), "stdin")
    if os.path.exists(given):  # noqa: PTH110  (Path.exists raises on a very long name)
        return _text_in(read_bytes(given), given)
    if not has_marks(given):
        raise InputError(f"--share: {say.no_share(text=quote(given))}", "bad_share")
    return given


def _text_in(content: bytes, name: str) -> str:
    try:
        return "".join(text_of(content, name, code="bad_share"))
    except InputError as error:
        raise InputError(error.message.cause, "bad_share", remedy=say.paste_the_share) from None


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
