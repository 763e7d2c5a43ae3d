"""Second opinions on a dictionary's words: which are dictionary forms, and which are also names."""

import functools
import importlib
from typing import Literal

from list_parts import pins

_SIMPLEMMA_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs"}
_FAKER_CODES = {"bs": "hr", "ca": "es", "nb": "no", "sr": "hr"}  # where the language has none, a neighbour's


@functools.lru_cache(1)
def lemma_of(language: str) -> dict[str, str]:
    """Each form that simplemma knows, with its likeliest dictionary form. Names have capitals."""
    pins.SIMPLEMMA.install()
    from simplemma.strategies import DefaultDictionaryFactory

    return dict(DefaultDictionaryFactory().get_dictionary(_SIMPLEMMA_CODES.get(language, language)).items())


def personal_names(language: str, kind: Literal["first_names", "last_names"]) -> set[str]:
    return _names_from_faker(language, "person", kind)


def countries(language: str) -> set[str]:
    return _names_from_faker(language, "address", "countries")


def _names_from_faker(language: str, topic: str, kind: str) -> set[str]:
    """In lower case, from every country that speaks the language."""
    pins.FAKER.install()
    names = set()
    for folder in pins.FAKER.folder.glob(f"faker/providers/{topic}/{_FAKER_CODES.get(language, language)}_*"):
        listed = getattr(importlib.import_module(f"faker.providers.{topic}.{folder.name}").Provider, kind)
        if not isinstance(listed, property):  # as one country's first names are
            names.update(name.lower() for name in listed)
    return names
