"""Who gets which language, and how that writes plurals, numbers and dates."""

import contextlib
import datetime
import os
import re
import subprocess
import sys

import pytest

from sussed import InputError, Lexicon, Position, _locales, set_locale
from sussed._locales import translated, users_code
from sussed._sentences import all_of, number, percent, session as say, terminal
from sussed._ui.cli.playing.dialogue import yes_or_no

ROW = "crane:bbybg"
GERMAN_USER = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "de_DE.UTF-8"}


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["2,315", "3.46", "4.5%", "a, b and c"]),
        ("de-AT", ["2.315", "3,46", "4,5\xa0%", "a, b und c"]),
        ("fr_CA.UTF-8", ["2\u202f315", "3,46", "4,5\xa0%", "a, b et c"]),
        ("fa", ["۲٬۳۱۵", "۳٫۴۶", "۴٫۵%", "a، b و c"]),
    ],
)
def test_numbers_and_lists(code, written):
    set_locale(code)
    assert [number(2315), number(3.456, 2), percent(0.045), all_of("abc")] == written


def test_plurals_and_dates():
    set_locale("ru")
    nouns = [terminal.of_turns(count=count).split()[1] for count in (1, 2, 5, 11, 21)]
    assert nouns == ["ход", "хода", "ходов", "ходов", "ход"]
    assert "1 февр. 2026" in terminal.date_is_on(day=datetime.date(2026, 2, 1), off="date off")


@pytest.fixture
def speak_polish(tmp_path, monkeypatch):
    monkeypatch.setattr(_locales, "FOLDER", tmp_path)
    monkeypatch.setattr(translated, "FOLDER", tmp_path)

    def speak(entries):
        header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        (tmp_path / "pl.po").write_text(header + entries, encoding="utf-8-sig", newline="\r\n")  # as Notepad may
        set_locale("pl")

    return speak


@pytest.mark.parametrize("entry", ['msgstr "To {słowo}."', 'msgstr "To {word."', 'msgsrt "To {word}."'])
def test_a_translators_slip_is_named(speak_polish, entry):
    with pytest.raises(InputError, match=r"pl\.po: .*\d"):
        speak_polish(f'msgid "It is {{word}}."\n{entry}\n')


def test_a_sentence_that_is_missing_or_fuzzy_stays_english(speak_polish):
    speak_polish('msgid "It is {word}."\nmsgstr "To {word}."\n\n#, fuzzy\nmsgid "Try {word}."\nmsgstr "Może {word}."\n')
    assert [say.it_is(word="kot"), say.hint_of_word(word="kot")] == ["To kot.", "Try kot."]
    assert say.answers_fit(count=5) == "5 answers fit."


def test_an_error_keeps_its_code_and_facts():
    set_locale("de")
    with pytest.raises(InputError, match="Farbe") as raised:
        Position(Lexicon(["bat"])).after("bat", "bqb")
    assert (raised.value.code, raised.value.facts) == ("bad_colours", {"tile": 2, "row": 1})


def test_an_unknown_locale_is_refused_with_the_choices(sussed):
    assert "does not speak 'xx'; choose from en, ar, de," in sussed("suggest", "--locale", "xx", status=2).stderr


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fi_FI@euro"}, "fi"),
        ({"LANG": "de_DE", "LANGUAGE": "pl:ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:ru"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "ru", "LC_ALL": "C"}, "en"),
        ({"LANG": "pl_PL.UTF-8"}, "en"),
    ],
)
def test_the_users_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert users_code() == code


def on_a_terminal(*arguments):
    reading, writing = pytest.importorskip("pty", reason="Windows has no such terminal").openpty()
    shown = b""
    with subprocess.Popen([sys.executable, "-m", "sussed", *arguments], stdout=writing, env=os.environ | GERMAN_USER):
        os.close(writing)
        with contextlib.suppress(OSError):  # how Linux says that it has ended
            while more := os.read(reading, 4096):
                shown += more
    os.close(reading)
    return shown.decode()


def test_only_a_terminal_follows_the_users_locale(sussed):
    assert "57 Lösungen" in on_a_terminal("suggest", ROW)
    assert "57 answers fit" in on_a_terminal("suggest", ROW, "--json")
    assert "57 answers fit" in sussed("suggest", ROW, **GERMAN_USER).stdout


def test_a_locale_that_is_asked_for_changes_only_the_sentences(sussed):
    english, german = (sussed("--locale", code, "suggest", ROW, "--json").json for code in ("en", "de"))
    assert {key for key in english | german if english[key] != german[key]} == {"summary", "measure"}


def test_a_researchers_report_stays_english(sussed):
    done = sussed("solve", "--locale", "de", "--lang", "en-original", "salet:bbybb", "courd:bbbbb")
    assert "guesses over" in done.stdout and "--locale is not used" in done.stderr


def test_english_does_not_wait_for_babel(sussed):
    assert "babel" not in sussed("suggest", ROW, PYTHONPROFILEIMPORTTIME="1").stderr


def test_yes_and_no():
    set_locale("pt")
    assert [yes_or_no(reply) for reply in ("sim", "s", "yes", "y")] == ["yes"] * 4
    assert [yes_or_no(reply) for reply in ("não", "nao", "n", "no")] == ["no"] * 4
    assert [yes_or_no(reply) for reply in ("", "?", "simples")] == [None] * 3


@pytest.mark.parametrize(("code", "letter"), [("en", "n"), ("fr", "o")])
def test_a_pattern_is_no_yes_or_no(sussed, code, letter):
    shown = sussed("--game", "sutom", "--locale", code, stdin=f"{letter}......\n").stdout
    assert re.search(rf"^  1  {letter}\w{{6}} ", shown, re.MULTILINE)  # the first suggestion


def test_a_guess_that_means_yes_is_played(sussed, tmp_path):
    (tmp_path / "words.txt").write_text("kyllä\nkissa\nkoira", encoding="utf-8")
    game = ("--locale", "fi", "--words", "words.txt")
    sussed(*game, stdin="kissa gbbbb\n")
    assert "K   Y   L   L   Ä   ggggg" in sussed(*game, stdin="kyllä\nggggg\n").stdout  # not the saved game resumed


def test_persian_and_arabic_digits_play_nerdle_and_primel():
    assert Lexicon.load("equations", length=5).tiles("۴+۵=۹") == tuple("4+5=9")
    assert "٢٥٦٩٣" in Lexicon.load("primes")
