"""The translations: one file a language, for the page and for its solver, so that a visitor downloads only theirs."""

import json
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any

from site_parts.folder import Folder
from sussed._locales import codes, locale_named
from sussed._locales.translated import Translated
from sussed._sentences.locale import speaking
from sussed._service.dispatch import result_of
from sussed._service.lists import ListStore
from sussed._service.service import Service


def add_locales(folder: Folder, pool: Executor, opening_keys: list[str]) -> dict[str, str]:
    """The address of each file, by the code of its language. Each also translates the openings, which are English."""
    for_advice = [body for route, body in map(json.loads, opening_keys) if route == "suggest"]  # no other has sentences
    of_openings = list(pool.map(_sentences_of_advice, for_advice))
    addresses = {}
    for code in codes():
        openings = dict(pair for sentences in of_openings for pair in sentences[code])
        translations = Translated(code).to_dict() | {"openings": openings}
        content = json.dumps(translations, ensure_ascii=False, separators=(",", ":")).encode()
        addresses[code] = folder.add(f"locales/{code}.json", content)["url"]
    return addresses


def _sentences_of_advice(body: dict[str, Any]) -> dict[str, list[tuple[str, str]]]:
    """For each language, the reply's English sentences beside their translations."""
    advice = result_of(Service(ListStore(), threads=1), "suggest", body)
    english, sentences = advice.to_dict(), {}
    for code in codes():
        with speaking(locale_named(code, isolating=True)):
            sentences[code] = list(_differing_texts(english, advice.to_dict()))
    return sentences


def _differing_texts(english: Any, translated: Any) -> Iterator[tuple[str, str]]:
    if english == translated:
        return
    if isinstance(english, dict):
        english, translated = list(english.values()), list(translated.values())
    if isinstance(english, list):
        for pair in zip(english, translated, strict=True):
            yield from _differing_texts(*pair)
    else:
        yield english, translated
