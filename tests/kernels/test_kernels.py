import math
import random
from collections import Counter

import naive
import numpy as np
import pytest
from hypothesis import given, strategies as st
from samples import word_lists

from sussed import Lexicon, Position
from sussed._exact.kernels import cache
from sussed._exact.kernels.cache import find
from sussed._kernels.arrays import Int32s
from sussed._kernels.buckets import Sorter, count_distinct, longest_run, new_sorter
from sussed._kernels.judging import Targets, estimate_guesses, measure_guesses
from sussed._kernels.primitives import put
from sussed._kernels.runner import Runner
from sussed._kernels.signatures import kernel


@given(word_lists(lengths=range(2, 21), most_others=80))
def test_the_table_equals_the_oracle(lists):
    lexicon = Lexicon(*lists)
    expected = [[naive.code(guess, answer) for answer in lexicon.answers] for guess in lexicon.guesses]
    assert lexicon.colour_table().tolist() == expected


@given(word_lists(lengths=range(2, 21), most_answers=60, most_others=80))
def test_bucket_sizes_equal_the_oracle(lists):
    position = Position(Lexicon(*lists))
    sizes = measure_guesses(
        position.problem.tiles,
        Targets(position.problem.targets),
        position.problem.guesses,
        lambda buckets: np.pad(buckets.sizes, ((0, 0), (0, 60)))[:, :60],
        Runner(2),
    )
    for guess, row in zip(position.legal, sizes, strict=True):
        assert sorted(row[row > 0]) == sorted(map(len, naive.buckets(guess, lists[0]).values()))


def test_an_alphabet_wider_than_a_byte():
    rng = random.Random(1)
    words = ["".join(chr(0x4E00 + rng.randrange(400)) for _ in range(3)) for _ in range(300)]
    position = Position(Lexicon(words))
    assert len(position.lexicon.words.alphabet) > 256
    counts = measure_guesses(
        position.problem.tiles,
        Targets(position.problem.targets),
        position.problem.guesses,
        lambda buckets: (buckets.sizes > 0).sum(axis=1),
        Runner(),
    )
    assert counts.tolist() == [len(naive.buckets(guess, words)) for guess in position.legal]


@kernel
def distinct(sorter: Sorter, size: int) -> None:
    counts = count_distinct(sorter, size, sorter.rows, sorter.packed[:0], 0)
    put(sorter.rows, 1, longest_run(sorter.rows, size))
    put(sorter.rows, 0, counts)


@pytest.mark.parametrize(("dtype", "codes"), [(np.uint8, 243), (np.uint16, 729), (np.uint32, 3**20)])
def test_the_network_counts_distinct_codes(dtype, codes):
    rng = np.random.default_rng(0)
    for size in [*range(1, 140), 511, 512, 513, 2315]:
        sorter = new_sorter(size, 64, np.dtype(dtype))
        sorter.rows[:size] = values = rng.choice(rng.integers(0, codes, 2 * size), (size, 64))
        distinct(sorter, size)
        assert sorter.rows[0].tolist() == [len(set(lane)) for lane in values.T.tolist()]
        assert sorter.rows[1].tolist() == [max(Counter(lane).values()) for lane in values.T.tolist()]


def test_a_run_too_long_for_a_lane_counts_as_the_most_that_it_holds():
    sorter = new_sorter(600, 64, np.dtype(np.uint8))
    distinct(sorter, 600)
    assert sorter.rows[1].tolist() == [255] * 64


@kernel
def find_entry(table: cache.Cache, key: Int32s, create: int) -> int:
    return find(table, key, create > 0)


def test_a_cache_hit_compares_the_whole_key():
    table, key = cache.new_cache(1 << 12), np.arange(50, dtype=np.int32)
    entry = find_entry(table, key, True)
    assert find_entry(table, key, False) == entry != cache.MISSING
    for index in range(len(key)):
        # The stored key now differs in one member while its hash still matches: a collision.
        table.cells[entry + cache._HEADER + index] += 1
        assert find_entry(table, key, False) == cache.MISSING
        table.cells[entry + cache._HEADER + index] -= 1


@given(word_lists(lengths=range(2, 21), most_answers=60), st.booleans(), st.randoms())
def test_masses_and_the_estimates_equal_the_oracle(lists, weighted, rng):
    weights = {word: rng.randint(1, 9) if weighted else 1 for word in lists[0]}
    position = Position(Lexicon(weights, lists[1]))
    problem = position.problem
    targets = Targets(problem.targets, problem.weights[problem.targets])
    masses = measure_guesses(
        problem.tiles, targets, problem.guesses, lambda each: (each.masses**2).sum(axis=1), Runner()
    )
    judged = estimate_guesses(problem.tiles, targets if weighted else Targets(targets.words), problem.guesses, Runner())
    total = sum(weights.values())
    for guess, squares, *found in zip(position.legal, masses, *judged, strict=True):
        buckets = [[weights[word] for word in bucket] for bucket in naive.buckets(guess, lists[0]).values()]
        entropies = [-sum(each / sum(bucket) * math.log(each / sum(bucket)) for each in bucket) for bucket in buckets]
        rest = sum(
            sum(bucket) * (2 + 0.027 * h * h) - max(bucket) for bucket, h in zip(buckets, entropies, strict=True)
        )
        now = weights.get(guess, 0) / total
        assert squares == sum(sum(bucket) ** 2 for bucket in buckets)
        assert found == pytest.approx([1 + rest / total - now, len(buckets), now, sum(map(max, buckets)) / total])
