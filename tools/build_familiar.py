"""Rebuild the lists of words that an educated speaker knows: python tools/build_familiar.py [CODE...]

It needs what build_lists.py needs.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import pins
from build_lists import CREDITS, WORDLE_CREDIT
from marks import fold, kinds, language_of, wordle_answers, write_licence, write_words
from recipes import RECIPES, Vocabulary
from sources import word_list, zipf

from sussed._words.games import DATA

FOLDER = DATA / "familiar"
GERMAN_NOUNS = Path(__file__).with_name("german_nouns.txt")
CREDIT = """Each list is part of its game's words, so the licences in that game's folder apply to it too.
sussed's tools/build_familiar.py chose them with the help of the packages below. No frequencies are kept.
The German nouns in tools/german_nouns.txt are model-labelled."""
PACKAGES = [pins.WAMERICAN, pins.DODDLE, pins.WORD32, pins.WORDFREQ, pins.WORDSTATS, pins.SHEKAR, pins.SIMPLEMMA]


class Cut(NamedTuple):
    """The least Zipf frequency of a familiar word. Zipf 3 is once in a million words."""

    any_form: float
    dictionary_form: float  # lower, as a word's use is spread over its inflections


# From reading samples: near Zipf 2, about half of the dictionary forms are obscure.
USUAL_CUT = Cut(3.0, 2.5)
CUTS = {
    # Written without vowels and with particles joined on, these have several times as many common short words.
    "ar": Cut(4.0, 3.5),
    "he": Cut(3.9, 3.9),
    "fa": Cut(3.5, 3.3),  # its dictionary holds many names, which thin out above this
}
# simplemma is asked about these games' words, which hold names and foreign words: Polish's come from a list for word
# games, and the others' from running text. So do Hebrew's, but simplemma has no Hebrew.
VETTED = {"de", "it", "pl", "uk"}


def english() -> set[str]:
    """wamerican is a spelling checker's everyday list. Its capitals mark names."""
    everyday = {word for word in word_list(pins.WAMERICAN) if word.islower()}
    return (everyday | wordle_answers()) & kinds("en").keys()


def folded(code: str, texts: Iterable[str]) -> set[str]:
    return {fold(code, text) for text in texts if text == text.lower()}  # capitals mark names


def frequencies(code: str, shares: Mapping[str, float]) -> dict[str, float]:
    """Each folded word's Zipf frequency."""
    totals: dict[str, float] = defaultdict(float)
    for text, share in shares.items():
        totals[fold(code, text)] += share
    return {word: zipf(share) for word, share in totals.items()}


def paradigms(language: str) -> dict[str, set[str]]:
    """Each dictionary form that simplemma knows, with its forms in lower case."""
    pins.SIMPLEMMA.install()
    from simplemma.strategies import DefaultDictionaryFactory

    forms: dict[str, set[str]] = defaultdict(set)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(language).items():
        forms[lemma].add(form.lower())
    return forms


def is_name(language: str, lemma: str, forms: set[str]) -> bool:
    if lemma.islower():
        return False
    # German gives every noun a capital. A name takes no ending but -s, and most common nouns do.
    return language != "de" or forms <= {lemma.lower(), lemma.lower() + "s"}


def common_words(language: str) -> tuple[set[str], set[str]]:
    """The forms that simplemma knows, and the dictionary forms among them, without names."""
    common = {lemma: forms for lemma, forms in paradigms(language).items() if not is_name(language, lemma, forms)}
    known, lemmas = set().union(*common.values()), {lemma.lower() for lemma in common}
    if language == "de":
        _comment, _, text = GERMAN_NOUNS.read_text(encoding="utf-8").partition("\n")
        known.update(text.split())
        lemmas.update(text.split())
    return known, lemmas


def by_frequency(code: str, vocabulary: Vocabulary) -> set[str]:
    language = language_of(code)
    known, lemmas = common_words(language) if language in VETTED else (vocabulary.main, vocabulary.lemmas)
    words = {word for word, kind in kinds(code).items() if kind != "d"} & folded(code, known)
    cut = CUTS.get(language, USUAL_CUT)
    least = dict.fromkeys(folded(code, lemmas), cut.dictionary_form)
    frequency = frequencies(code, vocabulary.shares)
    return {word for word in words if frequency.get(word, 0) >= least.get(word, cut.any_form)}


def familiar(code: str) -> set[str]:
    if code == "en":
        return english()
    recipe, lengths = RECIPES[code]
    return by_frequency(code, recipe(max(lengths) + (code == "fa")))  # a Persian word may hold a non-joiner


if __name__ == "__main__":
    for code in sys.argv[1:] or RECIPES:
        listed = familiar(code)
        write_words(FOLDER / f"{code}.txt", listed)
        print(code, len(listed), flush=True)
    credits = [CREDITS[package] for package in PACKAGES if package in CREDITS]
    write_licence(FOLDER, "\n".join([CREDIT, WORDLE_CREDIT, *credits]), PACKAGES)
