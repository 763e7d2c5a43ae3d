"""The command's entry point. Commands import the library as they need it, so that help comes at once."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError
from sussed._ui.cli import advise, lists, research, terminal
from sussed._ui.cli.options import Game, StrategyName, with_game

_BAD_INPUT, _INTERRUPTED = 2, 130

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


@app.callback(invoke_without_command=True)
@with_game
def start(
    context: typer.Context,
    game: Game,
    strategy: StrategyName = "best",
    version: Annotated[bool, typer.Option("--version", metavar=" ", help="Print the version.")] = False,
) -> None:
    """A Wordle solver for any language. With no command, it helps you through a game."""
    if version:
        terminal.show(f"sussed {sussed.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        if game.json:
            raise InputError("the assistant is interactive; for JSON, use `sussed suggest --json`")
        from sussed._ui.cli.assistant import assist

        assist(game, strategy)
    elif strategy != "best":
        raise InputError(f"put --strategy after the command: sussed {context.invoked_subcommand} --strategy NAME")


for _command in (advise.suggest, advise.score, research.solve, research.evaluate, research.check, lists.words):
    app.command()(with_game(_command))


def main() -> None:
    # Importing Numba makes a few hundred thousand objects and no garbage. Collecting them, then and
    # again at exit, would take a quarter of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and nothing here uses them
    terminal.prepare()
    try:
        app(prog_name="sussed")
    except InputError as error:
        terminal.notice(f"sussed: {error}", "red")
        sys.exit(_BAD_INPUT)
    except MemoryError:
        terminal.notice("sussed: out of memory; try shorter lists or fewer --threads", "red")
        sys.exit(_BAD_INPUT)
    except SystemExit as leaving:
        if leaving.code == _INTERRUPTED:
            terminal.notice("Interrupted.")
            sys.stdout.flush()
            os._exit(_INTERRUPTED)  # a thread may still be in the compiler, which would hold up a normal exit
        raise
