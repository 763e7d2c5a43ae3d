"""The locale in use, which words each sentence and writes its numbers and dates."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar


class Locale:
    """English. `_locales` has the others, and in a browser static/locale.js makes an object with these members."""

    code = "en"
    right_to_left = False
    isolates_facts = False  # whether each fact is put in Unicode's isolates, so that it cannot reorder a sentence

    def gettext(self, text: str) -> str:
        return text

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def percent(self, share: float, decimals: int) -> str:
        return f"{share:.{decimals}%}"

    def day(self, day: str) -> str:
        """`day` is written as 2026-02-01."""
        return day


ENGLISH = Locale()

_of_process = ENGLISH
_of_request = ContextVar[Locale]("locale")


def current() -> Locale:
    return _of_request.get(_of_process)


def speak(locale: Locale) -> None:
    """From now on, on every thread."""
    global _of_process
    _of_process = locale


@contextlib.contextmanager
def speaking(locale: Locale) -> Iterator[None]:
    """For one request, while a server answers others in other languages."""
    token = _of_request.set(locale)
    try:
        yield
    finally:
        _of_request.reset(token)
