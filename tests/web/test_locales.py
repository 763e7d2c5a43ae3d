"""The page in the player's language: which it speaks, what it downloads, and how it fits a small phone."""

import pytest
from in_a_language import Game
from playwright.sync_api import expect

from sussed._locales import codes

pytestmark = pytest.mark.slow

SPOKEN = """() => {
    const labelsOf = (each) => ["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name) ?? "");
    const labels = [...document.querySelectorAll("#page *")].flatMap(labelsOf);
    return [document.title, document.body.innerText, ...labels].join(" ");
}"""
CUT_OFF = """() => [...document.querySelectorAll("button:not(.tile, .key), #status p, nav a")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
    .map((each) => each.innerText)"""


def play_and_review(player, game, look):
    """`look` is called on each screen."""

    def once_there_is(selector):
        expect(player.page.locator(selector).first).to_be_visible()
        player.wait()
        look()

    def enter(text):
        player.page.locator("#word").fill(text)
        player.page.keyboard.press("Enter")

    once_there_is("#suggestions")
    enter(game.typo)
    once_there_is("#status.fault")
    enter(f"{game.opener} {game.mistyped}")
    once_there_is("#repairs .fix")
    player.press(player.page.locator("#repairs .fix").first)
    once_there_is("#remaining .word")
    enter(f"{game.answer} {game.winning}")
    once_there_is("#choices .primary")
    player.press_again(player.page.locator("#choices .primary"))
    expect(player.page.locator(".grade")).to_have_count(2)
    player.page.evaluate("document.querySelectorAll('#details details').forEach((each) => { each.open = true })")
    once_there_is("#shared")


@pytest.mark.site_only
def test_each_language_plays_offline_and_is_downloaded_only_by_who_speaks_it(new_player, host):
    """One browser for all, as a first visit takes several times as long as a later one."""
    player = new_player(320, 640)
    player.open()
    player.sees("#offline", "works offline")
    assert not host.was_asked_for("/locales/")

    for code in codes():
        game, host.failing = Game(code), {}
        player.page.context.set_offline(False)
        host.asked.clear()
        player.open(f"/?locale={code}&lang={game.lang}&row={game.opener}:{game.mistyped}")
        assert {path.split("/")[-1].partition(".")[0] for path in host.asked if "/locales/" in path} == {code}

        host.failing = {"": None}
        player.page.context.set_offline(True)
        player.open(f"/?lang={game.lang}")

        def look(game=game):
            assert game.english_in(player.page.evaluate(SPOKEN)) == set(), game.code
            assert (player.page.evaluate(CUT_OFF), player.scrolls_sideways()) == ([], []), game.code

        play_and_review(player, game, look)


@pytest.mark.served_only
def test_persian_runs_from_the_right_with_no_serious_fault(new_player):
    player = new_player(320, 640, locale="fa-IR")
    player.open("/?lang=fa")
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")

    def look():
        assert player.serious_faults() == []

    play_and_review(player, Game("fa"), look)
    player.open("/?lang=en&row=salet:bbybb&row=lowly:ggggg&view=review")
    expect(player.page.locator("#grades h2")).to_contain_text("\u2068lowly\u2069")
    expect(player.page.locator(".grade .tiles").first).to_have_attribute("dir", "ltr")


@pytest.mark.served_only
@pytest.mark.parametrize(
    ("of_browser", "spoken", "proposal", "query"),
    [
        ("pt-BR", "pt", "Termo · Português", {"game": ["termo"]}),
        ("ru", "ru", "Русский", {"lang": ["ru"]}),
        ("pl-PL", "en", "Wordle · Polski", {"lang": ["pl"]}),
    ],
)
def test_a_first_visit_proposes_the_game_of_the_browsers_language(new_player, of_browser, spoken, proposal, query):
    player = new_player(locale=of_browser)
    player.open()
    expect(player.page.locator("html")).to_have_attribute("lang", spoken)
    player.sees("#proposal", proposal)
    player.press(player.page.locator("#proposal"))
    player.open()
    assert player.query == query


@pytest.mark.served_only
def test_the_pages_language_is_chosen_apart_from_the_games_and_both_are_remembered(desk):
    desk.open()
    desk.choose("Language", "Русский")
    desk.write_in("Your guess", "норка\n01000")
    desk.choose("Page language", "Deutsch")
    desk.sees("#summary", "Lösungen")
    assert (desk.rows, "locale" in desk.page.url) == (["норка:bybbb"], False)
    expect(desk.page.locator("#undo")).to_have_attribute("title", "Zurück")  # no label is left in English

    desk.open()
    desk.sees("#chosen", "Русский · 5 Felder")
    desk.open("/?locale=en")
    desk.sees("#chosen", "Русский · 5 tiles")


@pytest.mark.served_only
def test_a_language_that_cannot_be_downloaded_changes_nothing(desk):
    desk.open()
    desk.page.route("**/locales/*", lambda route: route.abort())
    desk.choose("Page language", "Suomi")
    desk.sees("#options", "could not be downloaded")
    expect(desk.page.locator("#locale")).to_have_value("en")
    assert "locale" not in desk.stored
