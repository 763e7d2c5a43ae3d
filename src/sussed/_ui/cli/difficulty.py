"""The command that rates answers for those who make puzzles, and its views."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType
from rich.table import Column, Table

from sussed._errors import counted
from sussed._ui.cli import terminal
from sussed._ui.cli.options import GameOptions, Seed, StrategyName, notice_unused_seed
from sussed._ui.cli.terminal import plain

if TYPE_CHECKING:
    from sussed._analysis.difficulty import Difficulty

_SHOWN = 20  # answers of a whole list, and traps, unless --top says otherwise


def difficulty(
    game: GameOptions,
    named: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="The words to rate. Default: every answer.")
    ] = None,
    strategy: StrategyName = "best",
    opener: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="An opener to play; repeat it. Default: the best five.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"Only the hardest. Default: {_SHOWN}, or all with --json.")
    ] = None,
    seed: Seed = None,
) -> None:
    """How hard each answer is over several good openers, and the list's traps."""
    from sussed._service import comparing
    from sussed._ui.plugins import load_strategy

    notice_unused_seed(seed, strategy)
    if top is None and not named and not game.json:
        top = _SHOWN
    service, request = game.service(), game.request()
    with terminal.progress_bar(strategy) as watch:
        watched = replace(service, watch=watch)
        found = comparing.difficulty(watched, request, named, load_strategy(strategy), opener, top, seed or 0)
    found = replace(found, strategy=strategy)  # a user's own is called as it was typed
    if game.json:
        terminal.show_json(found.to_dict())
    else:
        terminal.show(*_answers_view(found), "", *_traps_view(found, top or _SHOWN, of_named=bool(named)))


def _answers_view(found: "Difficulty") -> Iterator[RenderableType]:
    limit = f"within {counted(found.turns, 'guess')}" if found.turns else "with no limit"
    yield f"Played by {found.strategy} in {found.mode} mode, {limit}, from each of: {' '.join(found.openers)}"
    figures = (Column(name, justify="right") for name in ("guesses", "lost"))
    table = Table("answer", *figures, "by opener", "traps", box=None, header_style="dim")
    for each in found.answers:
        lost = plain(f"{each.lost} of {len(found.openers)}", "red") if each.lost else "0"
        by_opener = " ".join(map(str, each.by_opener))
        table.add_row(plain(each.word, "bold"), f"{each.guesses:.2f}", lost, by_opener, plain(" ".join(each.traps)))
    yield table
    if len(found.answers) < found.rated:
        yield plain(f"The hardest {len(found.answers):,} of {found.rated:,} answers; --top shows more.", "dim")


def _traps_view(found: "Difficulty", most: int, *, of_named: bool) -> Iterator[RenderableType]:
    if not found.traps:
        yield "No word named is in a trap of listed answers." if of_named else "The list has no traps."
        return
    yield f"{counted(len(found.traps), 'trap')}, of words one tile apart and too many to try one by one:"
    for trap in found.traps[:most]:
        yield plain(f" {trap.pattern}", "bold") + plain(f"  {len(trap.words)}: {' '.join(trap.words)}")
    if len(found.traps) > most:
        yield plain(f"The largest {most:,} are shown; --top shows more.", "dim")
