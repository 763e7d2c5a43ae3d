"""Reading a user's word list, however it was saved."""

import os
from collections import Counter
from dataclasses import dataclass

from sussed._errors import InputError, counted
from sussed._files import PathLike, read_bytes
from sussed._words.cells import MOST_WORDS, lines_of, too_many
from sussed._words.decoding import decode
from sussed._words.games import DEFAULT_LENGTH, Game
from sussed._words.layout import lay_out
from sussed._words.numbers import read_weights


@dataclass(frozen=True)
class Skipped:
    """An entry of a list that gave no word, and why."""

    file: str
    line: int
    reason: str


@dataclass(frozen=True)
class WordList:
    """The words of a file, of every length."""

    file: str
    entries: list[tuple[int, str, int, float]]  # line, word, tiles and weight
    skipped: list[Skipped]

    def own_length(self) -> int | None:
        """The file's only length, leaving aside a stray line; None if it mixes lengths."""
        lengths = Counter(tiles for _, _, tiles, _ in self.entries)
        [(commonest, count)] = lengths.most_common(1)
        return commonest if 2 * count > len(self.entries) and lengths[DEFAULT_LENGTH] < 2 else None

    def of_length(self, length: int) -> tuple[dict[str, float], list[Skipped]]:
        """The words of one length with their weights, and all that was left out. Repeats add up."""
        words: dict[str, float] = {}
        skipped = list(self.skipped)
        for line, word, tiles, weight in self.entries:
            if tiles == length:
                words[word] = words.get(word, 0) + weight
            else:
                skipped.append(Skipped(self.file, line, f"{word!r} has {counted(tiles, 'tile')}, not {length}"))
        if not words:
            lengths = ", ".join(map(str, sorted({tiles for _, _, tiles, _ in self.entries})))
            raise InputError(f"{self.file} has no {length}-tile words, only words of {lengths}; choose with --length")
        return words, sorted(skipped, key=lambda each: each.line)


def read_list(
    path: PathLike, game: Game, *, encoding: str | None = None, column: str | None = None, weights: bool = False
) -> WordList:
    """The file's words under the game's letter rules. Without `weights`, every weight is 1."""
    name = os.fspath(path)
    text = decode(read_bytes(path), name, game, encoding)
    try:
        lines = lines_of(text, column)
        if not lines:
            raise InputError("it holds no words")
        entries, skipped = lay_out(lines, game.letters, column, weights)
        if len(entries) > MOST_WORDS:
            raise too_many()
        kept = []
        for entry in entries:
            try:
                word = game.letters.word(entry.text)
                kept.append((entry, game.letters.spell(word), len(word)))
            except InputError as error:
                skipped.append((entry.line, str(error)))
        if not kept:
            raise InputError("it holds no words" + "".join(f" (line {line}: {why})" for line, why in skipped[-1:]))
        values = read_weights([(entry.line, entry.weight) for entry, _, _ in kept]) if weights else [1.0] * len(kept)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return WordList(
        name,
        [(entry.line, word, tiles, value) for (entry, word, tiles), value in zip(kept, values, strict=True)],
        [Skipped(name, line, reason) for line, reason in skipped],
    )
