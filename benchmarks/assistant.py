"""How well and how quickly the assistant plays: python benchmarks/assistant.py [PART...] [--targets FILE...]

The parts are speed, quality, repairs and boards; by default, all.
"""

import argparse
import random
import statistics
import time
from pathlib import Path

from harness import median, report, sussed

from sussed import Boards, Lexicon, Position, evaluate, fixes, score, suggest
from sussed._advice.adviser import ADVISER
from sussed._advice.session import Session


def advice_seconds(start, opener, games):
    """The time of all advice after the opener, as the assistant gives it, in seeded games."""
    rng, seconds = random.Random(0), []
    for _ in range(games):
        secrets, session, guess = (
            rng.sample(start.lexicon.answers, len(start.positions)),
            Session(start, "best", ADVISER.using(None)),
            opener,
        )
        while True:
            playing = zip(secrets, session.boards.positions, strict=True)
            session.play(guess, ["" if board.won else score(guess, secret) for secret, board in playing])
            if session.boards.won:
                break
            started = time.perf_counter()
            guess = session.advice().suggestions[0].word
            seconds.append(time.perf_counter() - started)
    return f"median {statistics.median(seconds):.3f} s, 95th percentile {statistics.quantiles(seconds, n=20)[-1]:.3f} s"


def speed(_):
    lexicon = Lexicon.load("en")
    advice_seconds(Boards(lexicon, 1), "crane", 2)  # load the kernels first
    for opener in ("tarse", "crane", "adieu", "fuzzy"):
        report(f"advice after {opener}", advice_seconds(Boards(lexicon, 1), opener, 60))
    for opener in ("tarse", "fuzzy"):
        report(f"advice on four boards after {opener}", advice_seconds(Boards(lexicon, 4), opener, 15))
    for lang in ("en", "en-original"):
        report(f"review, {lang}", median("review", "--lang", lang, "adieu", "crony", "balsa", "float", repeats=3))


def quality(targets):
    lexicon = Lexicon.load("en")
    played = evaluate(Position(lexicon), targets=lexicon.guesses).played
    for words in (Lexicon.load("en-2022").answers, lexicon.answers, lexicon.guesses):
        games = [len(played[word]) for word in words]
        report(f"en, {len(words):,} targets", f"mean {statistics.mean(games):.4f}, {sum(n > 6 for n in games)} lost")
    for path in targets:
        found = sussed("evaluate", "--targets", path.resolve(), "--json").json
        report(f"en, {path.name}", f"mean {found['mean']:.4f}, {found['lost']} lost of {found['games']}")


def repairs(_):
    """The player mistypes one tile of one of the first three rows, and follows the advice."""
    start, rng, empty, offered = Position(Lexicon.load("en")), random.Random(0), 0, 0
    opener = suggest(start, top=1)[0].word
    for secret in rng.sample(start.candidates, 1000):
        position, slip, truth = start, rng.randrange(3), None
        while position.remaining and not position.won:
            guess = suggest(position, top=1)[0].word if position.rows else opener
            colours = score(guess, secret)
            if len(position.rows) == slip and guess != secret:
                truth, at = (slip + 1, colours), rng.randrange(5)
                colours = colours[:at] + rng.choice("gyb".replace(colours[at], "")) + colours[at + 1 :]
            position = position.after(guess, colours)
        if not position.remaining and not position.won:
            empty += 1
            offered += truth in [fix[:2] for fix in fixes(position, top=3)]
    report("true repair among the first three", f"{offered} of {empty} games that ran empty, {offered / empty:.1%}")


def boards(_):
    found = evaluate(Boards(Lexicon.load("en-original"), 4), sample=1000)
    report("1000 Quordle games", f"mean {found.mean:.3f} ±{found.standard_error:.3f}, {found.lost} lost")
    report("adversary", len(sussed("play", "--lang", "en-original", "--adversary", "--bot", "--json").json["rows"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--targets", nargs="*", type=Path, default=[])
    options = parser.parse_args()
    for part in (speed, quality, repairs, boards):
        if part.__name__ in options.parts or not options.parts:
            part(options.targets)
