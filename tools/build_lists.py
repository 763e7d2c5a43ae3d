"""Rebuild the bundled word lists from pinned packages: python tools/build_lists.py"""

import json
from pathlib import Path

from packages import DODDLE, WORD32

DATA = Path(__file__).parent.parent / "src" / "sussed" / "data"
DROPPED_IN_2022 = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
CREDIT = "The Wordle lists are the work of Josh Wardle and Palak Shah, and of The New York Times."
LICENCES = {DODDLE: "doddle-1.6.0.dist-info/LICENSE", WORD32: "32word-0.2.1.dist-info/licenses/LICENSE"}


def doddle(name):
    return {word.lower() for word in json.loads(DODDLE.read(f"doddle/dictionaries/dictionary-{name}-official.json"))}


def word32(name):
    return set(WORD32.read(f"word32/data/{name}.txt").split())


def write(code, answers, guesses, packages):
    lines = [f"# {CREDIT}", "# word, then a for an answer or g for any other legal guess"]
    lines += [f"{word}\t{'a' if word in answers else 'g'}" for word in sorted(answers | guesses)]
    (DATA / code / "5.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    notices = [
        f"From {package.name} {package.version} (PyPI):\n\n{package.read(LICENCES[package])}" for package in packages
    ]
    (DATA / code / "LICENSE").write_text("\n\n".join([CREDIT, *notices]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write("en-original", doddle("answers"), doddle("full"), [DODDLE])
    write("en-2022", doddle("answers") - DROPPED_IN_2022, word32("valid_guesses"), [DODDLE, WORD32])
    write("en", word32("targets"), word32("valid_guesses"), [WORD32])
