"""Redraw the README's picture of the web page: python tools/draw_page.py

It needs the `test` extra and Chromium.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "page.png"

if __name__ == "__main__":
    command = [sys.executable, "-m", "sussed", "serve", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1000, "height": 740})
            page.goto(json.loads(server.stdout.readline())["url"] + "?row=crane:bbbby&row=toils:bbybb")
            page.wait_for_selector("#advice[aria-busy=false] #suggestions", timeout=120_000)
            page.screenshot(path=PICTURE)
        finally:
            server.kill()
