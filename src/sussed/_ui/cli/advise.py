"""The player's commands: suggest, review and score."""

import os
import sys
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError, quote
from sussed._files import read_text
from sussed._ui.cli import advice_views, terminal, views
from sussed._ui.cli.options import Forget, Game, Refused, Rows, StrategyName, less_refused, warn_if_unknown


def suggest(
    game: Game,
    rows: Rows = None,
    strategy: StrategyName = "best",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many words to suggest.")] = 7,
    refused: Refused = None,
    forget: Forget = False,
) -> None:
    """The best next guesses; with no rows, the best openers."""
    boards = game.all_boards(rows, refused or (), lambda lexicon: less_refused(lexicon, refused, forget))
    from sussed._ui.plugins import load_strategy
    from sussed._ui.session import Session

    advice = Session(boards, load_strategy(strategy), game.threads).advice(top)
    if game.json:
        terminal.show_json(advice.as_json())
    else:
        terminal.show(*advice_views.advice_view(advice))
    if any(not position.remaining and not position.won for position in boards.positions):
        raise typer.Exit(1)


def review(
    game: Game,
    played: Annotated[list[str], typer.Argument(metavar="GUESS...", help="The words that you played, in order.")],
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Default: the last guess.")] = None,
    share: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The game's share text, a file that holds it, or - to paste it.")
    ] = None,
) -> None:
    """Grade a finished game: the skill and the luck of each row."""
    from sussed._game.share import has_squares, under_its_mode
    from sussed._ui.report import review_json

    if share is None and (pasted := list(filter(has_squares, played))):
        share, played = "\n".join(pasted), [guess for guess in played if guess not in pasted]
    elif share == "-":
        share = sys.stdin.read()
    elif share is not None and os.path.exists(share):  # noqa: PTH110  (Path.exists raises on a very long name)
        share = read_text(share)
    elif share is not None and not has_squares(share):
        raise InputError(f"--share: {quote(share)} is neither a file nor text with coloured squares")
    position = under_its_mode(game.position(typed=[*played, answer]), share)
    result = sussed.review(position, played, answer=answer, share=share, threads=game.threads)
    for word in dict.fromkeys(filter(None, [*(row.guess for row in result.rows), answer])):
        warn_if_unknown(position, word)
    if game.json:
        terminal.show_json(review_json(result))
    else:
        terminal.show(*advice_views.review_view(result))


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
