"""The researcher's commands: solve, evaluate and check."""

import dataclasses
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError, counted, quote
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import Game, Opener, Rows, StrategyName, parse_size, warn_of_skipped


def solve(
    game: Game,
    rows: Rows = None,
    opener: Opener = None,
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
    game.require_output(tree)
    form_for(tree or "", tree_format)
    with terminal.progress_bar("Searching") as watch:
        solution = sussed.solve(
            position, opener=opener, threads=game.threads, memory=parse_size(memory), progress=watch
        )

    if game.json:
        keys = ("opener", "games", "total", "mean", "worst", "proven", "lower_bound")
        terminal.show_json({key: getattr(solution, key) for key in keys})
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
                f"{solution.opener}: {_figures(solution.games, solution.tree.total, solution.tree.worst)}.", "bold"
            ),
            f"Proven optimal {scope}" + ("; the rows already played are not counted." if rows else "."),
            views.histogram(Counter(map(len, solution.tree.games())), position.turns_left),
        )
    if solution.tree is None:
        raise typer.Exit(1)
    if tree is not None:
        solution.save(tree, tree_format)


def evaluate(
    game: Game,
    strategy: StrategyName = "best",
    opener: Opener = None,
    targets: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these words instead of the answers.")
    ] = None,
) -> None:
    """Play a strategy against every answer."""
    position = game.position(typed=[opener])
    secrets, unknown = (None, []) if targets is None else _targets(targets, game, position.lexicon)
    with terminal.progress_bar("Playing") as watch:
        result = sussed.evaluate(
            position, strategy, opener=opener, targets=secrets, threads=game.threads, progress=watch
        )
    if game.json:
        keys = ("games", "total", "mean", "worst", "lost", "histogram")
        terminal.show_json({"strategy": strategy, **{key: getattr(result, key) for key in keys}, "unknown": unknown})
    else:
        terminal.show(
            terminal.plain(
                f"{strategy}: {_figures(result.games, result.total, result.worst)}, {result.lost:,} lost.", "bold"
            ),
            views.histogram(result.histogram, position.turns_left),
        )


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
        figures = _figures(len(position.candidates), verdict.tree.total, verdict.tree.worst)
        terminal.show(f"Valid in {position.mode} mode: {figures}.")
    else:
        terminal.show(f"Not valid: {verdict.fault}.")
        if not origin and game.lang is None and not game.own_lists:
            terminal.notice("It was checked against today's lists; --lang or --words chooses others.")
    if not verdict.valid:
        raise typer.Exit(1)


def _figures(games: int, total: int, worst: int) -> str:
    guesses = "guess" if total == 1 else "guesses"
    return f"{total} {guesses} over {counted(games, 'game')}, mean {total / games:.4f}, worst {worst}"


def _targets(path: Path, game: Game, lexicon: "sussed.Lexicon") -> tuple[list[str], list[str]]:
    """The file's words that the lexicon holds, and those that it does not, which no strategy could find."""
    from sussed._words.reader import read_list

    listed = read_list(path, lexicon._rules, encoding=game.encoding, column=game.column)
    spelled, skipped = listed.of_length(lexicon.length)
    unknown = [word for word in spelled if word not in lexicon]
    warn_of_skipped(skipped)
    if unknown:
        terminal.notice(
            f"Left out {counted(len(unknown), 'target')} not in the word list, such as {quote(unknown[0])}."
        )
    return [word for word in spelled if word in lexicon], unknown
