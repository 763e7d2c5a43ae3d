"""The commands that show how strategies play: evaluate and table for researchers, and difficulty for puzzle makers."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rich.console import RenderableType
from rich.table import Table

import sussed
from sussed._errors import InputError, quote, require_extra
from sussed._files import is_standard_output, write_file
from sussed._sentences import number, terminal as say
from sussed._spreadsheet import spreadsheet_text
from sussed._ui.cli import options, research, terminal, views
from sussed._ui.cli.options import STRATEGY_HELP, GameOptions, Seed, StrategyName, argument, option, strategy_named
from sussed._ui.cli.terminal import plain

if TYPE_CHECKING:
    from sussed._analysis.difficulty import Difficulty

_SHOWN = 20  # answers of a whole list, and traps, unless --top says otherwise
_FAMILIARITY_MARKS = {
    "common": say.common_mark,
    "known": say.known_mark,
    "uncommon": say.uncommon_mark,
    "rare": say.rare_mark,
    "impolite": say.impolite_mark,
    "offensive": say.offensive_mark,
}


def evaluate(
    game: GameOptions,
    strategy: Annotated[list[str] | None, option("NAME", f"{STRATEGY_HELP} Give several, or all, to compare.")] = None,
    opener: Annotated[str | None, option("WORD", "Fix the first guess, or several as in parse,clint.")] = None,
    targets: Annotated[Path | None, option("FILE", "Play these words instead of the answers.")] = None,
    sample: Annotated[int | None, option("N", "Play only a random sample.", min=1)] = None,
    seed: Seed = None,
    plot: Annotated[Path | None, option("FILE", "Draw the distributions, as PNG or SVG.")] = None,
    games: Annotated[Path | None, option("FILE", "Write every game, as CSV.")] = None,
) -> None:
    """Play strategies against every answer, and compare them."""
    from sussed._advice.strategies import strategies
    from sussed._service import comparing
    from sussed._ui.cli.sources import read_words

    names = [each for name in strategy or ["best"] for each in (strategies() if name == "all" else [name])]
    by_name = {name: strategy_named(name) for name in names}
    if plot is not None:
        if plot.suffix.lower() not in (".png", ".svg"):
            raise InputError(f"--plot writes .png or .svg, not {quote(plot.name)}", "bad_argument", option="plot")
        require_extra("plot", "--plot")
    if seed is not None and sample is None and (game.boards or 1) == 1 and "random" not in names:
        terminal.not_used("--seed", "without --sample, every answer is played")
    service = game.service()
    start = replace(service, notice=lambda _: None).game([opener])  # the evaluation gives any notice
    words = None if targets is None else read_words(targets, game, start.lexicon)
    with terminal.progress_bar(names[0] if len(by_name) == 1 else "Comparing") as watch:
        service = replace(service, watch=watch)
        found = comparing.evaluate(service, by_name, opener, words, sample=sample, seed=seed or 0)
    results = found.results if isinstance(found, comparing.Evaluations) else [found]

    if games is not None:
        _save_games(results, games)
    if plot is not None:
        from sussed._ui.plot import save_plot

        save_plot({result.strategy: result for result in results}, start.turns_left, plot)
    view = [_comparison(results)] if len(results) > 1 else _evaluation_view(results[0], start.turns_left)
    game.show(results[0] if len(names) == 1 else found, view)


def _evaluation_view(result: "sussed.Evaluation", limit: int | None) -> Iterator[RenderableType]:
    figures = research.figures(result.games, result.total, result.worst)
    error = "" if result.standard_error is None else f" The mean's standard error is {result.standard_error:.4f}."
    yield plain(f"{result.strategy}: {figures}, {result.lost:,} lost.{error}", "bold")
    yield views.histogram(result.histogram, limit)


def _comparison(results: list["sussed.Evaluation"]) -> Table:
    """Strategies side by side, the least mean first."""
    grid = views.table("strategy", "opens", *views.numeric("total", "mean", "worst", "lost", "within 3", "seconds"))
    for result in sorted(results, key=lambda result: result.total):
        mean = f"{result.mean:.4f}" + ("" if result.standard_error is None else f" ±{result.standard_error:.3f}")
        cells = (result.total, mean, result.worst, result.lost, result.within_three, f"{result.seconds:.1f}")
        grid.add_row(plain(result.strategy, "bold"), plain(result.opener or "any"), *map(str, cells))
    return grid


def table(
    game: GameOptions,
    opener: Annotated[str, argument("OPENER")],
    strategy: StrategyName = "best",
    tsv: Annotated[bool, options.switch("--tsv", "Print tab-separated values.")] = False,
    seed: Seed = None,
) -> None:
    """The second guess for each colouring of an opener."""
    from sussed._game.share import SQUARES
    from sussed._service import comparing

    player = strategy_named(strategy, seed)
    if tsv and game.json:
        terminal.not_used("--tsv", "--json is printed instead")
    service = game.service()
    with terminal.progress_bar(strategy) as watch:
        result = comparing.table(replace(service, watch=watch), opener, strategy=player, seed=seed)
    if game.json:
        terminal.show_json(result.to_dict())
    elif tsv:
        rows = [(row.colours, row.guess) for row in result.rows]
        print(spreadsheet_text([("colours", "guess"), *rows], "\t"), end="", flush=True)
    else:
        step = -1 if service.lexicon([opener]).words.right_to_left else 1
        has_squares = not terminal.console().options.ascii_only
        for row in result.rows:
            colours = row.colours.translate(SQUARES)[::step] if has_squares else row.colours
            terminal.show(f"{colours} {row.guess}  ({row.candidates:,})")


def _save_games(results: list["sussed.Evaluation"], path: Path) -> None:
    """A row for each game and a column for each guess."""
    longest = max(result.worst for result in results)
    rows = [["strategy", "answer", "guesses", *(f"guess {number}" for number in range(1, longest + 1))]]
    for result in results:
        for answer, guesses in result.played.items():
            padding = [""] * (longest - len(guesses))
            rows.append([result.strategy, answer, str(len(guesses)), *guesses, *padding])
    _save_csv(rows, path)


def _save_csv(rows: list[list[str]], path: Path) -> None:
    """The byte-order mark tells Excel that it is UTF-8."""
    write_file(path, ("" if is_standard_output(path) else "\ufeff") + spreadsheet_text(rows))
    if path.suffix.lower() not in ("", ".csv"):
        terminal.notice(say.holds_csv(file=path))


def difficulty(
    game: GameOptions,
    named: Annotated[list[str] | None, argument("[WORD]...", "The words to rate. Default: every answer.")] = None,
    strategy: StrategyName = "best",
    opener: Annotated[list[str] | None, option("WORD", "An opener to play; repeat it. Default: the best five.")] = None,
    top: Annotated[
        int | None, option("N", f"Only the hardest. Default: {_SHOWN}, but all in JSON and CSV.", min=1)
    ] = None,
    seed: Seed = None,
    csv: Annotated[Path | None, option("FILE", "Write the answers, as CSV; - is standard output.")] = None,
) -> None:
    """How hard each answer is over several good openers, and the list's traps."""
    from sussed._service import comparing

    chosen = {"strategy": strategy_named(strategy, seed), "top": top, "seed": seed or 0}
    with terminal.progress_bar(strategy) as watch:
        found = comparing.difficulty(replace(game.service(), watch=watch), named or (), opener or (), **chosen)
    found = replace(found, strategy=strategy)  # a user's own is called as it was typed
    if csv is not None:
        _save_answers(found, csv)
    shown = found if top or named else replace(found, answers=found.answers[:_SHOWN])
    game.show(found, [*_answers_view(shown), "", *_traps_view(found, top or _SHOWN, of_named=bool(named))])


def _save_answers(found: "Difficulty", path: Path) -> None:
    """A row for each answer, and a column for each opener."""
    familiarity = ["familiarity"] if found.answers[0].familiarity else []
    rows = [["answer", *familiarity, "guesses", "lost", *(f"after {opener}" for opener in found.openers), "traps"]]
    for each in found.answers:
        familiarity = [each.familiarity] if each.familiarity else []
        figures = [f"{each.guesses:.2f}", str(each.lost), *map(str, each.by_opener)]
        rows.append([each.word, *familiarity, *figures, " ".join(each.traps)])
    _save_csv(rows, path)


def _answers_view(found: "Difficulty") -> Iterator[RenderableType]:
    yield say.played_from(strategy=found.strategy, openers=" ".join(found.openers))
    yield f"{views.MODE_NOTES[found.mode]()} {say.limit(count=found.turns) if found.turns else say.no_limit()}"
    familiarity = [say.familiarity_heading()] if found.answers[0].familiarity else []
    figures = views.numeric(say.guesses_heading(), say.losses_heading())
    table = views.table(say.answer_heading(), *familiarity, *figures, say.by_opener_heading(), say.traps_heading())
    for each in found.answers:
        familiarity = [_FAMILIARITY_MARKS[each.familiarity]()] if each.familiarity else []
        lost = plain(f"{each.lost}/{len(found.openers)}", "red") if each.lost else "0"
        by_opener, traps = " ".join(map(str, each.by_opener)), plain(" ".join(each.traps))
        table.add_row(plain(each.word, "bold"), *familiarity, number(each.guesses, 2), lost, by_opener, traps)
    yield table
    if len(found.answers) < found.rated:
        yield plain(say.hardest_shown(shown=len(found.answers), count=found.rated, option="--top"), "dim")


def _traps_view(found: "Difficulty", most: int, *, of_named: bool) -> Iterator[RenderableType]:
    if not found.traps:
        yield say.none_trapped() if of_named else say.no_traps()
        return
    yield say.traps(count=len(found.traps))
    for trap in found.traps[:most]:
        yield plain(f" {trap.pattern}", "bold") + plain(f"  {len(trap.words)}: {' '.join(trap.words)}")
    if len(found.traps) > most:
        yield plain(say.largest_shown(count=most, option="--top"), "dim")
