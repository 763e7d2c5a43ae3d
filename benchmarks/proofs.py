"""The exact search beside a peer: python benchmarks/proofs.py --peer PATH [PART...] [--no-tree ANSWERS GUESSES]

The peer is an executable that takes the options of alex1770/wordle. The parts are five, hard and seeded; by default,
all. `--no-tree` adds a pair of lists that has no tree. All times are CPU time on one thread, and no book is read.
It needs Linux.
"""

import argparse
import json
import math
import random
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness import Run, keep_to_one_core, report, sussed, timed

FIVE = ["salet", "reast", "crate", "trace", "crane"]
SEEDED = 6  # openers that have a tree, and as many that have none
PATIENCE = 12  # the peer is stopped at this many times our whole command's time
SHORT, SHORT_REPEATS = 5, 2  # noise can double a run of so few seconds, so both run again and the least of each counts
# The search is timed from the lists to the tree, with its colour table. Its kernels are loaded by a small one first.
SEARCH = """
import json, sys, time
from sussed import Lexicon, Position, solve
lists, mode, openers = json.loads(sys.argv[1])
position = Position(Lexicon.load(**lists), mode=mode)
solve(Position(Lexicon(["batch", "catch", "match"]), mode=mode), threads=1)
started = time.process_time()
totals = [solve(position, opener=opener, threads=1).total for opener in openers]
print(json.dumps([totals, time.process_time() - started]))
"""


class Ours(NamedTuple):
    totals: list[int | None]
    search: float
    process: Run

    def __str__(self) -> str:
        return f"search {self.search:.2f} s, process {self.process.cpu:.2f} s, {self.process.megabytes:.0f} MB"


def ours(lists: dict[str, str], mode: str, openers: list[str | None]) -> Ours:
    run = timed(sys.executable, "-c", SEARCH, json.dumps([lists, mode, openers]))
    return Ours(*run.json, run)


def theirs(peer: Path, lists: dict[str, str], mode: str, opener: str | None, most_seconds: float) -> Run:
    words = sussed("words", *(f"--{option}={value}" for option, value in lists.items()), "--json").json
    with tempfile.TemporaryDirectory() as folder:
        answers, guesses = Path(folder, "answers"), Path(folder, "guesses")
        for path in (answers, guesses):
            path.write_text("\n".join(words[path.name]) + "\n", encoding="utf-8")
        flags = [*(["-H"] if mode == "hard" else []), *(["-w", opener] if opener else [])]
        return timed(peer.resolve(), "-a", guesses, "-h", answers, *flags, most_seconds=math.ceil(most_seconds))


def verdict_of(run: Run) -> str:
    """The peer's total, where a billion or more stands for no tree."""
    found = re.search(r"guess score = (\S+)", run.output)
    if not found:
        return "stopped"
    return found[1] if found[1].isdecimal() and int(found[1]) < 10**9 else "no tree"


def compare(peer: Path, lists: dict[str, str], mode: str, opener: str | None, we: Ours | None = None) -> None:
    we = we or ours(lists, mode, [opener])
    they = theirs(peer, lists, mode, opener, PATIENCE * we.process.cpu)
    for _ in range(SHORT_REPEATS if they.cpu < SHORT else 0):
        we = min(we, ours(lists, mode, [opener]), key=lambda run: run.search)
        they = min(they, theirs(peer, lists, mode, opener, PATIENCE * we.process.cpu), key=lambda run: run.cpu)
    figures = f"{we}; peer {they.cpu:.2f} s ({verdict_of(they)}), {they.cpu / we.search:.1f} times our search"
    report(f"{mode}, {opener or 'all openers'}: {we.totals[0] or 'no tree'}", figures)


def five(peer: Path) -> None:
    """The peer's time for five openers is also the yardstick for our searches of all openers.

    It shares one core with our searches while they run, so that a noisy machine slows both alike.
    """
    searches = [("en", [None]), ("en-original", [None]), ("en-original", FIVE)]
    with ThreadPoolExecutor(2, initializer=keep_to_one_core) as pool:
        their_runs = pool.submit(lambda: [theirs(peer, {"lang": "en-original"}, "normal", word, 600) for word in FIVE])
        our_runs = pool.submit(lambda: [ours({"lang": lang}, "normal", list(openers)) for lang, openers in searches])
    yardstick = sum(run.cpu for run in their_runs.result())
    report(f"peer, five openers: {' '.join(map(verdict_of, their_runs.result()))}", f"{yardstick:.2f} s")
    for (lang, openers), we in zip(searches, our_runs.result(), strict=True):
        label = f"{lang}, {'five' if openers == FIVE else 'all'} openers: {' '.join(map(str, we.totals))}"
        report(label, f"{we}; the process takes {we.process.cpu / yardstick:.2f} of the peer's time")


def hard(peer: Path) -> None:
    for opener in ("tarse", "stare", "adieu"):
        compare(peer, {"lang": "en"}, "hard", opener)


def seeded(peer: Path) -> None:
    """Answers of `en` as openers, in a seeded order, until there are enough with a tree and without."""
    words = sussed("words", "--json").json["answers"]
    random.Random(0).shuffle(words)
    wanted = {True: SEEDED, False: SEEDED}
    while any(wanted.values()):
        opener = words.pop()
        we = ours({"lang": "en"}, "hard", [opener])
        has_tree = we.totals != [None]
        if wanted[has_tree]:
            wanted[has_tree] -= 1
            compare(peer, {"lang": "en"}, "hard", opener, we)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--peer", type=Path, required=True)
    parser.add_argument("--no-tree", type=Path, nargs=2, metavar=("ANSWERS", "GUESSES"))
    options = parser.parse_args()
    sussed("solve", "--lang", "en-original", "--without", "e")  # compile first, screening included
    if options.no_tree:
        answers, guesses = (str(path.resolve()) for path in options.no_tree)
        compare(options.peer, {"answers": answers, "guesses": guesses}, "normal", None)
        report("the same as a command", sussed("solve", "--answers", answers, "--guesses", guesses))
    for part in (five, hard, seeded):
        if part.__name__ in options.parts or not options.parts:
            part(options.peer)
