"""Lists as game makers keep them: source files, JSON with several arrays, and tables with weights."""

import base64
import gzip
import json
import tracemalloc

import made_up_locale
import pytest

from sussed import InputError, Lexicon, Position, check, solve
from sussed._service.lists import ListStore
from sussed._words.letters import NEUTRAL
from sussed._words.readers import decoding, source
from sussed._words.readers.cells import lines_of

WORDS = ("crane", "sueño", "zebra")
GO_WITH_A_MAP = 'var answers = []string{"crane", "slate"}\nvar allowed = map[string]bool{"aahed": true, "zymic": true}'


SOURCES = {
    "one-line.js": "export default [ 'crane', \"sue\\u00f1o\", `zebra` ];",
    "noisy.js": """import tools from "react"; // it's ["wrong"]
        const CONFIG = { title: "Guess", rows: 6 }, KEYS = ["q", "w"];
        const list = new Set([ /* "never", */ "crane", "sueño",
          "zebra", ]);
        function check(word) { if (tools["ready"]) alert("short", "again"); return list.has(word); }""",
    "records.js": "let past = [{ day: '2024-01-01', text: 'crane' }, { day: '2024-01-02', text: 'sueño' },"
    " { day: '2024-01-03', text: 'zebra' }]",
    "template.js": "const all = `\ncrane\nsueño\nzebra\n`;",
    "typed.ts": "export const list: readonly string[] = ['crane', 'sueño', 'zebra'] as const",
    "wrapped.py": '"""Notes."""\nimport os\nALL: list[str] = ("crane",  # "never"\n  u"sue\\xf1o", r"zebra")\n'
    'home = os.environ["HOMES"]\nif __name__ == "__main__":\n    print("hello", "there")\n',
    "split.py": 'ALL = ("crane sueño "\n "zebra").split()',
    "pairs.py": "ALL = [('crane', 30), ('sueño', 2), ('zebra', 100)]",
    "prefixed.cpp": '#include "words.h"\nconst char *all[][6] = {\n u"CRANE",\n u8"sue\\xc3\\xb1o",\n R"(zebra)" };',
    "braces.cpp": 'std::vector<std::string> all{"crane", "sueño", "zebra"};',
    "fragment.h": '"crane",\n"sueño",\n"zebra",\n',
    "All.java": 'class All { static List<String> ALL = List.of("crane", "sueño", "zebra"); }',
    "New.java": 'class New { void run() { String[] all = new String[] {"crane", "sueño", "zebra"}; } }',
    "All.cs": 'class All { List<string> all = new List<string>() { "crane", @"sueño", "zebra" }; }',
    "all.kt": 'val all: List<String> = listOf("crane", "sueño", "zebra")',
    "all.swift": 'let all: [String] = ["crane", "sue\\u{f1}o", "zebra"]',
    "all.dart": "const all = <String>['crane', 'sueño', 'zebra'];",
    "all.go": 'package main\nimport (\n"fmt"\n"strings"\n)\nvar all = [3]string{"crane", "sueño", `zebra`}',
    "all.rs": 'pub static ALL: &[&\'static str] = &["crane", "sueño", r"zebra"];',
    "owned.rs": 'fn all() { let all = vec![String::from("crane"), "sueño".to_string(), "zebra".into()]; }',
    "all.rb": "ALL = %w[crane sueño\n  zebra].freeze",
    "all.php": "<?php $all = array('crane', \"sueño\", 'zebra');",
    "all.lua": "return { 'crane', 'sueño', 'zebra' }",
    "script.txt": "const all = [\n  'crane',\n  'sueño',\n  'zebra',\n];",
    "python.txt": "# it's a list\nALL = [\n  'crane',  # 'never',\n  'sueño', 'zebra']",
    "printed.txt": "['crane', 'sueño', 'zebra']",
    "set.txt": "{'crane',\n'sueño',\n'zebra'}",
    "plain.py": "crane\nsueño\nzebra\n",
    "nested.json": '{"version": 2, "data": {"all": ["crane", "sueño", "zebra"], "odds": [1, 2, 3]}}',
    "commented.json": '// notes\n/* more\nnotes */ ["crane", "sueño", "zebra"]',
    "pasted.txt": '```json\n{"all": ["crane", "sueño", "zebra"]}\n```\n',
    "one-key.json": '[{"entry": "crane"}, {"entry": "sueño"}, {"entry": "zebra"}]',
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_words_are_the_strings_of_the_array(load, name):
    lexicon = load(name, SOURCES[name])
    assert (lexicon.guesses, lexicon.skipped) == (WORDS, ())


def test_an_array_of_numbers_serves_if_there_is_no_other(load):
    assert load("primes.js", "const primes = [\n10007,\n10009,\n];").answers == ("10007", "10009")


def test_a_skipped_string_has_its_line(load):
    [skipped] = load("list.js", "\n\nconst all = ['crane',\n 'zebra',\n 'ice age'];").skipped
    assert (skipped.line, "a space" in skipped.reason) == (5, True)


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("a.json", '{"guesses": ["aahed"], "solutions": ["crane"], "months": ["march"]}', None),
        ("a.json", '{"words": ["aahed"], "answers": ["crane"]}', None),
        ("a.ts", "const WORDS = ['crane']\nconst VALID_GUESSES = ['aahed']", None),
        ("a.js", "module.exports = { validAnswers: ['crane'], allowedWords: ['aahed'] }", None),
        ("a.js", "var La=['crane'],Ta=['aahed'];", "La,Ta"),
        ("a.json", '{"en": {"a": ["crane"], "b": ["aahed"]}, "de": {"a": ["blume"]}}', "en.a, b"),
    ],
)
def test_one_file_may_hold_both_lists(load, name, content, column):
    lexicon = load(name, content, column=column)
    assert (lexicon.answers, lexicon.guesses) == (("crane",), ("aahed", "crane"))


@pytest.mark.parametrize("name", ["PAST_ANSWERS", "usedSolutions", "INVALID_GUESSES", "banned_guesses"])
def test_an_array_of_words_that_are_out_of_play_has_no_role(load, name):
    content = f"WORDS = ['lemon', 'mango']; {name} = ['lemon']"
    with pytest.raises(InputError, match=f"holds the lists 'WORDS', '{name}'"):
        load("a.js", content)
    assert load("a.js", content + "; GUESSES = ['aahed']").answers == ("lemon", "mango")


@pytest.mark.parametrize(
    ("names", "column", "notes"),
    [
        ("answers guesses", None, []),
        ("words guesses", None, ["took 'words' for the answers", "took 'guesses' for the guesses"]),
        (
            "answers valid past",
            None,
            ["took 'answers' for the answers", "took 'valid' for the guesses", "left out 'past'"],
        ),
        ("words guesses past", "words,guesses", []),
    ],
)
def test_it_says_which_arrays_it_took_unless_that_is_plain(upload, names, column, notes):
    content = json.dumps({name: ["lemon"] for name in names.split()})
    assert upload(content, column=column).notes == tuple(f"your list: {note}" for note in notes)


def test_an_array_and_its_field_can_be_named(load):
    content = "a = [{en: 'crane', de: 'kranz'}]; b = ['zebra']"
    assert load("a.js", content, column="b").guesses == ("zebra",)
    assert load("a.js", content, column="a.de").guesses == load("a.js", content, column="de").guesses == ("kranz",)


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("a.js", "a = ['crane']; b = ['zebra']", {}, "the lists 'a', 'b'; .*column="),
        ("a.go", GO_WITH_A_MAP, {"column": "allowed"}, "no list 'allowed'; choose from 'answers'"),
        ("a.go", GO_WITH_A_MAP, {"column": "answers,allowed"}, "no list 'answers,allowed'; choose from 'answers'"),
        ("a.js", "a = ['crane']; b = ['zebra']", {"column": "c"}, "no list 'c'; choose from 'a', 'b'"),
        ("a.js", "import x from 'react'; const game = {title: 'guess'};", {}, "no array of strings"),
        ("a.js", "const all = [\n'ice age',\n'pop art',\n];", {}, "holds a space"),
        ("a.js", "const all = ['crane',\n'zebra", {}, "line 2: read as JavaScript, a string is never closed"),
        ("a.py", "\nALL = ['crane', 'zebra'", {}, "line 2: read as Python, a bracket is never closed"),
        ("a.py", "\n" * 1233 + "ALL = ['crane'", {}, "line 1234: "),
        ("a.py", "ALL = " + "[" * 999, {}, "nested too deeply"),
        ("a.json", "[" * 100_000, {}, "nested too deeply"),
        ("a.txt", "cranezebra" * 3 + "\ncrane", {}, "the words need separators"),
        ("a.txt", "<all>\n<w>crane</w>\n</all>", {}, "this is XML"),
        ("a.txt", "<!DOCTYPE html><p>crane</p>", {}, "HTML"),
        ("a.txt", b"\x89PNG\r\n\x1a\n", {}, "a PNG picture"),
        ("a.gz", gzip.compress(b"crane zebra")[:-6], {}, "damaged or cut short"),
        ("a.aff", "SET UTF-8", {}, "give the .dic file"),
        ("a.dic", "1\ncrane/S", {"weights": True}, "no column of numbers"),
        ("a.dic", "1\ncat/S", {}, "no 5-tile words"),
        ("a.csv", "word,a,b\ncrane,7,2\nzebra,3,9", {"weights": True}, "choose one with weight_column="),
        ("a.csv", "word,a\ncrane,7\nzebra,3", {"weight_column": "b"}, "no column 'b'; choose from 'word', 'a'"),
        ("a.csv", "word,a\ncrane,7\nzebra,3", {"weight_column": "word"}, "holds the words"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_what_is_not_read_is_refused_by_name(load, name, content, options, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        load(name, content, **options)


@pytest.mark.parametrize(
    "content",
    [
        "Звіт\nкіт;3\nпес;\nлисиця;2\nкит;4\n".encode("cp1251"),
        "кіт;3\nпес;2\nкит;ні\n",
        '["кіт", "пес",]',
        '{"а": ["кіт"], "б": ["пес"]}',
        "кіт\nпес\n",
        b"%PDF-1.7",
    ],
)
def test_every_message_about_a_list_is_translated(save, speak, monkeypatch, caplog, tmp_path, content):
    speak(made_up_locale.MadeUp())
    monkeypatch.chdir(tmp_path)
    try:
        told = [each.reason for each in Lexicon.load("uk", words=save("1", content).name, weights=True).skipped]
    except InputError as error:
        told = [str(error)]
    options_and_names = {"weights", "column", "encoding", "windows"}
    assert told
    assert made_up_locale.unmarked_words(" ".join(told + caplog.messages)) <= options_and_names


def test_a_lexer_that_stalls_is_stopped(load, monkeypatch):
    monkeypatch.setattr(source, "_SECONDS_OF_GRACE", -1)
    with pytest.raises(InputError, match="too long to read as Java"):
        load("a.java", SOURCES["All.java"])


TILE_BY_TILE = {
    "spaced.js": "const words = ['g a f r', 'b a r a', 'll a e th'];",
    "arrays.json": '[["g","a","f","r"], ["b","a","r","a"], ["ll","a","e","th"]]',
    "tuples.py": "ALL = [('G','A','F','R'), ('B','A','R','A'), ('Ll','A','E','Th')]",
    "records.json": json.dumps([{"id": 1, "tiles": word.split()} for word in ("g a f r", "b a r a", "ll a e th")]),
    "lines.txt": "1. g a f r\n2. b a r a\n3. ll a e th\n",
    "mixed.txt": "g a f r\nbara\nll a e th\n",
    "cells.csv": "g,a,f,r,3\nb,a,r,a,5\nll,a,e,th,7\n",
    "column.csv": "word,count\ng a f r,3\nb a r a,12\nll a e th,7\n",
}


@pytest.mark.parametrize("name", TILE_BY_TILE)
def test_a_word_may_be_written_tile_by_tile(load, caplog, name):
    lexicon = load(name, TILE_BY_TILE[name], lang="cy")
    assert (lexicon.answers, lexicon.skipped, caplog.text) == (("bara", "gafr", "llaeth"), (), "")
    if name.endswith(".csv"):
        assert load(name, TILE_BY_TILE[name], lang="cy", weights=True).weight("llaeth") == 7


def test_tiles_that_the_rules_do_not_know_get_a_notice(load, caplog):
    content = '[["a","sz","t","a","l"], ["gy","e","r","e","k"], ["k","e","ny","é","r"]]'
    assert (load("a.json", content, lang="hu").length, caplog.text) == (5, "")
    assert load("a.json", content).answers == ("asztal", "gyerek", "kenyér")
    assert "has the tiles 'a sz t a l'" in caplog.text and "lang=" in caplog.text


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("cat,n,a\ndog,v,b\n", "cat dog"),
        ("at,1,2\nox,3,4\n", "at ox"),
        ("at be do\ngo ox up\n", "at be do go ox up"),
        ("at\tæ t\nox\tɒ k s\nup\tʌ p\n", "at ox up"),
        ("1 + 2 = 3\n2 * 4 = 8\n", "1+2=3 2*4=8"),
    ],
)
def test_short_words_are_told_from_tiles(load, content, words):
    assert load("a.txt", content).answers == tuple(words.split())


def test_gzip_is_unpacked_up_to_the_limit(upload, load):
    assert load("a.lua.gz", gzip.compress(SOURCES["all.lua"].encode())).answers == WORDS
    with pytest.raises(InputError, match="3 MB once unpacked"):
        upload(gzip.compress(b"\n" * (4 << 20)))


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ('words,notes\ncrane,"the #1 bird"\nsueño,"a dream,\n\nnever\n# sleep"\nzebra,striped\n', {}),
        ('"pick #1",crane\n"pick ""2""",sueño\npick #3,zebra\n', {}),
        ("#,word,count\n#1,crane,5\n#2,sueño,6\n3,zebra,7\n", {"column": "word"}),
        ("sep=|\nword|note\ncrane|a,b\nsueño|c,d\nzebra|e,f\n", {}),
        ('word,note\ncrane,"stray\nsueño,x\nzebra,"y\n', {}),
        ('#\tsome "notes\ncrane\n#1, never\nsueño\nzebra # 5" tall\n', {}),
    ],
)
def test_csv_is_read_as_its_standard_says(load, content, options):
    lexicon = load("a.csv", content, **options)
    assert (lexicon.answers, lexicon.skipped) == (WORDS, ())


def test_an_apostrophe_in_the_alphabet_is_no_quote(load, save):
    rules = save("rules.toml", 'alphabet = "a h o u \'"')
    assert load("a.txt", "'oha'\nhau'o\n", lang=rules).answers == ("'oha'", "hau'o")
    assert load("a.txt", "'ahaua',\n'hau'o',\n", lang=rules).answers == ("ahaua", "hau'o")


def test_a_column_may_be_meant_for_the_other_file(save):
    answers, guesses = save("a.csv", "en,de\ncrane,kranz\nzebra,tiger"), save("g.json", '{"words": ["apfel"]}')
    assert Lexicon.load(answers=answers, guesses=guesses, column="de").guesses == ("apfel", "kranz", "tiger")


def test_the_column_of_weights_can_be_named(upload, load):
    content = "word,day,odds\ncrane,1,0.5\nzebra,2,0.25\n"
    assert load("a.csv", content, weight_column="odds").weight("crane") == 0.5
    assert load("a.csv", content, weight_column=2).weight("zebra") == 2
    first, second = (upload(content, weight_column=name) for name in ("odds", "day"))
    assert first.has_weights and first.own_list != second.own_list


def test_a_word_without_a_weight_ranks_last(load, caplog):
    lexicon = load("a.csv", "words,count\ncrane,\nsueño,\nabout,\nzebra,2\n", weights=True)
    assert 0 < lexicon.weight("crane") < lexicon.weight("zebra") / 100
    assert "3 words without a weight will rank last, the first on line 2" in caplog.text


def test_it_says_when_most_words_have_another_length(upload, load, caplog):
    content = "banana\ncherry\norange\ncrane\nzebra\n"
    assert load("a.txt", content, length=5).length == 5
    assert not caplog.text
    assert load("a.txt", content).length == 5
    assert "3 of 5, as they do not have 5 tiles; length= 6 reads 3 words" in caplog.text
    assert "most words were left out" in upload(content).notes[0]


@pytest.mark.parametrize(
    ("content", "lang", "proposed"),
    [
        ("KIRIK\nŞEKER\n", None, "lang= tr"),
        ("לבנים\nמוגדר\n", None, "lang= he"),
        ("KIRIK\nŞEKER\n", "tr", ""),
        ("BIRNE\nKÜCHE\n", None, ""),
        ("ŞTIRE\nPÂINE\nMASĂI\n", None, ""),
    ],
)
def test_a_language_is_proposed_where_neutral_rules_misread_it(load, caplog, content, lang, proposed):
    load("a.txt", content, lang=lang)
    assert [message.rpartition(" with ")[2] for message in caplog.messages] == ([proposed] if proposed else [])


def test_a_mixed_list_is_read_at_the_games_usual_length(load):
    assert load("a.txt", "あさがお\nひまわり\nさくらんぼ\nかたつむり\nほうれんそ\n", lang="ja").length == 4


def test_words_with_the_same_tiles_get_one_spelling(save):
    first, second, other = "ข้าว", "ขาว", "ดาว"
    answers, guesses = f"{first},1\n{second},2\n{other},4\n", f"{second}\nน้าง\nนาง\n"
    read = Lexicon.load("th", answers=save("a.csv", answers), guesses=save("g.txt", guesses), weights=True)
    given = Lexicon({first: 1, second: 2, other: 4}, guesses.split(), lang="th")
    for lexicon in (read, given):
        assert lexicon.guesses == (first, other, "น้าง")
        assert lexicon.weight(second) == 3


def test_an_upload_is_read_like_a_file(upload):
    assert upload(SOURCES["all.rb"], suffix=".RB").words == 3
    assert upload(json.dumps({"answers": ["crane"], "guesses": ["zebra"]})).words == 2
    assert upload("2\nstrom/S\nfig/S\n").words == 1


def test_an_upload_is_named_by_its_suffix_only_if_that_tells_its_form():
    store, content = ListStore(), base64.b64encode(b"strom/S\nhrady\nvlaky\n").decode()
    bare, text, dictionary = (store.add(content, suffix=suffix) for suffix in (None, ".txt", ".dic"))
    assert (bare.words, dictionary.words) == (2, 3)
    assert bare.own_list == text.own_list != dictionary.own_list


@pytest.mark.parametrize("filler", ["\n", "  \r\n", ",,,\n", "# a note\n"])
def test_lines_without_words_take_no_memory(filler):
    count = (4 << 20) // len(filler)
    text = decoding.Text(("книга\n" + filler * count + "слово").encode(), "a.txt", "utf-8")
    tracemalloc.start()
    lines = lines_of(text, NEUTRAL)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == [(1, ["книга"]), (count + 2, ["слово"])]
    assert peak < 4 << 20


def test_a_tree_in_csv_goes_through_excel(tmp_path):
    position, path = Position(Lexicon(["книга", "книги", "школа"])), tmp_path / "tree.csv"
    solution = solve(position)
    solution.save(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert check(position, path).tree == solution.tree
    path.write_text("sep=|\n" + path.read_text("utf-8-sig").replace(",", "|"), encoding="utf-8-sig")
    assert check(position, path).tree == solution.tree


@pytest.mark.parametrize(
    "numbers", ["50% 25% 25% 100%", "33.3% 33.3% 33.3% 100%", "12.5 50 37.5 100", "1,200 300 45 1,545", "1 2 3 6"]
)
@pytest.mark.parametrize("notes", ["", "Source: a survey\n", ",\nSource: a survey,\nSee also page 2,\n"])
def test_a_total_is_known_by_its_sum_however_that_is_written(tmp_path, numbers, notes):
    def answers(cells):
        rows = zip(["Word", "Apple", "Lemon", "Mango", "Total"], ["Share", *cells], strict=True)
        text = "".join(f'{word},"{cell}"\n' for word, cell in rows) + notes
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return Lexicon.load(words=tmp_path / "list.csv").answers

    assert answers(numbers.split()) == ("apple", "lemon", "mango")
    assert answers([*numbers.split()[:3], "9"]) == ("apple", "lemon", "mango", "total")


@pytest.mark.parametrize(
    ("rows", "is_a_word"),
    [
        ("kissa,1 koira,2 summa,3", False),
        ("kissa,1 koira,2 hiiri,3 lintu,4 Kaikk,10", False),
        ("kissa,1 koira,2 hiiri,3 lintu,4 Kaikk,9", True),
        ("kissa,1 koira,2 hiiri,3 lintu,4 kaikk,10", True),
        ("kissa,1 koira,2 Turku,3", True),
    ],
)
def test_a_total_is_known_by_two_of_its_name_its_case_and_its_sum(load, rows, is_a_word):
    lexicon = load("a.csv", rows.replace(" ", "\n"))
    assert (rows.split()[-1][:5] in lexicon, len(lexicon.skipped)) == (is_a_word, 0 if is_a_word else 1)
