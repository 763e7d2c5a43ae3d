"""The same game on another edition of the bundled lists, for the files that were saved with that one.

An edition is named after its release, and None stands for today's.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sussed._errors import InputError
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._words.bundled.games import Lists
from sussed._words.editions import read_edition
from sussed._words.loading import Loaded


def lexicon_on(edition: str | None, lexicon: Lexicon) -> Lexicon:
    """The game with that edition's bundled lists. Words that were taken out stay out."""
    if edition == lexicon.edition:
        return lexicon
    state = lexicon.editions
    today = state.todays or lexicon.changed_from or lexicon
    if edition is None:
        return today.without(*state.taken_out)
    if edition not in state.cache:
        state.cache[edition] = _earlier(today, edition)
    return state.cache[edition].without(*state.taken_out)


def lexicon_on_each(lexicon: Lexicon) -> Iterator[Lexicon]:
    """The game itself, and then the same on each other edition. One is read only when it is reached."""
    yield lexicon
    for edition in (None, *lexicon.editions.earlier):
        if edition != lexicon.edition and (other := _if_playable(edition, lexicon)):
            yield other


def on_each_edition(position: Position) -> Iterator[Position]:
    """The position itself, and then the same rules and rows on each other edition."""
    for lexicon in lexicon_on_each(position.lexicon):
        yield position if lexicon is position.lexicon else position.with_rows(position.rows, lexicon=lexicon)


def on_edition_with(fingerprint: str, position: Position) -> Position:
    """The position on the edition that a file's fingerprint names, or as it is if no edition has that one."""
    return next((each for each in on_each_edition(position) if each.lexicon.fingerprint == fingerprint), position)


def _if_playable(edition: str | None, lexicon: Lexicon) -> Lexicon | None:
    """None if all of that edition's answers were taken out."""
    try:
        return lexicon_on(edition, lexicon)
    except InputError as error:
        if error.code != "no_word_fits":
            raise
        return None


def _earlier(today: Lexicon, edition: str) -> Lexicon:
    """An edition has no weights. So a word keeps today's, and a withdrawn one is doubtful and ranks last."""
    then, state = read_edition(today.source, today.length, edition), today.editions
    answers, guesses = state.own_answers or then.answers, state.own_guesses or then.guesses
    weights = dict(zip(today.words.spelled, today.problem.weights.tolist(), strict=True))
    withdrawn = frozenset(answers + guesses).difference(weights)
    weights |= dict.fromkeys(withdrawn, min(weights.values()))
    doubtful = withdrawn.union(today.words.spelling(np.flatnonzero(today.problem.is_doubtful)))
    lists = Lists(answers, guesses, weights, doubtful)
    loaded = Loaded(today.source, today.length, lists, today.skipped, today.is_bundled)
    return Lexicon.of(loaded, replace(state, release=edition, todays=today))
