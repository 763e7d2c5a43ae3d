"""The researcher's commands: solve and check."""

import contextlib
import dataclasses
import signal
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType

import sussed
from sussed._errors import InputError, counted
from sussed._progress import Progress, Watcher
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Opener, Rows, parse_size


def solve(
    game: Game,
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
    from sussed._exact.solution import UnsavedProofError
    from sussed._game.treefile import form_for
    from sussed._ui.results import solution_json

    position = game.position(rows, [opener])
    if tree is not None and objective.startswith("within"):
        raise InputError("within:N gives openers and no tree; `sussed table` shows second guesses")
    outputs = [path for path in (tree, proof, checkpoint) if path is not None]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise InputError("--tree, --proof and --checkpoint each need a file of their own")
    for path in outputs:
        game.require_output(path)
    form_for(tree or "", tree_format)
    unsaved = None
    with terminal.progress_bar("Searching") as bar, _stopped_by_ctrl_c(bar) as (stop, watch):
        try:
            solution = sussed.solve(
                position,
                opener=opener,
                objective=objective,
                top=top,
                seconds=seconds,
                stop=stop,
                checkpoint=checkpoint,
                proof=proof,
                scheduler=scheduler,
                threads=game.threads,
                memory=parse_size(memory),
                progress=watch,
            )
        except UnsavedProofError as error:
            solution, unsaved = error.solution, error

    if game.json:
        terminal.show_json(solution_json(solution))
    else:
        terminal.show(*_findings(solution, objective, fixed=opener is not None))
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

    def interrupt(_signal: int, _frame: object) -> None:
        if stop.is_set() or not found:
            raise KeyboardInterrupt
        stop.set()

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield stop, watch
    finally:
        signal.signal(signal.SIGINT, before)


def _findings(solution: "sussed.Solution", objective: str, *, fixed: bool) -> Iterator[RenderableType]:
    position, tree = solution.position, solution.tree
    if solution.wins:
        share = f"{solution.wins} of {counted(solution.games, 'game')} ({solution.wins / solution.games:.1%})"
        ending = ", and no more: proven." if solution.proven else ". Stopped before it was proven that no more can."
        yield f"{share} can be won {objective.replace(':', ' ')}{ending}"
        yield "With: " + " ".join(solution.openers)
    elif tree is not None:
        yield terminal.plain(f"{solution.opener}: {views.figures(solution.games, tree.total, tree.worst)}.", "bold")
        scope = f"with the opener {solution.opener}" if fixed else "over all guesses"
        if solution.proven:
            claim = f"Proven the shortest worst case {scope}" if objective == "worst" else f"Proven optimal {scope}"
        else:
            measure = "worst case" if objective == "worst" else "total"
            claim = f"Stopped, so not proven. The least {measure} {scope} is at least {solution.lower_bound}"
        yield claim + ("; the rows already played are not counted." if position.rows else ".")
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
    else:
        yield "No listed answer fits."


def check(game: Game, file: Annotated[Path, typer.Argument(metavar="FILE")], rows: Rows = None) -> None:
    """Replay a tree or verify a proof, without the search code, and name the first fault."""
    from sussed._analysis.check import replay, verify
    from sussed._game.prooffile import is_proof, read_proof
    from sussed._game.treefile import read_tree

    proof = read_proof(file) if is_proof(file) else None
    saved = proof.tree if proof else read_tree(file)
    if origin := saved.origin:
        # A JSON tree knows its game. Options that are given still win.
        if game.lang is None and not game.own_lists:
            if origin.lang is None:
                raise InputError(
                    f"{file} was made for your own word lists; give them with --words, --answers or --guesses"
                )
            game = dataclasses.replace(game, lang=origin.lang)
        if game.mode == "normal":
            game = dataclasses.replace(game, hard=origin.mode == "hard", strict=origin.mode == "strict")
        turns = origin.turns if game.turns is None else game.turns
        game = dataclasses.replace(game, turns=turns, length=game.length or origin.length)
        rows = rows or [str(row) for row in origin.rows]
    openers = Counter(record.steps[0][0] for record in saved.records)
    typed, letters = [opener for opener, _ in openers.most_common(1)], game.letters()
    try:
        list(map(letters.word, typed))
    except InputError:
        typed = []  # the replay will name the line
    position = game.position(rows, typed)
    if origin and origin.lists != position.lexicon._fingerprint:
        terminal.notice(f"{file} was made for other word lists than these.")
    with terminal.progress_bar("Verifying") as watch:
        verdict = verify(position, proof, game.threads, watch) if proof else replay(position, saved.records)

    if game.json:
        keys = ("valid", "total", "worst", "optimal", "opener", "fault")
        terminal.show_json({key: getattr(verdict, key) for key in keys})
    elif verdict.tree:
        figures = views.figures(len(position.candidates), verdict.tree.total, verdict.tree.worst)
        terminal.show(f"Valid in {position.mode} mode: {figures}.")
        if verdict.optimal:
            start = f" that opens with {verdict.opener}" if verdict.opener else ""
            terminal.show(f"The proof holds: no tree{start} has a smaller total.")
    else:
        terminal.show(f"Not valid: {verdict.fault}.")
        if not origin and game.lang is None and not game.own_lists:
            terminal.notice("It was checked against today's lists; --lang or --words chooses others.")
    if not verdict.valid:
        raise typer.Exit(1)
