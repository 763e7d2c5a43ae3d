"""Program source to tokens. Pygments knows each language's strings and comments."""

import itertools
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from sussed._errors import InputError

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

_DECLARATION = r"^[ \t]{0,40}(?:[\w$][\w$ .:<>\[\]*&]{0,200}=|export default)"
_ARRAY_OF_STRINGS = (
    r"""[^\n"']{0,80}[\[({]\s{0,200}(?:(?://|#)[^\n]{0,200}\n\s{0,200}){0,20}(?:\w{1,40}: ?|\w{0,2})["']"""
)
_ARRAY_OF_RECORDS = r" ?\[\s{1,200}[\[({]"
_LONG_STRING = r' ?(?:`|""")'
_UNNAMED_ARRAY = r"\A[\[(][\s\[({]{0,200}'"
_SOURCE = re.compile(
    f"{_DECLARATION}(?:{_ARRAY_OF_STRINGS}|{_ARRAY_OF_RECORDS}|{_LONG_STRING})|{_UNNAMED_ARRAY}", re.MULTILINE
)
_PYTHON_COMMENT = re.compile(r'(?:^|\s)# |"""')

_SIGN = re.compile(r"=>|:=|<-|::|[=!]=|\S")
_LITERAL = re.compile(r"""[A-Za-z@]{0,2}#*("{3}|'{3}|["'`])(.*)\1#*""", re.DOTALL)
_RUBY_WORDS = re.compile(r"%[wW].(.*).", re.DOTALL)
_ESCAPE = re.compile(
    r"""(?P<utf8>\\x[C-Fc-f][0-9A-Fa-f](?:\\x[89ABab][0-9A-Fa-f]){1,3})
    | \\(?P<point>x[0-9A-Fa-f]{2} | u[0-9A-Fa-f]{4} | U000[0-9A-Fa-f]{5} | u\{[0-9A-Fa-f]{1,5}\})
    | \\(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}

Kind = Literal["string", "words", "number", "name", "sign", "nothing"]  # `words` is Ruby's %w[lemon mango]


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


def lexer_for(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name  # only now, as most lists are not source

    return get_lexer_by_name(language.lower())


def tokens_of(text: str, language: str) -> Iterator[Token]:
    """Without comments and spacing."""
    line = 1
    for kind, run in itertools.groupby(_pieces(text, language), key=lambda piece: piece[0]):
        pieces = [piece for _, piece in run]
        joined = "".join(pieces)
        if kind == "string":
            yield _string(joined, line)
        elif kind == "sign":
            yield from (Token(kind, sign[0], line) for sign in _SIGN.finditer(joined))
        elif kind != "nothing":
            yield Token(kind, joined.strip(), line)
        line += joined.count("\n")


def _pieces(text: str, language: str) -> Iterator[tuple[Kind, str]]:
    """Pygments gives one string in several pieces: its quotes, its escapes and the text between."""
    from pygments import token

    for place, kind, piece in lexer_for(language).get_tokens_unprocessed(text + "\n"):
        if kind in token.Error and piece in ('"', "'"):
            line = text.count("\n", 0, place) + 1
            raise InputError(f"line {line}: read as {language}, a string is never closed", "bad_list", line=line)
        if kind in token.String.Affix or kind in token.String.Delimiter:  # as in u"lemon" and R"(lemon)"
            continue
        if kind in token.Comment or kind in token.String.Doc:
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
