"""Reading a rules file: one small TOML file that makes a language."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from sussed._errors import InputError, quote
from sussed._files import read_text
from sussed._words.letters import Letters, Pairs

VERSION = 1

_KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "version": ((int,), "a whole number"),
    "name": ((str,), "text"),
    "alphabet": ((str, list), "text, with spaces between the tiles"),
    "direction": ((str,), '"ltr" or "rtl"'),
    "drop_marks": ((bool,), "true or false"),
    "keyboard": ((list,), "a list of rows"),
    "fold": ((dict,), "a table"),
    "lower": ((dict,), "a table"),
    "final": ((dict,), "a table"),
    "words": ((str,), "a file name"),
    "answers": ((str,), "a file name"),
    "guesses": ((str,), "a file name"),
}


def read_rules(path: Path) -> tuple[Letters, dict[str, Path]]:
    """The letter rules, and the files that it names as `answers` and `guesses`."""
    text = unicodedata.normalize("NFC", read_text(path))
    try:
        rules = tomllib.loads(text)
        letters = _letters(rules, path.stem)
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from None
    either = rules.get("words") or rules.get("answers") or rules.get("guesses")
    return letters, {role: path.parent / rules.get(role, either) for role in ("answers", "guesses") if either}


def _letters(rules: dict[str, Any], name: str) -> Letters:
    if type(version := rules.get("version", VERSION)) is int and version > VERSION:
        raise InputError(f"format version {version} needs a newer sussed; this one reads {VERSION}")
    for key, value in rules.items():
        if key not in _KEYS:
            raise InputError(f"unknown key {quote(key)}; the keys are {', '.join(_KEYS)}")
        kinds, wanted = _KEYS[key]
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if type(value) not in kinds or (key == "direction" and value not in ("ltr", "rtl")):
            raise InputError(f"{key} must be {wanted}")
        if not all(isinstance(each, str) for each in inner):
            raise InputError(f"every value in {key} must be text in quotes")
        if isinstance(value, dict) and (stray := _KEYS.keys() & value.keys()):
            raise InputError(f"{min(stray)} must come before the [{key}] table")

    lower = _pairs(rules.get("lower", {}))
    cased = Letters(lower=lower)
    listed = rules.get("alphabet", "")
    alphabet = _spaced(cased, listed if isinstance(listed, str) else " ".join(listed))
    folds = tuple((cased.lowered(source), cased.lowered(target)) for source, target in _pairs(rules.get("fold", {})))
    letters = Letters(
        name=rules.get("name", name),
        alphabet=frozenset(alphabet),
        lower=lower,
        folds=folds,
        finals=_pairs(rules.get("final", {})),
        drop_marks=rules.get("drop_marks", False),
        right_to_left=rules.get("direction") == "rtl",
        keyboard=tuple(_spaced(cased, row) for row in rules.get("keyboard", [])),
    )
    if letters.drop_marks and not alphabet:
        raise InputError("drop_marks needs an alphabet, to say which marked letters stay")
    # Folding twice must change nothing, or a word would not read back as it was written.
    for tile in (*alphabet, *(target for _, target in folds), *(tile for row in letters.keyboard for tile in row)):
        if "".join(letters.tiles(tile)) != tile:
            raise InputError(f"{quote(tile)} is used as a tile, but is also folded into something else")
    return letters


def _spaced(cased: Letters, text: str) -> tuple[str, ...]:
    """Tiles with spaces between them, or single letters run together."""
    parts = text.split()
    return tuple(map(cased.lowered, parts)) if len(parts) > 1 else cased.tiles(text)


def _pairs(table: dict[str, str]) -> Pairs:
    return tuple((source, target) for sources, target in table.items() for source in sources.split())
