"""A game and a screenshot in WebKitGTK, which shares its engine with Safari. Playwright cannot drive it."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import httpx
import pytest
from player import PATIENCE
from screenshots import Screenshot, rows_of

from sussed import Lexicon

pytestmark = pytest.mark.site_only

ENTER = "\ue007"


class WebKit:
    """The few commands of WebDriver that are needed."""

    def __init__(self, client, browser):
        self.client, self.session = client, "session"
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        self.session += "/" + self.send("", capabilities={"alwaysMatch": options})["sessionId"]
        self.send("/timeouts", implicit=PATIENCE * 1000)

    def send(self, command, **details):
        reply = self.client.post(self.session + command, json=details)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def find(self, selector):
        [element] = self.send("/element", using="css selector", value=selector).values()
        return f"/element/{element}"

    def click(self, selector):
        self.send(self.find(selector) + "/click")

    def type(self, selector, text):
        self.send(self.find(selector) + "/value", text=text)

    def text(self, selector):
        """The driver's own command for this gives nothing."""
        self.find(selector)
        return self.send(
            "/execute/sync", script="return document.querySelector(arguments[0]).textContent", args=[selector]
        )


@pytest.fixture
def webkit(tmp_path):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        assert not os.environ.get("SUSSED_REQUIRE_WEBKIT")
        pytest.skip("it needs Debian's webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    screen = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1200x900x24"], stdout=subprocess.PIPE)
    settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
    driver = subprocess.Popen(command, env=os.environ | settings | {"HOME": str(tmp_path)})
    with (
        screen,
        driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=2 * PATIENCE, trust_env=False) as client,
    ):
        try:
            wait_until_listening(port)
            session = WebKit(client, browser)
            yield session
            client.delete(session.session)
        finally:
            driver.kill()
            screen.terminate()


def wait_until_listening(port):
    for _ in range(10 * PATIENCE):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)


def test_a_game_a_picture_and_the_journal(webkit, home, tmp_path):
    webkit.send("/url", url=home)
    webkit.find("#best .word")
    webkit.type("#word", f"crane{ENTER}")
    for place in (3, 5, 5):
        webkit.click(f"[aria-label^='Row 1, tile {place},']")
    assert webkit.text("#advice[aria-busy=false] #summary").startswith("57 answers fit")
    webkit.type("#word", "lambs bgbbb waive ggggg")
    webkit.find("#advice[aria-busy=false]")
    webkit.send("/refresh")
    webkit.click("#choices .primary")
    webkit.find("#kept")
    assert webkit.text("#grades").startswith("Solved in 3 guesses")

    english = Lexicon.load("en")
    shot = Screenshot(english, rows_of(english, ["slate", "phone"], "phone"), tile=170)
    webkit.type("#picture", str(shot.save(tmp_path / "game.png")))
    webkit.click("#keep")
    assert webkit.text("#grades").startswith("Solved in 2 guesses")
    webkit.click("nav a:last-child")
    assert "2 games, 2 won" in webkit.text(".kind")
