"""The command and its subcommands, each of which is given the game's options.

They import the library as they need it, so that help comes at once.
"""

import contextlib
import dataclasses
import functools
import inspect
import itertools
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

import sussed
from sussed._errors import InputError
from sussed._files import guarding_outputs, note_input, takes_standard_output
from sussed._locales import set_locale, users_code
from sussed._sentences import terminal as say
from sussed._ui.cli import comparing, lists, options, research, terminal
from sussed._ui.cli.options import LIST_OPTIONS, GameOptions, Refusals, is_toml_file, strategy_named, switch
from sussed._ui.cli.playing import commands
from sussed._ui.cli.terminal import flag, not_used, notice

# The options that name a file to write, beside --checkpoint.
_OUTPUTS = ["tree", "proof", "games", "csv", "plot", "export"]
_INPUTS = ["--words", "--answers", "--guesses", "--past", "--targets", "--file", "--import"]  # and a rules file
_ADVICE = ["vocabulary", "date", "past"]
_KNOWN = ["pattern", "with_", "without", "first_letter"]
_PLAY = ["hard", "strict", "adversary", "boards", "turns", "threads", *_ADVICE, *_KNOWN]
# By command, the game's options that make no difference to it.
_UNUSED = {
    "score": [*LIST_OPTIONS, *_PLAY],
    "languages": ["game", "lang", "length", *LIST_OPTIONS, *_PLAY],
    "games": ["game", "lang", "length", *LIST_OPTIONS, *_PLAY],
    "words": _PLAY,
    "history": ["length", *LIST_OPTIONS, *_PLAY],
    "letters": [*_ADVICE, "turns", "threads"],
    "check": ["weights", "weight_column", *_ADVICE],
    "serve": ["threads", "adversary", *_ADVICE, "pattern", "with_", "without"],
}
_FOR_A_SECRET = ["solve", "openers", "check", "evaluate", "table", "difficulty"]  # the commands that have no adversary
_FOR_RESEARCHERS = ["solve", "openers", "check", "evaluate", "table"]
_BAD_INPUT, _INTERRUPTED = 2, 130


def _with_game(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the game's options in place of its `game` parameter. They may also precede its name."""
    fields = GameOptions.flags()
    keyword = inspect.Parameter.KEYWORD_ONLY
    own = inspect.signature(command).parameters

    @functools.wraps(command)
    def run(context: typer.Context, **arguments: Any) -> None:
        earlier = context.obj or GameOptions()
        later = GameOptions(**{field.name: arguments.pop(field.name) for field in fields})
        game = context.obj = dataclasses.replace(earlier, **later.given)
        _choose_locale(context.invoked_subcommand or command.__name__, game)
        for name, value in earlier.given.items():
            if later.given.get(name, value) != value:
                notice(say.given_twice(option=flag(name)))
        if context.invoked_subcommand is None:
            game = game.under_its_game()
            has_file = bool(arguments.get("targets") or arguments.get("file"))
            _notice_unused(command.__name__, list(context.obj.given), game, has_file=has_file)
        with _writing(arguments, as_json=game.json):
            command(game=game, **arguments, **({"context": context} if "context" in own else {}))

    parameters = [
        inspect.Parameter("context", keyword, annotation=typer.Context),
        *(parameter.replace(kind=keyword) for name, parameter in own.items() if name not in ("game", "context")),
        *(inspect.Parameter(field.name, keyword, default=_declared(field), annotation=field.type) for field in fields),
    ]
    vars(run).update(__signature__=inspect.Signature(parameters))  # Typer reads the options from this
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _choose_locale(command: str, game: GameOptions) -> None:
    """Researchers' reports are English. Otherwise --locale decides; without it, only a person gets their language."""
    is_for_a_person = command == "window" or (sys.stdout.isatty() and not game.json)
    if command in _FOR_RESEARCHERS:
        set_locale("en")
    elif game.locale is not None:
        set_locale(game.locale)
    else:
        set_locale(users_code() if is_for_a_person else "en")


def _declared(field: dataclasses.Field[Any]) -> Any:
    return typer.Option(field.default, flag(field.name), show_default=False, rich_help_panel="Game", **field.metadata)


@contextlib.contextmanager
def _writing(arguments: dict[str, Any], *, as_json: bool) -> Iterator[None]:
    """If a file is sent to standard output, it has that to itself, and the report goes to standard error."""
    outputs = [arguments[name] for name in _OUTPUTS if arguments.get(name) is not None]
    is_taken = any(map(takes_standard_output, outputs))
    if is_taken and as_json:
        raise InputError("standard output cannot hold both --json and a file", "bad_argument")
    report = sys.stderr if is_taken else sys.stdout
    with guarding_outputs(*outputs, checkpoint=arguments.get("checkpoint")), contextlib.redirect_stdout(report):
        yield


class _NoticingRepeats:
    def parse_args(self: Any, ctx: Any, args: list[str]) -> Any:
        """Of an option that takes one value, Typer keeps the last in silence."""
        _, _, occurrences = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(occurrences).items():
            if count > 1 and not option.multiple and not option.is_flag:
                notice(say.given_twice(option=option.opts[0]))
        return super().parse_args(ctx, args)  # type: ignore[misc]


class _Command(_NoticingRepeats, TyperCommand): ...


class _Group(_NoticingRepeats, TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> Any:
        _note_inputs(args)
        return super().parse_args(ctx, args)


def _note_inputs(args: list[str]) -> None:
    """No output may replace a file that is named as an input, even one that is not read, as in --words a --words b."""
    pieces = [piece for arg in args for piece in (arg.split("=", 1) if arg.startswith("--") else [arg])]
    for option, value in itertools.pairwise(pieces):
        is_rules_file = option in ("--lang", "--game") and is_toml_file(value)
        if (option in _INPUTS or is_rules_file) and os.path.isfile(value):  # noqa: PTH113  (Path raises on a long name)
            note_input(value)


def _notice_unused(command: str, given: list[str], game: GameOptions, *, has_file: bool) -> None:
    reads_a_list = game.own_lists or game.has_rules_file or has_file or game.past is not None
    if game.adversary and command in _FOR_A_SECRET:
        notice(say.has_a_secret(command=command, play="sussed play --bot"))
    for name in given:
        if name in _UNUSED.get(command, ()):
            not_used(flag(name), say.no_difference(command=command))
        elif name == "locale" and command in _FOR_RESEARCHERS:
            not_used(flag(name), say.for_researchers(command=command))
        elif name in ("column", "encoding") and not reads_a_list:
            not_used(flag(name), say.no_own_list())


app = typer.Typer(
    cls=_Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
@_with_game
def start(
    context: typer.Context,
    game: GameOptions,
    strategy: options.StrategyName = "best",
    seed: options.Seed = None,
    refused: options.Refused = None,
    forget: options.Forget = False,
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
    from sussed._ui.cli.playing.assistant import assist, point_to_own_language

    terminal.require_input()
    service = game.service(refusing=Refusals(refused, forget))
    if game.lang is None and not game.own_lists:
        point_to_own_language()
    assist(service, strategy_named(strategy, seed), seed, spoilers=not hints, turns_asked=context.obj.turns)


def _add(*functions: Callable[..., None]) -> None:
    for function in functions:
        app.command(cls=_Command)(_with_game(function))


_add(commands.suggest, commands.letters, commands.review, commands.history, commands.score)
_add(commands.play, commands.window, commands.serve)
_add(research.solve, research.openers, research.check)
_add(comparing.evaluate, comparing.table, comparing.difficulty)
_add(lists.games, lists.languages, lists.words)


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
        _fail(error.message.worded(flag))
    except MemoryError:
        _fail(say.out_of_memory(option="--memory"))
    except OSError as error:
        _fail(str(error))


def _fail(cause: str) -> None:
    notice(f"sussed: {cause}", "red")
    sys.stderr.flush()
    os._exit(_BAD_INPUT)  # a normal exit would try a failed write again
