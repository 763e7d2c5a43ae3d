"""One player's game, as every front end sees it."""

from collections.abc import Sequence

from sussed._advice.adviser import ADVISER, USUALLY_SHOWN, Adviser
from sussed._advice.protocol import Strategy, Suggestion
from sussed._advice.strategies import nearest_to_done, require_strategy
from sussed._errors import InputError, quote
from sussed._game import Kind, Position
from sussed._game.boards import Boards, SharedRow, as_boards
from sussed._sentences import session as say, with_commas
from sussed._session.advice import Advice, advise
from sussed._session.repair import Repair


class Session:
    """A game under way, on one board or several. A step that fails raises InputError and changes nothing."""

    def __init__(self, game: Position | Boards, strategy: str | Strategy = "best", adviser: Adviser = ADVISER) -> None:
        require_strategy(strategy)
        self.boards = as_boards(game)
        self.strategy, self.adviser = strategy, adviser
        self._advised: tuple[int, Advice] | None = None  # the last advice, after the `top` that it was for
        self._hinted = (self.boards, 0)  # the game, and how many hints were given on it

    def advice(self, top: int = USUALLY_SHOWN) -> Advice:
        if self._advised is None or self._advised[0] != top or self._advised[1].game is not self.boards:
            self._advised = top, advise(self.boards, self.strategy, top, self.adviser)
        return self._advised[1]

    def rate(self, word: str, top: int = USUALLY_SHOWN) -> Suggestion:
        return self.advice(top).rating(word, self.strategy, self.adviser)

    def vet(self, text: str) -> str:
        """A typed guess as the lists spell it, if it may be played. It need not be on a list."""
        return self.boards.positions[0].require_allowed(text)

    def play(self, guess: str, colours: Sequence[str]) -> None:
        self.boards = self.boards.after(guess, colours)

    def undo(self) -> None:
        """The last row leaves every board."""
        if not self.boards.guesses:
            raise InputError(say.nothing_to_undo(), "bad_argument")
        self.boards = self.boards.with_rows(self.boards.rows[:-1])

    def edit(self, row: int, guess: str | None, colours: Sequence[str] | None) -> None:
        """Change the word of any row, counted from 1, or its colours, or both."""
        rows = self.boards.rows
        if not 1 <= row <= len(rows):
            raise InputError(say.no_such_row(row=row), "bad_argument", row=row)
        word, old = rows[row - 1]
        if colours and len(colours) == sum(map(bool, old)):  # none for the boards solved by then
            given = iter(colours)
            colours = [next(given) if shown else "" for shown in old]
        rows[row - 1] = SharedRow(guess or word, tuple(colours or old))
        if guess and self.boards.adversary:  # its replies follow from the words, so they are worked out again
            first_stale = row if colours else row - 1
            rows[first_stale:] = [SharedRow(each.guess, ()) for each in rows[first_stale:]]
        self.boards = self.boards.with_rows(rows)

    def repair(self, repair: Repair) -> None:
        colours = list(self.boards.rows[repair.row - 1].colours)
        colours[repair.board - 1] = repair.colours
        self.edit(repair.row, None, colours)

    def refuse(self, word: str) -> str:
        """Drop a word that the real game would not take. It costs no turn."""
        lexicon = self.boards.lexicon
        if (word := lexicon.spell(word)) not in lexicon:
            raise InputError(say.nothing_to_refuse(word=quote(word)), "unknown_word", word=word)
        self.boards = self.boards.with_rows(self.boards.rows, lexicon.without(word))
        return word

    def why_not(self, word: str) -> list[str]:
        """For each unsolved board, what rules the word out."""
        positions, word, lines = self.boards.positions, self.boards.lexicon.spell(word), []
        for board, position in enumerate(positions, 1):
            if not position.won:
                reason = position.why_not(word) or say.still_fits(word=quote(word))
                reason = reason[0].upper() + reason[1:]
                on_board = say.why_not_on_board(board=board, reason=reason)
                lines.append(on_board if len(positions) > 1 else say.why_not(reason=reason))
        return lines

    def hints(self) -> list[str]:
        """A count, a letter and a word, each giving more away."""
        advice = self.advice()
        if not advice.suggestions:
            return [advice.summary]
        word, position = advice.suggestions[0].word, nearest_to_done(self.boards.unsolved)
        tiles = self.boards.lexicon.tiles(word)
        known = {clue.number for clue in position.problem.clues if clue.kind == Kind.AT}
        place = next((at for at in range(len(tiles)) if at not in known), 0)
        counts = with_commas(len(each.problem.targets) for each in self.boards.unsolved)
        count = advice.summary if len(self.boards.positions) == 1 else say.words_on_boards(counts=counts)
        return [count, say.hint_of_letter(letter=quote(tiles[place]), place=place + 1), say.hint_of_word(word=word)]

    def hint(self) -> str:
        """The next of the hints. They start again when the game changes."""
        given = self._hinted[1] if self._hinted[0] == self.boards else 0
        hints = self.hints()
        self._hinted = (self.boards, given + 1)
        return hints[min(given, len(hints) - 1)]
