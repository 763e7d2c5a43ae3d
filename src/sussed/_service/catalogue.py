"""Requests about the word lists."""

from sussed._advice.strategies import strategies
from sussed._results import Result
from sussed._service.service import GameRequest, Service
from sussed._words.games import Language, languages as bundled_languages
from sussed._words.readers.wordlist import Skipped


class Catalogue(Result):
    languages: list[Language]
    strategies: list[str]


class WordLists(Result):
    length: int
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    weights: dict[str, float]
    skipped: tuple[Skipped, ...]


def languages(service: Service, request: GameRequest) -> Catalogue:
    return Catalogue(bundled_languages(), strategies())


def words(service: Service, request: GameRequest) -> WordLists:
    lexicon = service.lexicon(request)
    weights = dict(zip(lexicon.guesses, lexicon.problem.weights[lexicon.problem.guesses].tolist(), strict=True))
    return WordLists(lexicon.length, lexicon.answers, lexicon.guesses, weights, lexicon.skipped)
