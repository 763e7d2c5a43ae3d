"""The languages that sussed speaks, each with a gettext catalogue in this folder, and which of them a user wants."""

import os
import re
import sys
from pathlib import Path

from sussed._errors import InputError, quote
from sussed._sentences import locale, with_commas, words as say
from sussed._sentences.locale import ENGLISH, Locale

FOLDER = Path(__file__).parent

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set counts


def set_locale(code: str) -> None:
    """Word sussed's own sentences in this language from now on. Keys and codes stay as they are."""
    locale.speak(locale_named(code))


def codes() -> list[str]:
    """The codes of the languages that have a catalogue. English has none."""
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def locale_named(name: str, *, isolating: bool = False) -> Locale:
    """The name is a code such as de, pt-BR or ru_RU.UTF-8.

    With `isolating`, a right-to-left sentence marks off its facts. Browsers obey those marks, but terminals do not.
    """
    code = _code_in(str(name))
    if code is None:
        cause = say.unknown_locale(name=quote(name), codes=with_commas([ENGLISH.code, *codes()]))
        raise InputError(cause, "unknown_language", option="locale")
    if code == ENGLISH.code:
        return ENGLISH
    from sussed._locales.translated import Translated  # Babel is slow to import, and English does without

    return Translated(code, isolating=isolating)


def users_code() -> str:
    """The first of the user's languages that sussed speaks."""
    return next(filter(None, map(_code_in, _users_languages())), ENGLISH.code)


def _users_languages() -> list[str]:
    """In gettext's order: LANGUAGE may list several, but it does not count in the locale C, which scripts set."""
    name = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if sys.platform == "win32" and not name:
        import ctypes
        from locale import windows_locale

        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return [] if name.partition(".")[0] in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]


def _code_in(name: str) -> str | None:
    """A region's own catalogue, such as pt_PT, comes before its language's."""
    language, region, *_ = [*re.split(r"[-_.@]", name), ""]
    wanted = (f"{language.lower()}_{region.upper()}", language.lower())
    return next((code for code in wanted if code == ENGLISH.code or code in codes()), None)
