"""All that a front end shows about one moment of a game."""

import itertools
from dataclasses import asdict, dataclass
from typing import Any

from sussed._advice.protocol import Strategy, Suggestion
from sussed._advice.suggest import BUILTINS, described, ranking
from sussed._analysis.repair import Fix, fixes
from sussed._analysis.traps import Trap, trap_in
from sussed._errors import counted
from sussed._game.boards import Boards
from sussed._game.clues import Kind
from sussed._game.position import Position

_FURTHEST = 300  # how far down a ranking to look for a word of the kind that its top lacks
_MOST_FIXES = 9  # each takes one key


@dataclass(frozen=True)
class Advice:
    """`measure` says what the scores mean. `answer` is the best word that could win, and `probe` the best other."""

    boards: Boards
    suggestions: list[Suggestion]
    measure: str
    answer: Suggestion | None
    probe: Suggestion | None
    fixes: list[tuple[int, Fix]]  # each with its board, from 1
    trap: Trap | None

    @property
    def summary(self) -> str:
        """Where the game stands, in a sentence."""
        positions = self.boards.positions
        if len(positions) == 1 or not self.boards.guesses:
            return summary_of(positions[0])
        if self.boards.won:
            return f"All {len(positions)} boards solved in {counted(len(self.boards.guesses), 'guess')}."
        return f"{sum(position.won for position in positions)} of {len(positions)} boards solved."

    @property
    def notes(self) -> list[str]:
        """Warnings, and what a puzzling colour means. None gives a word away."""
        boards, notes = self.boards, []
        if len(boards.positions) == 1 and boards.guesses and not boards.won:
            notes += _grey_twins(boards.positions[0])
        if self.suggestions and boards.turns_left in (0, 1):
            notes.append("This is the last turn." if boards.turns_left else "No turns are left; playing on.")
        return notes

    @property
    def trap_warning(self) -> str | None:
        if self.trap is None:
            return None
        turns = counted(self.boards.turns_left or 0, "turn")
        return (
            f"Trap: {len(self.trap.words)} words fit {self.trap.pattern}, with {turns} left. "
            "Once those tiles are green, this mode can only try them one by one."
        )

    def could_win(self, word: str) -> bool:
        return _could_win(self.boards, word)

    def as_json(self) -> dict[str, Any]:
        boards = [_board_json(position) for position in self.boards.positions]
        unsolved = [board for board in boards if not board["won"]] or boards[:1]
        return {
            "candidates": sum(board["candidates"] for board in unsolved),
            "others": sum(board["others"] for board in unsolved),
            "remaining": list(dict.fromkeys(word for board in unsolved for word in board["remaining"])),
            "suggestions": list(map(self._json, self.suggestions)),
            "best_answer": self.answer and self._json(self.answer),
            "best_probe": self.probe and self._json(self.probe),
            "measure": self.measure,
            "proven": bool(self.suggestions) and self.suggestions[0].proven,
            "won": self.boards.won,
            "turns_left": self.boards.turns_left,
            "rows": [{"guess": guess, "colours": ",".join(colours)} for guess, colours in self.boards._turns],
            "summary": self.summary,
            "notes": self.notes,
            "fixes": [fix._asdict() | {"board": board} for board, fix in self.fixes],
            "trap": self.trap and self.trap._asdict() | {"warning": self.trap_warning},
        } | ({"boards": boards} if len(boards) > 1 else {})

    def _json(self, suggestion: Suggestion) -> dict[str, Any]:
        return asdict(suggestion) | {"candidate": self.could_win(suggestion.word)}


def advise(boards: Boards, strategy: str | Strategy, top: int, threads: int | None) -> Advice:
    builtin = BUILTINS.get(strategy) if isinstance(strategy, str) else None
    ranked = ranking(boards, strategy, threads)
    found = list(itertools.islice(ranked, min(top, len(boards.lexicon.guesses))))
    leaders: dict[bool, Suggestion] = {}
    for each in itertools.chain(found, itertools.islice(ranked, _FURTHEST if builtin else 0)):
        leaders.setdefault(_could_win(boards, each.word), each)
        if len(leaders) == 2:
            break
    answer, probe = (described(boards, leaders[kind]) if kind in leaders else None for kind in (True, False))
    repairs = [(board, fix) for board, position in enumerate(boards.positions, 1) for fix in fixes(position)]
    return Advice(
        boards,
        [described(boards, each) for each in found],
        builtin.measure if builtin else "score",
        answer,
        probe,
        repairs[:_MOST_FIXES],
        trap_in(boards.positions[0]),
    )


def summary_of(position: Position) -> str:
    """Where one board stands, in a sentence."""
    candidates, others = len(position._candidates), len(position._fitting) - len(position._candidates)
    if position.won:
        return f"Solved in {counted(len(position.rows), 'guess')}: {position.rows[-1].guess}."
    if not candidates + others:
        return "No word fits these colours."
    if not position.rows:
        return f"{counted(candidates, 'possible answer')}, {counted(candidates + others, 'legal guess')}."
    if not candidates:
        return f"No listed answer fits, so carrying on with all legal words: {others:,} {_fit(others)}."
    rest = f", and {counted(others, 'other legal word')}" if others else ""
    return f"{counted(candidates, 'answer')} {_fit(candidates)}{rest}."


def _board_json(position: Position) -> dict[str, Any]:
    counts = {"candidates": len(position.candidates), "others": len(position.others)}
    return counts | {"remaining": position.remaining, "won": position.won, "summary": summary_of(position)}


def _could_win(boards: Boards, word: str) -> bool:
    return any(boards.lexicon._numbers[word] in position._pool for position in boards._waiting)


def _grey_twins(position: Position) -> list[str]:
    capped = (clue for clue in position._clues if clue.kind == Kind.AT_MOST and clue.number)
    return [
        f"The grey {clue.tile} in {position.rows[-1].guess} means no "
        f"{'second' if clue.number == 1 else 'further'} {clue.tile}."
        for clue in capped
    ]


def _fit(count: int) -> str:
    return "fits" if count == 1 else "fit"
