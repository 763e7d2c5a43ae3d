"""What is read from a user's word list."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sussed._errors import InputError, counted
from sussed._results import Result
from sussed._words.letters import Letters, Word

MOST_WORDS = 500_000


class FileContent(NamedTuple):
    """A file that is already in memory, such as an upload, and what messages should call it."""

    name: str
    content: bytes
    suffix: str = ""  # of its own name, such as .js


@dataclass(frozen=True)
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
    texts: list[str]  # the words as the file has them
    skipped: list[Skipped]  # all that was left out


@dataclass(frozen=True)
class WordList:
    """The words of a file, of every length."""

    file: str
    entries: list[tuple[int, str, str, int]]  # each word's line, text, spelling and number of tiles
    weights: list[float]  # of the entries
    skipped: list[Skipped]

    def own_length(self, usual: int) -> int | None:
        """The length of most of the words, or None if there is none or some have the game's `usual` length."""
        lengths = Counter(tiles for _, _, _, tiles in self.entries)
        [(commonest, count)] = lengths.most_common(1)
        return commonest if 2 * count > len(self.entries) and lengths[usual] < 2 else None

    def of_length(self, length: int) -> Selection:
        weights: dict[str, float] = {}
        texts, skipped = [], list(self.skipped)
        for (line, text, word, tiles), weight in zip(self.entries, self.weights, strict=True):
            if tiles == length:
                weights[word] = weights.get(word, 0) + weight
                texts.append(text)
            else:
                skipped.append(Skipped(self.file, line, f"{word!r} has {counted(tiles, 'tile')}, not {length}"))
        if not weights:
            lengths = ", ".join(map(str, sorted({tiles for *_, tiles in self.entries})))
            cause = f"{self.file} has no {length}-tile words, only words of {lengths}"
            raise InputError(cause, "no_list", remedy="choose with {length}", file=self.file, length=length)
        return Selection(weights, texts, sorted(skipped, key=lambda each: each.line))
