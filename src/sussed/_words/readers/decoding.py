"""Bytes to text, for every file that a user brings. chardet names the encoding, or the kind of a file that has none."""

import codecs
import gzip
import io
import logging
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sussed._errors import Code, InputError, Message, quote
from sussed._files import LARGEST_FILE, PathLike, read_bytes
from sussed._sentences import lists as say

_log = logging.getLogger("sussed")

_WITH_A_MARK = ("utf-8-sig", "utf-16", "utf-32")  # a byte order mark
_UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", *_WITH_A_MARK)
_WINDOWS_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)
_END_OF_FILE = b"\x1a"  # which DOS's tools add
_NOT_TEXT = {  # what a file is and what to do, by a pattern for its MIME type
    "image/": (say.is_picture, say.type_its_words),
    "pdf": (say.is_pdf, say.copy_its_words),
    "sqlite": (say.is_database, say.save_as_text),
    "document": (say.is_document, say.save_as_text),
    "/zip": (say.is_zip, say.save_as_text_or_unpack),
    "zip|xz|zstd|7z|rar|tar": (say.is_archive, say.unpack_it),
    "": (say.is_binary, say.save_as_text),
}

_BLOCK = 1 << 18  # characters
_LONGEST_LINE = 1 << 24  # characters; the most words that a list may have fit on one line
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0c", "\x85", "\u2028")


@dataclass(frozen=True)
class Text:
    """A file's text, as blocks of whole lines that end in \\n. It is decoded as it is used, to save memory."""

    content: bytes
    name: str
    encoding: str = "utf-8"
    errors: str = "replace"  # bytes that fit no character become U+FFFD, which no word may hold

    def __iter__(self) -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(self.content), self.encoding, self.errors, newline="")
        while block := stream.read(_BLOCK):
            rest_of_line = stream.readline(_LONGEST_LINE)
            if len(rest_of_line) == _LONGEST_LINE:
                raise InputError(say.line_too_long(file=self.name, limit=_LONGEST_LINE), "too_large", file=self.name)
            block += rest_of_line
            for line_end in _LINE_ENDS:
                block = block.replace(line_end, "\n")
            yield block.removeprefix("\ufeff").rstrip("\x00\x1a")

    def head(self) -> str:
        """The start of the text, from its first character that is not blank."""
        return next((block.lstrip()[:_BLOCK] for block in self if not block.isspace()), "")


def read_text(path: PathLike, pages: Sequence[str] = (), *, protect: bool = True) -> str:
    """The whole of a user's file that is no word list, such as a tree or a rules file."""
    return "".join(text_of(read_bytes(path, protect=protect), str(path), pages, code="bad_file"))


def text_of(
    content: bytes, name: str, pages: Sequence[str] = (), encoding: str | None = None, *, code: Code = "bad_list"
) -> Text:
    """`pages` are the language's own code pages, Windows' first. `code` is for the error if the file is not text.

    An `encoding` that the user named counts for more than what is found, but for less than a byte order mark.
    """
    content = unpacked(content, name, code=code)
    found, mime_type = _detect(content, pages or _WINDOWS_PAGES)
    if encoding and found not in _WITH_A_MARK and (found or mime_type == "application/octet-stream"):
        return Text(content, name, _codec_called(encoding))
    if found is None:
        cause, remedy = next(message for kind, message in _NOT_TEXT.items() if re.search(kind, mime_type))
        raise InputError(cause(file=name, form=mime_type.partition("/")[2].upper()), code, remedy=remedy, file=name)

    text = Text(content, name, "utf-8" if found == "ascii" else found)
    if found not in _UNICODE and (word := _first_word_beyond_ascii(text)):
        notice = say.not_utf8(file=name, encoding=found, word=quote(word))
        remedy = say.name_another_encoding if pages else say.name_language_or_encoding
        _log.warning(Message(notice, str(remedy) if code == "bad_list" else ""))  # only lists have options
    return text


def unpacked(content: bytes, name: str, limit: int = LARGEST_FILE, *, code: Code = "bad_list") -> bytes:
    """What a gzip file holds. Any other content is returned as it is."""
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        with gzip.open(io.BytesIO(content)) as file:
            content = file.read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(say.damaged_gzip(file=name), code, file=name) from None
    if len(content) > limit:
        raise InputError(say.too_large_unpacked(file=name, megabytes=limit >> 20), "too_large", file=name)
    return content


def _detect(content: bytes, pages: Sequence[str]) -> tuple[str | None, str]:
    """The encoding, if the content is text, and its MIME type. With every encoding to choose from, capitals mislead."""
    import chardet  # only now, as a bundled game never needs it, and the site has to download it

    try:
        found = chardet.detect(
            content.removesuffix(_END_OF_FILE),
            max_bytes=len(content) + 1,
            include_encodings=[*_UNICODE, *pages],
            no_match_encoding=pages[0],
        )
    except ValueError:
        raise InputError(say.unknown_pages(pages=", ".join(map(quote, pages))), "bad_rules", key="encodings") from None
    return found["encoding"] and found["encoding"].lower(), found["mime_type"] or ""


def _codec_called(encoding: str) -> str:
    try:
        b"text".decode(encoding, "replace")  # this fails too for a codec that makes no text, such as base64
    except (LookupError, ValueError):
        cause = say.unknown_encoding(encoding=quote(encoding))
        raise InputError(cause, "bad_argument", remedy=say.try_common_encodings, option="encoding") from None
    codec = codecs.lookup(encoding).name
    return f"{codec}-le" if codec in ("utf-16", "utf-32") else encoding  # the file has no mark to give the order


def _first_word_beyond_ascii(text: Text) -> str | None:
    words = (word[0] for block in text if not block.isascii() for word in re.finditer(r'[^\s,;|"]+', block))
    return next((word for word in words if not word.isascii()), None)
