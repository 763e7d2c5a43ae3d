"""The player's commands: suggest, letters, review, history and score."""

from typing import Annotated

import typer

import sussed
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Forget, GameOptions, Refusals, Refused, Rows, Seed, StrategyName, notice_unused_seed
from sussed._ui.cli.playing import advice_views, review_views


def suggest(
    game: GameOptions,
    rows: Rows = None,
    strategy: StrategyName = "best",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many words to suggest.")] = 7,
    rate: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Also show what this word is worth. May be repeated.")
    ] = None,
    seed: Seed = None,
    refused: Refused = None,
    forget: Forget = False,
) -> None:
    """The best next guesses; with no rows, the best openers."""
    from sussed._service import playing
    from sussed._ui.plugins import load_strategy

    notice_unused_seed(seed, strategy)
    service = game.service(refusing=Refusals(refused, forget))
    advice = playing.suggest(service, game.request(rows), load_strategy(strategy), top, rate or (), seed)
    if game.json:
        terminal.show_json(advice.to_dict())
    else:
        terminal.show(*advice_views.advice_view(advice))
    if any(not position.remaining and not position.won for position in advice.game.positions):
        raise typer.Exit(1)


def letters(game: GameOptions, rows: Rows = None) -> None:
    """What the rows say of each letter, and where it stands in the words that are left."""
    from sussed._service import playing

    table = playing.letters(game.service(refusing=Refusals()), game.request(rows))
    if game.json:
        terminal.show_json(table.to_dict())
    elif table.words:
        terminal.show(*advice_views.letters_view(table))
    else:
        terminal.show("No word fits these colours.")
    if not table.words:
        raise typer.Exit(1)


def review(
    game: GameOptions,
    played: Annotated[
        list[str], typer.Argument(metavar="GUESS...", help="The words that you played, or rows such as crane:bbybg.")
    ],
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Default: the last guess.")] = None,
    share: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The game's share text, a file that holds it, or - to paste it.")
    ] = None,
) -> None:
    """Grade a game: the skill and the luck of each row."""
    from sussed._analysis.played_game import guess_in
    from sussed._game.share import is_share
    from sussed._service import reviewing
    from sussed._ui.cli.playing.share_option import share_text

    if share is None and (pasted := [text for text in played if is_share(guess_in(text))]):
        share, played = "\n".join(pasted), [guess for guess in played if guess not in pasted]
    elif share is not None:
        share = share_text(share)
    result = reviewing.review(game.service(refusing=Refusals()), game.request(), played, answer, share)
    if game.json:
        terminal.show_json(result.to_dict())
    else:
        terminal.show(*review_views.review_view(result))


def history(game: GameOptions) -> None:
    """Your finished games; with --lang, those of that game."""
    found = sussed.history(game.lang)
    if game.json:
        terminal.show_json(found.to_dict())
    else:
        terminal.show(*review_views.history_view(found))


def score(
    game: GameOptions,
    guess: Annotated[str, typer.Argument(metavar="GUESS")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER")],
) -> None:
    """The colours of a guess against an answer. Neither need be on a list."""
    from sussed._service import playing
    from sussed._words.bundled.games import find_game

    result = playing.score(game.service(), game.request(), guess, answer)
    if game.json:
        terminal.show_json(result.to_dict())
    elif terminal.has_colour():
        terminal.show(*views.board([(guess, result.colours)], find_game(game.lang).letters))
    else:
        terminal.show(result.colours)
