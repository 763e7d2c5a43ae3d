"""The researcher's commands: solve and check."""

import dataclasses
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError, counted
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Opener, Rows, parse_size


def solve(
    game: Game,
    rows: Rows = None,
    opener: Opener = None,
    objective: Annotated[
        str, typer.Option(metavar="GOAL", help="mean, or within:N for the most games won by guess N.")
    ] = "mean",
    tree: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the strategy tree.")] = None,
    tree_format: Annotated[
        str | None,
        typer.Option(
            metavar="FORM", help="json, lines or indented. Default: lines for .csv, indented for .txt, else json."
        ),
    ] = None,
    memory: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Cap the cache, as in 500MB. Default: 1GB.")
    ] = None,
) -> None:
    """The optimal strategy: the fewest guesses over all answers, proven."""
    from sussed._game.treefile import form_for

    position = game.position(rows, [opener])
    if tree is not None and objective.startswith("within"):
        raise InputError("within:N gives openers and no tree; `sussed table` shows second guesses")
    game.require_output(tree)
    form_for(tree or "", tree_format)
    with terminal.progress_bar("Searching") as watch:
        solution = sussed.solve(
            position,
            opener=opener,
            objective=objective,
            threads=game.threads,
            memory=parse_size(memory),
            progress=watch,
        )

    if game.json:
        keys = ("opener", "games", "total", "mean", "worst", "proven", "lower_bound", "wins", "openers")
        terminal.show_json({key: getattr(solution, key) for key in keys})
    elif solution.wins:
        share = f"{solution.wins} of {counted(solution.games, 'game')} ({solution.wins / solution.games:.1%})"
        terminal.show(
            f"{share} can be won {objective.replace(':', ' ')}, and no more: proven.",
            "With: " + " ".join(solution.openers),
        )
    elif solution.wins == 0:
        terminal.show("No game can be won by then.")
    elif solution.tree is None:
        start = f" that opens with {solution.opener}" if opener else ""
        limit = counted(position.turns, "guess")
        terminal.show(
            f"No strategy{start} wins every game within {limit}: proven."
            if solution.games
            else "No listed answer fits."
        )
    else:
        scope = f"with the opener {solution.opener}" if opener else "over all guesses"
        terminal.show(
            terminal.plain(
                f"{solution.opener}: {views.figures(solution.games, solution.tree.total, solution.tree.worst)}.", "bold"
            ),
            f"Proven optimal {scope}" + ("; the rows already played are not counted." if rows else "."),
            views.histogram(Counter(map(len, solution.tree.games())), position.turns_left),
        )
    if solution.tree is None and not solution.wins:
        raise typer.Exit(1)
    if tree is not None:
        solution.save(tree, tree_format)


def check(game: Game, file: Annotated[Path, typer.Argument(metavar="FILE")], rows: Rows = None) -> None:
    """Replay a tree under the rules, without the search code, and name the first fault."""
    from sussed._analysis.check import replay
    from sussed._game.treefile import read_tree

    saved = read_tree(file)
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
    verdict = replay(position, saved.records)

    if game.json:
        terminal.show_json({key: getattr(verdict, key) for key in ("valid", "total", "worst", "optimal", "fault")})
    elif verdict.tree:
        figures = views.figures(len(position.candidates), verdict.tree.total, verdict.tree.worst)
        terminal.show(f"Valid in {position.mode} mode: {figures}.")
    else:
        terminal.show(f"Not valid: {verdict.fault}.")
        if not origin and game.lang is None and not game.own_lists:
            terminal.notice("It was checked against today's lists; --lang or --words chooses others.")
    if not verdict.valid:
        raise typer.Exit(1)
