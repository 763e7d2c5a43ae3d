"""Japanese, Korean and Thai on the page, typed through an input method and on the keys of the screen."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


class InputMethod:
    """Chromium's own hooks for an input method, which send the page the real composition events."""

    def __init__(self, player):
        self.session = player.page.context.new_cdp_session(player.page)

    def compose(self, *stages):
        for text in stages:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.session.send("Input.imeSetComposition", {"text": text, **caret})

    def commit(self, text):
        self.session.send("Input.insertText", {"text": text})


def test_japanese_from_a_bare_address(desk):
    desk.open("/?lang=ja")
    desk.sees("#chosen", "日本語 · 4 tiles")
    desk.sees("#credits", "EDICT")
    method = InputMethod(desk)
    method.compose("ｇ", "が", "がっｋ", "がっこう", "学校")
    method.commit("学校")
    desk.type("\n")
    desk.sees("#status", "type the word's reading in kana")

    desk.write_in("Your guess", "")
    method.compose("がっこう", "ガッコウ")
    method.commit("ガッコウ")
    method.commit("\N{IDEOGRAPHIC SPACE}")
    method.compose("０", "００", "００１", "００１２")
    expect(desk.page.locator("#word")).to_have_value("ガッコウ\N{IDEOGRAPHIC SPACE}００１２")
    method.commit("００１２")
    desk.page.wait_for_url("**row=*")
    expect(desk.page.locator("#word")).to_have_value("")
    assert desk.board() == desk.rows == ["がっこう:bbyg"]


def test_hangul_syllables_become_several_tiles(desk):
    desk.open()
    desk.choose("Language", "한국어 (Kordle)")
    desk.press(desk.page.locator("#word"))
    method = InputMethod(desk)
    method.compose("ㄷ", "대", "댛")
    expect(desk.page.locator(".draft")).to_have_text("ㄷㅏㅣㅎ")
    method.commit("대")
    method.compose("하", "학")
    expect(desk.page.locator(".draft")).to_have_text("ㄷㅏㅣㅎㅏㄱ")
    method.commit("학")
    desk.type("\n000120")
    desk.page.wait_for_url("**row=*bbbygb")
    assert (desk.rows, desk.board()) == (["대학:bbbygb"], ["ㄷㅏㅣㅎㅏㄱ:bbbygb"])


def test_thai_keys_on_a_phone_give_the_word_with_its_marks(phone):
    phone.open("/?lang=th")
    phone.tap_keys("หนงสอ")
    expect(phone.page.locator(".draft .tile")).to_have_text(["ห", "นั", "ง", "สื", "อ"])
    phone.press("Enter")
    phone.page.wait_for_url("**row=*")
    assert phone.rows == ["หนังสือ:?????"]
    assert not phone.scrolls_sideways()


def test_a_key_of_three_letters_holds_them_on_a_phone(phone):
    phone.open("/?lang=hu")
    key = phone.page.get_by_role("button", name="DZS", exact=True)
    assert key.evaluate("key => key.scrollWidth <= key.clientWidth")
    assert not phone.scrolls_sideways()
