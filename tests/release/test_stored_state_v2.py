"""What the assistant of the release at 82159eb remembered is still found. v2/make.py made the folders.

Words are compared by their tiles, as the spelling in which a list's words are shown may change.
"""

import json
import shutil
from pathlib import Path

import pytest

from sussed import Lexicon, Position, history

V2 = Path(__file__).parent / "v2"
GAMES = json.loads((V2 / "state.json").read_text(encoding="utf-8"))
SAVED = [(name, boards) for name, made in GAMES.items() for boards in range(1, len(made["saved"]) + 1)]

# A strategy of our own shows which positions the assistant reaches.
SPY = """
import json

def record(position):
    rows = [f"{row.guess}:{row.colours}" for row in position.rows]
    seen = {"rows": rows, "remaining": position.remaining, "legal": position.legal, "left": position.turns_left}
    with open("seen.jsonl", "a", encoding="utf-8") as file:
        print(json.dumps(seen), file=file)
    return position.remaining[0]
"""


def lists_of(name):
    return {key: V2 / value if "/" in str(value) else value for key, value in GAMES[name]["lists"].items()}


def as_tiles(lexicon, rows):
    return [(lexicon.tiles(guess), colours) for guess, colours in (row.split(":") for row in rows)]


def rows_of(game):
    return [f"{row.guess}:{row.colours}" for row in game.rows]


@pytest.fixture
def assistant(sussed, tmp_path):
    """Types lines into the assistant, and returns the positions that it gave advice for."""
    (tmp_path / "spy.py").write_text(SPY, encoding="utf-8")

    def run(name, *lines, boards=1):
        flags = [f"--{key}" if value is True else f"--{key}={value}" for key, value in lists_of(name).items()]
        seen = tmp_path / "seen.jsonl"
        seen.unlink(missing_ok=True)
        sussed(*flags, "--boards", boards, "--strategy=spy:record", stdin="\n".join([*lines, "quit\n"]))
        return [json.loads(line) for line in seen.read_text(encoding="utf-8").splitlines()]

    return run


@pytest.mark.slow
@pytest.mark.parametrize(("name", "boards"), SAVED)
def test_a_saved_game_resumes_without_the_refused_words(assistant, state, name, boards):
    shutil.copytree(V2 / name / "state", state)
    lexicon, saved = Lexicon.load(**lists_of(name)), GAMES[name]["saved"][boards - 1]
    first, *_, last = assistant(name, "resume", boards=boards)

    rows = as_tiles(lexicon, saved["rows"])
    by_board = [[(guess, colours.split(",")[board]) for guess, colours in rows] for board in range(boards)]
    secret = saved["secrets"][by_board.index(as_tiles(lexicon, last["rows"]))]
    assert lexicon.tiles(secret) in map(lexicon.tiles, last["remaining"]) or secret not in lexicon
    assert last["left"] == first["left"] - len(rows)
    assert (len(last["legal"]) < len(first["legal"])) == (saved["mode"] == "hard")

    refused = {lexicon.tiles(word) for word in GAMES[name]["refused"] if word in lexicon}
    assert refused
    assert set(map(lexicon.tiles, set(lexicon.guesses) - set(first["remaining"]))) == refused


@pytest.mark.parametrize("name", GAMES)
def test_the_history_lists_a_finished_game(state, name):
    shutil.copytree(V2 / name / "state", state)
    lexicon, made, [game] = Lexicon.load(**lists_of(name)), GAMES[name], history().played
    assert as_tiles(lexicon, rows_of(game)) == as_tiles(lexicon, made["won"])
    assert (game.won, game.mode) == (True, made["mode"])
    assert game.lang == (name if made["lists"] == {"lang": name} else None)
    assert game.skill is not None


def test_the_command_lists_games_that_were_played_lost_and_on_two_boards(sussed, state):
    shutil.copytree(V2 / "en-original" / "state-history", state)
    found = sussed("history", "--lang=en-original", "--json").json
    assert (found["games"], found["won"], found["streak"]) == (3, 2, 1)
    assert [[(row["guess"], row["colours"]) for row in game["rows"]] for game in found["played"]] == [
        [("crane", "gbybb"), ("catch", "ggggg")],
        [("crane", "bbybg")],
        [("crane", "ggggg,gbybb"), ("catch", ",ggggg")],
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "reply", "date"), [("says-yes", "no", "today"), ("says-no", "yes", None)])
def test_the_choice_of_the_daily_puzzle_holds_and_is_not_asked_again(assistant, state, folder, reply, date):
    shutil.copytree(V2 / "en" / f"state-{folder}", state)
    last = assistant("en", reply)[-1]
    assert last["remaining"] == list(Position(Lexicon.load("en"), date=date).remaining)


@pytest.mark.slow
def test_a_saved_game_keeps_its_known_letters_and_its_limit(assistant, state):
    shutil.copytree(V2 / "own-english" / "state-known", state)
    last = assistant("own-english", "resume")[-1]
    assert (last["rows"], last["left"]) == (["lemon:bbbbb"], 8)
    assert sorted(last["remaining"]) == ["batch", "catch", "hatch", "patch"]


@pytest.mark.slow
def test_a_lost_game_keeps_its_place_in_the_history(assistant, state):
    shutil.copytree(V2 / "own-english" / "state-lost", state)
    assert [rows_of(game) for game in history().played] == [["batch:bgggg", "hatch:bgggg"]]
    assistant("own-english", "resume", "edit 2 catch ggggg")
    assert [rows_of(game) for game in history().played] == [["batch:bgggg", "catch:ggggg"]]


@pytest.mark.slow
def test_the_games_of_two_assistants_both_resume(assistant, state):
    shutil.copytree(V2 / "own-english" / "state-two-at-once", state)
    for _ in range(2):
        assistant("own-english", "resume", "catch:ggggg")
    assert sorted(rows_of(game)[0] for game in history().played) == ["lemon:bbbbb", "sugar:bbbyb"]


@pytest.mark.slow
def test_a_game_begun_in_the_first_release_and_played_on_resumes(assistant, state):
    shutil.copytree(V2 / "ru" / "state-first-edition", state)
    begun = json.loads((V2.with_name("v1") / "manifest.json").read_bytes())["ru"]["saved"][0]["rows"]
    guesses = [row.partition(":")[0] for row in assistant("ru", "resume")[-1]["rows"]]
    assert guesses == [*(guess for guess, _ in begun), "книга"]


def test_a_rules_file_gives_the_same_game():
    lexicon = Lexicon.load(V2 / "lists" / "czech.toml")
    assert (lexicon.length, len(lexicon.answers), len(lexicon.guesses), Position(lexicon).turns_left) == (5, 16, 21, 7)
    assert tuple(lexicon.tiles("CHVİLÉ")) == ("ch", "v", "i", "l", "e")
    assert "chvíle" in lexicon.answers
