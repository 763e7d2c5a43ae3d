"""The two text forms of a tree: one comma-separated game a line, and the indented form."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from sussed._errors import InputError, quote
from sussed._game.colours import GREEN, is_win
from sussed._game.tree import Tree

NumberedLines = list[tuple[int, str]]  # those that are not blank, each with its number

_NUMBERED_COLOURS = re.compile(r"([BYG]+)(\d{1,6})")


class Record(NamedTuple):
    """One game as a file has it, right or wrong: each guess, with its colours if the form gives them."""

    where: str
    steps: tuple[tuple[str, str | None], ...]


def read_games(lines: NumberedLines) -> list[Record]:
    """The games of a tree in either form."""
    _, first_line = lines[0]
    tokens = first_line.split()
    is_indented = len(tokens) > 1 and _NUMBERED_COLOURS.fullmatch(tokens[1])
    return list(_from_indented(lines) if is_indented else _from_lines(lines))


def _from_lines(lines: NumberedLines) -> Iterator[Record]:
    # Spreadsheets in much of the world save semicolons or tabs for commas.
    delimiter = max(",;\t", key=lambda mark: sum(mark in line for _, line in lines))
    for number, line in lines:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"line {number}: {error}", "bad_file", line=number) from None
        words = [cell.strip().removeprefix("'") for cell in cells if cell.strip()]
        if any(len(word.split()) != 1 for word in words):
            raise InputError(
                f"line {number}: not a tree; expected a game such as salet,courd,nymph", "bad_file", line=number
            )
        if words:
            yield Record(f"line {number}", tuple((word, None) for word in words))


def as_indented(tree: Tree, length: int, depth: int = 1) -> Iterator[str]:
    """A line is one game, with blanks for what it shares with the line above."""
    lead = f"{tree.guess} "
    winning = [GREEN * length] if tree.wins else []
    for colours in sorted([*tree.branches, *winning]):
        mark = f"{colours.upper()}{depth}"
        for rest in [""] if is_win(colours) else as_indented(tree.branches[colours], length, depth + 1):
            yield f"{lead}{mark} {rest}".rstrip()
            lead, mark = " " * len(lead), " " * len(mark)


def _from_indented(lines: NumberedLines) -> Iterator[Record]:
    """The number after the colours says which guess they belong to, so the spacing does not matter."""
    steps: list[tuple[str, str | None]] = []
    for number, line in lines:
        tokens: list[str] = line.split()
        if len(tokens) % 2:
            tokens.insert(0, "")  # the line shares its first guess with the one above
        for index, (word, mark) in enumerate(zip(tokens[::2], tokens[1::2], strict=True)):
            numbered = _NUMBERED_COLOURS.fullmatch(mark)
            if not numbered:
                raise InputError(
                    f"line {number}: expected colours such as BBYBG1, not {quote(mark)}", "bad_file", line=number
                )
            depth = int(numbered[2])
            if not 1 <= depth <= len(steps) + bool(word) or (index and depth != len(steps) + 1):
                raise InputError(
                    f"line {number}: {quote(mark)} does not follow from the guesses before it", "bad_file", line=number
                )
            steps[depth - 1 :] = [(word or steps[depth - 1][0], numbered[1].lower())]
        yield Record(f"line {number}", tuple(steps))
