"""Where a game stands, in figures and in a sentence. It takes no strategy, and gives no advice."""

from dataclasses import dataclass, field

from sussed._game.boards import Boards
from sussed._game.position import Position
from sussed._results import HIDDEN, Result
from sussed._sentences import session as say


@dataclass(frozen=True)
class Status(Result):
    """With several boards, the counts are sums over the unsolved ones."""

    game: Boards = field(metadata=HIDDEN)

    @property
    def candidates(self) -> int:
        """The listed answers that fit."""
        return sum(len(position.problem.candidates) for position in self._counted)

    @property
    def others(self) -> int:
        """The other legal words that fit."""
        return sum(len(position.problem.fitting) for position in self._counted) - self.candidates

    @property
    def remaining(self) -> list[str]:
        return list(dict.fromkeys(word for position in self._counted for word in position.remaining))

    @property
    def hidden(self) -> int:
        """The offensive words that fit and are not shown."""
        return sum(len(position.problem.hidden) for position in self._counted)

    @property
    def won(self) -> bool:
        return self.game.won

    @property
    def summary(self) -> str:
        positions, guesses = self.game.positions, self.game.guesses
        if len(positions) == 1 or not guesses:
            return _summary_of(positions[0])
        if self.won:
            return say.all_boards_solved(boards=len(positions), count=len(guesses))
        return say.some_boards_solved(solved=sum(position.won for position in positions), count=len(positions))

    @property
    def _counted(self) -> list[Position]:
        """The unsolved boards, or the first board once all are solved."""
        return [position for position in self.game.positions if not position.won] or [self.game.positions[0]]


def _summary_of(position: Position) -> str:
    if position.won:
        solved = say.solved if position.won_in_time else say.solved_late
        return solved(count=len(position.rows), word=position.rows[-1].guess)
    candidates, fitting = len(position.problem.candidates), len(position.problem.fitting)
    if not fitting:
        return say.no_word_fits_known() if position.given else say.no_word_fits()
    if not position.problem.clues:
        return f"{say.possible_answers(count=candidates)} {say.legal_guesses(count=fitting)}"
    if not candidates:
        return say.only_others_fit(count=fitting)
    if candidates == fitting:
        return say.answers_fit(count=candidates)
    return f"{say.answers_fit(count=candidates)} {say.others_fit_too(count=fitting - candidates)}"
