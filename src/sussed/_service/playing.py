"""A player's requests during a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sussed._advice.protocol import Strategy
from sussed._game.colours import colours_of
from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._service.service import Service
from sussed._session import letter_facts
from sussed._session.advice import Advice, advise
from sussed._session.letter_facts import LetterTable
from sussed._session.session import Session
from sussed._words.bundled.games import find_game


@dataclass(frozen=True)
class Colours(Result):
    colours: str


@dataclass(frozen=True)
class Lines(Result):
    lines: list[str]


def session(
    service: Service, request: GameRequest, strategy: str | Strategy = "best", seed: int | None = None
) -> Session:
    return Session(service.game(request), strategy, replace(service.adviser, seed=seed))


def suggest(
    service: Service,
    request: GameRequest,
    strategy: str | Strategy = "best",
    top: int = 7,
    rate: Sequence[str] = (),
    seed: int | None = None,
) -> Advice:
    game = service.game(request, rate)
    advice = advise(game, strategy, top, replace(service.adviser, seed=seed), rate)
    for each in advice.rated:
        service.notice_if_unknown(game.lexicon, each.word)
    return advice


def hints(service: Service, request: GameRequest, strategy: str | Strategy = "best", seed: int | None = None) -> Lines:
    return Lines(session(service, request, strategy, seed).hints())


def letters(service: Service, request: GameRequest) -> LetterTable:
    return letter_facts.letters(service.position(request))


def why(service: Service, request: GameRequest, word: str) -> Lines:
    return Lines(session(service, request).why_not(word))


def score(service: Service, request: GameRequest, guess: str, answer: str) -> Colours:
    """No list is read, so without a language the letter rules are neutral."""
    rules = find_game(request.lang).letters
    tiles = rules.word(guess, request.length)
    return Colours(colours_of(tiles, rules.word(answer, len(tiles))))
