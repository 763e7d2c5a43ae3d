"""Wordle's own lists of five tiles."""

import functools
import json

from list_parts import pins

DROPPED_IN_2022 = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}


def original(name: str) -> set[str]:
    """The `answers`, or the `full` list of guesses."""
    return {word.lower() for word in json.loads(pins.DODDLE.read(f"doddle/*/dictionary-{name}-official.json"))}


def of_the_times(name: str) -> set[str]:
    """The `targets`, which are the words that could be answers, or the `valid_guesses`."""
    return set(pins.WORD32.read(f"word32/data/{name}.txt").split())


@functools.cache
def wordle_answers() -> set[str]:
    """Those of any edition."""
    return original("answers") | of_the_times("targets")
