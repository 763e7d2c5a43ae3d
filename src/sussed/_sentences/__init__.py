"""Every sentence that a player can see, each written once and whole, in the form that gettext extracts.

The modules here name the sentences of one subject each:

    not_in_list = _("{word} is not in the word list")
    answers_fit = ngettext("{count} answer fits.", "{count} answers fit.")

Other code imports such a module as `say` and passes facts: `say.answers_fit(count=2315)` is "2,315 answers fit."
A fact is a number, a name, a user's text, or a whole clause from here, such as a `cause`. Where the wording depends on
a case, each case gets a sentence of its own, since another language may order or bend its words otherwise.
A whole number gets separators, so pass a line number as text.

Messages that only a programmer or a researcher meets are plain English, beside the code that raises them.
"""

import gettext
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

catalogue = gettext.NullTranslations()  # the translations in use; with none, every sentence is in English


@dataclass(frozen=True)
class Sentence:
    """English text with named placeholders. With a `plural`, the fact `count` chooses the form."""

    text: str
    plural: str = ""

    def __call__(self, **facts: Any) -> str:
        form = catalogue.ngettext(self.text, self.plural, int(facts["count"])) if self.plural else str(self)
        return form.format_map({name: _written(fact) for name, fact in facts.items()})

    def __str__(self) -> str:
        """The translation, with its placeholders still open."""
        return catalogue.gettext(self.text)


_ = ngettext = Sentence  # the names that gettext's tools look for

_all_of = _("{others} and {last}")
_one_of = _("{others} or {last}")


def all_of(items: Sequence[object]) -> str:
    """A list such as 'a, b and c'."""
    return _listed(items, _all_of)


def one_of(items: Sequence[object]) -> str:
    """A list such as 'a, b or c'."""
    return _listed(items, _one_of)


def _written(fact: object) -> object:
    return f"{fact:,}" if isinstance(fact, Integral) else fact


def _listed(items: Sequence[object], ending: Sentence) -> str:
    *others, last = map(str, items)
    return ending(others=", ".join(others), last=last) if others else last
