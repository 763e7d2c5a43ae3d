"""A review's grades against the exact search, and its words against its figures."""

import random
import re

import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import Lexicon, Position, review, reviews, solve
from sussed._game import Obscurity

PRAISE = "one of the best|top choice|top pick|clever choice|as likely as any|only word left"
BLAME = "fair|slow opener|better word than|could not narrow|gave up|likely than|You already knew|gamble"


def assert_words_agree(found):
    """No sentence contradicts its row's figures."""
    for row in found.rows:
        remark, is_best, has_won = row.remark, not row.lost and not row.risk, set(row.colours) == {"g"}
        assert row.guess in remark and not re.search(r"\d\.\d|%", remark)
        assert (row.best == row.guess) == (row.skill == 99) and (is_best or row.skill < 99)
        assert not re.search(PRAISE, remark) or is_best or row.forced
        assert not re.search(BLAME, remark) or not is_best
        assert not (has_won and re.search(BLAME, remark)) or row.risk != 0
        assert is_best or has_won or row.skill >= 85 or row.best in remark
        assert bool(re.search("gave up a sure win|was sure to win", remark)) == (
            row.gave_up_sure_win and not row.is_last_turn
        )
        assert "good" not in remark.replace(row.guess, "").replace(row.best, "") or row.skill >= 85 or row.edge.words
        assert "You were lucky" not in remark or (row.luck >= 80 and row.after < row.expected)
        assert "unlucky" not in remark or (row.luck <= 20 and row.after > row.expected)
        assert ("You already knew" in remark) == (bool(row.slips) and not has_won) or "cannot always win" in remark
        assert "fewer words" not in remark or sum(n * n for n in row.best_buckets) < sum(n * n for n in row.buckets)
        assert "whatever its colours" not in remark or max(row.buckets) == 1
        for count in re.findall(r"left (?:just )?([\d,]+) word", remark):
            assert count == f"{row.after:,}"
        if told := row.edge.words:
            assert len({naive.colours(row.guess, word) for word in told}) == 1
            assert len({naive.colours(row.best, word) for word in told}) == len(told)
        assert len(row.words) <= row.after
    if found.won and found.rows[-1].risk == 0:
        assert not re.search(rf"Look again.*row {len(found.rows)}\b|gamble", found.headline)


@pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.long)])
def test_games_that_people_played(english, reference, step):
    lines = (reference / "en-played.txt").read_text(encoding="utf-8").splitlines()[::step]
    games, obscurity, numbers = reviews(english, lines).games, english.lexicon.obscurity, english.lexicon.words.numbers
    for found in games:
        assert_words_agree(found)
    better = [row.best for found in games for row in found.rows if row.best != row.guess]
    assert sum(obscurity[numbers[word]] >= Obscurity.RARE for word in better) <= 0.02 * len(better)


@given(word_lists(most_answers=9), st.sampled_from(MODES), st.sampled_from([1, 2, 3]), st.booleans(), st.randoms())
def test_giving_up_a_sure_win_is_marked_as_brute_force_finds_it(lists, mode, turns, is_weighted, rng):
    weights = {word: rng.choice([0.05, 1]) if is_weighted else 1 for word in lists[0]}
    position = Position(Lexicon(weights, lists[1]), mode=mode, turns=turns)
    guess = rng.choice(position.legal)
    found = review(position, [guess], answer=rng.choice(lists[0]))
    was_sure, is_sure = (naive.least_total(*lists, mode, turns, opener) is not None for opener in (None, guess))
    assert found.rows[0].gave_up_sure_win == (was_sure and not is_sure)
    assert found.rows[0].skill <= 70 or not found.rows[0].gave_up_sure_win
    assert_words_agree(found)


def human_game(start, rng):
    """Mostly words that fit, which is how people walk into traps."""
    position, answer = start, rng.choice(start.candidates)
    while not position.won and position.turns_left:
        guess = rng.choice(position.candidates)
        if rng.random() < 0.15 and not position.why_illegal(other := rng.choice(start.candidates)):
            guess = other
        position = position.after(guess, naive.colours(guess, answer))
    return position, answer


@pytest.mark.long
def test_500_reviews(english, original):
    """`pytest -m long -k 500_reviews -s -n0` prints the figures."""
    rng, thrown, undecided = random.Random(5), [], 0
    for _ in range(500):
        lexicon = rng.choice([english, english, original]).lexicon
        start = Position(lexicon, mode=rng.choice(["normal", "normal", "hard"]), turns=rng.choice([6, 6, 6, 5]))
        end, answer = human_game(start, rng)
        found = review(start, [row.guess for row in end.rows], answer=answer, threads=1)
        assert_words_agree(found)
        for number, row in enumerate(found.rows):
            if number == 0:
                continue  # on a whole list the search takes seconds or minutes
            position = start.with_rows(end.rows[:number])
            with_guess = solve(position, opener=row.guess, seconds=0.5, threads=1)
            if with_guess.tree is None and with_guess.proven and solve(position, seconds=0.5, threads=1).tree:
                thrown.append(row.skill)
            undecided += with_guess.tree is None and not with_guess.proven
    print(f"{len(thrown)} guesses gave up a sure win, with skill up to {max(thrown)}; {undecided} rows are undecided")
    assert max(thrown) <= 70


def test_a_sure_win_given_up_is_the_headline(english):
    found = review(english, ["crane", "valve", "haste", "waste", "paste", "baste"], answer="taste")
    row = found.rows[4]
    assert (row.skill, row.risk, row.words) == (44, pytest.approx(1 / 3), ("baste", "taste"))
    assert found.headline == "Look again at row 5, where paste gave up a sure win."
    assert (found.bot[-1], len(found.bot) <= 6) == (("taste", "ggggg"), True)


def test_a_gamble_that_won_is_called_one(english):
    found = review(english, ["crane", "valve", "haste", "waste", "paste"])
    assert found.headline == "paste won in row 5, but it was a gamble."


def test_walking_into_a_trap_is_no_bad_luck(original):
    start = Position(original.lexicon, mode="hard")
    row = review(start, ["stare", "great", "later", "cater", "hater", "water"], answer="eater").rows[2]
    assert (row.skill <= 70, row.best, row.gave_up_sure_win) == (True, "trace", True)


@pytest.mark.parametrize(
    ("before", "one", "other"),
    [("magic hunky tower poser foyer", "boxer", "rover"), ("slate crony", "manic", "panic")],
)
def test_equally_likely_words_get_one_grade(english, before, one, other):
    for guess, answer in ((one, other), (other, one)):
        row = review(english, [*before.split(), guess], answer=answer).rows[-1]
        assert (row.skill, row.best) == (99, guess)


@pytest.mark.parametrize("game", ["crane mummy moist hoist joist foist", "adieu story crank prank frank"])
def test_a_forced_guess_does_not_raise_the_skill(english, game):
    found = review(english, game.split())
    assert_words_agree(found)
    assert found.rows[-1].forced
    assert found.skill == review(english, game.split()[:-1], answer=game.split()[-1]).skill


def test_unfinished_and_late_games_are_not_called_lost(english):
    unfinished = review(english, ["crane", "balsa"], answer="float")
    late = review(english, ["fuzzy", "mummy", "vivid", "queue", "jiffy", "crane", "float"])
    assert (unfinished.finished, unfinished.summary[:10], unfinished.share[:10]) == (False, "Unfinished", "sussed ?/6")
    assert (late.won, late.share[:10]) == (False, "sussed 7/6")
    assert "past the limit" in late.summary


def test_a_word_that_the_list_lacks_is_in_the_notes_and_earns_no_praise(english):
    found = review(english, ["crane", "moist", "foisr"])
    assert found.to_dict()["notes"] == ["'foisr' is not in the word list; taking it as typed. Did you mean foist?"]
    assert found.rows[-1].remark == "foisr is not in the word list."


def test_no_refused_or_offensive_word_is_called_better(sussed, english):
    better = review(english, ["crane", "fuzzy", "float"]).rows[1].best
    sussed("suggest", "--refused", better)
    assert better not in sussed("review", "crane", "fuzzy", "float").stdout
    assert review(english, ["adieu", "count", "guise"]).rows[1].best not in ("shits", "cunts", "twats")


def test_rows_are_read_as_everywhere_else(sussed, english):
    by_words = review(english, ["slate", "crony", "manic"]).to_dict()
    assert sussed("review", "slate:⬛⬛🟨⬛⬛", "crony:10010", "manic", "--json").json == by_words
    open_ended = review(english, ["slate:bbybb", ("crony", "ybbyb")])
    assert (open_ended.finished, open_ended.bot) == (False, ())
    assert "gives bbybb, not bbbbb" in sussed("review", "slate:bbbbb", "manic", status=2).stderr
    assert "has no colours" in sussed("review", "slate", "crony:ybbyb", status=2).stderr
