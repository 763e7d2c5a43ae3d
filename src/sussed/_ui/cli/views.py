"""The pieces that the results of several commands are drawn with."""

import math
from collections.abc import Mapping

from rich.table import Column, Table
from rich.text import Text

from sussed._sentences import number, terminal as say
from sussed._ui.cli.terminal import locale_is_unicode

MODE_NOTES = {"normal": say.in_normal_mode, "hard": say.in_hard_mode, "strict": say.in_strict_mode}

_BAR_WIDTH = 40


def table(*columns: str | Column) -> Table:
    return Table(*columns, box=None, header_style="dim")


def numeric(*headings: str) -> list[Column]:
    return [Column(heading, justify="right") for heading in headings]


def histogram(counts: Mapping[int, int], limit: int | None) -> Table:
    """Games by number of guesses."""
    bars = table(*numeric(say.guesses_heading(), say.games_heading()), "")
    block = "█" if locale_is_unicode() else "#"
    for guesses in range(1, max(counts) + 1):
        games, lost = counts.get(guesses, 0), limit is not None and guesses > limit
        bar = block * math.ceil(games * _BAR_WIDTH / max(counts.values()))
        label = " lost" if lost and games else ""  # only researchers' reports have a limit
        bars.add_row(number(guesses), number(games), Text(bar + label, "red" if lost else "green"))
    return bars
