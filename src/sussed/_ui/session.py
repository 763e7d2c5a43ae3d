"""One player's game, as every front end sees it."""

from dataclasses import dataclass
from typing import Any

from sussed._errors import InputError, counted
from sussed._game.position import Position
from sussed._strategies.protocol import Strategy, Suggestion
from sussed._strategies.suggest import BUILTINS, find_strategy, suggest


@dataclass(frozen=True)
class Advice:
    """What to play in a position. `measure` says what the scores mean."""

    position: Position
    suggestions: list[Suggestion]
    measure: str

    @property
    def summary(self) -> str:
        """Where the game stands, in a sentence."""
        position = self.position
        candidates, others = len(position.candidates), len(position.others)
        if position.won:
            return f"Solved in {counted(len(position.rows), 'guess')}: {position.rows[-1].guess}."
        if not position.remaining:
            return "No word fits these colours."
        if not position.rows:
            return f"{counted(candidates, 'possible answer')}, {counted(candidates + others, 'legal guess')}."
        if not candidates:
            return f"No listed answer fits, so carrying on with all legal words: {others:,} {_fit(others)}."
        rest = f", and {counted(others, 'other legal word')}" if others else ""
        return f"{counted(candidates, 'answer')} {_fit(candidates)}{rest}."

    def as_json(self) -> dict[str, Any]:
        position = self.position
        candidates = set(position.candidates or position.others)
        return {
            "candidates": len(position.candidates),
            "others": len(position.others),
            "remaining": position.remaining,
            "suggestions": [
                {
                    "word": each.word,
                    "score": each.score,
                    "proven": each.proven,
                    "estimated": each.estimated,
                    "candidate": each.word in candidates,
                }
                for each in self.suggestions
            ],
            "measure": self.measure,
            "proven": bool(self.suggestions) and self.suggestions[0].proven,
            "won": position.won,
        }


class Session:
    """A game under way. A step that fails raises InputError and changes nothing."""

    def __init__(self, position: Position, strategy: str | Strategy = "best", threads: int | None = None) -> None:
        self.position = position
        self._strategy = find_strategy(strategy, threads)
        self._measure = BUILTINS[strategy].measure if isinstance(strategy, str) and strategy in BUILTINS else "score"

    def advice(self, top: int = 7) -> Advice:
        return Advice(self.position, suggest(self.position, self._strategy, top=top), self._measure)

    def vet(self, text: str) -> str:
        """A typed guess as the lists spell it, if it may be played. It need not be on a list."""
        guess = self.position.lexicon._spell(text)
        if reason := self.position._breach(guess):
            raise InputError(reason)
        return guess

    def play(self, guess: str, colours: str) -> None:
        self.position = self.position.after(guess, colours)

    def undo(self) -> None:
        if self.position._before is None:
            raise InputError("there is no row to undo")
        self.position = self.position._before


def _fit(count: int) -> str:
    return "fits" if count == 1 else "fit"
