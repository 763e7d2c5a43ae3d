import csv
import sys

import pytest

from sussed import InputError
from sussed._errors import require_extra

OWN = """
def first(position):
    print("thinking")
    return position.remaining[0]
def broken(position):
    return "crane" if not position.rows else 1 / 0
def cheat(position):
    return "crane" if not position.rows else "zzzzz"
"""


def test_a_game_with_a_typo_and_a_hint(sussed):
    result = sussed(
        "play", "--lang", "en-original", "--answer", "crate", stdin="crnae\ncrane\nhint\nhint\nhint\ncrate\n"
    )
    assert "not in the word list" in result.stderr
    assert all(text in result.stdout for text in ("gggbg", "[C]", "Try ", "You won in 2 guesses"))


def test_a_lost_game_shows_the_word(sussed):
    assert "The word was crate" in sussed("play", "--answer", "crate", "--turns", "1", stdin="crane\n").stdout


def test_the_bot_plays_a_given_or_a_seeded_secret(sussed):
    rows = sussed("play", "--bot", "--answer", "vivid", "--strategy", "letter-entropy", "--json").json["rows"]
    assert (rows[-1]["guess"], rows[-1]["colours"]) == ("vivid", "ggggg")
    assert sussed("play", "--bot", "--seed", "4").stdout == sussed("play", "--bot", "--seed", "4").stdout


def test_a_comparison_with_a_users_strategy_a_plot_and_every_game(sussed, tmp_path):
    (tmp_path / "own.py").write_text(OWN, encoding="utf-8")
    options = [
        "--strategy",
        "own:first",
        "--strategy",
        "clues",
        "--sample",
        "20",
        "--games",
        "g.csv",
        "--plot",
        "p.svg",
    ]
    results = sussed("evaluate", *options, "--json").json["results"]
    header, *games = csv.reader((tmp_path / "g.csv").read_text(encoding="utf-8-sig").splitlines())
    for result in results:
        assert (
            sum(len(list(filter(None, game[3:]))) for game in games if game[0] == result["strategy"]) == result["total"]
        )
        assert f"{result['strategy']}: {result['mean']:.3f}" in (tmp_path / "p.svg").read_text(encoding="utf-8")
    assert all(header)
    assert {len(game) for game in games} == {len(header)}
    assert len(games) == 20 * len(results) == 40


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("own:broken", ["after crane:", "ZeroDivisionError"]),
        ("own.py:cheat", ["after crane:", "'zzzzz'"]),
        ("own:nope", ["nope"]),
    ],
)
def test_a_users_strategy_that_fails(sussed, tmp_path, name, causes):
    (tmp_path / "own.py").write_text(OWN, encoding="utf-8")
    message = sussed("evaluate", "--strategy", name, status=2).stderr
    assert all(cause in message for cause in causes)


@pytest.mark.parametrize(("extra", "module"), [("plot", "matplotlib"), ("window", "pygame")])
def test_a_missing_extra_says_what_to_install(monkeypatch, extra, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(InputError, match=rf"sussed\[{extra}\].*pip install {module}"):
        require_extra(extra, "this")
