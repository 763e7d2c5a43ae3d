"""The page restores all that the release at 82159eb kept in a browser. tests/release/v2/make_browser.py captured it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sussed import Lexicon, Position

pytestmark = pytest.mark.slow

V2 = Path(__file__).parents[1] / "release" / "v2"
WRITE_STORAGE = """async (kept) => {
    Object.assign(localStorage, kept.localStorage);
    Object.assign(sessionStorage, kept.sessionStorage);
    const opening = indexedDB.open(kept.indexedDB.name, kept.indexedDB.version);
    opening.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(kept.indexedDB.stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of Object.entries(entries)) store.put(value, key);
        }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


def restore(player, name):
    """Fill the browser as that person's was, and return the address that they left."""
    kept = json.loads((V2 / "browser" / f"{name}.json").read_text(encoding="utf-8"))
    player.page.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
    player.page.goto("./blank")
    player.page.evaluate(WRITE_STORAGE, kept)
    player.page.unroute("**/blank")
    return f"/{kept['address']}"


def test_a_reloaded_tab_has_its_game_its_typed_text_and_its_undo(desk):
    desk.open(restore(desk, "english"))
    assert desk.board() == ["crane:bbybg", "lapse:bgbbg"]
    expect(desk.page.locator("#word")).to_have_value("bad")
    desk.press(desk.page.locator("#undo"))
    assert desk.rows == ["crane:bbybg"]
    desk.press("Review")
    expect(desk.page.locator("#guesses")).to_have_value("crane mo")


def test_a_later_visit_has_the_options_the_look_and_the_history(desk):
    restore(desk, "english")
    as_stored = desk.stored
    desk.open("/")
    assert desk.query == {"mode": ["hard"], "vocabulary": ["all"], "date": ["today"], "refused": ["taste"]}
    assert desk.page.evaluate("({...document.documentElement.dataset})") == {"theme": "dark", "contrast": "true"}
    assert "paste waste" in desk.page.locator("#options :is(input, textarea)").evaluate_all(
        "all => all.map(each => each.value)"
    )
    desk.press("Journal")
    expect(desk.page.locator("#journal .finished bdi")).to_have_text(["crane catch", "crane catch", "moist"])
    desk.press(desk.page.locator("#journal .finished").nth(1))
    assert desk.rows == ["crane:ggggg,gbybb", "catch:,ggggg"]
    desk.sees("#grades", "Solved in 2")
    assert desk.stored == as_stored


def test_spoilers_stay_hidden(desk):
    address = restore(desk, "spoilers-hidden")
    desk.open("/")
    assert desk.query == {"lang": ["el"], "refused": ["χαρις"], "hide": ["1"]}
    desk.open(address)
    assert desk.rows == ["κενος:bbggb"]
    expect(desk.page.locator("#hide")).to_be_checked()


def test_a_korean_game_comes_back(desk):
    address = restore(desk, "korean")
    desk.open(address.partition("&refused")[0])  # so that the refused word can come only from storage
    assert (desk.rows, desk.query["refused"]) == (["바람:bgggb"], ["사람"])
    assert "사랑" in desk.page.locator("#remaining .word").all_text_contents()
    desk.press("Journal")
    expect(desk.page.locator("#journal .finished bdi")).to_have_text(["대학"])


@pytest.mark.parametrize(
    ("lang", "file", "won", "refused", "row"),
    [("ko", "korean.txt", "대학", "사람", "바람:bgggb"), ("hu", "hungarian.txt", "asszony", "hosszú", "vissza:bbggb")],
)
def test_an_own_list_comes_back_with_its_game_refused_word_and_history(desk, lang, file, won, refused, row):
    """Words are compared by their tiles, as the spelling in which a list's words are shown may change."""
    lexicon = Lexicon.load(lang, words=V2 / "lists" / file)

    def remaining():
        desk.wait()
        return set(map(lexicon.tiles, desk.page.locator("#remaining .word").all_text_contents()))

    def rows():
        return [(lexicon.tiles(guess), colours) for guess, colours in (each.split(":") for each in desk.rows)]

    address = restore(desk, f"own-{lang}")
    desk.open("/")
    desk.sees("#chosen", file)
    assert str(len(lexicon.answers) - 1) in desk.summary
    assert list(map(lexicon.tiles, desk.query["refused"])) == [lexicon.tiles(refused)]

    desk.open(address)
    guess, colours = row.split(":")
    assert rows() == [(lexicon.tiles(guess), colours)]
    assert remaining() == set(map(lexicon.tiles, Position(lexicon.without(refused)).after(guess, colours).candidates))
    expect(desk.page.locator("#refused .word")).to_have_count(1)
    desk.press(desk.page.locator("#refused .word"))
    expect(desk.page.locator("#refused .word")).to_have_count(0)

    desk.press("Journal")
    desk.press(desk.page.locator("#journal .finished"))
    assert rows() == [(lexicon.tiles(won), "ggggg")]
    expect(desk.page.locator(".grade")).to_have_count(1)


def test_a_weighted_list_comes_back_with_what_was_explored(desk):
    desk.open(restore(desk, "explored"))
    desk.sees("#totals", "11")
    desk.sees("#node", "lemon")
    expect(desk.page.locator("#comparison tbody tr")).to_have_count(3)
    desk.press("Solve")
    desk.sees("#chosen", "fruit.csv")
    assert desk.best[0] == "apple"  # by its weight
    assert "6" in desk.summary
