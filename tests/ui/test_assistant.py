import naive

from sussed import suggest


def test_a_whole_game_by_numbers(sussed, original):
    position, typed = original, []
    while not position.won:
        guess = suggest(position)[0].word
        position = position.after(guess, naive.colours(guess, "vivid"))
        typed += ["1", position.rows[-1].colours]
    shown = sussed("--lang", "en-original", stdin="\n".join(typed)).stdout
    assert f"Solved in {len(position.rows)} guesses: vivid" in shown
    assert "proven best" in shown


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
