"""How well and how quickly the assistant plays.

python benchmarks/assistant.py [PART...] [--targets FILE...] [--played FILE]

The parts are speed, quality, familiarity, dated, reviews, repairs and boards; by default, all.
The part reviews needs --played, a file of games for `sussed review --file`.
"""

import argparse
import datetime
import random
import statistics
import time
from pathlib import Path

from harness import median, report, sussed

from sussed import Boards, Lexicon, Position, evaluate, fixes, score, suggest, table
from sussed._advice.adviser import Adviser
from sussed._game import Obscurity
from sussed._session.session import Session
from sussed._words.past import times_record


def advice_seconds(start, opener, games):
    """The time of all advice after the opener, as the assistant gives it, in seeded games."""
    rng, seconds = random.Random(0), []
    for _ in range(games):
        secrets, session, guess = (
            rng.sample(start.lexicon.answers, len(start.positions)),
            Session(start, "best", Adviser().using(None)),  # one that remembers no earlier game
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
    for opener in ("slate", "crane", "adieu", "fuzzy"):
        report(f"advice after {opener}", advice_seconds(Boards(lexicon, 1), opener, 60))
    for label, options in {"hard": {"mode": "hard"}, "all": {"vocabulary": "all"}, "dated": {"date": "today"}}.items():
        report(f"advice after adieu, {label}", advice_seconds(Boards(lexicon, 1, **options), "adieu", 60))
    for opener in ("slate", "fuzzy"):
        report(f"advice on four boards after {opener}", advice_seconds(Boards(lexicon, 4), opener, 15))
    for lang in ("en", "en-original"):
        report(f"review, {lang}", median("review", "--lang", lang, "adieu", "crony", "balsa", "float", repeats=3))
    for options in ([], ["--hard"]):
        game = ["stare", "great", "later", "cater", "hater", "water", "--answer", "eater", *options]
        report(f"review of a lost game {' '.join(options)}", median("review", *game, repeats=3))


def outcome(games: list[int]) -> str:
    return f"mean {statistics.mean(games):.4f}, {sum(guesses > 6 for guesses in games)} lost"


def quality(options):
    lexicon = Lexicon.load("en")
    for vocabulary in ("familiar", "all"):
        played = evaluate(Position(lexicon, vocabulary=vocabulary), targets=lexicon.guesses).played
        for words in (Lexicon.load("en-2022").answers, lexicon.answers, lexicon.guesses):
            report(f"{vocabulary}, {len(words):,} targets", outcome([len(played[word]) for word in words]))
        hard = evaluate(Position(lexicon, vocabulary=vocabulary, mode="hard"))
        report(f"{vocabulary}, hard mode", outcome(list(map(len, hard.played.values()))))
    for path in options.targets:
        found = sussed("evaluate", "--targets", path.resolve(), "--json").json
        report(f"en, {path.name}", f"mean {found['mean']:.4f}, {found['lost']} lost of {found['games']}")


def familiarity(_: object) -> None:
    """The share of games whose second guess is not marked as rare."""
    start = Position(Lexicon.load("en"))
    for opener in ("crane", "slate", "adieu", "audio"):
        familiar = sum(row.candidates for row in table(start, opener).rows if not is_rare(start.lexicon, row.guess))
        report(f"familiar after {opener}", f"{familiar / len(start.candidates):.1%}")


def is_rare(lexicon: Lexicon, word: str) -> bool:
    return word not in lexicon or lexicon.obscurity[lexicon.words.numbers[word]] == Obscurity.RARE


def dated(_: object) -> None:
    """Each day since the Times began to repeat answers, played with what was known before it."""
    lexicon = Lexicon.load("en")
    days = [each for each in times_record() if each.day >= datetime.date(2026, 2, 2)]
    ways = {"from slate": ("slate", True), "as advised": (None, True), "with no date": (None, False)}
    for label, (opener, has_date) in ways.items():
        starts = ((Position(lexicon, date=day if has_date else None), word) for day, word in days)
        games = [evaluate(start, opener=opener, targets=[word]).total for start, word in starts]
        report(f"{len(days)} days to {days[-1].day}, {label}", outcome(games))
    for options in ([], ["--hard"]):
        report(f"dated first suggestion {' '.join(options)}", median("suggest", "--date", "today", *options))


def reviews(options: argparse.Namespace) -> None:
    if options.played is None:
        return
    lexicon, run = Lexicon.load("en"), sussed("review", "--file", options.played.resolve(), "--json")
    games = [game for game in run.json["games"] if "rows" in game]
    report(f"review --file: {len(games) / run.cpu:.1f} games a CPU second", run)
    better = [row["best"] for game in games for row in game["rows"] if row["best"] != row["guess"]]
    rare = [word for word in better if is_rare(lexicon, word)]
    report("rare words among those named as better", f"{len(rare)} of {len(better)}")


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
            offered += truth in [(fix.row, fix.colours) for fix in fixes(position, top=3)]
    report("true repair among the first three", f"{offered} of {empty} games that ran empty, {offered / empty:.1%}")


def boards(_):
    found = evaluate(Boards(Lexicon.load("en-original"), 4), sample=1000)
    report("1000 Quordle games", f"mean {found.mean:.3f} ±{found.standard_error:.3f}, {found.lost} lost")
    start, rng, errors = Boards(Lexicon.load("en-original"), 16), random.Random(0), []
    for _ in range(30):
        game, secrets, scores = start, rng.sample(start.lexicon.answers, 16), []
        while not game.won:
            [first] = suggest(game, top=1)
            scores.append(first.score)
            playing = zip(secrets, game.positions, strict=True)
            game = game.after(first.word, ["" if board.won else score(first.word, secret) for secret, board in playing])
        errors.append(scores[2] - (len(scores) - 2))
    report("sixteen boards: the estimate's error after two rows", f"{statistics.mean(errors):+.2f}")
    report("adversary", len(sussed("play", "--lang", "en-original", "--adversary", "--bot", "--json").json["rows"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--targets", nargs="*", type=Path, default=[])
    parser.add_argument("--played", type=Path)
    options = parser.parse_args()
    for part in (speed, quality, familiarity, dated, reviews, repairs, boards):
        if part.__name__ in options.parts or not options.parts:
            part(options)
