"""A user's own strategy, named as MODULE:NAME. Only the command line may name code to run."""

import contextlib
import functools
import importlib
import itertools
import sys
from collections.abc import Iterator
from pathlib import Path

from sussed._advice.protocol import Strategy, Suggestion, offered
from sussed._errors import InputError, quote
from sussed._files import note_input
from sussed._game import Position


def load_strategy(name: str) -> str | Strategy:
    """A built-in's name as it is, or the function that MODULE:NAME or FILE.py:NAME names."""
    module, colon, attribute = name.rpartition(":")
    if not colon:
        return name
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            imported = importlib.import_module(module)
            found: object = functools.reduce(getattr, attribute.split("."), imported)
            strategy = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise InputError(
            f"cannot load the strategy {quote(name)}: {type(error).__name__}: {error}",
            "unknown_strategy",
            strategy=name,
        ) from None
    if file := getattr(imported, "__file__", None):
        note_input(file)
    if not callable(strategy):
        raise InputError(f"{quote(name)} is not a function", "unknown_strategy", strategy=name)

    def quietly(position: Position) -> Iterator[str | Suggestion]:
        """Whatever it prints goes to standard error, so that JSON stays JSON."""
        with contextlib.redirect_stdout(sys.stderr):
            words = offered(strategy(position))
        while True:
            with contextlib.redirect_stdout(sys.stderr):
                drawn = list(itertools.islice(words, 1))
            if not drawn:
                return
            yield drawn[0]

    return quietly
