"""What is known without a row, and options that are refused."""

import naive
import pytest
from samples import MODES

from sussed import Boards, InputError, Lexicon, Position, check, solve, suggest


@pytest.mark.parametrize("mode", MODES)
def test_a_position_may_start_with_clues(original, mode):
    start = Position(original.lexicon, mode=mode)
    position = Position(original.lexicon, mode=mode, pattern="_A...", with_="w", without="e, i")
    fits = tuple(word for word in start.candidates if word[1] == "a" and "w" in word and not {"e", "i"} & set(word))
    assert (position.candidates, position.turns_left) == (fits, 6)
    assert position.after("watch", "ygbbb").candidates == tuple(naive.buckets("watch", fits)["ygbbb"])
    assert "tile 2 must be 'a'" in position.why_not("crane")
    assert (position.why_illegal("crane") is None) == ("crane" in position.legal) == (mode == "normal")
    assert position != start
    assert suggest(position)[0].score * len(fits) == pytest.approx(solve(position).total)


def test_letters_count_their_copies(original):
    assert {word.count("e") for word in Position(original.lexicon, with_="ee").candidates} == {2, 3}
    assert {word.count("e") for word in Position(original.lexicon, pattern="e....", without="e").candidates} == {1}


def test_a_tree_names_the_clues_that_it_holds_for(sussed, original, tmp_path):
    shown = sussed("solve", "--lang", "en-original", "--pattern", ".a.e.", "--without", "r", "--tree", "t.json").stdout
    assert "fit .a.e. and lack r" in shown
    assert "fit .a.e. and lack r" in sussed("check", "t.json").stdout
    assert not check(original, tmp_path / "t.json").valid


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"date": "2026-02-30"}, "a real day"),
        ({"date": 7}, "a real day"),
        ({"vocabulary": "some"}, "familiar, all"),
        ({"past": ["cat"]}, "past: 'cat' has 3 tiles"),
        ({"past": 7}, "a list of words"),
        ({"pattern": ".a."}, "3 tiles, not 5"),
        ({"pattern": ".a?.."}, "pattern: .* not a letter"),
        ({"pattern": "ab...", "with_": "cdef"}, "6 letters"),
        ({"without": 7}, "must be text"),
    ],
)
def test_bad_options_name_the_cause(original, options, message):
    with pytest.raises(InputError, match=message):
        Position(original.lexicon, **options)


def test_a_date_needs_the_times_game_and_clues_one_board(original):
    with pytest.raises(InputError, match="only for the Times's game"):
        Position(Lexicon.load("ru"), date="today")
    with pytest.raises(InputError, match="one board"):
        Boards(original.lexicon, 2, pattern=".a...")
