"""The researcher's commands: solve and check."""

import contextlib
import signal
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer
from rich.console import RenderableType

import sussed
from sussed._errors import InputError, counted
from sussed._progress import Progress, Watcher
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import GameOptions, Opener, Rows, parse_size


def solve(
    game: GameOptions,
    rows: Rows = None,
    opener: Opener = None,
    objective: Annotated[
        str,
        typer.Option(metavar="GOAL", help="mean, worst, or within:N for the most games won by guess N."),
    ] = "mean",
    top: Annotated[int, typer.Option(metavar="N", min=1, help="Prove the N best openers.")] = 1,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Stop then, as Ctrl-C does, with the best found so far.")
    ] = None,
    tree: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the strategy tree.")] = None,
    tree_format: Annotated[
        str | None,
        typer.Option(
            metavar="FORM", help="json, lines or indented. Default: lines for .csv, indented for .txt, else json."
        ),
    ] = None,
    proof: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a proof that `check` verifies.")] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save progress here, and resume from it.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Search on this Dask cluster.")] = None,
    memory: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Cap the cache, as in 500MB. Default: 1GB.")
    ] = None,
) -> None:
    """The optimal strategy: the fewest guesses over all answers, proven."""
    from sussed._analysis.solution import UnsavedProofError
    from sussed._game.treefile import require_form
    from sussed._service import research

    if tree is not None and objective.startswith("within"):
        raise InputError("within:N gives openers and no tree; `sussed table` shows second guesses", "bad_argument")
    outputs = [path for path in (tree, proof, checkpoint) if path is not None]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise InputError("--tree, --proof and --checkpoint each need a file of their own", "bad_argument")
    for path in outputs:
        game.require_output(path)
    require_form(tree_format)
    if game.weights:
        terminal.notice("solve takes all answers as equally likely, so --weights only chooses between equal trees.")
    if tree_format is not None and tree is None:
        terminal.not_used("--tree-format", "no --tree is saved")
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

    if game.json:
        terminal.show_json(solution.to_dict())
    else:
        terminal.show(*_findings(solution, fixed=opener is not None))
    if tree is not None and solution.tree is not None:
        solution.save(tree, tree_format)
    if unsaved:
        raise unsaved
    if solution.tree is None and not solution.wins:
        raise typer.Exit(1)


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


def _findings(solution: "sussed.Solution", *, fixed: bool) -> Iterator[RenderableType]:
    position, tree, objective = solution.position, solution.tree, solution.objective
    rules = views.rules(solution.mode, solution.turns, solution.rows)
    if solution.wins:
        share = f"{solution.wins} of {counted(solution.games, 'game')} ({solution.wins / solution.games:.1%})"
        ending = ", and no more: proven." if solution.proven else ". Stopped before it was proven that no more can."
        yield f"{share} can be won {objective.replace(':', ' ')}{ending}"
        yield "With: " + " ".join(solution.openers)
        yield terminal.plain(f"That is in {solution.mode} mode, {position.where}.", "dim")
    elif tree is not None:
        yield terminal.plain(f"{solution.opener}: {views.figures(solution.games, tree.total, tree.worst)}.", "bold")
        scope = f"with the opener {solution.opener}" if fixed else "over all guesses"
        if solution.proven:
            claim = f"Proven the shortest worst case {scope}" if objective == "worst" else f"Proven optimal {scope}"
        else:
            measure = "worst case" if objective == "worst" else "total"
            claim = f"Stopped, so not proven. The least {measure} {scope} is at least {solution.lower_bound}"
        yield claim + ("; the rows already played are not counted." if position.rows else ".")
        yield terminal.plain(f"That is {rules}, with all answers equally likely.", "dim")
        yield views.histogram(Counter(map(len, tree.games())), position.turns_left)
        if len(solution.top) > 1:
            for rank, (word, total) in enumerate(solution.top, 1):
                yield f"{rank:4}  {word}  {total}  {total / solution.games:.4f}"
    elif not solution.proven:
        yield "Stopped before any strategy was found."
    elif solution.wins == 0:
        yield "No game can be won by then."
    elif solution.games:
        start = f" that opens with {solution.opener}" if fixed else ""
        yield f"No strategy{start} wins every game within {counted(position.turns, 'guess')}: proven."
        yield terminal.plain(f"That is in {solution.mode} mode, {position.where}.", "dim")
    else:
        yield "No listed answer fits."


def check(game: GameOptions, file: Annotated[Path, typer.Argument(metavar="FILE")], rows: Rows = None) -> None:
    """Replay a tree or verify a proof, without the search code, and name the first fault."""
    from sussed._game.prooffile import Proof, read_tree_or_proof
    from sussed._service import research

    saved = read_tree_or_proof(file)
    origin = saved.tree.origin if isinstance(saved, Proof) else saved.origin
    names_no_lists = game.lang is None and not game.own_lists
    if names_no_lists and origin and origin.own_lists:
        remedy = "give them with {words}, {answers} or {guesses}"
        raise InputError(f"{file} was made for your own word lists", "no_list", remedy=remedy)
    with terminal.progress_bar("Verifying") as watch:
        verdict = research.check(replace(game.service(), watch=watch), game.request(rows), saved)

    if game.json:
        terminal.show_json(verdict.to_dict())
    elif verdict.tree:
        terminal.show(*_valid(verdict, verdict.tree))
    else:
        terminal.show(f"Not valid: {verdict.fault}.")
        if names_no_lists and not origin:
            terminal.notice("It was checked against today's lists; --lang or --words chooses others.")
        elif game.lang is None and not (origin and origin.letter_rules()):
            terminal.notice("It was checked under the neutral letter rules; --lang chooses others.")
    if not verdict.valid:
        raise typer.Exit(1)


def _valid(verdict: "sussed.Verdict", tree: "sussed.Tree") -> Iterator[str]:
    games = sum(1 for _ in tree.games())
    yield f"Valid in {verdict.mode} mode: {views.figures(games, tree.total, tree.worst)}."
    if verdict.optimal:
        start = f" that opens with {verdict.opener}" if verdict.opener else ""
        rules = views.rules(verdict.mode, verdict.turns, verdict.rows)
        yield f"The proof holds: no tree{start} has a smaller total {rules}."
    if verdict.former_rules:
        yield "That is under the earlier letter rules that it was saved with, in which σ and ς were different tiles."
