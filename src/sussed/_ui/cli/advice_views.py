"""Advice and reviews, drawn for a terminal."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._ui.cli.terminal import console, plain
from sussed._ui.cli.views import board, boards_view

if TYPE_CHECKING:
    from sussed._advice.advice import Advice
    from sussed._advice.protocol import Suggestion
    from sussed._analysis.grades import Review
    from sussed._game.position import Position

FIX_KEYS = "abcdefghi"

_IN_ASCII = str.maketrans("🟩🟨⬛→∞", "gyb>-")
_WORDS_SHOWN = 24
_WORDS_PER_BOARD = 6


def advice_view(advice: "Advice", *, spoilers: bool = True, keys: bool = False) -> Iterator[RenderableType]:
    """Without `spoilers`, only the board and what is wrong with it. `keys` is for a reader who can answer."""
    boards = advice.game
    if boards.guesses:
        yield from boards_view(boards)
        yield ""
    if spoilers or not advice.suggestions:
        yield plain(advice.summary, "bold")
    if len(boards.positions) > 1 and boards.guesses:
        yield from _board_by_board(advice, spoilers)
    yield from (plain(note, "yellow") for note in advice.notes)
    if advice.trap and spoilers:
        yield plain(advice.trap.warning, "yellow")
    yield from _fixes(advice, spoilers, keys)
    if advice.suggestions and spoilers:
        yield ""
        yield from _suggestions(advice)
        if advice.best_answer and advice.best_probe:
            best = (
                f"{each.word} ({_score(each)})".removesuffix(" ()") for each in (advice.best_answer, advice.best_probe)
            )
            yield plain("\nBest possible answer: {}. Best probe: {}.".format(*best))
        if len(boards.positions) == 1 and boards.guesses:
            yield from _word_lists(boards.positions[0])


def review_view(review: "Review") -> Iterator[RenderableType]:
    headers = ("words", "expected", "left", "skill", "luck")
    table = Table(
        "",
        *(Column(name, justify="right") for name in headers),
        "best",
        Column("lost", justify="right"),
        box=None,
        header_style="dim",
    )
    drawn = board([(row.guess, row.colours) for row in review.rows], review.position.lexicon.letters)
    for line, row in zip(drawn, review.rows, strict=True):
        counts = (f"{row.before:,}", f"{row.expected:,.1f}", f"{row.after:,}", str(row.skill), str(row.luck))
        table.add_row(line[2:], *counts, plain(row.best, "bold"), f"{'' if row.exact else '~'}{row.lost:.2f}")
    yield table
    estimates = "" if all(row.exact for row in review.rows) else " A ~ marks an estimate."
    yield plain(f"\n'lost' is expected guesses, against the best word.{estimates}\n", "dim")
    yield from (f"{number}. {row.remark}" for number, row in enumerate(review.rows, 1))
    yield plain(f"\n{review.summary}\n", "bold")
    yield review.share.translate(_IN_ASCII) if console().options.ascii_only else review.share


def _board_by_board(advice: "Advice", spoilers: bool) -> Iterator[RenderableType]:
    for number, position in enumerate(advice.game.positions, 1):
        if not position.won and not position.remaining:
            yield plain(f"Board {number}: no word fits these colours.", "yellow")
        elif not position.won and spoilers:
            count = len(position.problem.targets)
            words = position.presentable[: min(count, _WORDS_PER_BOARD)]
            more = " ..." if count > len(words) else ""
            yield plain(f"Board {number}: {count:>5,}  {' '.join(words)}{more}")


def _fixes(advice: "Advice", spoilers: bool, keys: bool) -> Iterator[RenderableType]:
    several = len(advice.game.positions) > 1
    if advice.fixes:
        offer = " Type a letter to repair it:" if keys else ""
        yield plain(f"\nWas a colour mistyped?{offer}", "yellow")
    elif keys and not advice.suggestions and not advice.game.won:
        yield "More than one row may be mistyped. Change a row with edit, or take back the last with undo."
    for key, fix in zip(FIX_KEYS, advice.fixes, strict=False):
        where = f"board {fix.board}, row {fix.row}" if several else f"row {fix.row}"
        guess, leaves = advice.game.guesses[fix.row - 1], f"; then {fix.word} fits" if spoilers else ""
        yield plain(f"  {key if keys else '-'}  {where} as {guess}:{fix.colours} ({fix.reason}){leaves}")


def _suggestions(advice: "Advice") -> Iterator[Text]:
    """The columns are lined up here, as a Rich table takes seconds over thousands of rows."""
    header = ("", "word", advice.measure, "chance", "worst")
    rows = [
        (f"{number:>2}", plain(each.word).plain, _score(each), _chance(each.chance), f"{each.worst:,}")
        for number, each in enumerate(advice.suggestions, 1)
    ]
    widths = [max(map(cell_len, column)) for column in zip(header, *rows, strict=True)]

    def padded(row: Sequence[str]) -> list[str]:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        return [
            f" {cell}{gap} " if name == "word" else f" {gap}{cell} "
            for name, cell, gap in zip(header, row, gaps, strict=True)
        ]

    yield Text("".join(padded(header)), "dim")
    for row, each in zip(rows, advice.suggestions, strict=True):
        number, word, score, chance, worst = padded(row)
        notes = [Text("proven best", "green")] if each.proven else []
        if advice.trap and each.word in advice.trap.words:
            notes.append(Text("in the trap", "yellow"))
        line = Text.assemble(number, (word, "bold"), score, (chance, "cyan"), worst)
        yield line + " " + Text(", ").join(notes) if notes else line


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
        if words := [word for word in position.presentable if (word in answers) == listed]:
            yield ""
            yield _word_list(label, words)


def _word_list(label: str, words: Sequence[str]) -> Table:
    more = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    grid.add_row(Text(f"{label}:", "dim"), plain(" ".join(words[:_WORDS_SHOWN])).append(more, "dim"))
    return grid
