"""A risk covers every word that it claims to, or is absent. `pytest -m long -k risks -s -n0` prints the figures."""

import random

import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import Boards, Lexicon, Position, evaluate, rate, review, suggest
from sussed._advice.adviser import Adviser, Budgets
from sussed._session.session import Session


def lost_by_the_advice(position, word):
    """Of the words that a risk covers: with weights all that fit, and otherwise the listed answers."""
    covered = position.lexicon.words.spelling(position.problem.possible)
    return evaluate(position, opener=word, targets=covered, threads=1).lost


def seeded_positions(count, languages):
    """One in ten is a first row, and one in three is in hard mode. The guesses are words that fit, as people play."""
    rng, lexicons = random.Random(24), {code: Lexicon.load(code) for code in set(languages)}
    for number in range(count):
        start = Position(lexicons[rng.choice(languages)], mode="normal" if number % 3 else "hard")
        position, secret = start, rng.choice(start.candidates)
        for _ in range(rng.choice([1, 1, 2, 2, 3]) if number % 10 else 0):
            if others := [word for word in position.candidates if word != secret]:
                guess = rng.choice(others)
                position = position.after(guess, naive.colours(guess, secret))
        yield position


def zeros_checked(positions):
    """How many risks of 0 were shown, each of which is played out. A random legal word is rated too."""
    rng, checked = random.Random(0), set()
    for position in positions:
        for each in [*suggest(position, top=3), rate(position, rng.choice(position.candidates))]:
            assert (each.risk == 0) == (each.losses == 0)
            if each.risk == 0 and (position, each.word) not in checked:
                checked.add((position, each.word))
                assert lost_by_the_advice(position, each.word) == 0, (position, each)
    return len(checked)


def test_a_risk_of_0_holds_when_the_advice_is_played_out():
    assert zeros_checked(each for each in seeded_positions(14, ["en"]) if each.rows) > 3


@pytest.mark.long
def test_risks_on_200_positions():
    count = zeros_checked(seeded_positions(200, ["en", "en", "en", "en-original", "es", "ru"]))
    print(f"{count} risks of 0 were shown, and each held")
    assert count > 200


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_count_that_leaves_words_out_is_absent(english, mode):
    [first] = suggest(Position(english.lexicon, mode=mode), top=1)
    assert (first.risk, first.losses) == (None, None)


def test_no_risk_is_given_for_several_boards_or_a_game_that_is_lost():
    lexicon = Lexicon(["bat", "cat", "hat"])
    assert {each.risk for each in suggest(Boards(lexicon, 2, turns=2))} == {None}
    assert {each.risk for each in suggest(Position(lexicon, turns=1).after("bat", "bgg"))} == {None}
    assert {each.risk for each in suggest(Position(lexicon, turns=0))} == {0}


@pytest.mark.parametrize(("lang", "opener"), [("en-original", "trace"), ("en-original", "raise"), ("en", "trace")])
def test_a_hard_mode_opener_that_cannot_always_win_gets_a_risk_and_a_warning(lang, opener):
    start = Position(Lexicon.load(lang), mode="hard")
    session = Session(start)
    rating = session.rate(opener)
    assert rating.risk > 0 and rating.always_wins is False
    assert "cannot always win" in session.advice().warning_about(rating)
    graded = review(start, [opener], answer="abbey")
    assert graded.rows[0].risk > 0 and "cannot always win" in graded.headline


def test_a_safe_opener_gets_no_warning(sussed):
    found = sussed("suggest", "--lang", "en-original", "--hard", "--rate", "salet", "--rate", "slate", "--json").json
    assert [each["always_wins"] for each in found["rated"]] == [True, False]
    assert ["slate" in note for note in found["notes"]] == [True]


def fewest_lost(answers, guesses, mode, turns, word):
    wins = word in answers
    for colours, bucket in naive.buckets(word, answers).items():
        if bucket != [word]:
            legal = [each for each in {*answers, *guesses} if naive.allowed(each, word, colours, mode)]
            wins += naive.most_wins(bucket, legal, mode, turns - 1)[0]
    return len(answers) - wins


def assert_least_risks(lists, mode, turns, adviser):
    session = Session(Position(Lexicon(*lists), mode=mode, turns=turns), adviser=adviser)
    suggestions = [each for each in session.advice().suggestions if each.losses is not None]
    for each in [*suggestions, session.rate(lists[0][-1])]:
        assert (each.losses or 0) == fewest_lost(*lists, mode, turns, each.word)
        assert (each.risk or 0) == pytest.approx((each.losses or 0) / len(lists[0]))
    assert (session.advice().suggestions[0].losses or 0) == len(lists[0]) - naive.most_wins(*lists, mode, turns)[0]


@given(word_lists(most_answers=12, most_others=4), st.sampled_from(MODES), st.sampled_from([2, 3]))
def test_on_a_small_list_a_risk_is_the_least_possible(lists, mode, turns):
    assert_least_risks(lists, mode, turns, Adviser())


@pytest.mark.parametrize("seed", range(6))
def test_the_search_lowers_a_risk_that_a_hasty_look_ahead_overstates(original, seed):
    rng, words = random.Random(seed), [word for word in original.legal if word[1] == "a" and word[3] == "e"]
    hasty = Adviser(budgets=Budgets(look_ahead_work=0, comparison_work=0))
    assert_least_risks((sorted(rng.sample(words, 26)), []), MODES[seed % 2], 3, hasty)
