"""What is read from a user's word list, and the limits and errors that all its readers share."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sussed._errors import Code, InputError, Message, quote
from sussed._files import PathLike
from sussed._results import Result
from sussed._sentences import lists as say, with_commas, words as say_of_words
from sussed._words.letters import Letters, Word
from sussed._words.readers.decoding import Text

MOST_WORDS = 500_000
MOST_LINES = MOST_WORDS + 1000  # room for titles and headers
SAMPLE_LINES = 2000

_Item = TypeVar("_Item")


class FileContent(NamedTuple):
    """A file that is already in memory, such as an upload, and what messages should call it."""

    name: str
    content: bytes
    suffix: str = ""  # that tells its form: .js for both words.js and words.js.gz


File = PathLike | FileContent


class ListOptions(NamedTuple):
    """How the user asks for files to be read. See `Lexicon.load`."""

    encoding: str | None = None
    column: str | None = None
    weights: bool = False
    weight_column: str | None = None

    @property
    def reads_weights(self) -> bool:
        """Naming the column of weights implies that they are wanted."""
        return self.weights or self.weight_column is not None


class Skipped(Result):
    """An entry of a list that gave no word, and why."""

    file: str
    line: int
    reason: str


class Spelling:
    """Spells a list's words. Under `keep_spelling`, the first that is met stands for all with the same tiles."""

    def __init__(self, letters: Letters) -> None:
        self._letters, self._first = letters, dict[Word, str]()

    def of(self, word: Word, text: str) -> str:
        if not self._letters.keep_spelling:
            return self._letters.spell(word)
        return self._first.setdefault(word, self._letters.written(text))


class Selection(NamedTuple):
    """A file's words of one length."""

    weights: dict[str, float]  # by word; repeats add up
    texts: list[str]  # the words as the file has them, and any `lookalike`
    skipped: list[Skipped]  # all that was left out
    remarks: tuple[Message, ...] = ()  # on what a dictionary left out, which has no lines


class DictionaryFiles(NamedTuple):
    """What a Hunspell dictionary's two files held."""

    stems: Text
    affixes: bytes


@dataclass(eq=False)
class WordList:
    """The words of a file, of every length."""

    file: str
    entries: list[tuple[int, str, str, int]] = field(default_factory=list)  # line, text, spelling and number of tiles
    weights: list[float] = field(default_factory=list)  # of the entries
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)  # if it was read, but perhaps not as it was meant
    lookalike: str = ""  # a skipped title or total that could pass for a word; saved files may count it as one
    dictionary: DictionaryFiles | None = None  # if it is one

    def lengths(self) -> Counter[int]:
        return Counter(tiles for *_, tiles in self.entries)

    def of_length(self, length: int) -> Selection:
        weights: dict[str, float] = {}
        skipped = list(self.skipped)
        texts = [self.lookalike] if self.lookalike else []
        for (line, text, word, tiles), weight in zip(self.entries, self.weights, strict=True):
            if tiles == length:
                weights[word] = weights.get(word, 0) + weight
                texts.append(text)
            else:
                reason = say_of_words.wrong_length(word=quote(word), count=tiles, length=length)
                skipped.append(Skipped(self.file, line, reason))
        if not weights:
            lengths = with_commas(sorted(self.lengths()))
            cause = say.none_of_length(file=self.file, length=length, lengths=lengths)
            raise InputError(cause, "no_list", remedy=say.choose_length, file=self.file, length=length)
        return Selection(weights, texts, sorted(skipped, key=lambda each: each.line))


def sample_of(items: list[_Item], most: int = SAMPLE_LINES) -> list[_Item]:
    return items[:: len(items) // most + 1]


def require_room(count: int, most: int = MOST_LINES) -> None:
    if count > most:
        raise InputError(say.too_many_words(limit=MOST_WORDS), "too_large", limit=MOST_WORDS)


def fault_on(line: int, cause: str, code: Code = "bad_list") -> InputError:
    return InputError(say.on_line(line=str(line), cause=cause), code, line=line)


@contextlib.contextmanager
def naming(file: object) -> Iterator[None]:
    """Errors say which file they are about."""
    try:
        yield
    except InputError as error:
        raise (error if "file" in error.facts else error.in_file(file)) from None
    except RecursionError:
        raise InputError(say.nested_too_deeply(), "bad_list").in_file(file) from None
