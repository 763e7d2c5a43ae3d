"""Files of release 0.1.0 for one own list beside a bundled one, for Greek, and for languages that had no list.

v1-lists/make.py made them.
"""

import json
import shutil
import threading
from pathlib import Path

import pytest

from sussed import Lexicon, Position, check, solve

FOLDER = Path(__file__).parent / "v1-lists"
GAMES = json.loads((FOLDER / "manifest.json").read_text(encoding="utf-8"))


def lists_of(name):
    return {key: FOLDER / value if "/" in value else value for key, value in GAMES[name]["lists"].items()}


def position_of(name):
    position = Position(Lexicon.load(**lists_of(name)))
    for guess, colours in GAMES[name]["rows"]:
        position = position.after(guess, colours)
    return position


@pytest.mark.parametrize("name", GAMES)
def test_a_tree_is_valid(name):
    position = position_of(name)
    for file in ("tree.json", "tree.csv"):
        verdict = check(position, FOLDER / name / file)
        assert (verdict.valid, verdict.total) == (True, GAMES[name]["total"]), (file, verdict)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_proof_holds(name):
    verdict = check(position_of(name), FOLDER / name / "proof.txt")
    assert (verdict.optimal, verdict.total) == (True, GAMES[name]["total"]), verdict
    assert verdict.opener == verdict.position.lexicon.spell(GAMES[name]["opener"])


@pytest.mark.parametrize("name", GAMES)
def test_a_checkpoint_resumes(tmp_path, name):
    copy = shutil.copy(FOLDER / name / "checkpoint.json", tmp_path)
    for _ in ("as the release wrote it", "as it was written again"):
        resumed = solve(position_of(name), opener=GAMES[name]["opener"], checkpoint=copy)
        assert (resumed.proven, resumed.total) == (True, GAMES[name]["total"])


def test_a_finished_greek_checkpoint_leaves_no_work(tmp_path):
    stop = threading.Event()
    stop.set()
    copy = shutil.copy(FOLDER.with_name("v1") / "el" / "checkpoint-mean.json", tmp_path)
    resumed = solve(Position(Lexicon.load("el")).after("κενος", "bbggb"), checkpoint=copy, stop=stop)
    assert (resumed.proven, resumed.total) == (True, 52)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_and_its_refused_word_are_found(sussed, state, name):
    shutil.copytree(FOLDER / name / "state", state)
    result = sussed(*(f"--{key}={value}" for key, value in lists_of(name).items()), stdin="resume\nquit\n")
    lexicon = Lexicon.load(**lists_of(name))
    saved, refused = lexicon.spell(GAMES[name]["saved"]), lexicon.spell(GAMES[name]["refused"])
    assert f"{saved}:" in result.stdout.partition("Your game so far: ")[2]
    assert (f"Leaving out {refused}" in result.stderr) == (refused in lexicon)
