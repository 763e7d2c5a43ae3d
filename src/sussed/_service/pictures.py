"""Requests that come with a screenshot."""

import functools

import numpy as np

from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._picture.decoding import pixels_in
from sussed._picture.reading import Picture, read_pixels
from sussed._service.lists import from_base_64
from sussed._service.service import Service


def picture(service: Service, content: str | None = None, pixels: str | None = None, width: int = 0) -> Picture:
    """Either a file's `content`, or `pixels` as red, green and blue, in lines of `width`. Both are in base 64."""
    if (content is None) == (pixels is None):
        raise InputError("give either content, or pixels and their width", "bad_argument", option="content")
    if pixels is None:
        return read_pixels(pixels_in(from_base_64(content or "", "content")), functools.partial(lexicon_at, service))
    channels = np.frombuffer(from_base_64(pixels, "pixels"), np.uint8)
    if not width or not len(channels) or len(channels) % (3 * width):
        raise InputError(
            "pixels must be whole lines of that width, at three bytes each", "bad_argument", option="width"
        )
    return read_pixels(channels.reshape(-1, width, 3), functools.partial(lexicon_at, service))


def lexicon_at(service: Service, length: int) -> Lexicon:
    """With any refused words, as the picture shows what was played."""
    return service.lists.lexicon(service.request, length).as_loaded


def as_pictured(service: Service, picture: Picture) -> Service:
    """The picture's rows come first, and its length and boards take the place of the game's."""
    request = service.request
    turns, date = request.turns, request.date
    if request.game.turns and turns:  # each further board gives one more
        turns = max(1, turns + picture.boards - (request.boards or 1))
    if request.game.daily and (picture.length, picture.boards) != (request.game.length, request.game.boards):
        date = None  # it is not that daily puzzle
    rows = [*picture.rows, *request.rows]
    return service.with_request(rows=rows, length=picture.length, boards=picture.boards, turns=turns, date=date)
