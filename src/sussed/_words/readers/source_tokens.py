"""Program source to tokens. Pygments knows each language's strings and comments."""

import itertools
import re
import time
from collections.abc import Iterator
from typing import Literal, NamedTuple

from sussed._errors import InputError
from sussed._words.readers.cells import MOST_LINES, filled_lines

_SUFFIXES = {
    "JavaScript": ".js .mjs .cjs .jsx",
    "TypeScript": ".ts .mts .cts .tsx",
    "Python": ".py",
    "C++": ".c .h .cc .cpp .cxx .hh .hpp .ino",
    "C#": ".cs",
    "Java": ".java",
    "Kotlin": ".kt .kts",
    "Swift": ".swift",
    "Dart": ".dart",
    "Go": ".go",
    "Rust": ".rs",
    "Ruby": ".rb",
    "PHP": ".php",
    "Lua": ".lua",
}
LANGUAGES = {suffix: language for language, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}

# How source looks when no suffix says that it is. These patterns meet any text at all, so their repeats have bounds:
# without them, a long line could take quadratic time.
# const WORDS: string[] =
_DECLARATION = r"^[ \t]{0,40}(?:[\w$][\w$ .:<>\[\]*&]{0,200}=|export default)"
# new Set([ "    Comments may come before the quote, and so may a key or a prefix: {word: " and (u"
_ARRAY_OF_STRINGS = (
    r"""[^\n"']{0,80}[\[({]\s{0,200}(?:(?://|#)[^\n]{0,200}\n\s{0,200}){0,20}(?:\w{1,40}: ?|\w{0,2})["']"""
)
_ARRAY_OF_RECORDS = r" ?\[\s{1,200}[\[({]"  # [ {
_LONG_STRING = r' ?(?:`|""")'  # the start of `lemon mango`
_UNNAMED_ARRAY = r"\A[\[({][\s\[({]{0,200}'"  # [' at the very start, as Python prints a list
_SOURCE = re.compile(
    f"{_DECLARATION}(?:{_ARRAY_OF_STRINGS}|{_ARRAY_OF_RECORDS}|{_LONG_STRING})|{_UNNAMED_ARRAY}", re.MULTILINE
)
_PYTHON_COMMENT = re.compile(r'(?:^|\s)# |"""')  # such as: # five letters

_NOT_BLANK = re.compile(r"\S.*")  # a line without its indent
_SPACES = re.compile(r"[^\S\n]{2,}")  # two or more, within a line
_BETWEEN_QUOTES = re.compile(r"""[^"'\n]+""")  # lemon, in "lemon"
_LONGEST_STRING = 1_000_000  # characters; a lexer may take over 100 bytes for each
_MOST_SOURCE_LINES = 2 * MOST_LINES  # a record takes several
# A lexer may take quadratic time over text that is not in its language. Source takes about 4 microseconds a character.
_SECONDS_OF_GRACE, _MOST_SECONDS_A_CHARACTER = 10, 100e-6

_SIGN = re.compile(r"=>|:=|<-|::|[=!]=|\S")  # =[ is two signs, and => is one
_LITERAL = re.compile(r"""[A-Za-z@]{0,2}#*("{3}|'{3}|["'`])(.*)\1#*""", re.DOTALL)  # "lemon", @"lemon" or r#"lemon"#
_RUBY_WORDS = re.compile(r"%[wW].(.*).", re.DOTALL)  # %w[lemon mango]
# ñ as its bytes \xc3\xb1, or as its code point \xf1, \u00f1 or \u{f1}; and any other escape, such as \n
_ESCAPE = re.compile(
    r"""(?P<utf8>\\x[C-Fc-f][0-9A-Fa-f](?:\\x[89ABab][0-9A-Fa-f]){1,3})
    | \\(?P<point>x[0-9A-Fa-f]{2} | u[0-9A-Fa-f]{4} | U000[0-9A-Fa-f]{5} | u\{[0-9A-Fa-f]{1,5}\})
    | \\(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}

# `words` is Ruby's %w[lemon mango].
Kind = Literal["string", "words", "number", "name", "sign", "nothing", "stray quote"]


class Token(NamedTuple):
    kind: Kind
    text: str  # a string's is without its quotes and escapes
    line: int


def language_of(suffix: str, head: str) -> str | None:
    """The language of a source file, or None if it is not one. `head` is the start of its text.

    Source that came through a pipe, or was saved as .txt, is known by an array of strings that is given a name.
    """
    if suffix in LANGUAGES:
        return LANGUAGES[suffix] if re.search(r"""["'`=\[{]""", head) else None  # else a plain list, oddly named
    if _SOURCE.search(head):
        return "Python" if _PYTHON_COMMENT.search(head) else "TypeScript"
    return None


def tokens_of(text: str, language: str) -> Iterator[Token]:
    """Without comments and spacing."""
    text, numbers = _without_blanks(text)
    if any(len(run[0]) > _LONGEST_STRING for run in _BETWEEN_QUOTES.finditer(text)):
        cause = f"it has a string of more than {_LONGEST_STRING:,} characters; save its words as plain text"
        raise InputError(cause, "too_large")
    lines_read = 0
    for kind, run in itertools.groupby(_pieces(text, language), key=lambda piece: piece[0]):
        joined = "".join(piece for _, piece in run)
        line = numbers[min(lines_read, len(numbers) - 1)]
        if kind == "stray quote":
            raise InputError(f"line {line}: read as {language}, a string is never closed", "bad_list", line=line)
        if kind == "string":
            yield _string(joined, line)
        elif kind == "sign":
            yield from (Token(kind, sign[0], line) for sign in _SIGN.finditer(joined))
        elif kind != "nothing":
            yield Token(kind, joined.strip(), line)
        lines_read += joined.count("\n")


def _without_blanks(text: str) -> tuple[str, list[int]]:
    """The text with the least spacing, and the number that each of its lines had.

    Some lexers take quadratic time over a run of blanks.
    """
    numbers, lines = filled_lines([text], _NOT_BLANK, _MOST_SOURCE_LINES)
    return _SPACES.sub(" ", "".join(line + "\n" for line in lines)), numbers


def _pieces(text: str, language: str) -> Iterator[tuple[Kind, str]]:
    """Pygments gives one string in several pieces: its quotes, its escapes and the text between."""
    from pygments import token  # only now, as most lists are not source
    from pygments.lexers import get_lexer_by_name

    lexer, started = get_lexer_by_name(language.lower()), time.monotonic()
    for place, kind, piece in lexer.get_tokens_unprocessed(text):
        if time.monotonic() - started > _SECONDS_OF_GRACE + place * _MOST_SECONDS_A_CHARACTER:
            raise InputError(f"it takes too long to read as {language}; save its words as plain text", "too_large")
        if kind in token.String.Affix or kind in token.String.Delimiter:  # as in u"lemon" and R"(lemon)"
            continue
        if kind in token.Error and piece in ('"', "'"):
            yield "stray quote", piece
        elif kind in token.Comment or kind in token.String.Doc:
            yield "nothing", piece
        elif kind in token.String:
            yield "string", piece
        elif kind in token.Number:
            yield "number", piece
        elif not piece or piece.isspace():
            yield "nothing", piece
        else:
            yield "name" if re.search(r"\w", piece) else "sign", piece


def _string(source: str, line: int) -> Token:
    if literal := _LITERAL.fullmatch(source):
        return Token("string", _ESCAPE.sub(_unescaped, literal[2]), line)
    if words := _RUBY_WORDS.fullmatch(source):
        return Token("words", words[1], line)
    return Token("name", source.strip(":"), line)  # a symbol, a pattern, or part of a template


def _unescaped(escape: re.Match[str]) -> str:
    if escape["utf8"]:
        return bytes.fromhex(escape["utf8"].replace("\\x", "")).decode("utf-8", "replace")
    if escape["point"]:
        return chr(int(escape["point"][1:].strip("{}"), 16))
    return _ESCAPED.get(escape["other"], escape["other"])
