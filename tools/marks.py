"""What the builders of the offensive and the familiar words share. Neither changes a game's own lists."""

import functools
from collections.abc import Iterable
from pathlib import Path

from build_lists import notice
from packages import Package

from sussed._errors import InputError
from sussed._words.games import find_game
from sussed._words.letters import Letters

ENGLISH_GAMES = ["en", "en-original", "en-2022"]


def language_of(code: str) -> str:
    return code.partition("-")[0]


def kinds(code: str) -> dict[str, str]:
    """A game's words at all its lengths, each with its kind: a, g or d. English's variants count as English."""
    found: dict[str, str] = {}
    for game in map(find_game, ENGLISH_GAMES if code == "en" else [code]):
        for lists in map(game.lists, game.lengths):
            found |= {word: "d" if word in lists.doubtful else "g" for word in lists.guesses if word not in found}
            found |= dict.fromkeys(lists.answers, "a")
    return found


def wordle_answers() -> set[str]:
    return {word for code in ENGLISH_GAMES for word in find_game(code).lists(5).answers}


@functools.cache
def letters_of(code: str) -> Letters:
    """Cached, because finding a game reads a folder, and millions of texts are folded."""
    return find_game(code).letters


def fold(code: str, text: str) -> str:
    """The text as the game's lists spell it, or nothing if the game has no tiles for it."""
    letters = letters_of(code)
    try:
        tiles = letters.tiles(text)
    except InputError:
        return ""
    return letters.spell(tiles) if tiles else ""


def write_words(path: Path, words: Iterable[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8", newline="\n")


def write_licence(folder: Path, credit: str, packages: Iterable[Package]) -> None:
    notices = [f"==== {package}\n\n{notice(package)}" for package in packages]
    (folder / "LICENSE").write_text("\n\n".join([credit, *notices]) + "\n", encoding="utf-8", newline="\n")
