"""Putting a game's lists together: from bundled data and users' files, or from words in memory."""

import logging
import math
import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError, Message, quote, whole_number
from sussed._files import PathLike
from sussed._sentences import words as say
from sussed._words.games import GameSource, Lists, game_for
from sussed._words.letters import LONGEST, SHORTEST, Letters
from sussed._words.readers.wordlist import FileContent, Skipped, Spelling

FAR_LESS_LIKELY = 1000  # times, for a word that is given no weight: it ranks last, but is not ruled out

_log = logging.getLogger("sussed")


class OwnWords(NamedTuple):
    """The words that the user gave, as they were written. None stands for the bundled list."""

    answers: list[str] | None = None
    guesses: list[str] | None = None


class Loaded(NamedTuple):
    source: GameSource
    length: int
    lists: Lists
    own: OwnWords = OwnWords()
    skipped: tuple[Skipped, ...] = ()
    remarks: tuple[Message, ...] = ()  # on files that were read, but perhaps not as they were meant
    edition: str | None = None  # the release that gave these lists, if today's gives others


def load_lists(
    lang: PathLike | GameSource | None,
    *,
    length: int | None = None,
    answers: PathLike | FileContent | None = None,
    guesses: PathLike | FileContent | None = None,
    weights: bool = False,
    encoding: str | None = None,
    column: str | None = None,
    weight_column: str | None = None,
) -> Loaded:
    """See `Lexicon.load`."""
    if not all(isinstance(path, str | os.PathLike | FileContent | None) for path in (answers, guesses)):
        cause = "Lexicon.load() takes file names; for words in memory, use Lexicon(answers, guesses)"
        raise InputError(cause, "bad_argument")
    length = None if length is None else whole_number("length", length, SHORTEST, LONGEST)
    source = game_for(lang, own_lists=answers is not None or guesses is not None)
    answers, guesses = answers or source.files.get("answers"), guesses or source.files.get("guesses")
    if not source.lengths:  # with no bundled lists, a lone file serves as both
        answers, guesses = answers or guesses, guesses or answers
        if answers is None:
            raise InputError(say.only_letter_rules(language=source.letters.name), "no_list", remedy=say.give_a_file)
    weights = asks_for_weights(weights, weight_column)
    if weights and answers is None:
        option = "weights" if weight_column is None else "weight_column"
        remedy = f"give your own answer list with {{answers}} or {{words}}, or leave out {{{option}}}"
        raise InputError("there is no file to read weights from", "bad_argument", remedy=remedy, option=option)

    if answers is None and guesses is None:
        length = length or source.length
        return Loaded(source, length, source.lists(length))

    from sussed._words.readers.own_lists import read_own_lists  # only now, so that a bundled game starts sooner
    from sussed._words.readers.reader import Columns

    own = read_own_lists(source, answers, guesses, length, encoding, Columns(column, weights, weight_column))
    lists = source.lists(own.length) if answers is None or guesses is None else Lists([], [], {})
    if own.guesses:
        lists = _respelled(lists, own.guesses.weights, source.letters)
        lists = lists._replace(guesses=list(own.guesses.weights), doubtful=frozenset())
    if own.answers:
        lists = _respelled(lists, own.answers.weights, source.letters)
        lists = _with_own_answers(lists, own.answers.weights if weights else dict.fromkeys(own.answers.weights, 1.0))
    for remark in own.remarks:
        _log.warning(remark)
    texts = OwnWords(*(None if each is None else each.texts for each in (own.answers, own.guesses)))
    return Loaded(source, own.length, lists, texts, own.skipped, own.remarks)


def asks_for_weights(weights: bool, weight_column: str | None) -> bool:
    """Naming the column of weights implies that they are wanted."""
    return weights or weight_column is not None


def lists_in_memory(source: GameSource, answers: Iterable[str] | Mapping[str, float], guesses: Iterable[str]) -> Loaded:
    """See `Lexicon`. The first answer decides the length."""
    if any(isinstance(words, str) or not isinstance(words, Iterable) for words in (answers, guesses)):
        cause = "Lexicon() takes lists of words; for a game's name or a file, use Lexicon.load()"
        raise InputError(cause, "bad_argument")
    given = dict(answers) if isinstance(answers, Mapping) else dict.fromkeys(answers, 1.0)
    if not any(given.values()):
        raise InputError("the answer list is empty, or every weight is zero", "bad_list")
    letters, guesses = source.letters, list(guesses)
    length = len(letters.word(next(iter(given))))
    for word, weight in given.items():
        if not isinstance(weight, int | float | np.number) or not 0 <= weight < math.inf:
            cause = f"the weight of {quote(word)} must be a number from 0 up, not {quote(weight)}"
            raise InputError(cause, "bad_list", word=word)
    spelling = Spelling(letters)
    weights: dict[str, float] = {}
    for text, weight in given.items():
        word = spelling.of(letters.word(text, length), text)
        adds_up = letters.keep_spelling and isinstance(answers, Mapping)  # other words that have the same tiles
        weights[word] = weights.get(word, 0) + weight if adds_up else weight
    lists = Lists(list(weights), [spelling.of(letters.word(text, length), text) for text in guesses], weights)
    return Loaded(source, length, lists, OwnWords(list(given), guesses))


def _respelled(lists: Lists, own: Iterable[str], letters: Letters) -> Lists:
    """The lists, with any word that has the tiles of one of the user's own spelled as that is."""
    if not letters.keep_spelling:
        return lists
    by_tiles = {letters.fold(word): word for word in own}

    def respelled(word: str) -> str:
        return by_tiles.get(letters.fold(word), word)

    return Lists(
        list(map(respelled, lists.answers)),
        list(map(respelled, lists.guesses)),
        {respelled(word): weight for word, weight in lists.weights.items()},
        frozenset(map(respelled, lists.doubtful)),
    )


def _with_own_answers(lists: Lists, own: dict[str, float]) -> Lists:
    """Words beyond the user's answers keep their order, far below the least likely answer."""
    scale = min(filter(None, own.values())) / FAR_LESS_LIKELY
    others = {word: scale * weight for word, weight in lists.weights.items()}
    return lists._replace(answers=list(own), weights=others | own)
