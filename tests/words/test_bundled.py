import random
import re
import tomllib
from pathlib import Path

import naive
import pytest

from sussed import InputError, Lexicon, Position, evaluate, solve, suggest
from sussed._advice.adviser import Adviser, Budgets
from sussed._advice.session import Session
from sussed._words.games import DATA, bundled_games

GAMES = [
    pytest.param(game.code, length, marks=[pytest.mark.slow] if length > 5 else [])
    for game in bundled_games()
    for length in game.lengths
]
# The least share of a real game's answers among our guesses and our 3000 likeliest, and the greatest mean.
TARGETS = {
    "nl": (0.98, 0.95, 3.9),
    "ru": (0.98, 0.95, 3.9),
    "es": (0.98, 0.9, 3.9),
    "pt": (0.98, 0.9, 3.9),
    "ro": (0.98, 0.75, 3.9),
    "fa": (0.96, 0.75, 4.1),
}


def play(position, answer):
    while not position.won:
        guess = suggest(position, top=1)[0].word
        position = position.after(guess, naive.colours(position.lexicon.tiles(guess), position.lexicon.tiles(answer)))
    return len(position.rows)


@pytest.mark.parametrize(("lang", "length"), GAMES)
def test_every_game_is_played_to_a_win(lang, length):
    lexicon = Lexicon.load(lang, length=length)
    assert all(lexicon.spell(word) == word for word in lexicon.guesses[::50])
    assert play(Position(lexicon), random.Random(1).choice(lexicon.answers)) <= 8


def real_answers(reference, lang):
    return set(Lexicon.load(lang, words=reference / "games" / f"{lang}.txt").answers)


@pytest.mark.parametrize("lang", TARGETS)
def test_real_games_answers_are_held(reference, lang):
    real, ours = real_answers(reference, lang), Position(Lexicon.load(lang)).remaining
    assert len(real.intersection(ours)) >= TARGETS[lang][0] * len(real)
    assert len(real.intersection(ours[:3000])) >= TARGETS[lang][1] * len(real)


@pytest.mark.long
@pytest.mark.parametrize("lang", TARGETS)
def test_real_games_answers_are_found(reference, lang):
    lexicon = Lexicon.load(lang)
    result = evaluate(Position(lexicon), targets=real_answers(reference, lang).intersection(lexicon.guesses))
    assert result.mean < TARGETS[lang][2]
    assert result.lost < 0.01 * result.games


def test_the_metadata_names_every_licence():
    declared = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    notices = [path.read_text(encoding="utf-8") for path in DATA.glob("*/LICENSE")]
    used = {
        name for text in notices for line in re.findall(r"^==== .*\), (.*)", text, re.M) for name in line.split(" AND ")
    }
    assert set(declared.split(" AND ")) == used


def test_an_answer_off_the_list_comes_first_if_it_is_familiar():
    position = Position(Lexicon.load("en")).after("raise", "bybbb").after("cloak", "bbyyb").after("annoy", "yybyb")
    assert position.remaining[0] == "guano"


@pytest.mark.parametrize("kind", [pytest.param("equations", marks=pytest.mark.slow), "primes"])
def test_numbers_play_from_a_plain_file(tmp_path, kind):
    if kind == "primes":
        words = [str(n) for n in range(10_000, 100_000) if all(n % d for d in range(2, 317))]
    else:
        sums = (f"{a}{sign}{b}={c}" for a in range(200) for b in range(99) for sign, c in (("+", a + b), ("*", a * b)))
        words = [text for text in sums if len(text) == 8]
    (tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-8")
    lexicon = Lexicon.load(words=tmp_path / "list.txt")
    assert lexicon.answers == tuple(sorted(words))
    assert play(Position(lexicon), words[1234]) <= 6


def test_solve_says_at_once_what_it_would_need():
    with pytest.raises(InputError, match=r"needs 7\.5 GB.*memory= to 8GB"):
        solve(Position(Lexicon(map(str, range(10_000, 100_000)))))


@pytest.mark.parametrize("strategy", ["best", "entropy"])
def test_a_sample_is_stated(caplog, original, strategy):
    adviser = Adviser(budgets=Budgets(most_pairs=500 * len(original.legal), planned_words_at_start=500))
    assert Session(Position(original.lexicon, turns=9), strategy, adviser).advice().suggestions[0].estimated
    assert re.search(r"a sample of 50\d of the 2,315", caplog.text)


def test_weights_steer_the_advice():
    position = Position(Lexicon({"bat": 1, "cat": 1, "hat": 50, "mat": 1}, ["bch"]))
    assert position.remaining[0] == suggest(position)[0].word == "hat"
    assert suggest(Position(Lexicon(position.candidates, ["bch"])))[0].word == "bch"
