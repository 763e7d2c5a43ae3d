import dataclasses
import pickle

import naive
import numpy as np
import pytest
from hypothesis import given, strategies as st
from samples import MODES, word_lists

from sussed import InputError, Lexicon, Position
from sussed._advice.adviser import Adviser
from sussed._advice.best.strategy import best
from sussed._game.clues import Clue, Kind
from sussed._game.colours import Row
from sussed._game.problem import Grade, Obscurity, Problem

WORDS = Lexicon({"bat": 2, "cat": 1, "hat": 1}, ["bch", "mat"])


def test_every_field_is_part_of_the_key():
    problem = Position(WORDS).problem
    others = {
        "words": Lexicon(["bat", "cat", "hat"], ["bch", "rat"]).words,
        "clues": (Clue(Kind.AT, "a", 1),),
        "rows": (Row("mat", "bgg"),),
        "mode": "hard",
        "turns": 5,
        "obscurity": problem.is_doubtful,
        "loaded": None,
    }
    keys = {problem.key}
    for field in dataclasses.fields(Problem):
        value = others[field.name] if field.name in others else getattr(problem, field.name)[:-1]
        keys.add(dataclasses.replace(problem, **{field.name: value}).key)
    assert len(keys) == 1 + len(dataclasses.fields(Problem))
    assert pickle.loads(pickle.dumps(problem)).key == problem.key


def test_the_same_spellings_with_other_tiles_are_another_problem():
    words = ["שלום", "מלון", "נמלה"]
    neutral, hebrew = Lexicon(words), Lexicon(words, lang="he")
    assert neutral.guesses == hebrew.guesses
    assert neutral.problem.for_proofs.key != hebrew.problem.for_proofs.key


def test_proofs_go_by_what_is_left_and_not_by_weights_or_how_it_came_about():
    even = Position(Lexicon(WORDS.answers, WORDS.guesses), turns=5).problem
    by_a_row = Position(WORDS).after("mat", "bgg").problem
    assert even.key != by_a_row.key
    assert even.for_proofs.key == by_a_row.for_proofs.key
    assert even.for_proofs.key != Position(WORDS, mode="hard").after("mat", "bgg").problem.for_proofs.key


@given(word_lists(), st.sampled_from(MODES), st.randoms())
def test_the_search_keeps_to_a_vocabulary(lists, mode, rng):
    answers, others = lists
    problem = Position(Lexicon(*lists), mode=mode, turns=0).problem
    known = [word for word in answers + others if rng.random() < 0.5]
    first = next(best(dataclasses.replace(problem, guesses=np.flatnonzero(problem.words.flags(known))), Adviser()))
    assert first.word in answers + known
    assert first.score * len(answers) == pytest.approx(naive.least_total(answers, known, mode))


def test_a_refused_word_is_neither_guess_nor_answer():
    problem = WORDS.problem.without(WORDS.words.flags(["cat", "bch"]))
    assert problem.spelled_guesses == problem.words.spelling(problem.playable) == ("bat", "hat", "mat")
    assert problem.words.spelling(problem.targets) == ("bat", "hat")
    assert (WORDS.without("cat", "bch").guesses, WORDS.without("cat").weight("cat")) == (problem.spelled_guesses, 0)


def test_an_offensive_word_is_shown_only_if_no_other_fits():
    problem = dataclasses.replace(WORDS.problem, is_offensive=WORDS.words.flags(["cat", "bch"]))
    assert list(filter(problem.may_show, WORDS.guesses)) == ["bat", "hat", "mat"]
    assert problem.words.spelling(problem.hidden) == ("bch", "cat")
    only_cat = problem.after(Row("bch", "byb"))
    assert (only_cat.may_show("cat"), only_cat.may_show("bch"), len(only_cat.hidden)) == (True, False, 0)


def test_a_word_gets_the_last_grade_that_applies():
    lexicon = Lexicon({"bat": 50, "cat": 1, "hat": 50}, ["dog", "hog", "mat", "oaf", "pat", "pig", "zap"])
    flags = lexicon.words.flags
    problem = dataclasses.replace(
        lexicon.without("zap").problem,
        is_doubtful=flags(["dog", "hog", "mat", "pig"]),
        obscurity=flags(["bat", "cat", "hog", "pig"]) * Obscurity.RARE + flags(["oaf"]) * Obscurity.IMPOLITE,
        is_offensive=flags(["pig", "zap"]),
    ).after(Row("pat", "bgg"))
    assert dict(zip(lexicon.guesses, problem.grades.tolist(), strict=True)) == {
        "bat": Grade.EVERYDAY,  # rare, but a likely answer
        "hat": Grade.EVERYDAY,
        "mat": Grade.EVERYDAY,  # doubtful, but it fits
        "pat": Grade.EVERYDAY,
        "dog": Grade.DOUBTFUL,
        "cat": Grade.RARE,
        "hog": Grade.RARE,
        "oaf": Grade.IMPOLITE,
        "pig": Grade.OFFENSIVE,
        "zap": Grade.ILLEGAL,
    }


def test_a_past_answer_is_marked_down_and_still_fits():
    problem = Position(WORDS, past=["bat"]).problem
    assert problem.weights[problem.targets].tolist() == [0.1, 1, 1]
    assert np.array_equal(problem.fitting, WORDS.problem.fitting)


def test_a_colour_table_of_any_words():
    table = WORDS.colour_table(["TAB", "жat"], ["bat", "xyz", "жжж"])
    assert table.tolist() == [[naive.code(guess, word) for word in ("bat", "xyz", "жжж")] for guess in ("tab", "жat")]
    assert WORDS.colour_table([]).shape == (0, 3)
    with pytest.raises(InputError, match="4 tiles"):
        WORDS.colour_table(["bats"])
    with pytest.raises(InputError, match="limit of 2 GB"):
        WORDS.colour_table(["bat"] * 50_000, ["cat"] * 50_000)


def test_an_insult_is_played_if_nothing_kinder_fits():
    lexicon = Lexicon({"oaf": 1, "off": 50})
    flags = lexicon.words.flags
    problem = dataclasses.replace(lexicon.problem, obscurity=flags(["oaf"]) * Obscurity.IMPOLITE)
    assert problem.grades[0] == Grade.IMPOLITE
    assert next(best(dataclasses.replace(problem, is_offensive=flags(["off"])), Adviser())).word == "oaf"
