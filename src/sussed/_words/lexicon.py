"""The Lexicon: a game's words of one length."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._words.games import DEFAULT_GAME, DEFAULT_LENGTH, find_game, letters_of
from sussed._words.letters import LONGEST, SHORTEST, Letters
from sussed._words.reader import Skipped, read_list


class Lexicon:
    """The answers and legal guesses of one game, at one length. It never changes.

    Build one from words in memory, or with `load` from a bundled game or files. `lang` gives the
    letter rules; without it they are neutral. Every answer is a legal guess.
    """

    def __init__(self, answers: Iterable[str], guesses: Iterable[str] = (), *, lang: str | None = None) -> None:
        if isinstance(answers, str) or isinstance(guesses, str):
            raise InputError("Lexicon() takes lists of words; for a game's name or a file, use Lexicon.load()")
        letters, answers = letters_of(lang), list(answers)
        if not answers:
            raise InputError("the answer list is empty")
        length = len(letters.word(answers[0]))
        spelled = [[letters.spell(letters.word(text, length)) for text in words] for words in (answers, guesses)]
        self._hold(letters, length, *spelled)

    @classmethod
    def load(
        cls,
        lang: str | None = None,
        *,
        length: int | None = None,
        words: PathLike | None = None,
        answers: PathLike | None = None,
        guesses: PathLike | None = None,
    ) -> Self:
        """A bundled game (by default `en`), with either list or both (`words`) replaced by a file.

        Without `lang`, one file alone serves as both lists. `length` defaults to the files' only
        length, else 5.
        """
        if words is not None:
            if answers is not None or guesses is not None:
                raise InputError("--words replaces both lists, so it cannot go with --answers or --guesses")
            answers = guesses = words
        if lang is None and answers is None and guesses is None:
            lang = DEFAULT_GAME
        if lang is None:
            answers, guesses = answers or guesses, guesses or answers
        if length is not None and not (isinstance(length, int) and SHORTEST <= length <= LONGEST):
            raise InputError(f"the length must be from {SHORTEST} to {LONGEST} tiles, not {length!r}")

        letters = letters_of(lang)
        files = {path: read_list(path, letters) for path in dict.fromkeys((answers, guesses)) if path is not None}
        if length is None:
            length = next((min(file.lengths) for file in files.values() if len(file.lengths) == 1), DEFAULT_LENGTH)
        own, skipped = {}, []
        for path, file in files.items():
            found, left_out = file.of_length(length)
            own[path] = [letters.spell(word) for word in found]
            skipped += left_out
        bundled = find_game(lang).lists(length) if lang is not None and None in (answers, guesses) else ([], [])

        lexicon = cls.__new__(cls)
        lexicon._hold(
            letters,
            length,
            bundled[0] if answers is None else own[answers],
            bundled[1] if guesses is None else own[guesses],
        )
        lexicon._skipped = tuple(skipped)
        lexicon._game = find_game(lang).code if lang is not None and not files else None
        return lexicon

    def _hold(self, letters: Letters, length: int, answers: list[str], guesses: list[str]) -> None:
        self._letters = letters
        self._length = length
        self._answers = tuple(sorted(dict.fromkeys(answers)))
        self._guesses = tuple(sorted(dict.fromkeys(guesses + answers)))
        self._skipped = ()
        self._game = None

    _skipped: tuple[Skipped, ...]
    _game: str | None  # the bundled game, if both lists are its own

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

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._spell(word) in self._numbers
        except InputError:
            return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and (self._fingerprint, self._letters) == (other._fingerprint, other._letters)

    def __hash__(self) -> int:
        return hash(self._fingerprint)

    def __repr__(self) -> str:
        if self._game:
            return f"Lexicon.load({self._game!r}, length={self._length})"
        return f"<Lexicon of {len(self._answers)} answers and {len(self._guesses)} guesses, {self._length} tiles>"

    # Below the edge a word is its number in `guesses`, and a tile its number in `_alphabet`.

    def _spell(self, text: str) -> str:
        """A typed word as the lists spell it."""
        return self._letters.spell(self.tiles(text))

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
    def _coded(self) -> tuple[dict[str, int], NDArray[Any]]:
        text = "".join(self._guesses)
        if len(text) == self._length * len(self._guesses):  # every tile is one code point
            tiles = np.frombuffer(text.encode("utf-32-le"), "<U1")
        else:
            tiles = np.array([tile for word in self._guesses for tile in self._letters.tiles(word)])
        alphabet = np.array(sorted(set(tiles.tolist())))
        grid = np.searchsorted(alphabet, tiles).astype(np.min_scalar_type(len(alphabet)))
        return {tile: number for number, tile in enumerate(alphabet.tolist())}, grid.reshape(-1, self._length)

    @property
    def _alphabet(self) -> dict[str, int]:
        return self._coded[0]

    @property
    def _grid(self) -> NDArray[Any]:
        """The tiles of every guess, one word a row."""
        return self._coded[1]

    @cached_property
    def _fingerprint(self) -> str:
        """Names the two lists, whatever files they came from."""
        text = "\n\n".join((str(self._length), "\n".join(self._answers), "\n".join(self._guesses)))
        return hashlib.sha256(text.encode("utf-8")).hexdigest()
