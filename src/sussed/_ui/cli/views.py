"""Boards and results, drawn for a terminal."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._errors import counted
from sussed._ui.cli.streams import locale_is_unicode
from sussed._ui.cli.terminal import console, has_colour, plain

if TYPE_CHECKING:
    from sussed._analysis.evaluate import Evaluation
    from sussed._game.boards import Boards
    from sussed._game.lexicon import Lexicon
    from sussed._game.position import Position
    from sussed._words.letters import Letters

_TILE_STYLES = {"g": "bold #ffffff on #2e8540", "y": "bold #000000 on #e3b505", "b": "bold #ffffff on #5f6368"}
_BASIC_TILE_STYLES = {"g": "black on green", "y": "black on yellow", "b": "bold white on bright_black"}
_BAR_WIDTH = 40
_MOST_TYPEWRITER_ROWS = 5
_GAP_BESIDE_BOARD = 4


def _tile_style(colour: str) -> str | None:
    """A terminal of sixteen colours would round our green to grey."""
    return (_BASIC_TILE_STYLES if console().color_system in ("standard", "windows") else _TILE_STYLES).get(colour)


def board(rows: Sequence[tuple[str, str]], letters: "Letters", *, compact: bool = False) -> list[Text]:
    """Rows of coloured tiles, with the colours also as letters for those who cannot see them.

    In a `compact` board, wide tiles lose their margins, and so take no more room than narrow ones.
    """
    faces = [letters.faces_of(guess) for guess, _ in rows]
    width = max((cell_len(face) for row in faces for face in row), default=1)
    margin = "" if compact and width > 1 else " "
    lines = []
    for row, (guess, colours) in zip(faces, rows, strict=True):
        leftward = letters.reads_leftward(letters.fold(guess))
        line = Text("  ")
        for face, colour in list(zip(row, colours, strict=True))[:: -1 if leftward else 1]:
            line.append(margin + _padded(face, width) + margin, _tile_style(colour) if has_colour() else None)
            # Right-to-left tiles are written in screen order. Some terminals would reorder them again,
            # and a Latin letter between them stops that even where direction marks are ignored.
            line.append(f"{colour} " if leftward else " ", "dim")
        lines.append(line if leftward else line.append(f" {colours}", "dim"))
    return lines


def board_with_words(rows: Sequence[tuple[str, str]], letters: "Letters") -> list[Text]:
    """A board, and after each row its word if the tiles do not spell it, as jamo do not spell 대학."""
    lines = board(rows, letters)
    for line, (guess, _) in zip(lines, rows, strict=True):
        if not letters.are_only_tiles(guess) and letters.lowered("".join(letters.faces_of(guess))) != guess:
            line.append(plain(f"  {guess}"))
    return lines


def boards_view(boards: "Boards") -> Iterator[RenderableType]:
    """Several boards stand side by side, as many as fit."""
    draw = board_with_words if len(boards.positions) == 1 else board
    drawn = [draw(position.rows, boards.lexicon.letters) for position in boards.positions]
    if len(drawn) == 1:
        yield from drawn[0]
    else:
        blocks = [Text("\n").join([Text(f"  Board {number}", "dim"), *lines]) for number, lines in enumerate(drawn, 1)]
        yield Columns(blocks, padding=(1, 1))


def keyboard(rows: Sequence[tuple[str, ...]], colours: Mapping[str, str], letters: "Letters") -> Iterator[Text]:
    """Keys in the colours that they have shown. Without colour: [green], (yellow), and a dot for grey."""
    for number, row in enumerate(rows):
        line = Text("  " if _is_chart(rows) else "  " + " " * number)
        for key, face in zip(row, letters.faces(row, whole=False), strict=True):
            colour = colours.get(key, "")
            if has_colour():
                line.append(f" {face} ", _tile_style(colour))
            else:
                dot = _padded(".", cell_len(face))
                line.append({"g": f"[{face}]", "y": f"({face})", "b": f" {dot} "}.get(colour, f" {face} "))
        yield line


def game_view(boards: "Boards", keys: Sequence[tuple[str, ...]], colours: Mapping[str, str]) -> list[RenderableType]:
    """The boards, and the keyboard beneath. A chart would push a long game off the screen, so it goes beside."""
    letters = boards.lexicon.letters
    key_lines = list(keyboard(keys, colours, letters))
    if _is_chart(keys) and len(boards.positions) == 1:
        rows = board_with_words(boards.positions[0].rows, letters)
        board_width = max(line.cell_len for line in rows) + _GAP_BESIDE_BOARD
        if board_width + max(line.cell_len for line in key_lines) <= console().width:
            pairs = itertools.zip_longest(rows, key_lines, fillvalue=Text())
            return [row + " " * (board_width - row.cell_len) + key_line for row, key_line in pairs]
    return [*boards_view(boards), "", *key_lines]


def _is_chart(keys: Sequence[tuple[str, ...]]) -> bool:
    """Whether the keys are a chart of the script, such as the kana, which is read by columns too."""
    return len(keys) > _MOST_TYPEWRITER_ROWS


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def squares(colours: str, lexicon: "Lexicon") -> str:
    """Colours as the game shows them, or as letters where the console has no squares."""
    from sussed._game.share import SQUARES

    if console().options.ascii_only:
        return colours
    return colours.translate(SQUARES)[:: -1 if lexicon.words.right_to_left else 1]


def figures(games: int, total: int, worst: int) -> str:
    guesses = "guess" if total == 1 else "guesses"
    return f"{total} {guesses} over {counted(games, 'game')}, mean {total / games:.4f}, worst {worst}"


def rules(mode: str, turns: int, rows: Sequence[object], given: str) -> str:
    """What a claim holds for, to end its sentence."""
    limit = f"within {counted(turns, 'guess')}" if turns else "with no limit"
    start = "after " + " ".join(map(str, rows)) if rows else "from the start"
    return f"in {mode} mode, {limit}, {start}" + (f", {given}" if given else "")


def comparison(results: Sequence["Evaluation"]) -> Table:
    """Strategies side by side, the least mean first."""
    headers = ("total", "mean", "worst", "lost", "within 3", "seconds")
    table = Table(
        "strategy", "opens", *(Column(name, justify="right") for name in headers), box=None, header_style="dim"
    )
    for result in sorted(results, key=lambda result: result.total):
        mean = f"{result.mean:.4f}" + ("" if result.standard_error is None else f" ±{result.standard_error:.3f}")
        cells = (result.total, mean, result.worst, result.lost, result.within_three, f"{result.seconds:.1f}")
        openers = {guesses[0] for guesses in result.played.values()}
        opener = openers.pop() if len(openers) == 1 else "any"
        table.add_row(plain(result.strategy, "bold"), plain(opener), *map(str, cells))
    return table


def colour_order(position: "Position") -> str:
    """Which way colours are typed."""
    return "right to left" if position.lexicon.words.right_to_left else "left to right"


def histogram(counts: Mapping[int, int], limit: int | None) -> Table:
    """Games by number of guesses."""
    table = Table(
        Column("guesses", justify="right"), Column("games", justify="right"), "", box=None, header_style="dim"
    )
    block = "█" if locale_is_unicode() else "#"
    for guesses in range(1, max(counts) + 1):
        games, lost = counts.get(guesses, 0), limit is not None and guesses > limit
        bar = block * math.ceil(games * _BAR_WIDTH / max(counts.values()))
        label = " lost" if lost and games else ""
        table.add_row(str(guesses), f"{games:,}", Text(bar + label, "red" if lost else "green"))
    return table
