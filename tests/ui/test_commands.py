import os
import signal
import subprocess
import sys

import pytest


def test_suggest(sussed):
    result = sussed("suggest", "--lang", "en-original", "later:bgbbb", "spink:gbbbb", "--top", "2", "--json").json
    assert (result["candidates"], result["proven"], len(result["suggestions"])) == (4, True, 2)
    assert result["remaining"][:4] == ["sassy", "saucy", "savoy", "savvy"]
    assert len(result["remaining"]) == 4 + result["others"]


def test_no_word_fits(sussed):
    assert sussed("suggest", "salet:bbyyy", "title:byyyg", "--json", status=1).json["suggestions"] == []


def test_options_may_precede_the_command(sussed):
    assert len(sussed("--lang", "en-original", "words", "--json").json["answers"]) == 2315


def test_a_json_tree_remembers_its_game(sussed):
    solved = sussed("solve", "--lang", "en-2022", "--hard", "crane:bbybg", "--tree", "tree.json", "--json").json
    assert sussed("check", "tree.json", "--json").json["total"] == solved["total"] == solved["lower_bound"]


def test_no_tree_exists(sussed, tmp_path):
    (tmp_path / "tree.json").write_text("old", encoding="utf-8")
    result = sussed("solve", "light:bgggg", "--hard", "--tree", "tree.json", "--json", status=1).json
    assert (result["total"], result["proven"]) == (None, True)
    assert (tmp_path / "tree.json").read_text(encoding="utf-8") == "old"


def test_an_output_never_replaces_an_input(sussed, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\n", encoding="utf-8")
    assert "being read" in sussed("solve", "--words", "list.txt", "--tree", "./list.txt", status=2).stderr


def test_evaluate_leaves_out_unknown_targets(sussed, tmp_path):
    (tmp_path / "targets.txt").write_text("crane\naahed\nzzzzz\n", encoding="utf-8")
    result = sussed("evaluate", "--lang", "en-original", "--targets", "targets.txt", "--json").json
    assert (result["games"], result["unknown"], sum(result["histogram"].values())) == (2, ["zzzzz"], 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("suggest crane", "row 1: 'crane' has no colours"),
        ("suggest crane:bbybg cat:bbb", "row 2: 'cat' has 3 tiles, not 5"),
        ("suggest cr4ne:bbbbb", "'4'"),
        ("suggest --hard cecum:gbybb candy:gbbbb", "row 2: 'candy' is illegal"),
        ("suggest --strategy luck", "choose from best"),
        ("score crane cat", "3 tiles"),
        ("solve --tree nowhere/tree.json", "cannot write nowhere"),
        ("solve --turns -1", "--turns"),
        ("solve --opener sale --lang en-2022", "'sale' has 4 tiles"),
        ("review crane float --turns 99999999999999999999", "turns must be"),
        ("check missing.json", "cannot read missing.json"),
    ],
)
def test_bad_input_names_the_cause(sussed, arguments, cause):
    result = sussed(*arguments.split(), status=2)
    assert (result.stdout, cause in result.stderr) == ("", True), result.stderr


@pytest.mark.parametrize("arguments", ["--help", "score geese those", "words"])
def test_quick_commands_do_not_import_numba(sussed, arguments):
    assert " numba" not in sussed(*arguments.split(), PYTHONPROFILEIMPORTTIME="1").stderr


def test_colour_only_where_it_is_wanted(sussed):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert "48;" in sussed("score", "geese", "those", **terminal, NO_COLOR="").stdout
    assert sussed("score", "geese", "those", **terminal, NO_COLOR="1").stdout == "bbbgg\n"
    assert "\x1b" not in sussed("suggest", "crane:bbybg").stdout


def test_markup_in_a_list_stays_text(sussed, tmp_path):
    (tmp_path / "list.txt").write_text("[red]\n[/no]\n:cat:\n", encoding="utf-8")
    shown = sussed("suggest", "--words", "list.txt").stdout
    assert all(word in shown for word in ("[red]", "[/no]", ":cat:"))


@pytest.mark.parametrize(
    ("arguments", "notices"),
    [
        (
            "--turns 5 evaluate --opener cat --opener dog --turns 4 --seed 1 --games g.xlsx",
            ["--opener was given more", "--turns was given more", "--seed is not used", "g.xlsx holds CSV"],
        ),
        ("solve --weights --tree t.png", ["equally likely", "t.png holds JSON"]),
        ("solve --objective within:2 --turns 3 --tree-format json", ["--turns is not", "--tree-format is not"]),
        ("score cat dog --hard", ["--hard is not used", "--words is not used"]),
        ("evaluate --strategy best --strategy clues --games g.csv --hard --hard", []),
    ],
)
def test_nothing_is_ignored_in_silence(sussed, tmp_path, arguments, notices):
    (tmp_path / "list.txt").write_text("cat 3\ndog 7\n", encoding="utf-8")
    lines = [
        line
        for line in sussed(*arguments.split(), "--words", "list.txt").stderr.splitlines()
        if "Compiling" not in line
    ]
    assert len(lines) == len(notices), lines
    assert all(any(notice in line for line in lines) for notice in notices), lines


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("threads", ["1", "2"])
def test_ctrl_c_aborts_a_search_that_has_nothing_to_show(threads):
    endless = ["--objective", "within:5", "--opener", "qajaq", "--threads", threads]
    command = [sys.executable, "-m", "sussed", "solve", *endless]
    terminal = {"FORCE_COLOR": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm"}
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | terminal
    ) as process:
        try:
            seen = b""
            while b"openers" not in seen and process.poll() is None:  # the progress bar
                seen += process.stderr.read1()
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, b"Traceback" in errors) == (130, False)
