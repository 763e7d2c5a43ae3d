"""The library of docs/library.md."""

import json
import logging
import threading
from collections import Counter

import pytest

import sussed
from sussed import (
    Boards,
    Evaluation,
    InputError,
    Lexicon,
    Position,
    Review,
    Solution,
    Suggestion,
    Tree,
    Verdict,
    check,
    evaluate,
    fixes,
    review,
    score,
    solve,
    suggest,
)

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
FRUIT = "Fruit survey\nWort;Anzahl\nApple;12,5\nLemon;3\nKiwi;7\nMelon;0,5\n"


def written(path, text, encoding="utf-8"):
    path.write_text(text, encoding=encoding)
    return path


def test_public_names():
    classes = {"Boards", "Evaluation", "InputError", "Lexicon", "Position", "Review", "Solution", "Strategy"}
    names = classes | {"Suggestion", "Tree", "Verdict", "check", "evaluate", "fixes", "review", "score", "solve"}
    assert names | {"suggest"} <= set(sussed.__all__)
    assert all(hasattr(sussed, name) for name in sussed.__all__)
    assert issubclass(InputError, ValueError)


@pytest.mark.parametrize(
    ("lang", "guess", "answer", "colours"),
    [
        (None, "geese", "those", "bbbgg"),
        (None, "1+2=3", "2+1=3", "ygygg"),
        ("nl", "ijsje", "íjzer", "ggbby"),
        ("ru", "ёжики", "ежики", "ggggg"),
        ("fa", "كتابي", "کتابی", "ggggg"),
        ("ro", "țară", "tara", "gggg"),
        ("ro-diacritics", "ţară", "țara", "gggb"),
        ("de", "größe", "grosse", "ggbggg"),
        ("de-ae", "böse", "boese", "ggggg"),
        ("es", "cañón", "canon", "ggbgg"),
        ("fr", "leçon", "lecon", "ggggg"),
        ("tr", "IŞIKİ", "ışıki", "ggggg"),
        ("pl", "łódka", "lodka", "bbggg"),
        ("el", "σοφός", "ΣΩΣΤΑ", "gbbby"),
        ("he", "שלום", "מלוש", "yggy"),
        ("ar", "أحلى", "احلي", "gggg"),
        ("cy", "llan", "chan", "bgg"),
        ("sv", "åska", "aska", "bggg"),
        ("ko", "간", "낙", "ygy"),
        ("hi", "किताब", "कताब", "bgg"),
    ],
)
def test_score(lang, guess, answer, colours):
    assert score(guess, answer, lang=lang) == colours


@pytest.mark.parametrize(
    ("lang", "answers", "guesses"),
    [
        (None, 3158, 14855),
        ("eng", 3158, 14855),
        ("en-original", 2315, 12972),
        ("en-2022", 2309, 14855),
    ],
)
def test_bundled_lists(lang, answers, guesses):
    lexicon = Lexicon.load(lang)
    assert (lexicon.length, len(lexicon.answers), len(lexicon.guesses)) == (5, answers, guesses)


@pytest.mark.parametrize(("alias", "lang"), [("dut", "nl"), ("rus", "ru"), ("per", "fa")])
def test_bundled_lists_that_may_change(alias, lang):
    lexicon = Lexicon.load(alias)
    assert (lexicon.length, lexicon) == (5, Lexicon.load(lang))


def test_a_lexicon_in_memory():
    lexicon = Lexicon({"Melón": 1, "apple": 3}, ["lemon"], lang="es")
    assert (tuple(lexicon.answers), tuple(lexicon.guesses)) == (("apple", "melon"), ("apple", "lemon", "melon"))
    assert (lexicon.length, len(lexicon.skipped)) == (5, 0)
    assert tuple(lexicon.tiles("CAÑÓN")) == ("c", "a", "ñ", "o", "n")
    assert lexicon.weight("apple") == pytest.approx(3 * lexicon.weight("melon"))
    assert "LEMON" in lexicon and "mango" not in lexicon
    assert tuple(lexicon.without("apple", "lemon").guesses) == ("melon",)
    assert "apple" in lexicon


def test_lists_from_files(tmp_path):
    fruit = written(tmp_path / "fruit.csv", FRUIT)
    lexicon = Lexicon.load(words=fruit, weights=True, column="Wort")
    assert tuple(lexicon.answers) == ("apple", "lemon", "melon")
    assert lexicon.weight("apple") == pytest.approx(25 * lexicon.weight("melon"))
    assert [each.line for each in lexicon.skipped] == [1, 5]
    assert all("fruit.csv" in str(each.file) and each.reason for each in lexicon.skipped)
    assert tuple(Lexicon.load(words=fruit, length=4).answers) == ("kiwi",)

    more = written(tmp_path / "more.json", '["mango", "grape"]')
    both = Lexicon.load(answers=fruit, guesses=more)
    assert (len(both.answers), len(both.guesses)) == (3, 5)
    assert tuple(Lexicon.load(guesses=more).answers) == ("grape", "mango")
    assert len(Lexicon.load("en-original", answers=more).guesses) == 12972


def test_encodings(tmp_path, caplog):
    words = written(tmp_path / "ru.txt", "книга\nслово\nшкола\n", "cp1251")
    assert tuple(Lexicon.load(words=words, encoding="cp1251").answers) == ("книга", "слово", "школа")
    assert not caplog.records
    assert tuple(Lexicon.load("ru", words=words).answers) == ("книга", "слово", "школа")
    assert ("sussed", logging.WARNING) in [(record.name, record.levelno) for record in caplog.records]


def test_every_key_of_a_rules_file(tmp_path):
    rules = """
        version = 1
        name = "Invented"
        alphabet = "a ch ı k s t"
        drop_marks = true
        direction = "rtl"
        keyboard = ["a ch ı", "k s t"]
        answers = "answers.txt"
        guesses = "guesses.txt"
        [lower]
        "I" = "ı"
        [fold]
        "q c'" = "k"
        "h'" = ""
        [final]
        "s" = "z"
    """
    written(tmp_path / "answers.txt", "CHIS\nqát\n")
    written(tmp_path / "guesses.txt", "tac'\nsah't\n")
    lexicon = Lexicon.load(written(tmp_path / "rules.toml", rules))
    assert (lexicon.length, tuple(lexicon.answers)) == (3, ("chız", "kat"))
    assert tuple(lexicon.guesses) == ("chız", "kat", "sat", "tak")


def test_a_position(original):
    position = original.after("salet", "bbbbb")
    assert [(row.guess, row.colours) for row in position.rows] == [("salet", "bbbbb")]
    assert (len(position.candidates), len(position.others), len(position.legal)) == (221, 644, 12972)
    assert sorted(position.remaining) == sorted([*position.candidates, *position.others])
    assert (position.won, position.turns_left, original.turns_left) == (False, 5, 6)
    assert position.why_not("crane") and position.why_not("nymph") is None
    assert position.after("nymph", "ggggg").won
    assert len({position, original.after("SALET", "00000"), original}) == 2
    with pytest.raises(AttributeError):
        position.rows = ()


def test_modes_and_turns(original):
    hard = Position(original.lexicon, mode="hard", turns=4).after("cecum", "gbybb")
    strict = Position(original.lexicon, mode="strict").after("cecum", "gbybb")
    assert (tuple(hard.candidates[:3]), hard.turns_left) == (("catch", "chick", "chock"), 3)
    assert hard.why_illegal("candy") and not hard.why_illegal("check")
    assert strict.why_illegal("check")
    assert set(strict.legal) == set(strict.remaining) < set(hard.legal)


@pytest.mark.parametrize(
    "colours",
    [
        "GYBBB",
        "210x.",
        "gy-_X",
        "🟩🟨⬛⬜⬛",
        "🟧🟦⬛⬛⬛",
        ":green_square::yellow_square:" + ":black_large_square:" * 3,
    ],
)
def test_ways_to_write_colours(small, colours):
    assert small.after("atone", colours).rows[0].colours == "gybbb"


def test_boards(small):
    start = Boards(small.lexicon, 2)
    assert (start.turns_left, len(start.positions), start.lexicon.answers) == (7, 2, small.lexicon.answers)
    boards = start.after("atone", ["ggggg", score("atone", "agony")])
    assert [position.won for position in boards.positions] == [True, False]
    assert (tuple(boards.guesses), boards.won, boards.turns_left) == (("atone",), False, 6)
    assert suggest(boards)[0].word == "agony"
    assert boards.after("agony", ["", "ggggg"]).won
    assert Boards(small.lexicon, 1, mode="hard", turns=3).after("atone", ["gbbbb"]).positions[0].why_illegal("birch")
    assert evaluate(start, "minimax", sample=4).games == 4


def test_suggest(small, original):
    [best, second] = suggest(small, "best", top=2, threads=1)
    assert isinstance(best, Suggestion)
    assert (best.word, best.proven, best.estimated, best.worst) == ("atone", True, False, 5)
    assert (best.score, best.chance) == pytest.approx((139 / 58, 1 / 58))
    assert (second.word, second.proven) == ("serai", False)
    assert len(suggest(small)) == 7
    assert suggest(small.after("atone", "ggggg")) == suggest(small.after("atone", "ggggy")) == []
    assert suggest(original.after("salet", "bbbbb"))[0].word == "courd"


@pytest.mark.parametrize(
    ("strategy", "opener", "total", "worst"),
    [
        ("best", "atone", 139, 3),
        ("most-parts", "atone", 139, 3),
        ("entropy", "serai", 140, 3),
        ("expected-size", "neist", 143, 3),
        ("within-three", "agony", 153, 3),
        ("minimax", "neist", 143, 3),
        ("letter-entropy", "atone", 140, 3),
        ("dissimilar", "atone", 139, 3),
        ("distinct", "serai", 140, 3),
        ("clues", "agony", 152, 4),
        ("positional", "drone", 149, 4),
        ("frequency", "sheet", 152, 4),
    ],
)
def test_each_strategy(small, strategy, opener, total, worst):
    found = evaluate(small, strategy)
    assert (suggest(small, strategy)[0].word, found.total, found.worst) == (opener, total, worst)


@pytest.mark.parametrize(
    ("strategy", "opener"),
    [
        ("dissimilar", "salet"),
        ("distinct", "oater"),
        ("clues", "abhor"),
        ("positional", "saine"),
        ("frequency", "areae"),
    ],
)
def test_the_classics_open_as_published(original, strategy, opener):
    assert suggest(original, strategy, top=1)[0].word == opener


def test_a_strategy_of_ones_own(small):
    def several(position):
        yield from position.candidates

    assert [each.word for each in suggest(small, several, top=2)] == ["aback", "agony"]
    assert suggest(small, lambda position: suggest(position, "minimax"))[0].word == "neist"
    found = evaluate(Position(Lexicon(ATCH)), lambda position: position.candidates[0])
    assert (found.total, found.worst, found.lost) == (28, 7, 1)
    with pytest.raises(InputError):
        evaluate(small, lambda position: "zzzzz")


def test_fixes(original):
    mistyped = original.after("salet", "bbyyy").after("title", "byyyg")
    [fix] = fixes(mistyped, top=1)
    assert (fix.row, fix.colours, fix.word) == (2, "yybyg", "elite")
    assert fix.reason
    assert not fixes(original.after("salet", "bbbbb"))


def test_review(small):
    found = review(small, ["aback", "birch", "chase"], threads=1)
    assert isinstance(found, Review)
    assert found.won and all(each.skill in range(100) and each.luck in range(100) for each in (found, *found.rows))
    assert "⬛⬛🟩🟨⬛" in found.share and "chase" not in found.share
    assert found.position.lexicon.answers == small.lexicon.answers
    assert [(row.guess, row.colours, row.before, row.after) for row in found.rows] == [
        ("aback", "bbgyb", 58, 2),
        ("birch", "bbbyy", 2, 1),
        ("chase", "ggggg", 1, 1),
    ]
    row = found.rows[0]
    assert (row.best, row.exact, max(row.buckets), max(row.best_buckets)) == ("atone", True, 22, 5)
    assert (row.expected, row.guesses, row.lost) == pytest.approx((606 / 58, 159 / 58, 20 / 58))

    for told in ({"answer": "chase"}, {"share": "⬛⬛🟩🟨⬛\n⬛⬛⬛🟨🟨"}):
        lost = review(small, ["aback", "birch"], **told)
        assert (lost.won, [row.colours for row in lost.rows]) == (False, ["bbgyb", "bbbyy"])


def test_solve(small, capsys):
    reports = []

    def watch(state):
        reports.append((threading.current_thread(), state))

    found = solve(small, top=3, threads=2, memory=50_000_000, progress=watch)
    assert isinstance(found, Solution) and found.position == small
    assert (found.opener, found.games, found.total, found.worst) == ("atone", 58, 139, 3)
    assert (found.proven, found.lower_bound, found.mean) == (True, 139, pytest.approx(139 / 58))
    assert [(each.opener, each.total) for each in found.top] == [("atone", 139), ("serai", 140), ("recon", 141)]
    assert found.openers[0] == "atone"

    tree = found.tree
    assert isinstance(tree, Tree)
    assert (tree.guess, tree.wins, tree.total, tree.worst) == ("atone", True, 139, 3)
    assert tree.branches[score("atone", "agony")].guess == "agony"
    assert sorted(game[-1] for game in tree.games()) == list(small.lexicon.answers)
    assert solve(small, threads=1).tree == tree

    assert {thread for thread, _ in reports} == {threading.current_thread()}
    last = reports[-1][1]
    assert last.done <= last.total and last.unit and last.best in small.lexicon
    assert last.lower_bound <= 139 <= last.upper_bound
    assert capsys.readouterr().out == ""


def test_solve_gives_the_published_totals(original):
    assert solve(original.after("salet", "bbbbb")).total == 609
    found = solve(original, opener="salet")
    assert (found.total, found.proven, found.tree.branches["bbbbb"].guess) == (7920, True, "courd")


def test_objectives(small):
    worst, within = solve(small, objective="worst"), solve(small, objective="within:2")
    assert (worst.worst, worst.lower_bound, worst.total, worst.proven) == (3, 3, 139, True)
    assert (within.wins, set(within.openers), within.tree, within.proven) == (34, {"atone", "serai"}, None, True)
    none = solve(Position(Lexicon(ATCH)))
    assert (none.total, none.tree, none.proven) == (None, None, True)
    assert solve(Position(Lexicon(ATCH), turns=0)).total == 28


def test_stopping_and_resuming(small, tmp_path):
    path, stop = tmp_path / "checkpoint", threading.Event()
    hurried = solve(small, seconds=0, checkpoint=path)
    assert hurried.lower_bound <= 139 <= hurried.total
    stored = json.loads(path.read_bytes())
    assert stored["format"] == "sussed-checkpoint"
    assert {"version", "question", "limits", "sha256"} <= stored.keys()
    resumed = solve(small, checkpoint=path, stop=stop)
    assert (resumed.total, resumed.proven) == (139, True)

    before = path.read_bytes()
    with pytest.raises(InputError):
        solve(Position(Lexicon(ATCH)), checkpoint=path)
    assert path.read_bytes() == before

    stop.set()
    assert not solve(small, top=50, stop=stop).proven


def test_tree_files(small, tmp_path):
    found = solve(small)
    for name, form, start in [
        ("a.json", None, "{"),
        ("a.csv", None, "atone,"),
        ("a.txt", None, "atone BBBBB1 "),
        ("a.tree", None, "atone BBBBB1 "),
        ("b.csv", "json", "{"),
        ("b.txt", "lines", "atone,"),
        ("b.json", "indented", "atone BBBBB1 "),
    ]:
        found.save(tmp_path / name, format=form)
        assert any(line.startswith(start) for line in (tmp_path / name).read_text(encoding="utf-8").splitlines())
        assert check(small, tmp_path / name).tree == found.tree

    stored = json.loads((tmp_path / "a.json").read_bytes())
    game = {"format": "sussed-tree", "version": 1, "lang": None, "length": 5, "mode": "normal", "turns": 6, "rows": []}
    assert game.items() <= stored.items()
    assert len(bytes.fromhex(stored["lists"])) == 32
    assert (stored["tree"]["guess"], stored["tree"]["wins"]) == ("atone", True)
    assert stored["tree"]["branches"].keys() == found.tree.branches.keys()


def test_check_and_proofs(small, tmp_path):
    path = tmp_path / "proof"
    tree = solve(small, opener="aback", proof=path).tree
    verdict = check(small, path, progress=lambda state: None)
    assert isinstance(verdict, Verdict)
    assert (verdict.valid, verdict.total, verdict.worst, verdict.fault) == (True, 159, 4, None)
    assert (verdict.optimal, verdict.opener, verdict.tree) == (True, "aback", tree)

    head, *claims = path.read_text(encoding="utf-8").splitlines()
    expected = {"format": "sussed-proof", "lower_bound": 159, "opener": "aback"}
    assert expected.items() <= json.loads(head).items()
    assert all(number.isdecimal() for claim in claims for number in claim.split())
    assert not check(small, written(path, json.dumps(json.loads(head) | {"opener": None}) + "\n")).valid

    assert (check(small, tree).valid, check(small, tree).optimal) == (True, False)
    late = check(Position(small.lexicon, turns=3), tree)
    assert not late.valid and late.fault


def test_evaluate(small):
    reports = []
    found = evaluate(Position(small.lexicon, turns=3), "clues", threads=1, progress=reports.append)
    assert isinstance(found, Evaluation) and reports[-1].done <= reports[-1].total
    assert (found.games, found.total, found.worst, found.lost, found.within_three) == (58, 152, 4, 3, 55)
    assert (found.mean, found.standard_error) == (pytest.approx(152 / 58), None)
    assert found.histogram == Counter(map(len, found.played.values())) == {1: 1, 2: 23, 3: 31, 4: 3}

    chosen = evaluate(small, opener="aback", targets=["aback", "yodle"]).played
    assert {target: (game[0], game[-1]) for target, game in chosen.items()} == {
        "aback": ("aback", "aback"),
        "yodle": ("aback", "yodle"),
    }
    one, same, other = (evaluate(small, "minimax", sample=9, seed=seed) for seed in (1, 1, 2))
    assert one.games == 9 and one.standard_error > 0
    assert one.played.keys() == same.played.keys() != other.played.keys()


@pytest.mark.parametrize(
    "call",
    [
        lambda position: Lexicon.load("klingon"),
        lambda position: Lexicon(["four", "fiver"]),
        lambda position: Position(position.lexicon, mode="easy"),
        lambda position: Boards(position.lexicon, 33),
        lambda position: position.after("atone", "bbbb"),
        lambda position: score("four", "fiver"),
        lambda position: suggest(position, "nonsense"),
        lambda position: solve(position, objective="nonsense"),
        lambda position: solve(position, scheduler="nonsense://127.0.0.1:1"),
    ],
)
def test_bad_input(small, call):
    with pytest.raises(InputError):
        call(small)
