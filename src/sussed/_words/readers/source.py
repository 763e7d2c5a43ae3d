"""The arrays of a source file, found by its brackets. Pygments knows its strings and comments. Nothing in it is run.

const WORDS = ["lemon", "mango"]      [ opens an array, which gets the name WORDS
const SEEN = new Set(["peach"])       ( opens a call, which stands for the array in it: SEEN
if (ready) { show(labels["title"]) }  { opens a block and [ an index, and neither holds a list
"""

import itertools
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from sussed._errors import InputError
from sussed._sentences import lists as say
from sussed._words.readers.arrays import Array, Number, arrays_in
from sussed._words.readers.cells import filled_lines
from sussed._words.readers.wordlist import MOST_LINES, fault_on, require_room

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
_TokenKind = Literal["string", "words", "number", "name", "sign", "nothing", "stray quote"]


# Calls whose arguments are an array's entries, as in List.of("lemon", "mango").
_ARRAY_MAKERS = {"of", "asList", "listOf", "mutableListOf", "arrayListOf", "arrayOf", "setOf", "array", "Array", "c"}
_ASSIGNMENTS = {"=", ":=", "<-"}
_KEY_MARKS = {":", "=>"}
_BEFORE_A_VALUE = {"default", "return", "in", "vec!"}  # after any other name, a square bracket is an index
_CLOSERS = {")", "]", "}"}
_DEEPEST = 200

# What a bracket opens. Records, tuples and sets count as arrays.
_BracketKind = Literal["array", "call", "index", "block"]
_KIND_IF_NO_ARRAY: dict[str, _BracketKind] = {"(": "call", "[": "index", "{": "block"}


class Token(NamedTuple):
    kind: _TokenKind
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


# Step 1: text to tokens


def _tokens_of(text: str, language: str) -> Iterator[Token]:
    """Without comments and spacing."""
    text, numbers = _without_blanks(text)
    if any(len(run[0]) > _LONGEST_STRING for run in _BETWEEN_QUOTES.finditer(text)):
        raise InputError(say.string_too_long(limit=_LONGEST_STRING), "too_large")
    lines_read = 0
    for kind, run in itertools.groupby(_pieces(text, language), key=lambda piece: piece[0]):
        joined = "".join(piece for _, piece in run)
        line = numbers[min(lines_read, len(numbers) - 1)]
        if kind == "stray quote":
            raise fault_on(line, say.string_never_closed(language=language))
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


def _pieces(text: str, language: str) -> Iterator[tuple[_TokenKind, str]]:
    """Pygments gives one string in several pieces: its quotes, its escapes and the text between."""
    from pygments import token  # only now, as most lists are not source
    from pygments.lexers import get_lexer_by_name

    lexer, started = get_lexer_by_name(language.lower()), time.monotonic()
    for place, kind, piece in lexer.get_tokens_unprocessed(text):
        if time.monotonic() - started > _SECONDS_OF_GRACE + place * _MOST_SECONDS_A_CHARACTER:
            raise InputError(say.source_too_slow(language=language), "too_large")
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


# Step 2: tokens to arrays


def arrays_in_source(text: str, language: str) -> dict[str, Array]:
    """Each array, by the name that it is assigned to."""
    whole_file = _Brackets("", "block", line=1)
    stack, previous, has_code = [whole_file], Token("sign", ";", 1), False
    for token in _tokens_of(text, language):
        sign = token.text if token.kind == "sign" else ""
        if sign in ("(", "[", "{"):
            if len(stack) > _DEEPEST:
                raise fault_on(token.line, say.nested_too_deeply())
            kind = "array" if _opens_array(token, previous, stack[-1]) else _KIND_IF_NO_ARRAY[sign]
            stack.append(_Brackets(sign, kind, token.line))
        elif sign in _CLOSERS and len(stack) > 1:
            inner = stack.pop()
            stack[-1].take_brackets(inner)
        else:
            stack[-1].take_token(token, previous)
            has_code |= token.kind == "name" and len(stack) == 1
        previous = token
    if len(stack) > 1:
        raise fault_on(stack[-1].line, say.bracket_never_closed(language=language))

    whole_file.end_item()
    if has_code:
        return arrays_in(whole_file.named)
    only_values = whole_file.entries  # such as a printed Python list, or strings for C's #include
    is_one_array = len(only_values) == 1 and isinstance(only_values[0], list)
    return arrays_in(only_values[0] if is_one_array else only_values)


def _opens_array(bracket: Token, previous: Token, outer: "_Brackets") -> bool:
    """Whether the bracket may start an array or a record, and not a call, an index or a block of code."""
    if bracket.text == "{":
        return bool(outer.key) or outer.kind == "array"
    if previous.kind == "name":
        return previous.text in _BEFORE_A_VALUE or (bracket.text == "(" and previous.text in _ARRAY_MAKERS)
    follows_a_value = previous.kind != "sign" or previous.text in _CLOSERS
    return not follows_a_value or bracket.line > previous.line


@dataclass
class _Brackets:
    """What stands between a pair of brackets. Commas part it into items, and an item is a value, perhaps with a key."""

    opener: str
    kind: _BracketKind
    line: int
    entries: Array = field(default_factory=Array)  # the values without a key
    named: dict[str, Any] = field(default_factory=dict)  # those with one
    has_commas: bool = False
    last_name: str = ""
    # The item being read:
    key: str = ""
    is_annotated: bool = False  # as in `words: string[] = ...`, where the name is not the one before the `=`
    value: Any = None
    value_line: int = 0

    def take_token(self, token: Token, previous: Token) -> None:
        after = previous.text if previous.kind == "sign" else ""
        if token.kind == "sign":
            self._take_sign(token.text, previous)
        elif token.kind == "name":
            self._take_name(token, previous)
        elif token.kind == "number":
            self._take_value(Number("-" + token.text if after == "-" else token.text), token.line)
        elif token.kind == "words":
            self._take_value(_split(token.text, token.line), token.line)
        elif type(self.value) is str and (previous.kind == "string" or after == "+"):
            self.value += token.text
        else:
            self._take_value(token.text, token.line)

    def take_brackets(self, inner: "_Brackets") -> None:
        inner.end_item()
        if inner.kind == "block" and inner.named:  # the body of a class or a function
            for name, value in inner.named.items():
                self._keep(name, value, inner.line)
            return
        value = inner.as_value(in_array=self.kind == "array" and self.value is None)
        if value is not None:
            self._take_value(value, inner.line)

    def as_value(self, *, in_array: bool) -> Any:
        """What the brackets and their contents stand for, or None if that is no data."""
        entries = self.entries
        is_one_value = len(entries) == 1 and not self.has_commas
        if self.kind == "index":
            return None
        if self.kind == "block" and not self.has_commas:  # with commas it is data, as in words{"lemon", "mango"}
            return None
        if self.kind == "call":
            if entries and isinstance(entries[0], list):  # as in new Set([...])
                return entries[0]
            if not in_array:  # inside one, it makes an entry, as in Word("lemon", 3)
                return None
        if self.named and not (entries and self.opener == "["):
            return self.named
        if is_one_value and self.opener == "(":
            return entries[0]
        is_a_size = is_one_value and isinstance(entries[0], Number)  # as in [3]string{...}
        return entries if entries and not is_a_size else None

    def end_item(self) -> None:
        key, value = self.key, self.value
        self.key, self.is_annotated, self.value = "", False, None
        if value is None:
            return
        if key and isinstance(value, str) and _has_a_word_a_line(value):
            value = _split(value, self.value_line)
        if not key and self.kind in ("block", "index") and isinstance(value, list) and self.last_name != "in":
            key = self.last_name  # as in `vector<string> words{...}` and `register([...])`
        if key:
            self._keep(key, value, self.value_line)
        else:
            self.entries.add(value, self.value_line)

    def _take_sign(self, sign: str, previous: Token) -> None:
        if sign in (",", ";"):
            self.has_commas |= sign == ","
            self.end_item()
        elif sign in _KEY_MARKS and previous.kind in ("string", "number"):
            self.key, self.value = previous.text, None
        elif sign in _KEY_MARKS or (sign in _ASSIGNMENTS and not self.is_annotated):
            self.end_item()
            self.key, self.is_annotated = self.last_name, sign == ":"

    def _take_name(self, name: Token, previous: Token) -> None:
        after = previous.text if previous.kind == "sign" else ""
        if name.text == "split" and after == "." and type(self.value) is str:
            self.value = _split(self.value, self.value_line)
            return
        starts_a_statement = name.line > previous.line and after not in {".", *_ASSIGNMENTS}
        if starts_a_statement and self.kind != "array":
            self.end_item()
        if name.text in ("default", "return"):
            self.end_item()
            self.key = name.text
        self.last_name = name.text.lstrip("$")

    def _take_value(self, value: Any, line: int) -> None:
        if self.value is not None:
            self.end_item()
        self.value, self.value_line = value, line

    def _keep(self, name: str, value: Any, line: int) -> None:
        is_taken = isinstance(self.named.get(name), list | dict)
        self.named[f"{name}@{line}" if is_taken else name] = value
        require_room(len(self.named))


def _has_a_word_a_line(text: str) -> bool:
    return "\n" in text.strip() and not re.search(r"\S[ \t]+\S", text)


def _split(text: str, line: int) -> Array:
    """The words of one long string, which starts on this line."""
    words, read = Array(), 0
    for word in re.finditer(r"[^\s,;|]+", text):
        line, read = line + text.count("\n", read, word.start()), word.start()
        words.add(word[0], line)
    return words
