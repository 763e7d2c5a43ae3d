"""Every sentence that a player can see, each written once and whole, in the form that gettext extracts.

The modules here name the sentences of one subject each:

    not_in_list = _("{word} is not in the word list")
    answers_fit = ngettext("{count} answer fits.", "{count} answers fit.")

Other code imports such a module as `say` and passes facts: `say.answers_fit(count=2315)` is "2,315 answers fit."
A fact is a number, a date, a name, a user's text, or a whole clause from here, such as a `cause`. Where the wording
depends on a case, each case gets a sentence of its own, since another language may order or bend its words otherwise.
A whole number gets separators, so pass a line number as text.

Messages that only a programmer or a researcher meets are plain English, beside the code that raises them.
"""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from sussed._sentences import locale


@dataclass(frozen=True)
class Sentence:
    """English text with named placeholders. With a `plural`, the fact `count` chooses the form."""

    text: str
    plural: str = ""

    def __call__(self, **facts: Any) -> str:
        form = locale.current().ngettext(self.text, self.plural, int(facts["count"])) if self.plural else str(self)
        return form.format_map({name: _written(fact) for name, fact in facts.items()})

    def __str__(self) -> str:
        """The translation, with its placeholders still open."""
        return translated(self.text)


_ = ngettext = Sentence  # the names that gettext's tools look for

# Translators: these three build a list of words or letters, such as "a, b and c".
_and_next = _("{others}, {next}")
_all_of = _("{others} and {last}")
_one_of = _("{others} or {last}")


def translated(text: str) -> str:
    """The text is a sentence's, or one from the bundled data that tools/update_catalogues.py adds, such as a credit."""
    return locale.current().gettext(text)


def with_commas(items: Iterable[object]) -> str:
    """A list such as 'a, b, c'."""
    comma = str(_and_next).format(others="", next="")
    direction = "\N{RIGHT-TO-LEFT MARK}" if locale.current().isolates_facts else ""  # or the list runs from the left
    return direction + comma.join(map(_written, items))


def all_of(items: Sequence[object]) -> str:
    """A list such as 'a, b and c'."""
    return _listed(items, _all_of)


def one_of(items: Sequence[object]) -> str:
    """A list such as 'a, b or c'."""
    return _listed(items, _one_of)


def number(value: float, decimals: int = 0) -> str:
    return locale.current().number(float(value), decimals)


def percent(share: float) -> str:
    """A chance in few digits, which never rounds to none or to all."""
    written = locale.current().percent
    if 0 < share < 0.001:
        return f"<{written(0.001, 1)}"
    if 0.999 < share < 1:
        return f">{written(0.999, 1)}"
    return written(float(share), 0 if 0.1 <= share <= 0.99 or share in (0, 1) else 1)


def _written(fact: object) -> str:
    if isinstance(fact, Integral):
        return number(int(fact))
    text = locale.current().day(fact.isoformat()) if isinstance(fact, datetime.date) else str(fact)
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if locale.current().isolates_facts else text


def _listed(items: Sequence[object], ending: Sentence) -> str:
    *others, last = items
    return str(ending).format(others=with_commas(others), last=_written(last)) if others else _written(last)
