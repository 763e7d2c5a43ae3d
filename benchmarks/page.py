"""How soon the page answers a tap, in Chromium at a phone's size: python benchmarks/page.py

It needs the `test` extra and Chromium.
"""

import random
import shutil

from harness import report, serving, spread
from playwright.sync_api import sync_playwright

from sussed import Lexicon, score

ANSWERS = Lexicon.load("en").answers
OPENERS = ["slate", "crane", "adieu", "stare", "audio", "house"]
GAMES = 30

# Each time runs from the moment that the finger lifts to the end of the first frame that shows the change.
STOPWATCH = """
const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const change = () => new Promise((done) => {
  const observer = new MutationObserver(() => done(observer.disconnect()));
  observer.observe(document.body, { subtree: true, attributes: true });
});
addEventListener("pointerup", ({ target, timeStamp }) => {
  const tile = target.closest("button.tile");
  const colour = tile?.dataset.colour;
  const secondsUntil = async (isShown) => {
    while (!isShown()) await change();
    await frame();
    return (performance.now() - timeStamp) / 1000;
  };
  const hasChanged = () => tile.dataset.colour !== colour;
  const isAdvised = () => hasChanged() && document.querySelector("#advice[aria-busy=false]");
  if (tile) window.timing = Promise.all([secondsUntil(hasChanged), secondsUntil(isAdvised)]);
});
"""


def colour_last_row(page, colours, board=0):
    """Returns, for each tap, the seconds until the tile changed and until the advice followed."""
    tiles = page.locator(".board").nth(board).locator(".tiles[role=group]").last.locator("button")
    times = []
    for place, colour in enumerate(colours):
        while tiles.nth(place).get_attribute("data-colour").replace("?", "b") != colour:
            tiles.nth(place).tap()
            times.append(page.evaluate("timing"))
    return times


def play(page, secret, guess):
    """Returns the times of each row's taps."""
    rows = []
    while guess != secret:
        page.wait_for_selector("#advice[aria-busy=false]")
        page.keyboard.type(f"{guess}\n")
        page.wait_for_selector("#advice[aria-busy=false]")
        rows.append(colour_last_row(page, score(guess, secret)))
        page.keyboard.press("Enter")  # in case the row needed no tap
        guess = page.locator("#advice[aria-busy=false] #suggestions .word").first.inner_text()
    return rows


def on_many_boards(page, address, rng, boards=32):
    """The times of the taps on an eleventh row."""
    secrets, guesses = rng.sample(ANSWERS, boards), rng.sample(ANSWERS, 10)
    rows = [f"row={guess}:{','.join(score(guess, secret) for secret in secrets)}" for guess in guesses]
    page.goto(f"{address}?boards={boards}&{'&'.join(rows)}")
    page.wait_for_selector("#advice[aria-busy=false]")
    page.keyboard.type("crane\n")
    page.wait_for_selector("#advice[aria-busy=false]")
    return [tap for board in range(8) for tap in colour_last_row(page, "ygygy", board)]


if __name__ == "__main__":
    rng = random.Random(0)
    with serving() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
        page.set_default_timeout(120_000)
        page.add_init_script(STOPWATCH)
        page.goto(address)
        play(page, "moist", "crane")  # which may compile
        rows = []
        for _ in range(GAMES):
            page.goto(address)
            rows += play(page, rng.choice(ANSWERS), rng.choice(OPENERS))
        taps = [tap for row in rows for tap in row]
        tile_seconds = [tile for tile, _ in taps]
        report(f"a tile changes, {len(taps)} taps", f"{spread(tile_seconds)}, worst {max(tile_seconds):.3f} s")
        report("advice follows a tap", spread([advice for _, advice in taps]))
        report("advice follows a row's last tap", spread([row[-1][1] for row in rows if row]))
        report("a tile changes, among 32 boards", spread([tile for tile, _ in on_many_boards(page, address, rng)]))
