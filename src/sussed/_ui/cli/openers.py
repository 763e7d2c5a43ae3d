"""The command that ranks openers, and its view."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType
from rich.table import Column, Table

from sussed._errors import counted
from sussed._ui.cli import terminal, views
from sussed._ui.cli.options import GameOptions, parse_size
from sussed._ui.cli.research import Checkpoint, Memory, Scheduler, Seconds, notice_unweighted, stopped_by_ctrl_c
from sussed._ui.cli.research_views import scope_of
from sussed._ui.cli.terminal import plain

if TYPE_CHECKING:
    from sussed._analysis.openers import Opener, Openers

_TOP = 10


def openers(
    game: GameOptions,
    named: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="The openers to rate. Default: the best.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"With no word, prove the N best. Default: {_TOP}.")
    ] = None,
    seconds: Seconds = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    memory: Memory = None,
) -> None:
    """How good an opener is with perfect play after it, beside the best one."""
    from sussed._service import research

    notice_unweighted(game, "openers takes all answers as equally likely")
    if named and top is not None:
        terminal.not_used("--top", "the openers are named")
    with terminal.progress_bar("Searching") as bar, stopped_by_ctrl_c(bar) as (stop, watch):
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
    if game.json:
        terminal.show_json(found.to_dict())
    else:
        terminal.show(*_view(found))
    if all(each.total is None for each in found.openers):
        raise typer.Exit(1)


def _view(found: "Openers") -> Iterator[RenderableType]:
    if found.openers:
        figures = (Column(name, justify="right") for name in ("total", "mean", "behind"))
        table = Table("opener", *figures, "", box=None, header_style="dim")
        also_shown = [found.best] if found.best and found.best not in found.openers else []
        for each in (*also_shown, *found.openers):
            table.add_row(plain(each.opener, "bold"), *_cells(each, found))
        yield table
    if not found.proven:
        yield "Each line is proven for its own opener, unless it says not. An opener that is not shown may be better."
    elif found.best:
        yield f"Proven: each total is the least after its opener, and the first is the least {scope_of(found)}."
    else:
        yield f"Proven: no opener can win every game {scope_of(found)}."
    rules = views.rules(found.mode, found.turns, found.rows, found.given)
    yield plain(f"That is {rules}, over {counted(found.games, 'answer')} taken as equally likely.", "dim")


def _cells(each: "Opener", found: "Openers") -> tuple[str, str, str, str]:
    best = found.best.mean if found.best else None
    if each.mean is None or best is None:
        return "", "", "", "cannot win every game" if each.proven else "no strategy found yet"
    remark = "not proven" if not each.proven else "the best" if found.proven and each.mean == best else ""
    return str(each.total), f"{each.mean:.4f}", f"{each.mean - best:.4f}", remark
