"""What a strategy is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from sussed._advice.proof_scope import Scope
from sussed._game.position import Position
from sussed._results import Result


@dataclass(frozen=True)
class Suggestion(Result):
    """A word to play, and its worth in the strategy's own measure, if the strategy gives one.

    `proven` says that no guess has a smaller mean, and `scope` among which words and over which answers.
    `estimated` says that the score is an estimate of that measure and not its exact value.
    Where `best` has played the word out, `risk` is the chance of then losing, and `losses` the words that are lost.
    `suggest` fills in the rest: `chance`, that the word is the answer; `worst`, the most candidates that it can leave;
    `candidate`, whether it is one of the words that are played for; `rare`, whether few people know it; and `rank`,
    its place from 1, which words share if their figures do not tell them apart.
    """

    word: str
    score: float | None = None
    _: KW_ONLY
    proven: bool = False
    estimated: bool = False
    chance: float | None = field(default=None, compare=False)
    worst: int | None = field(default=None, compare=False)
    candidate: bool | None = field(default=None, compare=False)
    risk: float | None = field(default=None, compare=False)
    losses: int | None = field(default=None, compare=False)
    rare: bool = field(default=False, compare=False)
    rank: int | None = field(default=None, compare=False)
    scope: Scope | None = field(default=None, compare=False)


Strategy = Callable[[Position], str | Suggestion | Iterable[str | Suggestion]]
"""Given a position where some word fits: the word to play, or several, best first.

Only as many are drawn as are needed, so a generator can put off the work for later ones.
"""


def offered(given: object) -> Iterator[Any]:
    """What a strategy returned, as words or suggestions one by one."""
    return iter(given if isinstance(given, Iterable) and not isinstance(given, str) else [given])
