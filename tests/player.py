"""Uses the web page as a person does: with real keys, clicks and touches. Nothing is focused or filled for them."""

import json
from urllib.parse import parse_qs, urlsplit

import naive
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# Seconds to wait for a reply. On a first run the server compiles its kernels before it answers.
PATIENCE = 150
# The page takes a second tap on the same spot, within 450 ms, as part of the first.
PAUSE_MS = 500

_READ_BOARD = """board => [...document.querySelectorAll('.board')[board].querySelectorAll('.tiles[role=group]')].map(
    row => row.textContent + ':' + [...row.children].map(tile => tile.dataset.colour).join(''))"""
_NOTE_QUESTIONS = """const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (message) { noteQuestion(message.details.route); post.call(this, message) }"""
_BOXES_THAT_SCROLL = """() => [...document.querySelectorAll('main, main *')]
    .filter(each => /auto|scroll/.test(getComputedStyle(each).overflowX) && each.scrollWidth > each.clientWidth + 1)
    .filter(each => !each.matches('textarea')).map(each => each.outerHTML.slice(0, 80))"""


class Player:
    def __init__(self, page, has_touch):
        self.page, self.has_touch = page, has_touch

    def open(self, address="/"):
        self.page.goto(f".{address}")  # the site is not at the root of its host
        self.page.wait_for_selector("main")
        self.wait()

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("main")
        self.wait()

    def note_questions(self, route):
        """From the next visit on, the list grows whenever the page asks this of the server or of a worker."""
        asked = []
        self.page.on("request", lambda request: request.url.endswith(f"/{route}") and asked.append(route))
        self.page.expose_function("noteQuestion", lambda each: each == route and asked.append(route))
        self.page.add_init_script(_NOTE_QUESTIONS)
        return asked

    def wait(self):
        """Until the advice is for the game on the board."""
        expect(self.page.locator("#advice[aria-busy=true]")).to_have_count(0)

    def press(self, target):
        """Tap or click a locator, or the button or link with this name."""
        if isinstance(target, str):
            named = {"name": target, "exact": True}
            target = self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named)).first
        if self.has_touch:
            target.tap()
        else:
            target.click()

    def press_again(self, target):
        """Where the last press may have been."""
        self.page.wait_for_timeout(PAUSE_MS)
        self.press(target)

    def double_tap(self, target, gap_ms=150):
        """Twice on one spot of the screen, whatever is there by then."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        tap = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_timeout(gap_ms)
        tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def type(self, text):
        self.page.keyboard.type(text)

    def write_in(self, label, text):
        """Replace what a field holds."""
        self.press(self.page.get_by_label(label, exact=True))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Delete")
        self.type(text)

    def tap_keys(self, faces):
        for face in faces:
            self.press(self.page.locator("#keyboard").get_by_text(face, exact=True))

    def unfold(self, panel):
        if self.page.locator(f"#{panel}").get_attribute("open") is None:
            self.press(self.page.locator(f"#{panel} > summary"))

    def choose(self, label, choice):
        """Open a list of choices, and go to one with the arrow keys."""
        select = self.page.get_by_label(label, exact=True)
        if not select.is_visible():
            self.unfold("options")
        expect(select.get_by_text(choice, exact=True)).to_be_attached()
        place = select.locator("option").all_inner_texts().index(choice)
        self.press(select)
        for key in ["Home", *["ArrowDown"] * place, "Enter"]:
            self.page.keyboard.press(key)

    def tick(self, label):
        self.press(self.page.get_by_label(label, exact=True))

    def add_file(self, name, content):
        self.unfold("options")
        self.choose_file(self.page.locator("#file"), {"name": name, "mimeType": "text/plain", "buffer": content})

    def choose_file(self, target, file):
        """Press what opens the browser's chooser, and pick this path, or this name and content."""
        with self.page.expect_file_chooser() as chooser:
            self.press(target)
        chooser.value.set_files(file)

    def tile(self, row, place, board=None):
        name = f"Board {board}, row {row}" if board else f"Row {row}"
        return self.page.get_by_label(f"{name}, tile {place},")

    def colour(self, row, colours, board=None):
        """Tap a row's tiles until they show these colours. Those that are to be grey are left blank."""
        for place, colour in enumerate(colours, 1):
            tile = self.tile(row, place, board)
            shown = tile.get_attribute("data-colour").replace("?", "b")
            for _ in range(("byg".index(colour) - "byg".index(shown)) % 3):
                self.press(tile)

    def play_out(self, *secrets):
        """Tap the best word and colour it, until every board is solved. Returns the summary."""
        unsolved = dict(enumerate(secrets, 1))
        while unsolved:
            self.wait()
            row, guess = len(self.rows) + 1, self.best[0]
            assert row <= len(secrets) + 5, "the game was lost"
            self.press_again(self.page.locator("#best .word").first)
            self.wait()
            for board, secret in unsolved.items():
                self.colour(row, naive.colours(guess, secret), board if len(secrets) > 1 else None)
            if "?" in self.rows[-1]:
                self.press(self.page.locator("#add"))
            unsolved = {board: secret for board, secret in unsolved.items() if secret != guess}
        return self.summary

    @property
    def query(self):
        return parse_qs(urlsplit(self.page.evaluate("location.href")).fragment)

    @property
    def stored(self):
        return self.page.evaluate("({...localStorage})")

    @property
    def journal(self):
        """The stored games, once all have their grades."""
        self.page.wait_for_function("() => !Object.values(localStorage).join().includes('\"awaitsGrades\":true')")
        entries = [json.loads(entry) for name, entry in sorted(self.stored.items()) if name.startswith("game ")]
        return [entry["played"] for entry in entries]

    @property
    def rows(self):
        """As the address has them."""
        return self.query.get("row", [])

    def board(self, board=1):
        """The rows on the screen, written as in the address."""
        return [row.lower() for row in self.page.evaluate(_READ_BOARD, board - 1)]

    @property
    def best(self):
        self.wait()
        return self.page.locator("#best .word").all_inner_texts()

    @property
    def summary(self):
        self.wait()
        return self.page.locator("#summary").inner_text()

    def sees(self, selector, text):
        """The marks that set a word apart from its sentence do not show, so they are ignored."""
        self.page.wait_for_function(
            """([selector, text]) => [...document.querySelectorAll(selector)]
                .some(each => each.innerText.replace(/[\\u2068\\u2069]/g, '').includes(text))""",
            arg=[selector, text],
        )

    def serious_faults(self):
        self.page.wait_for_function("() => document.getAnimations().length === 0")
        found = Axe().run(self.page).response["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]

    def scrolls_sideways(self):
        is_too_wide = self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]
        return is_too_wide or self.page.evaluate(_BOXES_THAT_SCROLL)
