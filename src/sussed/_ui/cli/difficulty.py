"""The command that rates answers for those who make puzzles, and its views."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from rich.console import RenderableType

from sussed._sentences import terminal as say
from sussed._ui.cli import views
from sussed._ui.cli.options import GameOptions, Seed, StrategyName, argument, option, strategy_named
from sussed._ui.cli.terminal import plain, progress_bar

if TYPE_CHECKING:
    from sussed._analysis.difficulty import Difficulty

_SHOWN = 20  # answers of a whole list, and traps, unless --top says otherwise


def difficulty(
    game: GameOptions,
    named: Annotated[list[str] | None, argument("[WORD]...", "The words to rate. Default: every answer.")] = None,
    strategy: StrategyName = "best",
    opener: Annotated[list[str] | None, option("WORD", "An opener to play; repeat it. Default: the best five.")] = None,
    top: Annotated[int | None, option("N", f"Only the hardest. Default: {_SHOWN}, or all with --json.", min=1)] = None,
    seed: Seed = None,
) -> None:
    """How hard each answer is over several good openers, and the list's traps."""
    from sussed._service import comparing

    if top is None and not named and not game.json:
        top = _SHOWN
    options = {"strategy": strategy_named(strategy, seed), "top": top, "seed": seed or 0}
    with progress_bar(strategy) as watch:
        service = replace(game.service(), watch=watch)
        found = comparing.difficulty(service, game.request(), named or (), opener or (), **options)
    found = replace(found, strategy=strategy)  # a user's own is called as it was typed
    game.show(found, [*_answers_view(found), "", *_traps_view(found, top or _SHOWN, of_named=bool(named))])


def _answers_view(found: "Difficulty") -> Iterator[RenderableType]:
    yield say.played_from(strategy=found.strategy, openers=" ".join(found.openers))
    yield f"{views.MODE_NOTES[found.mode]()} {say.limit(count=found.turns) if found.turns else say.no_limit()}"
    figures = views.numeric(say.guesses_heading(), say.losses_heading())
    table = views.table(say.answer_heading(), *figures, say.by_opener_heading(), say.traps_heading())
    for each in found.answers:
        lost = plain(f"{each.lost}/{len(found.openers)}", "red") if each.lost else "0"
        by_opener = " ".join(map(str, each.by_opener))
        table.add_row(plain(each.word, "bold"), f"{each.guesses:.2f}", lost, by_opener, plain(" ".join(each.traps)))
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
