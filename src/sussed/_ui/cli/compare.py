"""The commands that show how strategies play: evaluate and table."""

import time
from pathlib import Path
from typing import Annotated

import typer

import sussed
from sussed._errors import InputError, counted, quote
from sussed._extras import require_extra
from sussed._files import spreadsheet_text, write_file
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import STRATEGY_HELP, Game, Opener, Seed, StrategyName, warn_of_skipped


def evaluate(
    game: Game,
    strategy: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=f"{STRATEGY_HELP} Give several, or all, to compare them.")
    ] = None,
    opener: Opener = None,
    targets: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these words instead of the answers.")
    ] = None,
    sample: Annotated[int | None, typer.Option(metavar="N", min=1, help="Play only a random sample.")] = None,
    seed: Seed = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the distributions, as PNG or SVG.")] = None,
    games: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every game, as CSV.")] = None,
) -> None:
    """Play strategies against every answer, and compare them."""
    from sussed._advice.suggest import BUILTINS, find_strategy
    from sussed._ui.plugins import load_strategy
    from sussed._ui.results import evaluation_json

    names = [each for name in strategy or ["best"] for each in (BUILTINS if name == "all" else [name])]
    strategies = {name: load_strategy(name) for name in names}
    for each in strategies.values():
        find_strategy(each, game.threads)  # a bad name is refused before any work
    if plot is not None:
        if plot.suffix.lower() not in (".png", ".svg"):
            raise InputError(f"--plot writes .png or .svg, not {quote(plot.name)}")
        require_extra("plot", "--plot")
    game.require_output(plot, targets)
    game.require_output(games, targets)
    position = game.all_boards(typed=[opener])
    secrets, unknown = (None, []) if targets is None else _targets(targets, game, position.lexicon)

    results, seconds = {}, {}
    for name, play in strategies.items():
        started = time.perf_counter()
        with terminal.progress_bar(name) as watch:
            results[name] = sussed.evaluate(
                position,
                play,
                opener=opener,
                targets=secrets,
                sample=sample,
                seed=seed or 0,
                threads=game.threads,
                progress=watch,
            )
        seconds[name] = round(time.perf_counter() - started, 2)

    if games is not None:
        played = [
            [name, answer, str(len(game)), *game] for name in results for answer, game in results[name].played.items()
        ]
        write_file(games, "\ufeff" + spreadsheet_text([["strategy", "answer", "guesses", "words"], *played]))
    if plot is not None:
        from sussed._ui.plot import save_plot

        save_plot(results, position.turns_left, plot)
    if game.json:
        reports = [evaluation_json(name, results[name], seconds[name]) | {"unknown": unknown} for name in results]
        terminal.show_json(reports[0] if len(names) == 1 else {"results": reports})
    elif len(results) > 1:
        terminal.show(views.comparison(results, seconds))
    else:
        [(name, result)] = results.items()
        error = "" if result.standard_error is None else f" The mean's standard error is {result.standard_error:.4f}."
        summary = f"{name}: {views.figures(result.games, result.total, result.worst)}, {result.lost:,} lost.{error}"
        terminal.show(terminal.plain(summary, "bold"), views.histogram(result.histogram, position.turns_left))


def table(
    game: Game,
    opener: Annotated[str, typer.Argument(metavar="OPENER")],
    strategy: StrategyName = "best",
    tsv: Annotated[bool, typer.Option("--tsv", metavar=" ", help="Print tab-separated values.")] = False,
) -> None:
    """The second guess for each colouring of an opener."""
    from sussed._analysis.second_guess import second_guesses
    from sussed._ui.plugins import load_strategy

    position = game.position(typed=[opener])
    with terminal.progress_bar(strategy) as watch:
        replies = second_guesses(position, opener, load_strategy(strategy), game.threads, watch)
    if game.json:
        terminal.show_json({"opener": position.lexicon._spell(opener), "rows": [reply._asdict() for reply in replies]})
    elif tsv:
        terminal.show_raw(spreadsheet_text([("colours", "guess"), *(reply[:2] for reply in replies)], "\t"))
    else:
        terminal.show(
            *(f"{views.squares(each.colours, position)} {each.guess}  ({each.candidates:,})" for each in replies)
        )


def _targets(path: Path, game: Game, lexicon: "sussed.Lexicon") -> tuple[list[str], list[str]]:
    """The file's words that the lexicon holds, and those that it does not, which no strategy could find."""
    from sussed._words.reader import read_list

    words, skipped = read_list(path, lexicon._rules, encoding=game.encoding, column=game.column).of_length(
        lexicon.length
    )
    unknown = [word for word in words if word not in lexicon]
    warn_of_skipped(skipped)
    if unknown:
        terminal.notice(
            f"Left out {counted(len(unknown), 'target')} not in the word list, such as {quote(unknown[0])}."
        )
    return [word for word in words if word in lexicon], unknown
