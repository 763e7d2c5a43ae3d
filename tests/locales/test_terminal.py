"""In each language, the assistant helps through a game with a typo and a repair, and reviews it."""

import re

import pytest
from in_a_language import Game

from sussed import set_locale
from sussed._locales import codes
from sussed._sentences import terminal as say

COMMANDS = {"help", "undo", "review", "new", "quit", "explain", "history", "hint"}  # they are typed in English


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
def test_a_game_with_a_typo_and_a_repair(sussed, code):
    game = Game(code)
    set_locale(code)
    typed = [game.typo, f"{game.opener} {game.mistyped}", "a", "hint", f"{game.answer} {game.winning}"]
    typed += [say.yes(), "history"]  # yes is to the offer of a review
    done = sussed("--locale", code, "--lang", game.lang, stdin="".join(f"{line}\n" for line in typed))

    assert game.typo in done.stderr
    assert re.search(rf"^  a  .*{game.opener}:[gyb]+", done.stdout, re.MULTILINE)  # the repair
    assert "🟩" * len(game.winning) in done.stdout  # the review's share
    assert game.english_in(done.stdout + done.stderr) <= COMMANDS


def test_english_would_be_found(sussed):
    assert {"answers", "fit"} <= Game("de").english_in(sussed("suggest", "raten:bbbyy", "--lang", "de").stdout)
