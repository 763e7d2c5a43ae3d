"""The Position: a game's lists and rules, and the rows played so far."""

from collections.abc import Iterable, Set
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sussed._errors import InputError, quote
from sussed._game.clues import BINDING, Clue, Kind, clues_of
from sussed._game.colours import NAMES, Row, colours_of, is_win, parse_colours
from sussed._kernels.arrays import Numbers
from sussed._words.lexicon import Lexicon

Mode = Literal["normal", "hard", "strict"]


@dataclass(frozen=True)
class Position:
    """A game at one moment. It never changes: `after` gives the next one.

    `turns` is the guess limit, and 0 is none. Rows may be added past the limit.
    """

    lexicon: Lexicon
    _: KW_ONLY
    mode: Mode = "normal"
    turns: int = 6
    rows: tuple[Row, ...] = field(default=(), init=False)
    _before: "Position | None" = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.lexicon, Lexicon):
            raise InputError(f"a Position needs a Lexicon, such as Lexicon.load('en'), not {quote(self.lexicon)}")
        if not isinstance(self.mode, str) or self.mode not in BINDING:
            raise InputError(f"the mode must be one of {', '.join(BINDING)}, not {quote(self.mode)}")
        if not isinstance(self.turns, int) or self.turns < 0:
            raise InputError(f"turns must be a whole number, or 0 for no limit, not {quote(self.turns)}")

    def after(self, guess: str, colours: str) -> "Position":
        """The position after one more row. The guess must obey the mode, but need not be on a list."""
        try:
            if self.won:
                raise InputError("the game is already won")
            row = Row(self.lexicon._spell(guess), parse_colours(colours, self.lexicon.length))
            if reason := self._breach(row.guess):
                raise InputError(reason)
        except InputError as error:
            raise InputError(f"row {len(self.rows) + 1}: {error}") from None
        position = Position(self.lexicon, mode=self.mode, turns=self.turns)
        vars(position).update(rows=(*self.rows, row), _before=self)
        return position

    def why_illegal(self, word: str) -> str | None:
        """Why the word cannot be played now, or None if it can."""
        try:
            word = self.lexicon._spell(word)
        except InputError as error:
            return str(error)
        return self._breach(word) or (
            None if word in self.lexicon._numbers else f"{quote(word)} is not in the word list"
        )

    def why_not(self, word: str) -> str | None:
        """The row and tile that rule the word out as the answer, or None if it fits."""
        word = self.lexicon._spell(word)
        tiles = self.lexicon.tiles(word)
        for number, (guess, colours) in enumerate(self.rows, 1):
            guessed = self.lexicon.tiles(guess)
            actual = colours_of(guessed, tiles)
            if actual != colours:
                place = next(place for place in range(len(tiles)) if actual[place] != colours[place])
                about = (clue for clue in clues_of(guessed, colours) if clue.tile == guessed[place])
                broken = next((f"; {clue}" for clue in about if not clue.holds(np.array(tiles) == clue.tile)), "")
                return (
                    f"row {number}, tile {place + 1}: if the answer were {quote(word)}, the {guessed[place]!r} of "
                    f"{quote(guess)} would be {NAMES[actual[place]]}, not {NAMES[colours[place]]}{broken}"
                )
        return None if word in self.lexicon._numbers else f"{quote(word)} fits the rows, but is not in the word list"

    @property
    def won(self) -> bool:
        """Whether the last row is all green."""
        return bool(self.rows) and is_win(self.rows[-1].colours)

    @property
    def turns_left(self) -> int | None:
        """The guesses that the limit still allows, or None without a limit."""
        return max(0, self.turns - len(self.rows)) if self.turns else None

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The listed answers that fit every row."""
        return self.lexicon._words(self._candidates)

    @cached_property
    def others(self) -> tuple[str, ...]:
        """The legal guesses that fit every row but are not listed answers."""
        return self.lexicon._words(self._fitting[~self.lexicon._is_answer[self._fitting]])

    @cached_property
    def remaining(self) -> tuple[str, ...]:
        """Every word that fits, likeliest first."""
        fitting, lexicon = self._fitting, self.lexicon
        keys = (-lexicon._weights[fitting], lexicon._is_offensive[fitting], ~lexicon._is_answer[fitting])
        return lexicon._words(fitting[np.lexsort(keys)])

    @cached_property
    def legal(self) -> tuple[str, ...]:
        """The words that may be played now."""
        return self.lexicon._words(self._legal)

    def __repr__(self) -> str:
        rows = "".join(f".after({guess!r}, {colours!r})" for guess, colours in self.rows)
        return f"Position({self.lexicon!r}, mode={self.mode!r}, turns={self.turns}){rows}"

    def _replayed(self, rows: Iterable[tuple[str, str]], mode: Mode | None = None) -> "Position":
        """The same game with other rows."""
        position = Position(self.lexicon, mode=mode or self.mode, turns=self.turns)
        for row in rows:
            position = position.after(*row)
        return position

    @property
    def _where(self) -> str:
        """The position in words, for a message."""
        return "after " + " ".join(map(str, self.rows)) if self.rows else "at the start"

    @property
    def _presentable(self) -> tuple[str, ...]:
        """The words that fit, to show to a player: offensive ones only if there are no others."""
        offensive = set(self.lexicon._words(self._fitting[self.lexicon._is_offensive[self._fitting]]))
        return tuple(word for word in self.remaining if word not in offensive) or self.remaining

    @cached_property
    def _clues(self) -> list[Clue]:
        """What the last row says."""
        guess, colours = self.rows[-1]
        return clues_of(self.lexicon.tiles(guess), colours)

    @cached_property
    def _fitting(self) -> Numbers:
        if self._before is None:
            return np.arange(len(self.lexicon.guesses))
        return self._obeying(self._before._fitting, BINDING["strict"])

    @cached_property
    def _legal(self) -> Numbers:
        if self._before is None:
            return self._fitting
        return self._obeying(self._before._legal, BINDING[self.mode])

    @cached_property
    def _candidates(self) -> Numbers:
        return self._fitting[self.lexicon._is_answer[self._fitting]]

    @cached_property
    def _pool(self) -> Numbers:
        """The words that a strategy plays for: the candidates, or failing those all words that fit."""
        return self._candidates if len(self._candidates) else self._fitting

    @property
    def _possible(self) -> Numbers:
        """The words that have a chance: all that fit, unless the answers are equally likely and some of them do."""
        return self._fitting if self.lexicon._weighted else self._pool

    @property
    def _pool_weights(self) -> NDArray[np.float64] | None:
        """The pool's weights, or None if its words are equally likely."""
        weights = self.lexicon._weights[self._pool]
        return weights if np.ptp(weights) else None

    def _obeying(self, words: Numbers, kinds: Set[Kind]) -> Numbers:
        alphabet, grid = self.lexicon._alphabet, self.lexicon._grid
        for clue in self._clues:
            if clue.kind in kinds:
                words = words[clue.holds(grid[words] == alphabet.get(clue.tile, len(alphabet)))]
        return words

    def _breach(self, word: str) -> str | None:
        """The first clue that the mode makes binding and the word breaks."""
        if self._before is None or not BINDING[self.mode]:
            return None
        if earlier := self._before._breach(word):
            return earlier
        tiles = np.array(self.lexicon.tiles(word))
        for clue in self._clues:
            if clue.kind in BINDING[self.mode] and not clue.holds(tiles == clue.tile):
                return f"{quote(word)} is illegal in {self.mode} mode: after {self.rows[-1]}, {clue}"
        return None


def require_position(position: object) -> None:
    """Catch the easy mistake of passing a Lexicon or a game's name."""
    if not isinstance(position, Position):
        raise InputError(f"expected a Position, such as Position(Lexicon.load('en')), not {quote(position)}")


def require_opener(position: Position, opener: str) -> str:
    """The opener as the lists spell it, if it can be played."""
    if reason := position.why_illegal(opener):
        raise InputError(f"opener: {reason}")
    return position.lexicon._spell(opener)
