"""Plain data in and out. Each question is the function of the same name, whose arguments are the request's keys."""

import dataclasses
import importlib
from collections.abc import Callable, Mapping
from typing import Any

from sussed._game.named_games import find_named
from sussed._results import Result
from sussed._service.service import GameRequest, Service

# A question's module is imported when it is first asked, so that a browser's first advice comes sooner.
_QUESTIONS_IN = {
    "playing": ("suggest", "hints", "why", "letters", "buckets", "score"),
    "drawing": ("drawing", "typed"),
    "lists": ("languages", "games", "words"),
    "pictures": ("picture",),
    "reviewing": ("review", "reviews", "history"),
    "comparing": ("evaluate", "table", "difficulty", "tree"),
    "research": ("solve", "openers"),
}


def function_for(question: str) -> Callable[..., Result]:
    [module] = [module for module, questions in _QUESTIONS_IN.items() if question in questions]
    function: Callable[..., Result] = getattr(importlib.import_module(f"sussed._service.{module}"), question)
    return function


def answer(service: Service, question: str, request: Mapping[str, Any]) -> dict[str, Any]:
    return result_of(service, question, request).to_dict()


def result_of(service: Service, question: str, request: Mapping[str, Any]) -> Result:
    """`request` holds the keys of a GameRequest, and the question's own."""
    request = {"with_" if key == "with" else key: value for key, value in request.items()}  # Python reserves that word
    if name := request.pop("game", None):
        named = find_named(name)
        request |= named.options(request) | {"game": named.changed_by(request)}
    game_keys = {field.name for field in dataclasses.fields(GameRequest)}
    game = {key: value for key, value in request.items() if key in game_keys}
    options = {key: value for key, value in request.items() if key not in game_keys}
    return function_for(question)(service.with_request(**game), **options)
