"""A Wordle solver for any language. The names in `__all__` are the whole public library."""

import importlib
from typing import TYPE_CHECKING

from sussed._startup import uncollected as _uncollected

__version__ = "0.1.0"

__all__ = [
    "Boards",
    "Evaluation",
    "InputError",
    "Lexicon",
    "Position",
    "Review",
    "Solution",
    "Strategy",
    "Suggestion",
    "Tree",
    "Verdict",
    "check",
    "evaluate",
    "fixes",
    "review",
    "score",
    "solve",
    "suggest",
]

if TYPE_CHECKING:
    from sussed._advice.protocol import Strategy, Suggestion
    from sussed._advice.suggest import suggest
    from sussed._analysis.check import Verdict, check
    from sussed._analysis.evaluate import Evaluation, evaluate
    from sussed._analysis.repair import fixes
    from sussed._analysis.review import Review, review
    from sussed._errors import InputError
    from sussed._exact.solution import Solution
    from sussed._exact.solve import solve
    from sussed._game.boards import Boards
    from sussed._game.colours import score
    from sussed._game.position import Position
    from sussed._game.tree import Tree
    from sussed._words.lexicon import Lexicon
else:
    # Each name loads on first use, because importing Numba takes half a second.
    _HOMES = {
        "_analysis.check": ("Verdict", "check"),
        "_analysis.evaluate": ("Evaluation", "evaluate"),
        "_analysis.repair": ("fixes",),
        "_analysis.review": ("Review", "review"),
        "_game.boards": ("Boards",),
        "_errors": ("InputError",),
        "_game.colours": ("score",),
        "_game.position": ("Position",),
        "_game.tree": ("Tree",),
        "_exact.solution": ("Solution",),
        "_exact.solve": ("solve",),
        "_advice.protocol": ("Strategy", "Suggestion"),
        "_advice.suggest": ("suggest",),
        "_words.lexicon": ("Lexicon",),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                with _uncollected():
                    return getattr(importlib.import_module(f"sussed.{home}"), name)
        raise AttributeError(f"module 'sussed' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
