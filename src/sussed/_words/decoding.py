"""Bytes to text: telling a list's encoding, or that it is not text at all."""

import codecs
import logging
import math
import re
from collections import Counter
from typing import NamedTuple

from sussed._errors import InputError, Message, quote
from sussed._words.games import DEFAULT_LENGTH, GameSource, bundled_games

_log = logging.getLogger("sussed")

_SAVE_AS_TEXT = "save it as CSV or as plain text"
_SIGNATURES = {
    b"PK\x03\x04": f"a spreadsheet, a document or a zip archive; {_SAVE_AS_TEXT}, or unpack it",
    b"\xd0\xcf\x11\xe0": f"an Excel or Word file; {_SAVE_AS_TEXT}",
    b"%PDF-": "a PDF; copy its words into a plain text file",
    b"{\\rtf": f"rich text; {_SAVE_AS_TEXT}",
    b"\x1f\x8b": "compressed; unpack it first",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Commonest first.
_LEGACY = [f"windows-{page}" for page in (1252, 1251, 1250, 1254, 1253, 1255, 1256)]
_LEGACY += ["iso-8859-2", "koi8-u", "mac-roman", "cp850", "cp866", "euc-kr"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE_WORDS = 300


class _Reading(NamedTuple):
    encoding: str
    game: GameSource
    words: tuple[str, ...]


def encoding_of(content: bytes, name: str, game: GameSource, named: str | None) -> str:
    """The encoding that the file is read in. A byte order mark counts for more than the one that was `named`."""
    for signature, what in _SIGNATURES.items():
        if content.startswith(signature):
            raise InputError(f"{name} is {what}", "bad_list", file=name)
    marked = next((each for mark, each in _MARKS.items() if content.startswith(mark)), None)
    return marked or named or _unmarked_unicode(content) or _legacy(content, name, game)


def decode(content: bytes, name: str, game: GameSource, encoding: str | None) -> str:
    """The file's text. Bytes that fit no character become U+FFFD, which no word may hold."""
    encoding = encoding_of(content, name, game, encoding)
    try:
        text = content.decode(encoding, "replace").rstrip("\x00\x1a")
    except (LookupError, ValueError):
        raise InputError(
            f"there is no text encoding called {quote(encoding)}; try utf-8 or windows-1252",
            "bad_argument",
            option="encoding",
        ) from None
    _require_text(text, name)
    return text


def _require_text(text: str, name: str) -> None:
    head = text[:4096]
    if len(_CONTROL.findall(head)) > max(8, len(head) // 20):
        raise InputError(f"{name} is a binary file, not a word list; {_SAVE_AS_TEXT}", "bad_list", file=name)


def _unmarked_unicode(content: bytes) -> str | None:
    head = content[:4096].rstrip(b"\x00")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) // 64, 8 * min(even, odd)):  # the high bytes of line ends, at least
        return "utf-16-le" if odd > even else "utf-16-be"
    text = content.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return "utf-8" if damaged <= sound else None


def _legacy(content: bytes, name: str, game: GameSource) -> str:
    """The code page under which the words are spelled in the language's own letters."""
    _require_text(content[:4096].decode("latin-1").rstrip("\x00"), name)
    tokens = re.findall(rb"[A-Za-z\x80-\xff]+", content)
    sample = [token for token in tokens if not token.isascii()]
    mostly_plain = len(sample) * 2 < len(tokens)
    sample = sample[:: len(sample) // _SAMPLE_WORDS + 1]
    games = [game] if game.letters.alphabet else bundled_games()
    readings = [
        _Reading(page, each, tuple(token.decode(page, "replace") for token in sample))
        for page in _LEGACY
        for each in games
    ]
    shares = [_native_share(reading) for reading in readings]
    if max(shares) < 0.6:
        if not (mostly_plain and (game.letters.alphabet or len(sample) <= 2)):
            remedy = "name it with {encoding}, such as windows-1252"
            raise InputError(
                f"{name} is not UTF-8 and its encoding is in doubt", "unclear_list", remedy=remedy, file=name
            )
        chosen = readings[0]  # loan words, typographic quotes or junk, in a list that is otherwise plain
    else:
        fitting = [reading for reading, share in zip(readings, shares, strict=True) if share >= max(shares) - 0.02]
        chosen = fitting[0] if len({reading.words for reading in fitting}) == 1 else max(fitting, key=_likelihood)
    example = f", which gives {quote(chosen.words[0])}" if chosen.words else ""
    _log.warning(Message(f"{name} is not UTF-8; reading it as {chosen.encoding}{example}", "{encoding} names another."))
    return chosen.encoding


def _native_share(reading: _Reading) -> float:
    letters = reading.game.letters
    words = [letters.lowered(word).strip("\xa0") for word in reading.words]
    if reading.encoding == "euc-kr":  # syllables are native only once taken apart
        words = [letters.fold(word) if not any(map(str.isascii, word)) else "?" for word in words]
    return sum(map(letters.native.issuperset, words)) / max(1, len(words))


def _likelihood(reading: _Reading) -> float:
    """Several code pages can give nothing but letters. The right one gives the language's common letters."""
    game = reading.game
    usual = Counter("".join(game.lists(DEFAULT_LENGTH).answers)) if DEFAULT_LENGTH in game.lengths else Counter[str]()
    text = game.letters.fold("".join(reading.words))
    fit = sum(math.log((usual[letter] + 1) / (usual.total() + 100)) for letter in text)
    return fit - _LEGACY.index(reading.encoding) / 2
