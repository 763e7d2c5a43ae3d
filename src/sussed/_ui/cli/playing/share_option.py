"""What `review --share` takes: the text itself, a file that holds it, or - to paste it."""

import os
from pathlib import Path

from sussed._errors import InputError, quote
from sussed._files import read_bytes, read_text
from sussed._game.share import has_marks
from sussed._ui.cli.streams import require_input
from sussed._words.readers.pictures import picture_kind


def share_text(given: str) -> str:
    if given == "-":
        text = require_input().read()
        _refuse_picture(text, "the input")
        return text
    if os.path.exists(given):  # noqa: PTH110  (Path.exists raises on a very long name)
        return _text_of_file(given)
    if not has_marks(given):
        raise InputError(f"--share: {quote(given)} is neither a file nor text with coloured squares", "bad_share")
    return given


def _text_of_file(path: str) -> str:
    if Path(path).is_file():  # and not a pipe, which can be read only once
        _refuse_picture(read_bytes(path), path)
    return read_text(path)


def _refuse_picture(content: bytes | str, name: str) -> None:
    if kind := picture_kind(content):
        remedy = "paste the text that the game's Share button copies, or write each guess as GUESS:COLOURS"
        raise InputError(f"{name} is a {kind} picture, not share text", "bad_share", remedy=remedy)
