import json
from pathlib import Path

import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import FAMILIES, word_lists

from sussed import InputError, Lexicon, Position, check, solve
from sussed._analysis.verify import first_fault
from sussed._game.prooffile import Claim, Proof


def fault_of(position, lower_bound, claims):
    return first_fault(position.problem, Proof(None, None, lower_bound, claims), 1, lambda _: None)


@pytest.fixture(scope="module")
def lines(middling, tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "proof"
    solve(middling, proof=path)
    return path.read_text(encoding="utf-8").splitlines()


@pytest.fixture
def checked(tmp_path, middling):
    def run(lines, position=middling):
        (tmp_path / "edited").write_text("\n".join(lines), encoding="utf-8")
        return check(position, tmp_path / "edited")

    return run


@settings(max_examples=120)
@given(lists=word_lists(most_answers=20), turns=st.sampled_from([0, 3, 4, 5]), fixed=st.booleans())
def test_every_proof_that_we_write_holds(tmp_path, lists, turns, fixed):
    position = Position(Lexicon(*lists), turns=turns)
    opener = position.legal[-1] if fixed else None
    if solve(position, opener=opener, proof=tmp_path / "proof").tree:
        verdict = check(position, tmp_path / "proof")
        assert (verdict.optimal, verdict.opener) == (True, opener)
        assert verdict.total == naive.least_total(*lists, "normal", turns, opener)


@settings(max_examples=120)
@given(word_lists(most_answers=12), st.sampled_from([3, 4, 12]))
def test_no_true_claims_support_a_false_bound(lists, turns):
    position = Position(Lexicon(*lists), turns=turns)
    answers, claims = position.candidates, []
    for bucket in {tuple(each) for guess in position.legal for each in naive.buckets(guess, answers).values()}:
        left = min(turns - 1, len(bucket))
        total = naive.least_total(bucket, position.legal, turns=left) or 1000
        claims.append(Claim(total, left, tuple(map(answers.index, bucket))))
    if optimum := naive.least_total(*lists, turns=turns):
        assert fault_of(position, optimum + 1, claims).startswith("nothing shows that opening with")


def test_a_proof_holds(lines, checked, middling):
    verdict = checked(lines)
    assert (verdict.valid, verdict.optimal, verdict.total) == (True, True, solve(middling).total)


def test_a_raised_bound_is_refused(lines, checked):
    head = json.loads(lines[0])
    assert (
        "its lower bound is" in checked([json.dumps(head | {"lower_bound": head["lower_bound"] + 1}), *lines[1:]]).fault
    )
    bound, rest = lines[1].split(" ", 1)
    assert checked([lines[0], f"{int(bound) + 50} {rest}", *lines[2:]]).fault.startswith("line 2: nothing shows")


def test_a_worse_tree_is_not_optimal(lines, checked, middling, tmp_path):
    worse = solve(middling, opener=middling.legal[0], proof=tmp_path / "worse")
    head = json.loads((tmp_path / "worse").read_text(encoding="utf-8").splitlines()[0]) | {"opener": None}
    assert worse.total > json.loads(lines[0])["lower_bound"]
    assert "nothing shows that opening with" in checked([json.dumps(head), *lines[1:]]).fault


def test_a_dropped_claim_is_refused(lines, checked):
    """The best opener's largest bucket is a claim that the bound cannot do without."""
    answers = checked(lines).tree
    opener, words = answers.guess, sorted(game[-1] for game in answers.games())
    members = " ".join(str(words.index(word)) for word in max(naive.buckets(opener, words).values(), key=len))
    kept = [line for line in lines if line.split(" ", 2)[2] != members]
    assert len(kept) == len(lines) - 1
    assert "nothing shows that opening with" in checked(kept).fault


def test_another_game_is_refused(lines, checked, middling):
    other = Position(Lexicon(middling.candidates, [*middling.legal, "zzzzz"]))
    assert checked(lines, other).fault == "the proof is for other word lists"
    assert "normal mode" in checked(lines, Position(middling.lexicon, mode="hard")).fault


def test_damage_is_named(lines, checked):
    assert "line 2: not a set" in checked([lines[0], "9 3 0 0 99999"]).fault
    with pytest.raises(InputError, match="line 3: expected a claim"):
        checked([*lines[:2], "nine"])
    with pytest.raises(InputError, match="damaged JSON"):
        checked([lines[0][:300]])


def test_a_proof_that_does_not_fit_says_so(middling, tmp_path):
    with pytest.raises(InputError, match="larger memory="):
        solve(middling, proof=tmp_path / "proof", memory=200)
    assert not (tmp_path / "proof").exists()


def test_version_1_still_opens():
    assert check(Position(FAMILIES), Path(__file__).with_name("proof-v1.txt")).optimal


def test_the_commands(sussed):
    total = sussed("solve", "--lang", "en-original", "salet:bbbby", "--proof", "p", "--json").json["total"]
    verdict = sussed("check", "p", "--json").json
    assert (verdict["optimal"], verdict["total"]) == (True, total)
    assert not sussed("check", "p", "--lang", "en-2022", "--json", status=1).json["valid"]


@pytest.mark.long
def test_the_proof_for_the_original_game(original, tmp_path):
    solve(original, proof=tmp_path / "proof")
    verdict = check(original, tmp_path / "proof")
    assert (verdict.optimal, verdict.total) == (True, 7920)


def test_the_tree_outlives_a_proof_that_does_not_fit(sussed, tmp_path):
    options = ["--lang", "en-original", "salet:bbbbb", "--memory", "1KB", "--proof", "p", "--tree", "t"]
    assert "609 guesses" in sussed("solve", *options, status=2).stdout
    assert [path.name for path in tmp_path.iterdir()] == ["t"]
