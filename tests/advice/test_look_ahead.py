import math

import naive
import numpy as np
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import Lexicon, Position, evaluate, suggest
from sussed._advice.best.look_ahead import Breadth, LookAhead
from sussed._kernels.runner import Runner


@given(word_lists(most_answers=7, most_others=3), st.sampled_from(MODES), st.randoms())
def test_a_wide_look_ahead_equals_brute_force(lists, mode, rng):
    weights = {word: rng.choice([0.01, 0.3, 1, 4]) for word in lists[0]}
    position = Position(Lexicon(weights, lists[1]), mode=mode, turns=0)
    look_ahead = LookAhead(position.problem, position.problem.targets, position.problem.guesses, Runner())
    for guess in position.legal:
        expected = naive.least_expected(weights, position.legal, mode, guess)
        worth = look_ahead.worth(position.lexicon.words.numbers[guess], Breadth(20, 20, 20))
        assert worth.guesses == pytest.approx(expected)


@given(word_lists(most_answers=8, most_others=4), st.sampled_from(MODES), st.sampled_from([1, 2, 3]))
def test_a_wide_look_ahead_loses_as_few_as_brute_force(lists, mode, turns):
    problem = Position(Lexicon(*lists), mode=mode, turns=turns).problem
    look_ahead = LookAhead(problem, problem.targets, problem.guesses, Runner())
    losses = min(look_ahead.worth(guess, Breadth(20, 20, 20)).losses for guess in problem.guesses)
    assert len(lists[0]) - losses == naive.most_wins(*lists, mode, turns)[0]


def test_the_limit_is_guarded_for_unlikely_words_too():
    lexicon = Lexicon({"batch": 1, "catch": 0.05, "hatch": 0.05, "latch": 0.05}, ["chalb"])
    assert suggest(Position(lexicon, turns=0))[0].word == "batch"
    assert suggest(Position(lexicon, turns=2))[0].word == "chalb"


def test_a_familiar_word_wins_a_tie():
    lexicon = Lexicon({"batch": 1, "catch": 1, "hatch": 1, "latch": 1, "bclxx": 1e-9, "bclzz": 1e-6})
    assert suggest(Position(lexicon).after("watch", "bgggg"))[0].word == "bclzz"


def test_a_suggestion_has_its_chance_and_worst_bucket():
    position = Position(Lexicon.load("en")).after("later", "bgbbb").after("spink", "gbbbb")
    mass = sum(map(position.lexicon.weight, position.remaining))
    for each in suggest(position):
        sizes = [len(words) for words in naive.buckets(each.word, position.candidates).values() if words != [each.word]]
        assert each.worst == max(sizes)
        assert math.isclose(
            each.chance, position.lexicon.weight(each.word) * (each.word in position.remaining) / mass, abs_tol=1e-9
        )


@pytest.mark.parametrize("strategy", ["best", "entropy", "frequency"])
def test_an_offensive_word_is_accepted_but_offered_only_when_no_other_will_do(strategy):
    start = Position(Lexicon.load("en"))
    lexicon = start.lexicon
    offensive = lexicon.words.spelling(np.flatnonzero(lexicon.problem.is_offensive))
    assert len(offensive) > 50
    for word in offensive[::12]:
        near = start.after("crane", naive.colours("crane", word)).after("moist", naive.colours("moist", word))
        if set(near.remaining) - set(offensive):
            assert not {each.word for each in suggest(near, strategy, top=50)} & set(offensive)
        assert evaluate(near, strategy, targets=[word]).played[word][-1] == word


def test_a_refused_word_is_dropped(original):
    for position in (original, Position(Lexicon.load("en"))):
        for rows in ([], [("tarse", "bbbbb")]):
            first = suggest(position.with_rows(rows))[0].word
            without = Position(position.lexicon.without(first)).with_rows(rows)
            assert first not in [each.word for each in suggest(without)]


@pytest.mark.long
@pytest.mark.parametrize(("vocabulary", "means", "lost"), [("familiar", (3.46, 3.64), 46), ("all", (3.44, 3.59), 30)])
def test_one_strategy_serves_the_real_game(english, vocabulary, means, lost):
    found = evaluate(Position(english.lexicon, vocabulary=vocabulary), targets=english.legal)
    assert found.lost <= lost
    for answers, mean in zip((Lexicon.load("en-2022").answers, english.candidates), means, strict=True):
        games = [len(found.played[word]) for word in answers]
        assert np.mean(games) <= mean
        assert max(games) <= 6
