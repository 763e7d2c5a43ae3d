"""Entering a game on the page."""

import naive
import pytest
from playwright.sync_api import expect


@pytest.mark.site_in_ci
def test_type_a_word_click_its_tiles_and_type_the_next(desk):
    desk.open()
    desk.sees("#status", "Wordle")
    desk.type("CRANE\n")
    desk.colour(1, "bbybg")
    desk.type("bulge\n")  # its b and g once recoloured the tile that was clicked last
    desk.wait()
    assert desk.board() == desk.rows == ["crane:bbybg", "bulge:????g"]
    assert desk.summary.startswith("57 answers fit")
    desk.page.go_back()
    assert (desk.summary[:14], desk.rows) == ("57 answers fit", ["crane:bbybg"])
    desk.reload()
    assert desk.play_out("waive").endswith(": waive.")
    desk.press_again("Review this game")
    desk.sees("#grades", "Solved in")
    assert "waive" not in desk.page.locator("#shared").text_content()
    desk.press("✓ It is in your journal")
    desk.sees(".kind", "1 game, 1 won")
    desk.sees("#journal li", "skill")


@pytest.mark.slow
def test_a_game_by_keyboard_alone(desk):
    desk.open()
    desk.type("crane\n")
    desk.sees("#status", "g green, y yellow, b grey")
    desk.type("bbybg\n")
    best = desk.best[0]
    for key in ("Tab", "Tab", "Enter"):
        desk.page.keyboard.press(key)
    desk.type(naive.colours(best, "waive"))
    desk.type("gauze 02002")
    desk.wait()
    assert desk.rows == ["crane:bbybg", f"{best}:{naive.colours(best, 'waive')}", "gauze:bgbbg"]

    for key in ("Shift+Tab", "ArrowUp", "ArrowUp", "ArrowRight", "Space"):
        desk.page.keyboard.press(key)
    assert desk.rows[0] == "crane:byybg"
    desk.type("bbybg")  # for the row that has the focus
    desk.type("waive\nggggg")
    assert (desk.summary, desk.rows[0]) == ("Solved in 4 guesses: waive.", "crane:bbybg")


@pytest.mark.slow
def test_a_game_by_touch_in_which_nothing_moves(phone):
    def places():
        return [phone.page.locator(part).first.bounding_box() for part in (".tiles", "#add", ".strip", "#keyboard")]

    phone.open()
    at_first, opening = places(), phone.summary
    assert at_first[-1]["y"] + at_first[-1]["height"] <= 640
    phone.tap_keys("SALE")
    phone.press("Add")
    phone.sees("#status.fault", "has 4 tiles, not 5")
    assert (places(), phone.rows) == (at_first, [])
    phone.tap_keys("T")
    phone.press("Enter")
    assert (phone.summary, phone.rows) == (opening, ["salet:?????"])  # it waits, and does not count as grey
    phone.colour(1, "bbyyy")
    phone.tap_keys("TITLE")
    phone.press("Add")
    phone.wait()
    phone.colour(2, "byyyg")
    phone.sees("#status.warning", "No word fits")
    assert places() == at_first
    phone.press(phone.page.locator("#choices .fix"))
    assert phone.best[0] == "elite"
    assert phone.play_out("elite") == "Solved in 3 guesses: elite."
    assert places() == at_first


@pytest.mark.slow
@pytest.mark.parametrize("device", [{"width": 360, "height": 640, "has_touch": True}, {}], ids=["phone", "desk"])
def test_a_double_tap_is_one_row_or_one_hint_but_two_colours(new_player, device):
    player = new_player(**device)
    player.open("/?row=crane:bbybg")
    word = player.page.locator("#suggestions .word").nth(4)
    text = word.inner_text()
    player.double_tap(word)
    player.wait()
    assert [row[:5] for row in player.rows] == ["crane", text] and "?" in player.rows[1]
    expect(player.tile(2, 1)).to_be_in_viewport()

    player.open("/?row=crane:bbbbb&hide=1")
    player.double_tap(player.tile(1, 5), gap_ms=0)
    player.double_tap(player.tile(1, 3), gap_ms=30)
    player.double_tap(player.tile(1, 3), gap_ms=30)
    assert player.rows == ["crane:bbybg"]
    player.double_tap(player.page.locator("#choices button"))
    player.sees("#status", "57 answers fit")
    player.sees("#choices", "Give me a letter")


@pytest.mark.slow
def test_a_row_that_waits_is_confirmed_replaced_or_refused(phone):
    phone.open()
    first, second, _ = phone.best
    phone.press(phone.page.locator("#best .word").first)
    phone.press(phone.page.locator("#best .word").nth(1))
    phone.wait()
    assert phone.rows == [f"{second}:?????"]
    phone.sees("#status", f"{second} took the place of {first}")
    phone.press(phone.page.locator("#boards").get_by_label(f"My game refused {second}"))
    assert (second in phone.best, phone.rows) == (False, [])
    phone.press(phone.page.locator("#best .word").first)
    phone.press("All grey")
    phone.wait()
    assert phone.rows == [f"{first}:bbbbb"]


@pytest.mark.slow
def test_editing_a_row_by_touch(phone):
    phone.open("/?row=crane:bbybg&row=lambs:bgbbb")
    phone.tap_keys("GA")
    phone.press("Change the word of row 1")
    expect(phone.page.locator(".row.edited")).to_have_count(1)
    phone.tap_keys("SH")
    phone.press("Cancel")
    expect(phone.page.locator("#word")).to_have_value("ga")
    phone.press("Change the word of row 1")
    phone.tap_keys("CRAKE")
    phone.press("Change")
    expect(phone.page.locator(".row.edited")).to_have_count(0)
    assert phone.rows == ["crake:bbybg", "lambs:bgbbb"]
    phone.press("Change the word of row 1")
    phone.press(phone.page.locator("#suggestions .word").first)
    phone.wait()
    assert (len(phone.rows), phone.rows[0]) == (3, "crake:bbybg")


@pytest.mark.slow
def test_a_game_in_persian_from_its_own_keyboard(phone):
    phone.open("/?lang=fa")
    phone.tap_keys("کتابی")
    phone.press("Enter")
    assert phone.tile(1, 1).bounding_box()["x"] > phone.tile(1, 5).bounding_box()["x"]
    phone.colour(1, naive.colours("کتابی", "ایران"))
    assert "ایران" in phone.play_out("ایران")


@pytest.mark.slow
def test_a_game_on_eight_boards_keeps_its_field_in_view(phone):
    secrets = ["moist", "crane", "bluff", "heavy", "plant", "ghost", "wrung", "daisy"]
    phone.open("/?boards=8")
    field = phone.page.locator("#word").bounding_box()
    assert phone.page.locator("#boards").evaluate("boards => boards.scrollHeight <= boards.clientHeight")
    assert phone.play_out(*secrets).startswith("All 8 boards solved")
    assert phone.page.locator("#word").bounding_box() == field and field["y"] < 600
    expect(phone.page.locator(".folded .row:visible")).to_have_count(7)
    phone.press_again("Review this game")
    phone.sees("#grades", "Solved in")
    expect(phone.page.locator(".grade")).to_have_count(len(phone.rows))


@pytest.mark.slow
def test_colours_are_typed_board_after_board(desk):
    desk.open("/?boards=3")
    desk.type("crane\nbbybg\nggggg \n")
    desk.wait()
    assert desk.rows == ["crane:bbybg,ggggg,?????"]
    desk.type("\nmoist\n00000 01000")
    desk.wait()
    assert desk.rows == ["crane:bbybg,ggggg,bbbbb", "moist:bbbbb,,bybbb"]
    desk.type("lupin\nbbbbb")
    desk.press("Rest grey")
    desk.wait()
    assert desk.rows[2] == "lupin:bbbbb,,bbbbb"


@pytest.mark.slow
def test_a_row_that_breaks_hard_mode_offers_normal_mode(desk):
    desk.open("/?row=crane:bbybg&mode=hard")
    desk.type("moist")
    desk.sees("#status", "'moist' is illegal in hard mode: after crane:bbybg, tile 5 must be 'e'")
    desk.type("\n")
    desk.sees("#status", "must be 'e'. The next word replaces it")
    desk.type("bbbbb")
    desk.sees("#status", "must be 'e'. Check the colours, or change the mode.")
    expect(desk.page.locator(".row.faulty")).to_have_text("MOIST✎")
    desk.press("Use normal mode")
    assert desk.best and len(desk.rows) == 2


@pytest.mark.slow
def test_a_win_that_an_earlier_row_rules_out_offers_a_repair(phone):
    phone.open("/?row=crane:bbybg&row=moist:ggggg")
    phone.sees("#status.warning", "does not fit the colours of row 1")
    phone.sees("#choices", "Row 1: Make A and E grey.")
    phone.press(phone.page.locator("#choices button"))
    phone.sees("#status", "Solved in 2 guesses")
    assert phone.rows[0] == "crane:bbbbb"


@pytest.mark.slow
def test_refusing_the_answer_or_every_word_can_be_mended(desk):
    desk.open("/?row=salet:bbyyy&row=title:yybyg")
    desk.press("My game refused elite")
    desk.sees("#status", "You refused elite, which fits")
    desk.write_in("Why not", "elite\n")
    desk.sees("#because", "you refused it")
    desk.press("Restore")
    assert desk.best[0] == "elite"

    desk.add_file("two.txt", b"apple\nlemon")
    desk.sees("#summary", "2 possible answers")
    desk.press("My game refused apple")
    desk.press_again("My game refused lemon")
    desk.sees("#status", "every answer")
    desk.press("Restore the words")
    assert sorted(desk.best) == ["apple", "lemon"]


@pytest.mark.slow
def test_bad_words_get_a_plain_sentence_and_stay_in_the_field(desk):
    desk.open()
    desk.type("\n")
    desk.sees("#status", "Type a word first")
    desk.type("корта\n")
    desk.sees("#status", "not a letter in English")
    desk.press("Play in \u2068Русский\u2069")
    desk.type("\n")
    desk.wait()
    assert (desk.rows, desk.query["lang"]) == (["корта:?????"], ["ru"])


@pytest.mark.slow
def test_the_advice_explains_itself(desk, client):
    desk.open("/?row=crane:bbybg")
    desk.type("taste")
    [rated] = client.post("/api/suggest", json={"rows": desk.rows, "rate": ["taste"]}).json()["rated"]
    desk.sees("#status", f"taste: ≈{rated['score']:.2f} expected guesses")

    word = desk.best[0]
    desk.press(desk.page.locator(".figure").first)
    desk.sees("dialog", "It splits 57 words")
    answers = client.post("/api/drawing", json={"rows": desk.rows}).json()["boards"][0]["answers"]
    colours = [naive.colours(word, answer) for answer in answers]
    sizes = sorted(map(colours.count, set(colours)), reverse=True)
    assert desk.page.locator("dialog li b").all_inner_texts() == list(map(str, sizes))
    desk.page.keyboard.press("Escape")

    desk.press("and 17 more")
    expect(desk.page.locator("#remaining .words").first.locator(".word")).to_have_count(57)
    desk.unfold("letters")
    desk.write_in("Letters in place", ".a.\n")
    desk.sees("#pattern-problem", "has 3 tiles, not 5")
    desk.write_in("Letters in place", ".a...\n")
    desk.write_in("In the word", "wv\n")
    desk.sees("#letters table", "w ✓")
    assert (desk.best[0], desk.query["pattern"]) == ("waive", [".a..."])


@pytest.mark.slow
@pytest.mark.parametrize(("slip", "cause"), [("moist", "illegal in hard mode"), ("waxue", "not in our list")])
def test_a_bad_word_is_replaced_by_the_next_word_and_dropping_it_bans_nothing(desk, slip, cause):
    desk.open("/?row=crane:bbybg&mode=hard")
    desk.type(f"{slip}\n")
    desk.sees("#status.warning", cause)
    desk.press("Remove row 2")
    desk.type(f"{slip}\nwaive\n")
    desk.sees("#status", f"waive took the place of {slip}")
    assert ([row[:5] for row in desk.rows], desk.summary[:14], desk.stored) == (
        ["crane", "waive"],
        "57 answers fit",
        {},
    )


@pytest.mark.slow
def test_the_prompt_names_keys_that_the_keyboard_has_and_the_colours_on_show(desk):
    desk.open("/?lang=ru")
    desk.type("норка\n")
    desk.sees("#status", "2 green, 1 yellow, 0 grey")
    desk.type("пнипн\n")  # g, y and b, where a Russian keyboard has them
    desk.sees("#status.fault", "first give row 1 its colours")
    assert desk.rows == ["норка:?????"]
    desk.open("/?row=crane:?????")
    desk.unfold("options")
    desk.tick("High contrast")
    desk.sees("#status", "g orange, y blue")


@pytest.mark.slow
def test_long_words_and_tall_keyboards_on_a_phone(phone):
    phone.open("/?lang=ja")
    for key in (".key.enter", ".key.erase"):
        expect(phone.page.locator(key)).to_be_in_viewport(ratio=1)
    phone.open("/?lang=en")
    phone.add_file("long.txt", b"uncharacteristically\ninternationalisation")
    phone.sees("#summary", "2 possible answers")
    phone.press(phone.page.locator("#best .word").first)
    size = phone.tile(1, 1).locator("span").evaluate("letter => parseFloat(getComputedStyle(letter).fontSize)")
    assert size >= 12 and not phone.scrolls_sideways()


@pytest.mark.slow
def test_the_known_letters_of_a_right_to_left_game_run_as_its_board_does(desk):
    desk.open("/?lang=fa&row=کتابی:bbyby")
    desk.unfold("letters")
    first, second = (desk.page.locator("#letters th").nth(place).bounding_box()["x"] for place in (1, 2))
    assert first > second
