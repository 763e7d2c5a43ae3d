"""Every sentence can be extracted for translation, is used, and is given exactly the facts that it names."""

import ast
import importlib
import string
from collections import Counter
from pathlib import Path

from babel.messages.extract import extract_from_dir

import sussed
from sussed._sentences import Sentence, all_of, ngettext, one_of

SOURCE = Path(sussed.__file__).parent
SENTENCES = {
    (path.stem, name): value
    for path in (SOURCE / "_sentences").glob("[a-z]*.py")
    for name, value in vars(importlib.import_module(f"sussed._sentences.{path.stem}")).items()
    if isinstance(value, Sentence)
}


def placeholders(sentence):
    names = {name for _, name, _, _ in string.Formatter().parse(sentence.text + sentence.plural) if name is not None}
    return names | {"count"} if sentence.plural else names


def uses():
    """Each mention of a sentence in the source, with the call if it is called on the spot."""
    for path in SOURCE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "sussed._sentences"]
        modules = {alias.asname or alias.name: alias.name for node in imports for alias in node.names}
        calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
                yield (modules[node.value.id], node.attr), calls.get(node)


def test_a_sentence_takes_its_facts():
    words_fit = ngettext("{count} word fits {guess}", "{count} words fit {guess}")
    assert words_fit(count=1, guess="{x}") == "1 word fits {x}"
    assert words_fit(count=2315, guess="crane") == "2,315 words fit crane"
    assert (all_of("a"), all_of("abc"), one_of("ab")) == ("a", "a, b and c", "a or b")


def test_gettext_extracts_every_sentence_and_none_is_written_twice():
    extracted = Counter(found[2] for found in extract_from_dir(SOURCE / "_sentences"))
    written = {(each.text, each.plural) if each.plural else each.text for each in SENTENCES.values()}
    assert written <= set(extracted)
    assert [text for text, times in extracted.items() if times > 1] == []


def test_every_sentence_is_used_with_the_facts_that_it_names():
    used = [(name, call) for name, call in uses() if name in SENTENCES]
    assert set(SENTENCES) - {name for name, _ in used} == set()
    for name, call in used:
        facts = {keyword.arg for keyword in call.keywords} if call else {None}
        assert None in facts or facts == placeholders(SENTENCES[name]), name
