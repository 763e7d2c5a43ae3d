"""The history: saving a review, the figures for each kind of game, moving it to another machine, and daily answers."""

import json

import pytest

from sussed import InputError, Lexicon, Position, history, import_history, review

SMALL = Position(Lexicon(["batch", "catch", "hatch", "latch", "match"], ["climb", "fuzzy"]))


def chance_of(word, found):
    return next(each["chance"] for each in found["rated"] if each["word"] == word)


def test_a_game_is_saved_once_and_under_its_date(sussed):
    for _ in range(2):
        sussed("review", "crane", "balsa", "float", "--save", "--date", "2026-12-10")
    sussed("review", "--lang", "ru", "школа", "книга", "--save", "--date", "2026-12-09")
    first, second = history().played
    assert (first.lang, first.date, second.ended[:10], second.answer) == ("ru", "2026-12-09", "2026-12-10", "float")
    assert None not in (second.skill, second.luck, second.bot, second.slips)
    assert "not finished" in sussed("review", "crane:bbybb", "--save", status=2).stderr
    assert history().games == 2


def test_each_game_and_mode_has_its_own_figures(sussed):
    games = [["fuzzy", "batch", "batch", "match"]] * 3 + [["fuzzy", "climb", "match"]] * 3
    found = [review(SMALL, guesses) for guesses in games]
    for day, each in enumerate(found, 1):
        each.save(f"2026-01-{day:02}")
    review(Position(SMALL.lexicon, mode="hard"), ["match"]).save()
    usual, hard = history().kinds
    assert (usual.games, usual.mean, usual.bot_mean, hard.games, hard.mode) == (6, 3.5, 2, 1, "hard")
    assert (usual.trend, usual.commonest_slip) == (found[-1].skill - found[0].skill, "grey_letter")
    assert (hard.skill, hard.trend, hard.commonest_slip) == (None, None, None)
    shown = sussed("history").stdout
    for text in ("own list, hard", "3.50 guesses on average, where the bot takes 2.00", "Lately it is up", "was grey"):
        assert text in shown


def test_an_export_comes_back_whole_and_only_once(sussed, state, tmp_path, monkeypatch):
    review(SMALL, ["climb", "match"]).save("2026-01-02")
    review(SMALL, ["fuzzy", "batch", "catch"]).save("2026-01-01")
    here = sussed("history", "--export", "mine.json", "--json").json
    monkeypatch.setenv("SUSSED_STATE_DIR", str(tmp_path / "elsewhere"))
    assert "Added 2 new games" in sussed("history", "--import", "mine.json").stderr
    assert (import_history(tmp_path / "mine.json"), history().to_dict()) == (0, here)
    assert "being read" in sussed("history", "--import", "mine.json", "--export", "mine.json", status=2).stderr


@pytest.mark.parametrize("damage", [{"ended": "noon"}, {"rows": []}, {"luck": 100}, {"date": "x"}, {"slips": [[]]}])
def test_a_damaged_export_adds_no_game(tmp_path, state, monkeypatch, damage):
    review(SMALL, ["climb", "match"]).save()
    history().export(file := tmp_path / "mine.json")
    document = json.loads(file.read_text(encoding="utf-8"))
    document["games"].append(document["games"][0] | damage)
    file.write_text(json.dumps(document), encoding="utf-8")
    monkeypatch.setenv("SUSSED_STATE_DIR", str(tmp_path / "elsewhere"))
    with pytest.raises(InputError, match=f"game 2: '{next(iter(damage))}' is damaged"):
        import_history(file)
    assert history().games == 0


def test_todays_answer_counts_as_used_tomorrow(sussed):
    def chance(*options):
        return chance_of("zonal", sussed("suggest", "--rate", "zonal", "--pattern", ".on..", "--json", *options).json)

    before, undated = chance("--date", "2026-12-04"), chance()
    sussed("--date", "2026-12-03", stdin="zonal ggggg\nnew\ntonal ggggg\n")
    assert history().past(Lexicon.load("en")) == ["2026-12-03:zonal"]  # the day's second game was for fun
    assert chance("--date", "2026-12-04") < before / 10
    assert (chance("--date", "2026-12-03"), chance()) == (before, undated)


def test_a_lost_daily_game_counts_once_its_answer_is_named_and_a_hosted_one_never(sussed):
    sussed("--date", "2026-12-03", "--turns", 1, stdin="crane bbybb\nreview float\n")
    sussed("play", "--date", "2026-12-04", "--answer", "float", stdin="float\n")
    assert history().past(Lexicon.load("en")) == ["2026-12-03:float"]


def test_a_game_that_is_resumed_on_a_later_day_keeps_its_own(sussed):
    sussed("--date", "2026-12-03", stdin="crane bbybb\n")
    sussed("--date", "2026-12-04", stdin="resume\nfloat ggggg\nnew\nzonal ggggg\n")
    assert history().past(Lexicon.load("en")) == ["2026-12-03:float", "2026-12-04:zonal"]


def test_a_kept_game_loses_neither_its_day_nor_its_answer(sussed):
    sussed("--date", "2026-12-03", "--turns", 1, stdin="crane bbybb\nreview float\ndate 2026-12-09\nreview\n")
    sussed("--date", "2026-12-09", stdin="resume\nmoist bybbg\n")
    for date in ("today", None):
        review(SMALL, ["climb", "match"]).save(date)
    lost, saved = history().played
    assert (lost.date, lost.answer, saved.date) == ("2026-12-03", "float", saved.ended[:10])


def test_a_later_save_does_not_replace_a_days_answer(english):
    review(english, ["crane", "float"]).save("today")
    review(english, ["crane", "zonal"]).save("2026-01-01")
    review(english, ["crane", "vaunt"]).save("today")
    assert [entry.partition(":")[2] for entry in history().past(english.lexicon)] == ["zonal", "float"]


def test_an_export_never_loses_the_games_of_an_earlier_one(sussed, tmp_path, monkeypatch):
    review(SMALL, ["climb", "match"]).save()
    for _ in range(2):
        history().export(tmp_path / "mine.json")
    monkeypatch.setenv("SUSSED_STATE_DIR", str(tmp_path / "elsewhere"))
    assert "add them with --import" in sussed("history", "--export", "mine.json", status=2).stderr
    assert import_history(tmp_path / "mine.json") == 1
