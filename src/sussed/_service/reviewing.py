"""The request to grade a finished game."""

from collections.abc import Sequence

from sussed._analysis.grades import Review
from sussed._analysis.review import review_by
from sussed._game.share import under_its_mode
from sussed._service.request import GameRequest
from sussed._service.service import Service


def review(
    service: Service, request: GameRequest, guesses: Sequence[str], answer: str | None = None, share: str | None = None
) -> Review:
    start = under_its_mode(service.position(request, [*guesses, answer]), share)
    review = review_by(service.adviser, start, guesses, answer, share)
    for word in dict.fromkeys(filter(None, [*(row.guess for row in review.rows), answer])):
        service.notice_if_unknown(start.lexicon, word)
    return review
