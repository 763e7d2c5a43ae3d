"""A player's requests during a game."""

from dataclasses import dataclass

from sussed._advice.advice import Advice
from sussed._advice.protocol import Strategy
from sussed._advice.session import Session
from sussed._game.colours import colours_of
from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._service.service import Service
from sussed._words.games import find_game


@dataclass(frozen=True)
class Colours(Result):
    colours: str


@dataclass(frozen=True)
class Lines(Result):
    lines: list[str]


def session(service: Service, request: GameRequest, strategy: str | Strategy = "best") -> Session:
    return Session(service.game(request), strategy, service.adviser)


def suggest(service: Service, request: GameRequest, strategy: str | Strategy = "best", top: int = 7) -> Advice:
    return session(service, request, strategy).advice(top)


def hints(service: Service, request: GameRequest, strategy: str | Strategy = "best") -> Lines:
    return Lines(session(service, request, strategy).hints())


def why(service: Service, request: GameRequest, word: str) -> Lines:
    return Lines(session(service, request).why_not(word))


def score(service: Service, request: GameRequest, guess: str, answer: str) -> Colours:
    """No list is read, so without a language the letter rules are neutral."""
    letters = find_game(request.lang).letters
    tiles = letters.word(guess, request.length)
    return Colours(colours_of(tiles, letters.word(answer, len(tiles))))
