import statistics

import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, evaluate, suggest
from sussed._advice.strategies import BUILTINS


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strategy", "opener", "figures"),
    [
        ("best", "salet", (7920, 5, 0)),
        ("entropy", "soare", (8020, 6, 0)),
        ("most-parts", "trace", (7949, 6, 0)),
        ("frequency", "areae", (12975, 12, 631)),
        ("distinct", "oater", (8875, 9, 26)),
        ("positional", "saine", (9465, 9, 52)),
        ("dissimilar", "salet", (8821, 9, 24)),
        ("clues", "raise", (9195, 8, 37)),
        ("within-three", "trace", (8210, 8, 22)),
        ("letter-entropy", "soare", (8308, 6, 0)),
    ],
)
def test_published_totals(original, strategy, opener, figures):
    result = evaluate(original, strategy, opener=opener if strategy == "clues" else None)
    assert (result.played["cigar"][0], (result.total, result.worst, result.lost)) == (opener, figures)
    assert strategy != "within-three" or result.within_three == 1388


@pytest.mark.long
@pytest.mark.parametrize(
    ("strategy", "words", "opener", "figures"),
    [
        ("dissimilar", "en-large-dictionary-5.txt", "salet", (71147, 14, 1504)),
        ("letter-entropy", "ro-words.txt", "tarei", (47079, 7, 9)),
        ("entropy", "ro-words.txt", "tarei", (45525, 7, 1)),
    ],
)
def test_published_totals_on_long_lists(reference, strategy, words, opener, figures):
    result = evaluate(Position(Lexicon.load(words=reference / words)), strategy)
    assert (result.played[opener], (result.total, result.worst, result.lost)) == ((opener,), figures)


def test_a_sample_repeats_and_has_a_standard_error(original):
    first, again, other = (evaluate(original, "distinct", sample=50, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first.standard_error == pytest.approx(statistics.stdev(map(len, first.played.values())) / 50**0.5)


@given(word_lists(), st.sampled_from(MODES), st.sampled_from([name for name in BUILTINS if name != "random"]))
def test_it_equals_playing_each_game_alone(lists, mode, strategy):
    start = Position(Lexicon(*lists), mode=mode, turns=2)
    result = evaluate(start, strategy, targets=start.legal)
    for target in start.legal:
        position = start
        while not position.won:
            guess = suggest(position, strategy, top=1)[0].word
            position = position.after(guess, naive.colours(guess, target))
        assert result.played[target] == tuple(row.guess for row in position.rows)
    assert result.lost == sum(len(game) > 2 for game in result.played.values())
    assert result.total == sum(map(len, result.played.values()))


def test_each_position_is_asked_once(original):
    asked = []
    evaluate(original, lambda position: asked.append(position.rows) or position.remaining[0])
    assert len(asked) == len(set(asked)) == 2315


def test_a_strategy_that_never_finishes_is_stopped(original):
    with pytest.raises(InputError, match="no progress"):
        evaluate(original, lambda position: "fuzzy")
