"""The colour table of any words, for the library's users."""

from collections.abc import Iterable

import numpy as np

from sussed._errors import InputError, word_list
from sussed._kernels.arrays import Array, lane_type
from sussed._kernels.runner import Runner, thread_count
from sussed._kernels.table import MOST_TABLE_BYTES, by_place, table_of
from sussed._words.words import Words


def colour_table(words: Words, guesses: Iterable[str], answers: Iterable[str]) -> Array:
    """See `Lexicon.colour_table`."""
    alphabet = dict(words.alphabet)
    guess_tiles = _numbered(words, word_list("guesses", guesses), alphabet)
    answer_tiles = _numbered(words, word_list("answers", answers), alphabet)
    lanes = lane_type(words.length, len(alphabet))
    if (size := len(guess_tiles) * len(answer_tiles) * lanes.itemsize) > MOST_TABLE_BYTES:
        cause = f"that table would take {size / 2**30:.1f} GB, over the limit of {MOST_TABLE_BYTES >> 30} GB"
        raise InputError(cause, "too_large", remedy="ask for a part of it with {guesses}", limit=MOST_TABLE_BYTES)
    if not size:
        return np.zeros((len(guess_tiles), len(answer_tiles)), lanes)
    by_answer = table_of(answer_tiles, by_place(guess_tiles, lanes), Runner(thread_count(None)))
    return by_answer[:, : len(guess_tiles)].T


def _numbered(words: Words, texts: list[str], alphabet: dict[str, int]) -> Array:
    """The words' tiles as numbers, one word a row. A tile that is new to the alphabet is added to it."""
    if all(isinstance(text, str) and text in words.numbers for text in texts):  # the usual case, and much quicker
        return words.tiles[[words.numbers[text] for text in texts]]
    rows = [[alphabet.setdefault(tile, len(alphabet)) for tile in words.tiles_of(text)] for text in texts]
    return np.array(rows, np.int64).reshape(-1, words.length)
