"""The game itself, in the terminal or in a window."""

from typing import TYPE_CHECKING, Annotated

import typer

import sussed
from sussed._errors import InputError, counted
from sussed._extras import require_extra
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Opener, Seed, StrategyName

if TYPE_CHECKING:
    from sussed._ui.match import Match

Answer = Annotated[str | None, typer.Option(metavar="WORD", help="The secret word. Default: a random answer.")]

_HELP = "Type a word. `hint` suggests one, and `quit` gives up. To play a word that is a command, type it in capitals."


def play(
    game: Game,
    answer: Answer = None,
    bot: Annotated[bool, typer.Option("--bot", metavar=" ", help="Watch the strategy play.")] = False,
    strategy: StrategyName = "best",
    opener: Opener = None,
    seed: Seed = None,
) -> None:
    """Play a game in the terminal, or watch the bot play one."""
    from sussed._ui.match import Match
    from sussed._ui.plugins import load_strategy

    if not bot and (game.json or opener):
        raise InputError("--json and --opener go with --bot")
    match, chosen = Match(game.position(typed=[answer, opener]), answer, seed), load_strategy(strategy)
    if bot:
        _watch(game, match, chosen, opener)
    else:
        _host(game, match, chosen)


def window(game: Game, answer: Answer = None, strategy: StrategyName = "best", seed: Seed = None) -> None:
    """Play, or watch the bot, in a desktop window."""
    if game.json:
        raise InputError("the window has no JSON; use `sussed play --bot --json`")
    require_extra("window", "the window")
    from sussed._ui.match import Match
    from sussed._ui.window.app import Window

    Window(Match(game.position(typed=[answer]), answer, seed), strategy, game.threads).run()


def _watch(game: Game, match: "Match", strategy: "str | sussed.Strategy", opener: str | None) -> None:
    """The bot plays on past the limit, to show how it would have ended."""
    result = sussed.evaluate(match.position, strategy, opener=opener, targets=[match.secret], threads=game.threads)
    rows = []
    for guess in result.played[match.secret]:
        match.play(guess)
        position = match.position
        left = len(position.candidates or position.others)
        rows.append({"guess": guess, "colours": position.rows[-1].colours, "remaining": left})
        if not game.json:
            [line] = views.board(position.rows[-1:], position.lexicon._letters)
            terminal.show(line if position.won else line.append(f"   {counted(left, 'word')} left"))
    if game.json:
        terminal.show_json({"answer": match.secret, "rows": rows, "won": not result.lost})
    else:
        terminal.show(
            f"Found {match.secret} in {counted(len(rows), 'guess')}" + (", past the limit." if result.lost else ".")
        )


def _host(game: Game, match: "Match", strategy: "str | sussed.Strategy") -> None:
    from sussed._ui.match import key_colours, keyboard
    from sussed._ui.session import Session

    letters, limit = match.position.lexicon._letters, match.position.turns
    Session(match.position, strategy, game.threads)  # a bad name is refused now, not at the first hint
    terminal.show(f"Find the word of {match.position.lexicon.length} tiles. {_HELP}", "")
    while not match.over:
        try:
            line = terminal.ask(f"Guess {len(match.position.rows) + 1}{f' of {limit}' if limit else ''} > ")
        except EOFError:
            terminal.show("")
            break
        try:
            if line == "quit":
                break
            if line in ("hint", "?"):
                advice = Session(match.position, strategy, game.threads).advice(top=1)
                terminal.show(f"{advice.summary} Try {advice.suggestions[0].word}.")
            elif line == "help":
                terminal.show(_HELP)
            elif line:
                match.play(line)
                keys = views.keyboard(keyboard(match.position), key_colours(match.position), letters)
                terminal.show("", *views.board(match.position.rows, letters), "", *keys, "")
        except InputError as error:
            terminal.notice(f"{error}. Try again.")
    turns = counted(len(match.position.rows), "guess")
    terminal.show(f"You won in {turns}!" if match.position.won else f"The word was {match.secret}.")
