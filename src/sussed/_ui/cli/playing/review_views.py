"""Reviews, drawn for a terminal: of one game, of many, and of a bare grid."""

import itertools
import re
from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._analysis.review.graded_game import Review
from sussed._analysis.review.grid import Grid
from sussed._analysis.review.many import Reviews
from sussed._game.share import SQUARES
from sussed._sentences import number, percent, terminal as say
from sussed._session.record import Record
from sussed._ui.cli import views
from sussed._ui.cli.playing.board_views import board, boards_view
from sussed._ui.cli.playing.history_views import figures_view, games_table
from sussed._ui.cli.terminal import console, plain

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")


def review_view(review: Review) -> Iterator[RenderableType]:
    """The verdict, what the coach says of each row, and then the figures."""
    yield from (plain(note, "yellow") for note in review.notes)
    yield plain(f"{review.summary}\n", "bold")
    for row in review.rows:
        remark = plain(f"{number(row.number)}. {row.remark}")
        # The game's words stand out, as they may be "which" or "there".
        remark.highlight_regex(rf"\b({re.escape(row.guess)}|{re.escape(row.best)})\b", "bold")
        yield remark
        if len(row.words) > 1:
            yield plain("   " + say.left_after_row(words=" ".join(row.words)), "dim")
    yield ""
    yield from _one_board(review) if len(review.game.positions) == 1 else _several_boards(review)
    yield from ("", _in_squares(review.share))


def reviews_view(reviews: Reviews) -> Iterator[RenderableType]:
    graded = [game for game in reviews.games if isinstance(game, Review)]
    yield from (plain(note, "yellow") for note in dict.fromkeys(note for game in graded for note in game.notes))
    if graded:
        yield games_table([(game.as_finished(), game.finished) for game in graded], with_days=False)
    if finished := [game.as_finished() for game in graded if game.finished]:
        yield from ("", *figures_view(Record(tuple(finished)), in_order=False))


def grid_view(grid: Grid) -> Iterator[RenderableType]:
    yield from (plain(note, "yellow") for note in grid.notes)
    yield plain(say.grid_heading(answer=grid.answer), "bold")
    table = views.table(
        Column(no_wrap=True), *views.numeric(say.words_heading()), Column(say.such_as_heading(), overflow="fold")
    )
    for row in grid.rows:
        table.add_row(_in_squares(row.colours.translate(SQUARES)), number(row.fitting), plain(" ".join(row.words)))
    yield table


def _one_board(review: Review) -> Iterator[RenderableType]:
    letters = review.game.lexicon.letters
    tiles = board([(row.guess, row.colours) for row in review.rows], letters, compact=True)
    if _fits(beside_tiles := _grades(review, tiles)):
        yield beside_tiles
    else:
        yield from tiles
        yield from ("", _grades(review, [Text(f"{number(row.number)}.") for row in review.rows]))
    yield _legend(review)
    if review.bot:
        yield from ("", *_side_by_side(tiles, board(review.bot, letters, compact=True)))


def _several_boards(review: Review) -> Iterator[RenderableType]:
    yield from (*boards_view(review.game), "")
    yield from (_grades(review, [plain(row.guess, "bold") for row in review.rows]), _legend(review))
    if review.bot:
        yield from ("", say.bot_played(words=" ".join(row.guess for row in review.bot)))


def _grades(review: Review, labels: list[Text]) -> Table:
    has_risk = any(row.risk for row in review.rows)
    counts = (say.words_heading(), say.expected_heading(), say.left_heading(), say.skill_heading(), say.luck_heading())
    costs = [say.lost_heading(), say.risk_heading()] if has_risk else [say.lost_heading()]
    table = views.table(Column(no_wrap=True), *views.numeric(*counts), say.best_heading(), *views.numeric(*costs))
    table.padding = (0, 1, 0, 0)
    for column in table.columns:
        column.overflow = "fold"
    for label, row in zip(labels, review.rows, strict=True):
        skill = "-" if row.forced else number(row.skill)
        figures = (number(row.before), number(row.expected, 1), number(row.after), skill, number(row.luck))
        lost = ("" if row.exact else "~") + number(row.lost, 2)
        risk = [f"+{percent(row.risk)}"] if row.risk else []
        table.add_row(label, *figures, plain(row.best, "bold"), lost, *risk)
    return table


def _legend(review: Review) -> Text:
    estimates = "" if all(row.exact for row in review.rows) else f" {say.estimate_legend()}"
    return plain(say.lost_legend() + estimates, "dim")


def _side_by_side(yours: list[Text], bots: list[Text]) -> list[RenderableType]:
    """Where two boards are too wide, the bot's stands alone, as the player's is above."""
    title = say.bots_game(count=len(bots))
    table = views.table(say.your_game(), title)
    table.padding = (0, 4, 0, 0)
    for lines in itertools.zip_longest(yours, bots):
        table.add_row(*lines)
    return [table] if _fits(table) else [plain(title, "dim"), *bots]


def _fits(table: Table) -> bool:
    """Rich measures nothing as wider than the room that it is given, so it is given more than there is."""
    width = console().width
    return console().measure(table, options=console().options.update_width(2 * width)).maximum <= width


def _in_squares(text: str) -> str:
    return text.translate(_IN_ASCII) if console().options.ascii_only else text
