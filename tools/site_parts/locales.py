"""The translations: one file a language, for the page and for its solver, so that a visitor downloads only theirs."""

import json
from collections.abc import Iterator
from typing import Any

from site_parts.folder import Folder
from sussed._locales import codes
from sussed._locales.translated import Translated

Sentences = dict[str, dict[str, str]]  # by the code of a language, and then by their English


def add_locales(folder: Folder, of_openings: Sentences) -> dict[str, str]:
    """The address of each file, by the code of its language."""
    addresses = {}
    for code in codes():
        translations = Translated(code).for_page() | {"openings": of_openings[code]}
        content = json.dumps(translations, ensure_ascii=False, separators=(",", ":")).encode()
        addresses[code] = folder.add(f"locales/{code}.json", content)["url"]
    return addresses


def sentences_in(english: Any, translated: Any) -> Iterator[tuple[str, str]]:
    """The texts that differ between two wordings of one reply."""
    if isinstance(english, dict):
        english, translated = list(english.values()), list(translated.values())
    if isinstance(english, list):
        for pair in zip(english, translated, strict=True):
            yield from sentences_in(*pair)
    elif isinstance(english, str) and english != translated:
        yield english, translated
