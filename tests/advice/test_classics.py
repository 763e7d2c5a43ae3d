import pytest

from sussed import Lexicon, Position, suggest
from sussed._advice.strategies import BUILTINS

DUTCH = {"answers": "nl-answers.txt", "guesses": "nl-guesses.txt"}
RUSSIAN = {"words": "ru-words.txt"}


def assert_opens(position, strategy, published):
    expected = list(zip(published.split()[::2], map(float, published.split()[1::2]), strict=True))
    assert [(each.word, round(each.score, 4)) for each in suggest(position, strategy, top=len(expected))] == expected


@pytest.mark.parametrize(
    ("strategy", "published"),
    [
        ("frequency", "areae .4599 eerie .4552 resee .4550 arere .4530 raree .4530"),
        (
            "distinct",
            "oater .3969 orate .3969 roate .3969 realo .3960 alert .3939 alter .3939 artel .3939 later .3939 "
            "ratel .3939 taler .3939",
        ),
        (
            "positional",
            "saine .6661 soare .6600 saice .6531 slane .6393 slate .6207 soily .6207 soave .6143 samey .6104 "
            "sauce .6095 slice .6086",
        ),
        ("within-three", "trace 1388 slate 1387 reast 1385 slane 1381 crate 1377"),
    ],
)
def test_english_openers(original, strategy, published):
    assert_opens(original, strategy, published)


@pytest.mark.parametrize(
    ("lang", "files", "length", "published"),
    [
        (None, DUTCH, 5, "baret .8197 baren .8139 karet .8127 sagen .8092 salet .8081 karen .8069 baten .8023"),
        (None, DUTCH, 6, "sarden .9554 marien .9540 porien .9510 gorten .9448 parten .9448 barden .9413 porten .9387"),
        (None, RUSSIAN, 4, "сера .4738 пора .4724 кора .4688"),
        (None, RUSSIAN, 5, "порка .6347 полка .6174 сотка .6083"),
        (None, RUSSIAN, 6, "парить .8904 палить .8607 сорить .8557"),
        ("fa", {"words": "fa-words.txt"}, 5, "مرادی .6980 مراتی .6951 موادی .6935"),
    ],
)
def test_positional_openers_in_other_languages(reference, lang, files, length, published):
    lexicon = Lexicon.load(lang, length=length, **{role: reference / name for role, name in files.items()})
    assert_opens(Position(lexicon), "positional", published)


@pytest.mark.parametrize("opener", ["trace", "slate"])
def test_second_guess_tables(sussed, reference, opener):
    _, *published = (reference / f"second-guess-{opener}.tsv").read_text(encoding="utf-8").splitlines()
    _, *ours = sussed(
        "table", opener, "--lang", "en-original", "--strategy", "within-three", "--tsv"
    ).stdout.splitlines()
    assert ours == [line.translate(str.maketrans("012", "byg")) for line in published]


@pytest.mark.parametrize("strategy", BUILTINS)
def test_each_strategy_takes_a_row_with_a_tile_that_no_word_has(strategy):
    position = Position(Lexicon(["כלב", "לחם", "מלח", "חלב"], lang="he"), mode="hard").after("אאא", "bbb")
    assert suggest(position, strategy)[0].word in position.legal
