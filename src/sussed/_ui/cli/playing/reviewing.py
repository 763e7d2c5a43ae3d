"""Reviews and the history: what a review starts from, and how both are drawn."""

import itertools
import os
from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._advice.adviser import Adviser
from sussed._analysis.review.graded_game import Review, guess_in, review_by
from sussed._errors import InputError, percent, quote
from sussed._files import read_bytes
from sussed._game import Boards
from sussed._game.share import has_marks, is_share
from sussed._sentences import terminal as say
from sussed._session.history import FinishedGame, History, within_limit
from sussed._session.memory import Memory
from sussed._ui.cli import views
from sussed._ui.cli.playing.board_views import board
from sussed._ui.cli.terminal import console, notice, plain, require_input
from sussed._words.readers.decoding import text_of

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")
_GAMES_SHOWN = 10


def guesses_and_share(played: list[str], option: str | None) -> tuple[list[str], str | None]:
    """A share may be pasted among the guesses."""
    if option is not None:
        return played, share_text(option)
    pasted = [text for text in played if is_share(guess_in(text))]
    return [text for text in played if text not in pasted], "\n".join(pasted) or None


def share_text(given: str) -> str:
    """--share takes the text itself, a file that holds it, or - to paste it."""
    if given == "-":
        typed = require_input()
        return typed.read() if typed.isatty() else _text_in(typed.buffer.read(), "stdin")
    if os.path.exists(given):  # noqa: PTH110  (Path.exists raises on a very long name)
        return _text_in(read_bytes(given), given)
    if not has_marks(given):
        raise InputError(f"--share: {say.no_share(text=quote(given))}", "bad_share")
    return given


def _text_in(content: bytes, name: str) -> str:
    try:
        return "".join(text_of(content, name, code="bad_share"))
    except InputError as error:
        raise InputError(error.message.cause, "bad_share", remedy=say.paste_the_share) from None


def review_of(boards: Boards, adviser: Adviser, answer: str | None = None) -> Review:
    if len(boards.positions) > 1:
        raise InputError(say.review_takes_one_board(), option="boards")
    [position] = boards.positions
    return review_by(adviser, position.with_rows(()), position.rows, answer)


def keep_finished(boards: Boards, memory: Memory, adviser: Adviser) -> None:
    """The game is kept first and its skill afterwards, as the player may leave while that is worked out."""
    boards = within_limit(boards)
    memory.keep_finished(boards, None)
    if len(boards.positions) == 1 and (boards.won or boards.unsolved):
        try:
            memory.keep_finished(boards, review_of(boards, adviser).skill)
        except InputError as error:
            notice(say.has_no_grade(cause=error))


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
