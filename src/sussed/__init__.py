"""A Wordle solver for any language. The names in `__all__` are the whole public library."""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.3.0"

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
    "difficulty",
    "evaluate",
    "fixes",
    "history",
    "languages",
    "letters",
    "openers",
    "rate",
    "review",
    "score",
    "solve",
    "strategies",
    "suggest",
    "table",
]

if TYPE_CHECKING:
    from sussed._advice.protocol import Strategy, Suggestion
    from sussed._advice.strategies import strategies
    from sussed._advice.suggest import rate, suggest
    from sussed._analysis.checker.check import Verdict, check
    from sussed._analysis.difficulty import difficulty
    from sussed._analysis.evaluate import Evaluation, evaluate
    from sussed._analysis.review.graded_game import Review, review
    from sussed._analysis.second_guess import table
    from sussed._analysis.solving.openers import openers
    from sussed._analysis.solving.solution import Solution
    from sussed._analysis.solving.solve import solve
    from sussed._errors import InputError
    from sussed._game.boards import Boards
    from sussed._game.colours import score
    from sussed._game.lexicon import Lexicon
    from sussed._game.position import Position
    from sussed._session.history import history
    from sussed._session.letter_facts import letters
    from sussed._session.repair import fixes
    from sussed._trees.tree import Tree
    from sussed._words.games import languages
else:
    # Each name loads on first use, so that `sussed --help` need not wait for NumPy.
    _HOMES = {
        "_session.history": ("history",),
        "_session.letter_facts": ("letters",),
        "_advice.protocol": ("Strategy", "Suggestion"),
        "_session.repair": ("fixes",),
        "_advice.strategies": ("strategies",),
        "_advice.suggest": ("rate", "suggest"),
        "_analysis.checker.check": ("Verdict", "check"),
        "_analysis.difficulty": ("difficulty",),
        "_analysis.evaluate": ("Evaluation", "evaluate"),
        "_analysis.solving.openers": ("openers",),
        "_analysis.review.graded_game": ("Review", "review"),
        "_analysis.second_guess": ("table",),
        "_analysis.solving.solution": ("Solution",),
        "_analysis.solving.solve": ("solve",),
        "_errors": ("InputError",),
        "_game.boards": ("Boards",),
        "_game.colours": ("score",),
        "_game.lexicon": ("Lexicon",),
        "_game.position": ("Position",),
        "_trees.tree": ("Tree",),
        "_words.games": ("languages",),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"sussed.{home}"), name)
        raise AttributeError(f"module 'sussed' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
