"""Bring the catalogues up to date with the sentences in the source: python tools/update_catalogues.py [CODE]...

A code that has no catalogue yet gets an empty one. docs/translating.md says how to fill it.
"""

import argparse
import io
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import sussed
from sussed._locales import FOLDER, codes
from sussed._locales.translated import read_catalogue
from sussed._words.languages import bundled_languages

PACKAGE = Path(sussed.__file__).parent
SOURCES = [("_sentences/amounts.py", "ignore"), ("_sentences/*.py", "python"), ("_ui/web/static/**.js", "javascript")]


def template() -> Catalog:
    """Every sentence of a player's, from Python, from the page, and from the bundled lists."""
    found = Catalog(project="sussed", version=sussed.__version__)
    extracted = extract_from_dir(
        PACKAGE,
        SOURCES,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda _: True,  # by default, Babel skips a folder whose name starts with an underscore
    )
    for file, _, message, comments, _ in extracted:
        found.add(message, locations=[(file, 0)], auto_comments=comments)
    for credit in sorted({credit for source in bundled_languages() for credit in source.credits()}):
        found.add(credit, auto_comments=["A source of a word list. Keep its names and its licence as they are."])
    for name in ("Equations", "Primes"):
        found.add(name, auto_comments=["The list of Nerdle or of Primel, which stands among the languages."])
    return found


def update(code: str, sentences: Catalog) -> None:
    path = FOLDER / f"{code}.po"
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        catalogue = Catalog(code, header_comment="", project="sussed", version=sussed.__version__, fuzzy=False)
    catalogue.update(sentences, update_creation_date=False)
    written = io.BytesIO()
    write_po(written, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(written.getvalue())
    to_do = [message for message in catalogue if message.id and (message.fuzzy or not any(message.string or ""))]
    print(f"{path.name}: {len(to_do)} to translate or to check")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("codes", metavar="CODE", nargs="*", help="such as pl or pt_PT; by default, all that there are")
    chosen, sentences = parser.parse_args().codes or codes(), template()
    for code in chosen:
        try:
            update(str(Locale.parse(code.replace("-", "_"))), sentences)
        except (UnknownLocaleError, ValueError) as error:
            raise SystemExit(f"{code}: {error}") from None


if __name__ == "__main__":
    main()
