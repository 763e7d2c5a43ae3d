"""What a strategy plays after each colouring of an opener."""

from dataclasses import replace

from sussed._advice.adviser import ADVISER
from sussed._advice.protocol import Strategy
from sussed._advice.strategies import first_choice, require_strategy
from sussed._game import Position, require_position
from sussed._game.fixed_openers import require_opener
from sussed._results import Progress, Result, Watcher, watcher


class Reply(Result):
    colours: str
    guess: str
    candidates: int


class SecondGuesses(Result):
    """One row for each colouring that a candidate gives, from all grey up. All green has the opener as its guess."""

    opener: str
    rows: tuple[Reply, ...]


def table(
    position: Position,
    opener: str,
    strategy: str | Strategy = "best",
    *,
    seed: int | None = None,
    threads: int | None = None,
    progress: Watcher | None = None,
) -> SecondGuesses:
    """The strategy's next guess for each colouring of the opener. `seed` makes `random` repeat."""
    require_position(position)
    require_strategy(strategy)
    watch = watcher(progress)
    opener, replies = require_opener(position, opener), list[Reply]()
    buckets = position.buckets(opener)

    def report() -> None:
        watch(Progress(len(replies), len(buckets), "colourings"))

    adviser = replace(ADVISER.using(threads, report), seed=seed)
    for colours, candidates in buckets.items():
        after = position.after(opener, colours)
        replies.append(Reply(colours, opener if after.won else first_choice(after, strategy, adviser), len(candidates)))
        report()
    return SecondGuesses(opener, tuple(replies))
