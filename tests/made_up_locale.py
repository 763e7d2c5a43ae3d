"""A made-up language that marks every translated sentence, by writing each of its letters as `¤`.

What fills a placeholder is left as it is. So any Latin word that still shows is a word of the game, or English that
no catalogue could translate. `COMMAND` runs `sussed` in this language.
"""

import re
import sys

from sussed._sentences import locale

COMMAND = [sys.executable, __file__]


def marked(sentence):
    return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda match: match[1] or "¤", sentence)


def unmarked_words(text):
    """The Latin words of two letters or more, in lower case."""
    return set(re.findall(r"[a-z]{2,}", text.lower()))


class MadeUp(locale.Locale):
    code = "xx"

    def gettext(self, message):
        return marked(message)

    def ngettext(self, singular, plural, count):
        return marked(singular if count == 1 else plural)


if __name__ == "__main__":
    from sussed.__main__ import main
    from sussed._ui.cli import app

    app.set_locale = lambda _: locale.speak(MadeUp())
    main()
