"""Playing a strategy against many answers."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sussed._errors import InputError, quote
from sussed._game.colours import colours_of, is_win
from sussed._game.position import Position, require_opener, require_position
from sussed._progress import Progress, Watcher
from sussed._strategies.protocol import Strategy
from sussed._strategies.suggest import find_strategy, suggest
from sussed._words.letters import Word

_MOST_IDLE_GUESSES = 30


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """How a strategy did. Guesses are counted from the given position on, and past the limit.

    `histogram` maps a number of guesses to the games that took it, and `played` each target to its guesses.
    """

    games: int
    total: int
    worst: int
    lost: int
    standard_error: float | None  # of the mean, for a sample
    histogram: Mapping[int, int]
    played: Mapping[str, tuple[str, ...]] = field(repr=False)

    @property
    def mean(self) -> float:
        """Guesses per game."""
        return self.total / self.games

    @property
    def within_three(self) -> int:
        """The games won in three guesses or fewer."""
        return sum(games for guesses, games in self.histogram.items() if guesses <= 3)


def evaluate(
    position: Position,
    strategy: str | Strategy = "best",
    *,
    opener: str | None = None,
    targets: Iterable[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Watcher | None = None,
) -> Evaluation:
    """Play one game for each target, by default each candidate. The strategy is never shown the targets.

    `sample` plays only that many, drawn with `seed`. The strategy is asked once for each distinct
    position, however many games pass through it.
    """
    require_position(position)
    play = find_strategy(strategy, threads)
    opener = None if opener is None else require_opener(position, opener)
    lexicon, secrets = position.lexicon, _secrets(position, targets)
    if sample is not None:
        if not isinstance(sample, int) or sample < 1:
            raise InputError(f"the sample must be a whole number from 1 up, not {quote(sample)}")
        secrets = random.Random(seed).sample(secrets, min(sample, len(secrets)))
    played: dict[str, tuple[str, ...]] = {}
    waiting = [(position, secrets, 0)]
    while waiting:
        here, hidden, idle = waiting.pop()
        guess = opener if opener is not None and here is position else suggest(here, play, top=1)[0].word
        tiles = lexicon.tiles(guess)
        buckets: dict[str, list[Word]] = {}
        for secret in hidden:
            buckets.setdefault(colours_of(tiles, secret), []).append(secret)
        for colours, bucket in buckets.items():
            after = here.after(guess, colours)
            if is_win(colours):
                played[guess] = tuple(row.guess for row in after.rows[len(position.rows) :])
            elif len(after._fitting) < len(here._fitting):
                waiting.append((after, bucket, 0))
            elif idle < _MOST_IDLE_GUESSES:
                waiting.append((after, bucket, idle + 1))
            else:
                raise InputError(
                    f"the strategy makes no progress: it keeps playing words such as {quote(guess)} {here._where}"
                )
        if progress:
            progress(Progress(len(played), len(secrets), "games"))

    histogram = dict(sorted(Counter(map(len, played.values())).items()))
    limit = position.turns_left
    spread = statistics.stdev(map(len, played.values())) if sample and len(played) > 1 else None
    return Evaluation(
        games=len(played),
        total=sum(guesses * games for guesses, games in histogram.items()),
        worst=max(histogram),
        lost=sum(games for guesses, games in histogram.items() if limit is not None and guesses > limit),
        standard_error=None if spread is None else spread / math.sqrt(len(played)),
        histogram=histogram,
        played=dict(sorted(played.items())),
    )


def _secrets(position: Position, targets: Iterable[str] | None) -> list[Word]:
    if position.won:
        raise InputError("the game is already won")
    if isinstance(targets, str):
        raise InputError("targets must be a list of words, not one piece of text")
    lexicon, possible = position.lexicon, set(position.remaining)
    words = position.candidates if targets is None else sorted(set(map(lexicon._spell, targets)))
    if not words:
        raise InputError(f"there is no target to play {position._where}")
    for word in words:
        if word not in possible:
            reason = "does not fit the rows" if word in lexicon else "is not in the word list"
            raise InputError(f"the target {quote(word)} {reason}")
    return [lexicon.tiles(word) for word in words]
