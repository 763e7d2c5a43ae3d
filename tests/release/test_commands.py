"""The command of docs/usage.md and docs/playing.md. A process is slow to start, so each takes many options."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from sussed import score

SMALL = ("--answers=answers.txt", "--guesses=guesses.txt")
SUGGESTION = {"word", "score", "proven", "estimated", "chance", "worst", "candidate"}

MINE = """
import signal

def interrupt(position):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
    signal.raise_signal(signal.SIGINT)

def first(position):
    return position.candidates[0]

def record(position):
    with open("seen.txt", "a", encoding="utf-8") as file:
        print(*(f"{row.guess}:{row.colours}" for row in position.rows), file=file)
    return position.remaining[:3]
"""


@pytest.fixture(autouse=True)
def files(tmp_path, small):
    for name, text in {
        "answers.txt": "\n".join(small.lexicon.answers),
        "guesses.txt": "\n".join(small.lexicon.guesses),
        "atch.txt": "batch catch hatch latch match patch watch",
        "mine.py": MINE,
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


def has(found, **expected):
    return {key: found[key] for key in expected} == expected


def replies(dialogue, typed):
    """What the assistant said after each time that this line was typed, up to the next prompt."""
    return [part.partition(" > ")[0].rpartition("\n")[0] for part in dialogue.split(f"> {typed}\n")[1:]]


def test_score_and_no_colour(sussed):
    assert sussed("score", "geese", "those", FORCE_COLOR="1", NO_COLOR="1").stdout == "bbbgg\n"
    assert has(sussed("score", "ёжик", "ежик", "--lang=ru", "--length=4", "--json").json, colours="gggg")


def test_languages(sussed):
    found = {each["code"]: each for each in sussed("languages", "--json").json["languages"]}
    for codes, lengths in [
        ("en nl ru fa ro ro-diacritics", {4, 5, 6, 7, 8}),
        ("de de-ae es fr it pt tr pl uk el he ar", {5, 6}),
        ("en-original en-2022", {5}),
        ("cy hu fi sv ko hi", set()),
    ]:
        assert all(lengths <= set(found[code]["lengths"]) and found[code]["name"] for code in codes.split())


def test_words(sussed, tmp_path):
    (tmp_path / "own.csv").write_text("a;b;count\nкот;мама;6\nпёс;папа;2\nкит;школа;1\n", encoding="koi8-r")
    options = ("--words=own.csv", "--weights", "--column=b", "--encoding=koi8-r", "--length=4")
    found = sussed("words", *options, "--json").json
    assert has(found, length=4, answers=["мама", "папа"], guesses=["мама", "папа"])
    assert found["weights"]["мама"] == pytest.approx(3 * found["weights"]["папа"])
    assert has(found["skipped"][-1], file="own.csv", line=4) and found["skipped"][-1]["reason"]


def test_suggest(sussed):
    found = sussed("suggest", "--lang=en-original", "salet:⬛0y.x", "--top=2", "--threads=1", "--json").json
    assert has(found, candidates=99, others=164, proven=True, won=False, turns_left=5, fixes=[], trap=None)
    assert has(found["rows"][0], guess="salet", colours="bbybb")
    assert (len(found["remaining"]), len(found["suggestions"])) == (263, 2)
    assert has(found["suggestions"][0], word="courd", score=pytest.approx(259 / 99), proven=True, estimated=False)
    assert has(found["best_probe"], word="courd", chance=0, worst=9, candidate=False)
    assert found["best_answer"].keys() >= SUGGESTION and found["best_answer"]["candidate"]
    assert {"measure", "summary", "notes"} <= found.keys()


def test_suggest_repairs_rows_that_no_word_fits(sussed):
    found = sussed("suggest", "salet:bbyyy", "title:byyyg", "--strategy=frequency", "--json", status=1).json
    assert has(found, candidates=0, others=0, suggestions=[])
    [repair] = [each for each in found["fixes"] if has(each, row=2, colours="yybyg")]
    assert has(repair, word="elite", board=1) and repair["reason"]


def test_suggest_warns_of_a_trap_and_remembers_refused_words(sussed, state):
    options = ("suggest", "--words=atch.txt", "batch:bgggg", "--strategy=frequency", "--json")
    found = sussed(*options, "--hard", "--turns=3", "--refused=watch").json
    assert has(found, candidates=5, turns_left=2)
    assert has(found["trap"], pattern=".atch", words=["catch", "hatch", "latch", "match", "patch"])
    assert found["trap"]["warning"]
    [path] = state.glob("*refused*.json")
    assert has(json.loads(path.read_bytes()), format="sussed-refused", version=1)
    assert has(sussed(*options, "--forget-refused").json, candidates=6)


def test_suggest_on_several_boards(sussed):
    rows = ("atone:ggggg,bbbbb,gbggb", "birch:,bybyb,bbbbb")
    found = sussed("suggest", *SMALL, "--boards=3", *rows, "--strategy=mine.py:first", "--json").json
    assert [board["won"] for board in found["boards"]] == [True, False, False]
    assert found["boards"][2]["remaining"] == ["agony"]
    assert has(found, candidates=sum(board["candidates"] for board in found["boards"][1:]), turns_left=6)


def test_review(sussed):
    share = "Wordle 1 X/6\n\n⬛⬛🟩🟨⬛\n⬛⬛⬛🟨🟨\n"
    found = sussed("review", *SMALL, "aback", "birch", "--answer=chase", "--share", "-", "--json", stdin=share).json
    first = found["rows"][0]
    assert has(first, guess="aback", colours="bbgyb", before=58, after=2, best="atone", exact=True)
    assert 0 <= first["skill"] <= 99 and 0 <= first["luck"] <= 99
    assert [first["expected"], first["guesses"], first["lost"]] == pytest.approx([606 / 58, 159 / 58, 20 / 58])
    assert (sum(first["buckets"]), sum(first["best_buckets"])) == (58, 58)
    assert "remark" in first and {"skill", "luck", "summary"} <= found.keys()
    assert not found["won"] and "⬛⬛⬛🟨🟨" in found["share"]


def test_solve_and_check(sussed, tmp_path):
    outputs = ("--tree=tree.out", "--tree-format=lines", "--proof=proof", "--checkpoint=checkpoint")
    found = sussed("solve", *SMALL, *outputs, "--top=2", "--seconds=600", "--memory=100MB", "--json").json
    assert has(found, opener="atone", games=58, total=139, mean=pytest.approx(139 / 58), worst=3)
    assert has(found, proven=True, lower_bound=139, wins=None, openers=["atone", "serai"])
    assert [(each["opener"], each["total"]) for each in found["top"]] == [("atone", 139), ("serai", 140)]
    assert "atone,agony" in (tmp_path / "tree.out").read_text(encoding="utf-8").splitlines()
    assert (tmp_path / "checkpoint").is_file()

    verdict = sussed("check", "proof", *SMALL, "--json").json
    assert has(verdict, valid=True, total=139, worst=3, optimal=True, opener=None, fault=None)
    verdict = sussed("check", "tree.out", *SMALL, "--turns=2", "--json", status=1).json
    assert not verdict["valid"] and verdict["fault"]


def test_solve_finds_that_there_is_no_tree(sussed):
    options = ("--words=atch.txt", "--strict", "batch:bgggg", "--opener=catch", "--objective=worst")
    found = sussed("solve", *options, "--json", status=1).json
    assert has(found, games=6, total=None, proven=True)


def test_evaluate_compares_all_strategies(sussed, tmp_path):
    found = sussed("evaluate", *SMALL, "--strategy=all", "--games=games.csv", "--plot=plot.svg", "--json").json
    results = {each["strategy"]: each for each in found["results"]}
    assert len(results) >= 12 and min(each["total"] for each in results.values()) >= 139  # the optimum
    clues = results["clues"]
    counts = {int(guesses): games for guesses, games in clues["histogram"].items()}
    total, within_three = sum(guesses * games for guesses, games in counts.items()), counts[1] + counts[2] + counts[3]
    assert has(clues, games=58, total=total, mean=pytest.approx(total / 58), worst=max(counts), lost=0)
    assert has(clues, within_three=within_three, standard_error=None, unknown=[]) and clues["seconds"] >= 0
    assert b"<svg" in (tmp_path / "plot.svg").read_bytes()

    header, *games = csv.reader((tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines())
    assert header[:3] == ["strategy", "answer", "guesses"] and len(games) == 58 * len(results)
    for _, answer, count, *guesses in games:
        assert guesses[int(count) - 1] == answer and not any(guesses[int(count) :])


def test_evaluate_plays_a_sample_of_targets(sussed, tmp_path):
    (tmp_path / "targets.txt").write_text("catch\nhatch\nlatch\nzzzzz\n", encoding="utf-8")
    options = ("--strategy=mine:first", "--opener=watch", "--targets=targets.txt", "--sample=2", "--seed=3")
    found = sussed("evaluate", "--words=atch.txt", *options, "--json").json
    assert has(found, strategy="mine:first", games=2, unknown=["zzzzz"])
    assert found["total"] in (3 + 4, 3 + 5, 4 + 5) and found["standard_error"] > 0


def test_table(sussed):
    options = ("table", "batch", "--words=atch.txt", "--strategy=mine:first")
    found = sussed(*options, "--json").json
    [row] = [row for row in found["rows"] if row["colours"] != "ggggg"]
    assert found["opener"] == "batch" and has(row, colours="bgggg", guess="catch", candidates=6)
    assert ["bgggg", "catch"] in [line.split("\t")[:2] for line in sussed(*options, "--tsv").stdout.splitlines()]


def test_the_bot_beats_the_adversary(sussed):
    found = sussed("play", "--words=atch.txt", "--bot", "--adversary", "--opener=watch", "--json").json
    assert [row["remaining"] for row in found["rows"]] == [6, 5, 4, 3, 2, 1, 1]
    assert has(found["rows"][0], guess="watch", colours="bgggg")
    assert has(found, answer=found["rows"][-1]["guess"], won=True) and "proven" in found


def test_play(sussed):
    options = ("--boards=2", "--answer=birch,agony", "--seed=1", "--strategy=mine:first")
    shown = sussed("play", *SMALL, *options, stdin="hint\nhint\nhint\natone\nbirch\nagony\nunread\n").stdout
    assert "aback" in replies(shown, "hint")[2]
    assert "> agony\n" in shown and "unread" not in shown


def test_the_assistant(sussed, tmp_path, state):
    """A strategy of our own notes each position that the assistant reaches."""
    lines = [
        "help",
        *("1", "undo"),  # takes back aback, which waits for its colours
        *("2", "refused"),  # agony
        "refused anger",
        "list",
        *("atone", "bbbbq", "bbbbb"),  # a typo asks again
        "why chase",
        "edit 1 ybbbb",
        "edit 1 aback bbgyb",
        "1 bbbbb",
        "undo",
        "birch ybbyy",  # mistyped: no word fits
        "a",
        "quit",
    ]
    shown = sussed(*SMALL, "--strategy=mine:record", stdin="\n".join(lines) + "\n").stdout
    seen = list(dict.fromkeys((tmp_path / "seen.txt").read_text(encoding="utf-8").splitlines()))
    assert seen[:4] == ["", "atone:bbbbb", "atone:ybbbb", "aback:bbgyb"]
    assert len(seen) == 5 and "birch:" in seen[4]  # repaired, so that some word fits
    assert "undo" in replies(shown, "help")[0] and "chase" in replies(shown, "why chase")[0]
    listed = set(replies(shown, "list")[0].split())
    assert {"aback", "women", "yodle"} <= listed and not {"agony", "anger"} & listed
    [path] = state.glob("*game*.json")
    assert has(json.loads(path.read_bytes()), format="sussed-game", version=1)


def test_the_assistant_gives_only_hints(sussed, state):
    typed = f"atone {score('atone', 'agony')}\nhint\nhint\nhint\nagony ggggg\nunread\n"
    options = ("--hints", "--refused=aback", "--forget-refused", "--strategy=mine:first")
    shown = sussed(*SMALL, *options, stdin=typed).stdout
    assert ["agony" in reply for reply in replies(shown, "hint")] == [False, False, True]
    assert "agony" not in shown.partition("> hint\n")[0] and "unread" not in shown


def test_the_window_takes_its_options(sussed):
    options = ("--words=atch.txt", "--seed=1", "--strategy=minimax", "--answer=zzzzz")
    assert "zzzzz" in sussed("window", *options, status=2, SDL_VIDEODRIVER="dummy").stderr


def test_bad_input_gives_status_two(sussed):
    result = sussed("solve", *SMALL, "--scheduler=nonsense://127.0.0.1:1", "--json", status=2)
    assert "nonsense://127.0.0.1:1" in result.stderr and not result.stdout


def test_kernels_go_under_the_cache_folder_given(sussed, tmp_path):
    sussed("suggest", "--words=atch.txt", "--strategy=minimax", NUMBA_CACHE_DIR=str(tmp_path / "kernels"))
    assert any(path.is_file() and path.stat().st_size for path in (tmp_path / "kernels").rglob("*"))


def test_the_installed_script_gives_status_130_after_ctrl_c(tmp_path):
    command = [Path(sys.executable).with_name("sussed"), "suggest", "--words=atch.txt", "--strategy=mine:interrupt"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 130
