"""Advice and reviews, drawn for a terminal."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._ui.cli.terminal import console, plain
from sussed._ui.cli.views import board, boards_view

if TYPE_CHECKING:
    from sussed._advice.protocol import Suggestion
    from sussed._analysis.review import Review
    from sussed._game.position import Position
    from sussed._ui.advice import Advice

FIX_KEYS = "abcdefghi"

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")
_WORDS_SHOWN = 24
_WORDS_PER_BOARD = 6


def advice_view(advice: "Advice", *, spoilers: bool = True, keys: bool = False) -> Iterator[RenderableType]:
    """Without `spoilers`, only the board and what is wrong with it. `keys` is for a reader who can answer."""
    boards = advice.boards
    if boards.guesses:
        yield from boards_view(boards)
        yield ""
    if spoilers or not advice.suggestions:
        yield plain(advice.summary, "bold")
    if len(boards.positions) > 1 and boards.guesses:
        yield from _board_by_board(advice, spoilers)
    for note in filter(None, [*advice.notes, advice.trap_warning if spoilers else None]):
        yield plain(note, "yellow")
    yield from _fixes(advice, spoilers, keys)
    if advice.suggestions and spoilers:
        yield ""
        yield _suggestions(advice)
        if advice.answer and advice.probe:
            best = (f"{each.word} ({_score(each)})".removesuffix(" ()") for each in (advice.answer, advice.probe))
            yield plain("\nBest possible answer: {}. Best probe: {}.".format(*best))
        if len(boards.positions) == 1 and boards.guesses:
            yield from _word_lists(boards.positions[0])


def review_view(review: "Review") -> Iterator[RenderableType]:
    from sussed._ui.report import remark, verdict

    headers = ("words", "expected", "left", "skill", "luck")
    table = Table(
        "",
        *(Column(name, justify="right") for name in headers),
        "best",
        Column("lost", justify="right"),
        box=None,
        header_style="dim",
    )
    drawn = board([(row.guess, row.colours) for row in review.rows], review.position.lexicon._letters)
    for line, row in zip(drawn, review.rows, strict=True):
        counts = (f"{row.before:,}", f"{row.expected:,.1f}", f"{row.after:,}", str(row.skill), str(row.luck))
        table.add_row(line[2:], *counts, plain(row.best, "bold"), f"{'' if row.exact else '~'}{row.lost:.2f}")
    yield table
    estimates = "" if all(row.exact for row in review.rows) else " A ~ marks an estimate."
    yield plain(f"\n'lost' is expected guesses, against the best word.{estimates}\n", "dim")
    yield from (f"{number}. {remark(row)}" for number, row in enumerate(review.rows, 1))
    yield plain(f"\n{verdict(review)}\n", "bold")
    yield review.share.translate(_IN_ASCII) if console().options.ascii_only else review.share


def _board_by_board(advice: "Advice", spoilers: bool) -> Iterator[RenderableType]:
    for number, position in enumerate(advice.boards.positions, 1):
        if not position.won and not position.remaining:
            yield plain(f"Board {number}: no word fits these colours.", "yellow")
        elif not position.won and spoilers:
            count = len(position._pool)
            words = position._presentable[: min(count, _WORDS_PER_BOARD)]
            yield plain(f"Board {number}: {count:>5,}  {' '.join(words)}{' ...' * (count > len(words))}")


def _fixes(advice: "Advice", spoilers: bool, keys: bool) -> Iterator[RenderableType]:
    several = len(advice.boards.positions) > 1
    if advice.fixes:
        yield plain("\nWas a colour mistyped?" + " Type a letter to repair it:" * keys, "yellow")
    elif keys and not advice.suggestions and not advice.boards.won:
        yield "More than one row may be mistyped. Change a row with edit, or take back the last with undo."
    for key, (number, fix) in zip(FIX_KEYS, advice.fixes, strict=False):
        where = f"board {number}, " * several + f"row {fix.row}"
        guess, leaves = advice.boards.guesses[fix.row - 1], f"; then {fix.word} fits" * spoilers
        yield plain(f"  {key if keys else '-'}  {where} as {guess}:{fix.colours} ({fix.reason}){leaves}")


def _suggestions(advice: "Advice") -> Table:
    columns = (Column(name, justify="right") for name in (advice.measure, "chance", "worst"))
    table = Table(Column("", justify="right"), "word", *columns, "", box=None, header_style="dim")
    for number, each in enumerate(advice.suggestions, 1):
        trapped = advice.trap is not None and each.word in advice.trap.words
        notes = [Text("proven best", "green")] * each.proven + [Text("in the trap", "yellow")] * trapped
        cells = (_score(each), Text(_chance(each.chance), "cyan"), f"{each.worst:,}", Text(", ").join(notes))
        table.add_row(f"{number:>2}", plain(each.word, "bold"), *cells)
    return table


def _score(suggestion: "Suggestion") -> str:
    if suggestion.score is None:
        return ""
    digits = 0 if isinstance(suggestion.score, int) else 4
    return f"about {suggestion.score:.2f}" if suggestion.estimated else f"{suggestion.score:.{digits}f}"


def _chance(chance: float | None) -> str:
    return "" if not chance else "<0.1%" if chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"


def _word_lists(position: "Position") -> Iterator[RenderableType]:
    answers = set(position.candidates)
    for label, listed in (("Answers", True), ("Other words", False)):
        if words := [word for word in position._presentable if (word in answers) == listed]:
            yield ""
            yield _word_list(label, words)


def _word_list(label: str, words: Sequence[str]) -> Table:
    more = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    grid.add_row(Text(f"{label}:", "dim"), plain(" ".join(words[:_WORDS_SHOWN])).append(more, "dim"))
    return grid
