"""Redraw the README's picture of the web page: python tools/draw_page.py

It needs the `test` extra and Chromium.
"""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "page.png"
WIDTH, HEIGHT, GAP = 360, 640, 12
WEEK = [  # made-up games
    *("adieu story short", "audio lemon level", "house plant plank blank", "raise count mount", "slate round proud"),
    *("crate solid spoil", "crane toils fight night"),
]


def screens(page: Page, address: str) -> list[bytes]:
    page.goto(address + "?row=crane:bbbby&row=toils:bbybb")
    page.wait_for_selector("#advice[aria-busy=false] #suggestions")
    advice = page.screenshot()
    for day, guesses in enumerate(WEEK, 1):
        page.clock.set_fixed_time(f"2026-11-{day:02}T09:00")
        page.goto(f"{address}?view=review&guesses={guesses}")
        page.wait_for_selector("#keep")
        review = page.screenshot()
        page.click("#keep")
    page.goto(address + "?view=journal")
    page.wait_for_selector("#journal[aria-busy=false] .trend")
    return [advice, review, page.screenshot()]


if __name__ == "__main__":
    command = [sys.executable, "-m", "sussed", "serve", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            phone = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True, is_mobile=True)
            phone.set_default_timeout(120_000)
            shown = screens(phone, json.loads(server.stdout.readline())["url"])
        finally:
            server.kill()
    picture = Image.new("RGBA", (len(shown) * (WIDTH + GAP) - GAP, HEIGHT))
    for at, screen in enumerate(shown):
        picture.paste(Image.open(io.BytesIO(screen)), (at * (WIDTH + GAP), 0))
    picture.save(PICTURE, optimize=True)
