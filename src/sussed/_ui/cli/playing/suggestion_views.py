"""A table of suggestions, with only the columns that explain its order."""

import itertools
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from sussed._errors import counted, percent
from sussed._ui.cli.terminal import plain

if TYPE_CHECKING:
    from sussed._advice.protocol import Suggestion

_NOTABLE_RISK = 0.001


def suggestion_table(
    suggestions: Sequence["Suggestion"], measure: str, *, first: int | None = 1, trapped: Collection[str] = ()
) -> Iterator[Text]:
    """Numbered from `first`, if that is given. It is lined up here, as Rich takes seconds over thousands of rows."""
    numbers = [""] * len(suggestions) if first is None else _numbers(suggestions, first)
    columns = {
        "": numbers,
        "word": [plain(each.word).plain for each in suggestions],
        measure: list(map(score_text, suggestions)),
        "chance": [percent(each.chance) if each.chance else "" for each in suggestions],
        "worst": [f"{each.worst:,}" for each in suggestions],
    }
    if not any(columns[measure]):
        del columns[measure]
    if _risk_matters(suggestions):
        columns["risk of losing"] = list(map(_risk_text, suggestions))
    header, *rows = zip(*(_lined_up(name, cells) for name, cells in columns.items()), strict=True)

    yield Text("".join(header), "dim")
    styles = [{"word": "bold", "chance": "cyan"}.get(name, "") for name in columns]
    for cells, each in zip(rows, suggestions, strict=True):
        line = Text.assemble(*zip(cells, styles, strict=True))
        marks = {
            ("proven best", "green"): each.proven,
            ("rare", "magenta"): each.rare,
            ("in the trap", "yellow"): each.word in trapped,
        }
        notes = [Text(*mark) for mark, applies in marks.items() if applies]
        yield line + " " + Text(", ").join(notes) if notes else line
    if any(number.endswith("=") for number in numbers):
        yield Text("  = as good as the word above", "dim")
    for claim in dict.fromkeys(each.scope.summary for each in suggestions if each.scope):
        yield Text(claim, "dim")


def score_text(suggestion: "Suggestion") -> str:
    if suggestion.score is None:
        return ""
    digits = 0 if isinstance(suggestion.score, int) else 4
    return f"about {suggestion.score:.2f}" if suggestion.estimated else f"{suggestion.score:.{digits}f}"


def _numbers(suggestions: Sequence["Suggestion"], first: int) -> list[str]:
    """Each word keeps a number of its own, by which a player can choose it."""
    numbered = enumerate(suggestions, first)
    return [f"{number:>2}{'=' if (each.rank or number) < number else ' '}" for number, each in numbered]


def _lined_up(name: str, cells: list[str]) -> list[str]:
    """A column, from its header down."""
    width = max(map(cell_len, [name, *cells]))
    gaps = [(cell, " " * (width - cell_len(cell))) for cell in [name, *cells]]
    if not name:
        return [f" {gap}{cell}" for cell, gap in gaps]
    return [f" {cell}{gap} " if name == "word" else f" {gap}{cell} " for cell, gap in gaps]


def _risk_matters(suggestions: Sequence["Suggestion"]) -> bool:
    """It does if it is more than slight, or if it tells apart two words that the score alone would not put in order."""
    if any((each.risk or 0) >= _NOTABLE_RISK for each in suggestions):
        return True
    return any(
        above.losses != below.losses and round(above.score or 0, 2) >= round(below.score or 0, 2)
        for above, below in itertools.pairwise(suggestions)
        if above.losses is not None and below.losses is not None
    )


def _risk_text(suggestion: "Suggestion") -> str:
    if not suggestion.risk and not suggestion.losses:
        return "?" if suggestion.risk is None else "none"
    words = f" ({counted(suggestion.losses, 'word')})" if suggestion.losses else ""
    return f"{percent(suggestion.risk or 1e-9)}{words}"
