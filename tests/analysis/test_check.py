import gzip

import pytest

from sussed import InputError, Lexicon, Position, check

LEXICON = Lexicon(["bat", "cat", "hat"], ["bch", "zzz"])


@pytest.mark.parametrize(
    ("games", "rules", "fault"),
    [
        ("bch,bat bch,cat bch,hat", {}, None),
        ("bat bat,cat bat,cat,hat", {"mode": "strict"}, None),
        ("bch,bat bch,cat", {}, "no game ends in 'hat'"),
        ("bch,bat bch,cat bch,hat bch,hat", {}, "line 4: 'hat' has a game already"),
        ("bat cat hat", {}, "line 2: it plays 'cat' at the start, where line 1 plays 'bat'"),
        ("bat bat,cat bat,hat", {}, "line 3: it plays 'hat' after bat:bgg"),
        ("bxh,bat bxh,cat bxh,hat", {}, "line 1: 'bxh' is not in the word list"),
        ("bch,bat bch,cat bch,hat bch", {}, "line 4: 'bch' is not an answer"),
        ("bat bat,cat bat,cat,hat", {"turns": 2}, "line 3: 'hat' takes 3 guesses"),
        ("bat bat,bch,cat bat,bch,hat", {"mode": "hard"}, "line 2: 'bch' is illegal in hard mode"),
        ("bat,bat bat,cat bat,cat,hat", {}, "already won"),
        ("bch,bat bch,cats bch,hat", {}, "line 2: 'cats' has 4 tiles"),
    ],
)
def test_the_first_fault_is_named(tmp_path, games, rules, fault):
    (tmp_path / "tree.csv").write_text(games.replace(" ", "\n"), encoding="utf-8")
    verdict = check(Position(LEXICON, **rules), tmp_path / "tree.csv")
    assert (verdict.valid, verdict.optimal) == (fault is None, False)
    assert verdict.total == 6 if fault is None else fault in verdict.fault


@pytest.mark.slow
def test_the_published_trees(sussed, reference, tmp_path):
    normal, hard = reference / "tree-salet-normal.txt", reference / "tree-salet-hard.txt"
    game = ("--lang", "en-original", "--json")
    assert sussed("check", normal, *game).json["total"] == 7920
    assert sussed("check", hard, "--hard", *game).json["total"] == 8122
    assert "illegal in hard mode" in sussed("check", normal, "--hard", *game, status=1).json["fault"]
    (tmp_path / "bad.txt").write_text(normal.read_text(encoding="utf-8").replace("nymph", "lymph", 1), encoding="utf-8")
    assert sussed("check", "bad.txt", *game, status=1).json["valid"] is False


def test_a_damaged_gzip_file_is_a_bad_file_and_no_bad_list(tmp_path):
    (tmp_path / "tree.json.gz").write_bytes(gzip.compress(b"salet,courd")[:-6])
    with pytest.raises(InputError, match="damaged or cut short") as caught:
        check(Position(Lexicon(["salet", "courd"])), tmp_path / "tree.json.gz")
    assert caught.value.code == "bad_file"
