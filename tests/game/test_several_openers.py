import base64

import pytest

from sussed import Boards, InputError, Lexicon, Position, evaluate, table
from sussed._game.fixed_openers import require_openers
from sussed._service.dispatch import answer
from sussed._service.lists import ListStore
from sussed._service.service import Service

LEXICON = Lexicon(["bat", "cat", "hat", "hot"], ["bch", "zzz", "tab"])


@pytest.mark.parametrize(
    ("text", "openers"),
    [("bat", ("bat",)), ("BCH,zzz", ("bch", "zzz")), (" bch , tab،hot ", ("bch", "tab", "hot"))],
)
def test_openers_are_split_at_commas(text, openers):
    assert require_openers(Position(LEXICON), text) == openers


def test_a_word_with_a_comma_is_one_opener(sussed, tmp_path):
    assert require_openers(Position(Lexicon(["1,25", "2,50"])), "1,25") == ("1,25",)
    (tmp_path / "sums.json").write_text('["1,25", "2,50"]', encoding="utf-8")
    assert sussed("table", "1,25", "--words", "sums.json", "--json").json["opener"] == "1,25"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bch,", "lacks a word"),
        ("bch,,bat", "lacks a word"),
        ("bch,bat,BCH", "'bch' is given twice"),
        ("bch,bit", "'bit' is not in the word list"),
        ("bch,bats", "'bats' has 4 tiles"),
        (["bch", "bat"], "text"),
    ],
)
def test_bad_openers_are_refused(text, cause):
    with pytest.raises(InputError, match=f"opener: .*{cause}") as raised:
        require_openers(Position(LEXICON), text)
    assert raised.value.facts["option"] == "opener"


def test_a_later_opener_must_be_legal_after_every_colouring():
    hard, strict = Position(LEXICON, mode="hard"), Position(LEXICON, mode="strict")
    assert require_openers(hard, "zzz,hot") == ("zzz", "hot")
    with pytest.raises(InputError, match="'cat' is illegal in hard mode: after hot:gbg, tile 1 must be 'h'"):
        require_openers(hard, "zzz,hot,cat")
    assert require_openers(hard.after("hot", "bbg"), "bat,cat") == ("bat", "cat")  # a win binds nothing
    with pytest.raises(InputError, match="illegal in strict mode: after bat:bbg"):
        require_openers(strict, "bat,cat")


def test_the_first_opener_gives_the_length():
    assert Service(ListStore()).position(["tale, corn"]).lexicon.length == 4


def test_a_table_takes_one_opener():
    with pytest.raises(InputError, match="this takes one word"):
        table(Position(LEXICON), "bch,bat")


def test_evaluate_plays_the_openers_unless_one_wins():
    played = evaluate(Position(LEXICON), opener="bat, hot", threads=1).played
    assert played == {
        "bat": ("bat",),
        "hot": ("bat", "hot"),
        "cat": ("bat", "hot", "cat"),
        "hat": ("bat", "hot", "hat"),
    }


def test_openers_follow_the_rows_played_and_serve_several_boards():
    later = evaluate(Position(LEXICON).after("hot", "bbg"), opener="zzz,bch", threads=1)
    assert later.played == {"bat": ("zzz", "bch", "bat"), "cat": ("zzz", "bch", "cat")}
    boards = evaluate(Boards(LEXICON, 2), opener="bat,zzz", sample=5, threads=1)
    assert {guesses[:2] for guesses in boards.played.values()} == {("bat", "zzz")}


@pytest.mark.parametrize("question", ["evaluate", "tree"])
def test_the_service_takes_several_openers(question):
    store = ListStore()
    own_list = store.add(base64.b64encode(b"bat cat hat").decode()).own_list
    assert answer(Service(store, 1), question, {"own_list": own_list, "opener": "bat,cat"})["total"] == 6
