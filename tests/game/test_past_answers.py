"""Past answers: the Times's record, the weights that it sets, and a user's own file of them."""

import datetime

import pytest

from sussed import InputError, Lexicon, Position, solve, suggest
from sussed._game import used
from sussed._words.past import Daily, times_record

DAY = datetime.timedelta(days=1)
FRUIT = Lexicon(["dates", "limes", "pears", "plums", "march"])


def weight(position, word):
    return position.problem.weights[position.lexicon.words.numbers[word]]


def marked_down(position):
    return {word for word in position.candidates if weight(position, word) < 1}


def test_the_bundled_record_is_the_published_one(reference):
    lines = (reference / "en-nyt-history-to-2026-12.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert [(str(day), word) for day, word in times_record()] == [tuple(line.split()[::2]) for line in lines]


@pytest.mark.parametrize("day", ["2021-06-20", "2022-01-02", "2026-02-02", "2026-12-02"])
def test_yesterdays_answer_is_less_likely_than_it_was(english, day):
    today = Position(english.lexicon, date=day)
    yesterday, word = today.used.of_the_times[-1]
    assert weight(today, word) < weight(today, "zonal") / 1.9  # an original answer that was never used
    assert today.candidates == english.candidates
    assert today == Position(english.lexicon, date=datetime.datetime.combine(yesterday, datetime.time(23)) + DAY)


def test_changing_a_days_answer_or_a_later_one_changes_no_advice_for_that_day(english, monkeypatch):
    def advice(**options):
        start = Position(english.lexicon, date=day, **options)
        return start.problem.key, suggest(start.after("slate", "bbybb"))

    day = datetime.date(2026, 9, 1)
    before = advice()
    assert advice(past=[f"{day}:manic", f"{day + DAY}:cabin"]) == before != advice(past=[f"{day - DAY}:manic"])
    changed = [each if each.day < day else Daily(each.day, "manic") for each in times_record()]
    monkeypatch.setattr(used, "times_record", lambda: changed)
    assert advice() == before


def test_the_record_sets_how_likely_new_words_are(english):
    def share_of_new_words(day):
        problem = Position(english.lexicon, date=day).problem
        return problem.chances[english.problem.is_answer & (english.problem.weights < 1)].sum()

    assert share_of_new_words("2025-01-01") < 0.05 < 0.2 < share_of_new_words("2026-12-02") < 0.45
    assert share_of_new_words("2030-01-01") == share_of_new_words("2026-12-03")  # an old record does not fade


@pytest.mark.parametrize(
    ("date", "past", "missing"),
    [
        ("2026-12-03", [], None),
        ("2026-12-06", [], "3 later days"),
        ("2026-12-06", ["2026-12-04:crane", "2026-12-09:slate"], "2 later days"),
        ("2026-12-05", ["2026-12-03:crane", "2026-12-04:slate"], None),
        ("2026-12-05", ["crane", "slate"], None),
    ],
)
def test_days_that_nobody_gave_are_owned_up_to(english, date, past, missing):
    notes = Position(english.lexicon, date=date, past=past).used.notes()
    assert [missing in note and "ends on 2026-12-02" in note for note in notes] == ([True] if missing else [])


def test_a_date_that_does_little_or_nothing_gets_a_note():
    spanish = Position(Lexicon(["libro", "perro"]), date="2026-06-02")
    assert "has none of them" in spanish.used.notes()[0]
    assert "the one answer" in Position(Lexicon(["libro", "cigar"]), date="2026-06-02").used.notes()[0]
    assert "not used" in solve(spanish).to_dict()["notes"][0]


def test_past_answers_serve_any_game_and_are_never_ruled_out(tmp_path):
    lexicon, file = Lexicon(["книга", "книги", "школа"], lang="ru"), tmp_path / "used.csv"
    file.write_text("date,answer\n2026-01-01,КНИГА\n", encoding="utf-8")
    for options in ({"past": ["Книга"]}, {"past": file}, {"past": file, "date": "2026-01-02"}):
        position = Position(lexicon, **options).after("книгу", "ggggb")
        assert [each.word for each in suggest(position)] == ["книги", "книга"]


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2026-03-01,limes\n2026-03-02,pears\n2026-03-13,plums\n",
        "word;date\r\nLIMES;01.03.2026\r\nPEARS;02.03.2026\r\nPLUMS;13.03.2026\r\n",
        "3/1/26\tlimes\n3/2/26\tpears\n3/13/2026\tplums\n",
        '"March 1st, 2026",limes\n"March 2nd, 2026",pears\n"March 13th, 2026",plums\n',
        "1 March 2026 limes\n2 March 2026 pears\n",
        "limes 01/03/2026\ndecay 13/03/2026\nmarch 14.03.2026\n",
        "1-Mar-26,limes\n2-Mar-26,pears\n",
        '[{"day": "2026-03-01T00:00", "word": "limes"}, {"day": "2026-03-02T00:00", "word": "pears"}]',
        '[{\n"word": "limes",\n"day": "2026-03-01"\n}, {\n"word": "pears",\n"day": "2026-03-02"\n}]',
        "# as of 2026-04-01\nlimes\n",
    ],
)
def test_only_the_days_before_the_date_count_however_a_file_writes_them(tmp_path, text):
    (file := tmp_path / "past.txt").write_bytes(text.encode())
    lexicon = FRUIT.without("march")  # the Times has used it
    assert marked_down(Position(lexicon, date="2026-03-02", past=file)) == {"limes"}
    assert ("march" in marked_down(Position(FRUIT, past=file))) == ("march" in text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/03/2026,limes\n02/03/2026,pears\n", "line 1: '01/03/2026' may be 2026-01-03 or 2026-03-01"),
        ("13/03/2026,limes\n03/14/2026,pears\n", "is no real day"),
        ("2026-02-30,limes\n2026-03-01,pears\n", "line 1: '2026-02-30' is no real day"),
        ("Date,Word\n46082,limes\n46083,pears\n", "seems to have dates"),
    ],
)
def test_dates_that_are_in_doubt_are_refused_if_they_matter(tmp_path, text, cause):
    (file := tmp_path / "past.csv").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        Position(FRUIT, date="2026-03-02", past=file)
    assert marked_down(Position(FRUIT, past=file)) == {"limes", "pears"}
