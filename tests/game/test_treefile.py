import json
from pathlib import Path

import pytest

from sussed import InputError, Lexicon, Position, check, solve

AWKWARD = ["=1+2", "+1,2", '"a"b', "'abc", "@a;b", "abcd", "abdc", "{abc"]


@pytest.mark.parametrize("name", ["tree.json", "tree.csv", "tree.txt"])
@pytest.mark.parametrize("awkward", [False, True])
def test_trees_come_back_whole(tmp_path, original, name, awkward):
    position = Position(Lexicon(AWKWARD)) if awkward else original.after("salet", "bbbbb")
    solution = solve(position)
    solution.save(tmp_path / name)
    assert check(position, tmp_path / name).tree == solution.tree


def test_no_cell_is_a_formula(tmp_path):
    solve(Position(Lexicon(["=1+2", "-1+2", "@abc"]))).save(tmp_path / "tree.csv")
    cells = (tmp_path / "tree.csv").read_text(encoding="utf-8").replace("\n", ",").split(",")
    assert {cell[0] for cell in cells if cell} == {"'"}


def test_the_indented_form_is_written_as_published(tmp_path, original, reference):
    from sussed._trees.files import save_tree

    published = reference / "tree-salet-normal.txt"
    save_tree(check(original, published).tree, original, tmp_path / "tree.txt")
    assert (tmp_path / "tree.txt").read_bytes() == published.read_bytes()


def test_format_version_1_opens(original):
    verdict = check(original.after("salet", "bgbbg"), Path(__file__).with_name("tree-v1.json"))
    assert (verdict.valid, verdict.total) == (True, solve(original.after("salet", "bgbbg")).total)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"format": "sussed-tree", ', "damaged JSON"),
        ('{"a": 1}', "not a tree"),
        (json.dumps({"format": "sussed-tree", "version": 99}), "newer sussed"),
        (json.dumps({"format": "sussed-tree", "version": 1}), "'rows' is missing"),
        ("salet BBBBB1 courd BBBBB3", "line 1"),
        ("salet BBBBB1 courd GGGGG2\n  wrong", "line 2"),
        ("Once upon a time", "not a tree"),
    ],
)
def test_damaged_files_name_the_cause(tmp_path, original, text, cause):
    (tmp_path / "tree").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        check(original, tmp_path / "tree")


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    solution = solve(Position(Lexicon(["ab", "ba"])))
    (tmp_path / "tree.json").write_text("old", encoding="utf-8")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space"):
        solution.save(tmp_path / "tree.json")
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["old"]
