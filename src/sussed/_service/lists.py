"""Word lists held in memory, bundled or uploaded, and the requests about lists."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import cachetools

from sussed._advice.strategies import strategies
from sussed._errors import InputError
from sussed._game import Lexicon
from sussed._game.named_games import NamedGame, games as named_games
from sussed._results import Result
from sussed._sentences import locale, page as say
from sussed._service.service import GameRequest, Service
from sussed._service.uploads import MOST_UPLOAD, from_base_64
from sussed._words.languages import Language, LanguageSource, language_for, languages as every_language
from sussed._words.letters import Letters
from sussed._words.loading import load_lists
from sussed._words.readers.decoding import text_of, unpacked
from sussed._words.readers.reader import read_list, tells_the_form
from sussed._words.readers.wordlist import FileContent, ListOptions, Skipped

_MOST_UPLOADED = 50_000  # words in one list
_MOST_HELD = 400_000  # words over the lists of each kind
_LEAST_SIZE = 10_000  # that a list counts as, so that tiny ones are bounded in number too
_MOST_SKIPPED = 100  # lines in a reply


class Uploaded(Result):
    own_list: str
    length: int
    words: int
    skipped: tuple[Skipped, ...]  # the first hundred
    encoding: str  # that it was read in
    has_weights: bool  # whether it has a column of them, in use or not
    notes: tuple[str, ...]  # on what was perhaps not read as it was meant


class _Upload(NamedTuple):
    lexicon: Lexicon
    reply: Uploaded
    locale: str  # of the reply's notes


class ListStore:
    """Uploads are kept apart from bundled lists, which can always be loaded again. The least recently used go."""

    def __init__(self, lock: AbstractContextManager[object] | None = None) -> None:
        """Give a lock if several threads may ask. Nobody holds it while a list is read."""
        self._lock = lock or nullcontext()
        self._bundled = cachetools.cached(cachetools.LRUCache(_MOST_HELD, _size), lock=lock)(Lexicon.load)
        self._uploads = cachetools.LRUCache[str, _Upload](_MOST_HELD, lambda upload: _size(upload.lexicon))

    def letters(self, request: GameRequest) -> Letters:
        if request.own_list is not None:
            return self.lexicon(request, None).letters
        return language_for(request.lang, own_lists=False).letters

    def lexicon(self, request: GameRequest, length: int | None) -> Lexicon:
        if request.own_list is None:
            source = language_for(request.lang, own_lists=False)
            return self._bundled(source.code, length=length or source.length)
        if upload := self._upload(request.own_list):
            return upload.lexicon
        raise InputError(say.list_gone(), "no_list", option="own_list")

    def past(self, request: GameRequest, lexicon: Lexicon) -> Sequence[str]:
        return request.past

    def add(
        self,
        content: str,
        lang: str | None = None,
        length: int | None = None,
        weights: bool = False,
        encoding: str | None = None,
        column: str | None = None,
        weight_column: str | None = None,
        suffix: str | None = None,
    ) -> Uploaded:
        """Take a file, in base 64, as both answers and guesses. `suffix` tells the language of a source file."""
        # Saved links contain this hash, and work again once the same file is sent. So the text hashed here must never
        # change, even if the API's Upload does.
        described = f"Upload({content=}, {lang=}, {length=}, {weights=}, {encoding=}, {column=})"
        if weight_column is not None:
            described += f", {weight_column=}"
        suffix = (suffix or "").lower()
        if tells_the_form(suffix):  # any other changes nothing in the list, so it must not change the name
            described += f", {suffix=}"
        name = hashlib.sha256(described.encode("utf-8", "backslashreplace")).hexdigest()[:16]
        if (known := self._upload(name)) and known.locale == locale.current().code:
            return known.reply

        if re.search("punycode|idna", encoding or "", re.IGNORECASE):  # these take quadratic time
            raise InputError(say.not_for_files(encoding=encoding), "bad_argument", option="encoding")
        sent = unpacked(from_base_64(content, "content"), say.your_list(), MOST_UPLOAD)
        file, source = FileContent(say.your_list(), sent, suffix), language_for(lang, own_lists=True)
        encoding = text_of(file.content, file.name, source.encodings, encoding).encoding
        options = ListOptions(encoding, column, weights, weight_column)
        loaded = load_lists(source, length, file, file, options)
        if max(len(loaded.lists.answers), len(loaded.lists.guesses)) > _MOST_UPLOADED:
            raise InputError(say.list_too_long(most=_MOST_UPLOADED), "too_large", limit=_MOST_UPLOADED)
        lexicon = Lexicon.of(loaded)
        skipped = lexicon.skipped
        if skipped and locale.current() is not locale.ENGLISH:
            with locale.speaking(locale.ENGLISH):  # other clients may ask the stored list for its skipped lines
                in_english = FileContent(say.your_list(), sent, suffix)
                lexicon = Lexicon.of(load_lists(source, length, in_english, in_english, options))
        reply = Uploaded(
            own_list=name,
            length=lexicon.length,
            words=len(lexicon.guesses),
            skipped=skipped[:_MOST_SKIPPED],
            encoding=encoding,
            has_weights=options.reads_weights or _has_weights(file, source, encoding, column),
            notes=tuple(remark.cause for remark in loaded.remarks),
        )
        with self._lock:
            self._uploads[name] = _Upload(lexicon, reply, locale.current().code)
        return reply

    def _upload(self, name: str) -> _Upload | None:
        with self._lock:
            return self._uploads.get(name)


def _has_weights(file: FileContent, source: LanguageSource, encoding: str, column: str | None) -> bool:
    """A column with a bad weight in it counts, so that asking for the weights names the line."""
    try:
        read_list(file, source, ListOptions(encoding, column, weights=True))
    except InputError as error:
        lacks_column = error.facts.get("option") == "weights"
        return not lacks_column
    return True


def _size(lexicon: Lexicon) -> int:
    size = max(_LEAST_SIZE, len(lexicon.guesses) + len(lexicon.skipped))
    return min(size, _MOST_HELD)  # the cache would refuse a larger one


class Games(Result):
    games: list[NamedGame]


class Catalogue(Games):
    languages: list[Language]
    strategies: list[str]


class WordLists(Result):
    length: int
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    weights: dict[str, float]
    skipped: tuple[Skipped, ...]


def languages(service: Service) -> Catalogue:
    return Catalogue(named_games(), every_language(), strategies())


def games(service: Service) -> Games:
    return Games(named_games())


def words(service: Service) -> WordLists:
    lexicon = service.lexicon()
    return WordLists(lexicon.length, lexicon.answers, lexicon.guesses, lexicon.lists().weights, lexicon.skipped)
