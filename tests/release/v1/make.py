"""Write the files of this folder with release 0.1.0 (commit 2da44db): `python make.py PYTHON_OF_THAT_RELEASE`.

They stand for what users hold on disk, so never make them again with a later release. The own lists are samples of
the bundled ones, and the licences under src/sussed/data cover them.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import threading
from pathlib import Path

RULES = """\
version = 1
name = "Greek with a digraph"
alphabet = "α β γ δ ε ζ η θ ι κ λ μ ν ξ ο ου π ρ σ τ υ φ χ ψ ω"
words = "digraph.txt"

[fold]
"ς" = "σ"
"ά" = "α"
"ί ϊ" = "ι"

[final]
"σ" = "ς"
"""
GAMES = {
    "en-original": {"lang": "en-original"},
    "ru": {"lang": "ru"},
    "he": {"lang": "he"},
    "el": {"lang": "el"},
    "de-hard": {"lang": "de"},
    "own-english": {"words": "lists/english.txt"},
    "own-hebrew": {"lang": "he", "words": "lists/hebrew.txt"},
    "own-hebrew-neutral": {"words": "lists/hebrew.txt"},
    "own-greek-capitals": {"words": "lists/greek-capitals.txt"},
    "own-greek-lower": {"words": "lists/greek-lower.txt"},
    "own-digraph": {"lang": "lists/digraph.toml"},
}
NO_TREE = 1 << 30  # a checkpoint's bound for an opener that has no tree


def write_lists():
    def sample(lang, count, keep=bool, length=5):
        words = sussed.Lexicon.load(lang, length=length).answers
        return random.Random(1).sample([word for word in words if keep(word)], count)

    greek = [
        *sample("el", 30, lambda word: word.endswith("σ")),
        *sample("el", 25, lambda word: "σ" in word and not word.endswith("σ")),
        *sample("el", 15, lambda word: "σ" not in word),
    ]
    digraph = sample("el", 30, lambda word: word.count("ου") == 1, 6) + sample("el", 30, lambda word: "ου" not in word)
    traps = sample("en-original", 7, lambda word: word.endswith("atch"))
    traps += sample("en-original", 8, lambda word: word.endswith("ight"))
    lists = {
        "english": dict.fromkeys(sample("en-original", 65) + traps),
        "hebrew": sample("he", 70),
        "greek-capitals": [word.upper() for word in greek],
        "greek-lower": greek,
        "digraph": [word.replace("α", "ά", 1) for word in digraph],
    }
    Path("lists").mkdir()
    for name, words in lists.items():
        Path(f"lists/{name}.txt").write_text("\n".join(words) + "\n", encoding="utf-8")
    Path("lists/digraph.toml").write_text(RULES, encoding="utf-8")


def mid_game(start, lang):
    """A row of a bundled game that leaves about 25 answers."""
    chance = random.Random(1)
    while True:
        guess, secret = chance.sample(start.candidates, 2)
        position = start.after(guess, sussed.score(guess, secret, lang=lang))
        if 22 <= len(position.candidates) <= 28:
            return position


def checkpoint(path, position, seconds=None, until=None, **question):
    stop = threading.Event()

    def watch(state):
        if until and until(state):
            stop.set()

    found = sussed.solve(position, checkpoint=path, seconds=seconds, stop=stop, progress=watch, threads=1, **question)
    assert found.proven == (seconds is None and until is None), path
    fresh = sussed.solve(position, **question)
    optimum = {"total": fresh.total, "worst": fresh.worst, "wins": fresh.wins}
    rules = {"mode": position.mode, "turns": position.turns}
    return {"rules": rules, "question": question, "finished": found.proven, "optimum": optimum}


def write_search(folder, position):
    proof = folder / "proof.txt" if position.mode == "normal" else None
    solution = sussed.solve(position, proof=proof)
    for name in ("tree.json", "tree.csv", "tree.txt"):
        solution.save(folder / name)
    questions = {"mean": (position, {})}
    if not position.rows or folder.name == "en-original":
        questions["stopped"] = position, {"seconds": 0, "top": 3}
    if folder.name in ("en-original", "own-english", "own-hebrew", "own-greek-capitals"):
        questions["worst"] = position, {"objective": "worst"}
    if folder.name in ("own-english", "own-hebrew", "own-greek-capitals"):
        questions["within"] = position, {"objective": "within:3"}
    if folder.name == "own-english":
        questions["opener"] = position, {"opener": "catch"}
        questions["stopped-in-buckets"] = position, {"opener": "catch", "until": lambda state: state.done}
        sussed.solve(position, checkpoint=folder / "checkpoint-stopped-in-ranking.json")  # the leader is settled
        questions["stopped-in-ranking"] = position, {"top": 20, "seconds": 0}
        questions["hard"] = sussed.Position(position.lexicon, mode="hard", turns=5), {"top": 3}
        questions["no-tree"] = sussed.Position(position.lexicon, mode="hard", turns=4), {}
    checkpoints = {
        f"checkpoint-{name}.json": checkpoint(folder / f"checkpoint-{name}.json", start, **question)
        for name, (start, question) in questions.items()
    }
    if "hard" in questions:
        [held] = json.loads((folder / "checkpoint-hard.json").read_bytes())["limits"].values()
        assert held["tree"] and NO_TREE in held["lower"].values()
    figures = {"games": solution.games, "total": solution.total, "worst": solution.worst}
    return {**figures, "proof": proof is not None, "checkpoints": checkpoints}


def write_state(folder, lists, lexicon, mode):
    """Refuse two words and leave two games unfinished, in the assistant. Words with a last-tile form come first."""
    words = random.Random(1).sample(lexicon.answers, 40)
    words.sort(key=lambda word: word[-1] not in "ςσםןךףץ")
    refused, secrets, guesses = words[:2], words[2:4], words[4:]

    def colours(guess, secret):
        return sussed.score(guess, secret, lang=lists.get("lang"))

    if folder.name == "own-greek-capitals":  # rows that hold whether or not the two sigmas are one tile
        guesses = [g for g in guesses if all(colours(g, s) == sussed.score(g, s, lang="el") for s in secrets)]
    start = sussed.Position(lexicon.without(*refused), mode=mode)
    after = start.after(guesses[0], colours(guesses[0], secrets[0]))
    second = next(word for word in [*guesses[1:], *after.legal] if word != secrets[0] and not after.why_illegal(word))

    command = [sys.executable, "-m", "sussed", *(f"--{name}={value}" for name, value in lists.items())]
    environment = {**os.environ, "SUSSED_STATE_DIR": str(folder / "state"), "PYTHONIOENCODING": "utf-8"}
    saved = []
    for boards, flags in ((1, ["--hard"] * (mode == "hard")), (2, ["--boards=2"])):
        rows = [[guess, [colours(guess, secret) for secret in secrets[:boards]]] for guess in (guesses[0], second)]
        lines = [f"refused {word}" for word in refused if boards == 1]
        lines += [f"{guess}:{','.join(shown)}" for guess, shown in rows]
        typed = "\n".join([*lines, "quit\n"]).encode("utf-8")
        subprocess.run([*command, *flags], input=typed, env=environment, check=True, capture_output=True)
        saved.append({"mode": mode if boards == 1 else "normal", "rows": rows, "secrets": secrets[:boards]})
    (folder / "state" / "lock").unlink(missing_ok=True)
    return {"refused": refused, "saved": saved}


def write_all():
    for name in ("lists", *GAMES):
        shutil.rmtree(name, ignore_errors=True)
    write_lists()
    manifest = {}
    for name, lists in GAMES.items():
        folder, mode = Path(name), "hard" if name.endswith("hard") else "normal"
        folder.mkdir()
        lexicon = sussed.Lexicon.load(**lists)
        position = sussed.Position(lexicon, mode=mode)
        if "own" not in name:
            position = mid_game(position, lists["lang"])
        game = {"lists": lists, "mode": mode, "rows": [[row.guess, row.colours] for row in position.rows]}
        manifest[name] = game | write_search(folder, position) | write_state(folder, lists, lexicon, mode)
    Path("manifest.json").write_text(json.dumps(manifest, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1] == "--here":
        import sussed

        assert sussed.__version__ == "0.1.0"
        os.chdir(Path(__file__).parent)
        write_all()
    else:
        subprocess.run([sys.argv[1], __file__, "--here"], check=True)
