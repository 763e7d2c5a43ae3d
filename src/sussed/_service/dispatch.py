"""Plain data in and out. Each question is the function of the same name, whose arguments are the request's keys."""

import dataclasses
import importlib
from collections.abc import Mapping
from typing import Any

from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._service.service import Service

# A question's module is imported when it is first asked, so that a browser's first advice comes sooner.
_MODULE_OF = {
    "suggest": "playing",
    "hints": "playing",
    "why": "playing",
    "letters": "playing",
    "buckets": "splitting",
    "score": "playing",
    "review": "reviewing",
    "drawing": "drawing",
    "typed": "drawing",
    "languages": "catalogue",
    "words": "catalogue",
    "evaluate": "comparing",
    "table": "comparing",
    "difficulty": "comparing",
    "tree": "comparing",
    "solve": "research",
    "openers": "research",
}


def answer(service: Service, question: str, request: Mapping[str, Any]) -> dict[str, Any]:
    """`request` holds the keys of a GameRequest, and the question's own."""
    request = {"with_" if key == "with" else key: value for key, value in request.items()}  # Python reserves that word
    game_keys = {field.name for field in dataclasses.fields(GameRequest)}
    game = GameRequest(**{key: value for key, value in request.items() if key in game_keys})
    options = {key: value for key, value in request.items() if key not in game_keys}
    module = importlib.import_module(f"sussed._service.{_MODULE_OF[question]}")
    result: Result = getattr(module, question)(service, game, **options)
    return result.to_dict()
