"""Named games and several boards in the window, opened as the command opens them, on SDL's dummy screen."""

import contextlib
import time

import pygame
import pytest

from sussed import Boards, InputError, games
from sussed._game.position import rule_of
from sussed._ui.cli.options import GameOptions
from sussed._ui.cli.playing import commands
from sussed._ui.window import scene
from sussed._ui.window.app import Window
from sussed._ui.window.layout import board_places
from sussed._ui.window.match import Match

pytestmark = pytest.mark.slow

ENTER, BACKSPACE = pygame.K_RETURN, pygame.K_BACKSPACE
EIGHT_WORDS = "vivid,crane,mummy,fjord,glyph,waltz,quick,boxer"


@pytest.fixture
def opened(monkeypatch):
    """Runs `sussed window` up to its loop. Rows turn over at once."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(Match, "since_last_row", 100)
    windows = []
    monkeypatch.setattr(Window, "run", lambda window: windows.append(window))
    with contextlib.ExitStack() as stack:

        def open_window(game=None, answer=None, seed=None, **options):
            commands.window(GameOptions(game=game, **options).under_its_game(), answer, "best", seed)
            window = stack.enter_context(contextlib.closing(windows.pop()))
            window.frame()
            return window

        yield open_window


@pytest.fixture
def game_file(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return str(tmp_path / "mine.toml")

    return write


def send(window, *inputs):
    """Each is text, or a key's code."""
    for each in inputs:
        is_text = isinstance(each, str)
        pygame.event.post(
            pygame.Event(pygame.TEXTINPUT, text=each) if is_text else pygame.Event(pygame.KEYDOWN, key=each)
        )
        window.frame()


def play(window, *words):
    for word in words:
        send(window, word, ENTER)


def click(window, *labels):
    for label in labels:
        [box] = [box for box, button in window.scene.targets if button.label.partition(":")[0] == label]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=box.center))
        window.frame()


def run_until(window, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline and not window.match.warning
        window.frame()
        time.sleep(0.02)


def bot_plays(window):
    click(window, "Bot plays")
    run_until(window, lambda: window.match.referee.boards.is_over)
    return window.match.referee.boards


def status(window):
    return window.match.warning or window.match.status(window.match.referee.boards)


def menu(window):
    return [button.label for button in window.settings.menu]


def rules(window):
    start = window.match.start
    return len(window.match.referee.secrets), start.turns, start.mode, rule_of(start)


def letters_drawn(window, monkeypatch):
    faces = []
    with monkeypatch.context() as patch:
        patch.setattr(scene, "_draw_tile", lambda _scene, _box, face, *_, **__: faces.append(face))
        window._draw()
    return "".join(faces)


@pytest.mark.parametrize("name", [game.name for game in games()])
def test_the_bot_wins_each_named_game(opened, name):
    window = opened(name, seed=1)
    assert bot_plays(window).won
    assert status(window).startswith("Sussed")


def test_each_named_game_can_be_chosen_and_won(opened):
    window = opened()
    for game in games():
        click(window, "Game", game.title)
        start = window.match.start
        assert rules(window)[:2] == (game.boards, game.turns)
        assert (start.lexicon.source.code, bool(start.date)) == (game.lang, game.daily)
        assert start.lexicon.length in game.lengths
        if not game.adversary:
            play(window, *window.match.referee.secrets)
            assert window.match.referee.boards.won


def test_a_solved_board_takes_no_more_rows(opened, monkeypatch):
    window = opened(boards=2, answer="vivid,crane")
    play(window, "vivid", "brine")
    send(window, "cr")
    assert letters_drawn(window, monkeypatch) == "VIVID" + "VIVIDBRINECR"
    assert status(window).startswith("Guess 3 of 7. Words left on the open boards: ")
    play(window, "ane")
    assert status(window) == "Sussed every board in 3 guesses."


def test_a_loss_names_the_words_that_were_missed(opened):
    window = opened(boards=3, turns=1, answer="vivid,crane,mummy")
    play(window, "crane")
    assert status(window) == "Out of turns. You missed vivid and mummy."


def test_on_several_boards_a_key_is_only_marked_as_tried(opened):
    window = opened("dordle", "vivid,crane")
    play(window, "video")
    fills = {button.label: window.scene.screen.get_at(box.midleft) for box, button in window.scene.targets}
    assert fills["V"] == fills["D"] == fills["O"] != fills["Z"]


def test_a_hint_on_several_boards_is_played_by_enter(opened):
    window = opened("quordle")
    send(window, pygame.K_F1)
    run_until(window, lambda: window.match.hint)
    hint = window.match.hint
    send(window, ENTER)
    assert window.match.referee.boards.guesses == (hint,)


@pytest.mark.parametrize("size", [(460, 560), (620, 720)])
def test_up_to_eight_boards_show_every_row(opened, english, size):
    window = opened("octordle")
    window.window.size = size
    window.frame()
    for count in range(2, 9):
        boards = Boards(english.lexicon, count)
        while not boards.is_over:
            boards = boards.after("fuzzy", ["bbbbb"] * count)
        places = [place for board in board_places(window.scene.field, boards) for place in board]
        assert len(places) == count * len(boards.guesses)
        assert all(window.scene.field.contains(place) and len(place.collidelistall(places)) == 1 for place in places)


def test_a_long_game_on_several_boards_scrolls(opened, monkeypatch):
    window = opened("octordle", EIGHT_WORDS, turns=0)
    play(window, "vivid", *["fuzzy"] * 30, "abbey")
    drawn = letters_drawn(window, monkeypatch)
    assert (drawn.count("VIVID"), drawn.count("ABBEY")) == (1, 7)
    assert status(window).startswith("Guess 33. ")


def test_too_many_boards_are_refused(opened):
    with pytest.raises(InputError, match="room for 8 boards of 5 tiles at most"):
        opened(boards=9)


def test_hard_mode_and_several_boards_do_not_go_together(opened):
    window = opened(hard=True)
    click(window, "Game", "Quordle")
    assert (rules(window), "take one board" in status(window)) == ((4, 9, "normal", None), True)
    play(window, "crane")
    send(window, pygame.K_F7)
    assert (rules(window), "take one board" in status(window)) == ((4, 9, "normal", None), True)
    assert window.match.referee.boards.guesses == ("crane",)


def test_the_first_letter_is_shown_and_need_not_be_typed(opened, monkeypatch):
    window = opened("sutom", "maison")
    assert letters_drawn(window, monkeypatch) == "M"
    assert status(window).startswith("The word starts with M.")
    play(window, "manger", "outon")
    assert window.match.referee.boards.guesses == ("manger", "mouton")
    play(window, "bateau")
    assert (window.match.draft.text, len(window.match.referee.boards.guesses)) == ("mbatea", 2)
    send(window, *[BACKSPACE] * 7)
    assert letters_drawn(window, monkeypatch) == "MANGERMOUTONM"


def test_a_new_game_has_its_own_first_letter_and_the_bot_knows_it(opened):
    window = opened("sutom", "maison", length=6)
    window.match.start_bot()
    while window.match.start.first_letter == "m":
        send(window, pygame.K_F4)
    secret = window.match.referee.secret
    assert len(secret) == 6
    assert {guess[0] for guess in bot_plays(window).guesses} == {secret[0]}


def test_the_length_varies_until_one_is_chosen(opened, game_file):
    def lengths_of_new_games():
        lengths = set()
        for _ in range(20):
            send(window, pygame.K_F4)
            lengths.add(window.match.start.lexicon.length)
        return lengths

    window = opened(game_file('lang = "equations"\nlengths = [6, 5]'))
    assert lengths_of_new_games() == {5, 6}
    click(window, "Length")
    assert menu(window) == ["Any length", "5 tiles", "6 tiles"]
    click(window, "5 tiles")
    assert lengths_of_new_games() == {5}


def test_the_bot_beats_the_adversary_in_four(opened):
    window = opened("absurdle")
    assert "no secret" in status(window)
    assert len(bot_plays(window).guesses) == 4


def test_the_adversary_sets_no_limit_and_allows_hard_mode(opened):
    window = opened("absurdle")
    play(window, *["fuzzy"] * 8)
    click(window, "Hard")
    assert (rules(window), len(window.match.referee.boards.guesses)) == ((1, 0, "hard", "adversary"), 8)


@pytest.mark.parametrize(
    ("name", "first", "answer"), [("nerdle", "9*8-7=65", "12/4+5=8"), ("primel", "24683", "10597")]
)
def test_digits_and_signs_are_typed_and_clicked(opened, name, first, answer):
    window = opened(name, answer)
    send(window, *first, pygame.K_KP_ENTER)
    click(window, *answer, "Enter")
    assert window.match.referee.boards.guesses == (first, answer)


@pytest.mark.parametrize(("name", "language"), [("quordle", "English"), ("absurdle", "Русский"), ("sutom", "Français")])
def test_a_plain_language_leaves_the_named_game_behind(opened, name, language):
    window = opened(name)
    click(window, "Language", language)
    assert (rules(window), window.match.start.game.name) == ((1, 6, "normal", None), "")


def test_boards_that_were_asked_for_stay_with_another_language(opened):
    window = opened(boards=3)
    click(window, "Language", "Русский")
    assert rules(window) == (3, 8, "normal", None)


def test_a_named_game_that_is_left_goes_on_when_one_comes_back(opened):
    window = opened("dordle", "vivid,crane")
    play(window, "vivid")
    send(window, pygame.K_F9, "pri", ENTER)
    assert window.match.start.game.name == "primel"
    send(window, pygame.K_F9, "dor", ENTER)
    assert window.match.referee.boards.guesses == ("vivid",)


def test_a_real_game_with_other_options_is_the_players_own(opened):
    window = opened("dordle", lang="ru", turns=9)
    click(window, "Game", "Dordle")
    assert (window.match.start.lexicon.source.code, window.match.start.turns) == ("en", 7)
    click(window, "Game", "Your own game")
    assert (window.match.start.lexicon.source.code, window.match.start.turns) == ("ru", 9)


def test_a_users_game_has_its_own_lists_keys_and_mode(opened, game_file, tmp_path):
    (tmp_path / "words.txt").write_text("cab\nbad\ndab\nabba\ndada\n", encoding="utf-8")
    text = 'words = "words.txt"\nlengths = [3, 4]\nmode = "hard"\nkeyboard = ["d c", "b a"]'
    window = opened(game_file(text), "bad")
    assert [button.label for _, button in window.scene.targets if len(button.label) == 1] == list("DCBA")
    click(window, "Length", "4 tiles")
    assert set(window.match.start.lexicon.answers) == {"abba", "dada"}
    click(window, "Language", "English")
    assert window.match.start.mode == "normal"
    click(window, "Game", "Your own game")
    assert (window.match.start.game.name, window.match.start.mode) == ("mine", "hard")


def test_a_length_that_the_lists_lack_is_named_and_the_game_goes_on(opened, game_file):
    window = opened(game_file('lang = "primes"\nlengths = [5, 12]'), "10597")
    click(window, "Length", "12 tiles")
    assert ("no list of 12-tile words" in status(window), window.match.referee.secret) == (True, "10597")
