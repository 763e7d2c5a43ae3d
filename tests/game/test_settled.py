import itertools

import naive
from hypothesis import given, strategies as st

from sussed._game.clues import UNSETTLED, clues_of, settled_colours

EVERY_WORD = ["".join(tiles) for tiles in itertools.product("abcd", repeat=4)]
words = st.sampled_from(EVERY_WORD)


def settled(guess, earlier, answer):
    clues = [clue for word in earlier for clue in clues_of(tuple(word), naive.colours(word, answer))]
    return settled_colours(tuple(guess), clues)


@given(words, st.lists(words, max_size=3), words)
def test_a_settled_tile_has_that_colour_against_every_word_that_fits(guess, earlier, answer):
    sure = settled(guess, earlier, answer)
    for word in EVERY_WORD:
        if all(naive.colours(row, word) == naive.colours(row, answer) for row in earlier):
            assert all(said in (UNSETTLED, real) for said, real in zip(sure, naive.colours(guess, word), strict=True))


def test_greens_greys_and_yellows_are_settled():
    assert settled("crate", ["crane"], "waive") == "bby?g"
    assert settled("eerie", ["geese"], "waive") == "bb??g"  # there is one e, and it is last
    assert settled("moist", [], "waive") == "?????"
