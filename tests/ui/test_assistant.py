import subprocess
import sys

import naive

from sussed import Boards, Lexicon, suggest
from sussed._session.memory import Memory


def test_a_whole_game_by_numbers(sussed, original):
    position, typed = original, []
    while not position.won:
        guess = suggest(position)[0].word
        position = position.after(guess, naive.colours(guess, "vivid"))
        typed += ["1", position.rows[-1].colours]
    shown = sussed("--lang", "en-original", stdin="\n".join(typed)).stdout
    assert f"Solved in {len(position.rows)} guesses: vivid" in shown
    assert "proven best" in shown
    assert "Proven best among all legal words. For the details, use explain." in shown


def test_typos_never_cost_the_game(sussed):
    typed = ["undo", "9", "cran", "crnae", "undo", "crane", "bbqbg", "bbyb", "help", "", "⬛⬛🟨⬛🟩"]
    typed += ["candy", "amble ggggy", "undo", "list", "abide:22222"]
    result = sussed("--lang", "en-original", "--hard", stdin="\n".join(typed))
    for message in ("no row to undo", "no suggestion '9'", "4 tiles", "not in the word list", "tile 3", "must be 'e'"):
        assert message in result.stderr
    assert "No word fits" in result.stdout
    assert "Solved in 2 guesses: abide" in result.stdout


def test_it_carries_on_past_the_answer_list(sussed):
    shown = sussed("--lang", "en-2022", stdin="raise bybbb\ncloak bbyyb\nannoy yybyb\n").stdout
    assert "No listed answer fits" in shown
    assert "guano" in shown
    assert "Your game so far: raise:bybbb cloak:bbyyb annoy:yybyb" in shown


def test_a_typo_an_edit_a_refusal_a_quit_and_a_resume(sussed, state):
    typed = ["salet bbyyy", "title byyyg", "a", "why olive", "undo", "edit 1 bbyyb", "refused 1", "quit"]
    first = sussed("--lang", "en-2022", stdin="\n".join(typed)).stdout
    assert "a  row 2 as title:yybyg" in first
    assert "Answers: elite" in first
    assert "Row 1, tile 5" in first
    refused = first.partition("Dropped ")[2][:5]
    assert f" {refused} " not in first.partition("That cost no turn")[2]

    second = sussed("--lang", "en-2022", stdin="resume\nolive ggggg\n")
    assert "You have a game in progress: salet:bbyyb" in second.stdout
    assert "Solved in 2 guesses: olive" in second.stdout
    assert f"Leaving out {refused}" in second.stderr
    assert [path.name for path in state.glob("*.json")] == ["en-2022-5-refused.json"]
    again = ["suggest", "--lang", "en-2022", "salet:bbyyb", "--json"]
    assert sussed(*again).json["suggestions"][0]["word"] != refused
    assert sussed(*again, "--forget-refused").json["suggestions"][0]["word"] == refused


def test_hints_come_in_steps_and_only_on_request(sussed):
    shown = sussed("--hints", stdin="balsa byybb\nhint\nhint\nhint\n").stdout
    before, count, letter, word = shown.split("> hint\n")
    assert "means no second a" in before
    assert "answers fit" not in before
    assert "answers fit" in count
    assert f"has {word.split()[1][0]!r} as tile 1" in letter


def test_several_boards_one_by_one_or_at_once(sussed):
    typed = ["crane", "bbybg", "oops", "ggggg bbbbb", "abide ggggg,,bbbyb", "moldy", "ggggg"]
    assert "All 3 boards solved in 3 guesses" in sussed("--boards", 3, stdin="\n".join(typed)).stdout


def test_version_1_files_still_open_and_others_are_kept(state, caplog):
    state.mkdir()
    game, start = state / "en-5-game-2.json", Boards(Lexicon.load("en"), 2)
    rows = '[{"guess": "crane", "colours": ["ggggg", "bbbbb"]}, {"guess": "moist", "colours": ["", "bybbb"]}]'
    saved = f'{{"format": "sussed-game", "version": 1, "mode": "normal", "turns": 7, "rows": {rows}}}'
    game.write_text(saved, encoding="utf-8")
    (state / "en-5-refused.json").write_text('{"format": "sussed-refused", "version": 1, "words": ["tarse"]}', "utf-8")
    memory = Memory(start.lexicon)
    assert (memory.saved_game(start).guesses, memory.refused()) == (("crane", "moist"), ["tarse"])
    for content in (saved[:-9], saved.replace('"version": 1', '"version": 2'), saved.replace("bybbb", "?")):
        game.write_text(content, encoding="utf-8")
        assert memory.saved_game(start) is None
        assert content in [path.read_text(encoding="utf-8") for path in state.glob("*.unread")]
    assert "needs a newer sussed" in caplog.text


def test_a_folder_that_cannot_be_written_costs_no_game(sussed, state):
    state.write_text("a file", encoding="utf-8")
    result = sussed(stdin="crane bbybg\nabide ggggg\n")
    assert "Solved in 2" in result.stdout
    assert result.stderr.count("Nothing will be remembered") == 1


def test_a_mode_asked_for_now_governs_a_resumed_game(sussed):
    sussed(stdin="salet bbybb\n")
    resumed = sussed("--hard", stdin="\ncourd bbbbb\n")
    assert "salet:bbybb\nThat is in hard mode." in resumed.stdout
    assert "illegal in hard mode" in resumed.stderr


def test_a_game_outlives_another_assistant_that_wins(sussed):
    command = [sys.executable, "-m", "sussed", "--strategy", "clues"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as first:
        print("crane bbybg", file=first.stdin, flush=True)
        assert any("57 answers fit" in line for line in first.stdout)
        assert "Solved in 2" in sussed("--strategy", "clues", stdin="moist bbbbb\nquack ggggg\n").stdout
        first.communicate("quit\n")
    assert "in progress: crane:bbybg" in sussed("--strategy", "clues").stdout


def test_two_assistants_at_once_keep_a_game_each(original):
    start = Boards(original.lexicon, 1)
    first, second = Memory(start.lexicon), Memory(start.lexicon)
    first.save_game(start.after("crane", ["bbybg"]))
    second.save_game(start.after("moist", ["bbbbb"]))
    found = []
    while game := (later := Memory(start.lexicon)).saved_game(start):
        found += game.guesses
        later.save_game(game.after("quack", ["ggggg"]))
    assert sorted(found) == ["crane", "moist"]
