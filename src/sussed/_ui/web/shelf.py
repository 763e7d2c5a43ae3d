"""The word lists that a server holds in memory, and the games that requests describe with them."""

import base64
import binascii
import hashlib
import re
import tempfile
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from sussed._errors import InputError
from sussed._game.boards import Boards, boards_after, parse_turns
from sussed._ui.web.questions import Game, Upload
from sussed._words.games import DEFAULT_GAME, DEFAULT_LENGTH, find_game
from sussed._words.letters import Letters
from sussed._words.lexicon import Lexicon

_MOST_UPLOADED = 50_000  # words in one list
_MOST_HELD = 400_000  # words over the lists of each kind
_LEAST_CHARGE = 10_000  # so that tiny lists are bounded in number too


class _Recent:
    """Lexicons by key. The least recently used go when they hold too many words."""

    def __init__(self) -> None:
        self._held: OrderedDict[Hashable, Lexicon] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], Lexicon]) -> Lexicon:
        with self._lock:
            if key in self._held:
                self._held.move_to_end(key)
                return self._held[key]
        made = make()
        with self._lock:
            self._held[key] = made
            while len(self._held) > 1 and sum(map(_charge, self._held.values())) > _MOST_HELD:
                self._held.popitem(last=False)
        return made


class Shelf:
    """Uploads are kept apart from bundled lists, which can always be loaded again."""

    def __init__(self) -> None:
        self._loaded, self._uploaded = _Recent(), _Recent()

    def add(self, upload: Upload) -> tuple[str, Lexicon]:
        """The name depends only on the upload, so a link works again once the same file is sent."""
        name = hashlib.sha256(repr(upload).encode("utf-8", "backslashreplace")).hexdigest()[:16]
        return name, self._uploaded.get(name, lambda: _read(upload))

    def letters(self, game: Game) -> Letters:
        if game.own_list is not None:
            return self._uploaded.get(game.own_list, _gone)._letters
        return find_game(game.lang or DEFAULT_GAME).letters

    def lexicon(self, game: Game, typed: Sequence[str | None] = ()) -> Lexicon:
        """As on the command line, the length defaults to that of the first word typed."""
        key: Hashable = game.own_list
        if game.own_list is not None:
            whole = self._uploaded.get(key, _gone)
        else:
            word = None if game.length else next(filter(None, typed), None)
            length = len(self.letters(game).word(word)) if word else game.length or DEFAULT_LENGTH
            key = (game.lang or DEFAULT_GAME, length)
            whole = self._loaded.get(key, lambda: Lexicon.load(game.lang, length=length))
        if not game.refused:
            return whole
        return self._loaded.get((key, frozenset(game.refused)), lambda: whole.without(*game.refused))

    def boards(
        self, game: Game, rows: Sequence[str] = (), count: int | None = 1, typed: Sequence[str | None] = ()
    ) -> Boards:
        turns = parse_turns(rows, self.letters(game))
        lexicon = self.lexicon(game, [*(guess for guess, _ in turns), *typed])
        return boards_after(lexicon, turns, count, game.mode, game.turns)


def _charge(lexicon: Lexicon) -> int:
    return max(_LEAST_CHARGE, len(lexicon.guesses) + len(lexicon.skipped))


def _gone() -> Lexicon:
    raise InputError("the server no longer holds that word list; add the file again")


def _read(upload: Upload) -> Lexicon:
    try:
        content = base64.b64decode(upload.content, validate=True)
    except (binascii.Error, ValueError):
        raise InputError("content is not base 64") from None
    if re.search("punycode|idna", upload.encoding or "", re.IGNORECASE):  # these take quadratic time
        raise InputError(f"{upload.encoding} is an encoding for domain names, not for files")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(content)
        try:
            lexicon = Lexicon.load(words=path, **upload.model_dump(exclude={"content"}))
        except InputError as error:
            message = str(error).replace(str(path), "your list")
            raise InputError(re.sub(r"--(weights|encoding|column|length)", r"the \1 option", message)) from None
    if len(lexicon.guesses) > _MOST_UPLOADED:
        raise InputError(f"your list has more than {_MOST_UPLOADED:,} words; the command line takes longer ones")
    return lexicon
