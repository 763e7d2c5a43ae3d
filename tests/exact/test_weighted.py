"""The search with weights, with a vocabulary and from several fixed guesses, against brute force."""

import threading

import naive
import pytest
from hypothesis import assume, given, settings, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, check, evaluate, solve
from sussed._exact.tables import answers_of

WEIGHTS = st.sampled_from([[1, 2, 3], [1, 0.3], [1, 0.05, 0.0025], [1e-9, 7e-9], [1, 10, 100, 1000, 12345]])


@settings(max_examples=120)
@pytest.mark.parametrize("mode", MODES)
@given(lists=word_lists(most_answers=12), turns=st.sampled_from([0, 2, 3, 4]), choices=WEIGHTS, rng=st.randoms())
def test_the_weighted_search_equals_brute_force(mode, lists, turns, choices, rng):
    answers, others = lists
    weights = {word: rng.choice(choices) for word in answers}
    position = Position(Lexicon(weights, others), mode=mode, turns=turns)
    for opener in (None, rng.choice(position.legal)):
        cost = naive.least_weighted(weights, others, mode, turns, [opener] if opener else [])
        solution = solve(position, objective="weighted", opener=opener)
        assert solution.proven
        assert solution.mean == solution.lower_bound == (cost and pytest.approx(cost / sum(weights.values())))
        if cost:
            assert solution.total == check(position, solution.tree).total
            assert sum(weights[game[-1]] * len(game) for game in solution.tree.games()) == pytest.approx(cost)


def test_masses_keep_exact_ratios_and_never_vanish():
    def masses(*weights):
        problem = Position(Lexicon(dict(zip(["aa", "bb", "cc"], weights, strict=True)))).problem
        return answers_of(problem, weighted=True).masses.tolist()

    assert masses(0.3, 1, 0.05) == [20, 6, 1]
    assert masses(2, 2, 2) == []
    assert masses(1e300, 1e290, 1e280)[1:] == [1, 1]


def test_past_answers_count_for_less():
    lexicon = Lexicon(["batch", "catch", "match"])
    for fresh in lexicon.answers:
        position = Position(lexicon, past=set(lexicon.answers) - {fresh})
        solution = solve(position, objective="weighted")
        assert (solution.opener, solution.total, solution.mean) == (fresh, 6, pytest.approx(25 / 22))


@pytest.mark.slow
def test_a_weighted_optimum_for_todays_game(english):
    weighted, plain = (solve(english, opener="slate", objective=objective) for objective in ("weighted", "mean"))
    assert weighted.proven
    assert weighted.mean == pytest.approx(evaluate(english, weighted.tree).weighted_mean)
    assert weighted.total > plain.total


@settings(max_examples=150)
@given(word_lists(most_answers=10), st.sampled_from(MODES), st.sampled_from([0, 2, 3, 4, 5]), st.randoms())
def test_several_openers_equal_brute_force(lists, mode, turns, rng):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    assume(len(position.legal) >= 3)
    fixed = rng.sample(position.legal, rng.randint(2, 3))
    try:
        solution = solve(position, opener=",".join(fixed))
    except InputError as error:
        assert error.code == "illegal_guess"
        return
    assert solution.proven
    assert solution.total == naive.least_weighted(dict.fromkeys(lists[0], 1), lists[1], mode, turns, fixed)
    if solution.tree:
        assert check(position, solution.tree).valid
        assert all(list(game[: len(fixed)]) == fixed[: len(game)] for game in solution.tree.games())


def test_several_openers_with_other_objectives():
    position = Position(Lexicon(["batch", "catch", "match", "patch"], ["champ", "zzzzz"]))
    wins = [solve(position, opener="batch,zzzzz,champ", objective=f"within:{turns}").wins for turns in range(1, 5)]
    assert wins == [1, 1, 1, 4]
    assert solve(position, opener="zzzzz,champ", objective="worst").worst == 3


@pytest.mark.parametrize(("opener", "total"), [("parse,clint", 8302), ("crane,spilt", 8313)])
def test_published_pairs(reference, opener, total):
    lexicon = Lexicon.load(answers=reference / "en-nyt-answers.txt", guesses=reference / "en-original-guesses.txt")
    solution = solve(Position(lexicon), opener=opener)
    assert (solution.total, solution.proven) == (total, True)


def test_a_vocabulary_narrows_the_guesses_but_not_a_fixed_opener():
    answers = ["batch", "catch", "match", "patch"]
    familiar = Position(Lexicon(answers, ["champ"]), vocabulary="familiar")  # on an own list, that is the answers
    assert (solve(familiar).total, solve(familiar).vocabulary) == (naive.least_total(answers, []), "familiar")
    assert solve(familiar, opener="champ").total == solve(Position(familiar.lexicon)).total == 8


def test_a_checkpoint_knows_its_weights_and_vocabulary(middling, tmp_path):
    path, stop = tmp_path / "checkpoint", threading.Event()
    position = Position(middling.lexicon, past=middling.candidates[::3], vocabulary="familiar")

    def stop_at_a_tree(state):
        if state.best:
            stop.set()

    stopped = solve(position, objective="weighted", checkpoint=path, stop=stop, progress=stop_at_a_tree)
    resumed = solve(position, objective="weighted", checkpoint=path)
    assert not stopped.proven
    assert stopped.lower_bound <= resumed.mean <= stopped.mean
    assert resumed == solve(position, objective="weighted")
    for other, difference in (
        (Position(middling.lexicon, past=position.past), "another vocabulary"),
        (Position(middling.lexicon, past=position.past[1:], vocabulary="familiar"), "other weights"),
    ):
        with pytest.raises(InputError, match=difference):
            solve(other, objective="weighted", checkpoint=path)
