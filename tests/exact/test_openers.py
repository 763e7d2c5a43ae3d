import threading

import naive
import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from samples import MODES, engine_for, word_lists

from sussed import InputError, Lexicon, Position, check, solve
from sussed._exact import schedule
from sussed._exact.cores import Cores


@settings(max_examples=60)
@given(word_lists(most_answers=10), st.sampled_from(MODES), st.sampled_from([0, 3, 4]), st.integers(1, 30))
def test_top_equals_brute_force(lists, mode, turns, top):
    solution = solve(Position(Lexicon(*lists), mode=mode, turns=turns), top=top)
    assert [total for _, total in solution.top] == naive.ranking(*lists, mode, turns)[:top]
    assert all(naive.least_total(*lists, mode, turns, opener) == total for opener, total in solution.top[:3])


@settings(max_examples=100)
@given(word_lists(most_answers=14), st.sampled_from(MODES), st.sampled_from([0, 3, 6]))
def test_worst_equals_brute_force(lists, mode, turns):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    totals = ((limit, naive.least_total(*lists, mode, limit)) for limit in range(1, (turns or 14) + 1))
    worst, total = next((pair for pair in totals if pair[1]), (None, None))
    solution = solve(position, objective="worst")
    assert (solution.worst, solution.lower_bound, solution.total, solution.proven) == (worst, worst, total, True)


@settings(max_examples=100)
@given(word_lists(most_answers=24, most_others=6))
def test_cores_rule_out_exactly_the_sets_that_need_four_guesses(lists):
    position = Position(Lexicon(*lists))
    engine = engine_for(position, 1)
    cores = Cores(engine.tables.table)
    for step in (1, 2, 1):
        needs_four = naive.least_total(position.candidates[::step], position.legal, turns=3) is None
        assert cores.rule_out(engine.root.members[::step]) == needs_four


@pytest.mark.parametrize("mode", MODES)
def test_scouting_and_a_small_cache_change_no_tree(middling, mode, monkeypatch):
    position = Position(middling.lexicon, mode=mode)
    expected = solve(position, threads=1)
    assert solve(position, memory=30_000).tree == expected.tree
    assert solve(position, seconds=1e6, threads=3).tree == expected.tree
    monkeypatch.setattr(schedule, "_FIRST_ATTEMPT", 10)
    assert solve(position).tree == expected.tree


def test_a_stopped_search_gives_a_valid_tree_and_true_bounds(original):
    stop, seen = threading.Event(), []

    def watch(state):
        seen.append(state)
        if state.best:
            stop.set()

    for solution in (solve(original, seconds=0), solve(original, stop=stop, progress=watch)):
        assert not solution.proven
        assert solution.lower_bound <= 7920 <= solution.total == check(original, solution.tree).total
    assert seen[-1].lower_bound <= 7920 <= seen[-1].upper_bound


def test_the_clock_does_not_wait_long_for_a_first_tree(monkeypatch):
    """Even a narrow search of this game takes minutes."""
    monkeypatch.setattr("sussed._exact.solver._SECONDS_FOR_A_FIRST_TREE", 0.1)
    found = solve(Position(Lexicon.load("ja"), mode="hard"), opener="かんてい", seconds=0, threads=1)
    assert (found.tree, found.proven) == (None, False)
    assert found.lower_bound >= 2 * found.games


def test_other_objectives_stop_too(original):
    worst = solve(original, objective="worst", seconds=0)
    assert not worst.proven
    assert worst.lower_bound <= 5 <= worst.worst
    within = solve(original, objective="within:3", seconds=0)
    assert not within.proven
    assert (within.wins or 0) <= 1388


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"top": 0}, "top must be"),
        ({"seconds": -1}, "seconds must be"),
        ({"seconds": np.nan}, "seconds must be"),
        ({"top": 2, "objective": "within:3"}, "within:N already"),
        ({"proof": "p", "objective": "worst"}, "only for the objective mean"),
        ({"scheduler": ""}, "must be an address"),
    ],
)
def test_bad_options_name_the_cause(middling, options, message):
    with pytest.raises(InputError, match=message):
        solve(middling, **options)


@pytest.mark.long
def test_five_is_the_least_worst_case(original):
    solution = solve(original, objective="worst")
    assert (solution.worst, solution.total, solution.proven) == (5, 7920, True)


@pytest.mark.long
def test_romanian_beats_entropy_in_five_minutes(reference):
    position = Position(Lexicon.load(words=reference / "ro-words.txt"))
    assert check(position, solve(position, seconds=300).tree).total < 45525
