import random

import naive
import numba
import numpy as np
import pytest
from hypothesis import given
from samples import word_lists

from sussed import Lexicon, Position
from sussed._search import cache
from sussed._search.lanes import put
from sussed._search.network import count_distinct, new_sorter, plan_network
from sussed._search.survey import survey
from sussed._search.table import by_place, colour_table, lane_type


@given(word_lists(lengths=range(2, 21), most_others=80))
def test_the_table_equals_the_oracle(lists):
    lexicon = Lexicon(*lists)
    places = by_place(lexicon._grid, lane_type(lexicon.length, len(lexicon._alphabet)))
    table = colour_table(lexicon._grid[lexicon._is_answer], places, 2)
    expected = [[naive.code(guess, answer) for guess in lexicon.guesses] for answer in lexicon.answers]
    assert table[:, : len(lexicon.guesses)].tolist() == expected


@given(word_lists(lengths=range(2, 21), most_answers=60, most_others=80))
def test_bucket_sizes_equal_the_oracle(lists):
    position = Position(Lexicon(*lists))
    sizes = survey(position, position._legal, lambda buckets: buckets.sizes, 2)
    for guess, row in zip(position.legal, sizes, strict=True):
        assert sorted(row[row > 0]) == sorted(map(len, naive.buckets(guess, lists[0]).values()))


def test_an_alphabet_wider_than_a_byte():
    rng = random.Random(1)
    words = ["".join(chr(0x4E00 + rng.randrange(400)) for _ in range(3)) for _ in range(300)]
    position = Position(Lexicon(words))
    assert len(position.lexicon._alphabet) > 256
    counts = survey(position, position._legal, lambda buckets: (buckets.sizes > 0).sum(axis=1), 1)
    assert counts.tolist() == [len(naive.buckets(guess, words)) for guess in position.legal]


@numba.njit
def distinct(sorter, size):
    put(sorter.rows, 0, count_distinct(sorter, size, plan_network(sorter.merges, size)))


@pytest.mark.parametrize(("dtype", "codes"), [(np.uint8, 243), (np.uint16, 729), (np.uint32, 3**20)])
def test_the_network_counts_distinct_codes(dtype, codes):
    rng = np.random.default_rng(0)
    for size in [*range(1, 140), 511, 512, 513, 2315]:
        sorter = new_sorter(size, 64, np.dtype(dtype))
        sorter.rows[:size] = values = rng.choice(rng.integers(0, codes, 2 * size), (size, 64))
        distinct(sorter, size)
        assert sorter.rows[0].tolist() == [len(set(lane)) for lane in values.T.tolist()]


@numba.njit
def find(table, key, create):
    return cache.find(table, key, create)


def test_a_cache_hit_compares_the_whole_key():
    table, key = cache.new_cache(1 << 12), np.arange(50, dtype=np.int32)
    entry = find(table, key, True)
    assert find(table, key, False) == entry != cache.MISSING
    for index in range(len(key)):
        # The stored key now differs in one member while its hash still matches: a collision.
        table.cells[entry + cache._HEADER + index] += 1
        assert find(table, key, False) == cache.MISSING
        table.cells[entry + cache._HEADER + index] -= 1
