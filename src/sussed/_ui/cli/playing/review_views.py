"""A review and a player's history, drawn for a terminal."""

import itertools
from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._analysis.review.graded_game import Review
from sussed._errors import percent
from sussed._sentences import terminal as say
from sussed._session.history import FinishedGame, History
from sussed._ui.cli import views
from sussed._ui.cli.playing.board_views import board
from sussed._ui.cli.terminal import console, plain

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")
_GAMES_SHOWN = 10


def review_view(review: Review) -> Iterator[RenderableType]:
    letters = review.position.lexicon.letters
    tiles = board([(row.guess, row.colours) for row in review.rows], letters, compact=True)
    yield from (plain(note, "yellow") for note in review.notes)
    yield plain(f"{review.summary}\n", "bold")
    if _fits(beside_tiles := _grades(review, tiles)):
        yield beside_tiles
    else:
        yield from tiles
        yield ""
        yield _grades(review, [Text(f"{number}.") for number, _ in enumerate(tiles, 1)])
    estimates = "" if all(row.exact for row in review.rows) else f" {say.estimate_legend()}"
    yield plain(f"\n{say.lost_legend()}{estimates}\n", "dim")
    for number, row in enumerate(review.rows, 1):
        yield f"{number}. {row.remark}"
        if row.words:
            yield plain("   " + say.left_after_row(words=" ".join(row.words)), "dim")
    if review.bot:
        yield ""
        yield from _side_by_side(tiles, board(review.bot, letters, compact=True))
    yield ""
    yield review.share.translate(_IN_ASCII) if console().options.ascii_only else review.share


def _grades(review: Review, labels: list[Text]) -> Table:
    has_risk = any(row.risk for row in review.rows)
    counts = (say.words_heading(), say.expected_heading(), say.left_heading(), say.skill_heading(), say.luck_heading())
    costs = [say.lost_heading(), say.risk_heading()] if has_risk else [say.lost_heading()]
    table = views.table(Column(no_wrap=True), *views.numeric(*counts), say.best_heading(), *views.numeric(*costs))
    table.padding = (0, 1, 0, 0)
    for column in table.columns:
        column.overflow = "fold"
    for label, row in zip(labels, review.rows, strict=True):
        skill = "-" if row.forced else str(row.skill)
        figures = (f"{row.before:,}", f"{row.expected:,.1f}", f"{row.after:,}", skill, str(row.luck))
        lost = f"{row.lost:.2f}" if row.exact else f"~{row.lost:.2f}"
        risk = [f"+{percent(row.risk)}"] if row.risk else []
        table.add_row(label, *figures, plain(row.best, "bold"), lost, *risk)
    return table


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


def history_view(history: History) -> Iterator[RenderableType]:
    if not history.games:
        yield say.no_history(play="sussed play")
        return
    summary = [say.record(count=history.games, won=history.won, streak=history.streak)]
    summary += [] if history.mean is None else [say.mean_win(mean=f"{history.mean:.2f}")]
    summary += [] if history.skill is None else [say.mean_skill(skill=history.skill)]
    yield plain(" ".join(summary), "bold")
    if history.won:
        yield views.histogram(Counter(len(game.rows) for game in history.played if game.won), None)
    headings = (say.day_heading(), say.game_heading(), say.result_heading())
    table = views.table(*headings, *views.numeric(say.skill_heading()), say.guesses_heading())
    for game in history.played[-_GAMES_SHOWN:]:
        result = f"{len(game.rows) if game.won else 'X'}/{game.turns or '-'}"
        skill, guesses = "" if game.skill is None else str(game.skill), " ".join(row.guess for row in game.rows)
        table.add_row(*map(plain, (game.ended[:10], _kind_of(game), result, skill, guesses)))
    yield from ("", table)


def _kind_of(game: FinishedGame) -> str:
    name, boards = game.lang or say.own_list(), game.rows[0].colours.count(",") + 1
    if game.mode != "normal":
        return say.strict_game(game=name) if game.mode == "strict" else say.hard_game(game=name)
    return say.game_of_boards(game=name, count=boards) if boards > 1 else name
