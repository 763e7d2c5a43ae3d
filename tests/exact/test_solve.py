import random

import naive
import pytest
from hypothesis import given, settings, strategies as st
from samples import MODES, engine_for, word_lists

from sussed import InputError, Lexicon, Position, check, solve
from sussed._exact.engine import HaltedError


def assert_optimal(position, expected, **options):
    solution = solve(position, **options)
    assert (solution.total, solution.proven, solution.lower_bound) == (expected, True, expected)
    if expected is not None:
        assert check(position, solution.tree).total == expected


@settings(max_examples=200)
@pytest.mark.parametrize("mode", MODES)
@given(lists=word_lists(most_answers=16), turns=st.sampled_from([0, 1, 2, 3, 3, 4, 4, 5]))
def test_the_solver_equals_brute_force(mode, lists, turns):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    expected = naive.least_total(*lists, mode, turns)
    assert_optimal(position, expected)
    for memory in (1, 1 << 16):  # the kernel by itself, with no room in the cache and with enough
        engine = engine_for(position, memory)
        total, guess = engine.search(engine.root)
        assert (None if guess is None else total) == expected


@settings(max_examples=12)
@pytest.mark.parametrize("mode", MODES)
@given(lists=word_lists(lengths=[3, 4, 6], most_answers=10, most_others=300), turns=st.sampled_from([0, 3, 4]))
def test_many_vectors_of_guesses(mode, lists, turns):
    assert_optimal(Position(Lexicon(*lists), mode=mode, turns=turns), naive.least_total(*lists, mode, turns))


@settings(max_examples=150)
@given(word_lists(most_answers=16), st.sampled_from(MODES), st.sampled_from([0, 2, 3, 4]), st.randoms())
def test_from_an_opener_and_from_a_row(lists, mode, turns, rng):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    opener = rng.choice(position.legal)
    assert_optimal(position, naive.least_total(*lists, mode, turns, opener), opener=opener)
    after = position.after(opener, naive.colours(opener, rng.choice(lists[0])))
    if not after.won:
        assert_optimal(after, naive.least_total(after.candidates, after.legal, mode, turns and turns - 1))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_real_words_equal_brute_force(original, mode):
    rng = random.Random(5)
    answers = rng.sample([word for word in original.candidates if word[1] == "a" and word[3] == "e"], 24)
    others = rng.sample(original.legal, 30)
    assert_optimal(Position(Lexicon(answers, others), mode=mode), naive.least_total(answers, others, mode, 6))


def test_a_family_with_no_tree_and_a_very_deep_one():
    lexicon = Lexicon([first + "atch" for first in "bdfgijklmnopqrsuvwxyz"])
    assert_optimal(Position(lexicon), None)
    assert_optimal(Position(lexicon, turns=0), sum(range(22)))


@pytest.mark.parametrize(
    ("lang", "mode", "turns", "opener", "total"),
    [
        ("en-original", "normal", 6, "salet", 7920),
        ("en-original", "normal", 6, "reast", 7923),
        ("en-original", "normal", 6, "crate", 7926),
        ("en-original", "normal", 6, "trace", 7926),
        ("en-original", "normal", 6, "slate", 7928),
        ("en-original", "normal", 6, "crane", 7930),
        ("en-original", "normal", 6, "adieu", 8370),
        ("en-original", "hard", 6, "salet", 8122),
        ("en-original", "hard", 6, "least", 8127),
        ("en-original", "hard", 6, "reast", 8134),
        ("en-original", "hard", 6, "crate", 8143),
        ("en-original", "hard", 6, "crane", 8155),
        ("en-original", "hard", 6, "trace", None),
        ("en-original", "hard", 5, "palet", 8206),
        ("en-original", "hard", 20, "salet", 8116),
        ("en-original", "strict", 6, "salet", 8125),
        ("en-2022", "normal", 6, "tarse", 7883),
        ("en-2022", "hard", 6, "salet", 8097),
        pytest.param("en", "normal", 6, "tarse", 11219, marks=pytest.mark.slow),
        pytest.param("en", "hard", 6, "tarse", 11627, marks=pytest.mark.slow),
    ],
)
def test_published_optima(lang, mode, turns, opener, total):
    assert_optimal(Position(Lexicon.load(lang), mode=mode, turns=turns), total, opener=opener)


@pytest.mark.parametrize("mode", MODES)
def test_the_tree_is_the_same_for_any_thread_count(original, mode):
    position = Position(original.lexicon, mode=mode).after("crane", "bbbbb")
    trees = [solve(position, threads=threads).tree for threads in (1, 2, 7)]
    assert trees[0] is not None
    assert trees[0] == trees[1] == trees[2]


def test_a_halted_search_leaves_only_true_facts(original):
    position = original.after("adieu", "bbbyb")
    engine, halts = engine_for(position, 1 << 24), 0
    while True:
        try:
            total = engine.search(engine.root, work=5_000 * (halts + 1)).bound
            break
        except HaltedError:
            halts += 1
    assert halts > 2
    assert total == solve(position).total


def test_bad_openers_name_the_cause(original):
    with pytest.raises(InputError, match="opener: 'zzzzz' is not in the word list"):
        solve(original, opener="zzzzz")


def test_the_node_count_signature(original):
    """A change that should not alter the search must leave these as they are. One that tunes it updates them."""
    counts = []
    for mode in MODES:
        engine = engine_for(Position(original.lexicon, mode=mode), 1 << 26)
        total = engine.search(engine.root, opener=[*map(engine.word, range(20))].index("salet")).bound
        counts.append((total, engine.nodes))
    assert counts == [(7920, 414), (8122, 2156), (8125, 6772)]


@pytest.mark.parametrize("mode", MODES)
def test_borrowed_ceilings_change_no_total(original, mode):
    """Neighbouring openers leave similar sets, which are too large for the brute-force oracle."""
    position = Position(Lexicon(original.candidates[::4], original.legal[::9]), mode=mode)
    borrowing = engine_for(position, 1 << 24)
    plain = engine_for(position, 1 << 26, certifying=True)
    for opener in sorted(range(len(plain.guesses.words)), key=plain.word)[:60]:
        assert borrowing.search(borrowing.root, opener=opener) == plain.search(plain.root, opener=opener)
    assert borrowing.work < plain.work


@pytest.mark.long
@pytest.mark.parametrize(
    ("lang", "mode", "turns", "opener", "total"),
    [
        ("en-original", "normal", 6, "salet", 7920),
        ("en-original", "hard", 6, "salet", 8122),
        ("en-original", "hard", 5, "palet", 8206),
        ("en-2022", "normal", 6, "tarse", 7883),
    ],
)
def test_the_best_of_all_openers(lang, mode, turns, opener, total):
    solution = solve(Position(Lexicon.load(lang), mode=mode, turns=turns))
    assert (solution.opener, solution.total, solution.proven) == (opener, total, True)


@settings(max_examples=150)
@given(word_lists(most_answers=20), st.sampled_from(MODES), st.integers(1, 4))
def test_within_equals_brute_force(lists, mode, turns):
    solution = solve(Position(Lexicon(*lists), mode=mode), objective=f"within:{turns}")
    assert (solution.wins, sorted(solution.openers)) == naive.most_wins(*lists, mode, turns)


@pytest.mark.long
def test_trace_alone_wins_most_within_three(original):
    solution = solve(original, objective="within:3")
    assert (solution.wins, solution.openers) == (1388, ("trace",))
