"""The arrays of a source file, found by its brackets. Nothing in the file is run.

const WORDS = ["lemon", "mango"]      [ opens an array, which gets the name WORDS
const SEEN = new Set(["peach"])       ( opens a call, which stands for the array in it: SEEN
if (ready) { show(labels["title"]) }  { opens a block and [ an index, and neither holds a list
"""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from sussed._errors import InputError
from sussed._words.readers.arrays import Array, Number, arrays_in
from sussed._words.readers.cells import MOST_LINES, too_many
from sussed._words.readers.source_tokens import Token, tokens_of

# Calls whose arguments are an array's entries, as in List.of("lemon", "mango").
_ARRAY_MAKERS = {"of", "asList", "listOf", "mutableListOf", "arrayListOf", "arrayOf", "setOf", "array", "Array", "c"}
_ASSIGNMENTS = {"=", ":=", "<-"}
_KEY_MARKS = {":", "=>"}
_BEFORE_A_VALUE = {"default", "return", "in", "vec!"}  # after any other name, a square bracket is an index
_CLOSERS = {")", "]", "}"}
_DEEPEST = 200

# What a bracket opens. Records, tuples and sets count as arrays.
_Kind = Literal["array", "call", "index", "block"]
_KIND_IF_NO_ARRAY: dict[str, _Kind] = {"(": "call", "[": "index", "{": "block"}


def arrays_in_source(text: str, language: str) -> dict[str, Array]:
    """Each array, by the name that it is assigned to."""
    whole_file = _Brackets("", "block", line=1)
    stack, previous, has_code = [whole_file], Token("sign", ";", 1), False
    for token in tokens_of(text, language):
        sign = token.text if token.kind == "sign" else ""
        if sign in ("(", "[", "{"):
            if len(stack) > _DEEPEST:
                raise InputError(f"line {token.line}: the brackets are nested too deeply", "bad_list", line=token.line)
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
        line = stack[-1].line
        raise InputError(f"line {line}: read as {language}, a bracket is never closed", "bad_list", line=line)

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
    kind: _Kind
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
        if len(self.entries) + len(self.named) > MOST_LINES:
            raise too_many()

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


def _has_a_word_a_line(text: str) -> bool:
    return "\n" in text.strip() and not re.search(r"\S[ \t]+\S", text)


def _split(text: str, line: int) -> Array:
    """The words of one long string, which starts on this line."""
    words, read = Array(), 0
    for word in re.finditer(r"[^\s,;|]+", text):
        line, read = line + text.count("\n", read, word.start()), word.start()
        words.add(word[0], line)
        if len(words) > MOST_LINES:
            raise too_many()
    return words
