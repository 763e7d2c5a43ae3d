"""One player's game, as every front end sees it."""

from collections.abc import Sequence

from sussed._advice.protocol import Strategy
from sussed._advice.suggest import find_strategy
from sussed._analysis.repair import Fix
from sussed._errors import InputError, quote
from sussed._game.boards import Boards, as_boards
from sussed._game.colours import GREEN
from sussed._game.position import Position
from sussed._ui.advice import Advice, advise


class Session:
    """A game under way, on one board or several. A step that fails raises InputError and changes nothing."""

    def __init__(self, game: Position | Boards, strategy: str | Strategy = "best", threads: int | None = None) -> None:
        find_strategy(strategy, threads)
        self.boards = as_boards(game)
        self._strategy, self._threads = strategy, threads
        self._advised: tuple[int, Advice] | None = None
        self._hinted = (self.boards, 0)

    def advice(self, top: int = 7) -> Advice:
        if self._advised is None or self._advised[0] != top or self._advised[1].boards is not self.boards:
            self._advised = top, advise(self.boards, self._strategy, top, self._threads)
        return self._advised[1]

    def vet(self, text: str) -> str:
        """A typed guess as the lists spell it, if it may be played. It need not be on a list."""
        guess = self.boards.lexicon._spell(text)
        if reason := self.boards.positions[0]._breach(guess):
            raise InputError(reason)
        return guess

    def play(self, guess: str, colours: Sequence[str]) -> None:
        self.boards = self.boards.after(guess, colours)

    def undo(self) -> None:
        """The last row leaves every board."""
        if not self.boards.guesses:
            raise InputError("there is no row to undo")
        self.boards = self.boards._replayed(self.boards._turns[:-1])

    def edit(self, row: int, guess: str | None, colours: Sequence[str] | None) -> None:
        """Change the word of any row, counted from 1, or its colours, or both."""
        turns = self.boards._turns
        if not 1 <= row <= len(turns):
            raise InputError(f"there is no row {row}")
        word, old = turns[row - 1]
        if colours and len(colours) == sum(map(bool, old)):  # none for the boards solved by then
            given = iter(colours)
            colours = [shown and next(given) for shown in old]
        turns[row - 1] = (guess or word, tuple(colours or old))
        self.boards = self.boards._replayed(turns)

    def fix(self, board: int, fix: Fix) -> None:
        colours = list(self.boards._turns[fix.row - 1][1])
        colours[board - 1] = fix.colours
        self.edit(fix.row, None, colours)

    def refuse(self, word: str) -> str:
        """Drop a word that the real game would not take. It costs no turn."""
        lexicon = self.boards.lexicon
        if (word := lexicon._spell(word)) not in lexicon:
            raise InputError(f"{quote(word)} is not in the word list, so it will not be suggested")
        self.boards = self.boards._replayed(self.boards._turns, lexicon.without(word))
        return word

    def why_not(self, word: str) -> list[str]:
        """For each unsolved board, what rules the word out."""
        positions, word = self.boards.positions, self.boards.lexicon._spell(word)
        return [
            f"Board {board}: " * (len(positions) > 1) + _sentence(position.why_not(word) or f"{quote(word)} still fits")
            for board, position in enumerate(positions, 1)
            if not position.won
        ]

    def hints(self) -> list[str]:
        """A count, a letter and a word, each giving more away."""
        advice = self.advice()
        if not advice.suggestions:
            return [advice.summary]
        word, position = advice.suggestions[0].word, min(self.boards._waiting, key=lambda each: len(each._pool))
        tiles = self.boards.lexicon.tiles(word)
        unknown = (at for at in range(len(tiles)) if all(row.colours[at] != GREEN for row in position.rows))
        place = next(unknown, 0)
        counts = ", ".join(f"{len(each._pool):,}" for each in self.boards._waiting)
        count = advice.summary if len(self.boards.positions) == 1 else f"Words left on the unsolved boards: {counts}."
        return [count, f"A good next guess has {quote(tiles[place])} as tile {place + 1}.", f"Try {word}."]

    def hint(self) -> str:
        """The next of the hints. They start again when the game changes."""
        given = self._hinted[1] if self._hinted[0] == self.boards else 0
        hints = self.hints()
        self._hinted = (self.boards, given + 1)
        return hints[min(given, len(hints) - 1)]


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
