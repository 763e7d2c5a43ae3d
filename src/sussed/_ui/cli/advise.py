"""The player's commands: suggest and score."""

from typing import Annotated

import typer

import sussed
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Rows, StrategyName


def suggest(
    game: Game,
    rows: Rows = None,
    strategy: StrategyName = "best",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many words to suggest.")] = 7,
) -> None:
    """The best next guesses; with no rows, the best openers."""
    position = game.position(rows)
    from sussed._ui.plugins import load_strategy
    from sussed._ui.session import Session

    advice = Session(position, load_strategy(strategy), game.threads).advice(top)
    if game.json:
        terminal.show_json(advice.as_json())
    else:
        terminal.show(*views.advice_view(advice))
    if not position.remaining and not position.won:
        raise typer.Exit(1)


def score(
    game: Game,
    guess: Annotated[str, typer.Argument(metavar="GUESS")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER")],
) -> None:
    """The colours of a guess against an answer. Neither need be on a list."""
    from sussed._words.games import find_game

    letters = find_game(game.lang).letters
    word = letters.spell(letters.word(guess, game.length))
    colours = sussed.score(guess, answer, lang=game.lang)
    if game.json:
        terminal.show_json({"colours": colours})
    else:
        terminal.show(views.board([(word, colours)], letters)[0] if terminal.has_colour() else colours)
