"""Write browser/ with the page of the release at commit 82159eb: `PYTHON_OF_THAT_RELEASE make_browser.py`.

Each file is all that one person's Chromium held after they used the page, and the address that they left it at.
Never make them again with a later release. tests/web/test_stored_v2.py opens them.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import sussed

HERE, RELEASE = Path(__file__).parent, Path(sussed.__file__).parents[2]
FRUIT = "word;count\r\ncafés;1\r\napple;90\r\nlemon;9\r\nmelon;3\r\nmango;5\r\npeach;7\r\n".encode("windows-1252")
PAST = "Past answers of your own, with spaces between"
READ_STORAGE = """async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("sussed"));
    const stores = {};
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
        stores[name] = Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    }
    const kept = { localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
    return { ...kept, indexedDB: { name: database.name, version: database.version, stores } };
}"""


def play(player, *rows):
    for row in rows:
        guess, colours = row.split(":")
        player.press(player.page.locator("#word"))
        player.page.keyboard.insert_text(guess)
        player.type("\n")
        expect(player.tile(len(player.rows) or 1, 1)).to_be_visible()
        player.wait()
        player.type(colours)
        player.wait()


def win(player, *rows):
    """The review gives the game its skill."""
    play(player, *rows)
    player.press("Review")
    player.sees("#history li", "skill")
    player.press("Solve")
    player.press("New game")


def refuse(player, word):
    player.press(player.page.locator("#word"))
    player.page.keyboard.insert_text(word)
    player.type("\n")
    player.press_again(player.page.locator(".board").get_by_role("button", name="My game refused"))
    expect(player.page.locator("#refused")).to_be_visible()
    player.wait()


def english(player):
    player.open("/?turns=1")
    play(player, "moist:bbbbb")
    player.open("/?boards=2&row=crane:ggggg,gbybb")
    player.type("catch\nggggg")
    player.sees("#summary", "olved")
    player.open("/?lang=en&length=5")
    win(player, "crane:gbybb", "catch:ggggg")
    refuse(player, "taste")
    player.choose("Theme", "Dark")
    player.tick("High contrast")
    player.choose("Mode", "Hard")
    player.choose("Words to suggest", "All words")
    player.tick("I play the Times's daily Wordle")
    player.write_in(PAST, "paste waste")
    player.page.keyboard.press("Tab")
    play(player, "crane:bbybg", "lapse:bgbbg")
    player.press("Review")
    player.write_in("Your guesses, in order", "crane mo")
    player.press("Solve")
    player.press(player.page.locator("#word"))
    player.type("bad")


def spoilers_hidden(player):
    player.open("/?lang=el")
    refuse(player, "χαρις")
    player.tick("Hide spoilers")
    play(player, "κενος:bbggb")


def korean(player):
    player.open("/?lang=ko")
    win(player, "대학:ggggg")
    refuse(player, "사람")
    play(player, f"바람:{sussed.score('바람', '사랑', lang='ko')}")


def own_list(lang, file, won, refused, guess, secret):
    def use(player):
        player.open(f"/?lang={lang}")
        player.add_file(file, (HERE / "lists" / file).read_bytes())
        player.sees("#uploaded", "In use")
        win(player, f"{won}:ggggg")
        refuse(player, refused)
        play(player, f"{guess}:{sussed.score(guess, secret, lang=lang)}")

    return use


def explored(player):
    player.open()
    player.add_file("fruit.csv", FRUIT)
    player.sees("#uploaded", "In use")
    player.tick("Use its weights")
    player.sees("#uploaded", "Its weights are in use")
    player.press("Explore")
    player.write_in("Opener", "lemon\n")
    player.sees("#totals", "guesses")
    player.press("Compare")
    expect(player.page.locator("#comparison tbody tr")).to_have_count(3)


VISITS = {
    "english": english,
    "spoilers-hidden": spoilers_hidden,
    "korean": korean,
    "own-ko": own_list("ko", "korean.txt", "대학", "사람", "바람", "사랑"),
    "own-hu": own_list("hu", "hungarian.txt", "asszony", "hosszú", "vissza", "messze"),
    "explored": explored,
}


def write_visits(browser, home):
    sys.path.append(str(RELEASE / "tests"))
    from player import Player

    (HERE / "browser").mkdir(exist_ok=True)
    for name, visit in VISITS.items():
        page = browser.new_context(base_url=home).new_page()
        visit(Player(page, has_touch=False))
        address = page.evaluate("location.search")
        page.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
        page.goto("./blank")  # the page stores a last thing as it is left
        kept = json.dumps({"address": address} | page.evaluate(READ_STORAGE), ensure_ascii=False, indent=1)
        (HERE / "browser" / f"{name}.json").write_text(kept + "\n", encoding="utf-8")
        page.close()


if __name__ == "__main__":
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=RELEASE, text=True)
    assert commit.startswith("82159eb"), "this is another release"
    expect.set_options(timeout=30_000)
    command = [sys.executable, "-m", "sussed", "serve", "--port=0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as playwright:
        try:
            home = json.loads(server.stdout.readline())["url"]
            write_visits(playwright.chromium.launch(executable_path=shutil.which("chromium")), home)
        finally:
            server.kill()
