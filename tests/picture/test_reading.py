"""Reading screenshots that the tests draw."""

import functools
import io
import shutil
import subprocess

import pytest
from PIL import Image
from screenshots import FONTS, LOOKS, Screenshot, rows_of

from sussed import InputError, Lexicon, read_picture

load = functools.cache(Lexicon.load)
WON = ["crane:bbybg", "lambs:bgbbb", "waive:ggggg"]


@pytest.fixture
def read(tmp_path):
    def reading(image, lexicon=None, name="game.png", **saving):
        getattr(image, "image", image).save(tmp_path / name, **saving)
        return read_picture(tmp_path / name, lexicon or load("en"))

    return reading


def system_font(lexicon):
    """For the scripts that DejaVu lacks."""
    letter = lexicon.letters.faces_of(lexicon.answers[0])[0][0]
    command = ["fc-list", f":charset={ord(letter):x}", "-f", "%{file}\n"]
    found = shutil.which("fc-list") and subprocess.check_output(command, encoding="utf-8")
    return min(found.splitlines()) if found else pytest.skip(f"there is no font with {letter}")


@pytest.mark.parametrize("look", LOOKS)
def test_each_look(read, look):
    rows = rows_of(load("en"), ["crane", "video", "waive"], "waive")
    shot = Screenshot(load("en"), rows, look)
    for picture in read(shot), read(shot.image.reduce(2)), read(shot, name="game.jpg", quality=60):
        assert picture.to_dict() == {"rows": rows, "doubts": [], "length": 5, "boards": 1}


@pytest.mark.parametrize(
    ("lang", "words", "look"),
    [
        ("de", "könig schön", "light"),
        ("tr", "kalın çiçek", "dark"),
        ("hu", "asszony gyerek", "contrast"),
        ("ru", "песня книга", "slate"),
        ("el", "χρωμα κοσμο", "light"),
        ("he", "ירקות שולחן", "dark"),
        ("fa", "کتابی ایران", "light"),
        ("ar", "مدرسة مكتبة", "dark"),
        ("equations", "48-32=16 10+20=30", "nerdle"),
        ("th", "โรงงาน ทะเลาะ", "light"),
        ("ja", "がっこう ひまわり", "light"),
        ("ko", "바람 대학", "dark"),
    ],
)
def test_each_script(read, lang, words, look):
    letters = load(lang).letters
    lexicon = load(lang, length=len(letters.tiles(words.split()[0])))
    guesses = [lexicon.spell(word) for word in words.split()]
    font = {"font": system_font(lexicon)} if lang in ("th", "ja", "ko") else {}
    rows = rows_of(lexicon, guesses, guesses[-1])
    picture = read(Screenshot(lexicon, rows, look, **font), load(lang))
    assert list(picture.rows) == rows
    assert font or not picture.doubts  # a machine's own font may be any


@pytest.mark.parametrize(("lang", "words"), [("ka", "სახლი წყალი ქვაბი"), ("hi", "कमरा बादल किताब")])
def test_a_script_that_has_no_bundled_list(read, lang, words):
    lexicon = Lexicon(words.split(), lang=lang)
    rows = rows_of(lexicon, words.split()[:2], words.split()[1])
    assert list(read(Screenshot(lexicon, rows, font=system_font(lexicon)), lexicon).rows) == rows


def test_a_whole_screen_and_a_tight_crop_in_a_serif(read):
    shot = Screenshot(load("en"), WON, tile=170, font=FONTS / "DejaVuSerif-Bold.ttf")
    crop = shot.image.crop((*shot.corner(0, 0), *shot.corner(3, 5)))
    assert list(read(shot).rows) == list(read(crop).rows) == WON


@pytest.mark.parametrize(("answers", "across"), [("moist waive", 2), ("moist waive ghost plant", 2), ("moist " * 3, 3)])
def test_several_boards(read, answers, across):
    rows = rows_of(load("en"), ["crane", "waive", "ghoul"], *answers.split())
    picture = read(Screenshot(load("en"), rows, "light", tile=40, across=across))
    assert (list(picture.rows), picture.boards, picture.doubts) == (rows, len(answers.split()), ())


def test_the_picture_chooses_the_length_unless_the_list_is_ones_own(read):
    shot = Screenshot(load("en", length=6), ["planet:bbybbb"])
    assert read(shot).to_dict() == {"rows": ["planet:bbybbb"], "doubts": [], "length": 6, "boards": 1}
    with pytest.raises(InputError, match="have 6 tiles"):
        read(shot, Lexicon(["crane"]))


@pytest.mark.parametrize("look", ["light", "dark", "nerdle"])
def test_a_word_that_is_only_typed_is_no_row(read, look):
    for typed in ("wa", "waive"):
        picture = read(Screenshot(load("en"), [*WON[:2], typed], look))
        assert (list(picture.rows), picture.doubts) == (WON[:2], ())


@pytest.mark.parametrize("look", ["light", "dark", "nerdle"])
def test_a_word_that_is_typed_on_the_last_row_is_no_row(read, look):
    rows = rows_of(load("en"), ["crane", "lambs", "gauze", "taste", "value"], "waive")
    picture = read(Screenshot(load("en"), [*rows, "foggy"], look))
    assert (list(picture.rows), picture.doubts) == (rows, ())


def test_sutoms_next_row_of_known_letters_and_dots_is_no_row(read):
    french = load("fr", length=6)
    shot = Screenshot(french, ["montre:gyybbb"], "sutom")
    for place, face in enumerate("MA.S.N"):
        shot.draw_tile(1, place, 0, face, "")
    assert read(shot, french).to_dict() == {"rows": ["montre:gyybbb"], "doubts": [], "length": 6, "boards": 1}


def test_a_board_that_goes_on_in_a_second_column(read):
    rows = rows_of(load("en"), ["crane", "lambs", "gauze", "taste", "value", "paste", "haste", "waive"], "waive")
    shot = Screenshot(load("en"), ["crane:bbbbb,bbbbb"] * 7, "light")
    for at in range(14):
        word, _, colours = rows[at].partition(":") if at < len(rows) else ("", "", "")
        for place in range(5):
            shot.draw_tile(at % 7, place, at // 7, word[place : place + 1].upper(), colours[place : place + 1])
    assert list(read(shot).rows) == rows


@pytest.mark.parametrize(("top", "bottom"), [(2, 6), (0, 1)], ids=["a dialog", "a banner"])
def test_a_board_that_lacks_whole_rows_is_a_doubt(read, top, bottom):
    shot = Screenshot(load("en"), WON)
    shot.pen.rectangle((0, shot.corner(top, 0)[1] - 2, shot.image.width, shot.corner(bottom, 0)[1] - 2), "#223")
    assert [doubt.reason for doubt in read(shot).doubts] == ["Some rows may be hidden, as the picture shows only 2."]


def test_where_grey_looks_empty_a_grey_last_row_is_a_doubt(read):
    [doubt] = read(Screenshot(load("en"), ["crane:bbybg", "moult"], "dordle")).doubts
    assert (doubt.row, doubt.choices) == (2, ("moult:bbbbb",))
    assert "not yet played" in doubt.reason


def test_a_covered_letter_is_a_doubt_unless_the_list_or_the_answer_settles_it(read):
    def covered(*guesses):
        return read(Screenshot(load("en"), rows_of(load("en"), guesses, guesses[-1])).cover(0, 2, 2))

    [doubt] = covered("truck", "phone").doubts
    assert (doubt.row, doubt.reason) == (1, "Row 1 is partly covered.")
    assert {"track:bbbbb", "trick:bbbbb", "truck:bbbbb"} <= set(doubt.choices)
    assert covered("rinse", "table").to_dict()["doubts"] == []
    by_answer = covered("truck", "lumpy")  # a middle A or I would not be yellow
    assert (by_answer.rows[0], by_answer.doubts) == ("truck:bbybb", ())


@pytest.mark.parametrize("look", ["light", "dark"])
@pytest.mark.parametrize(("first", "last", "depth"), [(0, 4, 0.7), (1, 3, 1.05), (1, 4, 0.5)])
def test_a_covered_row_is_never_dropped(read, look, first, last, depth):
    picture = read(Screenshot(load("en"), WON, look).cover(0, first, last, depth))
    assert list(picture.rows[1:]) == WON[1:]
    assert picture.rows[0] == WON[0] or [doubt.row for doubt in picture.doubts] == [1]


def test_a_row_that_is_cut_off_is_never_dropped(read):
    shot = Screenshot(load("en"), WON)
    top = shot.corner(0, 0)[1] + 40
    picture = read(shot.image.crop((0, top, *shot.image.size)))
    assert (len(picture.rows), [doubt.row for doubt in picture.doubts]) == (3, [1])


def test_a_tile_that_has_yet_to_turn_is_a_doubt(read):
    shot = Screenshot(load("en"), WON[:2])
    shot.draw_tile(1, 4, 0, "S", "")
    [doubt] = read(shot).doubts
    assert (doubt.row, doubt.choices) == (2, ("lambs:bgbbb", "lambs:bgbby", "lambs:bgbbg"))


def test_colours_that_the_winning_word_rules_out_are_a_doubt(read):
    [doubt] = read(Screenshot(load("en"), ["crane:gbybg", "waive:ggggg"])).doubts
    assert (doubt.row, doubt.reason) == (1, "The colours of row 1 do not fit the winning word.")


def test_a_word_that_our_list_lacks_is_not_taken_for_a_listed_one(read):
    picture = read(Screenshot(load("en"), ["cranx:bbybb", "lambs:bgbbb"]))
    assert (picture.rows[0], picture.doubts[0].reason) == ("cranx:bbybb", "The word in row 1 is not in our list.")


def test_a_turned_or_transparent_picture(read):
    shot, turned = Screenshot(load("en"), WON, "light").image, Image.Exif()
    turned[0x0112] = 6  # as a camera notes that it was held upright
    assert list(read(shot.rotate(90, expand=True), name="game.jpg", exif=turned).rows) == WON
    assert list(read(shot.quantize(), transparency=shot.quantize().getpixel((0, 0))).rows) == WON


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (lambda: Image.new("RGB", (300, 400), "white"), "no board"),
        (lambda: Image.new("L", (1, 1)), "no board"),
        (lambda: Image.effect_noise((300, 300), 60), "no board"),
        (lambda: Screenshot(load("en"), []), "no played row"),
        (lambda: Screenshot(load("pt"), ["torci:bgbby", "poliu:ggbgb", "radio:bbggg"]), "do not read as words"),
        (lambda: Screenshot(load("ru"), ["мышка:bbbbg", "юбиля:bbbbb"]), "do not read as words in English"),
    ],
)
def test_a_picture_with_no_game(read, image, cause):
    with pytest.raises(InputError, match=f"game.png: .*{cause}") as refusal:
        read(image())
    assert refusal.value.code == "bad_picture"


def test_two_games_side_by_side_are_not_taken_for_two_boards(read):
    shot = Screenshot(load("en"), ["crane:bbybg,bbybg"])
    for place, face in enumerate("MOIST"):
        shot.draw_tile(0, place, 1, face, "b")
    with pytest.raises(InputError, match="do not show the same words"):
        read(shot)


def test_a_file_that_is_damaged_or_no_picture(tmp_path):
    whole = Screenshot(load("en"), WON).save(tmp_path / "game.png").read_bytes()
    for content, cause in ((whole[: len(whole) // 2], "damaged"), (b"crane", "not a picture"), (b"", "not a picture")):
        (tmp_path / "game.png").write_bytes(content)
        with pytest.raises(InputError, match=cause) as refusal:
            read_picture(tmp_path / "game.png", load("en"))
        assert refusal.value.code == "bad_picture"


@pytest.mark.parametrize("side", [7100, 20_000])
def test_too_many_pixels_are_refused_by_the_header_alone(tmp_path, side):
    content = io.BytesIO()
    Image.new("1", (side, side)).save(content, "PNG")
    (tmp_path / "huge.png").write_bytes(content.getvalue()[:100])  # so that it could not be decoded
    with pytest.raises(InputError, match="more than 50 million pixels") as refusal:
        read_picture(tmp_path / "huge.png", load("en"))
    assert refusal.value.code == "too_large"
