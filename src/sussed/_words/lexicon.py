"""The Lexicon: a game's words of one length."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sussed._errors import InputError, quote
from sussed._files import PathLike
from sussed._words.cells import MOST_WORDS
from sussed._words.games import Lists, find_game
from sussed._words.loading import Loaded, load_lists
from sussed._words.reader import Skipped


class Lexicon:
    """The answers and legal guesses of one game, at one length. It never changes.

    Build one from words in memory, or with `load` from a bundled game or files. `answers` may map each
    word to its weight. `lang` gives the letter rules; without it they are neutral. Every answer is a
    legal guess.
    """

    def __init__(
        self, answers: Iterable[str] | Mapping[str, float], guesses: Iterable[str] = (), *, lang: PathLike | None = None
    ) -> None:
        if any(isinstance(words, str) or not isinstance(words, Iterable) for words in (answers, guesses)):
            raise InputError("Lexicon() takes lists of words; for a game's name or a file, use Lexicon.load()")
        game = find_game(lang)
        given = dict(answers) if isinstance(answers, Mapping) else dict.fromkeys(answers, 1.0)
        if not any(given.values()):
            raise InputError("the answer list is empty, or every weight is zero")
        self._letters, self._length = game.letters, len(game.letters.word(next(iter(given))))
        weights = {self._spell(word): weight for word, weight in given.items()}
        for word, weight in weights.items():
            if not isinstance(weight, int | float | np.number) or not 0 <= weight < math.inf:
                raise InputError(f"the weight of {quote(word)} must be a number from 0 up, not {quote(weight)}")
        self._hold(
            Loaded(game, self._length, Lists(list(weights), list(map(self._spell, guesses)), weights), [], False)
        )

    @classmethod
    def load(
        cls,
        lang: PathLike | None = None,
        *,
        length: int | None = None,
        words: PathLike | None = None,
        answers: PathLike | None = None,
        guesses: PathLike | None = None,
        weights: bool = False,
        encoding: str | None = None,
        column: str | None = None,
    ) -> Self:
        """A bundled game (by default `en`) or a rules file, with either list or both (`words`) replaced by a file.

        Where the game has no lists, one file alone serves as both. `length` defaults to the files' only
        length, else 5. `weights` reads the answer file's number column. `encoding` and `column` settle
        what the files leave in doubt.
        """
        if words is not None:
            if answers is not None or guesses is not None:
                raise InputError("--words replaces both lists, so it cannot go with --answers or --guesses")
            answers = guesses = words
        lexicon = cls.__new__(cls)
        lexicon._hold(
            load_lists(lang, length, answers, guesses, weights, encoding, None if column is None else str(column))
        )
        return lexicon

    def _hold(self, loaded: Loaded) -> None:
        lists = loaded.lists
        self._rules, self._letters, self._length = loaded.game, loaded.game.letters, loaded.length
        self._answers = tuple(sorted(lists.answers))
        self._guesses = tuple(sorted(dict.fromkeys(lists.guesses + lists.answers)))
        if len(self._guesses) > MOST_WORDS:
            raise InputError(f"the lists hold more than the limit of {MOST_WORDS:,} words")
        self._skipped = tuple(loaded.skipped)
        self._game = loaded.game.code if loaded.bundled else None
        weights = np.array([lists.weights.get(word, 0) for word in self._guesses], np.float64)
        self._weights = np.where(weights > 0, weights, weights[weights > 0].min() / 1000)  # no word is ruled out
        doubtful = lists.doubtful - set(lists.answers)
        self._is_doubtful = np.array([word in doubtful for word in self._guesses], np.bool_)
        self._changed_from: Lexicon | None = None

    @property
    def length(self) -> int:
        """Tiles per word."""
        return self._length

    @property
    def answers(self) -> tuple[str, ...]:
        """The words that the game may choose, in code-point order."""
        return self._answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words that the game accepts, answers included, in code-point order."""
        return self._guesses

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """The `file`, `line` and `reason` of each entry that was left out."""
        return self._skipped

    def tiles(self, word: str) -> tuple[str, ...]:
        """A word as this game's tiles. It need not be on a list."""
        return self._letters.word(word, self._length)

    def weight(self, word: str) -> float:
        """How likely the word is to be the answer, relative to the others. Zero only if it is not a legal guess."""
        return float(self._weights[self._numbers[self._spell(word)]]) if word in self else 0.0

    def without(self, *words: str) -> "Lexicon":
        """The same game less these words, such as ones that the real game refused. Unknown words are ignored."""
        return self._changed(remove=map(self._spell, words))

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._spell(word) in self._numbers
        except InputError:
            return False

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Lexicon)
            and (self._fingerprint, self._letters) == (other._fingerprint, other._letters)
            and np.array_equal(self._weights, other._weights)
        )

    def __hash__(self) -> int:
        return hash(self._fingerprint)

    def __repr__(self) -> str:
        if self._game and self._changed_from is None:
            return f"Lexicon.load({self._game!r}, length={self._length})"
        return f"<Lexicon of {len(self._answers)} answers and {len(self._guesses)} guesses, {self._length} tiles>"

    # Below the edge a word is its number in `guesses`, and a tile its number in `_alphabet`.

    def _spell(self, text: str) -> str:
        """A typed word as the lists spell it."""
        return self._letters.spell(self.tiles(text))

    def _changed(self, *, add: Iterable[str] = (), remove: Iterable[str] = ()) -> "Lexicon":
        """With more guesses, as unlikely as any, or with fewer words."""
        new, gone = set(add) - self._numbers.keys(), set(remove) & self._numbers.keys()
        if not new and not gone:
            return self
        answers = [word for word in self._answers if word not in gone]
        if not answers:
            raise InputError("that would leave no answer in the list")
        weights = dict(zip(self._guesses, self._weights.tolist(), strict=True))
        weights |= dict.fromkeys(new, float(self._weights.min()))
        doubtful = frozenset(self._words(np.flatnonzero(self._is_doubtful))) | new
        lists = Lists(answers, [word for word in weights if word not in gone], weights, doubtful)
        lexicon = Lexicon.__new__(Lexicon)
        lexicon._hold(Loaded(self._rules, self._length, lists, list(self._skipped), self._game is not None))
        lexicon._changed_from = self._whole
        return lexicon

    @property
    def _whole(self) -> "Lexicon":
        """The lists as they were loaded."""
        return self._changed_from or self

    def _words(self, numbers: NDArray[Any]) -> tuple[str, ...]:
        return tuple(self._guesses[number] for number in numbers.tolist())

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self._guesses)}

    @cached_property
    def _is_answer(self) -> NDArray[np.bool_]:
        flags = np.zeros(len(self._guesses), np.bool_)
        flags[[self._numbers[word] for word in self._answers]] = True
        return flags

    @cached_property
    def _is_offensive(self) -> NDArray[np.bool_]:
        flags = np.zeros(len(self._guesses), np.bool_)
        flags[[self._numbers[word] for word in self._rules.offensive() if word in self._numbers]] = True
        return flags

    @cached_property
    def _weighted(self) -> bool:
        """Whether some answers are likelier than others."""
        return bool(np.ptp(self._weights[self._is_answer]))

    @property
    def _right_to_left(self) -> bool:
        return self._letters.reads_leftward(self._guesses[len(self._guesses) // 2])

    @cached_property
    def _coded(self) -> tuple[dict[str, int], NDArray[Any]]:
        text = "".join(self._guesses)
        for tile, final in self._letters.finals:
            text = text.replace(final, tile)
        if len(text) == self._length * len(self._guesses):  # every tile is one code point
            points = np.frombuffer(text.encode("utf-32-le"), "<u4")
            used = np.bincount(points) > 0
            alphabet, grid = list(map(chr, np.flatnonzero(used))), (used.cumsum() - 1)[points]
        else:
            tiles = np.array([tile for word in self._guesses for tile in self._letters.tiles(word)])
            distinct, grid = np.unique(tiles, return_inverse=True)
            alphabet = distinct.tolist()
        grid = grid.astype(np.min_scalar_type(len(alphabet))).reshape(-1, self._length)
        return {tile: number for number, tile in enumerate(alphabet)}, grid

    @property
    def _alphabet(self) -> dict[str, int]:
        return self._coded[0]

    @property
    def _grid(self) -> NDArray[Any]:
        """The tiles of every guess, one word a row."""
        return self._coded[1]

    @cached_property
    def _is_first_copy(self) -> NDArray[np.bool_]:
        """For each tile of `_grid`, whether no earlier tile of its word is the same."""
        grid = self._grid
        return np.column_stack([(grid[:, :place] != grid[:, [place]]).all(axis=1) for place in range(self._length)])

    @cached_property
    def _fingerprint(self) -> str:
        """Names the two lists, whatever files they came from."""
        text = "\n\n".join((str(self._length), "\n".join(self._answers), "\n".join(self._guesses)))
        return hashlib.sha256(text.encode("utf-8")).hexdigest()
