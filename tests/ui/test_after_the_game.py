"""The assistant beyond one row after another: its offers, further commands, and the history of finished games."""

import json

import pytest

from sussed import Lexicon, history

WON = "crane bbybg\nabide ggggg\n"
LOST = "".join(f"{letter}atch bgggg\n" for letter in "bchlmp")
ORIGINAL = ("--lang", "en-original")


def test_a_won_game_goes_on_to_its_review_and_a_new_game(sussed):
    shown = sussed(*ORIGINAL, stdin=f"{WON}review\nnew\nsalet ggggg\nhistory\nquit\n").stdout
    for text in (
        "where the bot took",
        "The bot",
        "Solved in 1 guess: salet",
        "2 games, 2 won, streak 2. A win takes 1.50",
    ):
        assert text in shown


@pytest.mark.slow
def test_history_has_wins_losses_and_games_that_were_played_here(sussed):
    empty = sussed("history", "--json").json
    assert (empty["played"], empty["games"], empty["mean"], empty["skill"], empty["kinds"]) == ([], 0, None, None, [])
    assert "Out of turns" in sussed(*ORIGINAL, stdin=f"{WON}new\n{LOST}").stdout
    sussed(*ORIGINAL, stdin="resume\nwatch ggggg\n")  # the lost game, played on: it is not kept twice
    sussed("play", "--lang", "ru", "--answer", "книга", stdin="школа\nслово\nкнига\n")
    found = history()
    assert (found.games, found.won, found.streak, found.mean) == (3, 2, 1, 2.5)
    assert 0 < found.skill <= 99
    assert sussed("history", *ORIGINAL, "--json").json == history("en-original").to_dict() != found.to_dict()


@pytest.mark.slow
def test_a_win_that_is_undone_leaves_the_history(sussed):
    shown = sussed(*ORIGINAL, stdin=f"{WON}undo\nnew\n")
    assert "not over" in shown.stderr
    assert "Your game so far: crane:bbybg" in shown.stdout
    assert history().games == 0
    assert "Your game so far" not in sussed(*ORIGINAL, stdin="resume\nnew\nnew\n").stdout


@pytest.mark.slow
def test_a_lost_game_that_is_corrected_after_resuming_counts_as_won(sussed):
    sussed(*ORIGINAL, "--turns", 2, stdin="crane bbybg\nhaste bgggg\n")
    assert (history().games, history().won) == (1, 0)
    sussed(*ORIGINAL, stdin="resume\nedit 2 ggggg\n")
    assert (history().games, history().won) == (1, 1)


def test_a_win_after_a_mistyped_row_can_still_be_corrected(sussed):
    shown = sussed(*ORIGINAL, stdin="crane bbybg\nfloat ggggg\nedit 1 bbybb\n")
    assert "gives bbybb" in shown.stderr
    assert (history().games, history().skill > 0) == (1, True)


def test_version_1_of_a_finished_game_opens_and_other_files_are_left_alone(state, caplog):
    (state / "history").mkdir(parents=True)
    game = {"format": "sussed-finished-game", "version": 1, "ended": "2026-02-01T08:00:00+01:00", "lang": "en"}
    game |= {"mode": "hard", "turns": 6, "rows": [{"guess": "crane", "colours": "ggggg"}], "won": True, "skill": 97}
    files = {
        "1": json.dumps(game),
        "2": json.dumps(game | {"version": 2}),
        "3": "{",
        "4": json.dumps(game | {"rows": []}),
    }
    for name, content in files.items():
        (state / "history" / f"{name}.json").write_text(content, encoding="utf-8")
    found = history()
    assert (found.games, found.mean, found.skill, found.played[0].mode) == (1, 1, 97, "hard")
    assert (len(caplog.records), len(list(state.glob("history/*")))) == (3, 4)
    assert "needs a newer sussed" in caplog.text


def test_more_rate_list_and_letters(sussed):
    shown = sussed(*ORIGINAL, stdin="crane bbybg\nmore\nrate fuzzy\nlist\nletters\n12\n").stdout
    more, rated, listed, letters, _ = shown.split(" > ")[2:7]
    twelfth = next(line for line in more.splitlines() if line.lstrip().startswith("12")).split()[1]
    assert f"Colours for {twelfth}" in shown
    assert "fuzzy" in rated and "The first suggestion" in rated
    assert "abide  2.0%" in listed
    assert "Not in the word: c n r" in letters


def test_a_command_that_is_a_word_of_the_game_is_played_with_its_colours(sussed):
    typed = "more\nmore bbyb\nundo bbyq\n/rate bbbb\n"
    result = sussed("--length", 4, "--strategy", "frequency", stdin=typed)
    assert "\n 14" in result.stdout and result.stdout.endswith("Your game so far: more:bbyb\n")
    assert "tile 4" in result.stderr and "'bbbb' is not in the word list" in result.stderr


@pytest.mark.slow
def test_past_answers_are_offered_once_and_the_reply_is_remembered(sussed):
    options, question, on = ("--strategy", "frequency"), "Are you playing today's", "count as unlikely"
    assert question in sussed(*options, stdin="quit\n").stdout
    first = sussed(*options, stdin="help\nyes\n").stdout
    assert question in first
    assert first.count("ends on 2026-12-02") == 1
    second = sussed(*options, stdin="date off\n").stdout
    third = sussed(*options).stdout
    assert [(question in shown, on in shown) for shown in (second, third)] == [(False, True), (False, False)]


def test_a_guess_in_place_of_a_reply_is_played(sussed):
    assert "57 answers fit" in sussed("--strategy", "frequency", stdin="crane bbybg\nundo\n").stdout
    assert "Are you playing" not in sussed("--strategy", "frequency").stdout


def test_a_saved_game_keeps_its_pattern(sussed):
    sussed(*ORIGINAL, "--pattern", ".atch", stdin="blimp bbbbb\n")
    assert "Answers: catch hatch watch" in sussed(*ORIGINAL, stdin="resume\n").stdout


@pytest.mark.slow
def test_the_options_of_advice_reach_the_commands(sussed, tmp_path):
    (tmp_path / "used.txt").write_text("Hatch\r\nWATCH\r\n", encoding="utf-8-sig")
    known = ("--pattern", ".atch", "--without", "blmp", "--with", "h", "--past", "used.txt")
    found = sussed("suggest", *known, "--vocabulary", "all", "--rate", "crane", "--rate", "hatch", "--json").json
    assert (found["candidates"], found["suggestions"][0]["word"]) == (3, "catch")
    assert [each["word"] for each in found["rated"] if each["score"] > 1] == ["crane", "hatch"]
    assert sussed("letters", *known[:4], "--json").json["letters"][0]["at"] == [2]
    drawn = [sussed("suggest", "--strategy", "random", "--seed", 4, "--json").json for _ in range(2)]
    assert drawn[0] == drawn[1]


def test_a_player_in_the_wrong_language_is_told_the_way(sussed):
    assert "try --lang ru" in sussed("suggest", "корта:bybbg", status=2).stderr
    assert "or 2 for green" in sussed("suggest", "--lang", "Russian", "корта:сжссз", status=2).stderr


def test_a_chosen_language_is_doubted_only_for_an_answer_of_another(sussed):
    assert "try --lang" not in sussed("suggest", "--lang", "ko", "saram:00120", status=2).stderr
    assert "try --lang" not in sussed("suggest", "--lang", "ja", "gakkou:0012", status=2).stderr
    assert "try --lang ru" in sussed("suggest", "--lang", "ko", "книга:00120", status=2).stderr


@pytest.mark.parametrize("name", ["no", "Norwegian"])
def test_norwegian_is_bokmal(name):
    assert Lexicon.load(name).source.code == "nb"


def test_a_review_of_long_words_cuts_nothing(sussed, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    words = tmp_path / "words.txt"
    words.write_text("absolutely\ncomputable\nbackground\n", encoding="utf-8")
    shown = sussed("review", "--words", words, "absolutely", "computable").stdout
    assert "…" not in shown
    assert "expected" in shown.partition("'lost'")[0]


def test_a_secret_need_not_be_on_the_list(sussed):
    played = sussed("play", "--answer", "priya", stdin="crane\npriya\n")
    assert "not in the word list" in played.stderr
    assert "You won in 2" in played.stdout
