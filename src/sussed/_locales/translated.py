"""A language other than English. Its sentences come from its catalogue, and its numbers and dates from Babel."""

import datetime
import functools
import gettext
import io
import re
from pathlib import Path
from typing import Any

import babel
from babel.dates import format_date
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal, format_percent

from sussed._errors import InputError
from sussed._locales import FOLDER
from sussed._sentences.locale import Locale

# Babel writes a locale's own separators, but always the digits 0 to 9.
_OWN_DIGITS = {"arab": "٠١٢٣٤٥٦٧٨٩", "arabext": "۰۱۲۳۴۵۶۷۸۹"}
_DIGITS = "0123456789"
_COUNTS = (*range(200), 1_000_000)  # among these is one of every plural category, in every language


class Translated(Locale):
    def __init__(self, code: str, *, isolating: bool = False) -> None:
        self.code = code
        self._catalogue, self._compiled = _compiled(FOLDER / f"{code}.po")
        self._rules = babel.Locale.parse(self.code)
        usual_numerals = self._rules.default_numbering_system
        self._numerals = usual_numerals if usual_numerals in _OWN_DIGITS else "latn"
        self._to_own_digits = str.maketrans(_DIGITS, _OWN_DIGITS.get(self._numerals, _DIGITS))
        self.right_to_left = self._rules.text_direction == "rtl"
        self.isolates_facts = isolating and self.right_to_left

    def gettext(self, text: str) -> str:
        return self._compiled.gettext(text)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._compiled.ngettext(one, many, count)

    def number(self, value: float, decimals: int) -> str:
        pattern = "#,##0." + "0" * decimals if decimals else "#,##0"
        text = format_decimal(value, pattern, self._rules, numbering_system=self._numerals)
        return text.translate(self._to_own_digits)

    def percent(self, share: float, decimals: int) -> str:
        pattern = self._rules.percent_formats[None].pattern
        pattern = pattern.replace("0", "0." + "0" * decimals) if decimals else pattern
        text = format_percent(share, pattern, self._rules, numbering_system=self._numerals)
        return text.translate(self._to_own_digits)

    def day(self, day: str) -> str:
        return format_date(datetime.date.fromisoformat(day), locale=self._rules).translate(self._to_own_digits)

    def to_dict(self) -> dict[str, Any]:
        """What static/locale.js takes. A browser picks a plural form by its category, such as `few`."""
        count_in = {self._rules.plural_form(count): count for count in _COUNTS}
        sentences: dict[str, str | dict[str, str]] = {}
        for message in self._catalogue:
            if not isinstance(message.id, str):
                one, many = message.id
                sentences[one] = {category: self.ngettext(one, many, count) for category, count in count_in.items()}
            elif message.id:  # the header has none
                sentences[message.id] = self.gettext(message.id)
        code = self.code.replace("_", "-")
        return {"code": code, "numerals": self._numerals, "rightToLeft": self.right_to_left, "sentences": sentences}


def read_catalogue(path: Path) -> Catalog:
    try:
        return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise InputError(str(error), "bad_file").in_file(path) from None


@functools.cache
def _compiled(path: Path) -> tuple[Catalog, gettext.GNUTranslations]:
    """It is compiled here, so a correction shows at once. A sentence that is missing or marked fuzzy stays English."""
    catalogue, compiled = read_catalogue(path), io.BytesIO()
    for message in catalogue:
        if message.id and not message.fuzzy and not _can_be_filled(message):
            cause = f"line {message.lineno}: the translation has a lone brace, or a placeholder that the English lacks"
            raise InputError(cause, "bad_file").in_file(path)
    write_mo(compiled, catalogue)
    return catalogue, gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _can_be_filled(message: Message) -> bool:
    facts = dict.fromkeys(["count", *re.findall(r"\{(\w+)\}", str(message.id))], "")
    try:
        for form in [message.string] if isinstance(message.string, str) else message.string or ():
            form.format_map(facts)
    except (LookupError, ValueError, AttributeError):
        return False
    return True
