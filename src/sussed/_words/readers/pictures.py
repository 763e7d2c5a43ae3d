"""Telling a picture, which a user may give in place of a word list or of share text."""

import re

# How each kind begins. Bytes that are not UTF-8 stand as U+FFFD, as they do on standard input.
_BEGINNINGS = {
    "PNG": "\ufffdPNG",
    "JPEG": "\ufffd{3}.{0,8}(JFIF|Exif)",
    "GIF": "GIF8[79]a",
    "WebP": "RIFF.{1,4}WEBP",
    "HEIC": ".{4}ftyphei[cx]",
}


def picture_kind(content: bytes | str) -> str | None:
    """Such as PNG, or None if the content is no picture."""
    start = content if isinstance(content, str) else content[:32].decode("utf-8", "replace")
    return next((kind for kind, beginning in _BEGINNINGS.items() if re.match(beginning, start, re.DOTALL)), None)
