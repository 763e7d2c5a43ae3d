"""Boards in other scripts, and on narrow consoles."""

import re

from rich.cells import cell_len

from sussed._ui.cli.views import board
from sussed._words.games import find_game
from sussed._words.letters import NEUTRAL


def test_a_right_to_left_row_has_each_colour_on_its_own_tile(sussed):
    shown = sussed(
        "score", "--lang", "he", "לבנים", "מוגדר", FORCE_COLOR="1", COLORTERM="truecolor", TERM="xterm"
    ).stdout
    tiles = re.findall(r"48;2;([\d;]+)m (\S) ", shown)
    assert [face for _, face in tiles] == list("םינבל")
    assert len({colour for colour, _ in tiles[1:]}) == 1
    assert tiles[0][0] != tiles[1][0]  # the yellow is leftmost


def test_the_prompt_says_which_way_colours_go(sussed):
    assert "right to left" in sussed("--lang", "fa", stdin="1\n").stdout
    assert "left to right" in sussed("--lang", "ru", stdin="1\n").stdout


def test_wide_and_combining_tiles_line_up():
    for letters, words in ((NEUTRAL, ["字ab", "g\u0308c字", "xyz"]), (find_game("cy").letters, ["llan", "tan"])):
        assert len({cell_len(line.plain) for line in board([(word, "gyb") for word in words], letters)}) == 1


def test_turkish_capitals():
    assert board([("kitap", "bbbbb"), ("ırmak", "bbbbb")], find_game("tr").letters)[0].plain.split()[1] == "İ"


def test_a_narrow_console(sussed):
    shown = sussed("suggest", "--lang", "ru", "книга:bbybg", PYTHONIOENCODING="cp1252").stdout
    assert "К   Н   И   Г   А   bbybg" in shown
    assert "#" in sussed("solve", "crane:bbybg", PYTHONIOENCODING="cp1252").stdout
    assert (
        sussed("suggest", "--lang", "ru", "книга:bbybg", "--json", PYTHONIOENCODING="cp1252").json["remaining"][0][4]
        == "а"
    )


def test_languages(sussed):
    listed = {game["code"]: game["lengths"] for game in sussed("languages", "--json").json["languages"]}
    assert (listed["fa"], listed["he"], listed["cy"]) == ([4, 5, 6, 7, 8], [5, 6], [])
