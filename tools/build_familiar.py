"""Rebuild the lists of words that an educated speaker knows: python tools/build_familiar.py [CODE...]

It needs what build_lists.py needs.
"""

import sys

import pins
from marks import kinds, wordle_answers, write_licence, write_words
from sources import word_list

from sussed._words.games import DATA

FOLDER = DATA / "familiar"
CREDIT = """Selected and folded by sussed's tools/build_familiar.py.
The five-letter Wordle lists are the work of Josh Wardle and Palak Shah, and of The New York Times."""


def english() -> set[str]:
    """wamerican is a spelling checker's everyday list. Its capitals mark names."""
    everyday = {word for word in word_list(pins.WAMERICAN) if word.islower()}
    return (everyday | wordle_answers()) & kinds("en").keys()


if __name__ == "__main__":
    for code in sys.argv[1:] or ["en"]:
        write_words(FOLDER / f"{code}.txt", english())
    write_licence(FOLDER, CREDIT, [pins.WAMERICAN, pins.DODDLE, pins.WORD32])
