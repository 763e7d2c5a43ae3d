"""Answers that were used before. They seldom return, so they are marked down, but never ruled out."""

import datetime
import os
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from sussed._errors import InputError, word_list
from sussed._files import PathLike
from sussed._game.lexicon import Lexicon
from sussed._game.problem import Problem
from sussed._sentences import advice as say
from sussed._words.games import DEFAULT_GAME
from sussed._words.past import answers_before, last_known_day
from sussed._words.readers.wordlist import ListOptions

# What a used answer keeps of its weight. docs/architecture.md says which days these two were fitted on.
_USED_SHARE = 1 / 20
# The Times mostly draws on Wordle's original answers. This is what the other listed answers keep, once a date says
# that the game is the Times's.
_ADDED_SHARE = 1 / 6


def used_words(lexicon: Lexicon, past: Iterable[str] | PathLike) -> tuple[str, ...]:
    """The words, or those of a file, as the lists spell them. Any that the lists lack make no difference."""
    if isinstance(past, str | os.PathLike):
        from sussed._words.readers.reader import read_list

        past = read_list(past, lexicon.source, ListOptions()).of_length(lexicon.length).weights
    words = word_list("past", past)
    try:
        return tuple(sorted(set(map(lexicon.spell, words))))
    except InputError as error:
        raise error.in_option("past") from None


def with_used_answers(lexicon: Lexicon, date: datetime.date | None, past: tuple[str, ...]) -> Problem:
    """The game's problem at its start, on this date and with these further words used."""
    if date is None and not past:
        return lexicon.problem
    used = [*(answers_before(date) if date else ()), *past]
    is_the_times = date is not None and lexicon.is_bundled and lexicon.source.code == DEFAULT_GAME

    def marked(problem: Problem) -> Problem:
        weights = problem.weights
        if is_the_times:
            is_original_answer = weights == weights.max()  # the bundled list gives them all the top weight
            is_added = problem.is_answer & ~is_original_answer
            weights = np.where(is_added, weights * _ADDED_SHARE, weights)
        return replace(problem, weights=np.where(problem.words.flags(used), weights * _USED_SHARE, weights))

    # The lists as loaded are marked too, so that no book takes this for the game without used answers.
    loaded = lexicon.problem.loaded
    return replace(marked(lexicon.problem), loaded=loaded and marked(loaded))


def notes_on_date(date: datetime.date | None) -> list[str]:
    """A warning, if answers were used before this date that we do not know."""
    if date is None or (missing := (date - last_known_day()).days - 1) <= 0:
        return []
    return [say.record_ends(date=last_known_day(), count=missing)]
