"""A whole game in the system's own Firefox, which Playwright cannot drive."""

import os
import shutil
import socket

import naive
import pytest
from player import PATIENCE

pytestmark = pytest.mark.slow

ENTER = "\ue007"


@pytest.fixture
def firefox(tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not os.environ.get("SUSSED_REQUIRE_BROWSER"):
        pytest.importorskip("marionette_driver", reason="it needs the dev extra")
        if not path:
            pytest.skip("there is no Firefox on PATH")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(bin=path, port=port, headless=True, workspace=str(tmp_path), gecko_log=str(tmp_path / "log"))
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        yield driver
    finally:
        driver.cleanup()


@pytest.mark.site_in_ci
def test_a_game_and_its_review(firefox, home):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def type_keys(text):
        firefox.actions.sequence("key", "keyboard").send_keys(text).perform()

    firefox.navigate(home)
    find("#best .word")
    type_keys(f"crane{ENTER}")
    for place in (3, 5, 5):
        find(f"[aria-label^='Row 1, tile {place},']").click()
    type_keys(f"bulge{ENTER}{naive.colours('bulge', 'waive')}")
    guess = None
    for row in range(3, 7):
        find("#advice[aria-busy=false]")
        guess = find("#best .word").text
        find("#best .word").click()
        find(f"[aria-label='Change the word of row {row}']")
        find("#advice[aria-busy=false]")
        if "?" in firefox.get_url().rpartition("row=")[2]:
            type_keys(naive.colours(guess, "waive"))
        if guess == "waive":
            break
    assert "row=crane:bbybg&row=bulge:bbbbg" in firefox.get_url()
    firefox.refresh()
    find("#choices .primary").click()
    find(".grade")
    assert find("#grades").text.startswith(f"Solved in {row} guesses")
    find("#kept a").click()
    assert "1 game, 1 won" in find(".kind").text
