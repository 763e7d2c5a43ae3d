"""Searches that lose a process: to Ctrl-C, or to a kill."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from processes import has_bounds, running, wait_until
from samples import FAMILIES

from sussed import InputError, Lexicon, Position, check, solve


@pytest.fixture(scope="module")
def slow(original):
    """A question of several seconds, and its answer."""
    position = Position(Lexicon(original.candidates[::3], original.legal[::2]))
    return position, solve(position)


def test_a_killed_run_resumes_to_the_same_tree(slow, tmp_path):
    position, expected = slow
    for name, words in (("answers", position.candidates), ("guesses", position.legal)):
        (tmp_path / name).write_text("\n".join(words), encoding="utf-8")
    often = "import sussed._exact.checkpoint as c, sussed.__main__ as m; c._SECONDS_BETWEEN = 0; m.main()"
    (tmp_path / "often.py").write_text(often, encoding="utf-8")
    command = [
        "often",
        "solve",
        "--answers",
        "answers",
        "--guesses",
        "guesses",
        "--checkpoint",
        "saved",
        "--threads",
        1,
    ]
    with running(*command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        wait_until(lambda: has_bounds(tmp_path / "saved"))
        process.kill()
        assert not process.stdout.read()
    seen = []
    assert solve(position, checkpoint=tmp_path / "saved", progress=seen.append).tree == expected.tree
    assert seen[0].best
    assert solve(position, checkpoint=tmp_path / "saved", seconds=0).proven  # nothing is left to do


@pytest.mark.parametrize("objective", ["mean", "worst", "within:3"])
def test_stopping_again_and_again_reaches_the_same_answer(middling, tmp_path, objective):
    expected, resumed = solve(middling, objective=objective), None
    for attempt in range(100):
        resumed = solve(middling, objective=objective, checkpoint=tmp_path / "saved", seconds=attempt / 20)
        if resumed.proven:
            break
    assert resumed == expected


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C for one process on Windows")
def test_ctrl_c_returns_the_best_tree(original, tmp_path):
    command = ["solve", "--lang", "en-original", "--checkpoint", "saved", "--tree", "tree", "--json", "--threads", 1]
    with running("sussed", *command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        wait_until(lambda: has_bounds(tmp_path / "saved"))
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        found = json.loads(process.stdout.read())
        assert (process.wait(), found["proven"]) == (0, False)
    assert found["lower_bound"] <= 7920 <= found["total"] == check(original, tmp_path / "tree").total


def test_a_damaged_or_foreign_checkpoint_is_refused_and_kept(tmp_path):
    path, position = tmp_path / "saved", Position(FAMILIES)
    solve(position, checkpoint=path)
    whole = path.read_bytes()
    for content, asked, reason in [
        (whole[:-9], position, "damaged"),
        (whole.replace(b'"rounds": 0', b'"rounds": 1'), position, "damaged"),
        (b"\xff\x00", position, "not a checkpoint"),
        (b"[]", position, "not a checkpoint"),
        (whole.replace(b'"version": 2', b'"version": 3'), position, "newer sussed"),
        (whole, Position(FAMILIES, mode="hard"), "another mode"),
        (whole, Position(FAMILIES, turns=5), "another turn limit"),
        (whole, Position(Lexicon(FAMILIES.answers)), "other word lists"),
    ]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=f"cannot resume from .*saved: .*{reason}"):
            solve(asked, checkpoint=path)
        assert path.read_bytes() == content


def test_version_1_still_opens(tmp_path):
    path, seen = shutil.copy(Path(__file__).with_name("checkpoint-v1.json"), tmp_path), []
    assert solve(Position(FAMILIES), checkpoint=path, progress=seen.append).total == solve(Position(FAMILIES)).total
    assert seen[0].best
