"""The real window, on SDL's dummy screen, with a real bot process."""

import multiprocessing
import time

import pygame
import pytest

from sussed._game.referee import Referee
from sussed._ui.window.app import Window


@pytest.fixture
def window(original, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    window = Window(Referee(original, "vivid"), "letter-entropy", None)
    window.frame()
    yield window
    window.close()
    assert multiprocessing.active_children() == []


def click(window, label):
    [box] = [
        box
        for box, button in window.scene.targets
        if button.label.startswith(label) and (len(label) > 1 or button.label == label)
    ]
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=box.center))
    window.frame()


def type_word(window, word):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=word))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    window.frame()


def run_until(window, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        window.frame()
        time.sleep(0.02)


def test_the_bot_wins_a_game(window):
    click(window, "Bot plays")
    run_until(window, lambda: window.referee.over)
    assert (window.referee.position.rows[0].guess, window.referee.position.rows[-1]) == ("soare", ("vivid", "ggggg"))


def test_a_killed_bot_is_reported_and_the_game_goes_on(window):
    type_word(window, "crane")
    click(window, "Bot step")
    window.bot.process.kill()
    run_until(window, lambda: window.warning)
    assert "bot has stopped" in window.warning
    click(window, "Hint")
    run_until(window, lambda: window.hint)
    type_word(window, "vivid")
    assert [row.guess for row in window.referee.position.rows] == ["crane", "vivid"]


def test_an_unknown_word_costs_no_turn(window):
    type_word(window, "zzzzz")
    assert (window.referee.position.rows, window.warning) == ((), "That is not in the word list.")


def test_changing_language_and_strategy(window):
    for label in ("Language", "Russian", "Strategy", "distinct", "Ж", "Bot step"):
        click(window, label)
    assert window.draft == ("ж",)
    run_until(window, lambda: window.referee.position.rows)
    assert window.referee.position.rows[0].guess in window.start.lexicon
    assert (window.start.lexicon.source.code, window.strategy) == ("ru", "distinct")


def test_a_missing_font_is_named(window):
    assert window.fonts.missing(list("aжș")) is None
    assert "Install the font Noto Sans Cuneiform" in window.fonts.missing(["\U00012000"])
