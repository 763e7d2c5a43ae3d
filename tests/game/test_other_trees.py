"""Trees as other solvers write them."""

import json

import pytest

from sussed import InputError, Lexicon, Position, check, solve

START = Position(Lexicon(["bat", "cat", "hat", "dog"], ["bch"]))
TREE = "bat bat,dog bat,cat bat,cat,hat"  # the games that each form below holds


@pytest.fixture
def checked(tmp_path):
    def run(content, position=START):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / "tree").write_text(text, encoding="utf-8")
        return check(position, tmp_path / "tree")

    return run


@pytest.mark.parametrize(
    "content",
    [
        {"g": "bat", "m": {"222": "bat", "000": "dog", "022": {"g": "cat", "m": {"222": "cat", "022": "hat"}}}},
        {"mot": "BAT", "n": 4, "suite": {"BBB": {"mot": "DOG"}, "BGG": {"mot": "CAT", "suite": {"BGG": "HAT"}}}},
        {"bat": {"⬛⬛⬛": {"dog": {}}, "⬛🟩🟩": {"cat": {"🟩🟩🟩": True, "⬛🟩🟩": {"hat": None}}}}},
        ["bat", {"...": ["dog"], ".gg": ["cat", {".gg": "hat", "yyy": None}]}],
        {"play": "bat", "bbb": "dog", "bgg": {"play": "cat", "bgg": "hat"}},
        {"by": "someone", "root": {"kind": "node", "w": "bat", "to": {"000": "dog", "022": ["cat", {"022": "hat"}]}}},
        {"w": "bat", "k": [{"c": "000", "w": "dog"}, {"c": "022", "w": "cat", "k": [{"c": "022", "w": "hat"}]}]},
        {"w": "bat", "k": [{"c": "000", "n": {"w": "dog"}}, {"c": "022", "n": {"w": "cat", "k": {"022": "hat"}}}]},
        "bat\nbat ⬜⬜⬜  1  dog\nbat ⬜🟩🟩  2  cat\nbat ⬜🟩🟩  2  cat ⬜🟩🟩 1 hat",
        "bat,222\nbat,000,dog,222\nbat,022,cat,222\nbat,022,cat,022,hat,222",
        "# four games\n1. bat\n2. bat (1) -> dog\n3. bat (2) -> cat\n4. bat (2) -> cat (1) -> hat",
        "bat:ggg\nbat:bbb dog\nbat:bgg cat\nbat:bgg cat:bgg hat",
        "bat\nbat dog\nbat cat\nbat cat hat",
        "first,second,third\nbat\nbat,dog\nbat,cat\nbat,cat,hat",
        "Guess 1,Second guess\nbat\nbat,dog\nbat,cat\nbat,cat,hat",
        "sep=;\nbat;;\nbat;dog;\nbat;cat;\nbat;cat;hat",
    ],
)
def test_a_tree_is_read_by_its_shape(checked, content):
    verdict = checked(content)
    assert verdict.valid, verdict.fault
    assert {",".join(game) for game in verdict.tree.games()} == set(TREE.split())


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ({"g": "bch", "m": {"200": "bat", "010": "cat", "002": "hat"}}, "'bch' against 'hat' gives bby, not '002'"),
        ({"g": "bch", "m": {"200": "bat", "010": "cat", "001": "hat"}}, "no game ends in 'dog'"),
        ({"g": "bch", "m": {"222": "bch", "200": "bat"}}, "'bch' is not an answer"),
        ({"g": "bat", "m": {"222": "cat"}}, "'bat' against 'cat' gives bgg, not '222'"),
        ("bat\nbat ⬜🟨⬜ 1 dog", "line 2: 'bat' against 'dog' gives bbb"),
        ("bat\nbat 122 cat", "line 2: 'bat' against 'cat' gives bgg, not '122'"),
        ("bat\nbat 032 cat", "not '032'"),
        ("bat\nbat bbbb dog", "not 'bbbb'"),
    ],
)
def test_what_a_file_states_is_checked(checked, content, fault):
    assert fault in checked(content).fault


@pytest.mark.parametrize("words", [["120", "121", "345"], ["abc", "bgy", "123", "..."], ["[12]", "[21]", "a:bg"]])
def test_words_that_look_like_colours_or_counts_stay_words(tmp_path, words):
    position = Position(Lexicon(words))
    for opener in words:
        solution = solve(position, opener=opener, threads=1)
        solution.save(tmp_path / "tree.csv")
        assert check(position, tmp_path / "tree.csv").tree == solution.tree


def test_a_game_of_numbers_may_have_squares(checked):
    assert checked("120\n120 🟩🟩⬜ 1 121", Position(Lexicon(["120", "121"]))).total == 3


@pytest.mark.parametrize(
    "content",
    [
        "cat GGG1\n    BGG1 hat GGG2",
        "cat GGG3\n    BGG3 hat GGG4",
        "dog BBB1 bat BGG2 cat GGG3\n                      BGG3 hat GGG4",
        "bat BGG2 cat GGG3\n             BGG3 hat GGG4",
        "dog,bat,cat\ndog,bat,cat,hat",
        {"dog": {"000": {"bat": {"022": {"cat": {"022": "hat"}}}}}},
    ],
)
def test_a_tree_from_mid_game(checked, content):
    verdict = checked(content, Position(START.lexicon, turns=4).after("dog", "bbb").after("bat", "bgg"))
    assert (verdict.fault, verdict.total, verdict.worst) == (None, 3, 2)


def test_a_tree_from_mid_game_must_fit_the_rows(checked):
    after_bat = START.after("bat", "bgg")
    assert "starts at guess 3, so give the 2 rows before it" in checked("cat GGG3\nBGG3 hat GGG4").fault
    assert "2 rows before it, not 1" in checked("cat GGG3\nBGG3 hat GGG4", after_bat).fault
    assert "gives bgg, not 'ygg'" in checked("bat YGG1 cat GGG2\nBGG2 hat GGG3", after_bat).fault
    assert "'dog' is not an answer after" in checked("bat,dog\nbat,cat\nbat,cat,hat", after_bat).fault


def test_our_own_tree_may_play_a_row_again(tmp_path):
    position = START.after("bat", "bgg")
    solution = solve(position, opener="bat", threads=1)
    solution.save(tmp_path / "tree.json")
    assert check(position, tmp_path / "tree.json").total == check(position, solution.tree).total == 5


@pytest.mark.parametrize(
    "content",
    [
        "Once upon a time",
        '<tree>\n<node guess="bat"/>\n</tree>',
        "guess: bat\nbranches:",
        "digraph tree { bat -> cat }",
        "⬜🟩🟩\n🟩🟩🟩",
        ["bat", "cat"],
        [1, 2],
        {"guess": "bat", "branches": {"first": "cat"}},
        {"guess": "bat", "branches": {"000": 7}},
        {"guess": "bat", "branches": {"000": "dog", "022": "cat", "0?2": "hat"}},
        {"one": "bat", "other": "cat", "branches": {"000": "dog"}},
        {"format": "sussed-checkpoint", "tree": {"bat": {"000": "dog"}}},
    ],
)
def test_any_other_file_is_told_the_forms(checked, content):
    with pytest.raises(InputError, match=r"not a tree: .*nested JSON.*one game a line.*indented"):
        checked(content)


@pytest.mark.parametrize("text", ["<tree><guess>bat</guess></tree>", "name,age\nAnn,31"])
def test_so_is_a_file_that_only_looks_like_games(checked, text):
    assert "one game a line" in checked(text).fault
    assert "one game a line" not in checked("bat\nbat,cot").fault


def _as_map(tree):
    return {"w": tree.guess, "m": {colours: _as_map(branch) for colours, branch in tree.branches.items()}}


def _as_own_keys(tree):
    return {"guess": tree.guess} | {colours: _as_own_keys(branch) for colours, branch in tree.branches.items()}


def _as_word_keys(tree):
    return {tree.guess: {colours: _as_word_keys(branch) for colours, branch in tree.branches.items()} or 1}


def _as_lists(tree):
    return {"w": tree.guess, "k": [{"c": colours} | _as_lists(branch) for colours, branch in tree.branches.items()]}


@pytest.mark.parametrize("shape", [_as_map, _as_own_keys, _as_word_keys, _as_lists])
def test_a_large_tree_in_each_shape(checked, middling, shape):
    tree = solve(middling, opener=middling.candidates[0], threads=1).tree
    assert checked(shape(tree), middling).tree == tree
    assert checked({"total": tree.total, "tree": shape(tree)}, middling).tree == tree


def test_a_picture_is_told_the_forms(tmp_path):
    (tmp_path / "tree.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    with pytest.raises(InputError, match="nested JSON"):
        check(START, tmp_path / "tree.png")


@pytest.mark.parametrize("text", ['{"guess": "bat", ', "{'guess': 'bat'}", '{guess: "bat"}', '["bat", {', "{\n"])
def test_broken_json_is_called_so(checked, text):
    with pytest.raises(InputError, match="damaged JSON"):
        checked(text)


def test_endless_nesting_is_refused(checked):
    with pytest.raises(InputError, match="nested too deeply"):
        checked('{"bat": {"022": ' * 300 + '"cat"' + "}}" * 300)


@pytest.mark.parametrize("mode", ["easy", 3, ["hard"]])
def test_a_bad_mode_is_named(tmp_path, checked, mode):
    solve(START, threads=1).save(tmp_path / "ours.json")
    with pytest.raises(InputError, match=r"tree: 'mode' is") as raised:
        checked(json.loads((tmp_path / "ours.json").read_text(encoding="utf-8")) | {"mode": mode})
    assert raised.value.facts["key"] == "mode"


@pytest.mark.parametrize("name", ["tree-guess-map.json", "tree-squares.txt"])
def test_published_forms(reference, name):
    fruit = Position(Lexicon.load(words=reference / "small" / "fruit.txt"))
    assert check(fruit, reference / "small" / name).total == 5


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('export default {"w": "bat", "k": {"000": "dog"}}', "source code.*follows 'export default'"),
        ('// mine\nconst tree = {\n  w: "bat", k: {"000": "dog"}};', "source code.*follows 'const tree ='"),
        ({"w": "bat", "k": [{"c": [0, 2, 2], "w": "cat"}]}, 'colours are lists.*such as "022"'),
        ('{"w": "bat", "k": {"000": "dog", }}', "comma stands before the closing bracket"),
    ],
)
def test_a_form_that_is_not_read_gets_its_true_cause(checked, content, cause):
    with pytest.raises(InputError, match=cause):
        checked(content)


def test_a_first_game_with_another_opener_is_no_heading(checked):
    assert "where line 1 plays 'cat'" in checked("cat\nbat\nbat,dog\nbat,cat\nbat,cat,hat").fault
