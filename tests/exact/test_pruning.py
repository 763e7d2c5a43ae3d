"""The search against a second solver, on lists long enough for every pruning rule. See tools/check_pruning.py."""

import functools
import math
import random
import runpy
from pathlib import Path

import naive
import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from reference import Reference
from samples import MODES, engine_for, word_lists

from sussed import Lexicon, Position, Tree, check, solve
from sussed._exact.engine import HaltedError
from sussed._exact.kernels.objectives import LOSSES, TOTAL
from sussed._exact.kernels.state import FULL, IMPOSSIBLE, NO_SWEEP, ONE_LEVEL, TWO_LEVELS
from sussed._exact.openers import OpenerBounds
from sussed._exact.units import Outcome


@functools.cache
def game(seed, mode):
    """110 answers that share a tile, so that buckets are large and alike, and four vectors of guesses."""
    english, rng = Lexicon.load("en-original"), random.Random(seed)
    shared = [(1, "a"), (4, "e"), (1, "o")][seed % 3]
    alike = [word for word in english.answers if word[shared[0]] == shared[1]]
    answers, others = rng.sample(alike, 110), rng.sample(english.guesses, 130)
    return Position(Lexicon(answers, others), mode=mode, turns=0), Reference(answers, others, mode)


def least_after(reference, word, turns, objective=TOTAL):
    """As the engine gives it."""
    cost = reference.cost(reference.number[word], reference.answers, reference.everything, turns, objective == LOSSES)
    return min(cost, IMPOSSIBLE)


def some_openers(engine):
    """The best, and some of every rank. The worst leave buckets of over 60."""
    count = len(engine.guesses.words)
    return [0, 1, 2, *range(3, count, 16), count - 2, count - 1]


@settings(max_examples=40)
@given(word_lists(most_answers=12), st.sampled_from(MODES), st.integers(1, 4))
def test_the_reference_equals_brute_force(lists, mode, turns):
    reference = Reference(*lists, mode)
    start = (reference.answers, reference.everything, turns)
    assert reference.least(*start) == (naive.least_total(*lists, mode, turns) or math.inf)
    assert len(lists[0]) - reference.least(*start, losses=True) == naive.most_wins(*lists, mode, turns)[0]


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_one_cache_serves_every_question(seed, mode):
    """Whatever one question leaves in the cache, a scout's too, must not mislead the next."""
    position, reference = game(seed, mode)
    engine = engine_for(position, 1 << 24)
    for opener in some_openers(engine):
        for turns, objective in ((4, TOTAL), (3, LOSSES), (6, TOTAL), (4, LOSSES), (5, TOTAL)):
            root, expected = (
                engine.root._replace(turns=turns),
                least_after(reference, engine.word(opener), turns, objective),
            )
            ask = functools.partial(engine.search, root, opener=opener, objective=objective)
            for effort in (ONE_LEVEL, TWO_LEVELS) if objective == TOTAL else ():
                assert ask(effort=effort).bound <= expected
            scouted = ask(breadth=1)
            assert scouted.guess is None or scouted.bound >= expected
            if expected > 2:
                assert expected - 2 <= ask(budget=expected - 2).bound <= expected
            assert ask() == (expected, None if expected == IMPOSSIBLE else opener)


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_each_effort_gives_a_true_bound_on_each_bucket(seed, mode):
    position, reference = game(seed, mode)
    engine = engine_for(position, 1 << 24)
    root = engine.root._replace(turns=6)
    for opener in some_openers(engine):
        for members in engine.partition(root, opener).buckets.values():
            if len(members) > 2:
                answers = tuple(reference.answers[member] for member in members)
                legal = reference.after(reference.number[engine.word(opener)], answers[0], reference.everything)
                expected = min(reference.least(answers, legal, 5), IMPOSSIBLE)
                node = engine.below(root, opener, members)
                bounds = [
                    engine.search(node, effort=effort).bound for effort in (NO_SWEEP, ONE_LEVEL, TWO_LEVELS, FULL)
                ]
                assert max(bounds) == bounds[-1] == expected


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_a_search_that_is_halted_again_and_again_ends_right(seed, mode):
    position, reference = game(seed, mode)
    engine = engine_for(position, 1 << 24)
    root, opener, work = engine.root._replace(turns=6), len(engine.guesses.words) - 1, 50
    while True:
        try:
            found = engine.search(root, opener=opener, work=work)
            break
        except HaltedError:
            work += work // 8
    assert work > 100
    assert found.bound == least_after(reference, engine.word(opener), 6)


@pytest.mark.parametrize("turns", [4, 5])
@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_solve_equals_the_reference(seed, mode, turns):
    """A poor opener leaves a bucket large enough for cores. A deadline makes scouts go first."""
    position, reference = game(seed, mode)
    position = Position(position.lexicon, mode=mode, turns=turns)
    least = reference.least(reference.answers, reference.everything, turns)
    assert (solve(position, seconds=1e6).total or math.inf) == least
    poor = max(position.legal, key=lambda word: max(map(len, position.buckets(word).values())) % 110)
    assert (solve(position, opener=poor).total or IMPOSSIBLE) == least_after(reference, poor, turns)


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
@pytest.mark.slow
def test_columns_by_letters_change_no_total(seed, mode):
    position, reference = game(seed, mode)
    engine = engine_for(position, 1 << 24, by_letters=True)
    root = engine.root._replace(turns=6)
    engine.sweep_for_screening(6, [(opener, IMPOSSIBLE) for opener in some_openers(engine)])
    for opener in some_openers(engine):
        total, guess = engine.search(root, opener=opener)
        assert total == least_after(reference, engine.word(opener), 6)
        assert guess is None or check(position, engine.tree(root, guess)).total == total


def test_what_a_scout_finds_settles_no_opener():
    bounds = OpenerBounds(np.array([5, 5]), turns=6, objective=TOTAL, top=1)
    bounds.enter(bounds.unit(0, breadth=1), Outcome(9, True, Tree("aa", True), work=0))
    bounds.enter(bounds.unit(1, breadth=1), Outcome(IMPOSSIBLE, False, None, work=0))
    assert (bounds.lower.tolist(), bounds.open(), bounds.leaders[0].cost) == ([5, 5], [0, 1], 9)


def test_the_lists_reach_the_rules_for_large_sets():
    for seed, mode in enumerate(MODES):
        position, _ = game(seed, mode)
        borrowing, plain = engine_for(position, 1 << 24), engine_for(position, 1 << 24, certifying=True)
        for engine in (borrowing, plain):
            for opener in range(len(engine.guesses.words)):
                engine.search(engine.root._replace(turns=6), opener=opener, effort=TWO_LEVELS)
        assert borrowing.work < plain.work or mode == "strict"
        assert max(np.bincount(plain.tables.table[:, len(plain.guesses.words) - 1])) > 60


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(3, 9))
def test_every_opener_of_more_lists(seed, mode):
    position, reference = game(seed, mode)
    found = solve(Position(position.lexicon, mode=mode), top=1000).top
    assert all(total == least_after(reference, opener, 6) for opener, total in found)
    assert len(found) > 0


def test_every_break_of_a_rule_still_applies():
    root = Path(__file__).parents[2]
    for file, changes in runpy.run_path(str(root / "tools" / "check_pruning.py"))["BREAKS"].items():
        source = (root / "src" / "sussed" / "_exact" / file).read_text(encoding="utf-8")
        assert [change.name for change in changes if source.count(change.sound) != 1] == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("weighted", [False, True])
def test_crowded_buckets_get_true_bounds(mode, weighted):
    """With few words of a large alphabet, every guess leaves a bucket larger than its number of buckets."""
    for seed in range(12):
        rng = random.Random(seed)
        answers = sorted({"".join(rng.choices("abcdefghijklm", k=2)) for _ in range(12)})
        weights = {word: rng.choice([1, 2, 30]) if weighted else 1 for word in answers}
        position = Position(Lexicon(weights), mode=mode, turns=0)
        found = solve(position, objective="weighted", threads=1)
        expected = naive.least_weighted(weights, [], mode, 0, []) / sum(weights.values())
        assert found.weighted_mean == pytest.approx(expected)


def test_bounding_by_buckets_closes_in_on_the_total_from_below(monkeypatch):
    position, reference = game(0, "normal")
    poor = max(position.legal, key=lambda word: max(map(len, position.buckets(word).values())) % 110)
    lower_bounds, raise_to = [], OpenerBounds.raise_to
    monkeypatch.setattr("sussed._exact.schedule._FIRST_ATTEMPT", 100)  # too little to solve the largest bucket
    monkeypatch.setattr("sussed._exact.schedule.Schedule._scout", lambda _: 0)
    monkeypatch.setattr(OpenerBounds, "raise_to", lambda *given: (lower_bounds.append(given[-1]), raise_to(*given)))
    total = solve(Position(position.lexicon), opener=poor, seconds=1e6, threads=1).total
    assert total == least_after(reference, poor, 6) >= max(lower_bounds) >= 0.98 * total
    assert len(lower_bounds) > 20
