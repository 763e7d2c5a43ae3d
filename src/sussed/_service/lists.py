"""Word lists held in memory: the bundled ones that were asked for, and uploads."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from sussed._errors import InputError
from sussed._game.lexicon import Lexicon
from sussed._recent import Recent
from sussed._results import Result
from sussed._service.request import GameRequest
from sussed._words.games import DEFAULT_LENGTH, game_for
from sussed._words.letters import Letters
from sussed._words.loading import load_lists
from sussed._words.wordlist import FileContent, Skipped

_MOST_UPLOADED = 50_000  # words in one list
_MOST_HELD = 400_000  # words over the lists of each kind
_LEAST_SIZE = 10_000  # that a list counts as, so that tiny ones are bounded in number too
_MOST_SKIPPED = 100  # lines in a reply


@dataclass(frozen=True)
class Uploaded(Result):
    own_list: str
    length: int
    words: int
    skipped: tuple[Skipped, ...]  # the first hundred


class ListStore:
    """Uploads are kept apart from bundled lists, which can always be loaded again. The least recently used go."""

    def __init__(self) -> None:
        self._bundled, self._uploaded = Recent(_MOST_HELD, _size), Recent(_MOST_HELD, _size)

    def letters(self, request: GameRequest) -> Letters:
        if request.own_list is not None:
            return self.lexicon(request, None).letters
        return game_for(request.lang, own_lists=False).letters

    def lexicon(self, request: GameRequest, length: int | None) -> Lexicon:
        if request.own_list is not None:
            return self._uploaded.get(request.own_list, _gone)
        source, length = game_for(request.lang, own_lists=False), length or DEFAULT_LENGTH
        return self._bundled.get((source.code, length), lambda: Lexicon.load(source, length=length))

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
    ) -> Uploaded:
        """Take a file, in base 64, as both answers and guesses."""

        def read() -> Lexicon:
            file = FileContent("your list", _from_base_64(content))
            if re.search("punycode|idna", encoding or "", re.IGNORECASE):  # these take quadratic time
                cause = f"{encoding} is an encoding for domain names, not for files"
                raise InputError(cause, "bad_argument", option="encoding")
            loaded = load_lists(
                lang, length=length, answers=file, guesses=file, weights=weights, encoding=encoding, column=column
            )
            if len(loaded.lists.answers) > _MOST_UPLOADED:
                cause = f"your list has more than {_MOST_UPLOADED:,} words; the command line takes longer ones"
                raise InputError(cause, "too_large", limit=_MOST_UPLOADED)
            return Lexicon.of(loaded)

        # Saved links contain this hash, and work again once the same file is sent. So the text hashed here must never
        # change, even if the API's Upload does.
        described = f"Upload({content=}, {lang=}, {length=}, {weights=}, {encoding=}, {column=})"
        name = hashlib.sha256(described.encode("utf-8", "backslashreplace")).hexdigest()[:16]
        lexicon = self._uploaded.get(name, read)
        return Uploaded(name, lexicon.length, len(lexicon.guesses), lexicon.skipped[:_MOST_SKIPPED])


def _size(lexicon: Lexicon) -> int:
    return max(_LEAST_SIZE, len(lexicon.guesses) + len(lexicon.skipped))


def _gone() -> Lexicon:
    raise InputError("the server no longer holds that word list; add the file again", "no_list", option="own_list")


def _from_base_64(content: str) -> bytes:
    try:
        return base64.b64decode(content, validate=True)
    except ValueError:
        raise InputError("content is not base 64", "bad_argument", option="content") from None
