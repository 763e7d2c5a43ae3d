"""A player's requests after a game."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sussed._analysis.review.graded_game import Review, review_by
from sussed._analysis.review.grid import Grid, read_grid
from sussed._analysis.review.many import Reviews, review_lines
from sussed._analysis.review.played import boards_in, guess_in
from sussed._errors import InputError
from sussed._game import Lexicon, as_boards
from sussed._game.share import under_its_mode
from sussed._sentences import page as say
from sussed._service.service import Service
from sussed._service.uploads import MOST_UPLOAD, from_base_64
from sussed._session.finished_game import FinishedGame
from sussed._session.record import Record
from sussed._words.readers.decoding import text_of, unpacked


def review(
    service: Service, guesses: Sequence[str] = (), answer: str | None = None, share: str | None = None
) -> Review | Grid:
    """The request's rows are graded too, and come first. With neither, the share is read as a bare grid."""
    played = [*service.request.rows, *guesses]
    start = service.start(*_lists_and_boards(service, played, answer))
    if share is None and all(guess_in(row) == row for row in played):  # colours would confirm the length
        service.notice_length(start.lexicon, played)
    if not played and share is not None:
        return read_grid(start, share, answer)
    first = start.positions[0]
    if len(start.positions) > 1 or (starred := under_its_mode(first, share)) is first:
        return review_by(service.adviser, start, played, answer, share)
    graded = review_by(service.adviser, as_boards(starred), played, answer, share)
    return replace(graded, notes=(say.graded_in_hard_mode(), *graded.notes))


def reviews(service: Service, games: Sequence[str]) -> Reviews:
    adviser = replace(service, watch=lambda _: None).adviser  # only whole games are progress
    start = functools.cache(service.start)  # so that what is worked out about it is kept

    def grade(played: list[str], answer: str | None) -> Review:
        return review_by(adviser, start(*_lists_and_boards(service, played, answer)), played, answer)

    return review_lines(games, grade, service.watch)


def history(service: Service, games: list[dict[str, Any]] | None = None, content: str | None = None) -> Record:
    """The figures of games that the client keeps, or of those in an exported file, which is in base 64."""
    if games is not None:
        return Record.of(FinishedGame.read_all(games))
    if content is None:
        raise InputError("give either games, or an exported file as content", "bad_argument", option="games")
    sent = unpacked(from_base_64(content, "content"), say.your_file(), MOST_UPLOAD, code="bad_file")
    return Record.of(FinishedGame.read_export("".join(text_of(sent, say.your_file(), code="bad_file"))))


def _lists_and_boards(service: Service, played: Sequence[str], answer: str | None) -> tuple[Lexicon, int]:
    """On an own list a comma may be a tile, so an answer tells the number of boards only if it is no word."""
    lexicon = service.lexicon([*map(guess_in, played), answer])
    return lexicon, service.request.boards or (1 if answer in lexicon else boards_in(played, answer))
