"""Every file that release 0.1.0 wrote still opens whole. v1/make.py made them."""

import json
import shutil
import threading
from pathlib import Path

import pytest

from sussed import Lexicon, Position, check, solve

V1 = Path(__file__).parent / "v1"
GAMES = json.loads((V1 / "manifest.json").read_text(encoding="utf-8"))
CHECKPOINTS = [(name, file) for name, game in GAMES.items() for file in game["checkpoints"]]

# Whether σ and ς are one tile under the neutral rules is left open, and with it the optimum of these games.
NEUTRAL_GREEK = {"own-greek-capitals", "own-greek-lower"}

SPY = """
import json

def record(position):
    rows = [[row.guess, row.colours] for row in position.rows]
    seen = {"rows": rows, "remaining": position.remaining, "legal": len(position.legal), "left": position.turns_left}
    with open("seen.jsonl", "a", encoding="utf-8") as file:
        print(json.dumps(seen, ensure_ascii=False), file=file)
    return position.remaining[0]
"""


def lists_of(name):
    return {key: V1 / value if "/" in value else value for key, value in GAMES[name]["lists"].items()}


def flags_of(name):
    return [f"--{key}={value}" for key, value in lists_of(name).items()]


def position_of(name, **rules):
    position = Position(Lexicon.load(**lists_of(name)), **rules or {"mode": GAMES[name]["mode"]})
    for guess, colours in GAMES[name]["rows"]:
        position = position.after(guess, colours)
    return position


@pytest.mark.parametrize("name", GAMES)
def test_a_tree_is_valid_in_each_form(name):
    game, position = GAMES[name], position_of(name)
    for file in ("tree.json", "tree.csv", "tree.txt"):
        verdict = check(position, V1 / name / file)
        assert (verdict.valid, verdict.total, verdict.worst) == (True, game["total"], game["worst"]), (file, verdict)
        assert len(list(verdict.tree.games())) == game["games"]
        assert not verdict.optimal


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game["proof"]])
def test_a_proof_holds(name):
    verdict = check(position_of(name), V1 / name / "proof.txt")
    assert (verdict.valid, verdict.total, verdict.worst) == (True, GAMES[name]["total"], GAMES[name]["worst"]), verdict
    assert verdict.optimal or name in NEUTRAL_GREEK


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("de-hard", "tree.json"),
        ("he", "tree.txt"),
        ("own-digraph", "tree.csv"),
        ("own-greek-capitals", "tree.json"),
        ("own-greek-capitals", "tree.csv"),
    ],
)
def test_the_command_checks_a_tree(sussed, name, file):
    game = GAMES[name]
    options = [*flags_of(name), *map(":".join, game["rows"])]
    if file == "tree.json" and "words" not in game["lists"]:
        options = []  # it names its game, mode and rows
    verdict = sussed("check", V1 / name / file, *options, "--json").json
    assert (verdict["valid"], verdict["total"], verdict["worst"]) == (True, game["total"], game["worst"])


@pytest.mark.parametrize(("name", "file"), CHECKPOINTS)
def test_a_checkpoint_resumes_to_the_optimum(tmp_path, name, file):
    made = GAMES[name]["checkpoints"][file]
    position, copy = position_of(name, **made["rules"]), shutil.copy(V1 / name / file, tmp_path)
    resumed = solve(position, checkpoint=copy, **made["question"])
    fresh = solve(resumed.position, **made["question"])  # on the checkpoint's own edition of the lists

    # Trees of equal total may differ in their longest game, unless that is the objective.
    exact = ["total", "wins", *["worst"] * (made["question"].get("objective") == "worst")]
    assert resumed.proven
    assert [each.total for each in resumed.top] == [each.total for each in fresh.top]
    for key in exact:
        assert getattr(resumed, key) == getattr(fresh, key)
        assert getattr(resumed, key) == made["optimum"][key] or name in NEUTRAL_GREEK
    if resumed.wins:
        assert set(resumed.openers) == set(fresh.openers)
    if resumed.total:
        assert check(position, resumed.tree).total == resumed.total


def test_a_finished_checkpoint_of_bundled_english_leaves_no_work(tmp_path):
    stop = threading.Event()
    stop.set()
    copy = shutil.copy(V1 / "en-original" / "checkpoint-mean.json", tmp_path)
    resumed = solve(position_of("en-original"), checkpoint=copy, stop=stop)
    assert (resumed.proven, resumed.total) == (True, GAMES["en-original"]["total"])


def test_the_command_resumes_a_checkpoint(sussed, tmp_path):
    copy = shutil.copy(V1 / "own-english" / "checkpoint-hard.json", tmp_path)
    found = sussed("solve", *flags_of("own-english"), "--hard", "--turns=5", "--checkpoint", copy, "--json").json
    made = GAMES["own-english"]["checkpoints"]["checkpoint-hard.json"]
    assert (found["proven"], found["total"]) == (True, made["optimum"]["total"])


@pytest.mark.parametrize("boards", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_resumes_without_the_refused_words(sussed, state, tmp_path, name, boards):
    """A strategy of our own shows which positions the assistant reaches."""

    def spelled(text):
        return text.replace("ς", "σ") if name in (*NEUTRAL_GREEK, "el") else text

    shutil.copytree(V1 / name / "state", state)
    (tmp_path / "spy.py").write_text(SPY, encoding="utf-8")
    shown = sussed(*flags_of(name), "--boards", boards, "--strategy=spy:record", stdin="resume\nquit\n").stdout
    seen = spelled((tmp_path / "seen.jsonl").read_text(encoding="utf-8")).splitlines()
    first, last = json.loads(seen[0]), json.loads(seen[-1])
    saved = GAMES[name]["saved"][boards - 1]
    rows = [(spelled(guess), colours) for guess, colours in saved["rows"]]

    offer = spelled(shown).rpartition("resume\n")[0]
    assert all(f"{guess}:{','.join(colours)}" in offer for guess, colours in rows)

    by_board = [[[guess, colours[board]] for guess, colours in rows] for board in range(boards)]
    assert last["rows"] in by_board
    listed = set(map(spelled, Lexicon.load(**lists_of(name)).guesses))
    secret = spelled(saved["secrets"][by_board.index(last["rows"])])
    assert secret in last["remaining"] or secret not in listed  # a withdrawn one is offered once no other word fits
    assert last["left"] == 5 + boards - len(rows)
    assert (last["legal"] < first["legal"]) == (saved["mode"] == "hard")

    assert listed - set(first["remaining"]) == listed & set(map(spelled, GAMES[name]["refused"]))


def test_a_rules_file_gives_the_same_tiles():
    lexicon = Lexicon.load(V1 / "lists" / "digraph.toml")
    assert (lexicon.length, len(lexicon.answers), len(lexicon.skipped)) == (5, 60, 0)
    assert tuple(lexicon.tiles("ΟΥΡΆΝΊ")) == ("ου", "ρ", "α", "ν", "ι")
    assert Position(lexicon).after("ΛΟΥΣΟΣ", "bbbbb").rows[0].guess == "λουσος"
