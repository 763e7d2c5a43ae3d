"""No borrowed ceiling is below the true gain. Each guess has a ceiling of its own here, so that no other hides it."""

import random
from collections import defaultdict

import numpy as np
import pytest
from reference import Reference
from samples import MODES, engine_for

from sussed import Lexicon, Position
from sussed._exact.kernels.cache import MISSING, Cache, entries, find, new_cache
from sussed._exact.kernels.neighbours import borrow_ceilings, lend_ceilings
from sussed._exact.kernels.state import COUNT, IMPOSSIBLE, MEMBERS, Sketch
from sussed._kernels.arrays import Int32s, Int64s
from sussed._kernels.signatures import kernel

NO_CEILING = 10_000


@kernel
def lend_and_borrow(cache: Cache, sketch: Sketch, lender: Int32s, gains: Int64s, key: Int32s, peaks: Int64s) -> int:
    lend_ceilings(cache, sketch, lender, find(cache, lender, True), gains)
    return borrow_ceilings(cache, sketch, key, MISSING, peaks)


def borrowed(lender, gains, members, lenders_clues=(), clues=()):
    """The ceilings that `members` get, after a sweep of the set `lender` found these gains."""

    def key_of(members, clues):
        return np.array([0, 5, len(members), *members, *clues], np.int32)

    least, slots = np.zeros(8, np.int64), np.zeros(4, np.int64)
    sketch = Sketch(least, slots, np.zeros(1000, np.uint8), np.zeros(len(gains), np.uint8))
    peaks, cache = np.full(len(gains), NO_CEILING), new_cache(1 << 18, len(gains))
    greatest = lend_and_borrow(cache, sketch, key_of(lender, lenders_clues), gains, key_of(members, clues), peaks)
    assert greatest == min(peaks.max(), len(members) + 1)
    return peaks


@pytest.mark.parametrize("outside", [0, 1, 3])
def test_no_ceiling_is_below_the_true_gain(original, outside):
    rng = random.Random(outside)
    reference = Reference(rng.sample(original.candidates, 200), [], "normal")
    for _ in range(20):
        words = rng.sample(reference.answers, 40 + outside)
        lender, members = sorted(words[:40]), sorted(words[1:])
        ceilings = borrowed(lender, reference.gains(lender, reference.everything), members)
        assert (reference.gains(members, reference.everything) <= ceilings).all()
        assert ceilings.max() < NO_CEILING


def test_a_lender_with_other_clues_may_not_have_counted_a_legal_guess():
    members, gains = range(40), np.array([0, 20])
    assert borrowed(members, gains, members, [4], [4, 6]).tolist() == [0, 20]
    assert borrowed(members, gains, members, [4, 8], [4, 6]).tolist() == [NO_CEILING] * 2


def test_a_gain_too_great_for_a_byte_is_no_ceiling():
    members = range(400)
    assert borrowed(members, np.array([254, 255, 256, 300]), members).tolist() == [254] + [NO_CEILING] * 3


@pytest.mark.parametrize(("mode", "length"), [*((mode, 5) for mode in MODES), ("normal", 6)])
@pytest.mark.slow
def test_a_batch_finds_each_buckets_greatest_gain(original, mode, length):
    """More than 512 buckets, so that there are two batches."""
    rng = random.Random(0)
    answers, others = rng.sample(original.candidates, 700), rng.sample(original.legal, 100)
    if length == 6:  # with more codes than a byte holds
        answers, others = ([word + word[0] for word in words] for words in (answers, others))
    engine, reference = (
        engine_for(Position(Lexicon(answers, others), mode=mode), 1 << 26),
        Reference(answers, others, mode),
    )
    openers = range(0, len(engine.guesses.words), 4)
    engine.sweep_for_screening(6, [(opener, IMPOSSIBLE) for opener in openers])
    bounds, swept = defaultdict(set), 0
    for key, bound in entries(engine.cache):
        bounds[tuple(key[MEMBERS : MEMBERS + key[COUNT]])].add(bound)
    for opener in openers:
        for bucket in engine.unsolved(engine.root, opener).values():
            if len(bucket.members) >= 28:
                members = [reference.answers[member] for member in bucket.members]
                legal = reference.after(reference.number[engine.word(opener)], members[0], reference.everything)
                gain = reference.gains(members, legal).max()
                assert 3 * len(members) - gain in bounds[tuple(bucket.members)]
                swept += 1
    assert swept > 512


def test_new_rows_forget_old_ceilings_and_keep_the_totals(original):
    position = Position(Lexicon(original.candidates[::4], original.legal[::2]))
    cramped, roomy = engine_for(position, 1 << 20), engine_for(position, 1 << 26)
    cramped.cache = first = cramped.cache._replace(peaks=cramped.cache.peaks[:5])
    for opener in range(40):
        assert cramped.search(cramped.root, opener=opener) == roomy.search(roomy.root, opener=opener)
        if opener == 1:
            assert cramped.cache.cells is first.cells
            assert cramped.cache.first_row >= 5
