"""A user's answers and guesses, from one file or two, at one length."""

from typing import TYPE_CHECKING, NamedTuple

from sussed._errors import InputError, Message
from sussed._files import PathLike
from sussed._words.bundled.games import GameSource
from sussed._words.letters import NEUTRAL
from sussed._words.readers import remarks
from sussed._words.readers.reader import Columns, ListFile
from sussed._words.readers.wordlist import FileContent, Selection, Skipped, WordList

if TYPE_CHECKING:
    from sussed._words.readers.hunspell_list import HunspellList


class OwnLists(NamedTuple):
    length: int
    answers: Selection | None
    guesses: Selection | None
    skipped: tuple[Skipped, ...]
    remarks: tuple[Message, ...]


def read_own_lists(
    source: GameSource,
    answers: PathLike | FileContent | None,
    guesses: PathLike | FileContent | None,
    length: int | None,
    encoding: str | None,
    columns: Columns,
) -> OwnLists:
    """Without a `length`, it is the answers' own, or else the guesses', or else the game's usual one."""
    files = {path: ListFile(path, source, encoding) for path in dict.fromkeys((answers, guesses)) if path is not None}
    are_two, unweighted = len(files) == 2, Columns(columns.words)
    answer_list = None if answers is None else files[answers].words("answers", columns, is_one_of_two=are_two)
    guess_list = None if guesses is None else files[guesses].words("guesses", unweighted, is_one_of_two=are_two)
    lists = [each for each in (answer_list, None if guess_list is answer_list else guess_list) if each]

    notes = [remark for file in files.values() for remark in file.remarks()]
    if length is None:
        length = _length_of(lists, source.length)
        notes += [remark for each in lists if isinstance(each, WordList) for remark in remarks.on_length(each, length)]

    selections = [each.of_length(length) for each in lists]  # just one, if one list serves as both
    answer_selection = selections[0] if answer_list else None
    guess_selection = selections[-1] if guess_list else None
    if answer_selection and not any(answer_selection.weights.values()):
        raise InputError("every weight is zero or missing", "bad_list").in_file(lists[0].file)
    if source.letters == NEUTRAL:
        notes += remarks.on_language(lists[0].file, selections[0].texts, source)
    skipped = tuple(each for selection in selections for each in selection.skipped)
    return OwnLists(length, answer_selection, guess_selection, skipped, tuple(notes))


def _length_of(lists: "list[WordList | HunspellList]", usual: int) -> int:
    """That of the first list that has a length of its own, or else the usual one."""
    for each in lists:
        if length := each.own_length(usual):
            return length
    return usual
