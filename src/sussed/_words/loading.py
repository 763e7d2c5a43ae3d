"""Putting a game's lists together: from bundled data and users' files, or from words in memory."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError, quote, whole_number
from sussed._files import PathLike
from sussed._words.games import GameSource, Lists, game_for
from sussed._words.letters import LONGEST, SHORTEST
from sussed._words.wordlist import FileContent, Skipped

FAR_LESS_LIKELY = 1000  # times, for a word that is given no weight: it ranks last, but is not ruled out


class Loaded(NamedTuple):
    source: GameSource
    length: int
    lists: Lists
    skipped: tuple[Skipped, ...] = ()
    bundled: bool = False  # both lists are the bundled game's own
    former: Lists | None = None  # under the former letter rules, if those tile any of the words otherwise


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
    if source.lone_file_is_both_lists:
        answers, guesses = answers or guesses, guesses or answers
        if answers is None and not source.lengths:
            cause = f"{source.letters.name} has letter rules but no word list"
            raise InputError(cause, "no_list", remedy="give a file of words with {words}")
    if weights and answers is None:
        remedy = "give your own answer list with {answers} or {words}, or leave out {weights}"
        raise InputError("there is no file to read weights from", "bad_argument", remedy=remedy, option="weights")

    if answers is None and guesses is None:
        length = length or source.length
        return Loaded(source, length, source.lists(length), bundled=True)

    from sussed._words.reader import read_list  # only now, so that a bundled game starts sooner

    files = {
        path: read_list(path, source, encoding=encoding, column=column, weights=weights and path == answers)
        for path in dict.fromkeys((answers, guesses))
        if path is not None
    }
    length = length or next(filter(None, (file.own_length() for file in files.values())), source.length)
    lists = source.lists(length) if answers is None or guesses is None else Lists([], [], {})
    read = {path: file.of_length(length) for path, file in files.items()}
    if guesses is not None:
        lists = lists._replace(guesses=list(read[guesses].weights), doubtful=frozenset())
    if answers is not None:
        own = read[answers].weights
        if not any(own.values()):
            raise InputError("every weight is zero", "bad_list").in_file(files[answers].file)
        lists = _with_own_answers(lists, own if weights else dict.fromkeys(own, 1.0))
    former = None
    if answers is not None and guesses is not None:
        former = source.former_lists(read[answers].texts, read[guesses].texts)
    skipped = tuple(each for words in read.values() for each in words.skipped)
    return Loaded(source, length, lists, skipped, former=former)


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
    weights = {letters.spell(letters.word(word, length)): weight for word, weight in given.items()}
    for word, weight in weights.items():
        if not isinstance(weight, int | float | np.number) or not 0 <= weight < math.inf:
            cause = f"the weight of {quote(word)} must be a number from 0 up, not {quote(weight)}"
            raise InputError(cause, "bad_list", word=word)
    lists = Lists(list(weights), [letters.spell(letters.word(word, length)) for word in guesses], weights)
    return Loaded(source, length, lists, former=source.former_lists(list(given), guesses))


def _with_own_answers(lists: Lists, own: dict[str, float]) -> Lists:
    """Words beyond the user's answers keep their order, far below the least likely answer."""
    scale = min(filter(None, own.values())) / FAR_LESS_LIKELY
    others = {word: scale * weight for word, weight in lists.weights.items()}
    return lists._replace(answers=list(own), weights=others | own)
