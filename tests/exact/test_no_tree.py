"""The rules that show quickly that a set has no tree, each against an oracle."""

import math
import random
import string
from unittest import mock

import naive
import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from reference import Reference
from samples import MODES, engine_for, word_lists

from sussed import Lexicon, Position, check, solve
from sussed._exact import units
from sussed._exact.engine import HaltedError
from sussed._exact.kernels.families import family_capacity, family_table, is_family
from sussed._exact.kernels.objectives import ANY_TREE
from sussed._exact.kernels.state import ALIKE, DROPPED, ENDLESS, FAMILIES, IMPOSSIBLE, LEGAL, WORK, Tables
from sussed._exact.kernels.sweep import drop_guesses_like
from sussed._exact.tables import new_tables
from sussed._kernels.arrays import Int32s, Int64Matrix, Int64s
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import kernel


@st.composite
def crowded_lists(draw, families=3, probes=25):
    """Large families, which overlap, and probes that hold only some of their odd tiles."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    tiles, stem = string.ascii_lowercase[: rng.randint(6, 12)], "abc"
    answers = set()
    for _ in range(rng.randint(1, families)):
        place, odd_tiles = rng.randrange(3), rng.sample(tiles, rng.randint(3, min(9, len(tiles))))
        family = [stem[:place] + tile + stem[place + 1 :] for tile in odd_tiles]
        answers, stem = answers | set(family), rng.choice(family)
    return sorted(answers), sorted({"".join(rng.choices(tiles, k=3)) for _ in range(rng.randint(0, probes))})


@settings(max_examples=100)
@given(word_lists())
def test_families_are_the_words_that_agree_in_all_places_but_one(lists):
    problem = Position(Lexicon(*lists)).problem
    tiles, tables = problem.tiles[problem.targets], new_tables(problem, problem.targets, problem.playable, Runner())
    differs, families = tiles[:, None] != tiles, family_table(tiles)
    for place in range(tiles.shape[1]):
        agrees_elsewhere = ~np.delete(differs, place, axis=2).any(axis=2)
        assert ((families[:, None, place] == families[:, place]) == agrees_elsewhere).all()
    assert is_family(tables, np.arange(len(tiles))) == (differs.any(axis=(0, 1)).sum() <= 1)


@settings(max_examples=100)
@given(crowded_lists(families=1), st.integers(1, 4))
def test_a_family_over_its_capacity_has_no_tree(lists, turns):
    family, probes = lists
    splits = [sorted(map(len, naive.buckets(guess, family).values())) for guess in family + probes]
    assert all(size == 1 for sizes in splits for size in sizes[:-1])
    if len(family) > family_capacity(max(map(len, splits)), turns):
        assert naive.least_total(family, probes, "normal", turns) is None


@settings(max_examples=100)
@given(crowded_lists(), st.sampled_from(MODES), st.integers(2, 4))
def test_a_set_is_refuted_only_by_a_family_that_has_no_tree(lists, mode, turns):
    engine = engine_for(Position(Lexicon(*lists), mode=mode, turns=turns))
    reference = Reference(*lists, mode)
    if engine.search(engine.root, effort=FAMILIES).bound == IMPOSSIBLE:
        assert reference.least(reference.answers, reference.everything, turns) == math.inf


@settings(max_examples=120)
@pytest.mark.parametrize("mode", MODES)
@given(lists=crowded_lists() | word_lists(most_answers=24), turns=st.integers(2, 5))
def test_any_tree_and_totals_equal_the_reference(mode, lists, turns):
    """Many guesses fail alike here, and are dropped unseen. A certifying engine tries each."""
    position, reference = Position(Lexicon(*lists), mode=mode, turns=turns), Reference(*lists, mode)
    least = min(reference.least(reference.answers, reference.everything, turns), IMPOSSIBLE)
    dropping, trying_each = engine_for(position), engine_for(position, certifying=True)
    bound, guess = dropping.search(dropping.root, objective=ANY_TREE)
    assert bound == (IMPOSSIBLE if least == IMPOSSIBLE else 0)
    assert (bound, guess) == trying_each.search(trying_each.root, objective=ANY_TREE)
    assert dropping.search(dropping.root) == trying_each.search(trying_each.root)
    assert dropping.search(dropping.root).bound == least
    if guess is not None:
        assert check(position, dropping.tree(dropping.root, guess, objective=ANY_TREE)).valid


@settings(max_examples=100)
@given(crowded_lists(), st.sampled_from(MODES), st.integers(2, 5), st.data())
def test_rationed_searches_give_an_openers_verdict(lists, mode, turns, data):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    engine = engine_for(position)
    opener = data.draw(st.integers(0, len(engine.guesses.words) - 1))
    search = engine.search

    def slow_search(node, *, work, **options):
        """It needs several rations, as a search of a long list does."""
        if work < 2 ** len(node.members):
            raise HaltedError
        return search(node, work=work, **options)

    with mock.patch.object(units, "_FIRST_RATION", 1), mock.patch.object(engine, "search", slow_search):
        is_refuted = units.lacks_a_tree(engine, engine.root, opener, ENDLESS)
    assert is_refuted == (naive.least_total(*lists, mode, turns, engine.word(opener)) is None)


def test_rations_spare_work_and_keep_to_a_limit(english):
    position = Position(english.lexicon, mode="hard")
    rationed, in_one_go = engine_for(position, 1 << 26), engine_for(position, 1 << 26)
    adieu = next(guess for guess in range(len(rationed.guesses.words)) if rationed.word(guess) == "adieu")
    with pytest.raises(HaltedError):
        units.lacks_a_tree(rationed, rationed.root, adieu, 1000)
    assert units.lacks_a_tree(rationed, rationed.root, adieu, ENDLESS)
    assert in_one_go.search(in_one_go.root, opener=adieu, objective=ANY_TREE).bound == IMPOSSIBLE
    assert rationed.work < in_one_go.work


@kernel
def drop_like(tables: Tables, blocks: Int64Matrix, meter: Int64s, guess: int, stuck: Int32s, clues: Int32s) -> None:
    drop_guesses_like(tables, blocks, meter, guess, stuck, clues)


@settings(max_examples=100)
@given(crowded_lists(), st.sampled_from(MODES), st.data())
def test_a_dropped_guess_keeps_the_stuck_together_and_allows_no_other_word(lists, mode, data):
    problem = Position(Lexicon(*lists), mode=mode).problem
    tables = new_tables(problem, problem.targets, problem.playable, Runner())
    answers, words = problem.words.spelling(problem.targets), problem.words.spelling(problem.playable)
    guess = data.draw(st.sampled_from(words))
    shown, stuck = max(naive.buckets(guess, answers).items(), key=lambda pair: len(pair[1]))
    blocks, members = np.zeros((ALIKE + 1, 1), np.int64), np.array(list(map(answers.index, stuck)), np.int32)
    blocks[LEGAL] = -1
    drop_like(tables, blocks, np.zeros(WORK + 1, np.int64), words.index(guess), members, np.zeros(6, np.int32))
    dropped = [word for lane, word in enumerate(words) if blocks[DROPPED, 0] >> lane & 1]
    assert guess in dropped
    for other in dropped:
        (other_shown,) = naive.buckets(other, stuck)
        allowed = [word for word in words if naive.allowed(word, other, other_shown, mode)]
        assert all(naive.allowed(word, guess, shown, mode) for word in allowed)


def test_dropping_like_guesses_spares_work(english):
    position = Position(english.lexicon, mode="hard", turns=5).after("adieu", "bybgb")
    dropping, trying_each = engine_for(position, 1 << 24), engine_for(position, 1 << 24, certifying=True)
    for engine in (dropping, trying_each):
        assert engine.search(engine.root, objective=ANY_TREE).bound == IMPOSSIBLE
    assert dropping.work < trying_each.work


def test_the_published_lists_with_no_tree(reference, english, tmp_path):
    small = reference / "small"
    position = Position(Lexicon.load(answers=small / "no-tree-answers.txt", guesses=small / "no-tree-guesses.txt"))
    solution = solve(position, proof=tmp_path / "proof")
    assert (solution.total, solution.proven) == (None, True)
    assert check(position, tmp_path / "proof").no_tree
    solution = solve(Position(english.lexicon, mode="hard"), opener="adieu")
    assert (solution.total, solution.proven) == (None, True)
