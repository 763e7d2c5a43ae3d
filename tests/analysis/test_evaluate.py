import naive
import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, evaluate, suggest
from sussed._strategies.suggest import BUILTINS


@pytest.mark.parametrize(
    ("strategy", "opener", "total"),
    [("best", "salet", 7920), ("entropy", "soare", 8020), ("most-parts", "trace", 7949)],
)
def test_published_totals(original, strategy, opener, total):
    result = evaluate(original, strategy)
    assert (result.games, result.total, result.lost, result.played["cigar"][0]) == (2315, total, 0, opener)


@given(word_lists(), st.sampled_from(MODES), st.sampled_from(list(BUILTINS)))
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
