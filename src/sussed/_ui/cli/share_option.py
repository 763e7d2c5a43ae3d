"""What `review --share` takes: the text itself, a file that holds it, or - to paste it."""

import os
import re
from pathlib import Path

from sussed._errors import InputError, quote
from sussed._files import read_bytes, read_text
from sussed._game.share import has_marks
from sussed._ui.cli.streams import require_input

# How each kind of screenshot begins. Bytes that are not UTF-8 stand as U+FFFD, as they do on standard input.
_PICTURES = {
    "PNG": "\ufffdPNG",
    "JPEG": "\ufffd{3}.{0,8}(JFIF|Exif)",
    "GIF": "GIF8[79]a",
    "WebP": "RIFF.{1,4}WEBP",
    "HEIC": ".{4}ftyphei[cx]",
}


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
        _refuse_picture(read_bytes(path)[:32].decode("utf-8", "replace"), path)
    return read_text(path)


def _refuse_picture(text: str, name: str) -> None:
    for kind, beginning in _PICTURES.items():
        if re.match(beginning, text, re.DOTALL):
            remedy = "paste the text that the game's Share button copies, or write each guess as GUESS:COLOURS"
            raise InputError(f"{name} is a {kind} picture, not share text", "bad_share", remedy=remedy)
