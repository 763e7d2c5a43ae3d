"""What is stored or remembered for one game never answers for another, and a claim says what it holds for."""

import hashlib
import json
import os

import pytest
from samples import FAMILIES

from sussed import InputError, Lexicon, Position, check, review, score, solve
from sussed._stored.fingerprints import fingerprints


@pytest.fixture(scope="module")
def hebrew():
    """The same words under the neutral rules and the Hebrew ones, with their optima, which differ."""
    words = Lexicon.load("he").answers[::20]
    positions = Position(Lexicon(words)), Position(Lexicon(words, lang="he"))
    totals = [solve(position).total for position in positions]
    assert totals[0] != totals[1]
    return words, positions, totals


def as_version_1(path):
    """Rewrite a checkpoint as the first release would have written it."""
    document = json.loads(path.read_text("ascii").replace(str(1 << 42), str(1 << 30)))
    del document["question"]["problem"], document["question"]["choices"]
    content = json.dumps({key: document[key] for key in ("question", "limits")}, sort_keys=True)
    document |= {"version": 1, "sha256": hashlib.sha256(content.encode("ascii")).hexdigest()}
    path.write_text(json.dumps(document), encoding="ascii")


def test_a_checkpoint_refuses_other_letter_rules(hebrew, tmp_path):
    _, (neutral, ruled), _ = hebrew
    solve(neutral, checkpoint=tmp_path / "saved")
    with pytest.raises(InputError, match="other letter rules") as refusal:
        solve(ruled, checkpoint=tmp_path / "saved")
    assert refusal.value.code == "other_game"


def test_check_names_other_letter_rules(hebrew, sussed, tmp_path):
    words, (neutral, _), _ = hebrew
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    solve(neutral).save(tmp_path / "tree.json")
    assert "other letter rules" not in sussed("check", "tree.json", "--words", "words.txt").stderr
    assert "other letter rules" in sussed("check", "tree.json", "--words", "words.txt", "--lang", "he", status=1).stderr


@pytest.mark.parametrize("objective", ["mean", "worst", "within:3"])
@pytest.mark.parametrize(("made", "resumed"), [(0, 1), (1, 0), (1, 1)])
def test_a_version_1_checkpoint_of_doubtful_rules_proves_nothing(hebrew, tmp_path, caplog, made, resumed, objective):
    _, positions, _ = hebrew
    solve(positions[made], objective=objective, checkpoint=tmp_path / "saved")
    as_version_1(tmp_path / "saved")
    old = (tmp_path / "saved").read_bytes()
    found = solve(positions[resumed], objective=objective, checkpoint=tmp_path / "saved")
    assert found == solve(positions[resumed], objective=objective)
    assert "proves the rest again" in caplog.text
    assert (tmp_path / "saved.v1").read_bytes() == old


def test_its_tree_still_seeds_the_search(hebrew, tmp_path):
    _, (_, ruled), (_, total) = hebrew
    solve(ruled, checkpoint=tmp_path / "saved")
    as_version_1(tmp_path / "saved")
    seen = []
    solve(ruled, checkpoint=tmp_path / "saved", progress=seen.append)
    assert seen[0].upper_bound == total


def test_a_version_1_checkpoint_of_certain_rules_keeps_its_bounds(tmp_path, caplog):
    position = Position(Lexicon(FAMILIES.answers, ["womb"]), mode="hard", turns=3)
    assert solve(position, checkpoint=tmp_path / "saved").total is None
    as_version_1(tmp_path / "saved")
    seen = []
    found = solve(position, checkpoint=tmp_path / "saved", progress=seen.append)
    assert (found.proven, found.lower_bound, seen[0].done, caplog.text) == (True, None, seen[0].total, "")


def test_a_checkpoint_that_cannot_be_saved_once_costs_only_a_warning(middling, tmp_path, monkeypatch, caplog):
    real, failures = os.replace, [PermissionError(13, "Access is denied")]

    def replace(*paths):
        if failures:
            raise failures.pop()
        real(*paths)

    expected = solve(middling)
    monkeypatch.setattr(os, "replace", replace)
    assert solve(middling, checkpoint=tmp_path / "saved") == expected
    assert "not saved this time" in caplog.text
    assert [path.name for path in tmp_path.iterdir()] == ["saved"]


def test_a_tree_knows_its_letter_rules(hebrew, sussed, tmp_path):
    words, _, (_, total) = hebrew
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    (tmp_path / "own.toml").write_text('[final]\n"כ"="ך"\n"מ"="ם"\n"נ"="ן"\n"פ"="ף"\n"צ"="ץ"\n', encoding="utf-8")
    for lang in ("he", "own.toml"):
        sussed("solve", "--words", "words.txt", "--lang", lang, "--tree", "tree.json")
        assert sussed("check", "tree.json", "--words", "words.txt", "--json").json["total"] == total
    assert "your own word lists" in sussed("check", "tree.json", status=2).stderr


@pytest.mark.slow
def test_a_proof_names_its_limit_rows_and_mode(sussed):
    sussed("solve", "--lang", "en-original", "salet:bgbbg", "--turns", 4, "--proof", "proof")
    assert "smaller total in normal mode, within 4 guesses, after salet:bgbbg." in sussed("check", "proof").stdout
    verdict = sussed("check", "proof", "--json").json
    assert (verdict["mode"], verdict["turns"]) == ("normal", 4)
    assert verdict["rows"] == [{"guess": "salet", "colours": "bgbbg"}]


def test_a_review_is_not_swayed_by_one_of_another_game(tmp_path):
    """With its guesses from a file, the game has the same words and weights, but none of them is doubtful."""
    bundled = Lexicon.load("es")
    (tmp_path / "guesses.txt").write_text("\n".join(bundled.guesses), encoding="utf-8")
    from_file = Lexicon.load("es", guesses=tmp_path / "guesses.txt")
    assert bundled != from_file
    first, second = (review(Position(lexicon), ["abril", "abeja"]).rows for lexicon in (bundled, from_file))
    assert [row.guesses for row in first] != [row.guesses for row in second]


def test_sigma_is_one_tile_without_a_language():
    assert score("ΣΚΑΛΑ", "ΛΟΓΟΣ") == score("σκαλα", "λογος") == "ybbyb"
    assert Lexicon(["ΛΟΓΟΣ", "λογοσ", "λογος"]).answers == ("λογος",)


def test_lists_are_still_known_by_the_fingerprint_of_their_first_spellings():
    spelled_then = "5\n\nλογοσ\nχαρις\n\nλογοσ\nχαρις"
    lexicon = Lexicon(["λογοσ", "ΧΑΡΙΣ", "θεοσι"])
    assert hashlib.sha256(spelled_then.encode("utf-8")).hexdigest() in fingerprints(lexicon.without("θεοσι"))


def test_a_tree_from_before_sigma_was_mended_says_so(tmp_path):
    position = Position(Lexicon(["ΣΑ", "ΟΣ"]))
    (tmp_path / "old.txt").write_text("σα BB1 ος GG2\n   GG1\n", encoding="utf-8")
    (tmp_path / "new.txt").write_text("σα YB1 ος GG2\n   GG1\n", encoding="utf-8")
    old, new = check(position, tmp_path / "old.txt"), check(position, tmp_path / "new.txt")
    assert (old.valid, old.former_rules, new.valid, new.former_rules) == (True, True, True, False)
    assert (old.edition, new.edition) == ("0.1.0", None)
