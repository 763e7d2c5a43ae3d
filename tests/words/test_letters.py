import re

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from sussed import InputError, Lexicon, Position, score
from sussed._words.games import bundled_games, find_game


@pytest.mark.parametrize(
    ("lang", "typed", "tiles"),
    [
        ("rus", "ЁЖИКЙ", "е ж и к й"),
        ("per", "كتا\u200cبيِآ", "ک ت ا ب ی آ"),
        ("dut", "ĳskoé", "i j s k o e"),
        ("ro", "ŞȚăâî", "s t a a i"),
        ("ro-diacritics", "şţăâî", "ș ț ă â î"),
        ("de", "Größe", "g r ö s s e"),
        ("de-ae", "Größe", "g r o e s s e"),
        ("es", "AN\u0303EJÓ", "a ñ e j o"),
        ("fr", "cœurç", "c o e u r c"),
        ("pt", "ações", "a c o e s"),
        ("it", "città", "c i t t a"),
        ("tr", "KİTAP", "k i t a p"),
        ("tr", "IRMAK", "ı r m a k"),
        ("pl", "ŻÓŁĆ", "ż ó ł ć"),
        ("uk", "м’яї", "м ' я ї"),
        ("el", "ΛΌΓΟΣ", "λ ο γ ο σ"),
        ("he", "שָׁלוֹם", "ש ל ו מ"),
        ("ar", "أإآىﻻ", "ا ا ا ي ل ا"),
        ("fi", "äöå", "ä ö å"),
        ("sv", "ÄÖÅ", "ä ö å"),
        ("cy", "theatr", "th e a t r"),
        ("hu", "dzsúsz", "dzs ú sz"),
        ("hu", "asszony", "a sz sz o ny"),
        ("ko", "국ㄱ닭", "ㄱ ㅜ ㄱ ㄱ ㄷ ㅏ ㄹ ㄱ"),
        ("hi", "किताब", "कि ता ब"),
    ],
)
def test_text_becomes_tiles(lang, typed, tiles):
    letters = find_game(lang).letters
    assert letters.tiles(typed) == tuple(tiles.split()) == letters.tiles(letters.spell(letters.tiles(typed)))


# Letters, vowel signs, viramas and joiners of scripts in which a tile may be several characters.
@given(st.text("aé\u0301कषि्\u200dকো্กำិ្ក한\u1100\u1161😀🏽🇳🇱", min_size=1, max_size=8))
def test_neutral_tiles_are_grapheme_clusters(text):
    letters = find_game(None).letters
    assert list(letters.tiles(text)) == regex.findall(r"\X", letters.fold(text))


def test_final_forms_score_as_plain_letters_and_show_last():
    assert score("לבנים", "מוגדר", lang="he") == "bbbby"
    assert Lexicon(["לבנימ"], lang="he").answers == ("לבנים",)


def test_one_set_of_rules_governs_hard_mode():
    position = Position(Lexicon(["cañón", "canal", "señal"], lang="es"), mode="hard").after("SEÑAL", "bbgyb")
    assert position.why_illegal("Cañón") is None
    assert "must be 'ñ'" in position.why_illegal("canal")


@pytest.mark.parametrize("game", bundled_games(), ids=lambda game: game.code)
def test_each_keyboard_has_the_whole_alphabet(game):
    keys = {key for row in game.letters.keyboard for key in row}
    assert keys == game.letters.alphabet or (keys and not game.letters.alphabet)


def test_a_users_rules_file_with_its_own_list(tmp_path):
    (tmp_path / "x.toml").write_text('alphabet = "a b ch"\nwords = "x.txt"\n[fold]\n"á" = "a"\n', encoding="utf-8")
    (tmp_path / "x.txt").write_text("CHÁB\nbach\nzzz\n", encoding="utf-8")
    lexicon = Lexicon.load(tmp_path / "x.toml")
    assert (lexicon.answers, lexicon.length, [each.line for each in lexicon.skipped]) == (("bach", "chab"), 3, [3])


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("alphabet = ", "Invalid value"),
        pytest.param("a = " + "[" * 1000 + "]" * 1000, "nested too deeply", id="deep"),
        ("version = 2", "newer sussed"),
        ('alfabet = "ab"', "unknown key 'alfabet'"),
        ("alphabet = 3", "alphabet must be text"),
        ('direction = "up"', "direction must be"),
        ('alphabet = "ab"\n[fold]\nc = "z"', "'z'"),
        ('alphabet = "ab"\n[fold]\na = "b"', "also folded"),
        ('[fold]\na = "b"\nalphabet = "bc"', "must come before"),
        ('alphabet = "ab"', "no word list"),
    ],
)
def test_bad_rules_name_the_cause(tmp_path, rules, cause):
    (tmp_path / "x.toml").write_text(rules, encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(cause)):
        Lexicon.load(tmp_path / "x.toml")
