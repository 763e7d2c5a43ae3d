"""Openers that a user fixes in advance: one word, or several as in "parse,clint"."""

import itertools

from sussed._errors import InputError, quote
from sussed._game.clues import BINDING
from sussed._game.colours import is_win
from sussed._game.position import Position
from sussed._sentences import game as say
from sussed._words.input_methods import COMMA


def require_opener(position: Position, opener: str) -> str:
    """The opener as the lists spell it, if it is one word and can be played."""
    try:
        if len(_words_in(position, opener)) > 1:
            raise InputError(say.one_opener_only(text=quote(opener)), "bad_argument")
        return position.require_legal(opener)
    except InputError as error:
        raise error.in_option("opener") from None


def require_openers(position: Position, opener: str) -> tuple[str, ...]:
    """The guesses as the lists spell them, if they can be played whatever the colours."""
    if isinstance(opener, list | tuple):
        raise InputError('give several as one text, such as "parse,clint"', "bad_argument").in_option("opener")
    parts = _words_in(position, opener)
    if len(parts) > 1 and not all(parts):
        raise InputError(say.opener_missing(text=quote(opener)), "bad_argument").in_option("opener")
    openers = tuple(require_opener(position, part) for part in parts)
    for word in openers:
        if openers.count(word) > 1:
            raise InputError(say.opener_repeated(word=quote(word)), "bad_argument", word=word).in_option("opener")
    if BINDING[position.mode]:
        _require_always_legal(position, openers)
    return openers


def split_at_commas(text: str) -> list[str]:
    """The parts of the text, less the spaces around them."""
    return [part.strip() for part in COMMA.split(text)]


def _words_in(position: Position, opener: str) -> list[str]:
    """A comma may be a tile of an own list, so a word of the list is never split."""
    if not isinstance(opener, str) or opener in position.lexicon:
        return [opener]
    return split_at_commas(opener)


def _require_always_legal(position: Position, openers: tuple[str, ...]) -> None:
    reached = [position]
    for earlier, later in itertools.pairwise(openers):
        reached = [
            before.after(earlier, colours)
            for before in reached
            for colours in before.buckets(earlier)
            if not is_win(colours)
        ]
        for each in reached:
            require_opener(each, later)
