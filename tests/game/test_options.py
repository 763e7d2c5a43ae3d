"""What a position takes beside its rows: past answers, and what is known without a row."""

import datetime

import naive
import pytest
from samples import MODES

from sussed import Boards, InputError, Lexicon, Position, check, solve, suggest
from sussed._session.session import Session


def weight(position, word):
    return position.problem.weights[position.lexicon.words.numbers[word]]


def test_only_answers_from_before_the_date_are_marked_down(english):
    """cigar was the first answer, and rebut that of the next day."""
    second_day = Position(english.lexicon, date="2021-06-20")
    assert (weight(second_day, "cigar"), weight(second_day, "rebut")) == (0.05, 1)
    assert second_day.candidates == english.candidates
    assert second_day == Position(english.lexicon, date=datetime.datetime(2021, 6, 20, 23))


def test_later_answers_cannot_affect_the_advice(english, monkeypatch):
    from sussed._words import past

    day, record = datetime.date(2024, 3, 1), past._record()
    key = Position(english.lexicon, date=day).problem.key
    monkeypatch.setattr(
        past, "_record", lambda: {each: word if each < day else "fuzzy" for each, word in record.items()}
    )
    assert Position(english.lexicon, date=day).problem.key == key


def test_the_bundled_record_is_the_published_one(reference):
    from sussed._words import past

    lines = (reference / "en-nyt-history-to-2026-05.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert [(str(day), word) for day, word in past._record().items()] == [tuple(line.split()[::2]) for line in lines]


@pytest.mark.parametrize(("date", "is_told"), [("2026-06-01", False), ("2026-06-02", True), ("today", True)])
def test_a_date_past_the_record_is_owned_up_to(english, date, is_told):
    notes = Session(Position(english.lexicon, date=date), "frequency").advice().notes
    assert any("ends on 2026-05-31" in note for note in notes) == is_told


def test_past_answers_serve_any_game_and_are_never_ruled_out(tmp_path):
    lexicon, file = Lexicon(["книга", "книги", "школа"], lang="ru"), tmp_path / "used.csv"
    file.write_text("date,answer\n2026-01-01,КНИГА\n", encoding="utf-8")
    for past in (["Книга"], file):
        position = Position(lexicon, past=past).after("книгу", "ggggb")
        assert [each.word for each in suggest(position)] == ["книги", "книга"]


@pytest.mark.parametrize("mode", MODES)
def test_a_position_may_start_with_clues(original, mode):
    start = Position(original.lexicon, mode=mode)
    position = Position(original.lexicon, mode=mode, pattern="_A...", with_="w", without="e, i")
    fits = tuple(word for word in start.candidates if word[1] == "a" and "w" in word and not {"e", "i"} & set(word))
    assert (position.candidates, position.turns_left) == (fits, 6)
    assert position.after("watch", "ygbbb").candidates == tuple(naive.buckets("watch", fits)["ygbbb"])
    assert "tile 2 must be 'a'" in position.why_not("crane")
    assert (position.why_illegal("crane") is None) == ("crane" in position.legal) == (mode == "normal")
    assert position != start
    assert suggest(position)[0].score * len(fits) == pytest.approx(solve(position).total)


def test_letters_count_their_copies(original):
    assert {word.count("e") for word in Position(original.lexicon, with_="ee").candidates} == {2, 3}
    assert {word.count("e") for word in Position(original.lexicon, pattern="e....", without="e").candidates} == {1}


def test_a_tree_names_the_clues_that_it_holds_for(sussed, original, tmp_path):
    shown = sussed("solve", "--lang", "en-original", "--pattern", ".a.e.", "--without", "r", "--tree", "t.json").stdout
    assert "fit .a.e. and lack r" in shown
    assert "fit .a.e. and lack r" in sussed("check", "t.json").stdout
    assert not check(original, tmp_path / "t.json").valid


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"date": "2026-02-30"}, "a real day"),
        ({"date": 7}, "a real day"),
        ({"vocabulary": "some"}, "familiar, all"),
        ({"past": ["cat"]}, "past: 'cat' has 3 tiles"),
        ({"past": 7}, "a list of words"),
        ({"pattern": ".a."}, "3 tiles, not 5"),
        ({"pattern": ".a?.."}, "pattern: .* not a letter"),
        ({"pattern": "ab...", "with_": "cdef"}, "6 letters"),
        ({"without": 7}, "must be text"),
    ],
)
def test_bad_options_name_the_cause(original, options, message):
    with pytest.raises(InputError, match=message):
        Position(original.lexicon, **options)


def test_a_date_needs_the_times_game_and_clues_one_board(original):
    with pytest.raises(InputError, match="only for the Times's game"):
        Position(Lexicon.load("ru"), date="today")
    with pytest.raises(InputError, match="one board"):
        Boards(original.lexicon, 2, pattern=".a...")
