"""Every tree, proof and checkpoint that the release at 82159eb wrote still opens whole. v2/make.py made them."""

import functools
import json
import shutil
import threading
from pathlib import Path

import pytest

from sussed import Lexicon, Position, check, evaluate, openers, solve

V2 = Path(__file__).parent / "v2"
SEARCHES = json.loads((V2 / "searches.json").read_text(encoding="utf-8"))
TREES = [(name, file) for name, made in SEARCHES.items() for file in made["files"] if file.startswith("tree")]
PROOFS = [name for name, made in SEARCHES.items() if "proof.txt" in made["files"]]
CHECKPOINTS = [(name, "checkpoint.json") for name in SEARCHES]
CHECKPOINTS += [(name, "stopped.json") for name, made in SEARCHES.items() if "stopped" in made]


def lists_of(name):
    return {key: V2 / value if "/" in str(value) else value for key, value in SEARCHES[name]["lists"].items()}


load_once = functools.cache(Lexicon.load)


def position_of(name):
    position = Position(load_once(**lists_of(name)), **SEARCHES[name]["options"])
    for guess, colours in SEARCHES[name]["rows"]:
        position = position.after(guess, colours)
    return position


def arguments_of(name):
    options = lists_of(name) | SEARCHES[name]["options"]
    if (mode := options.pop("mode", "normal")) != "normal":
        options[mode] = True
    flags = [f"--{key}" if value is True else f"--{key}={value}" for key, value in options.items()]
    return [*flags, *map(":".join, SEARCHES[name]["rows"])]


def search(name, position, **options):
    call = openers if SEARCHES[name]["call"] == "openers" else solve
    return call(position, threads=1, **SEARCHES[name]["question"], **options)


def without_searching(name, position, checkpoint):
    """A search that is stopped before it begins can show only what its checkpoint holds."""
    stop = threading.Event()
    stop.set()
    return search(name, position, checkpoint=checkpoint, stop=stop)


def totals_of(name, found):
    return [each.total for each in (found.openers if SEARCHES[name]["call"] == "openers" else found.top)]


def is_weighted(name):
    return SEARCHES[name]["question"].get("objective") == "weighted"


def has_other_weights(name, position):
    """Bundled weights may improve. A weighted checkpoint then keeps only its tree, and proves again."""
    if not is_weighted(name) or "words" in SEARCHES[name]["lists"]:
        return False
    return search(name, position).mean != pytest.approx(SEARCHES[name]["optimum"]["weighted_mean"])


@pytest.mark.parametrize(("name", "file"), TREES)
def test_a_tree_is_valid(name, file):
    made, verdict = SEARCHES[name], check(position_of(name), V2 / name / file)
    assert (verdict.valid, verdict.total, verdict.worst) == (True, made["optimum"]["total"], made["optimum"]["worst"])
    assert len(list(verdict.tree.games())) == made["games"]


@pytest.mark.parametrize("name", [name for name in SEARCHES if name.startswith("own-weighted/weighted")])
def test_a_weighted_tree_has_its_mean(name):
    verdict = check(position_of(name), V2 / name / "tree.json")
    mean = evaluate(verdict.position, verdict.tree).weighted_mean
    assert mean == pytest.approx(SEARCHES[name]["optimum"]["weighted_mean"], abs=0.01)  # the search rounds weights


@pytest.mark.slow
@pytest.mark.parametrize("name", PROOFS)
def test_a_proof_holds(name):
    total, verdict = SEARCHES[name]["optimum"]["total"], check(position_of(name), V2 / name / "proof.txt")
    assert (verdict.valid, verdict.total) == (True, total), verdict
    assert verdict.no_tree if total is None else verdict.optimal
    if opener := SEARCHES[name]["question"].get("opener"):
        assert verdict.position.lexicon.tiles(verdict.opener) == verdict.position.lexicon.tiles(opener)


@pytest.mark.parametrize(("name", "file"), CHECKPOINTS)
def test_a_checkpoint_keeps_its_work_and_resumes_to_the_optimum(tmp_path, name, file):
    position, copy = position_of(name), shutil.copy(V2 / name / file, tmp_path)
    optimum = SEARCHES[name]["optimum"]
    held = SEARCHES[name]["stopped"] if file == "stopped.json" else optimum

    kept = without_searching(name, position, copy)
    resumed = search(name, position, checkpoint=copy)  # from the file as today's code wrote it again
    assert resumed.proven
    if name == "en/familiar":  # the familiar words have changed, so it keeps a copy of the file and proves again
        assert (tmp_path / f"{file}.v2").read_bytes() == (V2 / name / file).read_bytes()
        assert resumed.total == search(name, position).total
        return
    if has_other_weights(name, position):
        assert resumed.mean == pytest.approx(search(name, resumed.position).mean)
        return

    if name.endswith("worst"):  # it goes through its limits again, and so is not proven at once
        assert kept.worst == resumed.worst == optimum["worst"]
    elif held["proven"]:
        assert kept.proven
    if is_weighted(name):
        assert kept.mean <= held["weighted_mean"] + 1e-9
        assert kept.lower_bound >= held["lower_bound"] - 1e-9
        assert resumed.mean == pytest.approx(optimum["weighted_mean"])
    else:
        assert len(totals_of(name, kept)) >= len(held["totals"])
        assert all(now <= then for now, then in zip(totals_of(name, kept), held["totals"], strict=False))
        assert totals_of(name, resumed) == optimum["totals"]
    if optimum.get("wins"):
        assert resumed.wins == optimum["wins"]
    if optimum.get("total"):
        assert check(position, resumed.tree).total == resumed.total


def test_files_of_a_search_begun_in_the_first_release_stay_on_its_lists(tmp_path):
    name = "ru/first-edition"
    position, copy = position_of(name), shutil.copy(V2 / name / "checkpoint.json", tmp_path)
    assert solve(position, checkpoint=copy).edition == "0.1.0"
    assert check(position, V2 / name / "tree.json").edition == "0.1.0"


@pytest.mark.parametrize(
    ("name", "file"), [("lone-fi/hard", "tree.json"), ("own-ko/mean", "tree.json"), ("own-rules/mean", "tree.txt")]
)
def test_the_command_checks_a_file(sussed, name, file):
    verdict = sussed("check", V2 / name / file, *arguments_of(name), "--json").json
    assert (verdict["valid"], verdict["total"]) == (True, SEARCHES[name]["optimum"]["total"])


@pytest.mark.parametrize(("name", "file"), [("th/mean", "tree.json"), ("en/known", "tree.json")])
def test_a_file_for_bundled_lists_names_its_own_game(sussed, name, file):
    verdict = sussed("check", V2 / name / file, "--json").json
    assert (verdict["valid"], verdict["total"]) == (True, SEARCHES[name]["optimum"]["total"])


def test_solve_resumes_a_dated_weighted_checkpoint(sussed, tmp_path):
    name = "own-weighted/weighted-date"
    copy = shutil.copy(V2 / name / "stopped.json", tmp_path)
    found = sussed("solve", *arguments_of(name), "--objective=weighted", "--checkpoint", copy, "--json").json
    assert found["proven"]
    assert found["mean"] == pytest.approx(SEARCHES[name]["optimum"]["weighted_mean"])


def test_openers_resumes_a_checkpoint_of_a_lone_list(sussed, tmp_path):
    name = "lone-fi/openers"
    copy = shutil.copy(V2 / name / "stopped.json", tmp_path)
    found = sussed("openers", *arguments_of(name), "--top=12", "--checkpoint", copy, "--json").json
    assert found["proven"]
    assert [each["total"] for each in found["openers"]] == SEARCHES[name]["optimum"]["totals"]
