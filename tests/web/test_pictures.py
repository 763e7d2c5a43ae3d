"""From a screenshot to advice, or to a review."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from screenshots import Screenshot, rows_of

from sussed import Lexicon

pytestmark = pytest.mark.slow

ENGLISH = Lexicon.load("en")
WON = rows_of(ENGLISH, ["truck", "podgy", "phone"], "phone")
# A browser lets no test fill its clipboard or drag from the desktop, so the event is made here.
HAND_OVER = """([kind, base64]) => {
    const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt());
    const files = new DataTransfer();
    files.items.add(new File([bytes], "game.png", { type: "image/png" }));
    const details = { clipboardData: files, dataTransfer: files, bubbles: true };
    document.activeElement.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, details));
}"""


def png(image):
    content = io.BytesIO()
    getattr(image, "image", image).save(content, "PNG")
    return content.getvalue()


def choose(player, content):
    player.choose_file("Read a screenshot", {"name": "game.png", "mimeType": "image/png", "buffer": content})


def test_four_taps_lead_from_a_screenshot_with_a_doubt_to_a_kept_review(phone):
    phone.open()
    choose(phone, png(Screenshot(ENGLISH, WON, tile=170).cover(0, 2, 2)))  # two: the button, and the file
    phone.sees("#status", "Row 1 is partly covered")
    phone.reload()
    assert (phone.summary, phone.best, phone.serious_faults()) == ("No advice yet.", [], [])
    phone.press("truck")
    phone.sees("#grades", "Solved in 3 guesses")
    expect(phone.page.locator("#keep")).to_be_in_viewport(ratio=1)
    assert phone.stored == {}
    phone.press("Keep this game")
    [kept] = phone.journal
    assert ([f"{row['guess']}:{row['colours']}" for row in kept["rows"]], kept["answer"]) == (WON, "phone")
    assert None not in (kept["skill"], kept["luck"], kept["bot"])

    choose(phone, png(Screenshot(ENGLISH, WON)))
    phone.sees("#kept", "It is in your journal")
    assert phone.journal == [kept]


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_an_unfinished_game_goes_to_advice_and_loses_nothing(desk, kind):
    desk.open("/?view=review&row=moist:bbbbb")
    desk.page.evaluate(HAND_OVER, [kind, base64.b64encode(png(Screenshot(ENGLISH, ["crane:bbybg"], "light"))).decode()])
    desk.sees("#status", "Undo brings back")
    assert (desk.rows, desk.summary[:14]) == (["crane:bbybg"], "57 answers fit")
    desk.press("Undo")
    assert desk.rows == ["moist:bbbbb"]


def test_the_pictures_length_and_boards_are_for_that_game_only(desk):
    six = Lexicon.load("en", length=6)
    rows = rows_of(six, ["planet"], "garden", "flower")
    desk.open()
    desk.press("Wordle")
    choose(desk, png(Screenshot(six, rows, "dordle")))
    desk.sees("#summary", "0 of 2 boards solved")
    assert (desk.rows, desk.stored) == (rows, {"options": '"?game=wordle"'})


def test_a_picture_that_cannot_be_read_says_why_and_leaves_the_game(desk):
    desk.open("/?row=crane:bbybg")
    whole = png(Screenshot(ENGLISH, WON))
    for content, cause in (
        (png(Image.new("RGB", (400, 400), "teal")), "There is no board in that picture."),
        (b"crane", "not a picture"),
        (whole[: len(whole) // 3], "damaged"),
        (png(Image.new("1", (7100, 7100))), "more than 50 million pixels"),
    ):
        desk.page.keyboard.press("Shift")  # so that it is never the second half of a double click
        choose(desk, content)
        desk.sees("#status.fault", cause)
        assert desk.rows == ["crane:bbybg"]


@pytest.mark.site_only
def test_a_picture_that_is_shared_to_the_page_is_read_offline_and_only_once(phone, host, tmp_path):
    phone.open("/?row=crane:bbybg")
    phone.sees("#offline", "works offline")
    target = phone.page.request.get("manifest.webmanifest").json()["share_target"]
    host.asked, host.failing = [], {"": None}

    # The share sheet posts such a form.
    [field] = target.pop("params")["files"]
    phone.page.evaluate(
        """([target, name]) => {
            const form = Object.assign(document.createElement("form"), target, { id: "sheet" });
            form.append(Object.assign(document.createElement("input"), { type: "file", name }));
            document.body.append(form);
        }""",
        [target, field["name"]],
    )
    phone.page.set_input_files("#sheet input", Screenshot(ENGLISH, WON).save(tmp_path / "game.png"))
    with phone.page.expect_navigation():
        phone.page.evaluate("document.getElementById('sheet').submit()")
    phone.sees("#grades", "Solved in 3 guesses")
    phone.open()
    assert phone.rows == [] and not host.was_asked_for("shared")
