"""This checkout beside another install of sussed: python benchmarks/release.py PYTHON [--repeats N] [--only TEXT]

PYTHON is the other install's interpreter. For `suggest` the two take turns, and the least CPU time of each counts.
A search is timed inside its process, on one thread, so a quicker start hides no slower search. The two searches share
one core at the same time, so that a noisy machine slows both alike, and the median pair counts. It needs Linux.

The cases named "long" take a quarter of an hour together. They run only if --only asks for them.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import keep_to_one_core, report, timed

SUGGEST = ["-m", "sussed", "suggest", "crane:bbybg"]
SECONDS_TO_READ = 15
FIVE_OPENERS = "[solve(Position(original, mode={!r}), opener=word, threads=1).total for word in five]"
SEARCHES = {
    "five openers": FIVE_OPENERS.format("normal"),
    "five openers, hard": FIVE_OPENERS.format("hard"),
    "en, hard, from tarse": "solve(Position(today, mode='hard'), opener='tarse', threads=1).total",
    "en, hard, from adieu: no tree": "solve(Position(today, mode='hard'), opener='adieu', threads=1).total",
    "all openers": "solve(Position(original), threads=1).total",
    "all openers of a third, strict": "solve(Position(third, mode='strict'), threads=1).total",
    "worst, of a third": "solve(Position(third), objective='worst', threads=1).total",
    "within:3": "solve(Position(original), objective='within:3', threads=1).wins",
    "within:4, hard, from salet": "solve(hard, objective='within:4', opener='salet', threads=1).wins",
    "a row's optimum, 100 times": "sum(solve(after(word), threads=1).total for word in original.answers[::23][:100])",
    "long: en": "solve(Position(today), threads=1).total",
    "long: hard en": "solve(Position(today, mode='hard'), threads=1).total",
    "long: primes": "solve(Position(listed('primes')), threads=1).total",
    "long: equations": "solve(Position(listed('equations')), threads=1).total",
}
PROGRAM = """
import json, subprocess, sys, time
from sussed import Lexicon, Position, score, solve
words = lambda lang: subprocess.check_output([sys.argv[1], "-I", "-m", "sussed", "words", "--json", "--lang", lang])
listed = lambda lang: Lexicon(json.loads(words(lang))["answers"])  # the other install may not have the list
original, today = Lexicon.load("en-original"), Lexicon.load("en")
third, five = Lexicon(original.answers[::3], original.guesses), ["salet", "reast", "crate", "trace", "crane"]
hard = Position(original, mode="hard")
after = lambda answer: Position(original).after("soare", score("soare", answer))
for objective in ("mean", "within:3"):  # load the kernels
    solve(Position(Lexicon(original.answers[::9])), objective=objective, opener="aback", threads=1)
started = time.process_time()
result = {}
print(time.process_time() - started, result)
"""


def suggestion(pythons, repeats):
    rounds = [[timed(python, *SUGGEST) for python in pythons] for _ in range(1 + 3 * repeats)]
    theirs, ours = (min(runs, key=lambda run: run.cpu) for runs in zip(*rounds, strict=True))
    report("suggest crane:bbybg, the other", theirs)
    report("suggest crane:bbybg, ours", f"{ours}, {ours.cpu / theirs.cpu:.2f} of the other's")


def first_runs(pythons):
    """With no compiled code. Ours goes last, as it leaves a process compiling for a moment."""
    for command in (SUGGEST, ["-m", "sussed", "solve", "--lang", "en-original", "--opener", "salet"]):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
            theirs, ours = (timed(python, *command, NUMBA_CACHE_DIR=empty).wall for python in pythons)
            time.sleep(SECONDS_TO_READ / 2)
        report(f"the first {command[2]}", f"{theirs:6.2f} s, ours {ours:6.2f} s: {ours / theirs:.2f}")
    report(f"the first assistant, a row after {SECONDS_TO_READ} s", f"{first_row_seconds():6.2f} s")


def first_row_seconds():
    """From typing the row to the advice, for a row that needs the exact search too."""
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"NUMBA_CACHE_DIR": empty, "SUSSED_STATE_DIR": empty, "PYTHONUNBUFFERED": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([sys.executable, "-m", "sussed"], env=environment, encoding="utf-8", **pipes) as process:
            time.sleep(SECONDS_TO_READ)
            started = time.perf_counter()
            output, _ = process.communicate("slate:gbgbg\n")
            assert "Guess 2" in output, output
            return time.perf_counter() - started


def search_on_one_core(python, label):
    """Its CPU seconds, its result and its peak memory."""
    keep_to_one_core()
    run = timed(python, "-c", PROGRAM.format(SEARCHES[label]), sys.executable)
    seconds, result = run.output.split(maxsplit=1)
    return float(seconds), result.strip(), run.megabytes


def search(label, pythons, repeats):
    pairs = []
    for _ in range(repeats):
        with ThreadPoolExecutor(2) as pool:
            (theirs, their_result, _), (ours, our_result, peak) = pool.map(search_on_one_core, pythons, [label] * 2)
        if our_result != their_result:
            raise SystemExit(f"{label}: the results differ: {their_result} and {our_result}")
        pairs.append((ours / theirs, theirs, ours))
    ratio, theirs, ours = sorted(pairs)[repeats // 2]
    report(label, f"{theirs:6.2f} s, ours {ours:6.2f} s: {ratio:.2f}, {peak:.0f} MB, result {our_result}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", default="", help="the cases whose names hold this text")
    options = parser.parse_args()
    both = [options.python.absolute(), sys.executable]
    if options.only in "suggest":
        suggestion(both, options.repeats)
    if options.only in "first runs":
        first_runs(both)
    for name in SEARCHES:
        if options.only in name and (options.only or not name.startswith("long")):
            search(name, both, options.repeats)
