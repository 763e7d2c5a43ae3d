"""What `review --share` takes: the text itself, a file that holds it, or - to paste it."""

import os

from sussed._errors import InputError, quote
from sussed._files import read_bytes
from sussed._game.share import has_marks
from sussed._ui.cli.streams import require_input
from sussed._words.readers.decoding import text_of


def share_text(given: str) -> str:
    if given == "-":
        typed = require_input()
        return typed.read() if typed.isatty() else _text_in(typed.buffer.read(), "stdin")
    if os.path.exists(given):  # noqa: PTH110  (Path.exists raises on a very long name)
        return _text_in(read_bytes(given), given)
    if not has_marks(given):
        raise InputError(f"--share: {quote(given)} is neither a file nor text with coloured squares", "bad_share")
    return given


def _text_in(content: bytes, name: str) -> str:
    try:
        return "".join(text_of(content, name, code="bad_share"))
    except InputError as error:
        remedy = "paste the text that the game's Share button copies, or write each guess as GUESS:COLOURS"
        raise InputError(error.message.cause, "bad_share", remedy=remedy) from None
