import math

import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, Suggestion, suggest
from sussed._advice.adviser import Adviser, Budgets
from sussed._session.session import Session

MEASURES = {  # lower is better
    "entropy": lambda sizes: sum(size / sum(sizes) * math.log2(size / sum(sizes)) for size in sizes),
    "minimax": max,
    "expected-size": lambda sizes: sum(size * size for size in sizes) / sum(sizes),
    "most-parts": lambda sizes: -len(sizes),
}


@pytest.mark.parametrize("name", MEASURES)
@given(lists=word_lists(most_answers=30, most_others=30))
def test_bucket_strategies_equal_the_oracle(name, lists):
    answers, position = lists[0], Position(Lexicon(*lists))
    sizes = {word: [len(bucket) for bucket in naive.buckets(word, answers).values()] for word in position.legal}
    useful = [word for word in position.legal if word in answers or len(sizes[word]) > 1]
    useful.sort(key=lambda word: (round(MEASURES[name](sizes[word]), 9), word not in answers, word))
    found = suggest(position, name, top=100)
    assert [each.word for each in found] == useful
    assert [each.score for each in found] == pytest.approx([abs(MEASURES[name](sizes[word])) for word in useful])


@given(word_lists(), st.sampled_from(MODES), st.sampled_from([0, 2, 3, 6]))
def test_best_calls_proven_only_what_is_optimal(lists, mode, turns):
    optimum = naive.least_total(*lists, mode, turns)
    found = suggest(Position(Lexicon(*lists), mode=mode, turns=turns), top=30)
    assert found[0].proven == (optimum is not None)
    for each in found:
        if not each.estimated:
            total = naive.least_total(*lists, mode, turns, each.word)
            assert (each.score, each.proven) == (pytest.approx(total / len(lists[0])), total == optimum)


def test_best_says_so_when_its_budget_runs_out(original):
    advice = Session(original.after("crane", "bbbbb"), "best", Adviser(budgets=Budgets(proof_work=1))).advice()
    assert {(each.proven, each.estimated) for each in advice.suggestions} == {(False, True)}


def test_best_repeats_whatever_the_threads_or_top(original):
    position = original.after("fuzzy", "bbbbg")
    assert suggest(position, threads=1) == suggest(position, threads=3, top=20)[:7]


def test_the_last_turn_goes_to_a_candidate(original):
    position = Position(original.lexicon, turns=2).after("light", "bgggg")
    assert suggest(position)[0].word in position.candidates


def test_play_goes_on_when_no_listed_answer_fits():
    lexicon = Lexicon(Lexicon.load("en-original").answers, Lexicon.load("en").guesses)
    position = Position(lexicon).after("raise", "bybbb").after("cloak", "bbyyb").after("annoy", "yybyb")
    assert (position.candidates, len(position.others)) == ((), 6)
    assert suggest(position)


def test_a_users_strategy_is_one_function_or_method(original):
    class Fixed:
        def choose(self, position):
            yield Suggestion("CRANE", 1.5)
            yield "slate"

    assert suggest(original, lambda position: position.remaining[0]) == [Suggestion("aback")]
    assert suggest(original, Fixed().choose) == [Suggestion("crane", 1.5), Suggestion("slate")]


@pytest.mark.parametrize("given", ["zzzzz", None, [], 7])
def test_a_strategys_bad_word_names_the_position(original, given):
    with pytest.raises(InputError, match="after crane:bbybg"):
        suggest(original.after("crane", "bbybg"), lambda position: given)


def test_a_long_ranking_has_the_same_figures_as_a_short_one(original):
    position = original.after("crane", "bbybg")
    many = suggest(position, "distinct", top=15_000)
    assert [each.to_dict() for each in many[:7]] == [each.to_dict() for each in suggest(position, "distinct")]
    for each in many[::500]:
        assert each.worst == max(map(len, naive.buckets(each.word, position.candidates).values()))
