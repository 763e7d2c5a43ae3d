import naive
import pytest
from hypothesis import given, settings, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, openers, solve


@settings(max_examples=80)
@given(word_lists(most_answers=10), st.sampled_from(MODES), st.sampled_from([0, 3, 4]), st.randoms())
def test_named_and_best_openers_equal_brute_force(lists, mode, turns, rng):
    position, ranking = Position(Lexicon(*lists), mode=mode, turns=turns), naive.ranking(*lists, mode, turns)
    named = rng.sample(position.legal, min(3, len(position.legal)))
    found = openers(position, named)
    expected = {word: (naive.least_total(*lists, mode, turns, word), True) for word in named}
    assert {each.opener: (each.total, each.proven) for each in found.openers} == expected
    assert (found.best and found.best.total, found.proven) == (min(ranking, default=None), True)
    assert [each.total for each in openers(position, top=4).openers] == ranking[:4]


def test_a_stopped_ranking_claims_nothing_and_resumes(middling, tmp_path):
    named, path = middling.candidates[:2], tmp_path / "checkpoint"
    stopped = openers(middling, named, seconds=0, checkpoint=path)
    assert not stopped.proven
    assert all(each.total and not each.proven for each in stopped.openers)
    resumed = openers(middling, named, checkpoint=path)
    assert {each.total for each in resumed.openers} == {solve(middling, opener=word).total for word in named}


@pytest.mark.parametrize(
    ("words", "message"), [("batch", "a list of words"), (["zzzzz"], "not in the word list"), (["champ"], "familiar")]
)
def test_bad_words_name_the_cause(words, message):
    with pytest.raises(InputError, match=message):
        openers(Position(Lexicon(["batch", "catch"], ["champ"]), vocabulary="familiar"), words)


def test_the_command(sussed):
    found = sussed("openers", "trace", "crane", "--lang", "en-original", "--hard", "--json").json
    assert found["best"]["opener"] == "salet"
    assert [(each["opener"], each["total"], each["proven"]) for each in found["openers"]] == [
        ("crane", 8155, True),
        ("trace", None, True),
    ]


@pytest.mark.long
@pytest.mark.parametrize(("mode", "top"), [("normal", 100), ("hard", 20)])
def test_the_published_rankings(reference, english, mode, top):
    lines = (reference / f"openers-en-{mode}.tsv").read_text(encoding="utf-8").splitlines()[1 : top + 1]
    published = [(int(total), word) for word, total in map(str.split, lines)]
    found = openers(Position(english.lexicon, mode=mode), top=top)
    assert [(each.total, each.opener) for each in found.openers] == published
