"""What goes into each language's lists. A recipe is given the most letters that a word of its game can have."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pins
from sources import counted, dictionary_forms, expand, hunspell, russian_nouns, word_list, wordfreq, zipf


@dataclass
class Vocabulary:
    packages: list
    shares: Mapping[str, float]  # of running text
    main: Collection[str]  # the main dictionary
    lemmas: Collection[str] = ()  # dictionary forms
    more: Collection[str] = ()  # further legal words
    accepted: Collection[str] | None = None  # what a real game is likely to take, if not the main dictionary


def from_hunspell(language, package, *lists):
    def recipe(longest):
        headwords, words = expand(package, longest)
        more = [word for each in lists for word in word_list(each)]
        return Vocabulary([package, *lists, pins.WORDFREQ], wordfreq(language), words, headwords, more)

    return recipe


def from_wordfreq(language, least_zipf):
    """For languages whose dictionaries we may not copy. Running text is full of names and English words, which
    give themselves away by being about as common in English."""

    def recipe(_):
        shares, english = wordfreq(language), wordfreq("en")
        words = [word for word, share in shares.items() if zipf(share) >= least_zipf]
        native = [word for word in words if shares[word] > 4 * english.get(word, 0)]
        return Vocabulary([pins.WORDFREQ], shares, native, native, words)

    return recipe


def english(_):
    main = {word for word in word_list(pins.WAMERICAN) if word.islower()}
    more = word_list(pins.ENGLISH_ARRAY) + word_list(pins.WAMERICAN_HUGE)
    endings = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")]
    inflected = {stem.removesuffix(old) + new for stem in main for new, old in endings if stem.endswith(old)}
    lemmas = {word for word in main if word not in inflected or word.endswith(("ss", "eed"))}
    packages = [pins.ENGLISH_ARRAY, pins.WAMERICAN_HUGE, pins.WAMERICAN, pins.WORDFREQ]
    return Vocabulary(packages, wordfreq("en"), main, lemmas, more, accepted=word_list(pins.ENGLISH_ARRAY))


def russian(longest):
    nouns, words = russian_nouns(longest), expand(pins.HUNSPELL_RU, longest)[1]
    packages = [pins.HUNSPELL_RU, pins.OPENCORPORA, pins.WORDFREQ]
    return Vocabulary(packages, wordfreq("ru"), words, nouns, nouns, accepted=nouns)


def persian(longest):
    """The dictionary's affixes make far more words than anyone uses, so a form must be attested."""
    shares = counted(pins.SHEKAR, "shekar/data/files/vocab.csv", ",")
    headwords, words = expand(pins.HUNSPELL_FA, longest)
    attested = words & (shares.keys() | wordfreq("fa").keys())
    return Vocabulary([pins.HUNSPELL_FA, pins.SHEKAR, pins.WORDFREQ], shares, headwords | attested, headwords, shares)


def romanian(longest):
    shares = counted(pins.WORDSTATS, "**/2018/ro/ro_full.txt", " ")
    headwords, words = expand(pins.HUNSPELL_RO, longest)
    return Vocabulary([pins.HUNSPELL_RO, pins.WORDSTATS], shares, words, headwords)


def portuguese(longest):
    """This dictionary's headwords are a poor guide to dictionary forms, so a lemmatiser is asked about each
    word. No word comes from it."""
    words = expand(pins.HUNSPELL_PT, longest)[1]
    lemmas = dictionary_forms((word for word in words if len(word) <= longest), "pt")
    return Vocabulary([pins.HUNSPELL_PT, pins.WORDFREQ, pins.SIMPLEMMA], wordfreq("pt"), words, lemmas)


def polish(_):
    words = word_list(pins.WPOLISH)
    return Vocabulary([pins.WPOLISH, pins.WORDFREQ], wordfreq("pl"), words)


def arabic(longest):
    shares, dictionary = wordfreq("ar"), hunspell(pins.HUNSPELL_AR)
    words = [word for word, share in shares.items() if zipf(share) >= 3 and len(word) <= longest]
    lemmas = [entry.stem for entry in dictionary.dic.words]
    return Vocabulary([pins.WORDFREQ, pins.HUNSPELL_AR], shares, list(filter(dictionary.lookup, words)), lemmas)


WIDE, NARROW = range(4, 9), range(5, 7)
RECIPES = {
    "en": (english, WIDE),
    "nl": (from_hunspell("nl", pins.HUNSPELL_NL, pins.WDUTCH), WIDE),
    "ru": (russian, WIDE),
    "fa": (persian, WIDE),
    "ro": (romanian, WIDE),
    "ro-diacritics": (romanian, WIDE),
    "de": (from_wordfreq("de", 2), NARROW),
    "de-ae": (from_wordfreq("de", 2), NARROW),
    "es": (from_hunspell("es", pins.HUNSPELL_ES, pins.SPANISH_ARRAY, pins.WSPANISH), NARROW),
    "fr": (from_hunspell("fr", pins.HUNSPELL_FR, pins.FRENCH_ARRAY), NARROW),
    "it": (from_wordfreq("it", 2), NARROW),
    "pt": (portuguese, NARROW),
    "tr": (from_hunspell("tr", pins.HUNSPELL_TR), NARROW),
    "pl": (polish, NARROW),
    "uk": (from_wordfreq("uk", 2), NARROW),
    "el": (from_hunspell("el", pins.HUNSPELL_EL), NARROW),
    "he": (from_wordfreq("he", 3), NARROW),
    "ar": (arabic, NARROW),
}
