"""Review and Explore, and how every view looks on a small screen."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LOST = "row=crane:bbybg&row=valve:bgbbg&row=haste:bgggg&row=waste:bgggg&row=paste:bgggg"


def test_a_lost_game_is_one_tap_from_its_review_and_stays_in_the_journal(desk):
    desk.open("/?view=review&guesses=crane+balsa&answer=float")  # an address of the first release
    desk.sees("#grades", "Unfinished after 2 guesses")
    desk.open(f"/?{LOST}&guesses=crane+balsa&answer=float")
    desk.type("baste\nbgggg")
    desk.press("Review this game")
    desk.sees("#grades", "That one got away")
    desk.press_again("Give the answer")
    expect(desk.page.get_by_label("The answer", exact=True)).to_have_value("")
    desk.write_in("The answer", "taste\n")
    desk.unfold("bot")
    expect(desk.page.locator("#bot").get_by_label("TASTE: green")).to_be_visible()

    desk.press("Solve")
    desk.press("New game")
    desk.type("crane\nggggg")
    desk.wait()
    desk.press("Review")
    desk.sees("#grades", "Solved in 1 guess")
    desk.open("/?view=journal")
    desk.sees(".kind", "2 games, 1 won, streak 1. A win takes 1.00 guesses")
    desk.sees("#journal li", "Lost: taste")
    desk.press(desk.page.locator("#journal .finished").last)
    desk.sees("#grades", "That one got away")
    expect(desk.page.locator("#answer")).to_have_value("taste")


def test_a_star_in_the_share_is_announced_and_a_fault_stands_by_its_field(desk):
    desk.open("/?view=review")
    desk.write_in("Your guesses, in order", "crane float")
    desk.write_in("Share text", "Wordle 1,000 2/6\\* ⬛⬛🟨⬛⬛")
    desk.press(desk.page.locator("#played button"))
    desk.sees("#share-problem", "1 row, for 2 guesses")
    desk.write_in("Share text", "Wordle 1,000 2/6\\* ⬛⬛🟨⬛⬛ 🟩🟩🟩🟩🟩")
    desk.press(desk.page.locator("#played button"))
    desk.sees(".note", "graded in hard mode")
    desk.unfold("played")
    desk.write_in("The answer", "flo\n")
    desk.sees("#answer-problem", "has 3 tiles")
    desk.write_in("Your guesses, in order", "crane " * 61 + "\n")
    desk.sees("#guesses-problem", "There may be 60 at most, and there are 61.")


def test_a_tree_grows_on_in_another_view_and_outlasts_a_reload(desk):
    asked = desk.note_questions("tree")
    desk.open("/?view=explore&lang=en-original")
    desk.write_in("Opener", "crane\n")
    desk.press("Solve")
    desk.type("moist\nbbbbb")
    desk.press("Explore")
    desk.sees("#totals", "7,930 guesses over 2,315 answers")
    desk.sees("#totals", "Proven: no strategy with this opener")
    desk.sees("#tree tbody tr", "solved")
    assert asked
    asked.clear()
    desk.press(desk.page.locator("#tree td button").first)
    desk.reload()
    desk.press("Back to guess 1")
    desk.sees("#node", "Play crane")
    assert not asked
    desk.choose("Strategy", "entropy")
    desk.sees("#totals", "not proven")
    asked.clear()
    desk.unfold("options")
    desk.press("Undo the strategy")
    desk.sees("#totals", "7,930 guesses")
    assert not asked

    desk.open("/?view=explore&lang=en-original&opener=salet&grown=1&path=bbbbb")  # an address of the first release
    desk.sees("#totals", "7,920 guesses")
    desk.sees("#totals", "Proven: no strategy needs fewer in normal mode within 6 guesses")
    desk.sees("#node", "Play courd")


def test_a_comparison_explains_itself_outlasts_a_reload_and_can_be_cancelled(desk):
    desk.open("/?view=explore")
    desk.press("Compare")
    desk.sees("#comparison", "the same 200 games")
    desk.sees("#comparison thead", "weighted mean")
    desk.sees("#comparison tbody", "opens with crate")
    desk.page.route("**/api/evaluate", lambda request: None)  # no further one is answered
    asked = desk.note_questions("evaluate")
    desk.reload()
    expect(desk.page.locator("#comparison tbody tr")).to_have_count(3)
    assert not asked
    desk.choose("Games", "Every answer")
    desk.press("Compare")
    desk.press("Cancel")
    expect(desk.page.locator("#comparison")).to_be_empty()
    desk.choose("Boards", "2")
    expect(desk.page.locator("#sample")).not_to_contain_text("Every answer")


SCREENS = [
    ("/?row=raise:bybbb&row=cloak:bbyyb&row=annoy:ygbyb", "#repairs"),
    ("/?length=8&row=creation:bbybbybb&row=missiles:????????&date=today", "#suggestions"),
    ("/?lang=fa&row=کتابی:bbyby", "#suggestions"),
    ("/?boards=8&row=crane:bbybg,gybbb,ggggg,bbbbb,bybbb,bbbby,ybbbb,bbybb", "#suggestions"),
    ("/?view=review&length=8&guesses=creation+missiles+lifeless", ".grade"),
    ("/?view=explore&lang=en-original&grown=1&compare=entropy,clues&sample=20", "#comparison table"),
]


@pytest.mark.parametrize(("address", "sign"), SCREENS)
def test_a_screen_is_accessible_and_fits_320_pixels(new_player, address, sign):
    phone = new_player(320, 568, has_touch=True)
    phone.open(address)
    phone.page.wait_for_selector(sign)
    expect(phone.page.locator("#tree progress")).to_have_count(0)
    phone.unfold("options")
    if phone.page.locator("#letters").count():
        phone.unfold("letters")
    for scheme in ("light", "dark"):
        phone.page.emulate_media(color_scheme=scheme)
        assert phone.serious_faults() == []
    phone.tick("High contrast")
    assert phone.serious_faults() == []
    assert not phone.scrolls_sideways()
    phone.page.evaluate("document.documentElement.style.fontSize = '150%'")  # as the browser's setting does
    assert not phone.scrolls_sideways()


def test_the_groups_of_a_word_are_accessible(new_player):
    phone = new_player(320, 568, has_touch=True)
    phone.open("/?row=crane:bbybg")
    phone.press(phone.page.locator(".figure").first)
    phone.sees("dialog", "groups")
    assert (phone.serious_faults(), phone.scrolls_sideways()) == ([], [])
    phone.press_again("Play it")
    expect(phone.tile(2, 1)).to_be_in_viewport()
