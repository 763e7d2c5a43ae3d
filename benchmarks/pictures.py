"""Reading screenshots: python benchmarks/pictures.py [FOLDER]

It times a phone's screenshot, from the file to its rows, and counts how drawn boards are read. With a FOLDER from
tools/build_site.py, it also times that page in Chromium. It needs the `test` extra.
"""

import collections
import itertools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import report
from PIL import Image
from static_site import MID_GAME, Host, new_browser

from sussed import InputError, Lexicon, read_picture

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from screenshots import LOOKS, Screenshot, rows_of

PHONE_SCREEN = (1170, 2532)
REPEATS, BOARDS_DRAWN = 9, 90

# Seconds from the choice of the file to the first frame that shows its rows.
STOPWATCH = """() => {
  window.reading = new Promise((done) => {
    let began;
    addEventListener("change", () => (began = performance.now()), { capture: true, once: true });
    const stop = () => done((performance.now() - began) / 1000);
    const look = () => requestAnimationFrame(location.hash.includes("lambs") ? stop : look);
    look();
  });
}"""


def phone_screenshot(path: Path) -> Path:
    english = Lexicon.load("en")
    board = Screenshot(english, rows_of(english, ["crane", "lambs", "gauze", "value"], "waive"), tile=153).image
    screen = Image.new("RGB", PHONE_SCREEN, board.getpixel((0, 0)))
    screen.paste(board, (0, 300))
    screen.save(path)
    return path


def report_times(label: str, seconds: list[float]) -> None:
    report(label, f"first {seconds[0]:.2f} s, then median {statistics.median(seconds[1:]):.2f} s")


def time_natively(path: Path) -> None:
    english, seconds = Lexicon.load("en"), []
    for _ in range(REPEATS):
        began = time.perf_counter()
        read_picture(path, english)
        seconds.append(time.perf_counter() - began)
    report_times("a phone's screenshot, natively", seconds)


def time_in_chromium(path: Path, site: Path) -> None:
    host, seconds = Host(site), []
    with tempfile.TemporaryDirectory() as profile, new_browser(profile, host.address, 1) as page:
        page.goto(host.address + MID_GAME)
        page.wait_for_selector("#offline:has-text('offline')")
        for _ in range(REPEATS):
            page.wait_for_selector("#advice[aria-busy=false]")
            page.evaluate(STOPWATCH)
            page.set_input_files("#picture", path)
            seconds.append(page.evaluate("reading"))
            page.evaluate("document.getElementById('undo').click()")
    report_times("the same in Chromium, once the solver has started", seconds)


def count_readings(lang: str, path: Path) -> None:
    """Random games in every look, with tiles of 30 to 100 pixels, and every other one as a JPEG of quality 60."""
    lexicon, rng, outcomes = Lexicon.load(lang), random.Random(0), collections.Counter[str]()
    for number, look in enumerate(itertools.islice(itertools.cycle(LOOKS), BOARDS_DRAWN)):
        rows = rows_of(lexicon, rng.sample(lexicon.guesses, rng.randint(2, 5)), rng.choice(lexicon.answers))
        image = Screenshot(lexicon, rows, look, tile=rng.randint(30, 100)).image
        image.save(path, "JPEG" if number % 2 else "BMP", quality=60)
        try:
            picture = read_picture(path, lexicon)
        except InputError:
            outcomes["refused"] += 1
            continue
        doubted = {doubt.row for doubt in picture.doubts}
        pairs = enumerate(itertools.zip_longest(rows, picture.rows), 1)
        is_wrong = any(true != read and row not in doubted for row, (true, read) in pairs)
        outcomes["wrong in silence" if is_wrong else "with a doubt" if doubted else "right"] += 1
    report(
        f"{BOARDS_DRAWN} drawn boards in {lang}", ", ".join(f"{count} {name}" for name, count in outcomes.most_common())
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        screenshot = phone_screenshot(Path(folder, "phone.png"))
        time_natively(screenshot)
        if len(sys.argv) > 1:
            time_in_chromium(screenshot, Path(sys.argv[1]))
        for code in ("en", "de", "ru", "el", "he", "equations"):
            count_readings(code, Path(folder, "drawn"))
