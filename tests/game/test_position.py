import dataclasses

import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position


@given(word_lists(most_others=40), st.sampled_from(MODES), st.data())
def test_fitting_and_legal_words_equal_the_oracle(lists, mode, data):
    position = Position(Lexicon(*lists), mode=mode)
    words = fitting = legal = position.lexicon.guesses
    length = position.lexicon.length
    while legal and len(position.rows) < 3 and not position.won:
        guess = data.draw(st.sampled_from(legal))
        real = st.sampled_from(words).map(lambda answer, guess=guess: naive.colours(guess, answer))
        shown = data.draw(real | st.text("gyb", min_size=length, max_size=length))
        position = position.after(guess, shown)
        fitting = tuple(word for word in fitting if naive.colours(guess, word) == shown)
        legal = tuple(word for word in legal if naive.allowed(word, guess, shown, mode))
        assert position.candidates == tuple(word for word in fitting if word in lists[0])
        assert sorted(position.remaining) == list(fitting)
        assert position.legal == legal == tuple(word for word in words if position.why_illegal(word) is None)


def test_a_grey_twin(original):
    assert not {"leave", "nerve", "elite"} & set(original.after("speed", "bbybb").remaining)


def test_hard_mode_counts_copies(original):
    position = Position(original.lexicon, mode="hard").after("cecum", "gbybb")
    assert "must contain 'c' 2 times" in position.why_illegal("candy")
    assert position.why_illegal("cynic") is None
    with pytest.raises(InputError, match=r"row 2: 'candy' is illegal"):
        position.after("candy", "gbbbb")


def test_hard_is_not_strict():
    hard, strict = (Position(Lexicon.load("en-2022"), mode=mode).after("tarse", "bgbby") for mode in ("hard", "strict"))
    assert hard.why_illegal("pagle") is hard.why_illegal("tarse") is None
    assert "cannot contain 't'" in strict.why_illegal("tarse")


def test_a_word_we_lack_is_taken(original):
    assert "crumb" in original.after("krump", "bgggb").candidates
    assert "not in the word list" in original.why_illegal("krump")


def test_positions_are_values(original):
    position = original.after("SALET", "00000")
    assert position == original.after("salet", "bbbbb") != original
    assert eval(repr(position)) == position
    assert len({position, original.after("salet", "bbbbb")}) == 1
    assert original.rows == ()
    with pytest.raises(dataclasses.FrozenInstanceError):
        position.turns = 3


def test_no_row_follows_a_win(original):
    with pytest.raises(InputError, match="already won"):
        original.after("crane", "ggggg").after("crane", "ggggg")
