"""The researcher's commands: solve and check."""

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
from sussed._progress import Progress, Watcher
from sussed._ui.cli import research_views, terminal
from sussed._ui.cli.options import GameOptions, Opener, Rows, parse_size

Seconds = Annotated[
    float | None, typer.Option(metavar="S", help="Stop then, as Ctrl-C does, with the best found so far.")
]
Checkpoint = Annotated[Path | None, typer.Option(metavar="FILE", help="Save progress here, and resume from it.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Search on this Dask cluster.")]
Memory = Annotated[str | None, typer.Option(metavar="SIZE", help="Cap the cache, as in 500MB. Default: 1GB.")]


def solve(
    game: GameOptions,
    rows: Rows = None,
    opener: Opener = None,
    objective: Annotated[
        str,
        typer.Option(metavar="GOAL", help="mean, weighted, worst, or within:N for the most games won by guess N."),
    ] = "mean",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="Prove the N best openers.")] = 1,
    seconds: Seconds = None,
    tree: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the strategy tree.")] = None,
    tree_format: Annotated[
        str | None,
        typer.Option(
            metavar="FORM", help="json, lines or indented. Default: lines for .csv, indented for .txt, else json."
        ),
    ] = None,
    proof: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a proof that `check` verifies.")] = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    memory: Memory = None,
) -> None:
    """The optimal strategy: the fewest guesses over all answers, proven."""
    from sussed._analysis.solution import UnsavedProofError
    from sussed._service import research
    from sussed._trees.files import require_form

    if tree is not None and objective.startswith("within"):
        raise InputError("within:N gives openers and no tree; `sussed table` shows second guesses", "bad_argument")
    require_form(tree_format)
    if objective != "weighted":
        notice_unweighted(game, "solve takes all answers as equally likely without --objective weighted")
    elif (game.words or game.answers) and not game.reads_weights:
        terminal.notice("A list's numbers are read as weights only with --weights.")
    if tree_format is not None and tree is None:
        terminal.not_used("--tree-format", "no --tree is saved")
    if top > 1 and opener is not None:
        terminal.not_used("--top", "--opener leaves one opener to rank")
    if game.turns is not None and objective.startswith("within"):
        terminal.not_used("--turns", "within:N has its own limit")
    unsaved = None
    with terminal.progress_bar("Searching") as bar, stopped_by_ctrl_c(bar) as (stop, watch):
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

    if game.json:
        terminal.show_json(solution.to_dict())
    else:
        terminal.show(*research_views.findings(solution))
    if tree is not None and solution.tree is not None:
        solution.save(tree, tree_format)
    elif tree is not None:
        terminal.notice(f"There is no tree, so {tree} was not written.")
    if unsaved:
        raise unsaved
    if solution.tree is None and not solution.wins:
        raise typer.Exit(1)


def notice_unweighted(game: GameOptions, reason: str) -> None:
    """For a search that takes all answers as equally likely."""
    if game.reads_weights:
        terminal.notice(f"{reason}, so --weights only chooses between equal trees.")
    for name in ("date", "past"):
        if name in game.given:
            terminal.not_used(f"--{name}", reason)


@contextlib.contextmanager
def stopped_by_ctrl_c(bar: Watcher) -> Iterator[tuple[threading.Event, Watcher]]:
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


def check(game: GameOptions, file: Annotated[Path, typer.Argument(metavar="FILE")], rows: Rows = None) -> None:
    """Replay a tree or verify a proof, without the search code, and name the first fault."""
    from sussed._service import research
    from sussed._trees.proof_file import read_tree_or_proof

    saved = read_tree_or_proof(file)
    origin = saved.origin
    names_no_lists = game.lang is None and not game.own_lists
    if names_no_lists and origin and origin.own_lists:
        remedy = "give them with {words}, {answers} or {guesses}"
        raise InputError(f"{file} was made for your own word lists", "no_list", remedy=remedy)
    with terminal.progress_bar("Verifying") as watch:
        verdict = research.check(replace(game.service(), watch=watch), game.request(rows), saved)

    if game.json:
        terminal.show_json(verdict.to_dict())
    elif verdict.valid:
        terminal.show(*research_views.valid_file(verdict))
    else:
        terminal.show(f"Not valid: {verdict.fault}.")
        if verdict.edition:
            terminal.show(research_views.on_earlier_lists(verdict.edition))
        elif names_no_lists and not origin:
            terminal.notice("It was checked against the default lists, en; --lang or --words chooses others.")
        elif game.lang is None and not (origin and origin.letter_rules()):
            terminal.notice("It was checked under the neutral letter rules; --lang chooses others.")
    if not verdict.valid:
        raise typer.Exit(1)
