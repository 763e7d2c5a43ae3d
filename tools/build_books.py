"""Rebuild opening books with the exact solver, and print the table of results that docs/results.md holds.

python tools/build_books.py                         every bundled game at five tiles, normal and hard
python tools/build_books.py ru ru:hard --seconds 600
python tools/build_books.py --table                 only print
"""

import argparse
import json
import math
from dataclasses import replace

from sussed import Lexicon, Position, solve
from sussed._advice.adviser import ADVISER
from sussed._advice.best import RUNNERS_UP, is_searchable, searched
from sussed._advice.book import BOOK_FORMAT, BOOK_TURNS, book_path
from sussed._advice.look_ahead import LookAhead
from sussed._advice.weighing import played_out, probes_of
from sussed._files import write_file
from sussed._words.games import bundled_games

GAMES = [game.code for game in bundled_games() if 5 in game.lengths]
MODES = ["normal", "hard"]
WEIGHED = ["en"]  # the games that get second guesses too
THOROUGH = [(120, 1), (30, 5), (16, 3), (8, 2)]


def fill(position, moves, optimum=None):
    """Add each position on the optimal path that `best` cannot prove by itself."""
    if len(position.candidates) <= 2:
        return
    problem = position.problem
    if found := is_searchable(problem) and next(searched(problem, ADVISER), None):
        guess = found[0]
    else:
        optimum = optimum or solve(position)
        guess = optimum.opener
        promising = problem.words.spelling(ADVISER.shortlist(problem).words[:RUNNERS_UP])
        others = [word for word in promising if word != guess]
        totals = [(word, total) for word in others if (total := solve(position, opener=word).total)]
        moves[problem.for_proofs.key] = [(guess, optimum.total), *sorted(totals, key=lambda pair: pair[1])]
    for colours in solve(position, opener=guess).tree.branches:
        fill(position.after(guess, colours), moves)


def second_guesses(start, opener):
    """The look-ahead's choices after the opener, wherever too many words fit for it to be thorough in play."""
    entries = {}
    for colours in sorted(start.buckets(opener)):
        problem = start.after(opener, colours).problem
        if len(problem.fitting) > 50:
            planned = replace(problem, targets=problem.fitting, guesses=probes_of(problem))
            look_ahead = LookAhead(planned, ADVISER.runner, THOROUGH)
            ranked = played_out(problem, look_ahead, look_ahead.nominees(), math.inf)
            entries[problem.key] = [(problem.words.spelled[word], round(each.guesses, 4)) for word, each in ranked]
    return entries


def path_of(position):
    return book_path(position.problem.loaded, position.mode)


def build(lang, mode, **limits):
    """Equally likely answers get every hard position on the optimal path. Weighted ones get the opener."""
    position, moves = Position(Lexicon.load(lang), mode=mode, turns=BOOK_TURNS), {}
    optimum = solve(position, **limits)
    if optimum.proven and optimum.tree and not position.problem.is_weighted:
        fill(position, moves, optimum)
    result = {key: getattr(optimum, key) for key in ("opener", "games", "total", "worst", "proven", "lower_bound")}
    document = BOOK_FORMAT.header() | {"game": lang, "mode": mode, "result": result, "moves": moves}
    if lang in WEIGHED:
        document["weighed"] = second_guesses(position, optimum.opener)
    write_file(path_of(position), json.dumps(document, ensure_ascii=False) + "\n")
    print(lang, mode, result, f"{len(moves)} positions", flush=True)


def cells(position):
    result = json.loads(path_of(position).read_text(encoding="utf-8"))["result"]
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
