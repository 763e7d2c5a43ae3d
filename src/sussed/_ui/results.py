"""Results as JSON, the same for the command line and the web."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from sussed._game.colours import colours_of
from sussed._words.games import bundled_games

if TYPE_CHECKING:
    from sussed import Evaluation, Lexicon, Solution


def languages_json() -> dict[str, Any]:
    games = bundled_games()
    return {"languages": [{"code": each.code, "name": each.letters.name, "lengths": each.lengths} for each in games]}


def words_json(lexicon: "Lexicon", *, files: bool = True) -> dict[str, Any]:
    return {
        "length": lexicon.length,
        "answers": lexicon.answers,
        "guesses": lexicon.guesses,
        "weights": dict(zip(lexicon.guesses, lexicon._weights.tolist(), strict=True)),
        "skipped": [asdict(each) | ({} if files else {"file": "your list"}) for each in lexicon.skipped],
    }


def solution_json(solution: "Solution") -> dict[str, Any]:
    keys = ("opener", "games", "total", "mean", "worst", "proven", "lower_bound", "wins", "openers")
    return {key: getattr(solution, key) for key in keys} | {"top": [ranked._asdict() for ranked in solution.top]}


def evaluation_json(strategy: str, result: "Evaluation", seconds: float) -> dict[str, Any]:
    keys = ("games", "total", "mean", "worst", "lost", "within_three", "standard_error", "histogram")
    return {"strategy": strategy, **{key: getattr(result, key) for key in keys}, "seconds": round(seconds, 2)}


def tree_json(games: list[tuple[str, ...]], lexicon: "Lexicon") -> dict[str, Any]:
    """The tree that these games make, with counts. They all start with the same guess; larger branches come first."""
    guess, branches = games[0][0], dict[str, list[tuple[str, ...]]]()
    tiles = lexicon.tiles(guess)
    for game in games:
        if len(game) > 1:
            branches.setdefault(colours_of(tiles, lexicon.tiles(game[-1])), []).append(game[1:])
    by_size = sorted(branches, key=lambda colours: (-len(branches[colours]), colours))
    return {
        "guess": guess,
        "games": len(games),
        "expected": sum(map(len, games)) / len(games),
        "worst": max(map(len, games)),
        "wins": (guess,) in games,
        "branches": {colours: tree_json(branches[colours], lexicon) for colours in by_size},
    }
