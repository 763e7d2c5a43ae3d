"""How `review` is given a share: as text, as a file that holds it, pasted after -, or among the guesses."""

import os

from sussed._analysis.review.played_game import guess_in
from sussed._errors import InputError, quote
from sussed._files import read_bytes
from sussed._game.share import has_marks, is_share
from sussed._sentences import terminal as say
from sussed._ui.cli.streams import require_input
from sussed._words.readers.decoding import text_of


def guesses_and_share(played: list[str], option: str | None) -> tuple[list[str], str | None]:
    if option is not None:
        return played, share_text(option)
    pasted = [text for text in played if is_share(guess_in(text))]
    return [text for text in played if text not in pasted], "\n".join(pasted) or None


def share_text(given: str) -> str:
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
