"""Several boards that take the same guesses, as in Dordle and Quordle. A plain game is one board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sussed._errors import InputError, counted, quote
from sussed._game.colours import is_win, parse_colours, parse_row
from sussed._game.position import Mode, Position, require_position
from sussed._words.letters import Letters
from sussed._words.lexicon import Lexicon

MOST_BOARDS = 32

Turn = tuple[str, tuple[str, ...]]  # a guess, and its colours on each board: empty for one already solved


@dataclass(frozen=True, init=False)
class Boards:
    """A game on several boards at one moment. It never changes: `after` gives the next one.

    The limit is by default five guesses more than there are boards, and 0 is none.
    """

    positions: tuple[Position, ...]  # a solved board's rows end with its win

    def __init__(self, lexicon: Lexicon, count: int, *, mode: Mode = "normal", turns: int | None = None) -> None:
        if not isinstance(count, int) or not 1 <= count <= MOST_BOARDS:
            raise InputError(f"the number of boards must be from 1 to {MOST_BOARDS}, not {quote(count)}")
        start = Position(lexicon, mode=mode, turns=count + 5 if turns is None else turns)
        if count > 1 and mode != "normal":
            raise InputError(f"{mode} mode takes one board: the clues of several would leave no legal word")
        vars(self)["positions"] = (start,) * count

    def after(self, guess: str, colours: Sequence[str]) -> "Boards":
        """The game after one more guess, given its colours on each board, or nothing for a board already solved."""
        row, count = f"row {len(self.guesses) + 1}", len(self.positions)
        if self.won:
            raise InputError(f"{row}: the game is already won")
        if isinstance(colours, str) or not isinstance(colours, Sequence):
            raise InputError(f"{row}: expected a list of colours, one for each board, not {quote(colours)}")
        if len(colours) != count:
            raise InputError(f"{row}: {counted(len(colours), 'set')} of colours for {counted(count, 'board')}")
        positions = []
        for board, (position, shown) in enumerate(zip(self.positions, colours, strict=True), 1):
            try:
                if position.won and shown and not is_win(parse_colours(shown, self.lexicon.length)):
                    raise InputError(f"{row}: it is already solved, so leave its colours empty")
                if not position.won and shown == "" and count > 1:
                    raise InputError(f"{row}: it is not solved, so it needs colours; to unsolve it, undo later rows")
                positions.append(position if position.won else position.after(guess, shown))
            except InputError as error:
                raise InputError(f"board {board}, {error}" if count > 1 else str(error)) from None
        return _holding(positions)

    @property
    def lexicon(self) -> Lexicon:
        return self.positions[0].lexicon

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        return tuple(row.guess for row in self._longest.rows)

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return all(position.won for position in self.positions)

    @property
    def turns_left(self) -> int | None:
        """The guesses that the limit still allows, or None without a limit."""
        return self._longest.turns_left

    @property
    def _longest(self) -> Position:
        return max(self.positions, key=lambda position: len(position.rows))

    @property
    def _waiting(self) -> list[Position]:
        """The boards that are not solved and that some word fits."""
        return [position for position in self.positions if not position.won and len(position._fitting)]

    @property
    def _turns(self) -> list[Turn]:
        return [
            (guess, tuple(each.rows[row].colours if row < len(each.rows) else "" for each in self.positions))
            for row, guess in enumerate(self.guesses)
        ]

    def _replayed(self, turns: Iterable[Turn], lexicon: Lexicon | None = None) -> "Boards":
        """The same game with other rows or lists. Colours that follow a board's win are dropped."""
        first = self.positions[0]
        boards = Boards(lexicon or first.lexicon, len(self.positions), mode=first.mode, turns=first.turns)
        for guess, colours in turns:
            solved = [each.won for each in boards.positions] + [False] * len(colours)
            boards = boards.after(guess, ["" if won else shown for won, shown in zip(solved, colours, strict=False)])
        return boards


def as_boards(game: Position | Boards) -> Boards:
    if isinstance(game, Boards):
        return game
    require_position(game)
    return _holding([game])


def boards_after(lexicon: Lexicon, turns: Sequence[Turn], count: int | None, mode: Mode, limit: int | None) -> Boards:
    """The game after these rows. With no `count`, they tell the number of boards."""
    boards = Boards(lexicon, count or (len(turns[0][1]) if turns else 1), mode=mode, turns=limit)
    for guess, colours in turns:
        boards = boards.after(guess, colours)
    return boards


def parse_turns(rows: Iterable[str], letters: Letters) -> list[Turn]:
    """Rows written GUESS:COLOURS."""
    turns = []
    for number, text in enumerate(rows, 1):
        try:
            turns.append(parse_row(text, letters))
        except InputError as error:
            raise InputError(f"row {number}: {error}") from None
    return turns


def written(turn: Turn) -> str:
    """A row as the command line takes it."""
    return f"{turn[0]}:{','.join(turn[1])}"


def _holding(positions: Iterable[Position]) -> Boards:
    boards = Boards.__new__(Boards)
    vars(boards)["positions"] = tuple(positions)
    return boards
