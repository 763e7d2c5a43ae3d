import random

import naive
import pytest
from hypothesis import given, strategies as st
from samples import word_lists

from sussed import Lexicon, Position, fixes
from sussed._session.session import Session
from sussed._session.words_left import trap_in


def played(*rows, lang="en-2022", **rules):
    position = Position(Lexicon.load(lang), **rules)
    for row in rows:
        position = position.after(*row.split(":"))
    return position


def test_yellow_on_the_wrong_twin():
    first = fixes(played("salet:bbyyy", "title:byyyg"))[0]
    assert (first.row, first.colours, first.word) == (2, "yybyg", "elite")
    assert "twins" in first.reason


def test_a_row_typed_backwards():
    right = naive.colours("doily", "moldy")
    first = fixes(played("crane:bbbbb", "thumb:bbbyb", f"doily:{right[::-1]}"))[0]
    assert (first.row, first.colours, first.reason) == (3, right, "typed backwards")


def test_repairs_stand_beside_obscure_words_and_never_beside_answers():
    position = played("raise:bybbb", "cloak:bbyyb", "annoy:yybyb")
    assert position.others
    assert all(fix.word in position.lexicon.answers for fix in fixes(position))
    assert fixes(position)
    assert not fixes(played("raise:bybbb"))


def test_a_wrong_tile_is_nearly_always_found(original):
    rng, found = random.Random(0), []
    for answer in rng.sample(original.candidates, 200):
        rows = [[guess, naive.colours(guess, answer)] for guess in ("crane", "doily", "thumb") if guess != answer]
        row, at = rng.randrange(len(rows)), rng.randrange(5)
        truth = rows[row][1]
        rows[row][1] = truth[:at] + rng.choice("gyb".replace(truth[at], "")) + truth[at + 1 :]
        if rows[row][1] != "ggggg" and not (position := original.with_rows(rows)).remaining:
            found.append((row + 1, truth) in [(fix.row, fix.colours) for fix in fixes(position, top=3)])
    assert sum(found) > 0.85 * len(found) > 40


@given(word_lists(), st.randoms())
def test_every_fix_leaves_its_word_and_why_not_agrees_with_the_oracle(lists, rng):
    position = Position(Lexicon(*lists))
    for guess in rng.choices(position.legal, k=2):
        position = position.after(guess, "b" + "".join(rng.choices("gyb", k=len(guess) - 1)))
    for fix in fixes(position):
        rows = [(guess, fix.colours if at == fix.row else shown) for at, (guess, shown) in enumerate(position.rows, 1)]
        assert all(naive.colours(guess, fix.word) == shown for guess, shown in rows)
    for word in position.legal:
        wrong = [at for at, (guess, shown) in enumerate(position.rows, 1) if naive.colours(guess, word) != shown]
        assert (position.why_not(word) or "fits").startswith(f"row {wrong[0]}, tile " if wrong else "fits")


def test_why_not_names_the_tile_and_the_clue():
    assert played("balsa:byybb").why_not("llama") == (
        "row 1, tile 5: if the answer were 'llama', the 'a' of 'balsa' would be green, not grey; "
        "it can contain 'a' only once"
    )


def test_hard_mode_sees_a_trap():
    assert trap_in(played("match:bgggg", mode="hard").problem).pattern == ".atch"
    assert trap_in(played("crane:ybybb").problem) is None
    assert trap_in(played("match:bgggg", mode="hard", turns=9).problem) is None


@pytest.mark.parametrize(
    ("known", "note"),
    [
        ({"pattern": "....e"}, "Row 1 conflicts with the pattern: by crane, it cannot contain 'e'"),
        ({"pattern": "..a.."}, "by crane, tile 3 cannot be 'a', but by the pattern, tile 3 must be 'a'"),
        ({"with_": "c"}, "Row 1 conflicts with the known letters"),
        ({"without": "a"}, "by crane, it must contain 'a', but by those, it cannot contain 'a'"),
    ],
)
def test_a_row_against_the_known_letters_is_named_and_no_colour_is_blamed(original, known, note):
    advice = Session(Position(original.lexicon, **known).after("crane", "bbybb")).advice()
    assert advice.fixes == [] and note in advice.notes[0]
