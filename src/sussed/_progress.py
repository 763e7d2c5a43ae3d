"""How long work tells its caller where it stands."""

from collections.abc import Callable
from dataclasses import dataclass

from sussed._errors import InputError, quote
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


def watcher(progress: Watcher | None) -> Watcher:
    """The caller's function, or one that does nothing."""
    if progress and not callable(progress):
        raise InputError(f"progress must be a function, not {quote(progress)}", "bad_argument", option="progress")
    return progress or (lambda _: None)
