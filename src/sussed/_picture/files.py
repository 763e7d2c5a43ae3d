"""Reading a game from a picture's file."""

import functools
from collections.abc import Callable

from sussed._errors import InputError
from sussed._files import PathLike, read_bytes, require_path
from sussed._game import Lexicon
from sussed._game.position import require_lexicon
from sussed._picture.decoding import pixels_in
from sussed._picture.reading import Picture, read_pixels


def read_picture(path: PathLike, lexicon: Lexicon) -> Picture:
    """The rows in a screenshot of a game. It needs the extra `picture`.

    If the picture's words have another length, the same language's bundled lists of that length are used.
    """
    require_path(path)
    require_lexicon(lexicon)
    return picture_in_file(path, functools.partial(_at_length, lexicon))


def picture_in_file(path: PathLike, lexicon_for: Callable[[int], Lexicon]) -> Picture:
    content = read_bytes(path)
    try:
        return read_pixels(pixels_in(content), lexicon_for)
    except InputError as error:
        if error.code in ("bad_picture", "too_large"):
            raise error.in_file(path) from None
        raise


def _at_length(lexicon: Lexicon, length: int) -> Lexicon:
    return Lexicon.load(lexicon.source, length=length) if lexicon.is_bundled and length != lexicon.length else lexicon
