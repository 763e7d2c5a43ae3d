"""A game against a secret word, for the terminal and the window."""

import random

from sussed._errors import InputError, quote
from sussed._game.colours import DIGITS, colours_of
from sussed._game.position import Position
from sussed._words.letters import Word

_KEYS_PER_ROW, _MOST_KEYS = 10, 50


class Match:
    """The host's side. `position` holds all that the player may know."""

    def __init__(self, start: Position, secret: str | None = None, seed: int | None = None) -> None:
        lexicon = start.lexicon
        if secret is None:
            [secret] = random.Random(seed).choices(lexicon.answers, lexicon._weights[lexicon._is_answer].tolist())
        self.position, self.secret = start, lexicon._spell(secret)
        if self.secret not in lexicon:
            raise InputError(f"the answer {quote(secret)} is not in the word list")

    @property
    def over(self) -> bool:
        return self.position.won or self.position.turns_left == 0

    def play(self, guess: str) -> None:
        """Colour a guess. An illegal one raises InputError and costs no turn."""
        if reason := self.position.why_illegal(guess):
            raise InputError(reason)
        tiles = self.position.lexicon.tiles
        self.position = self.position.after(guess, colours_of(tiles(guess), tiles(self.secret)))


def keyboard(position: Position) -> tuple[Word, ...]:
    """The language's keyboard, or for a list without one, its tiles if they are few enough."""
    tiles = tuple(position.lexicon._alphabet)
    starts = range(0, len(tiles) * (len(tiles) <= _MOST_KEYS), _KEYS_PER_ROW)
    return position.lexicon._letters.keyboard or tuple(tiles[start : start + _KEYS_PER_ROW] for start in starts)


def key_colours(position: Position) -> dict[str, str]:
    """The best colour that each tile tried has shown."""
    seen = [
        pair for guess, colours in position.rows for pair in zip(position.lexicon.tiles(guess), colours, strict=True)
    ]
    return dict(sorted(seen, key=lambda pair: DIGITS.index(pair[1])))
