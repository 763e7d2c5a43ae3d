"""A Wordle solver for any language. The names in `__all__` are the whole public library."""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.3.0"

if TYPE_CHECKING:
    from sussed._advice.protocol import Strategy as Strategy, Suggestion as Suggestion
    from sussed._advice.strategies import strategies as strategies
    from sussed._advice.suggest import rate as rate, suggest as suggest
    from sussed._analysis.checker.check import Verdict as Verdict, check as check
    from sussed._analysis.difficulty import difficulty as difficulty
    from sussed._analysis.evaluate import Evaluation as Evaluation, evaluate as evaluate, table as table
    from sussed._analysis.review.graded_game import Review as Review, review as review
    from sussed._analysis.review.many import reviews as reviews
    from sussed._analysis.solving.solution import Solution as Solution
    from sussed._analysis.solving.solve import openers as openers, solve as solve
    from sussed._errors import InputError as InputError
    from sussed._game.boards import Boards as Boards
    from sussed._game.colours import score as score
    from sussed._game.lexicon import Lexicon as Lexicon
    from sussed._game.named_games import games as games
    from sussed._game.position import Position as Position
    from sussed._game.starting import game as game
    from sussed._locales import set_locale as set_locale
    from sussed._picture.files import read_picture as read_picture
    from sussed._session.history import history as history, import_history as import_history
    from sussed._session.repair import fixes as fixes
    from sussed._session.words_left import letters as letters
    from sussed._trees.tree import Tree as Tree
    from sussed._words.languages import languages as languages
else:
    # Each name loads on first use, so that `sussed --help` need not wait for NumPy.
    _HOMES = {
        "_session.history": ("history", "import_history"),
        "_session.words_left": ("letters",),
        "_advice.protocol": ("Strategy", "Suggestion"),
        "_session.repair": ("fixes",),
        "_advice.strategies": ("strategies",),
        "_advice.suggest": ("rate", "suggest"),
        "_analysis.checker.check": ("Verdict", "check"),
        "_analysis.difficulty": ("difficulty",),
        "_analysis.evaluate": ("Evaluation", "evaluate", "table"),
        "_analysis.review.graded_game": ("Review", "review"),
        "_analysis.review.many": ("reviews",),
        "_analysis.solving.solution": ("Solution",),
        "_analysis.solving.solve": ("openers", "solve"),
        "_errors": ("InputError",),
        "_game.boards": ("Boards",),
        "_game.colours": ("score",),
        "_game.lexicon": ("Lexicon",),
        "_game.named_games": ("games",),
        "_game.position": ("Position",),
        "_game.starting": ("game",),
        "_locales": ("set_locale",),
        "_picture.files": ("read_picture",),
        "_trees.tree": ("Tree",),
        "_words.languages": ("languages",),
    }

    __all__ = [name for names in _HOMES.values() for name in names]

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"sussed.{home}"), name)
        raise AttributeError(f"module 'sussed' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
