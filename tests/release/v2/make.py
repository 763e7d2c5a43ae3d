"""Write the files of this folder with the release at commit 82159eb: `PYTHON_OF_THAT_RELEASE make.py`.

They stand for what users hold on disk, so never make them again with a later release. The files in lists/ are the
input: everyday words, written for these tests. make_browser.py writes browser/.
"""

import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import sussed

GAMES = {
    **{code: {"lang": code} for code in ("en", "en-original", "fr", "it", "th", "ru", "el", "tr", "ko", "hu")},
    "own-english": {"words": "lists/english.csv"},
    "own-weighted": {"words": "lists/english.csv", "weights": True},
    "own-ko": {"lang": "ko", "words": "lists/korean.txt"},
    "own-hu": {"lang": "hu", "words": "lists/hungarian.txt"},
    "own-el": {"lang": "el", "words": "lists/greek.txt"},
    "own-rules": {"lang": "lists/czech.toml"},
    "own-answers-ru": {"lang": "ru", "answers": "lists/russian.txt"},
    "lone-fi": {"lang": "fi", "answers": "lists/finnish.txt"},
    "lone-ko": {"lang": "ko", "answers": "lists/korean.txt"},
    "lone-hu": {"lang": "hu", "answers": "lists/hungarian.txt"},
    "lone-sv": {"lang": "sv", "guesses": "lists/swedish.txt"},
}
DAY = "2026-02-01"
WEIGHTED = {"objective": "weighted"}
FIRST_RELEASE = Path("../v1")
TREES = ("tree.json", "tree.csv", "tree.txt")


def colours(game, guess, secret):
    return sussed.score(guess, secret, lang=GAMES[game].get("lang"))


def position_of(game, options, rows):
    position = sussed.Position(sussed.Lexicon.load(**GAMES[game]), **options)
    for row in rows:
        position = position.after(*row)
    return position


def rows_that_leave(game, count):
    """No row for a short list, and else one that leaves about so many answers."""
    start, chance = position_of(game, {}, []), random.Random(1)
    while len(start.candidates) > 100:
        guess, secret = chance.sample(start.candidates, 2)
        row = guess, colours(game, guess, secret)
        if count <= len(start.after(*row).candidates) <= count * 1.2:
            return [row]
    return []


def figures(found):
    """What a search has to show."""
    if isinstance(found, sussed.Solution):
        names = "proven", "total", "worst", "wins", "weighted_mean", "lower_bound"
        return {name: getattr(found, name) for name in names} | {"totals": [each.total for each in found.top]}
    return {"proven": found.proven, "totals": [each.total for each in found.openers]}


def stopped_run(search, position, question, path, reports):
    """Stop as Ctrl-C does, after so many reports of progress."""
    stop, count = threading.Event(), itertools.count(1)
    if not reports:
        stop.set()

    def watch(_):
        if next(count) >= reports:
            stop.set()

    return search(position, checkpoint=path, stop=stop, progress=watch, threads=1, **question)


def write_stopped(search, position, question, path):
    """As late as possible, so that it holds more than a new search has at once. Returns what it holds."""
    latest = None
    for reports in itertools.count():
        path.unlink(missing_ok=True)
        if stopped_run(search, position, question, path, reports).proven:
            break
        content = path.read_bytes()
        held = figures(stopped_run(search, position, question, path, 0))
        if not held["proven"]:
            latest = content, held
    assert latest, f"{path} cannot be stopped part-way"
    path.write_bytes(latest[0])
    assert latest[1] != figures(stopped_run(search, position, question, None, 0)), f"{path} holds no work"
    return latest[1]


def write_search(game, name, rows, options=None, question=None, *, call="solve", files=("tree.json",), stopped=False):
    """One question's finished checkpoint and `files`, and perhaps a checkpoint that was stopped part-way."""
    folder, options, question = Path(game, name), options or {}, question or {}
    folder.mkdir(parents=True, exist_ok=True)
    position, search = position_of(game, options, rows), getattr(sussed, call)
    proof = {"proof": folder / "proof.txt"} if "proof.txt" in files else {}
    found = search(position, checkpoint=folder / "checkpoint.json", threads=1, **question, **proof)
    assert found.proven
    for file in set(files) & set(TREES):
        found.save(folder / file)
    made = {"lists": GAMES[game], "options": options, "rows": rows, "call": call, "question": question, "files": files}
    made |= {"games": found.games, "optimum": figures(found)}
    if stopped:
        made["stopped"] = write_stopped(search, position, question, folder / "stopped.json")
    return folder.as_posix(), made


def write_searches():
    proved = "tree.json", "proof.txt"
    for game in GAMES:
        yield write_search(game, "mean", rows_that_leave(game, 15), files=(*TREES, "proof.txt"))
    for game in ("en-original", "own-english", "own-ko", "own-hu", "lone-fi"):
        rows = rows_that_leave(game, 15)
        yield write_search(game, "hard", rows, {"mode": "hard"}, files=proved)
        yield write_search(game, "top", rows, question={"top": 12}, files=(), stopped=True)
        yield write_search(game, "openers", rows, question={"top": 12}, call="openers", files=(), stopped=True)
    for game in ("fr", "own-english", "own-ko", "own-hu", "lone-fi"):
        rows = rows_that_leave(game, 15)
        words = position_of(game, {}, rows).candidates[:3]
        yield write_search(game, "opener", rows, question={"opener": words[0]}, files=proved)
        yield write_search(game, "named", rows, question={"words": words}, call="openers", files=())

    game = "own-english"
    yield write_search(game, "worst", [], question={"objective": "worst"})
    yield write_search(game, "within", [], question={"objective": "within:3"}, files=())
    yield write_search(game, "two-openers", [], question={"opener": "catch,mound"})
    yield write_search(game, "strict", [], {"mode": "strict", "turns": 0}, files=proved)
    yield write_search(game, "no-tree", [], {"mode": "hard", "turns": 3}, files=("proof.txt",))
    yield write_search("en", "known", [], {"pattern": ".a..e", "with_": "s", "without": "u"}, files=proved)
    yield write_search("en", "familiar", rows_that_leave("en", 15), {"vocabulary": "familiar"})

    for game in ("en", "own-weighted"):
        rows = rows_that_leave(game, 50)
        dated = {"date": DAY, "mode": "hard" if game == "en" else "normal"}  # else it holds 10,000 openers' bounds
        yield write_search(game, "weighted", rows, {}, WEIGHTED, files=TREES, stopped=True)
        yield write_search(game, "weighted-date", rows, dated, WEIGHTED, files=TREES, stopped=True)
        rows = rows_that_leave(game, 15)
        past = position_of(game, {}, rows).candidates[:4]
        yield write_search(game, "weighted-past", rows, dated | {"past": past}, WEIGHTED)
        yield write_search(game, "mean-date", rows, {"date": DAY}, files=proved)  # `weighted` has no proofs
    for game in ("fr", "ko"):
        yield write_search(game, "weighted", rows_that_leave(game, 15), {}, WEIGHTED)

    # A search that was begun in 0.1.0 keeps that edition's fingerprint, in this release's formats.
    Path("ru/first-edition").mkdir()
    shutil.copy(FIRST_RELEASE / "ru/checkpoint-mean.json", "ru/first-edition/checkpoint.json")
    rows = json.loads((FIRST_RELEASE / "manifest.json").read_bytes())["ru"]["rows"]
    yield write_search("ru", "first-edition", rows, files=proved)


def assistant(folder, game, *flags):
    lists = [f"--{name}" if value is True else f"--{name}={value}" for name, value in GAMES[game].items()]
    environment = {**os.environ, "SUSSED_STATE_DIR": str(folder), "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-m", "sussed", *flags, *lists], env=environment, **pipes)


def type_in(process, *lines):
    process.communicate("\n".join([*lines, "quit\n"]))
    assert process.returncode == 0


def typed(game, guesses, *secrets):
    return [f"{guess}:{','.join(colours(game, guess, secret) for secret in secrets)}" for guess in guesses]


def write_state(game):
    """Win a game, refuse two words, make a choice, and leave games unfinished. Words that may be respelled go first."""
    folder, lexicon = Path(game, "state"), sussed.Lexicon.load(**GAMES[game])
    words = random.Random(1).sample(lexicon.answers, 15)
    if game.endswith("-hu"):
        words = ["aszszony", "hoszszú", "viszsza", "könynyű", "dinynye", "hatytyú", "meszsze"]
    refused, guess, (secret, other_secret), won_by = [words[0], words[6]], words[1], words[2:4], words[4:6]
    mode = "hard" if game in ("en-original", "tr", "own-hu", "lone-fi") else "normal"
    flags = ["--hard"] if mode == "hard" else []
    won, rows = typed(game, won_by, won_by[-1]), typed(game, [guess], secret)
    refusals, choice = [f"refused {word}" for word in refused], "date today" if game == "en" else "date off"
    assert mode == "normal" or not rows[0].endswith(":bbbbb"), "no clue would show the mode"
    type_in(assistant(folder, game, *flags), *won, "new", *refusals, choice, *rows)
    saved = [{"mode": mode, "rows": rows, "secrets": [secret]}]
    if game in ("en", "own-ko", "own-hu", "lone-fi"):
        rows = typed(game, [guess, won_by[0]], secret, other_secret)
        type_in(assistant(folder, game, "--boards=2"), *rows)
        saved.append({"mode": "normal", "rows": rows, "secrets": [secret, other_secret]})
    return {"lists": GAMES[game], "refused": refused, "saved": saved, "won": won, "mode": mode}


def write_rarer_state():
    """test_stored_state_v2.py repeats the rows."""
    game = "en"
    type_in(assistant("en/state-says-no", game), "no")
    type_in(assistant("en/state-says-yes", game), "yes")

    game = "own-english"
    known = assistant(f"{game}/state-known", game, "--pattern=.a...", "--with=t", "--without=w", "--turns=9")
    type_in(known, *typed(game, ["lemon"], "catch"))
    lost = assistant(f"{game}/state-lost", game, "--turns=2")
    type_in(lost, *typed(game, ["batch", "hatch"], "catch"))

    first = assistant(f"{game}/state-two-at-once", game)
    first.stdout.readline()  # by its greeting, it has looked for a saved game
    type_in(assistant(f"{game}/state-two-at-once", game), *typed(game, ["lemon"], "catch"))
    type_in(first, *typed(game, ["sugar"], "catch"))

    folder = "en-original/state-history"
    type_in(assistant(folder, "en-original", "play", "--answer=catch"), "crane", "catch")
    type_in(assistant(folder, "en-original", "--turns=1"), "crane:bbybg")
    type_in(assistant(folder, "en-original", "--boards=2"), "crane:ggggg,gbybb", "catch:,ggggg")

    shutil.copytree(FIRST_RELEASE / "ru/state", "ru/state-first-edition")
    secret = json.loads((FIRST_RELEASE / "manifest.json").read_bytes())["ru"]["saved"][0]["secrets"][0]
    type_in(assistant("ru/state-first-edition", "ru"), "resume", *typed("ru", ["книга"], secret))


def write_manifest(name, entries):
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in entries.items())
    Path(name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=Path(sussed.__file__).parent, text=True)
    assert commit.startswith("82159eb"), "this is another release"
    os.chdir(Path(__file__).parent)
    for game in GAMES:
        shutil.rmtree(game, ignore_errors=True)
    write_manifest("searches.json", dict(write_searches()))
    write_manifest("state.json", {game: write_state(game) for game in GAMES})
    write_rarer_state()
    for lock in Path().rglob("lock"):
        lock.unlink()
