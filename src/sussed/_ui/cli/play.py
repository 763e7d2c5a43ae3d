"""The game itself, in the terminal or in a window."""

import dataclasses
from typing import TYPE_CHECKING, Annotated

import typer

import sussed
from sussed._errors import InputError, counted
from sussed._extras import require_extra
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Opener, Seed, StrategyName

if TYPE_CHECKING:
    from sussed._ui.match import Match

Answer = Annotated[
    str | None,
    typer.Option(metavar="WORD", help="The secret word; for several boards, with commas. Default: a random answer."),
]

_HELP = (
    "Type a word. `hint` helps in steps, and `quit` gives up. To play a word that is a command, type it in capitals."
)
_MOST_GUESSES = 1000


def play(
    game: Game,
    answer: Answer = None,
    bot: Annotated[bool, typer.Option("--bot", metavar=" ", help="Watch the strategy play.")] = False,
    adversary: Annotated[
        bool, typer.Option("--adversary", metavar=" ", help="The host keeps the largest bucket, as in Absurdle.")
    ] = False,
    strategy: StrategyName = "best",
    opener: Opener = None,
    seed: Seed = None,
) -> None:
    """Play a game in the terminal, or watch the bot play one."""
    from sussed._ui.match import Match
    from sussed._ui.plugins import load_strategy

    if not bot and (game.json or opener):
        raise InputError("--json and --opener go with --bot")
    if adversary and game.turns is None:
        game = dataclasses.replace(game, turns=0)
    first = answer.split(",")[0] if answer and (game.boards or 1) > 1 else answer
    match = Match(game.all_boards(typed=[first, opener]), answer, seed, adversary=adversary)
    chosen = load_strategy(strategy)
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
    from sussed._advice.adversary import shortest_win
    from sussed._game.position import require_opener
    from sussed._kernels.runner import thread_count

    script, proven = [require_opener(match.position, opener)] if opener else [], False
    rows: list[dict[str, object]] = []
    while not match.boards.won:
        if len(rows) > _MOST_GUESSES:
            raise InputError(f"the strategy makes no progress: it has not won in {_MOST_GUESSES} guesses")
        if not script and match.adversary and strategy == "best":
            guesses, proven = shortest_win(match.position, thread_count(game.threads))
            script = list(guesses)
        match.play(
            script.pop(0) if script else sussed.suggest(match.boards, strategy, top=1, threads=game.threads)[0].word
        )
        guess, colours = match.boards._turns[-1]
        left = sum(len(position._pool) for position in match.boards._waiting) or 1
        rows.append({"guess": guess, "colours": ",".join(colours), "remaining": left})
        if not game.json and len(colours) == 1:
            [line] = views.board(match.position.rows[-1:], match.boards.lexicon._letters)
            terminal.show(line if match.boards.won else line.append(f"   {counted(left, 'word')} left"))
    won = len(rows) <= (match.position.turns or len(rows))
    if game.json:
        terminal.show_json({"answer": match.secret, "rows": rows, "won": won, "proven": proven})
        return
    if len(match.secrets) > 1:
        terminal.show(*views.boards_view(match.boards))
    shortest = f"; no win{' with that opener' * bool(opener)} is shorter: proven." if proven else "."
    ending = shortest if won else ", past the limit."
    terminal.show(f"Found {match.secret} in {counted(len(rows), 'guess')}{ending}")


def _host(game: Game, match: "Match", strategy: "str | sussed.Strategy") -> None:
    from sussed._ui.match import keyboard, keys_tried
    from sussed._ui.session import Session

    lexicon, limit, count = match.boards.lexicon, match.position.turns, len(match.secrets)
    session = Session(match.boards, "minimax" if match.adversary and strategy == "best" else strategy, game.threads)
    dodging = " The host dodges: it keeps as many words possible as it can." * match.adversary
    terminal.show(
        f"Find the {f'{count} words' if count > 1 else 'word'} of {lexicon.length} tiles.{dodging} {_HELP}", ""
    )
    while not match.over:
        try:
            line = terminal.ask(f"Guess {len(match.boards.guesses) + 1}{f' of {limit}' if limit else ''} > ")
        except EOFError:
            terminal.show("")
            break
        try:
            if line == "quit":
                break
            if line in ("hint", "?"):
                terminal.show(session.hint())
            elif line == "help":
                terminal.show(_HELP)
            elif line:
                match.play(line)
                session.boards = match.boards
                keys = views.keyboard(keyboard(match.position), keys_tried(match.boards, "b"), lexicon._letters)
                terminal.show("", *views.boards_view(match.boards), "", *keys, "")
        except InputError as error:
            terminal.notice(f"{error}. Try again.")
    if match.boards.won:
        terminal.show(f"You won in {counted(len(match.boards.guesses), 'guess')}!")
    else:
        told = "The word could still be" if match.adversary else "The words were" if count > 1 else "The word was"
        terminal.show(f"{told} {match.secret.replace(',', ', ')}.")
