"""The bundled lists against real games' answers: python benchmarks/languages.py FOLDER

The folder holds one list a language, such as nl.txt. With no folder, it times each game's first suggestion.
"""

import sys
from pathlib import Path

from harness import report, sussed


def against(path):
    lang = ("--lang", path.stem, "--length", 5, "--json")
    real = set(sussed("words", "--words", path, *lang).json["answers"])
    ours = sussed("suggest", *lang).json["remaining"]
    played = sussed("evaluate", "--targets", path, *lang).json
    held, likely = (len(real.intersection(words)) / len(real) for words in (ours, ours[:3000]))
    print(f"| `{path.stem}` | {len(real):,} | {held:.1%} | {likely:.1%} | {played['mean']:.3f} | {played['lost']} |")


def first_suggestions():
    for length in (5, 6):  # compile both code widths
        sussed("suggest", "--lang", "nl", "--length", length)
    games = [game for game in sussed("languages", "--json").json["languages"] if game["lengths"]]
    usual = [(game["code"], game["length"]) for game in games]
    others = [(game["code"], length) for game in games for length in game["lengths"] if length != game["length"]]
    for kind, lists in (("at their usual length", usual), ("at other lengths", others)):
        runs = {each: sussed("suggest", "--lang", each[0], "--length", each[1]) for each in lists}
        for each in sorted(runs, key=runs.get)[-3:]:
            report(f"among the slowest of {len(runs)} lists {kind}: {each}", runs[each])


if __name__ == "__main__":
    if len(sys.argv) > 1:
        for path in sorted(Path(sys.argv[1]).resolve().glob("*.txt")):
            against(path)
    else:
        first_suggestions()
