import naive
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position, review
from sussed._game.share import read_share, under_its_mode


@given(word_lists(), st.sampled_from(MODES), st.randoms())
def test_grades_equal_brute_force(lists, mode, rng):
    position, answer = Position(Lexicon(*lists), mode=mode, turns=0), rng.choice(lists[0])
    guess, size = rng.choice(position.legal), len(lists[0])
    row = review(position, [guess], answer=answer).rows[0]
    buckets = naive.buckets(guess, lists[0])
    assert (row.before, row.after, row.exact) == (size, len(buckets[row.colours]), True)
    assert row.expected == pytest.approx(sum(len(each) ** 2 for each in buckets.values()) / size)
    lost = naive.least_total(*lists, mode, 0, guess) - naive.least_total(*lists, mode)
    assert row.lost == pytest.approx(lost / size)
    assert (row.skill == 99) == (lost == 0)
    assert row.skill == int(99 * 0.5 ** (2 * row.lost))
    left = {word: len(bucket) if word != guess else 0 for bucket in buckets.values() for word in bucket}
    luck = sum((count > left[answer]) + (count == left[answer]) / 2 for count in left.values()) / size
    assert row.luck == pytest.approx(99 * luck, abs=0.501)


def test_a_game_gets_the_mean_of_its_rows():
    found = review(Position(Lexicon(["bat", "cat", "hat"], ["bch"])), ["bat", "bch", "hat"])
    first, second, forced = found.rows
    assert forced.forced and found.skill == round((first.skill + second.skill) / 2) < forced.skill
    assert found.saved == pytest.approx(-0.5)  # bat took one more than the two expected, and bch cost a half
    assert found.luck < 50


@pytest.mark.parametrize("weight", [1, 2])
def test_either_of_two_equal_candidates_earns_full_skill(weight):
    position = Position(Lexicon({"batch": weight, "catch": weight, "zzzzz": 1}))
    position = position.after("zzzzz", "bbbbb")
    hit, miss = (review(position, [guess], answer="batch").rows[0] for guess in ("batch", "catch"))
    assert (hit.skill, miss.skill, hit.luck, miss.luck) == (99, 99, 74, 25)


def test_a_real_game_is_exact_and_its_share_gives_no_word_away(original):
    found = review(original, ["crane", "balsa", "float"])
    assert (found.rows[0].best, found.rows[0].lost) == ("salet", pytest.approx(10 / 2315))
    assert all(row.exact for row in found.rows)
    assert found.share.startswith("sussed 3/6")
    assert "⬛⬛🟨⬛⬛ 2,315 → " in found.share
    assert not any(word in found.share for word in ("crane", "balsa", "float", "salet"))


def test_words_that_we_lack_and_lost_games(original):
    found = review(original, ["krump", "qqqqq"], answer="zzzzz")
    assert (found.won, found.rows[0].before, found.rows[-1].after > 0) == (False, 12975, True)
    assert not review(original, ["crane"], share="X/6 ⬛⬛🟨⬛🟩").won


@pytest.mark.parametrize(
    ("text", "hard"),
    [
        ("Wordle 1,022 X/6*\n\n🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩", True),
        ("Wordle 1.000 🎉 4/6\r\n🟨⬜\ufe0f🟩⬜\ufe0f🟩\r\n🟩🟩🟩🟩🟩\r\n", False),
        (":large_yellow_square::black_large_square::green_square::white_large_square:" + ":green_square:" * 6, False),
        ("🟦⬛🟧⬛🟧 🟧🟧🟧🟧🟧", False),
    ],
)
def test_share_text(text, hard):
    assert read_share(text, 5, 2) == ["ybgbg", "ggggg"]
    assert (under_its_mode(Position(Lexicon(["crane"])), text).mode == "hard") == hard


@pytest.mark.parametrize(
    ("guesses", "options", "message"),
    [
        ([], {}, "no guess"),
        (["crane", "cran"], {}, "row 2"),
        (["crane", "crane"], {}, "row 2: the game is already won"),
        (["crane"], {"share": "🟩🟩"}, "not whole rows"),
        (["crane", "float"], {"share": "🟩" * 5}, "1 row, for 2 guesses"),
        (["crane", "float"], {"share": "⬛" * 5 + "🟩" * 5}, "row 1: 'crane' against 'float' gives bbybb"),
    ],
)
def test_bad_games_name_the_cause(original, guesses, options, message):
    with pytest.raises(InputError, match=message):
        review(original, guesses, **options)


def test_the_command_reads_a_paste(sussed):
    found = sussed("review", "crane", "float", "--share", "-", "--json", stdin="W 1 2/6*\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩").json
    assert [row["colours"] for row in found["rows"]] == ["bbybb", "ggggg"]
    assert found["share"].startswith("sussed 2/6*")
    assert "expected" in sussed("review", "crane", "float", PYTHONIOENCODING="cp1252").stdout
