"""How well `--seconds` holds: python benchmarks/clock.py [--seconds S] [--threads N]

It searches every bundled game in every mode, and 30,000 made-up words. Loading ends when the search has its colour
table and its code.
"""

import argparse
import random
import time

from harness import report

from sussed import Lexicon, Position, solve
from sussed._exact.solver import Solver
from sussed._words.languages import bundled_languages


def made_up() -> Lexicon:
    rng, words = random.Random(0), set()
    while len(words) < 30_000:
        words.add("".join(rng.choices("etaoinshrdlcumwfgypbvkjxqz", range(26, 0, -1), k=5)))
    return Lexicon(sorted(words))


def timed_search(position: Position, seconds: float, threads: int) -> tuple[float, float, bool]:
    """The seconds that it loads for, those that it takes after that, and whether it finds a tree."""
    least_total, loaded = Solver.least_total, []
    Solver.least_total = lambda *given: (loaded.append(time.monotonic()), least_total(*given))[1]
    started = time.monotonic()
    found = solve(position, seconds=seconds, threads=threads)
    Solver.least_total = least_total
    return loaded[0] - started, time.monotonic() - loaded[0], found.tree is not None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    games = [(game.code, Lexicon.load(game.code), game.turns) for game in bundled_languages() if game.lengths]
    longest = 0.0
    for name, lexicon, turns in [*games, ("30,000 words", made_up(), 0)]:
        for mode in ("normal", "hard", "strict"):
            position = Position(lexicon, mode=mode, turns=turns)
            loading, searching, has_tree = timed_search(position, options.seconds, options.threads)
            report(f"{name}, {mode}", f"{loading:5.2f} s, then {searching:5.2f} s{'' if has_tree else ', no tree'}")
            longest = max(longest, searching)
    report("the longest after loading", f"{longest:.2f} s")
