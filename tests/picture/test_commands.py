"""The option --picture."""

from screenshots import Screenshot, rows_of

from sussed import Lexicon, history

ENGLISH = Lexicon.load("en")


def test_suggest_takes_the_pictures_rows_and_then_any_typed_ones(sussed, tmp_path):
    Screenshot(ENGLISH, ["crane:bbybg"]).save(tmp_path / "game.png")
    found = sussed("suggest", "--picture", "game.png", "lambs:bgbbb", "--json").json
    assert found == sussed("suggest", "crane:bbybg", "lambs:bgbbb", "--json").json | {"doubts": []}


def test_the_pictures_length_and_boards_take_the_place_of_the_games(sussed, tmp_path):
    six = Lexicon.load("en", length=6)
    Screenshot(six, rows_of(six, ["planet"], "garden", "flower")).save(tmp_path / "game.png")
    found = sussed("suggest", "--game", "wordle", "--picture", "game.png", "--json").json
    assert (len(found["boards"]), found["turns_left"], len(found["suggestions"][0]["word"])) == (2, 6, 6)


def test_a_doubt_is_told_and_keeps_the_game_out_of_the_history(sussed, tmp_path):
    shot = Screenshot(ENGLISH, rows_of(ENGLISH, ["truck", "phone"], "phone"))
    shot.save(tmp_path / "clear.png")
    shot.cover(0, 2, 2).save(tmp_path / "covered.png")
    result = sussed("review", "--picture", "covered.png", "--json")
    assert [(doubt["row"], doubt["reason"]) for doubt in result.json["doubts"]] == [(1, "Row 1 is partly covered.")]
    assert "truck:bbbbb" in result.stderr
    assert "not saved" in sussed("review", "--picture", "covered.png", "--save", status=2).stderr
    sussed("review", "--picture", "clear.png", "--save")
    assert [game.answer for game in history().played] == ["phone"]
