import naive
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def settled(page):
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false")
    return page.locator("#summary").inner_text()


def add(page, act):
    """Add a row, and return its word."""
    rows = page.url.count("row=")
    act()
    page.wait_for_url(lambda url: url.count("row=") > rows)
    settled(page)
    return page.evaluate("new URLSearchParams(location.search).getAll('row').at(-1).split(':')[0]")


def type_word(page, word):
    page.keyboard.type(word)
    return add(page, lambda: page.keyboard.press("Enter"))


def tap(page, name, colours):
    """Tap a row's tiles until they show these colours."""
    for place, colour in enumerate(colours, 1):
        tile = page.get_by_label(f"{name}, tile {place},")
        for _ in range(("byg".index(colour) - "byg".index(tile.get_attribute("data-colour"))) % 3):
            tile.dispatch_event("click")
    settled(page)


def play_out(page, secrets):
    """Follow the first suggestion until every board is solved."""
    waiting = dict(enumerate(secrets, 1))
    for row in range(page.url.count("row=") + 1, len(secrets) + 6):
        settled(page)
        guess = add(page, page.locator("#details td .word").first.click)
        for board, secret in list(waiting.items()):
            tap(page, f"Board {board}, row {row}" if len(secrets) > 1 else f"Row {row}", naive.colours(guess, secret))
            if guess == secret:
                del waiting[board]
        if not waiting:
            return settled(page)
    pytest.fail("the game was lost")


def test_a_game_in_english_with_a_reload_back_and_its_review(page):
    page.goto("/")
    settled(page)
    type_word(page, "CRANE")
    tap(page, "Row 1", naive.colours("crane", "moist"))
    before = settled(page)
    type_word(page, "moldy")
    page.go_back()
    expect(page.locator("#summary")).to_have_text(before)
    page.reload()
    assert settled(page) == before
    assert play_out(page, ["moist"]).endswith(": moist.")
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("#grades > h2")).to_contain_text("Solved in")
    expect(page.locator(".grade").first).to_contain_text("crane")
    assert "moist" not in page.locator("pre").inner_text()


@pytest.mark.slow
def test_a_game_in_persian_from_its_own_keyboard(page):
    page.goto("/?lang=fa")
    settled(page)
    for letter in "کتابی":
        page.locator("#keyboard").get_by_label(letter, exact=True).click()
    add(page, lambda: page.keyboard.press("Enter"))
    first, last = (page.get_by_label(f"Row 1, tile {place},").bounding_box()["x"] for place in (1, 5))
    assert first > last
    tap(page, "Row 1", naive.colours("کتابی", "ایران"))
    assert "ایران" in play_out(page, ["ایران"])


@pytest.mark.slow
def test_a_game_on_four_boards(page):
    page.goto("/?boards=4")
    assert play_out(page, ["moist", "crane", "bluff", "heavy"]).startswith("All 4 boards solved")


def test_a_typo_is_repaired_a_row_edited_and_a_word_refused(page):
    page.goto("/?row=salet:bbyyy&row=title:byyyg")
    assert settled(page) == "No word fits these colours."
    page.locator(".fix").first.click()
    expect(page.locator("#details td .word").first).to_have_text("elite")
    page.fill("#why-word", "olive")
    page.press("#why-word", "Enter")
    expect(page.locator("#because")).to_contain_text("Row 1, tile 5")
    page.click("#undo")
    settled(page)
    page.get_by_label("Change the word of row 1").click()
    page.keyboard.type("crane\n")
    page.wait_for_url("**/?row=crane:bbyyy")
    page.get_by_label("Row 1, tile 4,").press("b")
    page.wait_for_url("**/?row=crane:bbyby")
    settled(page)
    refused = page.locator("#details td .word").first.inner_text()
    page.get_by_label(f"My game refused {refused}").click()
    page.goto("/?row=crane:bbyby")
    expect(page.get_by_label(f"Restore {refused}")).to_be_visible()
    assert refused not in page.locator("#details td .word").all_inner_texts()


def test_spoilers_hide_behind_hints_and_bad_words_cost_nothing(page):
    page.goto("/?row=crane:bbybg&hide=1&mode=hard")
    assert settled(page) == "Spoilers are hidden."
    assert page.locator(".word").count() == 0
    for label, hint in (("How many", "answers fit"), ("a letter", "as tile"), ("a word", "Try ")):
        page.locator("#details").get_by_role("button", name=label).click()
        expect(page.locator("#details")).to_contain_text(hint)
    page.fill("#word", "moist")
    page.press("#word", "Enter")
    expect(page.locator("#problem")).to_contain_text("illegal in hard mode")
    assert page.url.count("row=") == 1


def test_known_greens_are_filled_in_and_a_dead_link_says_why(page):
    page.goto("/?row=fight:bgggg")
    settled(page)
    type_word(page, "tight")
    assert page.url.endswith("row=tight:bgggg")
    page.goto("/?list=dead")
    page.fill("#word", "crane")
    page.press("#word", "Enter")
    expect(page.locator("#problem")).to_contain_text("add the file again")


def test_a_slow_reply_never_replaces_a_newer_one(page):
    page.goto("/?row=crane:bbbbb")
    settled(page)
    held = []
    page.route("**/api/suggest", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/suggest"):
        page.get_by_label("Row 1, tile 1,").click()
    page.get_by_label("Row 1, tile 1,").click()
    newer = settled(page)
    held[0].fulfill(json={"summary": "stale", "suggestions": [], "notes": [], "fixes": []})
    page.wait_for_timeout(200)
    assert settled(page) == newer


def test_a_list_saved_on_windows_whose_markup_stays_text(page):
    words = ["<img/src=x>", "<b>bold</b>", "<i>café</i>", "a&amp;&lt;b"]
    saved = "\r\n".join([*words, "<script>alert(1)</script>"]).encode("utf-16")
    page.goto("/")
    settled(page)
    page.set_input_files("#file", {"name": "<u>list.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator("#uploaded")).to_contain_text("<u>list.txt: 4 words of 11 tiles")
    expect(page.locator("#uploaded")).to_contain_text("Skipped line 5: '<script>")
    expect(page.locator("#summary")).to_contain_text("4 possible answers")
    assert sorted(page.locator("#details td .word").all_inner_texts()) == sorted(words)
    assert "<i>café</i>" in play_out(page, ["<i>café</i>"])
    assert page.locator("main :is(img, b, i, u, script)").count() == 0


@pytest.mark.slow
def test_walking_a_tree_comparing_and_cancelling(page):
    page.goto("/?view=explore&lang=en-original")
    page.fill("#opener", "salet")
    page.press("#opener", "Enter")
    expect(page.locator("#tree")).to_contain_text("2,315 answers: 3.421 guesses expected")
    page.locator("#tree td button").first.click()
    expect(page.locator("#tree h3")).to_have_text("Play courd")
    page.get_by_label("Back to guess 1").click()
    expect(page.locator("#tree h3")).to_have_text("Play salet")
    page.click("#compare button")
    expect(page.locator("#comparison tbody tr")).to_have_count(3)
    assert serious_faults(page) == []
    page.select_option("#sample", "")
    page.click("#compare button")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#comparison")).to_have_text("Cancelled.")


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "contrast"), [("light", False), ("dark", False), ("dark", True)])
@pytest.mark.parametrize(
    ("address", "sign"),
    [
        ("/?row=raise:bybbb&row=cloak:bbyyb&row=annoy:ygbyb", "#details .fix"),
        ("/?boards=2&row=crane:bbybg,gybbb", "#details td"),
        ("/?view=review&lang=en-original&guesses=crane+float", ".grade"),
    ],
)
def test_a_phone_sized_page_is_accessible(page, address, sign, theme, contrast):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(address)
    page.wait_for_selector(sign)
    page.click("summary")
    page.select_option("#theme", theme)
    page.set_checked("#contrast", contrast)
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
