"""The researcher's commands, solve, openers and check, and their reports. Each claim names its rules."""

import contextlib
import math
import signal
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType

import sussed
from sussed._errors import InputError
from sussed._results import Progress
from sussed._sentences import amounts
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import GameOptions, Opener, Rows, argument, option, parse_size

if TYPE_CHECKING:
    from sussed._analysis.solving.solution import Searched
    from sussed._analysis.solving.solve import Opener as Rated, Openers
    from sussed._service.service import Service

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
    limits = {"seconds": seconds, "checkpoint": checkpoint, "scheduler": scheduler, "memory": parse_size(memory)}
    goal = {"objective": objective, "top": top, "proof": proof}
    unsaved = None
    with _searching(game.service(rows)) as (service, stop):
        try:
            solution = research.solve(service, opener, stop=stop, **goal, **limits)
        except UnsavedProofError as error:
            solution, unsaved = error.solution, error

    game.show(solution, findings(solution))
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
    limits = {"seconds": seconds, "checkpoint": checkpoint, "scheduler": scheduler, "memory": parse_size(memory)}
    with _searching(game.service()) as (service, stop):
        found = research.openers(service, named or (), top=top or _TOP, stop=stop, **limits)
    game.show(found, ranked_openers(found))
    if all(each.total is None for each in found.openers):
        raise typer.Exit(1)


def _notice_unweighted(game: GameOptions, reason: str) -> None:
    """For a search that takes all answers as equally likely."""
    if game.reads_weights:
        terminal.notice(f"{reason}, so --weights only chooses between equal trees.")
    has_its_own_date = game.named and game.named.daily and game.date == "today"
    for name in ("past",) if has_its_own_date else ("date", "past"):
        if name in game.given:
            terminal.not_used(f"--{name}", reason)


@contextlib.contextmanager
def _searching(service: "Service") -> Iterator[tuple["Service", threading.Event]]:
    """With a progress bar. Once the search has something to show, the first Ctrl-C asks for that and does not abort."""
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
        with terminal.progress_bar("Searching") as bar:
            yield replace(service, watch=watch), stop
    finally:
        signal.signal(signal.SIGINT, before)


def check(game: GameOptions, file: Annotated[Path, argument("FILE")], rows: Rows = None) -> None:
    """Replay a tree or verify a proof, without the search code, and name any fault."""
    from sussed._service import research
    from sussed._trees.proofs import read_tree_or_proof
    from sussed._words.languages import find_language

    saved = read_tree_or_proof(file, find_language(game.lang).encodings)
    origin = saved.origin
    names_no_lists = game.lang is None and not game.own_lists
    if names_no_lists and origin and origin.own_lists:
        remedy = "give them with {words}, {answers} or {guesses}"
        raise InputError(f"{file} was made for your own word lists", "no_list", remedy=remedy)
    with terminal.progress_bar("Verifying") as watch:
        verdict = research.check(replace(game.service(rows), watch=watch), saved)

    game.show(verdict, checked_file(verdict))
    if verdict.valid:
        return
    if not verdict.edition and names_no_lists and not origin:
        terminal.notice("It was checked against the default lists, en; --lang or --words chooses others.")
    elif not verdict.edition and game.lang is None and not (origin and origin.letter_rules()):
        terminal.notice("It was checked under the neutral letter rules; --lang chooses others.")
    raise typer.Exit(1)


def findings(solution: "sussed.Solution") -> Iterator[RenderableType]:
    position = solution.position
    words = _lists_of(solution) + _vocabulary_of(solution)
    where = terminal.plain(f"That is in {solution.mode} mode, {position.where}{words}.", "dim")
    if solution.wins:
        share = f"{solution.wins} of {amounts.games(count=solution.games)} ({solution.wins / solution.games:.1%})"
        ending = ", and no more: proven." if solution.proven else ". Stopped before it was proven that no more can."
        counting = " guesses, counting the rows played" if solution.rows else ""
        yield f"{share} can be won {solution.objective.replace(':', ' ')}{counting}{ending}"
        yield "With: " + (", then ".join(solution.fixed) or " ".join(solution.openers))
        yield where
    elif solution.tree is not None:
        yield from _tree_found(solution, solution.tree)
    elif not solution.proven:
        yield "Stopped before any strategy was found. Give it more time."
        if solution.objective == "mean" and solution.lower_bound is not None:
            yield f"None takes fewer than {solution.lower_bound} guesses in all."
    elif solution.wins == 0:
        yield "No game can be won by then."
    elif solution.games:
        start = f" that opens with {', then '.join(solution.fixed)}" if solution.fixed else ""
        yield f"No strategy{start} wins every game within {amounts.guesses(count=position.turns)}: proven."
        yield where
    else:
        yield "No listed answer fits."


def _tree_found(solution: "sussed.Solution", tree: "sussed.Tree") -> Iterator[RenderableType]:
    objective, fixed = solution.objective, ", then ".join(solution.fixed)
    found = figures(solution.games, tree.total, tree.worst)
    if objective == "weighted":
        found = f"weighted mean {solution.mean:.4f}; unweighted, {found}"
    yield terminal.plain(f"{fixed or solution.opener}: {found}.", "bold")

    openers = "openers" if len(solution.fixed) > 1 else "opener"
    scope = f"with the {openers} {fixed}{_lists_of(solution)}" if fixed else _scope_of(solution)
    if solution.proven:
        claim = f"Proven the shortest worst case {scope}" if objective == "worst" else f"Proven optimal {scope}"
    else:
        measure = {"worst": "worst case", "weighted": "weighted mean"}.get(objective, "total")
        least = solution.lower_bound or 0
        shown = f"{math.floor(least * 10_000) / 10_000:.4f}" if objective == "weighted" else least  # never rounded up
        claim = f"Stopped, so not proven. The least {measure} {scope} is at least {shown}"
    yield claim + ("; the rows already played are not counted." if solution.rows else ".")

    rules = _rules_of(solution) + _vocabulary_of(solution)
    yield terminal.plain(f"That is {rules}, with {_odds_of(solution)}.", "dim")
    yield views.histogram(Counter(map(len, tree.games())), solution.position.turns_left)
    if len(solution.top) > 1:
        for rank, (word, total) in enumerate(solution.top, 1):
            yield f"{rank:4}  {word}  {total}  {total / solution.games:.4f}"


def _odds_of(solution: "sussed.Solution") -> str:
    if solution.objective != "weighted" or not solution.position.problem.is_weighted:
        return "all answers equally likely"
    used = [f"the answers before {solution.date}"] if solution.date else []
    used += [amounts.past_answers(count=solution.past)] if solution.past else []
    marked_down = f", and {' and '.join(used)} marked down" if used else ""
    return f"each listed answer as likely as its weight says{marked_down}"


def _scope_of(result: "Searched") -> str:
    guesses = "familiar guesses" if result.vocabulary == "familiar" else "guesses"
    return f"over all {guesses}{_lists_of(result)}"


def _lists_of(result: "Searched") -> str:
    return f" on the word lists of sussed {result.edition}" if result.edition else ""


def _vocabulary_of(result: "Searched") -> str:
    return ", playing only familiar words and listed answers" if result.vocabulary == "familiar" else ""


def ranked_openers(found: "Openers") -> Iterator[RenderableType]:
    if found.openers:
        table = views.table("opener", *views.numeric("total", "mean", "behind"), "")
        also_shown = [found.best] if found.best and found.best not in found.openers else []
        for each in (*also_shown, *found.openers):
            table.add_row(terminal.plain(each.opener, "bold"), *_cells(each, found))
        yield table
    if not found.proven:
        yield "Each line is proven for its own opener, unless it says not. An opener that is not shown may be better."
    elif found.best:
        yield f"Proven: each total is the least after its opener, and the first is the least {_scope_of(found)}."
    else:
        yield f"Proven: no opener can win every game {_scope_of(found)}."
    rules = _rules_of(found)
    yield terminal.plain(f"That is {rules}, over {amounts.answers(count=found.games)} taken as equally likely.", "dim")


def _cells(each: "Rated", found: "Openers") -> tuple[str, str, str, str]:
    best = found.best.mean if found.best else None
    if each.mean is None or best is None:
        return "", "", "", "cannot win every game" if each.proven else "no strategy found yet"
    remark = "the best" if found.proven and each.mean == best else ""
    return str(each.total), f"{each.mean:.4f}", f"{each.mean - best:.4f}", remark if each.proven else "not proven"


def checked_file(verdict: "sussed.Verdict") -> Iterator[str]:
    yield from _valid_file(verdict) if verdict.valid else [f"Not valid: {verdict.fault}."]
    if edition := verdict.edition:
        yield f"That is on the word lists of sussed {edition}, which the file was made for, and not on today's."
    if verdict.former_rules:
        yield "That release also made other tiles of these words."


def _valid_file(verdict: "sussed.Verdict") -> Iterator[str]:
    if tree := verdict.tree:
        games = sum(1 for _ in tree.games())
        yield f"Valid in {verdict.mode} mode: {figures(games, tree.total, tree.worst)}."
    rules = _rules_of(verdict)
    start = f" that opens with {verdict.opener}" if verdict.opener else ""
    if verdict.no_tree:
        yield f"The proof holds: no tree{start} wins every game {rules}."
    elif verdict.optimal:
        yield f"The proof holds: no tree{start} has a smaller total {rules}."
    else:
        yield f"It wins every game {rules}."


def figures(games: int, total: int, worst: int) -> str:
    guesses = "guess" if total == 1 else "guesses"
    return f"{total} {guesses} over {amounts.games(count=games)}, mean {total / games:.4f}, worst {worst}"


def _rules_of(result: "Searched | sussed.Verdict") -> str:
    """What a claim holds for, to end its sentence."""
    limit = f"within {amounts.guesses(count=result.turns)}" if result.turns else "with no limit"
    start = "after " + " ".join(map(str, result.rows)) if result.rows else "from the start"
    return f"in {result.mode} mode, {limit}, {start}" + (f", {result.given}" if result.given else "")
