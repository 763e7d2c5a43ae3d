"""What a review teaches, and the other things that can be reviewed: several boards, a file of games, a bare grid."""

import naive
import pytest
from hypothesis import given, strategies as st
from samples import word_lists

from sussed import Boards, InputError, Lexicon, Position, review, reviews, suggest


@pytest.mark.parametrize(
    ("game", "row", "slip", "sentence"),
    [
        ("spice frost blush slash gnash", 4, "grey_letter", "You already knew that there was no L."),
        ("crane slate abide", 2, "same_place", "You already knew that A was not in place 3."),
        ("intro chime pisky blaud vapid", 4, "dropped_letter", "You already knew that I was in the word."),
        ("trace podgy shown bimbo union onion", 4, "moved_green", "You already knew that N was in place 5."),
    ],
)
def test_a_slip_is_named(english, game, row, slip, sentence):
    graded = review(english, game.split()).rows[row - 1]
    assert slip in graded.to_dict()["slips"] and sentence in graded.remark


@given(word_lists(), st.randoms())
def test_a_slip_is_a_clue_that_the_guess_goes_against(lists, rng):
    start = Position(Lexicon(*lists), turns=0)
    first, second, answer = rng.choice(start.legal), rng.choice(start.legal), rng.choice(lists[0])
    if first != answer:
        row, shown = review(start, [first, second], answer=answer).rows[1], naive.colours(first, answer)
        assert not row.slips or (row.lost and naive.colours(first, second) != shown)
        assert not {"dropped_letter", "moved_green"} & set(row.slips) or not naive.allowed(second, first, shown, "hard")


def test_a_good_probe_is_praised_and_makes_no_slip(english):
    probe = suggest(english.after("crane", "ybybb").after("batch", "bgggg"))[0].word
    row = review(english, ["crane", "batch", probe], answer="watch").rows[2]
    assert (row.slips, row.skill) == ([], 99)
    assert "top choice" in row.remark or "clever" in row.remark


def test_the_better_word_comes_with_its_letters_and_the_words_that_it_tells_apart(english):
    row = review(english, ["sharp", "shout", "shift"]).rows[1]
    assert row.edge.letters and all(text in row.remark for text in (row.best, *row.edge.letters, *row.edge.words))
    assert len(row.edge.words) == 3


@pytest.mark.parametrize("game", ["slate blade", "steam covet", "whisk clear"])
def test_a_win_in_two_is_lucky_and_is_not_scolded(english, game):
    found = review(english, game.split())
    assert found.luck >= 90 and "Look again" not in found.summary and "stronger" not in found.summary
    assert f"where the bot took {len(found.bot)}" in found.summary


def test_an_opener_alone_has_no_skill(english):
    for played in (["salet"], ["salet:bbbbb"], ["fuzzy", "fizzy"]):
        assert review(english, played).skill is None
    assert "kill" not in review(english, ["salet"]).summary


@pytest.mark.parametrize(
    "played",
    [["crane", "bbybg", "slate", "bbybg"], ["crane", "⬛⬛🟨⬛🟩", "slate", "00102"], ["crane bbybg slate:bbybg"]],
)
def test_colours_may_follow_their_word(sussed, played):
    rows = sussed("review", *played, "--json").json["rows"]
    assert [(row["guess"], row["colours"], row["listed"]) for row in rows] == [
        ("crane", "bbybg", True),
        ("slate", "bbybg", True),
    ]


def advised_game(start, answers):
    boards = start
    while not boards.won:
        guess = suggest(boards, top=1)[0].word
        playing = zip(boards.positions, answers, strict=True)
        boards = boards.after(guess, ["" if board.won else naive.colours(guess, word) for board, word in playing])
    return boards


def test_a_game_on_several_boards_that_followed_the_advice_gets_full_marks(original, sussed):
    start, answers = Boards(original.lexicon, 4), ["trice", "bully", "jazzy", "niece"]
    end = advised_game(start, answers)
    found = review(start, end.guesses, answer=",".join(answers))
    assert (found.won, found.skill, found.position, len(found.bot)) == (True, 99, end, len(end.guesses))
    assert any(row.remark == "niece solved board 4." for row in found.rows)
    assert sussed("review", "--lang", "en-original", *end.rows, "--json").json == found.to_dict()


def test_boards_that_are_lost_or_given_wrongly():
    start = Boards(Lexicon(["bat", "cat", "hat", "dog"]), 2, turns=2)
    lost = review(start, ["bat:ggg,bgg", "cat:,bgg"])
    assert (lost.won, lost.finished, lost.answer, lost.rows[0].risk) == (False, True, None, None)
    assert "could not win" in review(start, ["bat", "dog"], answer="bat,cat").rows[1].remark
    for played, options, cause in [
        (["bat"], {}, "has no colours"),
        (["bat"], {"answer": "bat"}, "2 boards need 2 answers"),
        (["bat:ggg"], {}, "row 1: there is 1 set of colours, not 2"),
        (["bat:ggg,bbb"], {"answer": "bat,cat"}, "gives bgg, not bbb"),
    ]:
        with pytest.raises(InputError, match=cause):
            review(start, played, **options)


def test_a_file_of_games_goes_on_past_a_bad_line(sussed, english, tmp_path):
    lines = [
        "crane balsa float",
        "",
        "# mine",
        "crane flo",
        '"crane:bbybb","float"',
        "crane bbybb",
        "crane --answer float",
    ]
    (tmp_path / "games.csv").write_text("\r\n".join(lines), encoding="utf-16")
    games = sussed("review", "--file", "games.csv", "--json").json["games"]
    assert games == reviews(english, lines).to_dict()["games"]
    assert games[0] == review(english, ["crane", "balsa", "float"]).to_dict()
    assert games[1] == {"line": 4, "error": "row 2: 'flo' has 3 tiles, not 5"}
    assert [(len(game["rows"]), game["answer"]) for game in games[2:]] == [(2, "float"), (1, None), (1, "float")]
    shown = sussed("review", "--file", "-", stdin="\n".join(lines))
    assert "line 4" in shown.stderr and "2 finished games, 2 won" in shown.stdout


def test_a_bare_grid_says_what_each_row_may_have_been(sussed, english):
    share = "Wordle 1 3/6 🎉\n\n⬛⬛🟨⬛⬛\n🟨🟨🟩⬛⬛\n🟩🟩🟩🟩🟩"
    grid = review(english, answer="FLOAT", share=share)
    assert sussed("review", "--share", share, "--answer", "float", "--json").json == grid.to_dict()
    for row in grid.rows:
        fitting = [word for word in english.legal if naive.colours(word, "float") == row.colours]
        assert row.fitting == len(fitting) and set(row.words) <= set(fitting)
    assert [row.words[0] for row in grid.rows[1:]] == ["atoms", "float"]
    assert "row 1" in review(english, answer="fuzzy", share="🟨🟨🟨🟨🟨").notes[0]
    assert "--answer" in sussed("review", "--share", share, status=2).stderr


def test_commas_part_guesses_unless_they_part_boards(english):
    lines = ["crane,moist:bybbg,float,,", "crane;moist;--answer;float", "crane:bbybb,moist:bybbg"]
    assert [len(game.rows) for game in reviews(english, lines).games] == [3, 2, 2]


def test_a_word_that_fits_is_never_said_to_have_had_no_chance(english):
    row = review(Position(english.lexicon, turns=2), ["watch", "ratch"], answer="patch").rows[1]
    assert "less likely" in row.remark


def test_swapped_letters_are_taken_for_a_slip_of_the_finger(english):
    assert review(english, ["crnae", "plate"]).notes[0].endswith("Did you mean crane?")
