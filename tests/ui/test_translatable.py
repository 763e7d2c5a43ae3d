"""In a made-up language, no English is left on a player's screen but the game's words and what the player types."""

import re
import subprocess

import pytest
from made_up_locale import COMMAND, unmarked_words

from sussed import Lexicon

COMMANDS = "help undo edit refused explain more rate why hint list letters date today off review history new quit"
COMMANDS += " resume"
NAMES = "sussed play random"  # of the program, a command and a strategy
EXAMPLES = "crane tarse float"  # in the help
RUSSIAN = ("--lang", "ru")  # its words cannot be taken for English


@pytest.fixture
def shown(tmp_path):
    """Runs the command, and returns both its streams once it has checked them."""

    def run(*arguments, typed=(), status=0, words=""):
        lines = "".join(f"{line}\n" for line in typed)
        done = subprocess.run([*COMMAND, *arguments], input=lines, capture_output=True, encoding="utf-8", cwd=tmp_path)
        text = done.stdout + done.stderr
        assert done.returncode == status and "¤" in text, text
        known = unmarked_words(" ".join([NAMES, COMMANDS, EXAMPLES, words, *arguments, *typed]))
        without_options = re.sub(r"--[a-z-]+", "", text)
        english = {word for word in unmarked_words(without_options) - known if not re.fullmatch("[gyb]+|[A-Z]", word)}
        assert english == set(), text
        return text

    return run


def test_a_game_with_typing_errors_a_repair_a_win_and_a_review(shown):
    errors = ["undo", "99", "кот", "crane", "норка bbqbg", "норка bb", "edit", "edit 7 bbbbb", "why", "resume", "ъъъъъ"]
    help_ = ["undo", "help", "more", "list", "letters", "rate слово", "why школа", "hint", "hint", "hint", "date"]
    wrong_colours = ["норка ybbyg", "книга ggggb", "a", "edit 2 bbbbb", "undo", "edit 1 ybbyg"]
    ending = ["refused 2", "new", "казна ggggg", "review", "history", "new", "quit"]
    text = shown(*RUSSIAN, typed=[*errors, "undo", "норка ybbyg", *help_[1:], "undo", *wrong_colours, *ending])
    assert re.search(r"^  a  ¤+ \d ¤+ \w+:[gyb]{5}", text, re.MULTILINE)  # a repair was offered
    assert "🟩🟩🟩🟩🟩" in text  # the review's share


def test_hard_mode_a_saved_game_a_loss_and_its_review(shown):
    shown(*RUSSIAN, "--hard", "--turns", "2", "--hints", typed=["норка ybbyg", "слово", "1", "more", "letters"])
    text = shown(*RUSSIAN, typed=["no", "resume", "казна gbbyg", "review книга", "review", "history"])
    assert "X/2*" in text  # the share of a lost game in hard mode


def test_todays_english_game(shown):
    text = shown(
        typed=["yes", "batch bgggg", "date off", "watch ggggg", "review"],
        words=" ".join([".atch", *Lexicon.load("en").guesses]),
    )
    assert "🟩🟩🟩🟩🟩" in text


def test_several_boards(shown):
    typed = [
        "норка",
        "ybbyg",
        "bbbbb bbbbb",
        "bgbbb",
        "list",
        "letters",
        "why слово",
        "hint",
        "review",
        "книга ggggg,ggggb",
    ]
    shown(*RUSSIAN, "--boards", "2", typed=typed)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("suggest норка:ybbyg --rate слово --seed 1 --top 2 --top 3", 0),
        ("suggest --pattern .о..а --without к --strategy entropy", 0),
        ("suggest норка:ybbyg книга:ggggb", 1),
        ("suggest норка", 2),
        ("letters норка:ybbyg --turns 3", 0),
        ("review слово норка школа книга", 0),
        ("review норка книга --share nothing", 2),
        ("review норка школа книга --answer книга,школа --save", 0),
        ("review --answer книга --share ⬛⬛🟨⬛🟩🟩🟩🟩🟩🟩", 0),
        ("suggest норка:ybbyg казна:gbbyg --explain", 0),
        ("history", 0),
        ("words", 0),
        ("play --bot --answer книга", 0),
        ("play --bot --adversary --strategy minimax", 0),
        ("play --json", 2),
        ("difficulty книга кошка --opener норка --strategy frequency", 0),
    ],
)
def test_other_commands(shown, command, status):
    shown(*command.split(), *RUSSIAN, status=status)


@pytest.mark.parametrize("last_word", ["книга", "quit"])
def test_a_hosted_game(shown, last_word):
    shown("play", *RUSSIAN, "--answer", "книга", typed=["кот", "ъъъъъ", "норка", "hint", "help", last_word])
