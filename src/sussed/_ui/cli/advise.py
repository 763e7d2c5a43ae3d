"""The player's commands: suggest, review and score."""

import os
from typing import Annotated

import typer

from sussed._errors import InputError, quote
from sussed._files import read_text
from sussed._ui.cli import advice_views, terminal, views
from sussed._ui.cli.options import Forget, GameOptions, Refusals, Refused, Rows, StrategyName
from sussed._ui.cli.streams import require_input


def suggest(
    game: GameOptions,
    rows: Rows = None,
    strategy: StrategyName = "best",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many words to suggest.")] = 7,
    refused: Refused = None,
    forget: Forget = False,
) -> None:
    """The best next guesses; with no rows, the best openers."""
    from sussed._service import playing
    from sussed._ui.plugins import load_strategy

    service = game.service(refusing=Refusals(refused, forget))
    advice = playing.suggest(service, game.request(rows), load_strategy(strategy), top)
    if game.json:
        terminal.show_json(advice.to_dict())
    else:
        terminal.show(*advice_views.advice_view(advice))
    if any(not position.remaining and not position.won for position in advice.game.positions):
        raise typer.Exit(1)


def review(
    game: GameOptions,
    played: Annotated[list[str], typer.Argument(metavar="GUESS...", help="The words that you played, in order.")],
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Default: the last guess.")] = None,
    share: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The game's share text, a file that holds it, or - to paste it.")
    ] = None,
) -> None:
    """Grade a finished game: the skill and the luck of each row."""
    from sussed._game.share import has_squares
    from sussed._service import reviewing

    if share is None and (pasted := list(filter(has_squares, played))):
        share, played = "\n".join(pasted), [guess for guess in played if guess not in pasted]
    elif share == "-":
        share = require_input().read()
    elif share is not None and os.path.exists(share):  # noqa: PTH110  (Path.exists raises on a very long name)
        share = read_text(share)
    elif share is not None and not has_squares(share):
        raise InputError(f"--share: {quote(share)} is neither a file nor text with coloured squares", "bad_share")
    result = reviewing.review(game.service(), game.request(), played, answer, share)
    if game.json:
        terminal.show_json(result.to_dict())
    else:
        terminal.show(*advice_views.review_view(result))


def score(
    game: GameOptions,
    guess: Annotated[str, typer.Argument(metavar="GUESS")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER")],
) -> None:
    """The colours of a guess against an answer. Neither need be on a list."""
    from sussed._service import playing
    from sussed._words.games import find_game

    result = playing.score(game.service(), game.request(), guess, answer)
    if game.json:
        terminal.show_json(result.to_dict())
    elif terminal.has_colour():
        terminal.show(*views.board([(guess, result.colours)], find_game(game.lang).letters))
    else:
        terminal.show(result.colours)
