"""A review and a player's history, drawn for a terminal."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._errors import counted, percent
from sussed._ui.cli.terminal import console, plain
from sussed._ui.cli.views import board, histogram

if TYPE_CHECKING:
    from sussed._analysis.grades import Grade, Review
    from sussed._session.history import FinishedGame, History

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")
_GAMES_SHOWN = 10


def review_view(review: "Review") -> Iterator[RenderableType]:
    yield from (plain(note, "yellow") for note in review.notes)
    yield plain(f"{review.summary}\n", "bold")
    yield from _grades(review)
    estimates = "" if all(row.exact for row in review.rows) else " A ~ marks an estimate."
    yield plain(f"\n'lost' is expected guesses, against the best word.{estimates}\n", "dim")
    for number, row in enumerate(review.rows, 1):
        yield f"{number}. {row.remark}"
        if row.words:
            yield plain(f"   Left: {' '.join(row.words)}", "dim")
    if review.bot:
        yield ""
        yield from _beside_the_bot(review)
    yield ""
    yield review.share.translate(_IN_ASCII) if console().options.ascii_only else review.share


def history_view(history: "History") -> Iterator[RenderableType]:
    if not history.games:
        yield "No finished games to show. Those that you finish in the assistant or in `sussed play` are kept."
        return
    figures = [f"{counted(history.games, 'game')}", f"{history.won:,} won", f"streak {history.streak:,}"]
    figures += [] if history.mean is None else [f"mean {history.mean:.2f}"]
    figures += [] if history.skill is None else [f"skill {history.skill}"]
    yield plain(", ".join(figures) + ".", "bold")
    if history.won:
        yield histogram(Counter(len(game.rows) for game in history.played if game.won), None)
    table = Table("day", "game", "result", Column("skill", justify="right"), "guesses", box=None, header_style="dim")
    for game in history.played[-_GAMES_SHOWN:]:
        result = f"{len(game.rows) if game.won else 'X'}/{game.turns or '-'}"
        skill, guesses = "" if game.skill is None else str(game.skill), " ".join(row.guess for row in game.rows)
        table.add_row(*map(plain, (game.ended[:10], _kind_of(game), result, skill, guesses)))
    yield ""
    yield table


def _kind_of(game: "FinishedGame") -> str:
    name, boards = game.lang or "own list", game.rows[0].colours.count(",") + 1
    if game.mode != "normal":
        return f"{name}, {game.mode}"
    return f"{name}, {boards} boards" if boards > 1 else name


def _grades(review: "Review") -> Iterator[RenderableType]:
    """Each row's figures stand beside its tiles if there is room, and otherwise in a table below the board."""
    drawn = board([(row.guess, row.colours) for row in review.rows], review.position.lexicon.letters, compact=True)
    tiles = [line[2:] for line in drawn]
    beside_tiles = _table_of_grades(review, tiles)
    if _fits(beside_tiles):
        yield beside_tiles
    else:
        yield from tiles
        yield ""
        yield _table_of_grades(review, [plain(f"{number}.") for number, _ in enumerate(review.rows, 1)])


def _table_of_grades(review: "Review", labels: list[Text]) -> Table:
    has_risk = any(row.risk for row in review.rows)
    counts = (Column(name, justify="right") for name in ("words", "expected", "left", "skill", "luck"))
    costs = (Column(name, justify="right") for name in (["lost", "risk"] if has_risk else ["lost"]))
    table = Table(Column(no_wrap=True), *counts, "best", *costs, box=None, header_style="dim", padding=(0, 1, 0, 0))
    for column in table.columns:
        column.overflow = "fold"
    for label, row in zip(labels, review.rows, strict=True):
        risk = [f"+{percent(row.risk)}" if row.risk else ""] if has_risk else []
        table.add_row(label, *_figures(row), plain(row.best, "bold"), _lost(row), *risk)
    return table


def _fits(table: Table) -> bool:
    """Rich measures nothing as wider than the room that it is given, so it is given more than there is."""
    width = console().width
    return console().measure(table, options=console().options.update_width(2 * width)).maximum <= width


def _figures(row: "Grade") -> tuple[str, ...]:
    skill = "-" if row.forced else str(row.skill)
    return f"{row.before:,}", f"{row.expected:,.1f}", f"{row.after:,}", skill, str(row.luck)


def _lost(row: "Grade") -> str:
    return f"{'' if row.exact else '~'}{row.lost:.2f}"


def _beside_the_bot(review: "Review") -> Iterator[RenderableType]:
    """Where two boards are too wide, the bot's stands alone, as the player's is above."""
    letters = review.position.lexicon.letters
    yours = board([(row.guess, row.colours) for row in review.rows], letters, compact=True)
    bots = board(review.bot, letters, compact=True)
    title = f"The bot: {counted(len(bots), 'guess')}"
    table = Table("You", title, box=None, header_style="dim", padding=(0, 4, 0, 0))
    for lines in itertools.zip_longest(yours, bots, fillvalue=plain("")):
        table.add_row(*(line[2:] for line in lines))
    if _fits(table):
        yield table
    else:
        yield plain(title, "dim")
        yield from (line[2:] for line in bots)
