"""Rebuild opening books with the exact solver: python tools/build_books.py en-original en-original:hard

With no arguments, every book in BOOKS.
"""

import json
import sys

from sussed import Lexicon, Position, solve
from sussed._files import write_file
from sussed._search.engine import shortlist
from sussed._search.threads import thread_count
from sussed._strategies import book
from sussed._strategies.best import RUNNERS_UP, searched

BOOKS = ["en-original", "en-2022", "en"]


def fill(position, moves):
    """Add each position on the optimal path that `best` cannot prove by itself."""
    if len(position.candidates) <= 2:
        return
    guesses = shortlist(position, thread_count(None))
    if found := len(position.candidates) <= 1000 and next(searched(position, guesses, 1), None):
        guess = found[0]
    else:
        optimum = solve(position)
        guess = optimum.opener
        others = [word for word in position.lexicon._words(guesses.words[:RUNNERS_UP]) if word != guess]
        totals = [(word, total) for word in others if (total := solve(position, opener=word).total)]
        moves[book.book_key(position)] = [(guess, optimum.total), *sorted(totals, key=lambda pair: pair[1])]
    for colours in solve(position, opener=guess).tree.branches:
        fill(position.after(guess, colours), moves)


def build(name):
    lang, _, mode = name.partition(":")
    position = Position(Lexicon.load(lang), mode=mode or "normal")
    moves = {}
    fill(position, moves)
    header = {"format": book.FORMAT, "version": book.VERSION, "game": lang, "lists": position.lexicon._fingerprint}
    book.FOLDER.mkdir(exist_ok=True)
    write_file(book.book_path(position), json.dumps({**header, "moves": moves}, ensure_ascii=False) + "\n")
    print(name, moves.get("", [])[:1], f"{len(moves)} positions", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or BOOKS:
        build(name)
