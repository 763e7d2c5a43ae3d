"""Bytes to text: telling a list's encoding, or that it is not text at all."""

import codecs
import gzip
import io
import itertools
import logging
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sussed._errors import InputError, Message, quote
from sussed._files import LARGEST_FILE
from sussed._words.bundled.games import GameSource, find_game
from sussed._words.readers.pictures import picture_kind

_log = logging.getLogger("sussed")

_SAVE_AS_TEXT = "save it as CSV or as plain text"
_GZIP = b"\x1f\x8b"
_SIGNATURES = {
    b"PK\x03\x04": f"a spreadsheet, a document or a zip archive; {_SAVE_AS_TEXT}, or unpack it",
    b"\xd0\xcf\x11\xe0": f"an Excel or Word file; {_SAVE_AS_TEXT}",
    b"%PDF-": "a PDF; copy its words into a plain text file",
    b"{\\rtf": f"rich text; {_SAVE_AS_TEXT}",
    b"SQLite format 3\x00": "an SQLite database; export its words as CSV",
    b"BZh91AY": "compressed with bzip2; unpack it first",
    b"\xfd7zXZ": "compressed with xz; unpack it first",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard; unpack it first",
    b"7z\xbc\xaf": "a 7-Zip archive; unpack it first",
    _GZIP: "compressed twice; unpack it first",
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
# A list without a language is tried in these games' letters.
# Fixed, so that a new language never changes which encoding a file gets.
_SCORED_BY_LETTER_COUNTS = (  # noqa: SIM905
    "ar de de-ae el en en-2022 en-original es fa fr he it nl pl pt ro ro-diacritics ru tr uk"
).split()
_SCORED_BY_ALPHABET_ONLY = ["cy", "fi", "hi", "hu", "ko", "sv"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE_WORDS = 300
_MOST_TOKENS = 1_000_000  # that the sample is drawn from
_BLOCK = 1 << 18  # characters
_LONGEST_LINE = 1 << 24  # characters; the most words that a list may have fit on one line
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0c", "\x85", "\u2028")


class _Reading(NamedTuple):
    encoding: str
    game: GameSource
    words: tuple[str, ...]


@dataclass(frozen=True)
class Text:
    """A file's text, as blocks of whole lines that end in \\n. It is decoded as it is used, to save memory."""

    content: bytes
    name: str
    encoding: str
    errors: str = "replace"  # bytes that fit no character become U+FFFD, which no word may hold

    def __iter__(self) -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(self.content), self.encoding, self.errors, newline="")
        while block := stream.read(_BLOCK):
            rest_of_line = stream.readline(_LONGEST_LINE)
            if len(rest_of_line) == _LONGEST_LINE:
                cause = f"{self.name} has a line of more than {_LONGEST_LINE:,} characters, which is the limit"
                raise InputError(cause, "too_large", file=self.name)
            block += rest_of_line
            for line_end in _LINE_ENDS:
                block = block.replace(line_end, "\n")
            yield block.removeprefix("\ufeff").rstrip("\x00\x1a")

    def head(self) -> str:
        """The start of the text, from its first character that is not blank."""
        return next((block.lstrip()[:_BLOCK] for block in self if not block.isspace()), "")


def unpacked(content: bytes, name: str, limit: int = LARGEST_FILE) -> bytes:
    """What a gzip file holds. Any other content is returned as it is."""
    if not content.startswith(_GZIP):
        return content
    try:
        with gzip.open(io.BytesIO(content)) as file:
            content = file.read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a gzip file that is damaged or cut short", "bad_list", file=name) from None
    if len(content) > limit:
        raise InputError(f"{name} is larger than the limit of {limit >> 20} MB once unpacked", "too_large", file=name)
    return content


def encoding_of(content: bytes, name: str, game: GameSource, named: str | None) -> str:
    """The encoding that the file is read in. A byte order mark counts for more than the one that was `named`."""
    for signature, what in _SIGNATURES.items():
        if content.startswith(signature):
            raise InputError(f"{name} is {what}", "bad_list", file=name)
    if picture_kind(content):
        raise InputError(f"{name} is a picture; type its words into a plain text file", "bad_list", file=name)
    if content.startswith(b"ustar", 257) and b"\x00" in content[:257]:
        raise InputError(f"{name} is a tar archive; unpack it first", "bad_list", file=name)
    marked = next((each for mark, each in _MARKS.items() if content.startswith(mark)), None)
    return marked or named or _unmarked_unicode(content) or _legacy(content, name, game)


def text_of(content: bytes, name: str, game: GameSource, encoding: str | None) -> Text:
    encoding = encoding_of(content, name, game, encoding)
    try:
        start = content[: 1 << 14].decode(encoding, "replace")
        codec = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(
            f"there is no text encoding called {quote(encoding)}; try utf-8 or windows-1252",
            "bad_argument",
            option="encoding",
        ) from None
    _require_text(start.rstrip("\x00\x1a"), name)
    lacks_its_mark = codec in ("utf-16", "utf-32") and not content.startswith(tuple(_MARKS))
    return Text(content, name, f"{codec}-le" if lacks_its_mark else encoding)


def _require_text(text: str, name: str) -> None:
    head = text[:4096]
    if len(_CONTROL.findall(head)) > max(8, len(head) // 20):
        raise InputError(f"{name} is a binary file, not a word list; {_SAVE_AS_TEXT}", "bad_list", file=name)


def _unmarked_unicode(content: bytes) -> str | None:
    head = content[:4096].rstrip(b"\x00")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) // 64, 8 * min(even, odd)):  # the high bytes of line ends, at least
        return "utf-16-le" if odd > even else "utf-16-be"
    damaged = sound = 0
    blocks = (content[start : start + _BLOCK] for start in range(0, len(content), _BLOCK))
    for text in codecs.iterdecode(blocks, "utf-8", "replace"):
        beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
        damaged += text.count("\ufffd")
        sound += beyond_ascii - text.count("\ufffd")
    return "utf-8" if damaged <= sound else None


def _legacy(content: bytes, name: str, game: GameSource) -> str:
    """The code page under which the words are spelled in the language's own letters."""
    _require_text(content[:4096].decode("latin-1").rstrip("\x00"), name)
    found = re.finditer(rb"[A-Za-z\x80-\xff]{1,200}", content)
    tokens = [token[0] for token in itertools.islice(found, _MOST_TOKENS)]
    sample = [token for token in tokens if not token.isascii()]
    mostly_plain = len(sample) * 2 < len(tokens)
    sample = sample[:: len(sample) // _SAMPLE_WORDS + 1]
    codes = sorted(_SCORED_BY_LETTER_COUNTS + _SCORED_BY_ALPHABET_ONLY)
    games = [game] if game.letters.alphabet else list(map(find_game, codes))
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
    has_list = game.length in game.lengths and game.code not in _SCORED_BY_ALPHABET_ONLY
    usual = Counter("".join(game.lists(game.length).answers) if has_list else "")
    text = game.letters.fold("".join(reading.words))
    fit = sum(math.log((usual[letter] + 1) / (usual.total() + 100)) for letter in text)
    return fit - _LEGACY.index(reading.encoding) / 2
