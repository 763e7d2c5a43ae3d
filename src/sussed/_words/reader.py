"""Reading a user's word list."""

from dataclasses import dataclass

from sussed._errors import InputError
from sussed._files import PathLike, read_text
from sussed._words.letters import Letters, Word


@dataclass(frozen=True)
class Skipped:
    """A line of a list that gave no word, and why."""

    file: str
    line: int
    reason: str


@dataclass(frozen=True)
class WordList:
    """The words of a file, of every length, each with its line."""

    file: str
    entries: list[tuple[int, Word]]
    skipped: list[Skipped]

    @property
    def lengths(self) -> set[int]:
        return {len(word) for _, word in self.entries}

    def of_length(self, length: int) -> tuple[list[Word], list[Skipped]]:
        """The words of one length, and all the lines left out."""
        words = [word for _, word in self.entries if len(word) == length]
        if not words:
            lengths = ", ".join(map(str, sorted(self.lengths)))
            raise InputError(f"{self.file} has no {length}-tile words, only words of {lengths}; choose with --length")
        others = [
            Skipped(self.file, line, f"{len(word)} tiles, not {length}")
            for line, word in self.entries
            if len(word) != length
        ]
        return words, sorted(self.skipped + others, key=lambda skipped: skipped.line)


def read_list(path: PathLike, letters: Letters) -> WordList:
    """A file of one word a line."""
    entries, skipped = [], []
    for line, text in enumerate(read_text(path).splitlines(), 1):
        if text.strip():
            try:
                entries.append((line, letters.word(text)))
            except InputError as error:
                skipped.append(Skipped(str(path), line, str(error)))
    if not entries:
        raise InputError(
            f"{path} holds no words" + (f" (line {skipped[0].line}: {skipped[0].reason})" if skipped else "")
        )
    return WordList(str(path), entries, skipped)
