"""A user's answers and guesses, from one file or two, at one length."""

import re
import unicodedata
from typing import NamedTuple

from sussed._errors import InputError, Message, quote
from sussed._files import PathLike
from sussed._sentences import lists as say
from sussed._words.games import GameSource, find_game
from sussed._words.letters import NEUTRAL, Letters
from sussed._words.readers.reader import Columns, lists_in
from sussed._words.readers.wordlist import FileContent, Selection, Skipped, Words

# The languages whose words the neutral rules get wrong, each with letters that give it away. Turkish lowers I to ı,
# and Hebrew's final forms are not letters of their own.
_TELLTALE_LETTERS = {"tr": "[İıĞğŞş]", "he": "[ךםןףץ]"}
_SAMPLE_WORDS = 500
_LEAST_SHARE_THAT_FITS = 0.9


class OwnLists(NamedTuple):
    length: int
    answers: Selection | None
    guesses: Selection | None
    skipped: tuple[Skipped, ...]
    remarks: tuple[Message, ...]  # on files that were read, but perhaps not as they were meant


def read_own_lists(
    source: GameSource,
    answers: PathLike | FileContent | None,
    guesses: PathLike | FileContent | None,
    length: int | None,
    encoding: str | None,
    columns: Columns,
) -> OwnLists:
    """Without a `length`, it is the answers' own, or else the guesses', or else the game's usual one."""
    if answers is not None and answers == guesses:
        by_role = lists_in(answers, source, encoding, columns, ["answers", "guesses"])
    else:
        by_role, are_two = {}, None not in (answers, guesses)
        if answers is not None:
            by_role |= lists_in(answers, source, encoding, columns, ["answers"], is_one_of_two=are_two)
        if guesses is not None:
            by_role |= lists_in(guesses, source, encoding, Columns(columns.words), ["guesses"], is_one_of_two=are_two)
    lists = list(dict.fromkeys(by_role.values()))  # just one, if it serves as both

    remarks = [remark for each in lists for remark in each.remarks]
    if length is None:
        length = next(filter(None, (_own_length(each, source.length) for each in lists)), source.length)
        remarks += [remark for each in lists for remark in _on_length(each, length)]
    selections = [each.of_length(length) for each in lists]
    if not any(selections[0].weights.values()):
        raise InputError(say.every_weight_is_zero(), "bad_list").in_file(lists[0].file)
    if source.letters == NEUTRAL:
        remarks += _on_language(lists[0].file, selections[0].texts)
    skipped = tuple(each for selection in selections for each in selection.skipped)
    answer_words = None if answers is None else selections[0]
    guess_words = None if guesses is None else selections[-1]
    return OwnLists(length, answer_words, guess_words, skipped, tuple(remarks))


def _own_length(words: Words, usual: int) -> int | None:
    """The length of most of the words, or None if there is none or some have the game's `usual` length."""
    lengths = words.lengths()
    if lengths[usual] >= 2:
        return None
    return next((length for length, count in lengths.items() if 2 * count > lengths.total()), None)


def _on_length(words: Words, length: int) -> list[Message]:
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
    sample = texts[:: len(texts) // _SAMPLE_WORDS + 1]
    joined = unicodedata.normalize("NFC", " ".join(sample))
    for code, telltale in _TELLTALE_LETTERS.items():
        if re.search(telltale, joined):
            letters = find_game(code).letters
            fitting = [text for text in sample if _is_written_in(text, letters)]
            misread = [text for text in fitting if letters.fold(text) != NEUTRAL.fold(text)]
            if misread and len(fitting) >= _LEAST_SHARE_THAT_FITS * len(sample):
                cause = say.looks_like_language(file=file, language=letters.name, word=quote(misread[0]))
                return [Message(cause, say.use_language(code=code))]
    return []


def _is_written_in(text: str, letters: Letters) -> bool:
    return all(each in letters.native or unicodedata.combining(each) for each in letters.lowered(text))
