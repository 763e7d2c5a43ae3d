"""Reading a user's word list, however it was saved."""

import os

from sussed._errors import InputError
from sussed._files import PathLike, read_bytes
from sussed._words.cells import lines_of, too_many
from sussed._words.decoding import decode
from sussed._words.games import GameSource
from sussed._words.json_cells import is_json, lines_of_json
from sussed._words.layout import lay_out
from sussed._words.numbers import read_weights
from sussed._words.wordlist import MOST_WORDS, FileContent, Skipped, WordList


def read_list(
    file: PathLike | FileContent,
    source: GameSource,
    *,
    encoding: str | None = None,
    column: str | None = None,
    weights: bool = False,
) -> WordList:
    """The file's words under the game's letter rules. Without `weights`, every weight is 1."""
    name, content = file if isinstance(file, FileContent) else (os.fspath(file), read_bytes(file))
    text, letters = decode(content, name, source, encoding), source.letters
    try:
        lines = lines_of_json(text, column) if is_json(text) else lines_of(text)
        if not lines:
            raise InputError("it holds no words", "bad_list")
        entries, skipped = lay_out(lines, letters, column, weights)
        if len(entries) > MOST_WORDS:
            raise too_many()
        kept, weight_cells = [], []
        for entry in entries:
            try:
                word = letters.word(entry.text)
                kept.append((entry.line, entry.text, letters.spell(word), len(word)))
                if weights:
                    weight_cells.append((entry.line, entry.weight))
            except InputError as error:
                skipped.append((entry.line, str(error)))
        if not kept:
            last_reason = "".join(f" (line {line}: {why})" for line, why in skipped[-1:])
            raise InputError(f"it holds no words{last_reason}", "bad_list")
        values = read_weights(weight_cells) if weights else [1.0] * len(kept)
    except InputError as error:
        raise error.in_file(name) from None
    return WordList(name, kept, values, [Skipped(name, line, reason) for line, reason in skipped])
