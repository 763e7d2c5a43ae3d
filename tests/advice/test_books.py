import json

import pytest

from sussed import Lexicon, Position, check, solve, suggest
from sussed._advice.book import Books, book_path
from sussed._game.restrictions import with_past_answers
from sussed._words.games import DATA


def test_a_book_serves_only_its_own_game(original):
    books = Books()
    assert books.proven_moves(original.problem)[0] == ("salet", 7920)
    for other in (
        Position(original.lexicon, turns=5),
        Position(original.lexicon, mode="strict"),
        Position(original.lexicon.without("aback")),
        Position(Lexicon(original.candidates[1:], original.legal)),
    ):
        assert books.proven_moves(other.problem) == []


def test_the_same_spellings_under_other_letter_rules_have_no_book():
    hebrew = Lexicon.load("he")
    assert Books().proven_moves(Position(hebrew).problem)
    neutral = Position(Lexicon(hebrew.answers, hebrew.guesses))
    assert neutral.lexicon.fingerprint == hebrew.fingerprint
    assert not suggest(neutral, top=1)[0].proven


def test_a_changed_weight_keeps_the_proven_moves(original):
    problem = with_past_answers(original.problem, original.lexicon.words.flags(["cigar"]), 0.05)
    assert problem.key != original.problem.key
    assert Books().proven_moves(problem)[0] == ("salet", 7920)


def test_weighed_moves_outlive_a_refusal_but_not_a_change_of_rules():
    lexicon, books = Lexicon.load("en"), Books()
    moves = books.weighed_moves(Position(lexicon).after("tarse", "bbbbb").problem)
    refused = Position(lexicon.without(moves[0][0])).after("tarse", "bbbbb")
    assert books.weighed_moves(refused.problem) == moves[1:] != []
    assert books.weighed_moves(Position(lexicon, turns=5).after("tarse", "bbbbb").problem) == []


@pytest.mark.parametrize("path", sorted(DATA.glob("books/*.json")), ids=lambda path: path.stem[-14:])
def test_each_book_is_for_its_game(path):
    held = json.loads(path.read_text(encoding="utf-8"))
    position, result = Position(Lexicon.load(held["game"]), mode=held["mode"]), held["result"]
    assert book_path(position.problem.loaded, position.mode) == path
    assert result["games"] == len(position.candidates)
    if result["opener"]:
        assert position.why_illegal(result["opener"]) is None
        assert result["lower_bound"] <= result["total"]


@pytest.mark.parametrize(("lang", "mode"), [("en-original", "hard"), ("en-2022", "normal"), ("ro", "normal")])
def test_the_search_reaches_a_books_total(lang, mode):
    position = Position(Lexicon.load(lang), mode=mode)
    opener, mean = Books().opener(position.problem)
    assert check(position, solve(position, opener=opener).tree).total == round(mean * len(position.candidates))
