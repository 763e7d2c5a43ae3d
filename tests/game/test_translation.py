"""A game, its repairs, its review and its typing errors hold no English that a catalogue cannot translate.

The words are Russian, so any Latin word that shows is English. Each test also reaches every sentence of its module.
"""

import itertools
import random
import re
from dataclasses import replace
from typing import get_args

import pytest
from made_up_locale import MadeUp, unmarked_words

from sussed import Boards, InputError, Lexicon, Position, _sentences, difficulty, fixes, review, reviews as review_many
from sussed._analysis.review.lessons import Edge, Slip
from sussed._game.boards import parse_rows
from sussed._game.clues import SlipKind
from sussed._game.fixed_openers import require_opener, require_openers
from sussed._game.named_games import NamedGame
from sussed._game.share import read_share
from sussed._sentences import game, review as reviews, session, shares
from sussed._session.session import Session

LEXICON = Lexicon(["бочка", "дочка", "кочка", "мочка", "ночка", "почка", "точка", "океан"], ["бочок", "кокос", "дочки"])
START = Position(LEXICON)
HARD, STRICT = (Position(LEXICON, mode=mode) for mode in ("hard", "strict"))
OPTIONS = {"answer", "game", "opener", "pattern", "with", "without"}  # names for programs


class Listening(MadeUp):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return super().gettext(message)

    def ngettext(self, singular, plural, count):
        self.asked.add(singular)
        return super().ngettext(singular, plural, count)


@pytest.fixture
def assert_translated(speak):
    catalogue = Listening()
    speak(catalogue)

    def check(texts, module, names=()):
        for text in filter(None, texts):
            without_colours = re.sub(r"\b[gyb]+\b", "", text)
            assert "¤" in text and unmarked_words(without_colours) <= OPTIONS.union(names), text
        written = {each.text for each in vars(module).values() if isinstance(each, _sentences.Sentence)}
        assert written - catalogue.asked == set()

    return check


def refusal(call, *arguments, **options):
    with pytest.raises(InputError) as caught:
        call(*arguments, **options)
    return str(caught.value)


def test_the_rules_of_a_game(assert_translated):
    two = Boards(LEXICON, 2)
    every_colouring = [START.after("кокос", "".join(colours)) for colours in itertools.product("gyb", repeat=5)]
    texts = [position.why_not(word) for position in every_colouring for word in LEXICON.guesses]
    texts += [
        START.why_not("слово"),
        Position(LEXICON.without("бочка")).why_not("бочка"),
        Position(LEXICON, pattern="д....").why_not("бочка"),
        START.why_illegal("слово"),
        HARD.after("бочка", "bgggg").why_illegal("океан"),
        STRICT.after("бочка", "bgggg").why_illegal("бочка"),
        *review(START, ["слово", "бочка"]).notes,
        refusal(START.after("бочка", "ggggg").after, "дочка", "bbbbb"),
        refusal(difficulty, START.after("бочка", "yyyyy")),
        refusal(parse_rows, ["бочка"], LEXICON.letters),
        *(refusal(START.after, "бочка", colours) for colours in ("bbb", "bb?bb", "🟦🟡🟦🟦🟦", "🟩🟢⬛⬛⬛", ":я_я:")),
        refusal(Position(LEXICON, game=NamedGame(marks={"🟢": "?"})).after, "бочка", "🟩🟢⬛⬛⬛"),
        Position(LEXICON, first_letter="д").why_illegal("бочка"),
        refusal(Position, LEXICON, first_letter="до"),
        refusal(Boards, LEXICON, 2, first_letter="д"),
        refusal(Boards, LEXICON, 2, adversary=True),
        *(refusal(two.after, "бочка", colours) for colours in (["bbbbb"], ["bbbbb", ""])),
        refusal(two.after("бочка", ["ggggg", "bgggg"]).after, "дочка", ["bbbbb", "bbbbb"]),
        *(refusal(Boards, LEXICON, 2, mode=mode) for mode in ("hard", "strict")),
        refusal(Boards, LEXICON, 2, with_="а"),
        refusal(Position, LEXICON, pattern="д.."),
        refusal(Position, LEXICON, with_="абвгде"),
        refusal(require_opener, START, "бочка,океан"),
        *(refusal(require_openers, START, text) for text in ("бочка,", "бочка,бочка")),
    ]
    assert_translated(texts, game, names=["Wordle", "Sutom", "Kotobade"])


def test_share_text_that_cannot_be_read(assert_translated):
    pasted = ["🔥", "🟩🟩🟩", "🟩🟩🟩🟩\n🟩🟩🟩🟩", "⬛🟩🟩\n🟩🟩🟩🟩", "🟦🟡🟦\n🟡🟡🟡", "⬛🟫⬛\n🟩🟩🟩"]
    pasted += ["⬛🟨⬛ 🟩⬛⬛\n🟩🟩🟩 🟩🟨⬛", "🟩🟩🟩\n⬛⬛⬛\n🟩🟩🟩"]
    texts = [refusal(read_share, text, 3, 2) for text in pasted]
    texts.append(refusal(read_share, "⬛⬛⬛\n🟩🟩🟩", 3, 1))
    assert_translated(texts, shares, names=["large", "brown", "square"])  # Unicode's name for the unknown mark


def test_a_game_under_way(assert_translated):
    two, one_turn = Boards(LEXICON, 2), Position(LEXICON, turns=1)
    russian = Position(Lexicon.load("ru"))
    offensive = russian.lexicon.words.spelled[russian.problem.hidden[0]]
    games = [
        START,
        *(start.after("бочка", "bgggg") for start in (START, HARD, one_turn, Position(LEXICON, turns=2))),
        *(start.after("океан", "yybyb") for start in (START, HARD)),
        *(start.after("бочка", "bgggg").after("дочка", "ggggg") for start in (START, one_turn)),
        *(START.after("бочка", colours) for colours in ("bgggb", "bybyy", "ggggb")),
        START.after("кокос", "ggybb"),
        START.after("кокос", "bgybb").after("дочки", "ggggb"),
        START.after("ккккк", "gbbgb"),
        *(Position(LEXICON, pattern=pattern) for pattern in ("д....", "я....")),
        Position(Lexicon({"бочка": 100, "дочка": 1})).after("океан", "yybyb"),
        two.after("бочка", ["ggggg", "bybyy"]),
        two.after("бочка", ["ggggg", "ggggg"]),
        Boards(Lexicon({"бочка": 100, "дочка": 1}), 2).after("океан", ["yybyb", "yybyb"]),
        *(Position(LEXICON, **known).after("бочка", "bgggg") for known in ({"pattern": "б...."}, {"with_": "б"})),
        Position(LEXICON, pattern="я....").after("бочка", "bgggg"),
        Position(LEXICON, first_letter="б").after("бочка", "bgggg"),
        Position(russian.lexicon, pattern=offensive[:3] + ".."),
    ]
    texts = []
    for each in map(Session, games):
        advice = each.advice()
        texts += [advice.summary, advice.headline, advice.trap and advice.trap.warning, *advice.notes]
        texts += [*each.hints(), *each.why_not("бочка"), *(board.summary for board in advice.boards)]
    for colours in itertools.product("gyb", repeat=5):
        texts += [fix.reason for fix in fixes(START.after("кокос", "".join(colours)))]
    for mode in ("normal", "hard"):
        hasty = Session(Position(LEXICON, mode=mode, turns=2))
        texts.append(hasty.advice().warning_about(hasty.rate("бочка")))
    fresh = Session(START)
    texts += [refusal(fresh.undo), refusal(fresh.edit, 1, "бочка", None), refusal(fresh.refuse, "слово")]
    assert_translated(texts, session)


def test_a_review(assert_translated):
    played = ["бочка", "дочка"]
    found = [
        review(START, played),
        review(START, played, answer="мочка"),
        review(Position(LEXICON, turns=1), played),
        review(Position(LEXICON, turns=2), played, answer="мочка"),
        review(START, ["бочко", "бочка"]),
    ]
    found += [review(START, played[:1]), review(START, ["океан", "дочки", "бочок", "кокос", "бочка"])]
    found.append(review(Boards(LEXICON, 2), played, answer="бочка,дочка"))
    found += [replace(found[0], bot=found[0].rows[:count]) for count in (1, 2)]
    texts = [text for each in found for text in (each.summary, each.share, *each.notes)]
    texts += review(START, answer="бочка", share="🟨🟨🟨🟨🟨").notes
    texts += review(START, ["бочка"], share="*1/6\n🟩🟩🟩🟩🟩").notes

    rng, either = random.Random(0), (False, True)
    slips = [(Slip(kind, "К", 1, copies),) for kind in get_args(SlipKind) for copies in (0, 1)]
    edges = [Edge(*parts) for parts in itertools.product(((), "К"), ((), played), (0, 0.9))]
    flags = ["forced", "listed", "gave_up_sure_win", "is_last_turn", "is_risky", "tells_nothing", "always_wins"]
    flags += ["fits", "was_used"]
    figures = dict.fromkeys(flags, either) | {
        "best": played,
        "number": (1, 2, 3),
        "solved": ((), (1,)),
        "colours": ("bgggg", "bgggg,bgggg"),
        "skill": (10, 70, 80, 90),
        "lost": (0, 0.5),
        "luck": (10, 90),
        "before": (1, 8),
        "expected": (1, 20),
        "chance": (0, 0.1, 0.5),
        "buckets": ((8,), (1, 1)),
        "slips_made": [(), (), (), *slips],
        "edge": edges,
    }
    for _ in range(3000):
        rows = [replace(found[0].rows[0], **{key: rng.choice(each) for key, each in figures.items()}) for _ in "12"]
        texts += [rows[0].remark, replace(found[0], rows=tuple(rows)).headline]

    share = "⬛🟩🟩🟩🟩"
    texts += [
        refusal(review, START, []),
        refusal(review, START, share=share),
        refusal(review, Boards(LEXICON, 2), played, share=share),
        refusal(review(START, played, answer="мочка").save),
        *(refusal(review_many, START, lines) for lines in ([], ["бочка"] * 100_001)),
        refusal(review, START, ["бочка:yyyyy"]),
        refusal(review, START, ["бочка", "дочка:bgggg"]),
        refusal(review, START, ["бочка:bbbbb"], answer="дочка"),
        refusal(review, START, ["бочка:bbbbb"], share=share),
        refusal(review, START, ["бочка"], answer="океан", share=share),
    ]
    assert_translated(set(texts), reviews)
