"""Five fixed openers proved, beside a peer if one is given: python benchmarks/proofs.py --peer PATH

The peer is an executable that takes the options of alex1770/wordle.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from harness import report, sussed, timed

OPENERS = ["salet", "reast", "crate", "trace", "crane"]
IN_ONE_PROCESS = """
import sys
from sussed import Lexicon, Position, solve
position = Position(Lexicon.load("en-original"), mode=sys.argv[1])
print([solve(position, opener=opener, threads=1).total for opener in sys.argv[2:]])
"""


def peer_runs(peer, mode):
    lists = sussed("words", "--lang", "en-original", "--json").json
    with tempfile.TemporaryDirectory() as folder:
        answers, guesses = Path(folder, "answers"), Path(folder, "guesses")
        for path in (answers, guesses):
            path.write_text("\n".join(lists[path.name]) + "\n", encoding="utf-8")
        flags = ["-H"] if mode == "hard" else []
        return [timed(peer.resolve(), "-a", guesses, "-h", answers, "-w", opener, *flags) for opener in OPENERS]


def compare(peer, mode):
    flags = ["--lang", "en-original", "--json", *(["--hard"] if mode == "hard" else [])]
    runs = [sussed("solve", "--opener", opener, *flags) for opener in OPENERS]
    ours = {"five commands": sum(run.cpu for run in runs)}
    ours["one process, one thread"] = timed(sys.executable, "-c", IN_ONE_PROCESS, mode, *OPENERS).cpu
    report(f"{mode}: totals", [run.json["total"] for run in runs])
    theirs = None
    if peer:
        runs = peer_runs(peer, mode)
        theirs = sum(run.cpu for run in runs)
        report(f"{mode}: peer's totals", [int(re.search(r"guess score = (\d+)", run.output)[1]) for run in runs])
        report(f"{mode}: peer", f"{theirs:7.2f} s CPU")
    for label, cpu in ours.items():
        report(f"{mode}: {label}", f"{cpu:7.2f} s CPU" + (f", 1/{theirs / cpu:.1f} of the peer's" if theirs else ""))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    options = parser.parse_args()
    sussed("solve", "crane:bbybg")  # compile first
    for mode in ("normal", "hard"):
        compare(options.peer, mode)
