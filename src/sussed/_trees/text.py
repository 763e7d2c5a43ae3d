"""The indented form of a tree, in which a number after the colours says which guess they belong to."""

import re
from collections.abc import Iterator

from sussed._errors import InputError, quote
from sussed._game.colours import GREEN, is_win
from sussed._trees.lines import NumberedLines
from sussed._trees.record import Record, Step
from sussed._trees.tree import Tree

_NUMBERED_COLOURS = re.compile(r"([BYG]+)(\d{1,6})")


def as_indented(tree: Tree, length: int, depth: int = 1) -> Iterator[str]:
    """A line is one game, with blanks for what it shares with the line above."""
    lead = f"{tree.guess} "
    winning = [GREEN * length] if tree.wins else []
    for colours in sorted([*tree.branches, *winning]):
        mark = f"{colours.upper()}{depth}"
        for rest in [""] if is_win(colours) else as_indented(tree.branches[colours], length, depth + 1):
            yield f"{lead}{mark} {rest}".rstrip()
            lead, mark = " " * len(lead), " " * len(mark)


def first_number_in(line: str) -> int | None:
    """The number of the guess that the line starts with, or None if it does not start an indented tree."""
    tokens = line.split()
    numbered = _NUMBERED_COLOURS.fullmatch(tokens[1]) if len(tokens) > 1 else None
    return int(numbered[2]) if numbered else None


def indented_games(lines: NumberedLines, first_number: int) -> Iterator[Record]:
    """The spacing does not matter. A tree from mid-game may number its guesses from the game's start."""
    steps: list[Step] = []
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
            depth = int(numbered[2]) - first_number + 1
            if not 1 <= depth <= len(steps) + bool(word) or (index and depth != len(steps) + 1):
                raise InputError(
                    f"line {number}: {quote(mark)} does not follow from the guesses before it", "bad_file", line=number
                )
            steps[depth - 1 :] = [(word or steps[depth - 1][0], numbered[1].lower())]
        yield Record(f"line {number}", tuple(steps), first_number)
