"""The request to grade a finished game."""

from collections.abc import Sequence
from dataclasses import replace

from sussed._analysis.review.graded_game import Review, review_by
from sussed._analysis.review.played_game import guess_in
from sussed._game.share import under_its_mode
from sussed._sentences import page as say
from sussed._service.service import GameRequest, Service


def review(
    service: Service,
    request: GameRequest,
    guesses: Sequence[str] = (),
    answer: str | None = None,
    share: str | None = None,
) -> Review:
    """The request's rows are graded too, and come first."""
    played = [*request.rows, *guesses]
    start = service.position(replace(request, rows=()), [*map(guess_in, played), answer])
    shared = under_its_mode(start, share)
    graded = review_by(service.adviser, shared, played, answer, share)
    if shared.mode == start.mode:
        return graded
    return replace(graded, notes=(say.graded_in_hard_mode(), *graded.notes))
