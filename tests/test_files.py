import os
import subprocess
import sys

import pytest

from sussed._files import _draft, clear_drafts, write_file


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdout")
@pytest.mark.parametrize("mode", ["a", "w"])
def test_a_tree_sent_to_standard_output_follows_what_is_there(tmp_path, mode):
    (tmp_path / "words.txt").write_text("ab\nba\n", encoding="utf-8")
    log = tmp_path / "log.txt"
    log.write_text("earlier\n", encoding="utf-8")
    command = ["solve", "--words", "words.txt", "--tree", "/dev/stdout", "--tree-format", "lines"]
    with log.open(mode, encoding="utf-8") as output:
        subprocess.run([sys.executable, "-m", "sussed", *command], stdout=output, cwd=tmp_path, check=True)
    text = log.read_text(encoding="utf-8")
    assert text.startswith("earlier\nab: 3 guesses" if mode == "a" else "ab: 3 guesses")
    assert text.endswith("\nab\nab,ba\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdout")
def test_a_pipe_is_no_checkpoint(sussed):
    refused = sussed("solve", "crane:bbybg", "--checkpoint", "/dev/stdout", status=2)
    assert "it is not a checkpoint" in refused.stderr


def test_a_save_clears_the_drafts_of_killed_processes_but_not_one_under_way(tmp_path):
    (tmp_path / ".sussed-0123.tmp").write_bytes(b"half")
    with _draft(tmp_path) as (under_way, _):
        write_file(tmp_path / "saved", "whole")
        assert set(tmp_path.iterdir()) == {under_way, tmp_path / "saved"}


def test_a_draft_that_is_cleared_at_the_last_instant_is_written_again(tmp_path, monkeypatch):
    real, interruptions = os.replace, [clear_drafts]

    def replace(*paths):
        if interruptions:
            interruptions.pop()(tmp_path)
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    write_file(tmp_path / "saved", "whole")
    assert ((tmp_path / "saved").read_text(encoding="utf-8"), interruptions) == ("whole", [])
