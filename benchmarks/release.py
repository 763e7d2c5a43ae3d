"""This checkout beside another install of sussed: python benchmarks/release.py PYTHON [--repeats N] [--only TEXT]

PYTHON is the other install's interpreter. The two take turns, and each figure is the least CPU time of its runs, as
noise only ever adds. A search is timed inside its process, on one thread, so a quicker start hides no slower search.
"""

import argparse
import sys
from pathlib import Path

from harness import report, timed

SUGGEST = ["-m", "sussed", "suggest", "crane:bbybg"]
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
}
PROGRAM = """
import time
from sussed import Lexicon, Position, score, solve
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


def in_turns(pythons, arguments, repeats):
    """Each interpreter's runs."""
    rounds = [[timed(python, *arguments) for python in pythons] for _ in range(repeats)]
    return zip(*rounds, strict=True)


def suggestion(pythons, repeats):
    theirs, ours = (min(runs, key=lambda run: run.cpu) for runs in in_turns(pythons, SUGGEST, 1 + 3 * repeats))
    report("suggest crane:bbybg, the other", theirs)
    report("suggest crane:bbybg, ours", f"{ours}, {ours.cpu / theirs.cpu:.2f} of the other's")


def search(label, pythons, repeats):
    outputs = [
        [run.output.split(maxsplit=1) for run in runs]
        for runs in in_turns(pythons, ["-c", PROGRAM.format(SEARCHES[label])], repeats)
    ]
    if len({result for runs in outputs for _, result in runs}) > 1:
        raise SystemExit(f"{label}: the results differ: {outputs}")
    theirs, ours = (min(float(seconds) for seconds, _ in runs) for runs in outputs)
    report(label, f"{theirs:6.2f} s, ours {ours:6.2f} s: {ours / theirs:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", default="", help="the cases whose names hold this text")
    options = parser.parse_args()
    both = [options.python.absolute(), sys.executable]
    if options.only in "suggest":
        suggestion(both, options.repeats)
    for name in SEARCHES:
        if options.only in name:
            search(name, both, options.repeats)
