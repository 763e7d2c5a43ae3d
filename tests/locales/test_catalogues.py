"""Each catalogue compiles, has every sentence that a player can see, and keeps their placeholders and plural forms."""

import gettext
import io
import re
import runpy
import string
from pathlib import Path

import babel
import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from sussed._locales import FOLDER, codes

COUNTS = range(1000)
LEAST_WORDS = 4  # a shorter text may well be the same as in English


@pytest.fixture(scope="module")
def sentences():
    template = runpy.run_path(Path(__file__).parents[2] / "tools" / "update_catalogues.py")["template"]()
    return [message for message in template if message.id]


def forms_of(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def placeholders(text):
    """One in double braces stands for an option, and counts too."""
    fields = [(name, spec, conversion) for _, name, spec, conversion in string.Formatter().parse(text)]
    names = {name + spec + (conversion or "") for name, spec, conversion in fields if name is not None}
    return names | set(re.findall(r"\{\{\w+\}\}", text))


def faults_in(code, text, sentences):
    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
        write_mo(io.BytesIO(), catalogue)
        form_for = gettext.c2py(catalogue.plural_expr)
    except (PoFileError, ValueError) as error:
        return [f"it does not compile: {error}"]

    counts_by_form = [[count for count in COUNTS if form_for(count) == form] for form in range(catalogue.num_plurals)]
    categories = [{babel.Locale.parse(code).plural_form(count) for count in counts} for counts in counts_by_form]
    if sum(map(len, counts_by_form)) != len(COUNTS) or any(len(each) > 1 for each in categories):
        return ["its Plural-Forms are not the language's"]
    found = ((sentence, fault_in(sentence, catalogue.get(sentence.id), counts_by_form)) for sentence in sentences)
    return [f"{fault}: {sentence.id}" for sentence, fault in found if fault]


def fault_in(sentence, translation, counts_by_form):
    if translation is None or translation.fuzzy or translation.id != sentence.id or not any(translation.string):
        return "missing or fuzzy"
    english, forms = forms_of(sentence.id)[-1], forms_of(translation.string)
    if sentence.pluralizable and (len(forms) != len(counts_by_form) or not all(forms)):
        return "wrong plural forms"
    for form, counts in zip(forms, counts_by_form, strict=False):
        may_lack_count = sentence.pluralizable and (max(counts, default=0) <= 2 or "{count}" not in english)
        try:
            differing = placeholders(form) ^ placeholders(english)
        except ValueError:
            return "a lone brace"
        if differing - ({"count"} if may_lack_count else set()):
            return "wrong placeholders"
        if form == english and len(re.findall(r"(?<![{\w])[a-z]{2,}", form)) >= LEAST_WORDS:
            return "left in English"
    return None


def text_of(code):
    return (FOLDER / f"{code}.po").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("code", codes())
def test_a_catalogue_has_no_fault(code, sentences):
    assert faults_in(code, text_of(code), sentences) == [], "docs/translating.md says how to mend these"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (r'(msgid "Try \{word\}\."\n)msgstr', r"\1msgsrt", "it does not compile"),
        (r'(msgid "Try \{word\}\."\nmsgstr) .*', r'\1 ""', "missing or fuzzy"),
        (r'(msgid "Try \{word\}\.")', r"#, fuzzy\n\1", "missing or fuzzy"),
        (r'msgid "Try \{word\}\."', 'msgid "Tried {word}."', "missing or fuzzy"),
        (r'(msgid "Try \{word\}\."\nmsgstr) .*', r'\1 "{слово}"', "wrong placeholders"),
        (r'(msgid "Try \{word\}\."\nmsgstr) .*', r'\1 "{word"', "a lone brace"),
        (r'(msgid "(This is the last turn\.)"\nmsgstr) .*', r'\1 "\2"', "left in English"),
        (r'(msgid_plural "\{count\} tiles"\nmsgstr\[0\]) .*', r'\1 "одна"', "wrong placeholders"),  # it serves 21 too
        (r'(msgid_plural "\{count\} tiles"\n.*\n.*\n).*\n', r"\1", "wrong plural forms"),
        (r"plural=\(?n ?% ?10 ?== ?1 ?&&", "plural=n == 1 &&", "its Plural-Forms are not the language's"),
    ],
)
def test_each_kind_of_fault_is_found(sentences, old, new, fault):
    broken, changes = re.subn(old, new, text_of("ru"))
    [found] = faults_in("ru", broken, sentences)
    assert changes == 1 and found.startswith(fault)
