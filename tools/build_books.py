"""Rebuild opening books with the exact solver, and print the table of results that docs/results.md holds.

python tools/build_books.py                         every bundled game at five tiles, normal and hard
python tools/build_books.py ru ru:hard --seconds 600
python tools/build_books.py --table                 only print
"""

import argparse
import json
import math

from sussed import Lexicon, Position, score, solve
from sussed._advice import book
from sussed._advice.best import RUNNERS_UP, searched
from sussed._advice.planner import Planner
from sussed._advice.weighing import played_out, probes_of
from sussed._exact.engine import shortlist
from sussed._files import write_file
from sussed._kernels.runner import thread_count
from sussed._words.games import bundled_games

GAMES = [game.code for game in bundled_games() if 5 in game.lengths]
MODES = ["normal", "hard"]
WEIGHED = ["en"]  # the games that get second guesses too
THOROUGH = [(120, 1), (30, 5), (16, 3), (8, 2)]


def fill(position, moves, optimum=None):
    """Add each position on the optimal path that `best` cannot prove by itself."""
    if len(position.candidates) <= 2:
        return
    guesses = shortlist(position, thread_count(None))
    if found := len(position.candidates) <= 1000 and next(searched(position, guesses, 1), None):
        guess = found[0]
    else:
        optimum = optimum or solve(position)
        guess = optimum.opener
        others = [word for word in position.lexicon._words(guesses.words[:RUNNERS_UP]) if word != guess]
        totals = [(word, total) for word in others if (total := solve(position, opener=word).total)]
        moves[book.book_key(position)] = [(guess, optimum.total), *sorted(totals, key=lambda pair: pair[1])]
    for colours in solve(position, opener=guess).tree.branches:
        fill(position.after(guess, colours), moves)


def second_guesses(start, opener):
    """The look-ahead's choices after the opener, wherever too many words fit for it to be thorough in play."""
    lexicon, entries = start.lexicon, {}
    for colours in sorted({score(opener, word, lang=lexicon._game) for word in lexicon.answers}):
        position = start.after(opener, colours)
        if len(position.remaining) > 50:
            planner = Planner(position, position._fitting, probes_of(position), 1, THOROUGH)
            ranked = played_out(position, planner, planner.nominees(), math.inf)
            entries[book.book_key(position)] = [
                (lexicon.guesses[word], round(each.guesses, 4)) for word, each in ranked
            ]
    return {"weights": book.weights_key(lexicon), "weighed": entries}


def build(lang, mode, **limits):
    """Equally likely answers get every hard position on the optimal path. Weighted ones get the opener."""
    position, moves = Position(Lexicon.load(lang), mode=mode), {}
    optimum = solve(position, **limits)
    if optimum.proven and optimum.tree and not position.lexicon._weighted:
        fill(position, moves, optimum)
    header = {"format": book.FORMAT, "version": book.VERSION, "game": lang, "mode": mode}
    result = {key: getattr(optimum, key) for key in ("opener", "games", "total", "worst", "proven", "lower_bound")}
    document = {**header, "lists": position.lexicon._fingerprint, "result": result, "moves": moves}
    document |= second_guesses(position, optimum.opener) if lang in WEIGHED else {}
    write_file(book.book_path(position), json.dumps(document, ensure_ascii=False) + "\n")
    print(lang, mode, result, f"{len(moves)} positions", flush=True)


def cells(position):
    result = json.loads(book.book_path(position).read_text(encoding="utf-8"))["result"]
    opener, games, total, worst, proven, lower_bound = result.values()
    status = "proven" if proven else f"≥ {math.floor(1e4 * lower_bound / games) / 1e4:.4f}"
    return f"{opener} | {total / games:.4f} | {worst} | {status}" if total else f"none found | | | {status}"


def print_table():
    print("| game | answers | guesses | opener | mean | worst | optimum | hard: opener | mean | worst | optimum |")
    print("|---" * 11 + "|")
    for lang in GAMES:
        lexicon = Lexicon.load(lang)
        both = " | ".join(cells(Position(lexicon, mode=mode)) for mode in MODES)
        print(f"| `{lang}` | {len(lexicon.answers):,} | {len(lexicon.guesses):,} | {both} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("books", nargs="*", default=[f"{lang}:{mode}" for lang in GAMES for mode in MODES])
    parser.add_argument("--seconds", type=float, help="for each search over all openers; by default, no limit")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--table", action="store_true")
    options = parser.parse_args()
    for name in [] if options.table else options.books:
        lang, _, mode = name.partition(":")
        build(lang, mode or "normal", seconds=options.seconds, threads=options.threads)
    print_table()
