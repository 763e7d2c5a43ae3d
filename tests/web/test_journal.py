"""The journal, from day to day and from one device to another."""

import datetime
import json

import pytest
from playwright.sync_api import expect

import sussed

pytestmark = pytest.mark.slow

FIRST_DAY = datetime.datetime(2027, 1, 4, 9)
ASK_TO_KEEP = "navigator.storage.persist = async () => (window.wasAsked = true)"


def come_back(player, day, address="/"):
    player.page.clock.set_fixed_time(FIRST_DAY + datetime.timedelta(days=day))
    player.open(address)


def chance_of(player, word):
    """As the advice shows it, in percent."""
    player.wait()
    cells = player.page.locator("#suggestions tr", has=player.page.get_by_text(word, exact=True)).locator("td")
    return float(cells.nth(2).inner_text().rstrip("%")) if cells.count() else 0


def test_yesterdays_answer_is_marked_down_today(phone):
    rows = "crane\nbbybglambs\nbgbbb"
    phone.page.add_init_script(ASK_TO_KEEP)
    come_back(phone, 0)
    phone.press("Wordle")
    phone.type(rows + "putty\nbbbbb")
    phone.wait()
    answer = phone.page.locator("#remaining .word").first.inner_text()
    at_first = chance_of(phone, answer)
    phone.type(f"{answer}\nggggg")
    phone.press("New game")  # at once
    [kept] = phone.journal
    assert (kept["date"], kept["answer"], phone.page.evaluate("wasAsked")) == ("2027-01-04", answer, True)
    assert kept["skill"] is not None

    for day, is_marked_down in ((0, False), (1, True)):
        come_back(phone, day)
        phone.type(rows + "putty\nbbbbb")
        assert (chance_of(phone, answer) < at_first / 2) == is_marked_down


def test_a_week_has_its_figures_and_goes_to_the_command_and_another_browser(phone, new_player, tmp_path):
    games = ["crane balsa float", "slate moist", "crane lambs waive", "adieu story short", "raise count", "crate phone"]
    for day, guesses in enumerate(games):
        come_back(phone, day, "/?view=review")
        phone.write_in("Your guesses, in order", f"{guesses}\n")
        phone.press("Keep this game")
        assert len(phone.journal) == day + 1
    phone.press("Journal")
    phone.sees(".kind", "6 games, 6 won, streak 6. A win takes 2.50 guesses on average, where the bot takes")
    phone.sees(".kind", "Lately it is")
    expect(phone.page.locator(".trend circle")).to_have_count(6)
    assert (phone.serious_faults(), phone.scrolls_sideways()) == ([], [])

    with phone.page.expect_download() as download:
        phone.press("Export")
    assert sussed.import_history(download.value.path()) == 6
    sussed.review(sussed.Position(sussed.Lexicon.load("ru")), ["школа", "книга"]).save("2027-01-01")
    sussed.history().export(tmp_path / "all.json")
    exported = json.loads((tmp_path / "all.json").read_text(encoding="utf-8"))["games"]
    assert exported[1:] == phone.journal

    phone.choose_file("Import", tmp_path / "all.json")
    phone.sees("#messages", "1 new game was added")
    other = new_player()
    other.open("/?view=journal")
    other.choose_file("Import", {"name": "a.json", "mimeType": "text/plain", "buffer": b'{"games": []}'})
    other.sees("#messages", "not a history that sussed exported")
    other.page.keyboard.press("Shift")  # so that it is not the second half of a double click
    other.choose_file("Import", tmp_path / "all.json")
    other.sees("#messages", "7 new games")
    assert sorted(other.journal, key=lambda game: game["ended"]) == exported
    other.press(other.page.locator("#journal .finished").last)
    other.sees("#grades", "Solved in 2")
    assert other.rows[-1] == "книга:ggggg"


def test_a_game_is_kept_under_the_day_that_the_player_gives(desk):
    come_back(desk, 3, "/?view=review&game=wordle&guesses=crane+balsa+float")
    desk.page.get_by_label("Played on").fill("2027-01-02")
    desk.press("Keep this game")
    assert [(game["date"], game["ended"][:10]) for game in desk.journal] == [("2027-01-02", "2027-01-02")]
