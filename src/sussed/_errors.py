"""The one error that callers are meant to catch, the checks that raise it, and how messages show a value."""

import importlib.util
import numbers
import re
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from sussed._sentences import Sentence, errors as say, locale

# docs/library.md says what each means. They are released: add to them, and never rename one.
Code = Literal[
    "bad_argument",
    "bad_word",
    "bad_colours",
    "bad_share",
    "bad_picture",
    "unknown_word",
    "illegal_guess",
    "game_over",
    "no_word_fits",
    "unknown_language",
    "unknown_game",
    "unknown_strategy",
    "strategy_failed",
    "no_list",
    "bad_list",
    "unclear_list",
    "bad_rules",
    "bad_file",
    "newer_format",
    "other_game",
    "cannot_read",
    "cannot_write",
    "too_large",
    "cluster_failed",
    "setup",
    "busy",
]

_LONGEST_QUOTE = 40

_EXTRAS = {  # for each: the modules that it needs, and the packages that hold them
    "cluster": ("distributed", "distributed"),
    "picture": ("PIL", "pillow"),
    "plot": ("matplotlib", "matplotlib"),
    "web": ("fastapi uvicorn", "fastapi uvicorn"),
    "window": ("pygame regex", "pygame-ce regex"),
}


class Message(NamedTuple):
    """What is wrong, and what to do about it.

    Each front end has its own name for an option, so the remedy leaves those in braces: "choose one with {column}".
    Users' text belongs in the cause, which is shown as it is.
    """

    cause: str
    remedy: str = ""

    def worded(self, name_of: Callable[[str], str]) -> str:
        """The message, with each option called what `name_of` calls it."""
        if not self.remedy:
            return self.cause
        remedy = re.sub(r"\{(\w+)\}", lambda option: name_of(option[1]), self.remedy)
        return say.cause_and_remedy(cause=self.cause, remedy=remedy)

    def __str__(self) -> str:
        """For the library, whose options are keyword arguments."""
        return self.worded(lambda option: f"{option}=")


class InputError(ValueError):
    """Bad input. `code` says which kind, and `facts` holds what the message names, such as a word, row or file."""

    def __init__(
        self, cause: str = "", code: Code = "bad_argument", *, remedy: Sentence | str = "", **facts: str | int
    ) -> None:
        self.message, self.code, self.facts = Message(cause, str(remedy)), code, facts
        super().__init__(str(self.message))

    def restated(self, cause: str, **facts: str | int) -> "InputError":
        """The same error, with a cause that also says where it arose."""
        return InputError(cause, self.code, remedy=self.message.remedy, **self.facts | facts)

    def in_row(self, row: int) -> "InputError":
        return self.restated(say.in_row(row=row, cause=self.message.cause), row=row)

    def in_file(self, path: object) -> "InputError":
        return self.restated(f"{path}: {self.message.cause}", file=str(path))

    def in_option(self, option: str) -> "InputError":
        return self.restated(f"{option}: {self.message.cause}", option=option)


def quote(text: object) -> str:
    """Users' text for a message: quoted, cut short, and with control characters spelled out."""
    whole = str(text)
    shown = repr(whole if len(whole) <= _LONGEST_QUOTE else whole[:_LONGEST_QUOTE] + "...")
    if locale.current() is locale.ENGLISH:
        return shown  # in double quotes, if it has an apostrophe
    return say.quoted(text=shown[1:-1])


def wrong_argument(name: str, wanted: str, given: object) -> InputError:
    """For a mistake in a program. What a player types gets a sentence of its own."""
    return InputError(f"{name} must be {wanted}, not {quote(given)}", "bad_argument", option=name)


def word_list(name: str, words: Iterable[Any]) -> list[Any]:
    """The argument as a list. One text is refused, as it would pass for a list of its letters."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise wrong_argument(name, "a list of words", words)
    return list(words)


def whole_number(name: str, value: object, least: int = 1, most: int | None = None) -> int:
    """The argument as an int, if it is a whole number in this range. NumPy's integers count too."""
    number = int(value) if isinstance(value, numbers.Integral) else None
    if number is None or number < least or (most is not None and number > most):
        sentence = say.not_a_whole_number_from if most is None else say.not_a_whole_number
        raise InputError(sentence(name=name, least=least, most=most, given=quote(value)), "bad_argument", option=name)
    return number


def require_extra(extra: str, wanted_by: str) -> None:
    """`wanted_by` is a command, an option or a function, and is not translated."""
    modules, packages = _EXTRAS[extra]
    if not all(map(importlib.util.find_spec, modules.split())):
        commands = {"install": f"pip install {packages}", "install_in_clone": f'pip install ".[{extra}]"'}
        raise InputError(say.needs_extra(command=wanted_by, extra=f"sussed[{extra}]", **commands), "setup", extra=extra)
