"""Plain data in and out. Each question is the function of the same name, whose arguments are the request's keys."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

from sussed._results import Result
from sussed._service import catalogue, comparing, drawing, playing, research, reviewing, splitting
from sussed._service.request import GameRequest
from sussed._service.service import Service

_QUESTIONS: dict[str, Callable[..., Result]] = {
    "suggest": playing.suggest,
    "hints": playing.hints,
    "why": playing.why,
    "letters": playing.letters,
    "buckets": splitting.buckets,
    "score": playing.score,
    "review": reviewing.review,
    "drawing": drawing.drawing,
    "typed": drawing.typed,
    "languages": catalogue.languages,
    "words": catalogue.words,
    "evaluate": comparing.evaluate,
    "table": comparing.table,
    "tree": comparing.tree,
    "solve": research.solve,
}


def answer(service: Service, question: str, request: Mapping[str, Any]) -> dict[str, Any]:
    """`request` holds the keys of a GameRequest, and the question's own."""
    request = {"with_" if key == "with" else key: value for key, value in request.items()}  # Python reserves that word
    game_keys = {field.name for field in dataclasses.fields(GameRequest)}
    game = GameRequest(**{key: value for key, value in request.items() if key in game_keys})
    options = {key: value for key, value in request.items() if key not in game_keys}
    return _QUESTIONS[question](service, game, **options).to_dict()
