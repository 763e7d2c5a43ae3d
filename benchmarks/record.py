"""Proofs over all openers, and how they grow with the list: python benchmarks/record.py [PART...]

The parts are openers, modes, today, ranks, proof, longest and growth; by default, all.
Each run is a new process and reads no book.
"""

import random
import sys
import tempfile
from pathlib import Path

from harness import report, sussed

ORIGINAL = ("--lang", "en-original")


def solved(label, *arguments):
    run = sussed("solve", "--json", *arguments)
    found = run.json
    figures = f"{found['opener']} {found['wins'] or found['total']}, worst {found['worst']}, proven {found['proven']}"
    if not found["proven"] or found["objective"] == "weighted":
        figures += f", mean {found['mean']:.4f}, bound {found['lower_bound']}"
    report(f"{label}: {figures}", run)
    return run


def openers():
    one, two = (solved(f"{threads} thread(s)", *ORIGINAL, "--threads", threads) for threads in (1, 2))
    report("speed-up", f"{one.wall / two.wall:7.2f}")


def modes():
    for options in ("--hard", "--strict", "--hard --turns 5", "--objective worst", "--objective within:3"):
        solved(options, *ORIGINAL, *options.split())
    solved("en-2022", "--lang", "en-2022")


def today():
    for options in ("--hard", "--objective weighted --opener slate", "--vocabulary familiar"):
        solved(f"en {options}", *options.split())
    solved("pl, stopped", "--lang", "pl", "--seconds", 120)


def ranks():
    for options in ("--top 100", "--top 20 --hard"):
        run = sussed("openers", "--json", *options.split())
        last = run.json["openers"][-1]
        report(f"openers {options}: down to {last['opener']} {last['total']}", run)


def proof():
    for options in ("", "--hard --opener salet", "--hard --opener trace"):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "proof")
            solved(f"{options} --proof", *ORIGINAL, *options.split(), "--proof", path)
            run = sussed("check", path, "--json")
            claims = len(path.read_bytes().splitlines()) - 1
            report(f"check {claims:,} claims, {path.stat().st_size / 1e6:.0f} MB: valid {run.json['valid']}", run)


def longest():
    """Every legal word of `en-original` as an answer."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(sussed("words", *ORIGINAL, "--json").json["guesses"]), encoding="utf-8")
        solved("12,972 answers", "--words", path, "--opener", "lants", "--seconds", 600)


def growth():
    """Random samples of today's answers, with all 14,855 guesses."""
    answers = sussed("words", "--json").json["answers"]
    with tempfile.TemporaryDirectory() as folder:
        for size in (250, 500, 1000, 2000, len(answers)):
            path = Path(folder, "answers.txt")
            path.write_text("\n".join(random.Random(0).sample(answers, size)), encoding="utf-8")
            solved(f"{size} answers", "--lang", "en", "--answers", path)


if __name__ == "__main__":
    sussed("solve", "crane:bbybg")  # compile first
    sussed("solve", *ORIGINAL, "--without", "e")
    for part in (openers, modes, today, ranks, proof, longest, growth):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
