"""Playing a strategy against many answers."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sussed._advice.protocol import Strategy
from sussed._advice.suggest import find_strategy, first_choice
from sussed._errors import InputError, quote, require_count
from sussed._game.boards import Boards, Turn, as_boards
from sussed._game.colours import colours_of
from sussed._game.position import Position, require_opener
from sussed._progress import Progress, Watcher
from sussed._words.letters import Word

_MOST_IDLE_GUESSES = 30
_BOARDS_SAMPLE = 100

Secrets = tuple[Word, ...]  # one a board


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """How a strategy did. Guesses are counted from the given position on, and past the limit.

    `histogram` maps a number of guesses to the games that took it, and `played` each target to its guesses.
    A game on several boards is named by its targets, with commas between.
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
    position: Position | Boards,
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

    `sample` plays only that many, drawn with `seed`. Several boards are always sampled, by default 100 games.
    The strategy is asked once for each distinct position, however many games pass through it.
    """
    start = as_boards(position)
    find_strategy(strategy, threads)
    if start.won:
        raise InputError("the game is already won")
    if sample is not None:
        require_count("the sample", sample)
    sample = sample or (_BOARDS_SAMPLE if len(start.positions) > 1 else None)
    opener = None if opener is None else require_opener(start._waiting[0], opener)
    lexicon, games = start.lexicon, _games(start, targets, sample, seed)
    played: dict[str, tuple[str, ...]] = {}
    waiting: list[tuple[Boards, Turn | None, list[Secrets], int]] = [(start, None, games, 0)]
    while waiting:
        before, turn, hidden, idle = waiting.pop()
        here = before if turn is None else before.after(*turn)  # made only now, so that few positions are held
        if here.won:
            played[",".join(map(lexicon._letters.spell, hidden[0]))] = here.guesses[len(start.guesses) :]
        else:
            idle = idle + 1 if turn and _words_left(here) >= _words_left(before) else 0
            if turn and idle > _MOST_IDLE_GUESSES:
                stuck = f"{quote(turn[0])} {before._waiting[0]._where}"
                raise InputError(f"the strategy makes no progress: it keeps playing words such as {stuck}")
            guess = opener if opener is not None and turn is None else first_choice(here, strategy, threads)
            waiting += [(here, (guess, colours), bucket, idle) for colours, bucket in _split(here, guess, hidden)]
        if progress:
            progress(Progress(len(played), len(games), "games"))

    histogram = dict(sorted(Counter(map(len, played.values())).items()))
    limit = start.turns_left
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


def _split(boards: Boards, guess: str, games: list[Secrets]) -> Iterable[tuple[tuple[str, ...], list[Secrets]]]:
    """The games by the colours that the guess gets on each board."""
    tiles, playing = boards.lexicon.tiles(guess), [not board.won for board in boards.positions]
    buckets: dict[tuple[str, ...], list[Secrets]] = {}
    for secrets in games:
        shown = (colours_of(tiles, secret) if on else "" for secret, on in zip(secrets, playing, strict=True))
        buckets.setdefault(tuple(shown), []).append(secrets)
    return buckets.items()


def _words_left(boards: Boards) -> int:
    return sum(len(position._fitting) for position in boards._waiting)


def _games(start: Boards, targets: Iterable[str] | None, sample: int | None, seed: int) -> list[Secrets]:
    if isinstance(targets, str):
        raise InputError("targets must be a list of words, not one piece of text")
    rng, count = random.Random(seed), len(start.positions)
    if count > 1 and start.guesses:
        raise InputError("several boards can be evaluated only from the start of a game")
    words = _secrets(start.positions[0], targets)
    if count == 1 or sample is None:
        return [(word,) for word in (rng.sample(words, min(sample, len(words))) if sample else words)]
    if len(words) < count:
        raise InputError(f"{count} boards need {count} different answers, and there are {len(words)}")
    return list(dict.fromkeys(tuple(rng.sample(words, count)) for _ in range(sample)))


def _secrets(position: Position, targets: Iterable[str] | None) -> list[Word]:
    lexicon, possible = position.lexicon, set(position.remaining)
    words = position.candidates if targets is None else sorted(set(map(lexicon._spell, targets)))
    if not words:
        raise InputError(f"there is no target to play {position._where}")
    for word in words:
        if word not in possible:
            reason = "does not fit the rows" if word in lexicon else "is not in the word list"
            raise InputError(f"the target {quote(word)} {reason}")
    return [lexicon.tiles(word) for word in words]
