"""In Japanese, no part of the page shows English. The game is in Russian, so that any Latin word stands out."""

import re

import pytest
from made_up_locale import unmarked_words
from playwright.sync_api import expect
from screenshots import Screenshot

from sussed import Lexicon

pytestmark = [pytest.mark.slow, pytest.mark.served_only]

NOT_ENGLISH = re.compile(r"sussed|Wordle|Enter|Backspace|Space|utf-8|:[gyb]{5}")  # names, keys, and a row's colours
# All that a player can see or hear, but for the names of games, languages, strategies and the lists' sources.
SHOWN = """() => {
    const page = document.getElementById("page").cloneNode(true);
    const names = ":is(#named-game, #which-game select) :not(:first-child), #lang, #locale, #rules, #credits ul";
    for (const each of page.querySelectorAll(names)) each.remove();
    const labels = [...page.querySelectorAll("*")].flatMap((each) =>
        ["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)));
    const texts = [...page.querySelectorAll("*")].flatMap((each) => [...each.childNodes].map((node) => node.data));
    return [document.title, ...labels, ...texts].filter(Boolean);
}"""


@pytest.fixture
def player(desk):
    desk.open("/?lang=ru&locale=ja")
    return desk


def english_on(player, sign):
    """Once something shows that matches the selector `sign`."""
    expect(player.page.locator(sign).first).to_be_visible()
    player.wait()
    return [text for text in player.page.evaluate(SHOWN) if unmarked_words(NOT_ENGLISH.sub("", text))]


def press(player, selector):
    player.press_again(player.page.locator(selector).first)


def test_a_game_and_its_review(player):
    assert english_on(player, "#suggestions") == []
    player.type("норка\n")
    assert english_on(player, ".tile.unset") == []
    player.type("01000метро")
    player.sees("#status", "метро")
    assert english_on(player, "#remaining .word") == []
    player.type("\n00101")
    player.wait()
    press(player, ".figure")
    assert english_on(player, "dialog li") == []
    player.page.keyboard.press("Escape")
    player.unfold("letters")
    press(player, "#why")
    player.type("норка\n")
    player.sees("#because", "норка")
    assert english_on(player, "#letters table") == []
    press(player, "#word")
    player.type("пилот\n22222")
    assert english_on(player, "#choices .primary") == []
    press(player, "#choices .primary")
    assert english_on(player, ".grade") == []
    press(player, "#kept a")
    assert english_on(player, ".kind") == []


def test_a_picture_with_a_doubt(player, tmp_path):
    shot = Screenshot(Lexicon.load("ru"), ["норка:bybbb", "метро:bbyby"]).cover(0, 0, 2)
    player.choose_file(player.page.locator("#choose-picture"), shot.save(tmp_path / "game.png"))
    assert english_on(player, ".reading") == []


def test_hints(player):
    player.type("норка\n01000")
    press(player, "#hide")
    for _ in range(3):
        before = player.page.locator("#status").inner_text()
        press(player, "#choices button")
        expect(player.page.locator("#status")).not_to_have_text(before)
        assert english_on(player, "#status") == []


def test_a_repair(player):
    player.type("норка\n22221")
    assert english_on(player, "#repairs .fix") == []
    press(player, "#repairs .fix")
    assert english_on(player, "#suggestions") == []


@pytest.mark.parametrize("keys", ["\n", "нор\n", "нор7а\n", "норка 0101\n"])
def test_a_typing_error(player, keys):
    player.type(keys)
    assert english_on(player, "#status.fault") == []


def test_a_row_that_breaks_hard_mode(player):
    player.open("/?lang=ru&mode=hard&row=норка:01000&row=дубль:00000")
    assert english_on(player, "#status.fault") == []


def test_several_boards(player):
    player.open("/?lang=ru&row=норка:01000,22222,00000")
    player.type("метро\n")
    assert english_on(player, ".tile.unset") == []


def test_an_own_list(player):
    player.add_file("слова", "норка\nметро\nпилот\nдом".encode())
    player.sees("#uploaded", "дом")
    assert english_on(player, "#uploaded") == []


def test_plurals_and_numbers_follow_the_locale(desk):
    forms = {"one": "{count} плитка", "few": "{count} плитки", "many": "{count} плиток"}
    partial = {"code": "ru", "numerals": "latn", "rightToLeft": False, "sentences": {"{count} tile": forms}}
    desk.page.route("**/locales/ru.json", lambda route: route.fulfill(json=partial))
    desk.open("/?length=4&locale=ru")
    desk.sees("#chosen", "4 плитки")
    desk.open("/?row=crane:bbybg")
    desk.sees("#chosen", "5 плиток")
    expect(desk.page.locator(".figure").first).to_contain_text(",")
    expect(desk.page.locator("#restart")).to_have_text("New game")  # for want of a translation
    expect(desk.page.locator("html")).to_have_attribute("lang", "ru")
