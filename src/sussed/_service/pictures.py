"""Requests that come with a screenshot."""

import functools

import numpy as np

from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._kernels.arrays import Array
from sussed._picture.decoding import pixels_in
from sussed._picture.reading import Picture, read_pixels
from sussed._service.service import Service
from sussed._service.uploads import from_base_64


def picture(service: Service, content: str | None = None, pixels: str | None = None, width: int = 0) -> Picture:
    """Either a file's `content`, or `pixels` as red, green and blue, in lines of `width`. Both are in base 64."""
    if content is not None and pixels is None:
        decoded = pixels_in(from_base_64(content, "content"))
    elif pixels is not None and content is None:
        decoded = _in_lines(from_base_64(pixels, "pixels"), width)
    else:
        raise InputError("give either content, or pixels and their width", "bad_argument", option="content")
    return read_pixels(decoded, functools.partial(lexicon_at, service))


def _in_lines(channels: bytes, width: int) -> Array:
    if not width or not channels or len(channels) % (3 * width):
        raise InputError(
            "pixels must be whole lines of that width, at three bytes each", "bad_argument", option="width"
        )
    return np.frombuffer(channels, np.uint8).reshape(-1, width, 3)


def lexicon_at(service: Service, length: int) -> Lexicon:
    """With any refused words, as the picture shows what was played."""
    return service.lists.lexicon(service.request, length).as_loaded


def as_pictured(service: Service, picture: Picture) -> Service:
    """The picture's rows come first, and its length and boards take the place of the game's."""
    request = service.request
    turns, date = request.turns, request.date
    if request.game.turns and turns:  # each further board gives one more turn
        turns = max(1, turns + picture.boards - (request.boards or 1))
    if request.game.daily and (picture.length, picture.boards) != (request.game.length, request.game.boards):
        date = None  # it is not that daily puzzle
    rows = [*picture.rows, *request.rows]
    return service.with_request(rows=rows, length=picture.length, boards=picture.boards, turns=turns, date=date)
