"""The game itself, in the terminal or in a window."""

import dataclasses
from typing import TYPE_CHECKING, Annotated

import typer

import sussed
from sussed._errors import InputError, counted
from sussed._extras import require_extra
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import GameOptions, Opener, Seed, StrategyName
from sussed._ui.cli.streams import require_input

if TYPE_CHECKING:
    from sussed._advice.adviser import Adviser
    from sussed._game.referee import Referee
    from sussed._service.service import Service

Answer = Annotated[
    str | None,
    typer.Option(metavar="WORD", help="The secret word; for several boards, with commas. Default: a random answer."),
]

_HELP = (
    "Type a word. `hint` helps in steps, and `quit` gives up. To play a word that is a command, type it in capitals."
)


def play(
    game: GameOptions,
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
    from sussed._game.referee import Referee
    from sussed._ui.plugins import load_strategy

    if not bot and (game.json or opener):
        raise InputError("--json and --opener go with --bot", "bad_argument")
    if adversary and game.turns is None:
        game = dataclasses.replace(game, turns=0)
    first = answer.split(",")[0] if answer and (game.boards or 1) > 1 else answer
    if seed is not None and (answer or adversary) and strategy != "random":
        terminal.not_used("--seed", "no secret is drawn")
    service = game.service()
    start = service.game(game.request(), [first, opener])
    service.notice_date(start.positions[0])
    referee = Referee(_taking(answer, start, service), answer, seed, adversary=adversary)
    adviser = dataclasses.replace(service.adviser, seed=seed)
    if bot:
        _watch(referee, load_strategy(strategy), opener, adviser, as_json=game.json)
    else:
        _host(referee, load_strategy(strategy), adviser)


def window(game: GameOptions, answer: Answer = None, strategy: StrategyName = "best", seed: Seed = None) -> None:
    """Play, or watch the bot, in a desktop window."""
    if game.json:
        raise InputError("the window has no JSON; use `sussed play --bot --json`", "bad_argument")
    require_extra("window", "the window")
    from sussed._ui.window.pygame_ce import require_pygame_ce

    require_pygame_ce()  # first, as the window cannot even be imported with another pygame
    from sussed._game.referee import Referee
    from sussed._ui.window.app import Window

    if seed is not None and answer:
        terminal.not_used("--seed", "no secret is drawn")
    start = game.service().position(game.request(), [answer])
    Window(Referee(start, answer, seed), strategy, game.threads).run()


def _taking(answer: str | None, start: "sussed.Boards", service: "Service") -> "sussed.Boards":
    """The game with these secrets legal, as whoever sets one may know a word that the lists do not."""
    if answer is None:
        return start
    typed = answer.split(",") if len(start.positions) > 1 else [answer]
    secrets = list(map(start.lexicon.spell, typed))
    for word in secrets:
        service.notice_if_unknown(start.lexicon, word)
    return start.with_rows((), start.lexicon.with_guesses(secrets))


def _watch(
    referee: "Referee", strategy: "str | sussed.Strategy", opener: str | None, adviser: "Adviser", *, as_json: bool
) -> None:
    from sussed._advice.bot import BotRow, bot_game

    has_one_board = len(referee.secrets) == 1

    def draw(row: BotRow) -> None:
        if has_one_board and not as_json:
            [line] = views.board_with_words([(row.guess, row.colours)], referee.boards.lexicon.letters)
            terminal.show(line if referee.boards.won else line.append(f"   {counted(row.remaining, 'word')} left"))

    played = bot_game(referee, strategy, opener, adviser, draw)
    if as_json:
        terminal.show_json(played.to_dict())
        return
    if not has_one_board:
        terminal.show(*views.boards_view(referee.boards))
    ending = "." if played.won else ", past the limit."
    if played.won and played.proven:
        ending = "; no win with that opener is shorter: proven." if opener else "; no win is shorter: proven."
    terminal.show(f"Found {played.answer} in {counted(len(played.rows), 'guess')}{ending}")


def _host(referee: "Referee", strategy: "str | sussed.Strategy", adviser: "Adviser") -> None:
    from sussed._game.keyboard import keyboard, keys_tried
    from sussed._session.memory import Memory
    from sussed._session.session import Session
    from sussed._ui.cli.playing.finished import keep_finished

    require_input()
    lexicon, limit, count = referee.boards.lexicon, referee.position.turns, len(referee.secrets)
    session = Session(referee.boards, "minimax" if referee.adversary and strategy == "best" else strategy, adviser)
    dodging = " The host dodges: it keeps as many words possible as it can." if referee.adversary else ""
    terminal.show(
        f"Find the {f'{count} words' if count > 1 else 'word'} of {lexicon.length} tiles.{dodging} {_HELP}", ""
    )
    while not referee.over:
        try:
            line = terminal.ask(f"Guess {len(referee.boards.guesses) + 1}{f' of {limit}' if limit else ''} > ")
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
                referee.play(line)
                session.boards = referee.boards
                colours = keys_tried(referee.boards, "b")
                terminal.show("", *views.game_view(referee.boards, keyboard(lexicon), colours), "")
        except InputError as error:
            terminal.notice(f"{error}. Try again.")
    if referee.boards.won:
        terminal.show(f"You won in {counted(len(referee.boards.guesses), 'guess')}!")
    else:
        told = "The word could still be" if referee.adversary else "The words were" if count > 1 else "The word was"
        terminal.show(f"{told} {referee.secret.replace(',', ', ')}.")
    if referee.over and not referee.adversary:
        keep_finished(referee.boards, Memory(lexicon), adviser)
