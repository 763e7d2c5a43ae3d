"""The real window, on SDL's dummy screen, with a real bot process."""

import contextlib
import gc
import multiprocessing
import os
import time
import tomllib
from pathlib import Path
from unittest import mock

import pygame
import pytest

from sussed import InputError, Lexicon, Position
from sussed._game.referee import Referee
from sussed._ui.window import app, match, require_pygame_ce
from sussed._ui.window.app import Window

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def dummy_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@contextlib.contextmanager
def opened(start, secret):
    with contextlib.closing(Window(Referee(start, secret), "letter-entropy", None)) as window:
        window.match.start_bot()
        window.frame()
        yield window
    assert multiprocessing.active_children() == []


@pytest.fixture
def window(original):
    with opened(original, "vivid") as window:
        yield window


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


def draws(window, *events):
    """Whether a frame with these events draws anything."""
    scene = window.scene
    for event in events:
        pygame.event.post(event)
    window.frame()
    return window.scene is not scene


def pixels(window):
    return pygame.image.tobytes(window.window.get_surface(), "RGB")


def is_up_to_date(window):
    """Whether drawing again would change nothing."""
    before = pixels(window)
    window._draw()
    return pixels(window) == before


def test_the_bot_wins_a_game(window):
    click(window, "Bot plays")
    run_until(window, lambda: window.match.referee.boards.is_over)
    assert (window.match.referee.position.rows[0].guess, window.match.referee.position.rows[-1]) == (
        "soare",
        ("vivid", "ggggg"),
    )


def test_a_killed_bot_is_reported_and_the_game_goes_on(window):
    type_word(window, "crane")
    click(window, "Bot step")
    window.match.bot.process.kill()
    run_until(window, lambda: window.match.warning)
    assert "bot has stopped" in window.match.warning
    click(window, "Hint")
    run_until(window, lambda: window.match.hint)
    type_word(window, "vivid")
    assert [row.guess for row in window.match.referee.position.rows] == ["crane", "vivid"]


def test_an_unknown_word_costs_no_turn(window):
    type_word(window, "zzzzz")
    assert (window.match.referee.position.rows, window.match.warning) == ((), "'zzzzz' is not in the word list")


def test_changing_language_and_strategy(window):
    for label in ("Language", "Русский", "Strategy", "distinct", "Ж", "Bot step"):
        click(window, label)
    assert window.match.draft.tiles == ("ж",)
    run_until(window, lambda: window.match.referee.position.rows)
    assert window.match.referee.position.rows[0].guess in window.match.start.lexicon
    assert (window.match.start.lexicon.source.code, window.match.strategy) == ("ru", "distinct")


def test_typing_an_invisible_character_does_nothing():
    with opened(Position(Lexicon(["abc", "abd"])), "abc") as window:
        for text in ("\u200c", "\u200d", "\ufe0f", "\u200b", "\0"):
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
            window.frame()
            assert window.match.draft.tiles == ()


def test_words_with_invisible_and_unknown_tiles_can_be_played():
    words = ["\u200cab", "a\u200dbc", "\u0301ab", "\U00012000\U0010fffda", "abc"]
    with opened(Position(Lexicon(words)), "abc") as window:
        for word in words:
            type_word(window, word)
        assert [row.guess for row in window.match.referee.position.rows] == words


def test_any_text_can_be_drawn(window):
    for text in ("\u200c", "\ufeff", "\U000e0001", "\u0301", "\0", "a\0b", "\n", "\udc80", "\U0010ffff"):
        window.scene.message(text, warning=False)
        window.scene.text(text, pygame.Rect(0, 0, 2, 2), 1, "white")  # too narrow for anything


def test_collecting_closed_windows_spares_the_open_one(original):
    """It takes a new window at an old one's address, which is likely after many. The next test needs no luck."""
    closed = []
    for _ in range(20):
        closed.append(Window(Referee(original), "best", None))
        closed[-1].close()
    with contextlib.closing(Window(Referee(original), "best", None)) as window:
        closed.clear()
        gc.collect()
        window.window.get_surface()


@pytest.mark.parametrize("failure", [None, OSError("no more processes")])
def test_the_window_is_destroyed_before_sdl_quits(original, monkeypatch, failure):
    sdl_was_running = []

    class Watched(pygame.Window):
        def destroy(self):
            sdl_was_running.append(pygame.display.get_init())
            super().destroy()

    monkeypatch.setattr(pygame, "Window", Watched)
    monkeypatch.setattr(match, "Bot", mock.Mock(side_effect=failure))
    window = Window(Referee(original), "best", None)
    window.open = False
    with contextlib.suppress(OSError):
        window.run()
    assert sdl_was_running == [True]


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("class version: ver, vernum = '2.6.1', (2, 6, 1)", "but pygame 2.6.1 is installed"),
        ("IS_CE = 1\nclass version: ver, vernum = '2.5.1', (2, 5, 1)", "pygame-ce 2.5.1 is installed"),
        ("", "is broken"),
        ("import pygame.base", "is broken"),
    ],
)
def test_another_pygame_is_refused_with_the_remedy(sussed, tmp_path, source, problem):
    (tmp_path / "pygame.py").write_text(source, encoding="utf-8")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    message = " ".join(sussed("window", status=2, PYTHONPATH=path).stderr.split())
    assert problem in message
    assert '`pip uninstall pygame pygame-ce`, then `pip install "pygame-ce>=' in message


def test_the_oldest_pygame_ce_accepted_is_the_declared_floor(monkeypatch):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [requirement] = [each for each in project["optional-dependencies"]["window"] if each.startswith("pygame")]
    major, minor, patch = map(int, requirement.removeprefix("pygame-ce>=").split("."))
    monkeypatch.setattr(pygame.version, "vernum", (major, minor, patch))
    require_pygame_ce()
    monkeypatch.setattr(pygame.version, "vernum", (major, minor, patch - 1))
    with pytest.raises(InputError) as refusal:
        require_pygame_ce()
    assert refusal.value.code == "setup"


def test_an_idle_window_draws_nothing_and_allows_the_screensaver(window):
    assert not draws(window)
    assert not draws(window, pygame.Event(pygame.KEYUP, key=pygame.K_a), pygame.Event(pygame.MOUSEMOTION, pos=(1, 1)))
    assert pygame.display.get_allow_screensaver()


def test_typing_exposing_and_resizing_draw_once(window):
    for event in (
        pygame.Event(pygame.TEXTINPUT, text="a"),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE),
        pygame.Event(pygame.WINDOWEXPOSED),
    ):
        assert draws(window, event)
        assert not draws(window)
    window.window.size = (700, 800)
    assert draws(window)
    assert window.scene.controls.centerx == 350
    assert not draws(window)


def test_a_button_is_lit_while_the_pointer_is_on_it(window):
    unlit, (box, _) = pixels(window), window.scene.targets[0]
    assert draws(window, pygame.Event(pygame.MOUSEMOTION, pos=box.center))
    assert pixels(window) != unlit
    assert not draws(window, pygame.Event(pygame.MOUSEMOTION, pos=box.topleft))
    assert draws(window, pygame.Event(pygame.WINDOWLEAVE))
    assert pixels(window) == unlit


def test_a_flip_is_drawn_to_its_end_and_no_further(window, monkeypatch):
    clock = mock.Mock(**{"monotonic.return_value": 100})
    monkeypatch.setattr(match, "time", clock)
    type_word(window, "crane")
    assert draws(window)
    clock.monotonic.return_value = 200
    assert draws(window)
    assert not draws(window)


def test_the_window_rests_while_the_bot_thinks(window, monkeypatch):
    monkeypatch.setattr(window.match.bot, "reply", lambda: None)
    click(window, "Bot plays")
    assert window.match.asked
    assert not draws(window)


def test_a_resting_window_shows_a_hint_and_the_death_of_the_bot(window):
    click(window, "Hint")
    run_until(window, lambda: window.match.hint)
    assert is_up_to_date(window)
    window.match.bot.process.kill()
    run_until(window, lambda: window.match.warning)
    assert is_up_to_date(window)


def test_the_loop_sleeps_and_ctrl_c_closes_the_window(window, monkeypatch):
    clock = mock.Mock(**{"monotonic.return_value": 100, "sleep.side_effect": KeyboardInterrupt})
    monkeypatch.setattr(app, "time", clock)
    with pytest.raises(KeyboardInterrupt):
        window.run()
    assert clock.sleep.call_args.args[0] > 0
    assert not pygame.display.get_init()


def test_a_window_forced_below_its_least_size_still_draws(window):
    window.window.minimum_size = (1, 1)
    window.window.size = (200, 200)
    assert draws(window)
