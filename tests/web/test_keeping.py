"""Nothing is lost: options, typed text, own lists, and what the first release left in addresses and browsers."""

import base64

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WEIGHTED = "word;count\r\ncafés;1\r\napple;90\r\nlemon;9\r\nmelon;3\r\n".encode("windows-1252")


def forget_uploads(client):
    """As a restart of the server does."""
    for number in range(45):
        client.post("/api/lists", json={"content": base64.b64encode(b"%05d 12345" % number).decode()})


@pytest.mark.parametrize(
    ("label", "choice", "query"),
    [
        ("Language", "Русский", {"lang": ["ru"], "length": ["6"], "mode": ["hard"]}),
        ("Language", "English (original Wordle)", {"lang": ["en-original"], "mode": ["hard"]}),
        ("Length", "4", {"length": ["4"], "mode": ["hard"]}),
        ("Boards", "2", {"boards": ["2"], "length": ["6"], "mode": ["hard"]}),
    ],
)
def test_an_option_that_ends_the_game_says_so_and_is_undone(desk, label, choice, query):
    desk.open("/?length=6&mode=hard&row=planet:bbybbb")
    before = desk.query, desk.summary
    desk.choose(label, choice)
    desk.sees("#status", "Undo brings back")
    desk.type("ab")  # and not into the list of choices
    assert desk.best and desk.query == query
    expect(desk.page.locator("#status button")).to_have_text("Undo")
    desk.reload()
    desk.press(desk.page.locator("#undo"))
    assert (desk.query, desk.summary) == before
    expect(desk.page.locator("#word")).to_have_value("ab")


def test_tomorrow_the_options_are_as_they_were_left(desk):
    desk.open("/?row=crane:bbybg")
    desk.type("lambs\n")
    desk.tick("Hide spoilers")
    desk.page.go_back()
    assert (desk.summary, desk.page.locator(".word").count()) == ("Spoilers are hidden.", 0)
    desk.choose("Language", "Deutsch")
    desk.choose("Words to suggest", "All words")
    desk.choose("Theme", "Dark")
    desk.open("/")
    assert desk.query == {"lang": ["de"], "vocabulary": ["all"], "hide": ["1"]}
    expect(desk.page.locator("html")).to_have_attribute("data-theme", "dark")
    desk.open("/?row=crane:bbybg")  # a link means the same to everyone
    desk.sees("#chosen", "English")


def test_typed_text_outlasts_options_views_and_a_reload(desk):
    desk.open()
    desk.type("cra")
    desk.press("Review")
    desk.write_in("Your guesses, in order", "crane mo")
    desk.press("Explore")
    desk.write_in("Opener", "sal")
    desk.choose("Mode", "Hard")
    desk.reload()
    for view, field, text in (
        ("Explore", "#opener", "sal"),
        ("Review", "#guesses", "crane mo"),
        ("Solve", "#word", "cra"),
    ):
        desk.press(view)
        expect(desk.page.locator(field)).to_have_value(text)
    desk.choose("Language", "Nederlands")
    expect(desk.page.locator("#word")).to_have_value("")


def test_past_answers_change_the_advice_and_are_remembered(desk, client):
    desk.open("/?row=crane:bbybg&row=lambs:bgbby&date=2026-02-01")
    asked = {"rows": desk.rows, "date": "2026-02-01"}
    desk.unfold("options")
    desk.write_in("Past answers of your own, with spaces between", "past")
    desk.page.keyboard.press("Tab")
    desk.sees("#past-problem", "has 4 tiles")
    desk.write_in("Past answers of your own, with spaces between", "PASTE, taste")
    desk.reload()  # with the field still in use
    with_past, without = (
        [each["word"] for each in client.post("/api/suggest", json=asked | {"past": past}).json()["suggestions"]]
        for past in (["paste", "taste"], [])
    )
    assert desk.page.locator("#suggestions .word").all_inner_texts()[:7] == with_past != without


@pytest.mark.site_in_ci
def test_an_own_list_says_what_was_found_and_outlasts_the_server(desk, client):
    desk.open()
    desk.add_file("fruit.csv", WEIGHTED)
    desk.sees("#uploaded", "4 words of 5 tiles, read as windows-125")  # several of these pages have the same é
    desk.sees("#uploaded", "It has a column of weights, which is not in use")
    desk.type("cafés\nbybbb")
    desk.wait()
    desk.tick("Use its weights")
    desk.sees("#uploaded", "Its weights are in use")
    forget_uploads(client)
    desk.reload()
    assert (desk.best[0], desk.rows) == ("apple", ["cafés:bybbb"])
    desk.unfold("options")
    expect(desk.page.get_by_label("Use its weights")).to_be_checked()

    desk.choose("Language", "English")
    expect(desk.page.get_by_label("Use its weights")).to_have_count(0)  # so it cannot bring the file back
    desk.add_file("fruit.csv", b"cherry\nbanana")  # another file, of the same name
    desk.sees("#summary", "2 possible answers")
    desk.choose("Language", "fruit.csv (4 words)")
    desk.sees("#summary", "4 possible answers")
    expect(desk.page.locator("#lang")).to_contain_text("fruit.csv 2 (2 words)")
    desk.press("Forget this list")
    desk.press_again("Undo forgetting the list")
    desk.sees("#summary", "4 possible answers")
    forget_uploads(client)
    desk.reload()
    desk.sees("#summary", "4 possible answers")
    desk.unfold("options")
    desk.press("Forget this list")
    expect(desk.page.locator("#lang")).not_to_contain_text("4 words")
    expect(desk.page.locator("#lang")).to_contain_text("fruit.csv (2 words)")


def test_one_bad_weight_is_named_when_the_weights_are_asked_for(desk):
    desk.open()
    desk.add_file("fruit.csv", b"apple,9\nlemon,3\nmango,lots\npeach,2\ngrape,4\nmelon,1")
    desk.sees("#uploaded", "It has a column of weights")
    desk.tick("Use its weights")
    desk.sees("#uploaded", "fruit.csv was not taken. Line 3: the weight 'lots' is not a number")
    desk.sees("#summary", "6 possible answers")


def test_the_column_of_weights_can_be_chosen(desk):
    desk.open()
    desk.add_file("fruit.csv", b"word,one,two\napple,9,1\nlemon,1,9\n")
    desk.sees("#summary", "2 possible answers")
    desk.write_in("Column of weights", "two\n")
    desk.sees("#uploaded", "Its weights are in use")
    assert desk.best[0] == "lemon"


def test_a_first_visit_asks_which_game_and_later_ones_start_with_it(phone):
    phone.open()
    phone.sees("#which-game", "Which game do you play?")
    assert phone.serious_faults() == []
    phone.press("Wordle")
    phone.open("/?lang=ru&row=норка:bbbbb")  # someone's link
    phone.press("New game")
    phone.open()
    assert (phone.query, phone.page.locator("#which-game").count()) == ({"game": ["wordle"]}, 0)


def test_a_list_saved_on_windows_whose_markup_stays_text(desk):
    words = ["<img/src=x>", "<b>bold</b>", "<i>café</i>", "a&amp;&lt;b"]
    desk.open()
    desk.add_file("<u>list.txt", "\r\n".join([*words, "<script>alert(1)</script>"]).encode("utf-16"))
    desk.sees("#uploaded", "<u>list.txt: 4 words of 11 tiles")
    desk.sees("#uploaded", "Skipped line 5: '<script>")
    expect(desk.page.get_by_label("Use its weights")).to_be_disabled()
    desk.sees("#summary", "4 possible answers")
    assert "<i>café</i>" in desk.play_out("<i>café</i>")
    assert desk.page.locator("main :is(img, b, i, u, script)").count() == 0


def test_a_file_that_is_refused_leaves_the_game_and_can_be_read_otherwise(desk):
    desk.open("/?row=crane:bbybg")
    desk.add_file("two.json", b'{"a": ["cat", "cow"], "b": ["dog"]}')
    desk.sees("#uploaded", "was not taken")
    expect(desk.page.locator("#uploaded")).not_to_contain_text("Your list:")
    assert desk.rows == ["crane:bbybg"]
    desk.write_in("Column", "a\n")
    desk.sees("#summary", "2 possible answers")


@pytest.mark.parametrize(
    ("address", "board", "summary"),
    [
        ("/?row=crane:bbybg&row=lambs:bgbbb", ["crane:bbybg", "lambs:bgbbb"], "8 answers fit"),
        ("/?row=CRANE:00102", ["crane:bbybg"], "57 answers fit"),
        ("/?lang=en-original&mode=hard&turns=5&strategy=entropy&row=salet:bbybb", ["salet:bbybb"], "99 answers fit"),
        ("/?boards=2&row=crane:ggggg,bbybg&row=lambs:,bgbbb", ["crane:ggggg"], "1 of 2 boards solved"),
        ("/?row=crane:bbybg&refused=taste&refused=paste", ["crane:bbybg"], "55 answers fit"),
        ("/?hide=1&row=crane:bbybg", ["crane:bbybg"], "Spoilers are hidden"),
        ("/?row=crane:ggggg&row=moist:bbbbb", ["crane:ggggg", "moist:bbbbb"], "Solved in 1 guess"),
    ],
)
def test_an_address_of_the_first_release_opens_the_same_game(desk, address, board, summary):
    desk.open(address)
    assert (desk.summary[: len(summary)], desk.board()) == (summary, board)


def test_what_the_first_release_stored_still_applies(desk):
    stored = {"theme": '"dark"', "contrast": "true", "refused en 5": '["taste","paste"]'}
    desk.page.add_init_script(f"Object.assign(localStorage, {stored})")
    desk.open("/?row=crane:bbybg")
    assert desk.summary.startswith("55 answers fit")
    assert desk.page.evaluate("({...document.documentElement.dataset})") == {"theme": "dark", "contrast": "true"}


def test_a_first_release_link_to_a_weighted_list_opens_once_its_file_is_added(desk, client):
    sent = {"content": base64.b64encode(WEIGHTED).decode(), "weights": True}
    name = client.post("/api/lists", json=sent).json()["own_list"]
    forget_uploads(client)
    desk.open(f"/?list={name}&row=cafés:bybbb")
    desk.sees("#status", "Add the file again")
    desk.add_file("other.txt", b"apple\nlemon")
    desk.sees("#uploaded", "This is not the list of this game")
    desk.add_file("fruit.csv", WEIGHTED)
    desk.sees("#uploaded", "Its weights are in use")
    assert (desk.best[0], desk.rows, desk.query["list"]) == ("apple", ["cafés:bybbb"], [name])


@pytest.mark.parametrize("broken", ["lang=xx", "length=19", "row=a:b", "strategy=no", "date=no", "refused=a"])
def test_a_broken_address_says_why_and_leaves_a_way_on(desk, broken):
    desk.open(f"/?{broken}&boards=x&turns=-1&mode=no&view=no")
    expect(desk.page.locator("#status.fault")).to_be_visible()
    expect(desk.page.locator("#choices button")).to_have_count(1)
    desk.choose("Language", "Deutsch")
    assert desk.query["lang"] == ["de"]


def test_the_page_works_with_damaged_or_forbidden_storage(new_player):
    damage = {"options": "7", "theme": "{", "refused en 5": "3", "game 1": '{"version": 1}', "past en 5": "[]"}
    forbid = "for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])"
    forbid += " Object.defineProperty(window, name, { get() { throw new Error('forbidden'); } })"
    for script in (f"Object.assign(localStorage, {damage})", forbid):
        player = new_player()
        player.page.add_init_script(script)
        player.open()
        player.add_file("two.txt", b"apple\nlemon")
        player.sees("#summary", "2 possible answers")
        assert "lemon" in player.play_out("lemon")
