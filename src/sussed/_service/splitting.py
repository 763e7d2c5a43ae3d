"""The request to see how a word splits the words that are left."""

from dataclasses import dataclass

from sussed._game.position import Position
from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._service.service import Service

_WORDS_SHOWN = 12  # of each bucket


@dataclass(frozen=True)
class Bucket(Result):
    """`words` are its likeliest. Offensive ones are left out."""

    colours: str
    size: int
    words: list[str]


@dataclass(frozen=True)
class Split(Result):
    """One board, counted from 1. Larger buckets come first."""

    board: int
    buckets: list[Bucket]


@dataclass(frozen=True)
class Splits(Result):
    boards: list[Split]  # the unsolved ones that some word fits


def buckets(service: Service, request: GameRequest, word: str) -> Splits:
    game = service.game(request, [word])
    word = game.lexicon.spell(word)
    splits = []
    for board, position in enumerate(game.positions, 1):
        if not position.won and len(position.problem.fitting):
            splits.append(Split(board, _buckets_of(position, word)))
    return Splits(splits)


def _buckets_of(position: Position, word: str) -> list[Bucket]:
    partition = position.problem.partition(word)
    rank = {each: at for at, each in enumerate(position.presentable)}
    found = []
    for code, members in partition.buckets.items():
        shown = [each for each in position.lexicon.words.spelling(members) if each in rank]
        shown.sort(key=rank.__getitem__)
        found.append(Bucket(partition.colours(code), len(members), shown[:_WORDS_SHOWN]))
    return sorted(found, key=lambda bucket: -bucket.size)
