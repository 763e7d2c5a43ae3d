"""The researcher's commands: solve, openers and check."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer

from sussed._errors import InputError
from sussed._results import Progress, Watcher
from sussed._ui.cli import terminal
from sussed._ui.cli.options import GameOptions, Opener, Rows, argument, option, parse_size
from sussed._ui.cli.research import views

_Seconds = Annotated[float | None, option("S", "Stop then, as Ctrl-C does, with the best found so far.")]
_Checkpoint = Annotated[Path | None, option("FILE", "Save progress here, and resume from it.")]
_Scheduler = Annotated[str | None, option("ADDRESS", "Search on this Dask cluster.")]
_Memory = Annotated[str | None, option("SIZE", "Cap the cache, as in 500MB. Default: 1GB.")]

_TOP = 10


def solve(
    game: GameOptions,
    rows: Rows = None,
    opener: Opener = None,
    objective: Annotated[
        str, option("GOAL", "mean, weighted, worst, or within:N for the most games won by guess N.")
    ] = "mean",
    top: Annotated[int, option("N", "Prove the N best openers.", min=1)] = 1,
    seconds: _Seconds = None,
    tree: Annotated[Path | None, option("FILE", "Save the strategy tree; - is standard output.")] = None,
    tree_format: Annotated[
        str | None, option("FORM", "json, lines or indented. Default: lines for .csv, indented for .txt, else json.")
    ] = None,
    proof: Annotated[Path | None, option("FILE", "Save a proof that `check` verifies.")] = None,
    checkpoint: _Checkpoint = None,
    scheduler: _Scheduler = None,
    memory: _Memory = None,
) -> None:
    """The optimal strategy: the fewest guesses over all answers, proven."""
    from sussed._analysis.solving.solution import UnsavedProofError
    from sussed._service import research
    from sussed._trees.files import require_form

    if tree is not None and objective.startswith("within"):
        raise InputError("within:N gives openers and no tree; `sussed table` shows second guesses", "bad_argument")
    require_form(tree_format)
    if objective != "weighted":
        _notice_unweighted(game, "solve takes all answers as equally likely without --objective weighted")
    elif (game.words or game.answers) and not game.reads_weights:
        terminal.notice("A list's numbers are read as weights only with --weights.")
    if tree_format is not None and tree is None:
        terminal.not_used("--tree-format", "no --tree is saved")
    if top > 1 and opener is not None:
        terminal.not_used("--top", "--opener leaves one opener to rank")
    if game.turns is not None and objective.startswith("within"):
        terminal.not_used("--turns", "within:N has its own limit")
    unsaved = None
    with terminal.progress_bar("Searching") as bar, _stopped_by_ctrl_c(bar) as (stop, watch):
        try:
            solution = research.solve(
                replace(game.service(), watch=watch),
                game.request(rows),
                opener=opener,
                objective=objective,
                top=top,
                seconds=seconds,
                stop=stop,
                checkpoint=checkpoint,
                proof=proof,
                scheduler=scheduler,
                memory=parse_size(memory),
            )
        except UnsavedProofError as error:
            solution, unsaved = error.solution, error

    game.show(solution, views.findings(solution))
    if tree is not None and solution.tree is not None:
        solution.save(tree, tree_format)
    elif tree is not None:
        terminal.notice(f"There is no tree, so {tree} was not written.")
    if unsaved:
        raise unsaved
    if solution.tree is None and not solution.wins:
        raise typer.Exit(1)


def openers(
    game: GameOptions,
    named: Annotated[list[str] | None, argument("[WORD]...", "The openers to rate. Default: the best.")] = None,
    top: Annotated[int | None, option("N", f"With no word, prove the N best. Default: {_TOP}.", min=1)] = None,
    seconds: _Seconds = None,
    checkpoint: _Checkpoint = None,
    scheduler: _Scheduler = None,
    memory: _Memory = None,
) -> None:
    """How good an opener is with perfect play after it, beside the best one."""
    from sussed._service import research

    _notice_unweighted(game, "openers takes all answers as equally likely")
    if named and top is not None:
        terminal.not_used("--top", "the openers are named")
    with terminal.progress_bar("Searching") as bar, _stopped_by_ctrl_c(bar) as (stop, watch):
        found = research.openers(
            replace(game.service(), watch=watch),
            game.request(),
            named or (),
            top=top or _TOP,
            seconds=seconds,
            stop=stop,
            checkpoint=checkpoint,
            scheduler=scheduler,
            memory=parse_size(memory),
        )
    game.show(found, views.ranked_openers(found))
    if all(each.total is None for each in found.openers):
        raise typer.Exit(1)


def _notice_unweighted(game: GameOptions, reason: str) -> None:
    """For a search that takes all answers as equally likely."""
    if game.reads_weights:
        terminal.notice(f"{reason}, so --weights only chooses between equal trees.")
    for name in ("date", "past"):
        if name in game.given:
            terminal.not_used(f"--{name}", reason)


@contextlib.contextmanager
def _stopped_by_ctrl_c(bar: Watcher) -> Iterator[tuple[threading.Event, Watcher]]:
    """Once the search has something to show, the first Ctrl-C asks for that and does not abort."""
    stop, found = threading.Event(), False

    def watch(state: Progress) -> None:
        nonlocal found
        found = found or state.best is not None
        bar(state)

    def interrupt(number: int, frame: FrameType | None) -> None:
        if found and not stop.is_set():
            stop.set()
        else:
            abort = before if callable(before) else signal.default_int_handler
            abort(number, frame)

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield stop, watch
    finally:
        signal.signal(signal.SIGINT, before)


def check(game: GameOptions, file: Annotated[Path, argument("FILE")], rows: Rows = None) -> None:
    """Replay a tree or verify a proof, without the search code, and name the first fault."""
    from sussed._service import research
    from sussed._trees.files import read_tree_or_proof
    from sussed._words.games import find_game

    saved = read_tree_or_proof(file, find_game(game.lang).encodings)
    origin = saved.origin
    names_no_lists = game.lang is None and not game.own_lists
    if names_no_lists and origin and origin.own_lists:
        remedy = "give them with {words}, {answers} or {guesses}"
        raise InputError(f"{file} was made for your own word lists", "no_list", remedy=remedy)
    with terminal.progress_bar("Verifying") as watch:
        verdict = research.check(replace(game.service(), watch=watch), game.request(rows), saved)

    game.show(verdict, views.checked_file(verdict))
    if verdict.valid:
        return
    if not verdict.edition and names_no_lists and not origin:
        terminal.notice("It was checked against the default lists, en; --lang or --words chooses others.")
    elif not verdict.edition and game.lang is None and not (origin and origin.letter_rules()):
        terminal.notice("It was checked under the neutral letter rules; --lang chooses others.")
    raise typer.Exit(1)
