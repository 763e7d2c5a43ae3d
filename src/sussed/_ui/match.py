"""A game against a host, for the terminal and the window."""

import random

from sussed._errors import InputError, quote
from sussed._game.boards import Boards, as_boards
from sussed._game.colours import DIGITS, colours_of
from sussed._game.position import Position
from sussed._words.letters import Word
from sussed._words.lexicon import Lexicon

_KEYS_PER_ROW, _MOST_KEYS = 10, 50


class Match:
    """The host's side. `boards` holds all that the player may know. An `adversary` has no secret."""

    def __init__(
        self, start: Position | Boards, secret: str | None = None, seed: int | None = None, *, adversary: bool = False
    ) -> None:
        """`secret` has a word for each board, with commas between."""
        self.boards, self.adversary = as_boards(start), adversary
        lexicon, count = self.boards.lexicon, len(self.boards.positions)
        if adversary and (secret is not None or count > 1):
            raise InputError("the adversary plays on one board and has no answer")
        given = _drawn(lexicon, count, seed) if secret is None else secret.split(",") if count > 1 else [secret]
        if len(given) != count:
            raise InputError(f"{count} boards need {count} answers, with commas between")
        self.secrets = [lexicon._spell(word) for word in given]
        for word in self.secrets:
            if word not in lexicon:
                raise InputError(f"the answer {quote(word)} is not in the word list")

    @property
    def position(self) -> Position:
        """The first board."""
        return self.boards.positions[0]

    @property
    def secret(self) -> str:
        """For the adversary, a word that still fits."""
        return self.position._presentable[0] if self.adversary else ",".join(self.secrets)

    @property
    def over(self) -> bool:
        return self.boards.won or self.boards.turns_left == 0

    def play(self, guess: str) -> None:
        """Colour a guess. An illegal one raises InputError and costs no turn."""
        if reason := self.position.why_illegal(guess):
            raise InputError(reason)
        if self.adversary:
            from sussed._advice.adversary import host_colours

            colours = [host_colours(self.position, guess)]
        else:
            tiles, secrets = self.boards.lexicon.tiles, zip(self.secrets, self.boards.positions, strict=True)
            colours = ["" if board.won else colours_of(tiles(guess), tiles(secret)) for secret, board in secrets]
        self.boards = self.boards.after(guess, colours)


def _drawn(lexicon: Lexicon, count: int, seed: int | None) -> list[str]:
    """Different answers while they last, each by its weight."""
    rng, drawn = random.Random(seed), []
    weights = (lexicon._weights * ~lexicon._is_offensive)[lexicon._is_answer].tolist()
    for _ in range(count):
        [index] = rng.choices(range(len(weights)), weights if any(weights) else None)
        weights[index] = 0
        drawn.append(lexicon.answers[index])
    return drawn


def keyboard(position: Position) -> tuple[Word, ...]:
    """The language's keyboard, or for a list without one, its tiles if they are few enough."""
    tiles = tuple(position.lexicon._alphabet)
    starts = range(0, len(tiles) * (len(tiles) <= _MOST_KEYS), _KEYS_PER_ROW)
    return position.lexicon._letters.keyboard or tuple(tiles[start : start + _KEYS_PER_ROW] for start in starts)


def keys_tried(boards: Boards, tried: str) -> dict[str, str]:
    """Each tile's colour. With several boards a tile has no one colour, so it is only marked as `tried`."""
    if len(boards.positions) == 1:
        return key_colours(boards.positions[0])
    return {tile: tried for guess in boards.guesses for tile in boards.lexicon.tiles(guess)}


def key_colours(position: Position) -> dict[str, str]:
    """The best colour that each tile tried has shown."""
    seen = [
        pair for guess, colours in position.rows for pair in zip(position.lexicon.tiles(guess), colours, strict=True)
    ]
    return dict(sorted(seen, key=lambda pair: DIGITS.index(pair[1])))
