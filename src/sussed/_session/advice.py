"""All that a front end shows about one moment of a game: its status, what to play, and warnings."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import field, replace

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Scope, Strategy, Suggestion
from sussed._advice.strategies import measure_of
from sussed._advice.suggest import described, leading, ranking_to_show, rated
from sussed._game import Boards, Mode, Position, Problem, Row, as_boards
from sussed._game.clues import Kind, clues_of
from sussed._results import HIDDEN, UNLESS_EMPTY, Result
from sussed._sentences import percent, session as say
from sussed._session.repair import Repair, conflict_in, fixes
from sussed._session.words_left import Trap, trap_in

_FURTHEST = 300  # how far down a ranking to look for a word of the kind that its top lacks
_FURTHEST_OPENING_PROBE = 30  # a book holds that many openers; to rank the rest would delay the first advice
_MOST_FIXES = 9  # each takes one key
_ALMOST_SURE = 0.9
_SHORT_LIST = 24  # words


class Status(Result):
    """Where a game stands, which takes no strategy. With several boards, the counts are sums over the unsolved ones."""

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


class Advice(Status, kw_only=True):
    """With several boards, `boards` has each one's status."""

    suggestions: list[Suggestion]
    best_answer: Suggestion | None  # the best word that could win
    best_probe: Suggestion | None  # the best that could not
    rated: list[Suggestion]  # the words that were asked about
    strategy: str | Strategy = field(metadata=HIDDEN)
    fixes: list[Repair]
    trap: Trap | None
    boards: list[Status] = field(metadata=UNLESS_EMPTY)

    @property
    def measure(self) -> str:
        """What the scores mean."""
        return measure_of(self.strategy, adversary=self.game.adversary)

    @property
    def proven(self) -> bool:
        return bool(self.suggestions) and self.suggestions[0].proven

    @property
    def scope(self) -> Scope | None:
        """What `proven` covers."""
        return self.suggestions[0].scope if self.suggestions else None

    @property
    def turns_left(self) -> int | None:
        return self.game.turns_left

    @property
    def rows(self) -> list[Row]:
        """Commas separate the boards' colours."""
        return self.game.joined_rows

    @property
    def headline(self) -> str | None:
        """What the situation calls for, if that can be said in a sentence. It gives a word away."""
        first = self.suggestions[0] if self.suggestions else None
        if first is None or not first.chance or not self.game.positions[0].problem.clues:
            return None
        if first.chance < _ALMOST_SURE:
            is_last_chance = self.turns_left == 1 and len(self.game.unsolved) == 1
            return say.chance_to_win(word=first.word, chance=percent(first.chance)) if is_last_chance else None
        is_sure = first.chance == 1 and not self.others
        if len(self.game.positions) == 1:
            return say.it_is(word=first.word) if is_sure else say.it_is_almost_surely(word=first.word)
        return say.one_board_is(word=first.word) if is_sure else say.one_board_is_almost_surely(word=first.word)

    @property
    def notes(self) -> list[str]:
        """Warnings, and what a puzzling colour means. None gives a word away."""
        notes = []
        if len(self.game.positions) == 1 and self.game.guesses and not self.won:
            notes += _notes_on_twins(self.game.positions[0])
        notes += filter(None, [conflict_in(self.game.positions[0])])
        with_gaps = (position.problem for position in self._counted if _hidden_word_is_missed(position.problem))
        notes += dict.fromkeys(say.hidden_words(count=len(problem.hidden)) for problem in with_gaps)
        if self.suggestions and self.turns_left in (0, 1):
            notes.append(say.last_turn() if self.turns_left else say.playing_on())
        notes += filter(None, map(self.warning_about, self.rated))
        return notes + self.game.positions[0].used.notes()

    def rating(self, word: str, strategy: str | Strategy, adviser: Adviser) -> Suggestion:
        """A word that is suggested too keeps the figures that it has there."""
        rating = rated(self.game, word, strategy, adviser)
        suggested = next((each for each in self.suggestions if each.word == rating.word), None)
        return replace(suggested, always_wins=rating.always_wins) if suggested else rating

    def warning_about(self, rating: Suggestion) -> str | None:
        """Later in a game, the risk beside a word says enough."""
        is_unsafe_opener = rating.always_wins is False and not self.game.guesses
        return unsafe_opener(rating.word, self.game.positions[0].mode) if is_unsafe_opener else None


def unsafe_opener(word: str, mode: Mode) -> str:
    return (say.unsafe_opener if mode == "normal" else say.unsafe_hard_opener)(word=word)


def advise(game: Boards, strategy: str | Strategy, top: int, adviser: Adviser, rate: Sequence[str] = ()) -> Advice:
    ranked, ranked_again = itertools.tee(ranking_to_show(game, strategy, adviser))
    suggestions = leading(game, ranked, top, adviser)
    searched = itertools.islice(ranked_again, len(suggestions) + (_FURTHEST if isinstance(strategy, str) else 0))
    probe_within = top + _FURTHEST if game.guesses else max(top, _FURTHEST_OPENING_PROBE)
    best_answer, best_probe = _first_of_each_kind(game, searched, probe_within)
    repairs = [replace(fix, board=board) for board, each in enumerate(game.positions, 1) for fix in fixes(each)]
    is_almost_sure = bool(suggestions) and (suggestions[0].chance or 0) >= _ALMOST_SURE
    advice = Advice(
        game=game,
        suggestions=suggestions,
        best_answer=best_answer and described(game, [best_answer], adviser)[0],
        best_probe=best_probe and described(game, [best_probe], adviser)[0],
        rated=[],
        strategy=strategy,
        fixes=repairs[:_MOST_FIXES],
        trap=None if is_almost_sure else trap_in(game.positions[0].problem),
        boards=[Status(as_boards(each)) for each in game.positions] if len(game.positions) > 1 else [],
    )
    return replace(advice, rated=[advice.rating(word, strategy, adviser) for word in rate if game.unsolved])


def _first_of_each_kind(
    game: Boards, ranked: Iterable[Suggestion], probe_within: int
) -> tuple[Suggestion | None, Suggestion | None]:
    """The first word that could win, and the first that could not, if it ranks within `probe_within`."""
    answer = probe = None
    for rank, each in enumerate(ranked, 1):
        if any(game.lexicon.words.numbers[each.word] in position.problem.targets for position in game.unsolved):
            answer = answer or each
        else:
            probe = probe or each
        if answer and (probe or rank >= probe_within):
            break
    return answer, probe


def _notes_on_twins(position: Position) -> list[str]:
    """What it means that the last row shows a tile both coloured and grey."""
    guess, colours = position.rows[-1]
    notes = []
    for kind, tile, copies in clues_of(position.lexicon.tiles(guess), colours):
        if kind == Kind.AT_MOST and copies:
            note = say.no_second_copy if copies == 1 else say.no_further_copy
            notes.append(note(letter=tile, guess=guess))
    return notes


def _hidden_word_is_missed(problem: Problem) -> bool:
    """Whether a list is so short that a player could see that it lacks a word."""
    if len(problem.fitting) <= _SHORT_LIST:
        return len(problem.hidden) > 0
    return len(problem.candidates) <= _SHORT_LIST and bool(problem.is_answer[problem.hidden].any())
