import ast
import json
import pickle
import typing
from pathlib import Path

import numpy as np
import pytest

import sussed
from sussed import Boards, InputError, Lexicon, Position, check, evaluate, solve, suggest
from sussed._errors import Code

ROOT = Path(sussed.__file__).parent
HARD = Position(Lexicon(["bat", "cat", "hat"], ["bch"]), mode="hard")


@pytest.mark.parametrize(
    ("call", "code", "facts"),
    [
        (lambda: HARD.after("bats", "bbbb"), "bad_word", {"word": "bats", "length": 3, "row": 1}),
        (lambda: HARD.after("bat", "bqb"), "bad_colours", {"tile": 2, "row": 1}),
        (
            lambda: HARD.after("bat", "bgg").after("bch", "bbb"),
            "illegal_guess",
            {"word": "bch", "mode": "hard", "rule": "after bat, tile 2 must be 'a'", "row": 2},
        ),
        (
            lambda: Boards(HARD.lexicon, 2).after("bat", ["bbb", "b"]),
            "bad_colours",
            {"length": 3, "row": 1, "board": 2},
        ),
        (lambda: evaluate(HARD, opener="rat"), "unknown_word", {"word": "rat", "option": "opener"}),
        (lambda: evaluate(Boards(HARD.lexicon, 2), sample=10**9), "too_large", {"option": "sample", "limit": 10**6}),
        (lambda: suggest(HARD, "luck"), "unknown_strategy", {"strategy": "luck"}),
        (lambda: Lexicon.load(words="missing.txt"), "cannot_read", {"file": "missing.txt"}),
        (lambda: Position(HARD.lexicon, turns=10**20), "bad_argument", {"option": "turns"}),
        (lambda: check(HARD, solve(HARD)), "bad_argument", {"option": "tree"}),
        (lambda: evaluate(HARD, progress=3), "bad_argument", {"option": "progress"}),
        (lambda: solve(HARD, stop=True), "bad_argument", {"option": "stop"}),
        (lambda: solve(HARD, checkpoint=3), "bad_argument", {}),
        (lambda: solve(HARD).save(None), "bad_argument", {}),
    ],
)
def test_an_error_has_a_code_and_its_facts(call, code, facts):
    with pytest.raises(InputError) as caught:
        call()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.facts, str(error)) == (code, facts, str(caught.value))


def test_numpy_integers_are_whole_numbers():
    two, three = np.int64(2), np.int32(3)
    position = Position(HARD.lexicon, turns=three)
    assert json.dumps(solve(position, top=two, threads=two).to_dict()) == json.dumps(solve(position, top=2).to_dict())
    assert len(suggest(Boards(HARD.lexicon, two), top=two)) == evaluate(position, sample=two).games == 2
    assert Lexicon.load("en", length=np.int64(5)).length == 5


def test_each_front_end_names_an_option_in_its_own_way(sussed, tmp_path):
    (tmp_path / "{column}.json").write_text('{"a": ["cat"], "b": ["dog"]}', encoding="utf-8")
    with pytest.raises(InputError, match=r"\{column\}.json: .*choose one with column=$"):
        Lexicon.load(words=tmp_path / "{column}.json")
    assert sussed("words", "--words", "{column}.json", status=2).stderr.endswith("choose one with --column\n")


def test_every_error_is_given_a_code_and_only_the_front_ends_name_flags():
    for path in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "InputError":
                assert len(node.args) == 2 or "cli" in path.parts, f"{path}, line {node.lineno}"  # it shows no code
                assert "--" not in ast.unparse(node) or "_ui" in path.parts, f"{path}, line {node.lineno}"


def test_every_code_is_documented():
    library = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    assert [code for code in typing.get_args(Code) if f"`{code}`" not in library] == []
