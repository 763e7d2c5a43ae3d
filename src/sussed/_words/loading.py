"""Putting a game's lists together: from bundled data and users' files, or from words in memory."""

import logging
import math
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from sussed._errors import InputError, Message, quote, whole_number
from sussed._files import PathLike
from sussed._sentences import lists as say
from sussed._words.languages import LanguageSource, Lists, find_language, language_for
from sussed._words.letters import LONGEST, NEUTRAL, SHORTEST, Letters
from sussed._words.readers.wordlist import (
    DictionaryFiles,
    File,
    FileContent,
    ListOptions,
    Skipped,
    Spelling,
    WordList,
    sample_of,
)

FAR_LESS_LIKELY = 1000  # times, for a word that is given no weight: it ranks last, but is not ruled out

# The languages whose words the neutral rules get wrong, each with letters that give it away. Turkish lowers I to ı,
# and Hebrew's final forms are not letters of their own.
_TELLTALE_LETTERS = {"tr": "[İıĞğŞş]", "he": "[ךםןףץ]"}
_SAMPLE_WORDS = 500
_LEAST_SHARE_THAT_FITS = 0.9

_log = logging.getLogger("sussed")


class OwnWords(NamedTuple):
    """The words that the user gave, as they were written, with any title or total. None stands for the bundled list."""

    answers: list[str] | None = None
    guesses: list[str] | None = None


# For the answers and for the guesses: the files of their dictionary, if they came from one.
Dictionaries = tuple[DictionaryFiles | None, DictionaryFiles | None]


class Loaded(NamedTuple):
    source: LanguageSource
    length: int
    lists: Lists
    own: OwnWords = OwnWords()
    skipped: tuple[Skipped, ...] = ()
    remarks: tuple[Message, ...] = ()  # on files that were read, but perhaps not as they were meant
    edition: str | None = None  # the release that gave these lists, if today's gives others
    dictionaries: Dictionaries = (None, None)


def load_lists(
    lang: PathLike | LanguageSource | None,
    length: int | None,
    answers: File | None,
    guesses: File | None,
    options: ListOptions,
) -> Loaded:
    """See `Lexicon.load`."""
    if not all(isinstance(path, str | os.PathLike | FileContent | None) for path in (answers, guesses)):
        cause = "Lexicon.load() takes file names; for words in memory, use Lexicon(answers, guesses)"
        raise InputError(cause, "bad_argument")
    length = None if length is None else whole_number("length", length, SHORTEST, LONGEST)
    source = language_for(lang, own_lists=answers is not None or guesses is not None)
    answers, guesses = answers or source.files.get("answers"), guesses or source.files.get("guesses")
    if not source.lengths:  # with no bundled lists, a lone file serves as both
        answers, guesses = answers or guesses, guesses or answers
        if answers is None:
            raise InputError(
                say.only_letter_rules(language=source.letters.name_in_sentences), "no_list", remedy=say.give_a_file
            )
    if options.reads_weights and answers is None:
        option = "weights" if options.weight_column is None else "weight_column"
        remedy = say.give_weighted_answers(option="{" + option + "}")  # each front end names that option itself
        raise InputError(say.no_file_for_weights(), "bad_argument", remedy=remedy, option=option)
    if answers is None and guesses is None:
        length = length or source.length
        return Loaded(source, length, source.lists(length))
    return _from_files(source, length, answers, guesses, options)


def _from_files(
    source: LanguageSource, length: int | None, answers: File | None, guesses: File | None, options: ListOptions
) -> Loaded:
    """Without a `length`, it is the answers' own, or else the guesses', or else the game's usual one."""
    from sussed._words.readers.reader import read_lists  # only now, so that a bundled game starts sooner

    read = read_lists(answers, guesses, source, options)  # just one, if it serves as both
    remarks = [remark for each in read for remark in each.remarks]
    if length is None:
        length = next(filter(None, (_own_length(each, source.length) for each in read)), source.length)
        remarks += [remark for each in read for remark in _on_length(each, length)]
    own = [each.of_length(length) for each in read]
    remarks += [remark for each in own for remark in each.remarks]
    if not any(own[0].weights.values()):
        raise InputError(say.every_weight_is_zero(), "bad_list").in_file(read[0].file)
    if source.letters == NEUTRAL:
        remarks += _on_language(read[0].file, own[0].texts)
    dictionaries = (None if answers is None else read[0].dictionary, None if guesses is None else read[-1].dictionary)
    del read  # its entries take much memory

    lists = source.lists(length) if answers is None or guesses is None else Lists([], [], {})
    if guesses is not None:
        lists = lists._replace(guesses=list(own[-1].weights), doubtful=frozenset())
    lists = _respelled(lists, (word for each in reversed(own) for word in each.weights), source.letters)
    if answers is not None:
        weights = own[0].weights if options.reads_weights else dict.fromkeys(own[0].weights, 1.0)
        lists = _with_own_answers(lists, weights)
    for remark in remarks:
        _log.warning(remark)
    texts = OwnWords(None if answers is None else own[0].texts, None if guesses is None else own[-1].texts)
    skipped = tuple(line for each in own for line in each.skipped)
    return Loaded(source, length, lists, texts, skipped, tuple(remarks), dictionaries=dictionaries)


def lists_in_memory(
    source: LanguageSource, answers: Iterable[str] | Mapping[str, float], guesses: Iterable[str]
) -> Loaded:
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


def _own_length(words: WordList, usual: int) -> int | None:
    """The length of most of the words, or None if there is none or some have the game's `usual` length."""
    lengths = words.lengths()
    if lengths[usual] >= 2:
        return None
    return next((length for length, count in lengths.items() if 2 * count > lengths.total()), None)


def _on_length(words: WordList, length: int) -> list[Message]:
    """For a length that the user did not choose, and that leaves most words out."""
    others = words.lengths()
    total = others.total()
    del others[length]
    if 2 * others.total() <= total:
        return []
    [(commonest, count)] = others.most_common(1)
    cause = say.most_left_out(file=words.file, left_out=others.total(), total=total, length=length)
    return [Message(cause, say.other_length_reads(tiles=commonest, count=count))]


def _on_language(file: str, texts: list[str]) -> list[Message]:
    """For a list that was read under the neutral rules, but needs a language's."""
    sample = sample_of(texts, _SAMPLE_WORDS)
    joined = unicodedata.normalize("NFC", " ".join(sample))
    for code, telltale in _TELLTALE_LETTERS.items():
        if re.search(telltale, joined):
            letters = find_language(code).letters
            fitting = [text for text in sample if _is_written_in(text, letters)]
            misread = [text for text in fitting if letters.fold(text) != NEUTRAL.fold(text)]
            if misread and len(fitting) >= _LEAST_SHARE_THAT_FITS * len(sample):
                cause = say.looks_like_language(file=file, language=letters.name_in_sentences, word=quote(misread[0]))
                return [Message(cause, say.use_language(code=code))]
    return []


def _is_written_in(text: str, letters: Letters) -> bool:
    return all(each in letters.native or unicodedata.combining(each) for each in letters.lowered(text))


def _respelled(lists: Lists, own: Iterable[str], letters: Letters) -> Lists:
    """The lists, with any word that has the tiles of one of the user's own spelled as the last such is."""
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
