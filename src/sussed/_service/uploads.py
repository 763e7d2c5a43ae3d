"""The files that come with a request."""

import base64

from sussed._errors import InputError

MOST_UPLOAD = 3 << 20  # bytes, both as sent and once unpacked


def from_base_64(text: str, option: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise InputError(f"{option} is not base 64", "bad_argument", option=option) from None
