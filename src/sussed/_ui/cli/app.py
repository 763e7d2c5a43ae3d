"""The command and its subcommands. They import the library as they need it, so that help comes at once."""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError
from sussed._sentences import terminal as say
from sussed._ui.cli import comparing, lists, research, terminal
from sussed._ui.cli.options import Forget, GameOptions, Refusals, Refused, Seed, StrategyName, strategy_named, switch
from sussed._ui.cli.playing import commands
from sussed._ui.cli.wiring import Command, Group, with_game

_BAD_INPUT, _INTERRUPTED = 2, 130

app = typer.Typer(
    cls=Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
@with_game
def start(
    context: typer.Context,
    game: GameOptions,
    strategy: StrategyName = "best",
    seed: Seed = None,
    refused: Refused = None,
    forget: Forget = False,
    hints: Annotated[bool, switch("--hints", "Show no word until you ask for a hint.")] = False,
    version: Annotated[bool, switch("--version", "Print the version.")] = False,
) -> None:
    """A Wordle solver for any language. With no command, it helps you through a game."""
    if version:
        terminal.show(f"sussed {sussed.__version__}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        if hints:
            raise InputError(say.only_for_assistant(option="--hints"))
        own = {
            "--refused": refused,
            "--forget-refused": forget,
            "--seed": seed is not None,
            "--strategy": strategy != "best",
        }
        for option, is_given in own.items():
            if is_given:
                raise InputError(say.option_too_early(option=option, example=f"sussed {command} {option} ..."))
        return
    if game.json:
        raise InputError(say.has_no_json(command="sussed suggest --json"))
    from sussed._service import playing
    from sussed._ui.cli.playing.assistant import assist

    terminal.require_input()
    service = game.service(refusing=Refusals(refused, forget))
    session = playing.session(service, game.request(), strategy_named(strategy, seed), seed)
    assist(service, session, spoilers=not hints, turns_asked=game.turns)


def _add(*functions: Callable[..., None]) -> None:
    for function in functions:
        app.command(cls=Command)(with_game(function))


_add(commands.suggest, commands.letters, commands.review, commands.history, commands.score)
_add(commands.play, commands.window, commands.serve)
_add(research.solve, research.openers, research.check)
_add(comparing.evaluate, comparing.table, comparing.difficulty)
_add(lists.words, lists.languages)


def run() -> None:
    """Run the command, turning every failure that a user can cause into a message."""
    terminal.show_library_notices()
    try:
        terminal.prepare_streams()
        try:
            app(prog_name="sussed")
        finally:
            sys.stdout.flush()
    except SystemExit as leaving:
        if leaving.code == _INTERRUPTED:
            raise KeyboardInterrupt from None
        raise
    except InputError as error:
        _fail(error.message.worded(terminal.flag))
    except MemoryError:
        _fail(say.out_of_memory(option="--memory"))
    except OSError as error:
        _fail(str(error))


def _fail(cause: str) -> None:
    terminal.notice(f"sussed: {cause}", "red")
    sys.stderr.flush()
    os._exit(_BAD_INPUT)  # a normal exit would try a failed write again
