"""All that a front end shows about one moment of a game."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Strategy, Suggestion
from sussed._advice.scope import Scope
from sussed._advice.strategies import BUILTINS, ranking
from sussed._advice.suggest import described, first_of, rated, with_ranks
from sussed._errors import counted, percent
from sussed._game.boards import Boards
from sussed._game.colours import Row
from sussed._game.used import notes_on_date
from sussed._results import HIDDEN, UNLESS_EMPTY, Result
from sussed._session.notes import notes_on_hidden, notes_on_twins
from sussed._session.repair import fixes
from sussed._session.standing import Standing
from sussed._session.traps import Trap, trap_in

_FURTHEST = 300  # how far down a ranking to look for a word of the kind that its top lacks
_FURTHEST_OPENING_PROBE = 30  # a book holds that many openers; to rank the rest would delay the first advice
_MOST_FIXES = 9  # each takes one key
_ALMOST_SURE = 0.9


@dataclass(frozen=True)
class Repair(Result):
    """A `Fix` of one board, counted from 1."""

    row: int
    colours: str
    reason: str
    word: str
    board: int


@dataclass(frozen=True, kw_only=True)
class Advice(Result):
    """With several boards the counts are sums over the unsolved ones, and `boards` has each one's."""

    game: Boards = field(metadata=HIDDEN)
    suggestions: list[Suggestion]
    best_answer: Suggestion | None  # the best word that could win
    best_probe: Suggestion | None  # the best that could not
    rated: list[Suggestion]  # the words that were asked about
    measure: str  # what the scores mean
    fixes: list[Repair]
    trap: Trap | None
    boards: list[Standing] = field(metadata=UNLESS_EMPTY)

    @property
    def candidates(self) -> int:
        return sum(standing.candidates for standing in self._unsolved)

    @property
    def others(self) -> int:
        return sum(standing.others for standing in self._unsolved)

    @property
    def remaining(self) -> list[str]:
        return list(dict.fromkeys(word for standing in self._unsolved for word in standing.remaining))

    @property
    def proven(self) -> bool:
        return bool(self.suggestions) and self.suggestions[0].proven

    @property
    def scope(self) -> Scope | None:
        """What `proven` covers."""
        return self.suggestions[0].scope if self.suggestions else None

    @property
    def won(self) -> bool:
        return self.game.won

    @property
    def turns_left(self) -> int | None:
        return self.game.turns_left

    @property
    def rows(self) -> list[Row]:
        """Commas separate the boards' colours."""
        return self.game.joined_rows

    @property
    def summary(self) -> str:
        """Where the game stands, in a sentence."""
        positions = self.game.positions
        if len(positions) == 1 or not self.game.guesses:
            return Standing(positions[0]).summary
        if self.won:
            return f"All {len(positions)} boards solved in {counted(len(self.game.guesses), 'guess')}."
        return f"{sum(position.won for position in positions)} of {len(positions)} boards solved."

    @property
    def headline(self) -> str | None:
        """What the situation calls for, if that can be said in a sentence. It gives a word away."""
        first = self.suggestions[0] if self.suggestions else None
        if first is None or not first.chance or not self.game.positions[0].problem.clues:
            return None
        if first.chance < _ALMOST_SURE:
            is_last_chance = self.turns_left == 1 and len(self.game.unsolved) == 1
            return f"{first.word} has a {percent(first.chance)} chance to win." if is_last_chance else None
        surely = "" if first.chance == 1 and not self.others else "almost surely "
        return f"{'It' if len(self.game.positions) == 1 else 'One board'} is {surely}{first.word}."

    @property
    def hidden(self) -> int:
        """The offensive words that fit and are not shown."""
        return sum(standing.hidden for standing in self._unsolved)

    @property
    def notes(self) -> list[str]:
        """Warnings, and what a puzzling colour means. None gives a word away."""
        notes = []
        if len(self.game.positions) == 1 and self.game.guesses and not self.won:
            notes += notes_on_twins(self.game.positions[0])
        notes += dict.fromkeys(note for standing in self._unsolved for note in notes_on_hidden(standing.position))
        if self.suggestions and self.turns_left in (0, 1):
            notes.append("This is the last turn." if self.turns_left else "No turns are left; playing on.")
        return notes + notes_on_date(self.game.positions[0].day)

    def suggestion_for(self, word: str) -> Suggestion | None:
        """A word that is rated keeps the figures that it was suggested with."""
        return next((each for each in self.suggestions if each.word == word), None)

    @property
    def _unsolved(self) -> list[Standing]:
        """The unsolved boards, or the first board once all are solved."""
        positions = [position for position in self.game.positions if not position.won] or self.game.positions[:1]
        return list(map(Standing, positions))


def advise(game: Boards, strategy: str | Strategy, top: int, adviser: Adviser, rate: Sequence[str] = ()) -> Advice:
    ranked = ranking(game, strategy, adviser)
    builtin = BUILTINS[strategy] if isinstance(strategy, str) else None
    found = first_of(ranked, top, game)
    further = itertools.islice(ranked, _FURTHEST if builtin else 0)
    probe_within = top + _FURTHEST if game.guesses else max(top, _FURTHEST_OPENING_PROBE)
    best_answer, best_probe = _first_of_each_kind(game, itertools.chain(found, further), probe_within)
    repairs = [Repair(*fix, board) for board, position in enumerate(game.positions, 1) for fix in fixes(position)]
    advice = Advice(
        game=game,
        suggestions=with_ranks(described(game, found, adviser), game),
        best_answer=best_answer and described(game, [best_answer], adviser)[0],
        best_probe=best_probe and described(game, [best_probe], adviser)[0],
        rated=[],
        measure=builtin.measure if builtin else "score",
        fixes=repairs[:_MOST_FIXES],
        trap=trap_in(game.positions[0].problem),
        boards=list(map(Standing, game.positions)) if len(game.positions) > 1 else [],
    )
    words = map(game.lexicon.spell, rate if game.unsolved else ())
    return replace(
        advice, rated=[advice.suggestion_for(word) or rated(game, word, strategy, adviser) for word in words]
    )


def _first_of_each_kind(
    game: Boards, ranked: Iterable[Suggestion], probe_within: int
) -> tuple[Suggestion | None, Suggestion | None]:
    """The first word that could win, and the first that could not, if it ranks within `probe_within`."""
    answer = probe = None
    for rank, each in enumerate(ranked, 1):
        if _could_win(game, each.word):
            answer = answer or each
        else:
            probe = probe or each
        if answer and (probe or rank >= probe_within):
            break
    return answer, probe


def _could_win(game: Boards, word: str) -> bool:
    return any(game.lexicon.words.numbers[word] in position.problem.targets for position in game.unsolved)
