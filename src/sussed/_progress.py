"""How long work tells its caller where it stands."""

from collections.abc import Callable
from dataclasses import dataclass

from sussed._results import Result


@dataclass(frozen=True)
class Progress(Result):
    """`done` of `total` `unit`s, and for a search the best opener so far and the bounds on the optimum."""

    done: int
    total: int
    unit: str
    best: str | None = None
    upper_bound: int | None = None
    lower_bound: int | None = None


Watcher = Callable[[Progress], None]
