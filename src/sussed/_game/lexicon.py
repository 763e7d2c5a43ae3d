"""The Lexicon: a game's words of one length."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._game.problem import Problem
from sussed._game.restrictions import without_refused
from sussed._kernels.arrays import Array
from sussed._words.editions import edition_names, fingerprint_of, read_edition
from sussed._words.games import GameSource, Lists, find_game
from sussed._words.letters import Letters
from sussed._words.loading import FAR_LESS_LIKELY, Loaded, lists_in_memory, load_lists
from sussed._words.wordlist import MOST_WORDS, Skipped
from sussed._words.words import Words


class Lexicon:
    """The answers and legal guesses of one game, at one length. It never changes.

    Build one from words in memory, or with `load` from a bundled game or files. `answers` may map each
    word to its weight. `lang` gives the letter rules; without it they are neutral. Every answer is a
    legal guess.
    """

    def __init__(
        self, answers: Iterable[str] | Mapping[str, float], guesses: Iterable[str] = (), *, lang: PathLike | None = None
    ) -> None:
        self._set_lists(lists_in_memory(find_game(lang), answers, guesses))

    @classmethod
    def load(
        cls,
        lang: PathLike | GameSource | None = None,
        *,
        length: int | None = None,
        words: PathLike | None = None,
        answers: PathLike | None = None,
        guesses: PathLike | None = None,
        weights: bool = False,
        encoding: str | None = None,
        column: str | None = None,
        weight_column: str | None = None,
    ) -> Self:
        """A bundled game (by default `en`) or a rules file, with either list or both (`words`) replaced by a file.

        Where the game has no lists, one file alone serves as both. `length` defaults to the files' only
        length, else the game's usual one. `weights` reads the answer file's number column, and `weight_column`
        names it. `encoding` and `column` settle what the files leave in doubt.
        """
        if words is not None:
            if answers is not None or guesses is not None:
                remedy = "{words} replaces both lists, so it cannot go with {answers} or {guesses}"
                raise InputError("a list is given twice", "bad_argument", remedy=remedy, option="words")
            answers = guesses = words
        column = None if column is None else str(column)
        loaded = load_lists(
            lang,
            length=length,
            answers=answers,
            guesses=guesses,
            weights=weights,
            encoding=encoding,
            column=column,
            weight_column=None if weight_column is None else str(weight_column),
        )
        lexicon = cls.of(loaded)
        has_one_file = (answers is None) != (guesses is None)
        if has_one_file and not loaded.source.lone_file_is_both_lists:
            lexicon.own_answers = None if answers is None else loaded.lists.answers
            lexicon.own_guesses = None if guesses is None else loaded.lists.guesses
        return lexicon

    @property
    def length(self) -> int:
        """Tiles per word."""
        return self.words.length

    @property
    def answers(self) -> tuple[str, ...]:
        """The words that the game may choose, in code-point order."""
        return self.problem.spelled_candidates

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words that the game accepts, answers included, in code-point order."""
        return self.problem.spelled_guesses

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """The `file`, `line` and `reason` of each entry that was left out."""
        return self._skipped

    def tiles(self, word: str) -> tuple[str, ...]:
        """A word as this game's tiles. It need not be on a list."""
        return self.words.tiles_of(word)

    def weight(self, word: str) -> float:
        """How likely the word is to be the answer, relative to the others. Zero only if it is not a legal guess."""
        return float(self.problem.weights[self.words.numbers[self.spell(word)]]) if word in self else 0.0

    def without(self, *words: str) -> "Lexicon":
        """The same game less these words, such as ones that the real game refused. Unknown words are ignored."""
        named = set(map(self.spell, words))
        gone = {word for word in named if word in self}
        if not gone and not (named and self.earlier_editions):  # an earlier edition may have the word
            return self
        problem = without_refused(self.problem, self.words.flags(gone))
        if not problem.is_answer.any():
            raise InputError("that would leave no answer in the list", "no_word_fits")
        former = self.former and self.former.without(*(old for old in self.former.guesses if self.spell(old) in gone))
        changed = self._changed(problem, former)
        changed.taken_out = self.taken_out | named
        return changed

    def colour_table(self, guesses: Iterable[str] | None = None, answers: Iterable[str] | None = None) -> Array:
        """The colour codes of these guesses, one a row, against these answers. Each defaults to its whole list.

        A code is the colours as a number in base 3, first tile first: grey 0, yellow 1, green 2. The words need not
        be on a list.
        """
        from sussed._game.colour_table import colour_table

        guesses, answers = self.guesses if guesses is None else guesses, self.answers if answers is None else answers
        return colour_table(self.words, guesses, answers)

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self.problem.has_guess(self.spell(word))
        except InputError:
            return False

    def __eq__(self, other: object) -> bool:
        """Equal lexicons pose the same problem, and read typed words alike."""
        return self is other or (
            isinstance(other, Lexicon) and self.problem.key == other.problem.key and self.letters == other.letters
        )

    def __hash__(self) -> int:
        return hash(self.problem.key)

    def __repr__(self) -> str:
        if self.is_bundled and self.changed_from is None and self.edition is None:
            return f"Lexicon.load({self.source.code!r}, length={self.length})"
        return f"<Lexicon of {len(self.answers)} answers and {len(self.guesses)} guesses, {self.length} tiles>"

    # The rest is for sussed's own modules. It is not in docs/library.md, so it may change.

    problem: Problem  # at the start, in normal mode and with no limit
    source: GameSource
    is_bundled: bool  # whether both lists are the bundled game's own
    former: "Lexicon | None"  # these lists under the former letter rules, if that is another game
    changed_from: "Lexicon | None"  # the lists as loaded, if words were since taken out or added
    edition: str | None  # the release whose bundled lists these are, if they are not today's
    todays: "Lexicon | None"  # of an earlier edition: today's lists, as loaded
    editions_read: dict[str, "Lexicon"]
    taken_out: frozenset[str]  # all that `without` was given, listed here or not
    # Where a user's file replaces just one of the bundled lists, its words:
    own_answers: list[str] | None
    own_guesses: list[str] | None

    @classmethod
    def of(cls, loaded: Loaded) -> Self:
        lexicon = cls.__new__(cls)
        cls._set_lists(lexicon, loaded)
        return lexicon

    @property
    def words(self) -> Words:
        """They include any that `without` took out of play."""
        return self.problem.words

    @property
    def letters(self) -> Letters:
        return self.words.letters

    @cached_property
    def has_weights(self) -> bool:
        """Whether words differ in weight by more than being answers or not. In `he` only the other words do."""
        # Judge the lists as loaded. Otherwise a refused answer would look like a non-answer with a high weight.
        if self.changed_from is not None:
            return self.changed_from.has_weights
        weights, is_answer = self.problem.weights, self.problem.is_answer
        return self.problem.is_weighted or len(np.unique(weights[~is_answer])) > 1

    @cached_property
    def is_rare(self) -> Array | None:
        """For each word, whether the language's list of familiar words lacks it. None if there is no such list.

        A user's own answers count as familiar.
        """
        if not any(self.source.familiar()):
            return None
        is_rare = ~self.words.flags(filter(self.words.numbers.__contains__, self.source.familiar()))
        return is_rare if self.is_bundled else is_rare & ~self.problem.is_answer

    @property
    def fingerprint(self) -> str:
        """The name by which version 1 of the stored formats knows the two lists.

        It hashes spellings and not tiles, so it finds a file but proves nothing: `Problem.key` does that. The
        spellings are those of the first release, so that mending a rule orphans no file.
        """
        lists = self.former or self
        return fingerprint_of(self.source, self.length, lists.answers, lists.guesses)

    @property
    def earlier_editions(self) -> list[str]:
        """The releases whose bundled lists would make this another game than today's do, the latest first."""
        has_a_bundled_list = self.is_bundled or self.own_answers is not None or self.own_guesses is not None
        return edition_names(self.source, self.length) if has_a_bundled_list else []

    def on_edition(self, edition: str | None) -> "Lexicon":
        """This game with the bundled lists of an earlier release, or for None today's. Words taken out stay out."""
        if edition == self.edition:
            return self
        today = self.todays or self.changed_from or self
        if edition is not None and edition not in self.editions_read:
            self.editions_read[edition] = Lexicon._earlier(today, edition)
        return (today if edition is None else self.editions_read[edition]).without(*self.taken_out)

    def on_each_edition(self) -> Iterator["Lexicon"]:
        """This game, and then the same on each other edition. One is read only when it is reached."""
        yield self
        for edition in (None, *self.earlier_editions):
            try:
                if edition != self.edition:
                    yield self.on_edition(edition)
            except InputError as error:
                if error.code != "no_word_fits":  # which says that all of that edition's answers were taken out
                    raise

    def spell(self, text: str) -> str:
        """A typed word as the lists spell it."""
        return self.words.spell(text)

    def with_guesses(self, spelled: Iterable[str]) -> "Lexicon":
        """The same game with these words legal too, each as unlikely as any."""
        new = {word for word in spelled if word not in self}
        if not new:
            return self
        old = self.problem
        weights = dict(zip(self.guesses, old.weights[old.guesses].tolist(), strict=True))
        weights |= dict.fromkeys(new, min(weights.values()))
        doubtful = new.union(self.words.spelling(np.flatnonzero(old.is_doubtful)))
        lists = Lists(list(self.answers), list(weights), weights, frozenset(doubtful))
        return self._changed(replace(_problem_of(self.source, self.length, lists), loaded=old.loaded), None)

    def _set_lists(self, loaded: Loaded) -> None:
        start = _problem_of(loaded.source, loaded.length, loaded.lists)
        self.problem = replace(start, loaded=start)
        self.source, self.is_bundled, self._skipped = loaded.source, loaded.bundled, loaded.skipped
        self.former = self.changed_from = self.edition = self.todays = self.own_answers = self.own_guesses = None
        self.editions_read, self.taken_out = {}, frozenset()
        if loaded.former and self.letters.former:
            self.former = Lexicon.of(Loaded(GameSource(None, self.letters.former), loaded.length, loaded.former))

    def _earlier(self, edition: str) -> "Lexicon":
        """An edition has no weights. So a word keeps today's, and a withdrawn one is doubtful and ranks last."""
        then, today = read_edition(self.source, self.length, edition), self.problem
        answers, guesses = self.own_answers or then.answers, self.own_guesses or then.guesses
        weights = dict(zip(self.words.spelled, today.weights.tolist(), strict=True))
        withdrawn = frozenset(answers + guesses).difference(weights)
        weights |= dict.fromkeys(withdrawn, min(weights.values()))
        doubtful = withdrawn.union(self.words.spelling(np.flatnonzero(today.is_doubtful)))
        lists = Lists(answers, guesses, weights, doubtful)
        earlier = Lexicon.of(Loaded(self.source, self.length, lists, self._skipped, self.is_bundled))
        earlier.edition, earlier.todays, earlier.editions_read = edition, self, self.editions_read
        earlier.own_answers, earlier.own_guesses = self.own_answers, self.own_guesses
        return earlier

    def _changed(self, problem: Problem, former: "Lexicon | None") -> "Lexicon":
        changed = copy.copy(self)
        vars(changed).pop("is_rare", None)  # the words may be numbered anew
        changed.problem, changed.former, changed.changed_from = problem, former, self.changed_from or self
        return changed


def _problem_of(source: GameSource, length: int, lists: Lists) -> Problem:
    words = Words(tuple(sorted(dict.fromkeys(lists.guesses + lists.answers))), source.letters, length)
    if len(words) > MOST_WORDS:
        raise InputError(f"the lists hold more than the limit of {MOST_WORDS:,} words", "too_large", limit=MOST_WORDS)
    weights = np.array([lists.weights.get(word, 0) for word in words.spelled], np.float64)
    is_answer, every_word = words.flags(lists.answers), np.arange(len(words))
    return Problem(
        words=words,
        weights=np.where(weights > 0, weights, weights[weights > 0].min() / FAR_LESS_LIKELY),
        is_answer=is_answer,
        is_doubtful=words.flags(lists.doubtful) & ~is_answer,
        is_offensive=words.flags(source.offensive()),
        fitting=every_word,
        targets=np.flatnonzero(is_answer),
        guesses=every_word,
    )
