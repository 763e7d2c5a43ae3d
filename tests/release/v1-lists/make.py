"""Write the files of this folder with release 0.1.0 (commit 2da44db): run it with that release on PYTHONPATH.

They are for games whose lists or spellings have changed since, in ways that ../v1 does not cover. Never make them
again with a later release. The own lists are samples of the bundled ones, or a few everyday words.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import sussed

GAMES = {
    "own-answers": {"lang": "ru", "answers": "lists/russian.txt"},
    "own-guesses": {"lang": "ru", "guesses": "lists/russian.txt"},
    "own-greek": {"lang": "el", "words": "lists/greek.txt"},
    "lone-fi": {"lang": "fi", "answers": "lists/finnish.txt"},
    "lone-hu": {"lang": "hu", "guesses": "lists/hungarian.txt"},
    "lone-ko": {"lang": "ko", "answers": "lists/korean.txt"},
    "lone-sv": {"lang": "sv", "guesses": "lists/swedish.txt"},
}
MOST_CANDIDATES = 40


def write_lists():
    greek = sussed.Lexicon.load("el").answers
    lists = {
        "russian": sussed.Lexicon.load("ru").answers[::150],
        "greek": [
            *[word for word in greek if word.endswith("σ")][::40],
            *[word for word in greek if "σ" in word][::90],
        ],
        "finnish": ["kissa", "koira", "metsä", "järvi", "talvi", "kukka", "pöytä", "sauna"],
        "hungarian": ["ablak", "virág", "tükör", "madár", "város", "barát", "torta", "lámpa"],
        "korean": ["대학", "사람", "하늘", "바람", "가방", "구름", "마음", "친구"],
        "swedish": ["björn", "fågel", "äpple", "skola", "lampa", "vänta", "klass", "natur"],
    }
    Path("lists").mkdir()
    for name, words in lists.items():
        Path(f"lists/{name}.txt").write_text("\n".join(words) + "\n", encoding="utf-8")


def write_game(folder, lists):
    lexicon = sussed.Lexicon.load(**lists)
    guess, secret, refused, *others = lexicon.answers
    position = sussed.Position(lexicon)
    if len(position.candidates) > MOST_CANDIDATES:
        after_one_row = (position.after(word, sussed.score(word, secret, lang=lists["lang"])) for word in others)
        position = next(each for each in after_one_row if 10 <= len(each.candidates) <= MOST_CANDIDATES)
    opener = position.candidates[0]
    solution = sussed.solve(position, opener=opener, proof=folder / "proof.txt", checkpoint=folder / "checkpoint.json")
    solution.save(folder / "tree.json")
    solution.save(folder / "tree.csv")

    colours = sussed.score(guess, secret, lang=lists["lang"])
    command = [sys.executable, "-m", "sussed", *(f"--{name}={value}" for name, value in lists.items())]
    environment = {**os.environ, "SUSSED_STATE_DIR": str(folder / "state"), "PYTHONIOENCODING": "utf-8"}
    typed = f"refused {refused}\n{guess}:{colours}\nquit\n".encode()
    subprocess.run(command, input=typed, env=environment, check=True, capture_output=True)
    (folder / "state" / "lock").unlink(missing_ok=True)
    rows = [[row.guess, row.colours] for row in position.rows]
    return {"lists": lists, "rows": rows, "opener": opener, "total": solution.total, "refused": refused, "saved": guess}


if __name__ == "__main__":
    assert not hasattr(sussed, "openers"), "this is a later release"
    os.chdir(Path(__file__).parent)
    for name in ("lists", *GAMES):
        shutil.rmtree(name, ignore_errors=True)
    write_lists()
    manifest = {}
    for name, lists in GAMES.items():
        Path(name).mkdir()
        manifest[name] = write_game(Path(name), lists)
    Path("manifest.json").write_text(json.dumps(manifest, ensure_ascii=False) + "\n", encoding="utf-8")
