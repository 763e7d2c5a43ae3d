"""Putting a game's lists together from bundled data and users' files."""

import os
from typing import NamedTuple

from sussed._errors import InputError
from sussed._files import PathLike
from sussed._words.games import DEFAULT_GAME, DEFAULT_LENGTH, Game, Lists, find_game
from sussed._words.letters import LONGEST, SHORTEST
from sussed._words.reader import Skipped, read_list


class Loaded(NamedTuple):
    game: Game
    length: int
    lists: Lists
    skipped: list[Skipped]
    bundled: bool  # both lists are the bundled game's own


def game_for(lang: PathLike | None, *files: PathLike | None) -> Game:
    """Own lists with no language named get the neutral rules."""
    return find_game(DEFAULT_GAME if lang is None and all(file is None for file in files) else lang)


def load_lists(
    lang: PathLike | None,
    length: int | None,
    answers: PathLike | None,
    guesses: PathLike | None,
    weights: bool,
    encoding: str | None,
    column: str | None,
) -> Loaded:
    """See `Lexicon.load`."""
    if not all(isinstance(path, str | os.PathLike | None) for path in (answers, guesses)):
        raise InputError("Lexicon.load() takes file names; for words in memory, use Lexicon(answers, guesses)")
    if length is not None and not (isinstance(length, int) and SHORTEST <= length <= LONGEST):
        raise InputError(f"the length must be from {SHORTEST} to {LONGEST} tiles, not {length!r}")
    game = game_for(lang, answers, guesses)
    answers, guesses = answers or game.files.get("answers"), guesses or game.files.get("guesses")
    if not game.lengths:
        answers, guesses = answers or guesses, guesses or answers
        if answers is None:
            raise InputError(f"{game.letters.name} has letter rules but no word list; give one with --words FILE")
    if weights and answers is None:
        raise InputError("--weights reads your own answer list; give it with --answers or --words")

    files = {
        path: read_list(path, game, encoding=encoding, column=column, weights=weights and path == answers)
        for path in dict.fromkeys((answers, guesses))
        if path is not None
    }
    length = length or next(filter(None, (file.own_length() for file in files.values())), DEFAULT_LENGTH)
    lists = game.lists(length) if None in (answers, guesses) else Lists([], [], {})
    read = {path: file.of_length(length) for path, file in files.items()}
    if guesses is not None:
        lists = lists._replace(guesses=list(read[guesses][0]), doubtful=frozenset())
    if answers is not None:
        own = read[answers][0]
        if not any(own.values()):
            raise InputError(f"{answers}: every weight is zero")
        own = own if weights else dict.fromkeys(own, 1.0)
        # Words beyond the user's answers keep their order, far below the least likely answer.
        scale = min(filter(None, own.values())) / 1000
        lists = lists._replace(
            answers=list(own), weights={word: scale * each for word, each in lists.weights.items()} | own
        )
    return Loaded(game, length, lists, [each for _, skipped in read.values() for each in skipped], not files)
