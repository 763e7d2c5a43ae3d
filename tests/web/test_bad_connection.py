"""Slow, reordered and failed replies from the server. test_site.py has slow and failed downloads."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.served_only]


def hold(player, route):
    """Keep requests back. Each goes on when the test calls its `continue_`."""
    held = []
    player.page.route(f"**/api/{route}", lambda request: held.append(request))
    return held


def release(player, held):
    """The newest goes first, and later requests are not held."""
    for request in reversed(held):
        request.continue_()
    player.page.unroute_all()


def test_keys_and_taps_count_while_no_reply_comes(desk):
    desk.open()
    held = hold(desk, "*")
    desk.type("crane\n")
    desk.colour(1, "bbybg")
    desk.type("lambs\nbgbbbwai")
    assert desk.board() == ["crane:bbybg", "lambs:bgbbb"]
    release(desk, held)
    assert (desk.summary[:13], desk.rows) == ("8 answers fit", ["crane:bbybg", "lambs:bgbbb"])
    expect(desk.page.locator("#word")).to_have_value("wai")


def test_an_old_reply_never_replaces_a_newer_one(desk):
    # This fetch cannot be stopped, so the old reply really does arrive.
    desk.page.add_init_script("const real = fetch; window.fetch = (url, { signal, ...rest }) => real(url, rest)")
    desk.open("/?row=crane:bbbbb")
    held = []
    desk.page.route("**/api/suggest", lambda request: held.append(request), times=1)
    with desk.page.expect_request("**/api/suggest"):
        desk.press(desk.tile(1, 1))
    desk.press(desk.tile(1, 1))
    newer = desk.summary, desk.best
    with desk.page.expect_request_finished(lambda request: "ybbbb" in request.post_data and "suggest" in request.url):
        held[0].continue_()
    desk.type("a")
    assert (desk.summary, desk.best) == newer


def test_play_goes_on_when_the_server_comes_back(phone):
    phone.open("/?row=crane:bbybg")
    phone.page.route("**/api/*", lambda request: request.abort())
    phone.tap_keys("LAMBS")
    phone.press("Add")
    phone.colour(2, "bgbbb")
    phone.sees("#status", "did not answer")
    assert phone.board() == ["crane:bbybg", "lambs:bgbbb"]
    phone.page.unroute_all()
    phone.press("Try again")
    assert (phone.summary[:13], phone.rows) == ("8 answers fit", ["crane:bbybg", "lambs:bgbbb"])


def test_a_row_that_never_reached_the_server_outlasts_a_reload(desk):
    desk.open("/?row=crane:bbybg")
    desk.page.route("**/api/*", lambda request: request.abort())
    desk.type("lambs bgbbb")
    desk.sees("#status", "did not answer")
    desk.page.unroute_all()
    desk.reload()
    assert desk.rows == ["crane:bbybg", "lambs:bgbbb"]


@pytest.mark.parametrize("reply", [{"status": 500, "body": "Internal Server Error"}, {"status": 502, "json": {}}])
def test_a_first_visit_that_fails_recovers_at_the_next_tap(desk, reply):
    desk.page.route(re.compile("/api/(?!languages)"), lambda request: request.fulfill(**reply))
    desk.page.route("**/api/languages", lambda request: request.fulfill(**reply), times=1)  # it is asked for again
    desk.open("/?row=crane:bbybb")
    desk.sees("#choices", "Try again")
    desk.page.unroute_all()
    desk.colour(1, "bbybg")
    desk.sees("#keyboard", "Q")
    desk.sees("#chosen", "English")
    assert desk.summary.startswith("57 answers fit")


def test_a_bad_word_that_was_coloured_meanwhile_stays_with_its_complaint(desk):
    desk.open()
    held = hold(desk, "*")
    desk.type("cranee\nbbybgpilot\n")
    desk.press("Review")
    desk.page.go_back()
    desk.press("New game")
    desk.press(desk.page.locator("#undo"))
    release(desk, held)
    desk.sees("#status.fault", "'cranee' has 6 tiles")
    assert (desk.summary, desk.best, len(desk.board())) == ("No advice yet.", [], 2)
    desk.press("Change the word of row 1")
    desk.type("crane\n")
    desk.sees("#summary", "57 answers fit")
    assert (desk.rows[0], len(desk.board())) == ("crane:bbybg", 2)
