"""Lists in other forms than plain text, as the page takes them. The built site brings its own readers for these."""

import gzip

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.site_in_ci]


def test_source_files_and_dictionaries(desk):
    desk.open("/")
    desk.add_file("fruit.rb", b"FRUIT = %w[lemon mango peach]")
    desk.sees("#uploaded", "3 words of 5 tiles")
    desk.add_file("fruit.js.gz", gzip.compress(b"export default ['lemon', 'mango', 'peach', 'grape']"))
    desk.sees("#uploaded", "4 words of 5 tiles")
    desk.add_file("fruit.dic", b"3\nlemon/S\nfig/S\nmango\n")
    desk.sees("#uploaded", "2 words of 5 tiles")
    desk.sees("#uploaded", "only its stems are read")


def test_a_list_is_read_in_the_chosen_language(desk):
    desk.open("/?lang=hu")
    desk.add_file("szavak.txt", b"asszony\nember\nablak\n")
    desk.sees("#uploaded", "3 words of 5 tiles")
    assert desk.page.locator("#rules").input_value() == "hu"
    neutral, *names = desk.page.locator("#rules option").all_text_contents()
    as_in_a_dictionary = desk.page.evaluate("names => names.toSorted(new Intl.Collator('en').compare)", names)
    assert (neutral, names) == ("Neutral", as_in_a_dictionary)
    assert names[2:5] == ["Català", "Čeština", "Cymraeg"]


@pytest.mark.site_only
def test_chardet_is_downloaded_only_for_a_file(desk, host):
    desk.open("/?lang=ja")
    desk.sees("#offline", "works offline")
    assert not host.was_asked_for("chardet")
    desk.add_file("hana.txt", "あさがお\r\nひまわり\r\n".encode("cp932"))
    desk.sees("#uploaded", "2 words of 4 tiles, read as cp932")
    assert host.was_asked_for("chardet")
