"""A game with a typo and a repair for each language, and a way to find any English in what it shows."""

import re
import unicodedata
from functools import cached_property

import babel

from sussed import Lexicon, Position, fixes
from sussed._locales import FOLDER
from sussed._locales.translated import read_catalogue
from sussed._words.languages import bundled_languages


def words_in(text):
    """Those of two Latin letters or more, in lower case."""
    return set(re.findall(r"[a-zß-öø-ɏș-ț]{2,}", unicodedata.normalize("NFC", text).lower()))


class Game:
    """In the language's own words. No word gives the first row's colours, and its first repair leaves `answer`."""

    def __init__(self, code):
        self.lang = code.partition("_")[0]  # a region's catalogue plays with its language's words
        lexicon = Lexicon.load(self.lang)
        self.code, self.words = code, lexicon.guesses
        self.mistyped = "g" * (lexicon.length - 1) + "y"
        self.winning = "g" * lexicon.length
        for self.opener in lexicon.answers:
            repairs = fixes(Position(lexicon).after(self.opener, self.mistyped))
            if len(self.opener) == lexicon.length and repairs and repairs[0].word != self.opener:
                break
        self.typo, self.answer = self.opener[:-1], repairs[0].word

    def english_in(self, text):
        """The Latin words that are neither known nor colours."""
        return {word for word in words_in(text) - self.known if not re.fullmatch("[gyb]+", word)}

    @cached_property
    def known(self):
        """The words of the catalogue and of the game, and the names of months and languages."""
        strings = [message.string for message in read_catalogue(FOLDER / f"{self.code}.po") if message.id]
        translated = " ".join(each if isinstance(each, str) else " ".join(each) for each in strings)
        months = babel.Locale.parse(self.code).months["format"]["abbreviated"].values()
        names = [source.letters.own_name for source in bundled_languages()]
        return words_in(" ".join([re.sub(r"\{\w+\}", " ", translated), *self.words, self.typo, *months, *names]))
