"""Real games, chosen by name and played by their own rules."""

import random
import re

import naive
import pytest
from playwright.sync_api import expect

import sussed
from sussed import Lexicon

pytestmark = pytest.mark.slow


def paste(player, text):
    player.page.keyboard.insert_text(text)


def in_own_marks(game, colours):
    """By the first mark that the game has for each colour."""
    mark_of = {colour: mark for mark, colour in reversed(game.marks.items())}
    return "".join(mark_of.get(colour, colour) for colour in colours)


def play_to_a_win(player, game, rng):
    """Follow the advice. Where the day's word sets the length, it is not the usual one."""
    lexicon = Lexicon.load(game.lang, length=min(set(game.lengths) - {game.length}, default=game.length))
    secrets = [lexicon.tiles(word) for word in rng.sample(lexicon.answers, game.boards)]
    left = list(map(lexicon.tiles, lexicon.answers))  # to the adversary
    player.page.select_option("#named-game", game.name)
    expect(player.page.locator(".board")).to_have_count(game.boards)
    if len(game.lengths) > 1:
        player.choose("Tiles", str(lexicon.length))
    if game.first_letter:
        player.choose("First letter", secrets[0][0].upper())
    player.press(player.page.locator("#word"))

    for row in range(1, (game.turns or 4) + 1):  # four guesses beat the adversary
        word = player.best[0]
        guess = lexicon.tiles(word)
        assert not game.first_letter or guess[0] == secrets[0][0]
        paste(player, word)
        player.page.keyboard.press("Enter")
        if game.adversary:
            player.wait()
            shown = player.rows[-1].partition(":")[2]
            replies = [naive.colours(guess, answer) for answer in left]
            assert replies.count(shown) == max(map(replies.count, set(replies)))
            left = [answer for answer, reply in zip(left, replies, strict=True) if reply == shown]
            secrets = [] if set(shown) == {"g"} else secrets
        else:
            for secret in secrets:
                paste(player, in_own_marks(game, naive.colours(guess, secret)))
            secrets = [secret for secret in secrets if secret != guess]
        if not secrets:
            player.wait()
            return row
    pytest.fail(f"{game.title} was lost: {player.rows}")


def test_every_named_game_is_won_by_its_own_rules(desk):
    desk.open()
    desk.unfold("options")
    rows = {game.title: play_to_a_win(desk, game, random.Random(game.name)) for game in sussed.games()}
    desk.press("Journal")
    expect(desk.page.locator(".kind")).to_have_count(len(rows))
    for title, count in rows.items():
        figures = desk.page.locator(".kind", has=desk.page.get_by_role("heading", name=re.compile(f"^{title}(,|$)")))
        expect(figures).to_contain_text(f"1 game, 1 won, streak 1. A win takes {count}.00 guesses")


def test_a_game_is_chosen_remembered_overridden_and_undone(phone):
    phone.open("/?row=crane:bbybg")
    phone.choose("Game", "Dueto")
    phone.sees("#chosen", "Dueto · 5 tiles · 2 boards")
    phone.sees("#options", "Undo brings back the game you had")
    assert phone.query == {"game": ["dueto"]}
    assert not phone.serious_faults() and not phone.scrolls_sideways()
    phone.press("Undo the game")
    assert phone.query == {"row": ["crane:bbybg"]}

    phone.choose("Game", "Dueto")
    phone.choose("Language", "English")
    phone.open()
    assert phone.query == {"game": ["dueto"], "lang": ["en"]}
    phone.sees("#chosen", "Dueto · English")
    phone.choose("Game", "Any other")
    assert phone.query == {}


@pytest.mark.site_in_ci
def test_the_first_letter_is_asked_for_and_binds(phone):
    phone.open("/?game=sutom")
    phone.sees("#status", "Choose today's first letter")
    assert phone.best == []
    phone.tap_keys("P")
    phone.press("Enter")
    phone.choose("Tiles", "6")
    assert {word[0] + str(len(word)) for word in phone.best} == {"p6"}
    phone.write_in("Your guess", "maison\n")
    phone.sees("#status.fault", "'p'")
    phone.write_in("Your guess", "")
    phone.press("New game")
    phone.sees("#status", "Choose today's first letter")
    assert phone.best == []

    phone.write_in("Your guess", "montagne rjbbbbbj")
    assert {word[0] + str(len(word)) for word in phone.best} == {"m8"}
    assert phone.query == {"game": ["sutom"], "length": ["8"], "first_letter": ["m"], "row": ["montagne:gybbbbby"]}
    assert not phone.serious_faults() and not phone.scrolls_sideways()
    phone.press("Undo row 1")
    assert (phone.query, phone.best) == ({"game": ["sutom"], "length": ["6"]}, [])


def test_a_typed_review_may_be_of_another_day(desk):
    desk.open("/?game=sutom&first_letter=p&view=review")
    desk.write_in("Your guesses, in order", "maison moulin\n")
    desk.sees("#grades", "Solved in 2")
    assert {row[0] for row in desk.page.locator("#bot .tiles").all_text_contents()} == {"M"}


def test_the_adversary_colours_a_word_and_the_player_may_correct_it(desk):
    desk.open("/?game=absurdle")
    expect(desk.page.locator(".figure").first).to_have_text("4")
    desk.type("crane\n")
    desk.sees("#summary", "263 answers fit")
    desk.type("bbybg")
    assert desk.rows == ["crane:bbybg"]
    desk.press("Change the word of row 1")
    desk.type("aiery\n")
    desk.sees("#summary", "171 answers fit")


def test_the_adversary_colours_later_rows_anew_when_a_word_changes_or_goes(desk):
    desk.open("/?game=absurdle")
    desk.type("crane\naiery\n")
    desk.sees("#summary", "78 answers fit")
    assert desk.rows == ["crane:bbbbb", "aiery:bbbbg"]
    desk.press("Change the word of row 1")
    desk.type("dumpy\n")
    desk.sees("#summary", "91 answers fit")
    assert desk.rows == ["dumpy:bbbbb", "aiery:ybbbb"]
    desk.press("Change the word of row 1")
    desk.press("Remove row")
    desk.sees("#summary", "171 answers fit")
    assert desk.rows == ["aiery:ybbbb"]


def test_explore_says_what_it_plays_for(desk):
    desk.open("/?game=absurdle&view=explore&compare=entropy&sample=200")
    desk.sees("#explore-note", "do not hold for Absurdle")
    desk.sees("#comparison", "200 games")
    desk.open("/?game=sutom&length=6&view=explore&grown=1")
    desk.sees("#explore-note", "Choose the first letter")
    desk.choose("First letter", "J")
    desk.sees("#totals", "From j")


def test_digits_are_a_word_where_they_are_tiles(desk):
    desk.open("/?game=primel")
    desk.type("12347\n10211\n")
    desk.wait()
    assert [row[:5] for row in desk.rows] == ["12347", "10211"]


@pytest.mark.site_only
def test_a_named_game_opens_before_the_solver_has_come(desk, host):
    host.held = ".wasm"
    for game in sussed.games():
        desk.open(f"/?game={game.name}")
        expect(desk.page.locator("#keyboard .key").first).to_be_visible()
        assert bool(desk.best) != game.first_letter
    host.release.set()
