"""A user's answers and guesses, from one file or two, at one length."""

from typing import NamedTuple

from sussed._errors import InputError, Message
from sussed._files import PathLike
from sussed._words import remarks
from sussed._words.games import GameSource
from sussed._words.letters import NEUTRAL
from sussed._words.reader import Columns, ListFile
from sussed._words.wordlist import FileContent, Selection, Skipped, WordList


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
    answer_list = None if answers is None else files[answers].words("answers", columns)
    guess_list = None if guesses is None else files[guesses].words("guesses", Columns(columns.words))
    lists = [each for each in (answer_list, None if guess_list is answer_list else guess_list) if each]

    said = [remark for file in files.values() for remark in file.remarks]
    if length is None:
        length = next(filter(None, (each.own_length(source.length) for each in lists)), source.length)
        said += [remark for each in lists if isinstance(each, WordList) for remark in remarks.on_length(each, length)]
    selections = [each.of_length(length) for each in lists]
    if answer_list and not any(selections[0].weights.values()):
        raise InputError("every weight is zero or missing", "bad_list").in_file(answer_list.file)
    if source.letters == NEUTRAL:
        said += remarks.on_language(lists[0].file, selections[0].texts, source)
    return OwnLists(
        length,
        selections[0] if answer_list else None,
        selections[-1] if guess_list else None,
        tuple(each for selection in selections for each in selection.skipped),
        tuple(said),
    )
