"""What advice says to a player goes through the catalogue."""

import itertools

import pytest
from made_up_locale import MadeUp, unmarked_words

from sussed import Boards, InputError, Lexicon, Position, rate, strategies, suggest
from sussed._advice.protocol import Scope
from sussed._advice.strategies import measure_of
from sussed._game.named_games import NamedGame
from sussed._game.referee import Referee

WORDS = Lexicon(["bat", "cat"])


@pytest.fixture(autouse=True)
def made_up_locale(speak):
    speak(MadeUp())


def test_every_scope_is_translated():
    either, modes = (False, True), ("normal", "hard", "strict")
    for facts in itertools.product(("all", "decent", "familiar"), (1, 9), either, either, modes, (None, 1, 4)):
        assert unmarked_words(Scope(*facts).summary) == set()


def test_measures_and_the_note_on_a_date_are_translated():
    lists = Lexicon.load("en"), Lexicon(["cigar"]), Lexicon(["libro"])
    notes = [note for lexicon in lists for note in Position(lexicon, date="2099-01-01").used.notes()]
    assert len(notes) == 3
    assert unmarked_words(" ".join([*notes, measure_of(print), *map(measure_of, strategies())])) == set()


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Referee(Position(WORDS), "dog"),
        lambda: Referee(Position(WORDS, adversary=True), "cat"),
        lambda: suggest(Position(WORDS, game=NamedGame(title="С", first_letter=True))),
        lambda: Referee(Position(WORDS).after("cat", "bbb")),
        lambda: Referee(Boards(WORDS, 2), "cat"),
        lambda: rate(Position(WORDS).after("cat", "bbb"), "bat"),
        lambda: suggest(Position(WORDS), "dog"),
    ],
)
def test_errors_are_translated(mistake):
    with pytest.raises(InputError) as raised:
        mistake()
    assert unmarked_words(str(raised.value)) <= {"dog", "pattern", "first", "letter", "first_letter"} | unmarked_words(
        " ".join(strategies())
    )
