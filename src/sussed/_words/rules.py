"""The keys of a rules file, one small TOML file that makes a language, and the letter rules that they state."""

from typing import Any

from sussed._errors import InputError, quote
from sussed._formats import Format
from sussed._words.letters import Letters, Pairs, with_one_sigma

_FORMAT = Format("sussed-rules", 1)

Keys = dict[str, tuple[tuple[type, ...], str]]  # for each key of a file: its types, and what to call those
WHOLE_NUMBERS = "a list of whole numbers"  # any other list holds text

_KEYS: Keys = {
    "version": ((int,), "a whole number"),
    "name": ((str,), "text"),
    "own_name": ((str,), "text"),
    "alphabet": ((str, list), "text, with spaces between the tiles"),
    "direction": ((str,), '"ltr" or "rtl"'),
    "drop_marks": ((bool,), "true or false"),
    "keep_spelling": ((bool,), "true or false"),
    "length": ((int,), "a whole number"),
    "turns": ((int,), "a whole number"),
    "keyboard": ((list,), "a list of rows"),
    "encodings": ((list,), "a list of names"),
    "fold": ((dict,), "a table"),
    "lower": ((dict,), "a table"),
    "final": ((dict,), "a table"),
    "words": ((str,), "a file name"),
    "answers": ((str,), "a file name"),
    "guesses": ((str,), "a file name"),
}


def rules_of(letters: Letters) -> dict[str, Any]:
    """The keys of a rules file that turns text into the same tiles, as `letters_from` takes them."""
    rules = {
        "name": letters.name,
        "alphabet": sorted(letters.alphabet),
        "drop_marks": letters.drop_marks,
        "keep_spelling": letters.keep_spelling,
        "lower": dict(letters.lower),
        "fold": dict(letters.folds),
        "final": dict(letters.finals),
    }
    return {key: value for key, value in rules.items() if value}


def require_keys(document: dict[str, Any], keys: Keys, format: Format) -> None:
    """Refuse a TOML file of a later version, or with an unknown key or a value of the wrong type."""
    if type(version := document.get("version")) is int:
        format.require_readable(version)
    for key, value in document.items():
        if key not in keys:
            raise InputError(f"unknown key {quote(key)}; the keys are {', '.join(keys)}", "bad_rules", key=key)
        kinds, wanted = keys[key]
        if type(value) not in kinds:
            raise InputError(f"{key} must be {wanted}", "bad_rules", key=key)
        if isinstance(value, dict) and (stray := keys.keys() & value.keys()):
            raise InputError(f"{min(stray)} must come before the [{key}] table", "bad_rules", key=key)
        inner = value.values() if isinstance(value, dict) else value
        if (
            isinstance(value, dict | list)
            and wanted != WHOLE_NUMBERS
            and not all(isinstance(each, str) for each in inner)
        ):
            raise InputError(f"every value in {key} must be text in quotes", "bad_rules", key=key)


def letters_from(rules: dict[str, Any], name: str) -> Letters:
    """The letter rules that these keys state. `name` serves if they give none."""
    require_keys(rules, _KEYS, _FORMAT)
    if rules.get("direction", "ltr") not in ("ltr", "rtl"):
        raise InputError(f"direction must be {_KEYS['direction'][1]}", "bad_rules", key="direction")
    lower = _pairs(rules.get("lower", {}))
    cased = Letters(lower=lower)
    listed = rules.get("alphabet", "")
    alphabet = _spaced(cased, listed if isinstance(listed, str) else " ".join(listed))
    folds = tuple((cased.lowered(source), cased.lowered(target)) for source, target in _pairs(rules.get("fold", {})))
    letters = Letters(
        name=rules.get("name", name),
        own_name=rules.get("own_name", ""),
        alphabet=frozenset(alphabet),
        lower=lower,
        folds=folds,
        finals=_pairs(rules.get("final", {})),
        drop_marks=rules.get("drop_marks", False),
        keep_spelling=rules.get("keep_spelling", False),
        right_to_left=rules.get("direction") == "rtl",
        keyboard=tuple(_spaced(cased, row) for row in rules.get("keyboard", [])),
    )
    if letters.drop_marks and not alphabet:
        cause = "drop_marks needs an alphabet, to say which marked letters stay"
        raise InputError(cause, "bad_rules", key="drop_marks")
    # Folding twice must change nothing, or a word would not read back as it was.
    for tile in (*alphabet, *(target for _, target in folds), *(tile for row in letters.keyboard for tile in row)):
        if "".join(letters.tiles(tile)) != tile:
            cause = f"{quote(tile)} is used as a tile, but is also folded into something else"
            raise InputError(cause, "bad_rules", tile=tile)
    return with_one_sigma(letters)


def _spaced(cased: Letters, text: str) -> tuple[str, ...]:
    """Tiles with spaces between them, or single letters run together."""
    parts = text.split()
    return tuple(map(cased.lowered, parts)) if len(parts) > 1 else cased.tiles(text)


def _pairs(table: dict[str, str]) -> Pairs:
    return tuple((source, target) for sources, target in table.items() for source in sources.split())
