"""The window's scripts, input methods and settings, on SDL's dummy screen and with no bot."""

import contextlib
from unittest import mock

import pygame
import pytest
from made_up_locale import MadeUp, unmarked_words

from sussed import Lexicon, Position, set_locale
from sussed._game.referee import Referee
from sussed._ui.window import lettering, match
from sussed._ui.window.app import Window
from sussed._ui.window.choices import label_of
from sussed._ui.window.layout import row_places
from sussed._words.languages import bundled_languages

pytestmark = pytest.mark.slow

WORDS = {"ja": ["さくらん", "ひまわり"], "ko-kordle": ["대학", "한글"], "th": ["น้ำแข็ง", "ทำงาน"]}
ENTER, BACKSPACE = (pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_RETURN, pygame.K_BACKSPACE))


@pytest.fixture
def opened(monkeypatch):
    """Opens a window on a position, or on a few words of a language."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with contextlib.ExitStack() as stack:

        def open_window(start, secret=None):
            if isinstance(start, str):
                start, secret = Position(Lexicon(WORDS[start], lang=start)), WORDS[start][-1]
            window = stack.enter_context(contextlib.closing(Window(Referee(start, secret), "best", None)))
            window.frame()
            return window

        yield open_window


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composed(text):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0)


def send(window, *events):
    for event in events:
        pygame.event.post(event)
    window.frame()


def click(window, *labels):
    for label in labels:
        [box] = [box for box, button in window.scene.targets if button.label.partition(":")[0] == label]
        send(window, pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=box.center))


def rows(window):
    return len(window.match.referee.position.rows)


def picture(text):
    """The inked part of the text, as a mask. A test that needs a font which is not installed is skipped."""
    if warning := lettering.missing_font(text):
        pytest.skip(warning)
    image = lettering.render(text, 60, "white")
    return pygame.mask.from_surface(image.subsurface(image.get_bounding_rect()))


def test_kana_are_shown_while_composed_and_the_first_enter_only_commits_them(opened):
    window = opened("ja")
    send(window, composed("さくr"))
    assert (window.match.draft.text, window.match.draft.preview) == ("", "さく")
    send(window, composed("さくらん"))
    send(window, typed("さくらん"), composed(""), ENTER)
    assert (window.match.draft.text, rows(window)) == ("さくらん", 0)
    send(window, ENTER)
    assert rows(window) == 1


def test_a_syllable_is_several_tiles_and_backspace_belongs_to_the_input_method(opened):
    window = opened("ko-kordle")
    send(window, typed("대"), composed("ㅎ"))
    assert window.match.draft.preview == "ㄷㅏㅣㅎ"
    send(window, BACKSPACE, composed(""))
    assert window.match.draft.preview == "ㄷㅏㅣ"
    send(window, BACKSPACE)
    assert window.match.draft.preview == "ㄷㅏ"


def test_a_click_on_enter_plays_what_is_being_composed(opened):
    window = opened("ko-kordle")
    send(window, typed("대"), composed("학"))
    click(window, "Enter")
    assert (rows(window), window.match.draft.preview) == (1, "")


def test_losing_the_focus_gives_enter_back(opened):
    window = opened("ja")
    send(window, typed("さくらん"), composed("k"))
    send(window, pygame.Event(pygame.WINDOWFOCUSLOST))
    send(window, ENTER)
    assert rows(window) == 1


def test_a_kanji_is_named(opened):
    window = opened("ja")
    send(window, composed("桜"), typed("桜"))
    assert (window.match.draft.preview, window.match.warning) == ("", "'桜' is not a letter in Japanese.")


def test_thai_marks_ride_on_their_tile_and_are_erased_first(opened):
    window = opened("th")
    send(window, *map(typed, "่ที่"))  # the first mark has nothing to ride on
    assert (window.match.draft.text, window.match.draft.tiles) == ("ที่", ("ท",))
    for left in ("ที", "ท", "", ""):
        send(window, BACKSPACE)
        assert window.match.draft.text == left


@pytest.mark.parametrize(
    ("lang", "keys", "tiles"),
    [
        ("sr", "ljubav", "љ у б а в"),
        ("sr", "konji", "к о њ и"),
        ("sr", "kralj", "к р а љ"),
        ("ja", "ｶﾞｯｺｳ", "が っ こ う"),
        ("ja", "ｳｻｷﾞ", "う さ ぎ"),
        ("hr", "ljubav", "lj u b a v"),
        ("hr", "kralj", "k r a lj"),
        ("hu", "asszony", "a sz sz o ny"),
        ("hu", "hossz", "h o sz sz"),
        ("hu", "bridzs", "b r i dzs"),
    ],
)
def test_a_key_may_change_the_tile_before_it_even_in_a_full_row(opened, lang, keys, tiles):
    window = opened(Position(Lexicon([keys], lang=lang)))
    send(window, *map(typed, keys))
    assert window.match.draft.tiles == tuple(tiles.split())
    send(window, ENTER)
    assert rows(window) == 1


def test_two_keys_make_one_tile_though_a_slip_came_between_them(opened):
    window = opened(Position(Lexicon(["ljulj"], lang="sr")))
    send(window, typed("l"), typed("a"), BACKSPACE, *map(typed, " julaj"))  # the row has no room for the last a
    assert window.match.draft.text == "љуљ"
    send(window, BACKSPACE)
    assert window.match.draft.text == "љу"


@pytest.mark.parametrize("size", [(460, 560), (620, 720)])
def test_twelve_rows_and_every_kana_fit(opened, size):
    window = opened("ja")
    window.window.size = size
    window.frame()
    places = row_places(window.scene.field, 12, 4)
    boxes = [*places, *(box for box, _ in window.scene.targets)]
    assert window.match.start.lexicon.letters.alphabet <= {button.label for _, button in window.scene.targets}
    assert all(pygame.Rect((0, 0), size).contains(box) and box.height >= 18 for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_arabic_letters_are_joined():
    assert len(picture("علم").connected_components()) == 1


@pytest.mark.parametrize("tall_then_low", ["לי", "اد"])
def test_the_first_letter_of_a_leftward_word_is_on_the_right(tall_then_low):
    mask = picture(tall_then_low)
    width, _ = mask.get_size()
    top_row = [x for x in range(width) if mask.get_at((x, 2))]
    assert min(top_row) > width / 3


def test_a_devanagari_conjunct_is_one_letter():
    assert picture("क्ष").get_size()[0] < 0.8 * picture("कष").get_size()[0]


@pytest.mark.parametrize(("toned", "plain"), [("ซื่", "ซื"), ("ทั้", "ทั"), ("น้ำ", "นำ")])
def test_a_thai_tone_mark_stands_above_an_upper_vowel(toned, plain):
    assert picture(toned).get_size()[1] > 1.1 * picture(plain).get_size()[1]


def test_a_missing_font_is_named_and_the_game_can_still_be_played(opened, monkeypatch):
    monkeypatch.setattr(lettering, "_installed", lambda families: iter(()))
    for name in ("_path_for", "render"):  # their caches hold what was found with the fonts
        monkeypatch.setattr(lettering, name, getattr(lettering, name).__wrapped__)
    window = opened("ko-kordle")
    assert window.match.warning.endswith("Install the font Noto Sans CJK KR.")
    send(window, typed("대학"), ENTER)
    assert rows(window) == 1
    missing = lettering.missing_font
    assert missing(["a", "\U000e0001"]) is None  # the second is invisible in any font
    assert "Install the font Noto Sans Cuneiform" in missing(["\U00012000"])
    assert "U+11001" in missing(["a\U00011001"])


def test_the_menu_names_every_language_that_has_lists(opened, original):
    window = opened(original)
    window.window.size = (460, 560)
    click(window, "Language")
    choices = window.scene.targets[len(window.settings.bar()) :]
    names = sorted(label_of(game.letters) for game in bundled_languages() if game.lengths)
    assert [button.label for _, button in choices] == names
    assert all(box.bottom < 560 and box.height >= 18 for box, _ in choices)


def test_every_language_opens_at_its_usual_length_and_turns(opened, original):
    window = opened(original)
    for game in (game for game in bundled_languages() if game.lengths):
        click(window, "Language", label_of(game.letters))
        start = window.match.start
        assert (start.lexicon.source.code, start.lexicon.length, start.turns) == (game.code, game.length, game.turns)


def test_a_language_is_chosen_by_typing_its_name(opened, original):
    window = opened(original)
    send(window, pygame.Event(pygame.KEYDOWN, key=pygame.K_F5), typed("rusx"), BACKSPACE, ENTER)
    assert (window.match.start.lexicon.source.code, window.settings.choices) == ("ru", [])


def test_a_game_that_is_left_goes_on_when_one_comes_back(opened, english):
    window = opened(english, "vivid")
    send(window, typed("crane"), ENTER)
    click(window, "Length", "6 tiles")
    assert (window.match.start.lexicon.length, rows(window)) == (6, 0)
    click(window, "Length", "5 tiles")
    assert (window.match.referee.secret, rows(window)) == ("vivid", 1)


def test_own_lists_stay_in_the_menu(opened):
    window = opened("ja")
    lexicon = window.match.start.lexicon
    click(window, "Language", "Русский", "Language", "Your lists")
    assert window.match.start.lexicon is lexicon


def test_hard_mode_keeps_the_game_and_needs_its_rows_to_obey(opened, original):
    window = opened(original, "vivid")
    send(window, typed("timid"), ENTER)
    click(window, "Hard")
    send(window, typed("crane"), ENTER)
    assert rows(window) == 1
    assert window.match.warning.startswith("'crane' is illegal in hard mode: after timid")
    click(window, "Hard", "Enter", "Hard")
    assert (rows(window), window.match.start.mode) == (2, "normal")
    assert window.match.warning.startswith("Row 2 breaks that mode")


def test_a_made_up_locale_leaves_no_english_but_names(opened, speak, monkeypatch):
    speak(MadeUp())
    window = opened(Position(Lexicon(["норка", "книга", "слово"], lang="ru"), mode="hard"), "книга")
    render = mock.Mock(wraps=lettering.render)
    monkeypatch.setattr(lettering, "render", render)
    monkeypatch.setattr(match.Match, "since_last_row", 100)  # each row has turned over
    send(window, pygame.Event(pygame.KEYDOWN, key=pygame.K_F6))
    send(window, typed("я"))
    send(window, pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    for word in ("q", "кот", "ъъъъъ", "норка", "слово", "книга"):
        send(window, *[BACKSPACE] * 5, typed(word), ENTER)
    assert window.match.referee.boards.is_over
    drawn = " ".join(call.args[0] for call in render.call_args_list)
    assert unmarked_words(drawn) == {"best", "ybbyg"}


def test_a_persian_sentence_is_drawn_from_the_right_and_what_it_quotes_from_the_left():
    set_locale("fa")
    runs = lettering._runs_from_the_left("در «Mini Nerdle» ۱۲ خانه")
    assert [run.text for run in runs if run.text.strip(" «»")] == ["خانه", "۱۲", "Mini Nerdle", "در"]
    assert [run.text for run in runs if not run.right_to_left] == ["۱۲", "Mini Nerdle"]


def test_a_language_is_listed_by_its_own_name_and_found_by_either(opened):
    window = opened(Position(Lexicon.load("en")))
    for name in ("russ", "русс"):
        click(window, "Language")
        send(window, typed(name))
        assert [button.label for button in window.settings.menu] == ["Русский"]
        window.settings.close_menu()
        window.frame()
