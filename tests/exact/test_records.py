"""The trees in docs/records win every game, with the totals that docs/results.md gives."""

from pathlib import Path

import pytest

from sussed import Lexicon, Position, check

DOCS = Path(__file__).parents[2] / "docs"
RECORDS = {
    "all-12972-words.csv": ("en-original", "tarns", 52762),
    "all-14855-words.csv": ("en", "tarns", 61065),
    "primel.csv": ("primes", "25693", 28858),
}


def test_every_tree_is_checked():
    assert {path.name for path in (DOCS / "records").iterdir()} == RECORDS.keys()


@pytest.mark.slow
@pytest.mark.parametrize("name", RECORDS)
def test_a_record_holds(name):
    lang, opener, total = RECORDS[name]
    verdict = check(Position(Lexicon(Lexicon.load(lang).guesses)), DOCS / "records" / name)
    assert (verdict.valid, verdict.tree.guess, verdict.total) == (True, opener, total)
    assert f"[{total}](records/{name})** | {opener} |" in (DOCS / "results.md").read_text(encoding="utf-8")
