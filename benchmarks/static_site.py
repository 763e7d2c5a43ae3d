"""The page that needs no server, in Chromium at a phone's size: python benchmarks/static_site.py FOLDER

FOLDER is from tools/build_site.py. It needs the `test` extra and Chromium, and Linux for the peak memory.
"""

import contextlib
import gzip
import mimetypes
import random
import re
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from harness import report, spread
from page import ANSWERS, OPENERS, STOPWATCH, play
from playwright.sync_api import Page, sync_playwright

VISITS, GAMES = {1: 5, 4: 2}, {1: 30, 4: 8}  # by how many times the browser is slowed
MID_GAME, ANOTHER_GAME, DAILY = "?row=crane:bbybg", "?row=slate:bybby", "?game=wordle"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# Seconds from the start of the visit to the end of the first frame that shows the keyboard and the advice.
READY = """
window.ready = new Promise((done, fail) => {
  setTimeout(() => fail(new Error("no advice came")), 120_000);
  const observer = new MutationObserver(() => {
    if (!document.querySelector("#keyboard button") || !document.querySelector("#best[aria-busy=false] .word")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
"""


class Host(ThreadingHTTPServer):
    """Serves gzipped files over loopback, and counts the bytes. It lets a browser keep them for ten minutes."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        paths = (path for path in folder.rglob("*") if path.is_file())
        self.files = {f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6) for path in paths}
        self.address, self.sent = f"http://127.0.0.1:{self.server_port}/", 0
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    server: Host

    def log_message(self, *_: object) -> None:
        pass

    def do_GET(self) -> None:
        path = re.sub(r"^/$", "/index.html", self.path.partition("?")[0])
        content = self.server.files.get(path)
        if content is None:
            return self.send_error(404)
        self.send_response_only(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.server.sent += len(content)
        with contextlib.suppress(ConnectionError):
            self.wfile.write(content)


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextlib.contextmanager
def slowed(times: int) -> Iterator[None]:
    """Lets the whole browser run for only one part of the time. Its own throttle would leave the workers out."""
    processes, is_over = browser_processes(), threading.Event()

    def tell_all(action: str) -> None:
        for each in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                getattr(each, action)()

    def stop_and_go() -> None:
        while times > 1 and not is_over.is_set():
            began = time.perf_counter()
            tell_all("resume")
            time.sleep(0.005)
            tell_all("suspend")
            time.sleep((times - 1) * (time.perf_counter() - began))
        tell_all("resume")

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


@contextlib.contextmanager
def new_browser(profile: str, address: str, slowdown: int) -> Iterator[Page]:
    """A browser that has started and settled, with a tab whose process will show the site."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), **PHONE
        )
        [page] = browser.pages
        page.set_default_timeout(120_000)
        page.add_init_script(READY + STOPWATCH)
        page.goto(f"{address}manifest.webmanifest")
        page.wait_for_timeout(2000)
        with slowed(slowdown):
            yield page
        browser.close()


def seconds_to_advice(profile: str, address: str, query: str, slowdown: int) -> float:
    """It stays until the site works offline."""
    with new_browser(profile, address, slowdown) as page:
        page.goto(address + query)
        seconds = page.evaluate("ready")
        page.wait_for_selector("#offline:has-text('offline')")
        return seconds


def peak_memory() -> str:
    """Of the process that holds the page and its workers. Its resident size includes Chromium's own shared code."""
    renderers = [each for each in browser_processes() if "--type=renderer" in " ".join(each.cmdline())]
    resident, code = max((megabytes(each, "VmHWM"), megabytes(each, "RssFile")) for each in renderers)
    return f"{resident - code:.0f} MB of its own, {resident:.0f} MB resident"


def megabytes(process: psutil.Process, field: str) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="ascii")
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def time_visits(host: Host, slowdown: int) -> None:
    board, first, later, daily = [], [], [], []
    for _ in range(VISITS[slowdown]):
        with tempfile.TemporaryDirectory() as profile:
            board.append(seconds_to_advice(profile, host.address, "", slowdown))
        with tempfile.TemporaryDirectory() as profile:
            host.sent = 0
            first.append(seconds_to_advice(profile, host.address, MID_GAME, slowdown))
            transferred = host.sent
            later.append(seconds_to_advice(profile, host.address, ANOTHER_GAME, slowdown))
            daily.append(seconds_to_advice(profile, host.address, DAILY, slowdown))
    report("a first visit transfers", f"{transferred / 1e6:.1f} MB")
    for label, seconds in {
        "the board and the opening advice, on a first visit": board,
        "mid-game advice, on a first visit": first,
        "mid-game advice, on a later visit": later,
        "today's opening advice, on a later visit": daily,
    }.items():
        report(label, f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


def time_games(host: Host, slowdown: int) -> None:
    rng, rows = random.Random(0), []
    with tempfile.TemporaryDirectory() as profile, new_browser(profile, host.address, slowdown) as page:
        page.goto(host.address + MID_GAME)
        page.evaluate("ready")
        for _ in range(GAMES[slowdown]):
            page.tap("#restart")
            rows += play(page, rng.choice(ANSWERS), rng.choice(OPENERS))
        report("advice follows a tap", spread([advice for row in rows for _, advice in row]))
        report("advice follows a row's last tap", spread([row[-1][1] for row in rows if row]))
        report(f"peak memory, after {GAMES[slowdown]} games", peak_memory())


def time_tree(host: Host, slowdown: int) -> None:
    with tempfile.TemporaryDirectory() as profile, new_browser(profile, host.address, slowdown) as page:
        page.goto(f"{host.address}{MID_GAME}&lang=en-original")
        page.evaluate("ready")
        page.get_by_role("link", name="Explore").tap()
        page.fill("#opener", "crane")
        began = time.perf_counter()
        page.keyboard.press("Enter")
        page.wait_for_selector("#totals:has-text('Proven')")
        report("crane's proven tree, in a second worker", f"{time.perf_counter() - began:.1f} s")
        report("peak memory, with both workers", peak_memory())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    host = Host(Path(sys.argv[1]))
    for slowdown in (1, 4):
        print("At full speed" if slowdown == 1 else f"Slowed {slowdown} times")
        for measure in (time_visits, time_games, time_tree):
            measure(host, slowdown)
