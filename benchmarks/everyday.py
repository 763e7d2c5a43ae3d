"""What a user waits for: python benchmarks/everyday.py"""

import random
import statistics
import tempfile
import timeit
from pathlib import Path

from harness import median, report, sussed


def table_seconds():
    from sussed import Lexicon

    runs = timeit.repeat(Lexicon.load("en-original").colour_table, number=1)
    return statistics.median(runs)


def long_list():
    """One poor row on 150,000 made-up words of six tiles, as both lists."""
    rng, words = random.Random(0), set()
    while len(words) < 150_000:
        words.add("".join(rng.choices("etaoinshrdlcumwfgypbvkjxqz", range(26, 0, -1), k=6)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list.txt").write_text("\n".join(sorted(words)), encoding="utf-8")
        for strategy in ("best", "entropy"):
            run = median(
                "suggest",
                "--words",
                Path(folder, "list.txt"),
                "jumbly:bbbbbb",
                "--strategy",
                strategy,
                "--json",
                repeats=1,
            )
            report(f"150,000 words, {run.json['candidates']:,} left, {strategy}", run)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        report("first suggest, compiling included", sussed("suggest", "crane:bbybg", NUMBA_CACHE_DIR=empty))
    for command in ("--help", "score geese those", "suggest", "suggest crane:bbybg", "suggest adieu:bbbyb"):
        report(command, median(*command.split()))
    for strategy in ("best", "entropy"):
        run = median("evaluate", "--lang", "en-original", "--strategy", strategy, "--json", repeats=3)
        report(f"evaluate en-original {strategy}: {run.json['total']}", run)
    report("evaluate en-original all", sussed("evaluate", "--lang", "en-original", "--strategy", "all"))
    long_list()
    # Last, because a child's peak memory starts from its parent's.
    report("colour table, 2315 x 12972", f"{table_seconds():7.3f} s wall")
